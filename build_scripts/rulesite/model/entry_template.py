"""An author's Jinja template for a table's entries. Cells reach it as values, never as code."""

import traceback
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from types import SimpleNamespace

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from gamerules import Row, Table
from gamerules.numbers import plain
from gamerules.tables.book import markdown_columns
from rulesite.model.table_file import TableSource
from rulesite.model.yaml_source import place_of
from rulesite.problems import Place, Problems

_ENVIRONMENT = ImmutableSandboxedEnvironment(
    autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
)
# It would let a cell's text through as markup.
del _ENVIRONMENT.filters["safe"]
_compiled = lru_cache(_ENVIRONMENT.from_string)


def _value(row: Row, key: str) -> object:
    def simple(entry: object) -> object:
        if entry is None or isinstance(entry, bool):
            return entry
        return plain(entry) if isinstance(entry, int | Fraction) else str(entry)

    cell = row[key]
    return [simple(entry) for entry in cell] if isinstance(cell, list) else simple(cell)


def render_entry(row: Row, html_of: Callable[[str], Markup], standard: Markup) -> Markup:
    """`html_of` gives a column's cell as readers see it; `standard` is the usual stat block."""
    columns = {k: column for k, column in row.table.columns.items() if column["show"] != "never"}
    html = _compiled(row.table.data["template_text"]).render(
        name=row.name,
        cell=SimpleNamespace(**{key: html_of(key) for key in columns}),
        value=SimpleNamespace(**{key: _value(row, key) for key in columns}),
        label=SimpleNamespace(**{key: column["label"] for key, column in columns.items()}),
        standard=standard,
    )
    return Markup(html)


def read_template(table: Table, source: TableSource, problems: Problems) -> None:
    """Add the template's text to the table's data, and try it on every row."""
    place = place_of(source.file, "template")
    files = {file.name: file for file in place.file.parent.glob("[!.]*.html") if file.is_file()}
    name = source.data["template"]
    if not markdown_columns(table):
        fix = "Give one column 'type: markdown', or remove 'template'."
        problems.add(place, "a template draws entries, and this table has none", fix)
    elif name not in files:
        problems.unknown(place, f"there is no HTML file '{name}' beside this one", name, files)
    else:
        try:
            source.data["template_text"] = files[name].read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            fix = "Save the file with the UTF-8 encoding."
            problems.add(Place(files[name]), "this is not UTF-8 text", fix)
        else:
            _try_on_rows(table, files[name], problems)


def _try_on_rows(table: Table, file: Path, problems: Problems) -> None:
    for row in table:
        cells = {key: escape(", ".join(row.texts(key))) for key in table.columns}
        try:
            render_entry(row, cells.__getitem__, Markup())
        except jinja2.TemplateSyntaxError as error:
            cause = f"this is not a valid template: {error.message}"
            problems.add(Place(file, error.lineno), cause, "See the manual's page on entries.")
            return
        except Exception as error:  # A template can raise whatever Python can.
            frames = traceback.extract_tb(error.__traceback__)
            line = next((f.lineno for f in reversed(frames) if f.filename == "<template>"), 1)
            why = str(error).replace("'types.SimpleNamespace object' has no attribute", "no column")
            shown = (key for key, column in table.columns.items() if column["show"] != "never")
            fix = f"Use cell.KEY, value.KEY or label.KEY, with one of: {', '.join(shown)}."
            problems.add(Place(file, line or 1), f"this fails for '{row.name}': {why}", fix)
            return
