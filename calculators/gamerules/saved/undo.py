"""A step to undo is the values that it replaced, so 200 of them stay small in any fight."""

from collections.abc import Iterator, Mapping
from typing import Any

#: A path into the saved things and the value that stood there, or `None` if there was none.
Patch = list[tuple[list[str], object]]


def way_back(before: Mapping[str, object], after: Mapping[str, object]) -> Patch:
    return list(_replaced([], before, after))


def written(before: Mapping[str, Any], after: Mapping[str, Any]) -> Patch:
    """What a step put on characters, whom both their sheets and a fight can change."""
    return [
        change
        for key, thing in after.items()
        for change in _replaced(
            [key, "values"], thing.get("values"), before.get(key, {}).get("values")
        )
    ]


def _replaced(path: list[str], old: object, new: object) -> Iterator[tuple[list[str], object]]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _replaced([*path, key], old.get(key), new.get(key))
    else:
        yield path, old


def patched(things: Mapping[str, object], patch: Patch) -> dict[str, object]:
    """Anything else that has changed since, such as a sheet edited in another tab, stays."""
    for path, value in patch:
        things = _with(things, path, value)
    return dict(things)


def _with(holder: Mapping[str, object], path: list[str], value: object) -> Mapping[str, object]:
    key, *rest = path
    if rest:
        inner = holder.get(key)
        return {**holder, key: _with(inner, rest, value)} if isinstance(inner, dict) else holder
    return {k: v for k, v in {**holder, key: value}.items() if v is not None}
