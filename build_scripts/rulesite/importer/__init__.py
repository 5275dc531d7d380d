"""`rulesite import`: the tables of a spreadsheet or a wiki page, as a game's YAML files.

A file's cells (`source`) are cut into drafts (`layout`, `markdown`), typed (`table`), written
out (`yaml_text`), and proofread before they join the game (`destination`).
"""

from pathlib import Path

from rulesite import limits
from rulesite.importer.destination import Destination
from rulesite.importer.report import Report
from rulesite.importer.source import read_drafts
from rulesite.importer.table import make_table
from rulesite.importer.yaml_text import table_yaml
from rulesite.project import Project

__all__ = ["import_file"]


def import_file(file: Path, project: Project, game_id: str) -> str:
    """Add all the file's tables to the game, or none, and say what was done."""
    destination = Destination(project, game_id)
    report = Report(file.name)
    drafts = read_drafts(file, report)
    if not drafts:
        raise report.no_tables()
    if destination.rows + sum(len(draft.rows) for draft in drafts) > limits.ROWS_IN_GAME:
        cause = f"the game would have more than {limits.ROWS_IN_GAME:,} rows"
        raise report.refusal(cause, "Split it into several games.")
    for draft in drafts:
        table = make_table(draft, destination.game, report)
        path = destination.add(table.title, table_yaml(table), report)
        report.add_table(path.relative_to(project.root), table.summary())
    destination.write(report)
    return report.text()
