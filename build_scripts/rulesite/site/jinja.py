"""The widgets' templates. Authors' text is escaped in them, and is never a template itself."""

from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from gamerules import language
from gamerules.numbers import percent, plain
from rulesite.site import urls
from rulesite.site.compiled_templates import CompiledTemplates
from rulesite.site.entry_view import LONGEST_BRIEF
from rulesite.site.house_notes import row_mark
from rulesite.site.listing import listing
from rulesite.site.pages import tool_titles
from rulesite.site.table_lists import entry_tables, front_lists, plain_tables, table_groups

TEMPLATES = Path(__file__).parent.parent / "templates"


def escaped_message(message: str, /, **fields: object) -> Markup:
    """`_` for a theme's templates, where MkDocs escapes nothing."""
    return escape(language._(message, **fields))


@cache
def widget_template(name: str) -> jinja2.Template:
    return _environment().get_template(f"{name}.html")


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "widgets"),
        auto_reload=False,
        bytecode_cache=CompiledTemplates(),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    environment.filters["plain"] = plain
    environment.globals |= {"urls": urls, "tool_titles": tool_titles, "once_each": cache}
    environment.globals["percent"] = percent
    environment.globals |= {
        "listing": listing,
        "row_mark": row_mark,
        "front_lists": front_lists,
        "entry_tables": entry_tables,
        "plain_tables": plain_tables,
        "table_groups": table_groups,
        "longest_brief": LONGEST_BRIEF,
    }
    environment.globals |= {"_": language._, "ngettext": language.ngettext}
    return environment
