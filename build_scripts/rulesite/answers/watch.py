"""Notes which parts of a game's data are read, so that an edit elsewhere redoes nothing."""

from collections.abc import Iterable, Iterator
from typing import Any

from gamerules.calculator.shapes import Trail

# Below these, data is taken whole: it is small, and read too often to watch.
_WATCHED_DEPTH = {"tables": 5, "calculators": 2}


class _Watched(dict[str, Any]):
    def __init__(self, data: dict[str, Any], trail: Trail, read: set[Trail]) -> None:
        super().__init__(data)
        self._trail = trail
        self._read = read
        self._seen: dict[str, Any] = {}
        self._held: dict[str, bool] = {}

    def __getitem__(self, key: str) -> Any:
        if key not in self._seen:
            self._read.add(trail := (*self._trail, key))
            self._seen[key] = watch(super().__getitem__(key), self._read, trail)
        return self._seen[key]

    def __contains__(self, key: Any) -> bool:
        if key not in self._held:
            self._read.add((*self._trail, key))
            self._held[key] = super().__contains__(key)
        return self._held[key]

    def __iter__(self) -> Iterator[str]:
        self._read.add((*self._trail, ""))
        return super().__iter__()

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def get(self, key: str, default: Any = None) -> Any:
        if key in self._seen:
            return self._seen[key]
        return self[key] if key in self else default  # noqa: SIM401

    def keys(self) -> Any:
        return dict.fromkeys(iter(self)).keys()

    def values(self) -> Any:
        return [self[key] for key in self]

    def items(self) -> Any:
        return {key: self[key] for key in self}.items()


def _is_watched(value: object, trail: Trail) -> bool:
    if trail and len(trail) > _WATCHED_DEPTH.get(str(trail[0]), 0):
        return False
    if isinstance(value, list):
        return trail[2:] == ("rows",)
    return isinstance(value, dict) and (len(trail) != 3 or trail[2] == "rows")


def watch(value: Any, read: set[Trail], trail: Trail = ()) -> Any:
    """A stand-in for the data, which adds to `read` the trail to each part that is looked at."""
    if not _is_watched(value, trail):
        return value
    if isinstance(value, list):
        return [watch(item, read, (*trail, index)) for index, item in enumerate(value)]
    return _Watched(value, trail, read)


def seen(data: Any, trails: Iterable[Trail]) -> list[object]:
    """All that a reader of these trails could have learned."""
    return [_seen(data, trail) for trail in trails]


def _seen(value: Any, trail: Trail) -> object:
    try:
        for key in trail:
            value = list(value) if key == "" else value[key]
    except LookupError:
        return None
    if _is_watched(value, trail):
        return [len(value)] if isinstance(value, list) else {}
    return [value]
