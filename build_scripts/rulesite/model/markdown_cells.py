"""A table's `markdown` cells, and the links in its text."""

from collections.abc import Iterator
from functools import lru_cache

from gamerules import Row
from rulesite import limits
from rulesite.model.links import Link, Piece, split_links


# `serve` reads every cell again after each edit.
@lru_cache(maxsize=limits.ROWS_IN_TABLE)
def read_markdown(text: str) -> tuple[Piece, ...]:
    from rulesite.model.markdown_reader import (
        pieces_of,  # Slow to import, and many games have none.
    )

    return pieces_of(text)


def links_in(row: Row) -> Iterator[tuple[str, Link]]:
    """Each link in the row's shown text, with its column."""
    if "[[" not in "".join(map("".join, row.data["cells"].values())):
        return
    for key, column in list(row.table.columns.items())[1:]:
        if column["type"] in ("text", "markdown") and column["show"] != "never":
            read = read_markdown if column["type"] == "markdown" else split_links
            pieces = (piece for text in row.texts(key) if "[[" in text for piece in read(text))
            yield from ((key, piece) for piece in pieces if isinstance(piece, Link))
