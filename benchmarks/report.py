"""Prints figures as Markdown tables, and remembers the targets that were missed."""

import statistics
from collections.abc import Iterable, Sequence


def p95(samples: Iterable[float]) -> float:
    return statistics.quantiles(samples, n=20)[-1]


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def table(self, title: str, *headings: str) -> None:
        print(f"\n## {title}\n\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|", flush=True)

    def row(self, cells: Sequence[str], *, holds: bool = True) -> None:
        if not holds:
            self.missed.append(cells[0])
        print(f"| {' | '.join(cells)}{'' if holds else ' MISSED'} |", flush=True)
