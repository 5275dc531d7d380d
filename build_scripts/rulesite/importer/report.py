"""What the referee is told: the files made, and all that was guessed, changed or left out."""

from collections.abc import Iterable
from pathlib import Path

from gamerules.numbers import counted
from rulesite.problems import RulesiteError

_MOST_LISTED = 8
_LONGEST_QUOTE = 60


def listed(items: Iterable[object]) -> str:
    texts = [str(item) for item in items]
    more = len(texts) - _MOST_LISTED
    return ", ".join(texts[:_MOST_LISTED]) + (f" and {more:,} more" if more > 0 else "")


def quoted(text: str) -> str:
    line = " ".join(text.split())
    return f"'{line[:_LONGEST_QUOTE]}{'…' if len(line) > _LONGEST_QUOTE else ''}'"


class Report:
    def __init__(self, file_name: str) -> None:
        self._file_name = file_name
        self._tables: list[str] = []
        self._notes: dict[str, dict[str, None]] = {}

    def add_table(self, path: Path, summary: str) -> None:
        self._tables.append(f"  {path.as_posix()}: {summary}")

    def note(self, remark: str, *cases: str) -> None:
        """Cases of one remark are gathered on one line."""
        self._notes.setdefault(remark, {}).update(dict.fromkeys(cases))

    def refusal(self, cause: str, fix: str, where: str = "") -> RulesiteError:
        place = ", ".join(filter(None, (self._file_name, where)))
        return RulesiteError(f"{place}: {cause}.\n    {fix}\nNothing was imported.")

    def no_tables(self) -> RulesiteError:
        fix = ["A table needs a header row and at least one row under it.", *self._remarks()]
        return self.refusal("no table was found", "\n    ".join(fix))

    def _remarks(self) -> list[str]:
        notes = self._notes.items()
        return [f"{remark}: {listed(cases)}." if cases else f"{remark}." for remark, cases in notes]

    def text(self) -> str:
        lines = [f"Imported {counted(len(self._tables), 'table')} from {self._file_name}:"]
        lines += self._tables
        if self._notes:
            lines += ["", "Please check:", *(f"  - {remark}" for remark in self._remarks())]
        return "\n".join([*lines, "", "See the result with: rulesite serve"])
