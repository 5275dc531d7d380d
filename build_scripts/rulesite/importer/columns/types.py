"""Gives a column the type that its cells bear out."""

import re
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from gamerules import Game
from gamerules.numbers import PLAIN_SIGNS, WORDS_FOR_NO
from rulesite.importer.clues import heads_rolls, is_dice
from rulesite.importer.columns import coins, dates, figures, formulas
from rulesite.importer.columns.decimals import Decimals
from rulesite.importer.report import listed, quoted

_MOST_WORDS = 30
_PLAIN_FIGURES = PLAIN_SIGNS | str.maketrans("０１２３４５６７８９", "0123456789")
_YES_NO = ("yes", "no", "true", "false")
_OTHER_YESES = ("oui", "vrai", "sí", "si", "verdadero", "ja", "wahr", "tak", "да", "はい", "○", "✓")
_IN_ENGLISH = dict.fromkeys(_OTHER_YESES, "yes")
_IN_ENGLISH |= dict.fromkeys((*WORDS_FOR_NO, "nie", "faux", "falso", "falsch", "×", "✗"), "no")
_WORD_AFTER = re.compile(r"(\d*d?\d+(?: ?[-+] ?\d+)?) ([^\W\d_]{3,20})")
_WITH_REMARK = re.compile(r"([-+]?\d{1,9}) (\([^()]{1,60}\))")
_AMOUNT = r"[-+]?[\d.,½¼¾/ ]*[\d½¼¾]"
_WITH_UNIT = re.compile(_AMOUNT + r"( ?[%€£]| [a-z]{2,8}\.?| [A-Z]{2,3})")


@dataclass
class Column:
    """`spelt` holds each figure as it will be written, by the source's text.

    `words` stand in place of a figure, and `after_words` follow one.
    """

    label: str
    type: str = "text"
    unit: str = ""
    bands: bool = True
    words: list[str] = field(default_factory=list)
    spelt: dict[str, str] = field(default_factory=dict)
    new_names: dict[str, str] = field(default_factory=dict)
    new_units: dict[str, str] = field(default_factory=dict)
    after_words: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


class Setting(NamedTuple):
    """What decides a cell's meaning, beyond its own column."""

    game: Game
    decimals: Decimals
    coins: dict[str, Fraction]


def read_column(label: str, cells: list[str], setting: Setting, *, names_rows: bool) -> Column:
    counts = Counter(cells)
    game, decimals = setting.game, setting.decimals.within(counts)
    respelt = {
        text: decimals.respell(text.translate(_PLAIN_FIGURES))
        for text in counts
        if "\n" not in text
    }
    spelt = {text: figure for text, figure in respelt.items() if figure is not None}
    if rolls := figures.with_ten_for_zero(label, list(counts)):
        column = _as_ranges(label, rolls, {}, counts)
        column.remarks.append("the last 0 was read as a d10's 10")
        return column
    if (names_rows or heads_rolls(label)) and (rolls := figures.listed_rolls(list(counts))):
        return _as_ranges(label, rolls, {}, counts)
    if any(figures.is_pair(text) and figures.number_in(text, game) is not None for text in counts):
        spelt = {text: figure for text, figure in spelt.items() if not re.search(r"\d/\d", figure)}
    numbers = {text: s for text, s in spelt.items() if figures.number_in(s, game) is not None}
    readings = [Column(label, "number", spelt=numbers), _as_ranges(label, spelt, numbers, counts)]
    if not names_rows:  # A name such as `Sword +1` or `10 feet` stays as it is.
        readings += [
            _in_coins(label, spelt, setting),
            _with_unit(label, spelt, game),
            _as_formulas(label, spelt, numbers, game),
            _dice_with_words(label, spelt, game),
            _as_yes_no(label, counts),
        ]

    def covered(reading: Column) -> int:
        return sum(counts[text] for text in reading.spelt)

    is_percentile = "00" in numbers and "0" not in numbers and (names_rows or heads_rolls(label))
    has_found_die = readings[1].label != label
    is_rolled = is_percentile or has_found_die or (names_rows and is_dice(label))
    column = readings[1] if is_rolled else max(readings, key=covered)
    if column is readings[0] and not names_rows and covered(column) * 2 > len(cells):
        _add_remarked(column, spelt)
    column.words = [text for text in counts if text not in column.spelt]
    # A dash is a row that cannot be rolled.
    if (
        covered(column) * 2 <= len(cells) - (counts["—"] if is_rolled else 0)
        or len(column.words) > _MOST_WORDS
    ):
        column = Column(label, remarks=[] if names_rows else _mixed_units(cells))
        if names_rows and is_dice(label):
            column.remarks.append("kept as text, since its cells are not ranges such as 2-5")
    _remark(column, counts, [text for text, figure in respelt.items() if figure is None])
    return column


def _mixed_units(cells: list[str]) -> list[str]:
    amounts = [*filter(None, map(_WITH_UNIT.fullmatch, cells))]
    units = dict.fromkeys(quoted(amount[1].strip()) for amount in amounts)
    if len(amounts) < len(cells) or len(units) < 2:
        return []
    return [f"kept as text, until game.yaml has the size of each under 'units': {listed(units)}"]


def _add_remarked(column: Column, spelt: dict[str, str]) -> None:
    """Among plain numbers, `14 (chain mail)` is 14."""
    found = {t: m for t, s in spelt.items() if (m := _WITH_REMARK.fullmatch(s))}
    if len(remarks := dict.fromkeys(m[2] for m in found.values())) <= _MOST_WORDS:
        column.spelt |= {text: m[0] for text, m in found.items()}
        column.after_words = [*remarks]


def _as_ranges(
    label: str, spelt: dict[str, str], numbers: dict[str, str], counts: Counter[str]
) -> Column:
    spelt = {text: figures.with_range_in_english(figure) for text, figure in spelt.items()}
    bands = {text: band for text, s in spelt.items() if (band := figures.range_in(s)) is not None}
    column = Column(label, "range", spelt={text: spelt[text] for text in bands})
    mended = {text: span for text in spelt if (span := dates.as_range(text))}
    mended_bands = {text: band for text, span in mended.items() if (band := figures.range_in(span))}
    together = [*bands.values(), *mended_bands.values()]
    # Real dates neither stand among ranges nor fit end to end.
    if mended and (bands.keys() - numbers or (together[1:] and not figures.band_fault(together))):
        column.spelt |= mended
        bands |= mended_bands
        changes = listed(f"{quoted(text)} as {span}" for text, span in mended.items())
        column.remarks.append(f"read dates as the ranges that they were made from: {changes}")
    every = [band for text, band in bands.items() for _ in range(counts[text])]
    if fault := figures.band_fault(every, label):
        column.bands = False
        column.remarks.append(f"{fault}, so it has 'bands: no'")
    elif label.lower() == "roll" and (die := figures.die_for(list(bands.values()))):
        column.label = f"{label} ({die})"
    return column


def _as_yes_no(label: str, counts: Counter[str]) -> Column:
    """A lone `N` may be Neutral, so letters count only as a pair, or under a question."""
    has_letters = label.endswith("?") or {"y", "n"} <= set(map(str.lower, counts))
    spellings = (*_YES_NO, "y", "n") if has_letters else _YES_NO
    spelt = {text: _IN_ENGLISH.get(text.lower(), text) for text in counts}
    # Among other words `Si` may be silicon, and by itself `×` may be a tick.
    meant = {each.lower() for each in spelt.values()}
    has_both, has_others = {"yes", "no"} <= meant, bool(meant - {*spellings})
    are_words, are_signs = has_both or has_letters or not has_others, has_both and not has_others
    spelt = {t: s if (are_words if t.isalpha() else are_signs) else t for t, s in spelt.items()}
    return Column(label, "yes-no", spelt={t: s for t, s in spelt.items() if s.lower() in spellings})


def _in_coins(label: str, spelt: dict[str, str], setting: Setting) -> Column:
    """Prices such as `5 sp` beside `1 gp`. They are shown as written."""
    found = {t: coin for t, s in spelt.items() if (coin := coins.coin_in(s)) in setting.coins}
    sizes = {coin: size for coin, size in setting.coins.items() if coin in found.values()}
    column = Column(label, "number", spelt={text: spelt[text] for text in found})
    column.new_units = {c: str(size) for c, size in sizes.items() if c not in setting.game.units}
    return column


def _dice_with_words(label: str, spelt: dict[str, str], game: Game) -> Column:
    """`1d8 slashing`."""
    found = {t: m for t, s in spelt.items() if (m := _WORD_AFTER.fullmatch(s))}
    found = {text: m for text, m in found.items() if not formulas.could_be_number(m[2], game)}
    rolls = {t: formulas.parse(found[t][1] if t in found else s, game) for t, s in spelt.items()}
    kept = {text: roll for text, roll in rolls.items() if roll and not roll.names}
    words = list(dict.fromkeys(found[text][2] for text in kept if text in found))
    has_dice = any(roll.has_dice for text, roll in kept.items() if text in found)
    if not has_dice or len(words) > _MOST_WORDS or formulas.heads_things(label):
        return Column(label)
    texts = (text for text, roll in kept.items() if text in found or formulas.is_plain_roll(text))
    return Column(label, "formula", spelt={t: spelt[t] for t in texts}, after_words=words)


def _with_unit(label: str, spelt: dict[str, str], game: Game) -> Column:
    """Figures that all end alike, such as `25%` or `10 gp`, and `5gp` beside that."""
    units = {match[1].strip() for match in map(_WITH_UNIT.fullmatch, spelt.values()) if match}
    if len(units) != 1:
        return Column(label)
    unit = units.pop()
    bare = {t: s.removesuffix(unit).rstrip() for t, s in spelt.items() if s.endswith(unit)}
    amounts = {t: s for t, s in bare.items() if re.fullmatch(_AMOUNT, s)}
    amounts = {t: s for t, s in amounts.items() if figures.number_in(s, game) is not None}
    return Column(label, "number", unit, spelt=amounts)


def _as_formulas(label: str, spelt: dict[str, str], numbers: dict[str, str], game: Game) -> Column:
    found = formulas.find_formulas((s for t, s in spelt.items() if t not in numbers), label, game)
    if not found:
        return Column(label)
    column = Column(label, "formula", spelt={t: s for t, s in spelt.items() if s in found})
    for text, figure in numbers.items():
        formula = formulas.parse(figure, game)
        if formula and not formula.names and formula.value({}) == figures.number_in(figure, game):
            column.spelt[text] = figure
    for text, formula in found.items():
        for name in sorted(formula.names - game.numbers.keys()):
            column.new_names.setdefault(name, formulas.spelling(name, text))
    return column


def _has_decimal_comma(text: str, figure: str) -> bool:
    pieces = re.findall(r"\d,\d+", text)
    return any(piece not in figure and piece.replace(",", "") not in figure for piece in pieces)


def _remark(column: Column, counts: Counter[str], doubtful: list[str]) -> None:
    if doubtful := [text for text in doubtful if not re.search(r"[^\W\dx]{4}", text)]:
        column.remarks.append(
            "kept as text, since the comma or point could be read two ways (write 1250 or 1.25): "
            + listed(map(quoted, doubtful))
        )
    if commas := [t for t, figure in column.spelt.items() if _has_decimal_comma(t, figure)]:
        example = f"{quoted(commas[0])} is {column.spelt[commas[0]]}"
        column.remarks.append(f"commas were read as decimal marks, so {example}")
    unread = [text for text in counts if text not in column.spelt]
    if days := [text for text in unread if not text[:4].isdecimal() and dates.as_range(text)]:
        column.remarks.append(
            "kept as text, but may be ranges or fractions that a spreadsheet turned into dates: "
            + listed(map(quoted, days))
        )
    if words := [word for word in column.words if word not in (*doubtful, *days, "—")]:
        column.remarks.append(f"kept as words, with no value: {listed(map(quoted, words))}")
    if column.new_names:
        names = listed(map(quoted, column.new_names))
        column.remarks.append(f"names new to the game were added under 'numbers': {names}")
