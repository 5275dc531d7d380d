"""Decides which columns a table's records make, and fills them."""

from collections import Counter
from dataclasses import dataclass
from typing import cast

from rulesite import limits
from rulesite.importer.outline import Cell, Field, Outline
from rulesite.importer.prose import as_markdown, join_paragraphs
from rulesite.importer.records import values, wording, writing
from rulesite.importer.records.values import Record, Value, label, word
from rulesite.importer.report import Report, quoted

_MAIN_TEXT = ("description", "desc", "text", "body", "content", "entries")
_KEY_FIGURES = ("cr", "challenge_rating", "level", "rank", "cost", "price")
_LONGEST_LINE = 1000
_MOSTLY = 0.8


@dataclass(eq=False)
class _Column:
    """`values` holds each record's value, by the record's place."""

    key: str
    label: str
    values: dict[int, Value]


def fill_columns(
    outline: Outline, records: list[Record], report: Report, *, is_rolled: bool = False
) -> None:
    """Short fields come first, then the main text, then other sections."""
    columns = _columns({n: for_readers(record, report) for n, record in enumerate(records)}, report)
    spread = [part for column in columns for part in _spread(column, report)]
    if len(spread) < limits.COLUMNS * _MOSTLY:
        columns = spread
    prose = [column for column in columns if _is_prose(column, is_rolled=is_rolled)]
    # Where there is text, the source is a last line under it.
    prose += [c for c in columns if prose and word(c.key) == "source" and c not in prose]
    main = next((c for key in _MAIN_TEXT for c in prose if word(c.key) == key), None)
    short = [column for column in columns if column not in prose]
    figures = [c for key in _KEY_FIGURES for c in short if word(c.key) == key]
    for column in short:
        is_key = bool(figures) and column is figures[0]
        _add_short(outline, column, report, is_key=is_key and _fills(column, outline))
    for column in sorted(
        prose, key=lambda column: (column is not main, not _has_sentences(column))
    ):
        _add_prose(outline, column, main, report)


def _has_sentences(column: _Column) -> bool:
    inner = (item for value in column.values.values() for item in values.walk(value))
    return any(map(wording.is_sentence, inner))


def _fills(column: _Column, outline: Outline) -> bool:
    return len(column.values) > len(outline.entries) * _MOSTLY


def _columns(records: dict[int, Record], report: Report) -> list[_Column]:
    """A column for each key, placed after the key that it first follows."""
    columns: dict[str, _Column] = {}
    order: list[str] = []
    for place, record in records.items():
        before = None
        for key, value in record.items():
            # `Hit points` and `hit_points` are one column, unless a record has both.
            name = label(key).lower()
            if name in columns and place in columns[name].values:
                name = f"\0{key}"
            if name not in columns:
                if len(columns) >= limits.IMPORT_WIDTH:
                    cause = f"its records have more than {limits.COLUMNS} different fields"
                    raise report.refusal(cause, "Split it into several tables.")
                columns[name] = _Column(key, label(key), {})
                order.insert(order.index(before) + 1 if before else len(order), name)
            columns[name].values[place] = value
            before = name
    return [columns[name] for name in order]


def for_readers(record: Record, report: Report, *, is_inner: bool = False) -> Record:
    """The record without what is only for programs."""

    def pruned(value: Value) -> Value:
        if isinstance(value, list):
            return [kept for item in value if (kept := pruned(item)) not in ([], {})]
        is_whole = not isinstance(value, dict) or values.is_reference(value)
        return value if is_whole else for_readers(cast(Record, value), report, is_inner=True)

    kept: Record = {}
    for key, value in record.items():
        if word(key) == "source" and not is_inner and isinstance(value, dict) and "page" in value:
            kept[key] = f"{values.name_of(value)}, p. {wording.phrase(value['page'])}".lstrip(", ")
            for other in (k for k in value if k not in ("page", *values.NAMES)):
                report.left_out(values.FOR_PROGRAMS, quoted(f"{key}.{other}"))
        elif values.is_housekeeping(key, value):
            report.left_out(values.FOR_PROGRAMS, quoted(key))
        elif word(key) in values.PROSE and isinstance(value, list) and values.is_words(value):
            kept[key] = wording.Verbatim(join_paragraphs(as_markdown(str(text)) for text in value))
        elif (inner := pruned(value)) not in ([], {}):
            kept[key] = inner
    return kept


def _spread(column: _Column, report: Report) -> list[_Column]:
    """Make each field of nested records a column, unless they read well as one phrase."""
    records = {place: v for place, v in column.values.items() if isinstance(v, dict)}
    is_bundle = word(column.key) in values.BUNDLES
    if len(records) < len(column.values) or not _is_spread(
        [*records.values()], is_bundle=is_bundle
    ):
        return [column]
    parts = _columns(records, report)
    are_figures = all(map(_is_figure, (v for part in parts for v in part.values.values())))
    for part in parts:
        first, _, rest = part.label.partition(" ")
        if first.lower() == column.label.split()[-1].lower():
            part.label = f"{column.label} {rest}".strip()
        elif not is_bundle and not (are_figures and rest):
            part.label = f"{column.label} {wording.in_sentence(part.label)}"
    return [inner for part in parts for inner in _spread(part, report)]


def _is_figure(value: Value) -> bool:
    return values.is_number(value) or isinstance(value, bool)


def _is_spread(records: list[Record], *, is_bundle: bool) -> bool:
    keys = Counter(key for record in records for key in record)
    usual = {word(key) for key, count in keys.items() if count * 2 > len(records)}
    if usual & {*values.NAMES, "unit"} or any(key[0].isdecimal() for key in keys):
        return False
    if keys.total() * 3 < len(keys) * len(records):
        return False
    inner = [value for record in records for value in record.values()]
    if all(isinstance(value, dict) and wording.is_prose(value) for value in inner):
        return False
    if is_bundle or all(map(_is_figure, inner)):
        return True
    is_shallow = max(map(values.depth, records)) < 3 and not usual & {*values.PROSE}
    return is_shallow and any(isinstance(value, dict | list) for value in inner)


def _is_prose(column: _Column, *, is_rolled: bool) -> bool:
    cells = [value for value in column.values.values() if not values.is_references(value)]
    longest = max((len(wording.phrase(value)) for value in cells), default=0)
    if is_rolled or longest > limits.CELL_LENGTH // 2:
        # A random table is read whole, and not a row a page.
        return longest > limits.CELL_LENGTH // 2
    if word(column.key) in _MAIN_TEXT and longest > 100:
        return True
    # A few long lines do not make a section of a field that is mostly short.
    long = [value for value in cells if wording.is_prose(value)]
    texts = (text for value in long for text in values.walk(value) if isinstance(text, str))
    has_paragraphs = any("\n" in text or len(text) > _LONGEST_LINE for text in texts)
    return has_paragraphs or len(long) * 3 > len(cells)


def _add(outline: Outline, field: Field, cells: dict[int, Cell]) -> None:
    if filled := {place: cell for place, cell in cells.items() if cell}:
        for place, cell in filled.items():
            outline.entries[place].cells[len(outline.fields)] = cell
        outline.fields.append(field)


def _add_short(outline: Outline, column: _Column, report: Report, *, is_key: bool) -> None:
    field = Field(column.label, linked=True, show="key" if is_key else "column")
    lists = [value for value in column.values.values() if isinstance(value, list)]
    cells: dict[int, Cell] = {place: wording.phrase(v) for place, v in column.values.items()}
    if lists and all(_is_list_entry(item) for value in lists for item in value):
        field.kind = "list"
        for place, value in column.values.items():
            cells[place] = [*map(wording.phrase, value if isinstance(value, list) else [value])]
    kinds = {word(str(cell)) for cell in cells.values()}
    if word(column.key) == "subtitle" or (
        word(column.key) == "summary" and not _has_remark(outline)
    ):
        field.show = "remark"
    elif (
        word(column.key) == "type" and len(kinds) == 1 and _only_repeats(kinds.pop(), outline.title)
    ):
        field.show = "never"
        report.left_out("Kept with 'show: never', as the title says the same", quoted(field.label))
    _add(outline, field, cells)


def _is_list_entry(value: Value) -> bool:
    """A word, a reference, or a name with its figure: `Bite 1d6`."""
    is_named_figure = values.name_of(value) and not wording.phrase(value).endswith(")")
    return values.depth(value) == 0 or bool(is_named_figure)


def _has_remark(outline: Outline) -> bool:
    return any(field.show == "remark" for field in outline.fields)


def _only_repeats(kind: str, title: str) -> bool:
    """`type: move`, in Moves."""
    return word(title).startswith(kind.partition("_")[0])


def _add_prose(outline: Outline, column: _Column, main: _Column | None, report: Report) -> None:
    texts: dict[int, Cell] = {}
    asides: dict[int, Cell] = {}
    for place, value in column.values.items():
        writer = writing.Writer()
        if main and column is not main and writing.repeats(value, main.values.get(place, "")):
            writer.aside.append(wording.phrase(value))
        else:
            texts[place] = writer.markdown(value)
        asides[place] = "\n".join(f"- {line}" for line in writer.aside)
    _add(outline, Field(column.label, "markdown", linked=True), texts)
    if any(asides.values()):
        details = Field(f"{column.label} details", "markdown", "never", linked=True)
        remark = "Kept with 'show: never', being deeply nested, or what a text beside it says"
        report.left_out(remark, f"{quoted(details.label)} of {outline.title}")
        _add(outline, details, asides)
