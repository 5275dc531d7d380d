"""Reads a YAML file: every scalar stays text, and everything keeps its line.

PyYAML's own loaders would turn `no` into False and `010` into 8, and keep the last of two
equal keys. Working from its events also lets limits apply before anything is built.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from rulesite import limits
from rulesite.model.yaml_source import Mapping, Node, Sequence, place_of
from rulesite.problems import Place, Problem, Problems

#: PyYAML's stubs give its events neither marks nor anchors to count on.
_Event = Any

_QUOTE_IT = 'Put the text in "double quotes".'
_SAVE_AS_UTF8 = "Save the file with the UTF-8 encoding."
_NUMBER_SIGN = re.compile(r" #\d")


class _RefusalError(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class _Decoder(yaml.reader.Reader):
    """PyYAML's own reading of UTF-8 and UTF-16. Control characters are found later, by line."""

    def check_printable(self, data: str) -> None:
        pass


def read_yaml(file: Path, problems: Problems) -> Mapping | None:
    """The file's top-level mapping, or `None` once a problem that hides the rest is reported."""
    if file.stat().st_size > limits.FILE_BYTES:
        cause = f"this file is larger than {limits.FILE_BYTES // 10**6} MB"
        problems.add(Place(file), cause, "Split it into several tables.")
        return None
    content = file.read_bytes()
    try:
        # Text copied from a web page has no-break spaces where YAML needs ordinary ones.
        text = _Decoder(content).buffer[:-1].lstrip("\ufeff").replace("\xa0", " ")
        _refuse_control_characters(file, text)
        document = _Builder(file, text, problems).build(yaml.parse(text, yaml.CBaseLoader))
    except _RefusalError as refusal:
        problems.append(refusal.problem)
    except yaml.reader.ReaderError as error:
        place = Place(file, content.count(b"\n", 0, error.position) + 1)
        problems.add(place, f"this is not UTF-8 text ({error.reason})", _SAVE_AS_UTF8)
    except yaml.MarkedYAMLError as error:
        problems.append(_syntax_problem(file, text, error))
    else:
        if isinstance(document, Mapping):
            return document
        cause = "this file is empty" if not document else "this file is not a set of 'key: value'"
        problems.add(Place(file), cause, "See the manual for what each file holds.")
    return None


def _refuse_control_characters(file: Path, text: str) -> None:
    if found := _Decoder.NON_PRINTABLE.search(text):
        place = Place(file, len(text[: found.end()].splitlines()))
        cause = f"this line holds the invisible character U+{ord(found[0]):04X}"
        fix = _SAVE_AS_UTF8 if found[0] == "\0" else "Delete it, or type the line again."
        raise _RefusalError(Problem(place, cause, fix))


def _syntax_problem(file: Path, text: str, error: yaml.MarkedYAMLError) -> Problem:
    unclosed = "flow" in (error.context or "") or "quoted" in (error.context or "")
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    line = mark.line if mark else 0
    written = "".join(text.splitlines()[line : line + 1])
    if "\t" in written:
        fix = "Indent with spaces, not tabs."
    elif written.startswith("```"):
        fix = "Delete the ``` lines that came with the pasted text."
    elif unclosed:
        fix = 'Close each { [ and " that opens here, and quote text that holds , : # [ ] { or }.'
    else:
        fix = "Line this up with the rest, and quote text that holds ': ' or starts with a sign."
    return Problem(Place(file, line + 1), f"this is not valid YAML: {error.problem}", fix)


class _Builder:
    def __init__(self, file: Path, text: str, problems: Problems) -> None:
        self._file = file
        self._problems = problems
        self._values = 0
        self._aliases = 0
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._unused_anchors: dict[str, Place] = {}
        self._lines = text.splitlines() if _NUMBER_SIGN.search(text) else []

    def _refuse(self, event: _Event, cause: str, fix: str) -> _RefusalError:
        return _RefusalError(Problem(Place(self._file, event.start_mark.line + 1), cause, fix))

    def build(self, events: Iterable[_Event]) -> Node | None:
        self._events = iter(events)
        document: Node | None = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self._value(next(self._events), 1)
                if document and value:
                    raise self._refuse(
                        event, "a second document starts here", "Give it its own file."
                    )
                document = document or value
        for name, place in self._unused_anchors.items():
            self._problems.add(place, f"YAML would drop '&{name}' from this text", _QUOTE_IT)
        return document

    def _value(self, event: _Event, depth: int) -> Node:
        if type(event) is yaml.AliasEvent:
            return self._alias(event)
        start = self._values
        self._values += 1
        if event.tag is not None:
            raise self._refuse(event, "text that starts with ! is a YAML tag", _QUOTE_IT)
        value: Node
        if type(event) is yaml.ScalarEvent:
            value = self._scalar(event)
        elif depth > limits.NESTING:
            cause = f"this nests more than {limits.NESTING} deep"
            raise self._refuse(event, cause, "Check for brackets left open.")
        elif type(event) is yaml.MappingStartEvent:
            value = self._mapping(event, depth)
        else:
            value = self._sequence(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - start
            self._unused_anchors[event.anchor] = Place(self._file, event.start_mark.line + 1)
        self._check_size(event)
        return value

    def _check_size(self, event: _Event) -> None:
        if self._values > limits.VALUES_IN_FILE:
            cause = f"this file holds more than {limits.VALUES_IN_FILE:,} values, aliases included"
            raise self._refuse(event, cause, "Split it into several tables.")

    def _alias(self, event: _Event) -> Node:
        if event.anchor not in self._anchors:
            raise self._refuse(event, "text that starts with * is a YAML alias", _QUOTE_IT)
        self._aliases += 1
        if self._aliases > limits.ALIASES:
            cause = f"this file has more than {limits.ALIASES:,} aliases"
            raise self._refuse(event, cause, "Write the values out.")
        self._unused_anchors.pop(event.anchor, None)
        value, size = self._anchors[event.anchor]
        self._values += size
        self._check_size(event)
        return value

    def _scalar(self, event: _Event) -> str:
        text: str = event.value
        if len(text) > limits.MARKDOWN_LENGTH:
            cause = f"this text is longer than {limits.MARKDOWN_LENGTH:,} characters"
            raise self._refuse(event, cause, "Put long text in a page under docs/.")
        end = event.end_mark
        is_plain = end.line < len(self._lines) and not event.style
        if is_plain and _NUMBER_SIGN.match(self._lines[end.line], end.column):
            place = Place(self._file, end.line + 1)
            dropped = f"all after '{text}'" if text else "this value"
            self._problems.add(place, f"YAML would drop {dropped} as a comment", _QUOTE_IT)
        return text.strip()

    def _sequence(self, start: _Event, depth: int) -> Sequence:
        items = Sequence(Place(self._file, start.start_mark.line + 1))
        last = None
        while type(event := next(self._events)) is not yaml.SequenceEndEvent:
            if len(items) == limits.ROWS_IN_TABLE:
                cause = f"this list has more than {limits.ROWS_IN_TABLE:,} rows"
                raise self._refuse(event, cause, "Split it into several tables.")
            items.lines[len(items)] = event.start_mark.line + 1
            items.append(self._value(event, depth + 1))
            if start.flow_style and last and _is_one_number(last, event):
                cause = f"'{items[-2]},{items[-1]}' could be one number or two"
                fix = "Drop the comma for one number; add a space after it for two."
                self._problems.add(place_of(items, len(items) - 1), cause, fix)
            last = event
        return items

    def _mapping(self, start: _Event, depth: int) -> Mapping:
        mapping = Mapping(Place(self._file, start.start_mark.line + 1))
        while type(event := next(self._events)) is not yaml.MappingEndEvent:
            key = self._value(event, depth + 1)
            if not isinstance(key, str):
                raise self._refuse(event, "text that starts with { or [ needs quotes", _QUOTE_IT)
            if key == "<<":
                raise self._refuse(event, "YAML merges (<<) are not read", "Write the values out.")
            value = self._value(next(self._events), depth + 1)
            line = event.start_mark.line + 1
            if key in mapping:
                cause = f"'{key}' is given twice, here and on line {mapping.lines[key]}"
                self._problems.add(Place(self._file, line), cause, "Remove or rename one.")
            if start.flow_style and value == "":
                mapping.split_at += (key,)
            mapping[key] = value
            mapping.lines[key] = line
        return mapping


def _is_one_number(before: _Event, after: _Event) -> bool:
    """Whether two items of a `[list]` are written as `1,250`."""
    return (
        all(type(item) is yaml.ScalarEvent for item in (before, after))
        and not (before.style or after.style)
        and before.value[-1:].isdecimal()
        and bool(re.match(r"\d{3}(?!\d)", after.value))
        and before.end_mark.index + 1 == after.start_mark.index
    )
