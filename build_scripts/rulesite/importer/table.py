"""Makes an outline into a table that the game can hold: typed columns under keys of their own."""

from fractions import Fraction

from gamerules import Game
from gamerules.names import identifier, slug
from rulesite import limits
from rulesite.importer.clues import heads_tags
from rulesite.importer.columns import coins
from rulesite.importer.columns.decimals import Decimals
from rulesite.importer.columns.types import Column, Setting, read_column
from rulesite.importer.naming import Namer
from rulesite.importer.outline import Entry, Field, Outline
from rulesite.importer.report import Report, listed, quoted
from rulesite.importer.yaml_text import Settings, TableYaml
from rulesite.model.keys import label_for
from rulesite.model.table_file import ROW_SETTINGS
from rulesite.model.tags import tags_in
from rulesite.problems import counted

_LONGEST_KEY = 40


def check_size(outline: Outline, report: Report) -> None:
    report.file = outline.file
    for count, most, noun in (
        (len(outline.entries), limits.ROWS_IN_TABLE, "rows"),
        (len(outline.fields), limits.COLUMNS, "columns"),
        (len(outline.title), limits.CELL_LENGTH, "characters in its title"),
        (len(outline.description), limits.CELL_LENGTH, "characters in its description"),
    ):
        if count > most:
            cause = f"{quoted(outline.title)} has more than {most:,} {noun}"
            raise report.refusal(cause, "Split it into several tables.")


def check_cells(outline: Outline, report: Report) -> None:
    """Links make text longer, so this comes after them."""
    report.file = outline.file
    for entry in outline.entries:
        for index, cell in entry.cells.items():
            field = outline.fields[index]
            most = limits.MARKDOWN_LENGTH if field.kind == "markdown" else limits.CELL_LENGTH
            if max(map(len, [cell] if isinstance(cell, str) else cell)) > most:
                cause = f"its {quoted(field.label)} is longer than {most:,} characters"
                raise report.refusal(
                    cause, "Put long text in a page under docs/.", quoted(entry.name)
                )


def coin_sizes(outlines: list[Outline], game: Game, report: Report) -> dict[str, Fraction]:
    columns = (
        outline.texts(index) for outline in outlines for index in range(1, len(outline.fields))
    )
    sizes = coins.sizes(columns, game)
    for coin in (coin for coin in sizes if coin not in game.units):
        remark = "The usual rates of coins were assumed, and are under each table's 'units'"
        report.note(remark, f"{coin} = {sizes[coin]}")
    return sizes


def make_table(
    outline: Outline, game: Game, sizes: dict[str, Fraction], report: Report
) -> TableYaml:
    _split_tags(outline, report)
    cells = (cell for entry in outline.entries for cell in entry.cells.values())
    decimals = Decimals((cell for cell in cells if isinstance(cell, str)), outline.dialect)
    setting = Setting(game, decimals, sizes)
    columns = {
        key: _read(outline, index, setting, report)
        for index, key in enumerate(_keys(outline, game, report))
    }
    numbers: Settings = {
        name: {"label": label or label_for(name)}
        for column in columns.values()
        for name, label in column.new_names.items()
    }
    units: Settings = {u: size for c in columns.values() for u, size in c.new_units.items()}
    settings: Settings = {"title": outline.title, "description": outline.description}
    settings |= {"numbers": numbers, "units": units}
    return TableYaml(
        {key: value for key, value in settings.items() if value},
        {
            key: _column_settings(key, column, field)
            for (key, column), field in zip(columns.items(), outline.fields, strict=True)
        },
        {entry.id: _row(entry, [*columns.items()]) for entry in outline.entries},
    )


def _split_tags(outline: Outline, report: Report) -> None:
    """Under a header such as Tags, `loud, thrown (20, 60)` is two entries."""
    for index, field in list(enumerate(outline.fields))[1:]:
        if field.kind != "plain" or field.table or not heads_tags(field.label):
            continue
        tags = {text: tags_in(text) for text in outline.texts(index)}
        if all(tags.values()) and any(each[1:] for each in tags.values()):
            field.kind = "list"
            for entry in (entry for entry in outline.entries if index in entry.cells):
                entry.cells[index] = tags[str(entry.cells[index])]
            report.note(f"{outline.title}: read as lists, parted at commas", quoted(field.label))


def summary(table: TableYaml) -> str:
    kinds = (
        f"{column.get('label', label_for(key))}"
        + (f" ({column['type']})" if "type" in column else "")
        for key, column in table.columns.items()
    )
    return f"{counted(len(table.rows), 'row')} of {listed(kinds)}"


def _keys(outline: Outline, game: Game, report: Report) -> list[str]:
    reserved = {*ROW_SETTINGS, *game.data["bases"]}
    namer = Namer("_", reserved)
    keys = []
    for index, field in enumerate(outline.fields):
        wanted = identifier(field.label)[:_LONGEST_KEY].rstrip("_") or f"column_{index + 1}"
        keys.append(namer.claim(f"{wanted}_column" if wanted in reserved else wanted))
        if keys[-1] != wanted:
            remark = f"{outline.title}: headers whose key was taken"
            report.note(remark, f"{quoted(field.label)} is '{keys[-1]}'")
    return keys


def _read(outline: Outline, index: int, setting: Setting, report: Report) -> Column:
    field = outline.fields[index]
    if field.table or field.kind != "plain":
        kind = "row" if field.table else "markdown" if field.kind == "markdown" else "text"
        return Column(field.label, kind)
    column = read_column(field.label, outline.texts(index), setting, names_rows=not index)
    if column.label != field.label:
        remark = "So that they can be rolled, these were given the die that their rolls fit"
        report.note(
            remark, f"{quoted(outline.title)} {column.label.removeprefix(field.label).strip()}"
        )
    for remark in column.remarks:
        report.note(f"{outline.title}, column {quoted(field.label)}: {remark}")
    return column


def _column_settings(key: str, column: Column, field: Field) -> Settings:
    settings: Settings = {
        "type": column.type if column.type != "text" else "",
        "label": column.label if column.label != label_for(key) else "",
        "table": field.table,
        "list": "yes" if field.kind == "list" else "",
        "show": field.show if field.show != "column" else "",
        "unit": column.unit,
        "words": [*dict.fromkeys((*column.after_words, *column.words))],
        "bands": "" if column.bands else "no",
    }
    return {name: value for name, value in settings.items() if value}


def _row(entry: Entry, columns: list[tuple[str, Column]]) -> Settings:
    row: Settings = {}
    for index, cell in sorted(entry.cells.items()):
        key, column = columns[index]
        if (
            value := column.spelt.get(cell, cell)
            if isinstance(cell, str)
            else [*filter(None, cell)]
        ):
            row[key] = value if isinstance(value, str) else [*value]
    if entry.aliases:
        row["aliases"] = [*entry.aliases]
    if entry.rolls_on:
        row["roll_on"] = [*entry.rolls_on]
    if entry.rolls_again:
        row["roll_again"] = str(entry.rolls_again)
    if entry.id != slug(str(row[columns[0][0]])):
        row["id"] = entry.id
    return row
