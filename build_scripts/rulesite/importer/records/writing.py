"""Writes nested values as the Markdown of an entry's sections."""

import re

from rulesite.importer.cells import one_line
from rulesite.importer.prose import as_markdown, join_paragraphs
from rulesite.importer.records import values, wording
from rulesite.importer.records.values import Record, Value, label, name_of, word
from rulesite.importer.records.wording import Verbatim, is_prose, phrase

# A limit on an ability's use goes beside its name, whatever its text says.
_LIMITS = ("usage", "uses", "recharge", "cost", "frequency", "limit")
_NUMBER_WORDS = "once twice thrice", "one two three four five six seven eight nine ten"
_DIGITS = {w: str(n) for words in _NUMBER_WORDS for n, w in enumerate(words.split(), 1)}
_MOST_BESIDE_A_NAME = 12
_WORD = re.compile(r"[^\W_]+")
_BLOCK = re.compile(r"[|#>]|[-*+] |\d+\. ")


class Writer:
    """Figures for programs, which only repeat a text, go `aside`."""

    def __init__(self) -> None:
        self.aside: list[str] = []

    def markdown(self, value: Value, dice: str = "Roll") -> str:
        if isinstance(value, Verbatim):
            return value
        if isinstance(value, str):
            return as_markdown(value if is_prose(value) else phrase(value))
        if isinstance(value, list):
            return self._list(value, dice)
        if isinstance(value, dict) and wording.is_numbered(value):
            return _table([*value], [[*map(phrase, value.values())]])
        if isinstance(value, bool) or not is_prose(value):
            return phrase(value)
        return self._record(value, "")

    def _list(self, items: list[Value], dice: str) -> str:
        if rows := wording.roll_rows(items):
            results = [(wording.span_text(row), wording.without_span(row)) for row in rows]
            if any(isinstance(text, str) and "\n" in text for text in values.walk(items)):
                return join_paragraphs(self._record(result, roll) for roll, result in results)
            return _table([dice, "Result"], [[roll, self.markdown(text)] for roll, text in results])
        if len(items) > 1 and not is_prose(items):
            return "\n".join(f"- {text}" for item in items if (text := self.markdown(item)))
        return join_paragraphs(map(self.markdown, items))

    def _record(self, record: Record, title: str) -> str:
        """`***Bite (3 times).*** The text.` What has no text of its own is told field by field."""
        rest = wording.shown(record)
        if key := values.key_among(rest, values.NAMES):
            name = phrase(rest.pop(key))
            title = f"{title}. {name}" if title[:1].isdecimal() else name
        texts = [rest.pop(key) for key in wording.text_keys(rest)]
        text = join_paragraphs(map(self.markdown, sorted(texts, key=lambda t: len(str(t)))))
        if not text:
            return join_paragraphs([title and f"**{title}.**", *self._fields(rest)])
        if aside := {k: rest.pop(k) for k, v in [*rest.items()] if _is_for_programs(k, v, text)}:
            self.aside.append(f"{title}: {phrase(aside)}" if title else phrase(aside))
            text = _with_links(text, aside)
        long = {k: rest.pop(k) for k, v in [*rest.items()] if is_prose(v) or wording.is_sentence(v)}
        details = ", ".join(
            phrase(v) if word(k) == "usage" else wording.detail(k, v) for k, v in rest.items()
        )
        if title:
            lead = f"***{title} ({details}).***" if details else f"***{title.rstrip('.')}.***"
            text = lead + ("\n\n" if _BLOCK.match(text) else " ") + text
        elif details:
            text += f"\n\n({details})" if "\n" in text else f" ({details})"
        return join_paragraphs([text, *self._fields(long)])

    def _fields(self, record: Record) -> list[str]:
        has_rolls = any(map(wording.roll_rows, record.values()))
        dice = phrase(record.pop("dice")) if has_rolls and "dice" in record else "Roll"
        paragraphs = []
        for key, value in record.items():
            if isinstance(value, dict) and wording.text_keys(value):
                paragraphs.append(self._record(value, label(key)))
            elif word(key) in ("rows", "table") and is_prose(value):
                paragraphs.append(self.markdown(value, dice))
            elif is_prose(value):
                gap = " " if isinstance(value, str) else "\n\n"
                paragraphs.append(f"**{label(key)}:**{gap}{self.markdown(value, dice)}")
            else:
                paragraphs.append(
                    f"**{label(key)}:** {phrase(wording.unnamed(key, value))}".strip()
                )
        return paragraphs


def _table(header: list[str], rows: list[list[str]]) -> str:
    cells = ([one_line(cell).replace("|", "\\|") for cell in row] for row in (header, *rows))
    head, *body = (f"| {' | '.join(row)} |" for row in cells)
    return "\n".join([head, "|---" * len(header) + "|", *body])


def _words(text: str) -> set[str]:
    """Its words and figures. `2d6 + 1` has `2d6` and `1`, and `two` is also `2`."""
    words = set(_WORD.findall(text.lower()))
    return words | {_DIGITS[w] for w in words & _DIGITS.keys()}


def _is_for_programs(key: str, value: Value, text: str) -> bool:
    """Whether a field beside a text spells out what the text says, as `attack_bonus: 4` does."""
    inner = list(values.walk(value))
    if word(key) in _LIMITS or any(map(wording.roll_rows, inner)) or wording.is_sentence(value):
        return False
    if word(key).endswith("_type") or values.depth(value) > 2 or value == "0":
        return True
    # `two claws` spells out a list of attacks, but `a pack of three` is no `rank: 3`.
    said = _words(text) if values.depth(value) else set(_WORD.findall(text.lower()))
    texts = (name_of(leaf) or leaf for leaf in inner if values.depth(leaf) == 0)
    leaves = [_words(each) for each in texts if isinstance(each, str)]
    matches = sum(bool(leaf) and leaf <= said for leaf in leaves)
    if len(leaves) > _MOST_BESIDE_A_NAME:
        return matches * 2 > len(leaves)
    # A short field is shown unless the text has all of its figures. Nobody prints "1 bite".
    unsaid = {w for leaf in leaves for w in leaf - said if re.search(r"\d", w)}
    return matches > 0 and unsaid <= ({"0", "1"} if values.depth(value) else set())


def repeats(value: Value, main: Value) -> bool:
    """Whether the texts in a nested record are only parts of the entry's main text.

    Figures by level are worth their table all the same: search can read it, and not the text.
    """
    if not isinstance(value, dict) or wording.is_numbered(value):
        return False
    own = _words(_texts(value))
    return bool(own) and own <= _words(_texts(main))


def _texts(value: Value) -> str:
    if isinstance(value, dict) and (key := values.key_among(value, values.PROSE)):
        return str(value[key])
    return value if isinstance(value, str) else " ".join(map(_texts, values.children(value)))


def _with_links(text: str, aside: Record) -> str:
    """Link the text's first mention of each record that the fields beside it refer to."""
    targets = {
        name_of(item).lower(): values.addresses_of(item)[0]
        for item in values.walk(aside)
        if isinstance(item, dict) and values.is_reference(item)
    }
    if not targets:
        return text
    names = "|".join(map(re.escape, sorted(targets, key=len, reverse=True)))

    def link(found: re.Match[str]) -> str:
        address = targets.pop(found[0].lower(), None)
        return f"[{found[0]}]({address})" if address else found[0]

    return re.sub(rf"\[[^\]]*\]\([^)]*\)|(?<![\w-])(?:{names})(?![\w-])", link, text, flags=re.I)
