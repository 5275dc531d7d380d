"""Writes YAML as a person would: one row a line, and quotes only where they are needed."""

import json
import re

from rulesite.importer.columns import Column
from rulesite.importer.table import ImportedTable
from rulesite.model.validation import label_for

_PLAIN = re.compile(r"""(?:[\w(+$<≤≥]|[-.]\d)[^\n,:#?\[\]{}]*""")


def scalar(text: str) -> str:
    """Cleaned text holds no control characters, so JSON's quoting is also YAML's."""
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def _flow(entries: dict[str, str]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in entries.items()) + "}"


def _column(key: str, column: Column) -> str:
    settings = {
        "type": column.type if column.type != "text" else "",
        "label": scalar(column.label) if column.label != label_for(key) else "",
        "unit": scalar(column.unit) if column.unit else "",
        "words": f"[{', '.join(map(scalar, column.words))}]" if column.words else "",
        "bands": "" if column.bands else "no",
    }
    given = {name: value for name, value in settings.items() if value}
    return column.type if given.keys() <= {"type"} else _flow(given)


def table_yaml(table: ImportedTable) -> str:
    lines = [f"title: {scalar(table.title)}"]
    if "\n" in table.description:
        lines += ["description: |-", *(f"  {line}" for line in table.description.split("\n"))]
    elif table.description:
        lines.append(f"description: {scalar(table.description)}")
    names = {k: v for column in table.columns.values() for k, v in column.new_names.items()}
    if names:
        lines.append("numbers:")
        lines += [f"  {k}: {_flow({'label': scalar(v or label_for(k))})}" for k, v in names.items()]
    lines.append("columns:")
    lines += [f"  {key}: {_column(key, column)}" for key, column in table.columns.items()]
    lines.append("rows:")
    lines += [
        f"  - {_flow({key: scalar(text) for key, text in row.items()})}" for row in table.rows
    ]
    return "\n".join(lines) + "\n"
