"""`rulesite import`: spreadsheets, wiki pages, JSON and YAML, as a game's tables.

Each kind of file (`source`) is read into outlines: rows and columns by `grids`, and records by
`records`. They are given ids (`naming`), linked (`links`), typed (`table`, `columns`), merged
with the tables that they update (`updating`), and proofread before they join the game
(`destination`).
"""

from pathlib import Path

from rulesite import limits
from rulesite.importer import naming
from rulesite.importer.destination import Destination
from rulesite.importer.links import Targets, link_cells
from rulesite.importer.onward_rolls import link_rolls
from rulesite.importer.outline import Outline
from rulesite.importer.report import Report, quoted
from rulesite.importer.source import Choices, read_sources
from rulesite.importer.table import check_cells, check_size, coin_sizes, make_table, summary
from rulesite.importer.updating import Merge, record_of
from rulesite.importer.yaml_text import TableYaml, table_text
from rulesite.project import Project

__all__ = ["Choices", "Import"]


class Import:
    """An import, worked out and proofread. Nothing is written before `write`."""

    def __init__(
        self, paths: list[Path], project: Project, game_id: str, choices: Choices, *, update: bool
    ) -> None:
        self._home = home = Destination(project, game_id)
        self._report = report = Report([path.resolve().name for path in paths])
        outlines = _read(paths, choices, report)
        titles = [outline.title for outline in outlines]
        if update:
            naming.match_tables(outlines, home.game, home.ledger)
        self._updated = {outline.id for outline in outlines if outline.id}
        self._check_room(outlines)
        naming.name_tables(outlines, home.game, {*home.paths, *home.game.tables}, report)
        for outline in outlines:
            table, record = home.game.tables.get(outline.id), home.ledger.tables.get(outline.id)
            naming.name_rows(outline, table, record, report)
        targets = Targets(outlines, home.game, home.ledger)
        link_rolls(outlines, targets, home.game, report)
        coins = coin_sizes(outlines, home.game, report)
        for outline, title in zip(outlines, titles, strict=True):
            link_cells(outline, targets, report)
            check_cells(outline, report)
            self._place(outline, title, make_table(outline, home.game, coins, report))
        report.file = report.sources
        if update:
            self._note_dropped(outlines)
        if home.is_new:
            report.note(f"The game is new, and game.yaml calls it {quoted(home.game.name)}")
        home.proofread()

    def _check_room(self, outlines: list[Outline]) -> None:
        kept = (table for table in self._home.game.tables.values() if table.id not in self._updated)
        rows = sum(len(table.rows) for table in kept) + sum(len(o.entries) for o in outlines)
        if rows > limits.ROWS_IN_GAME:
            cause = f"the game would have more than {limits.ROWS_IN_GAME:,} rows"
            raise self._report.refusal(cause, "Split it into several games.")

    def _note_dropped(self, outlines: list[Outline]) -> None:
        files = {outline.file.partition("/")[0] for outline in outlines}
        for key, record in self._home.ledger.tables.items():
            if record.file.partition("/")[0] in files and all(o.id != key for o in outlines):
                remark = "No longer in the source, but published until you delete it"
                self._report.note(remark, self._home.path_of(key).as_posix())

    def _place(self, outline: Outline, title: str, table: TableYaml) -> None:
        home = self._home
        if outline.id in self._updated:
            self._update(outline, table)
        else:
            home.put(outline.id, table_text(table), self._report)
            self._report.add_table(home.path_of(outline.id), summary(table))
        home.ledger.tables[outline.id] = record_of(outline, title, table)

    def _update(self, outline: Outline, edition: TableYaml) -> None:
        home = self._home
        file, base = home.open_table(outline.id), home.ledger.tables.get(outline.id)
        is_shorter = bool(base and base.rows.keys() - edition.rows.keys())
        mentioned = home.mentioned(outline.id, self._updated) if is_shorter else set()
        merge = Merge(file.table, edition, base, mentioned)
        if (merged := merge.result()) != file.table:
            home.put(outline.id, file.rewritten(merged), self._report)
        heading = "" if merge.changes else "no change"
        self._report.add_table(home.path_of(outline.id), "\n    ".join([heading, *merge.changes]))

    @property
    def changes_anything(self) -> bool:
        return bool(self._home.files)

    def report(self, verb: str) -> str:
        return self._report.text(verb)

    def write(self) -> None:
        self._home.write()


def _read(paths: list[Path], choices: Choices, report: Report) -> list[Outline]:
    outlines = read_sources(paths, choices, report)
    if not outlines:
        raise report.no_tables()
    if choices.title:
        if outlines[1:]:
            cause = f"--title is for one table, and there are {len(outlines)}"
            raise report.refusal(cause, "Leave it out, and change the titles in the new files.")
        outlines[0].title = " ".join(choices.title.split()) or outlines[0].title
    for outline in outlines:
        check_size(outline, report)
    report.file = report.sources
    naming.tell_apart(outlines)
    return outlines
