"""Numbers and ranges, as people type them and as they are shown."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamerules import Range, RuleError, show
from gamerules.numbers import (
    percent,
    plain,
    read_amount,
    read_number,
    read_range,
    read_yes_no,
    signed,
)

UNITS = {"lb": 1, "ton": 2000}
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("12", 12),
        ("010", 10),
        ("+3", 3),
        (" - 4 ", -4),
        ("–7", -7),
        ("－7", -7),
        ("١٢", 12),
        ("4.0", 4),
        (".5", Fraction(1, 2)),
        ("0.1", Fraction(1, 10)),
        ("0,250", Fraction(1, 4)),
        ("1,25", Fraction(5, 4)),
        ("1,234,567", 1234567),
        ("1,250.5", Fraction(2501, 2)),
        ("1.250,5", Fraction(2501, 2)),
        ("1.250.000", 1250000),
        ("1 250", 1250),
        ("1\N{NARROW NO-BREAK SPACE}250", 1250),
        ("6/3", 2),
        ("3½", Fraction(7, 2)),
        ("-1 1/2", Fraction(-3, 2)),
        ("9" * 15, 10**15 - 1),
    ],
)
def test_reads_a_number_exactly(text, number):
    assert read_number(text) == number
    assert type(read_number(text)) is type(number)


@pytest.mark.parametrize(
    "text", ["", "-", "four", "1e3", "nan", "inf", "1/0", "--1", "1,2,3", "1 2", "1_000", "²"]
)
def test_refuses_what_is_not_a_number(text):
    with pytest.raises(RuleError, match="is not a number"):
        read_number(text)


def test_refuses_a_number_with_two_readings():
    with pytest.raises(RuleError, match=r"could mean 1250 or 1\.25"):
        read_number("1.250")


@pytest.mark.parametrize("text", ["9" * 16, "0." + "1" * 15, "9" * 5000], ids=len)
def test_refuses_too_many_digits(text):
    with pytest.raises(RuleError, match="at most 15 digits"):
        read_number(text)


@pytest.mark.parametrize(
    ("text", "pounds"),
    [("75", 75), ("75lb", 75), ("75 lbs.", 75), ("1 ton", 2000), ("1.5 TONS", 3000)],
)
def test_reads_units(text, pounds):
    assert read_amount(text, UNITS) == pounds


@pytest.mark.parametrize("text", ["ton", "3 kg", "3 cartons"])
def test_refuses_an_unknown_or_lone_unit(text):
    with pytest.raises(RuleError, match="is not a number"):
        read_amount(text, UNITS)


def test_reads_yes_and_no():
    assert all(map(read_yes_no, ["yes", "Y", "TRUE", "on", "1"]))
    assert not any(map(read_yes_no, ["No", "n", "false", "off", "0"]))
    with pytest.raises(RuleError, match="neither yes nor no"):
        read_yes_no("maybe")


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("9-10", 9, 10),
        ("9 – 10", 9, 10),
        ("-1 to -2", -2, -1),
        ("-5--3", -5, -3),
        ("+3 to +4", 3, 4),
        ("0.5..7", Fraction(1, 2), 7),
        ("1,000-2,000", 1000, 2000),
        ("96-00", 96, 100),
        ("00", 100, 100),
        ("-4", -4, -4),
        ("6 through 8", 6, 8),
        ("36+", 36, None),
        ("+5 or More", 5, None),
        ("≥ 3", 3, None),
        (">3", 4, None),
        ("-10 or worse", None, -10),
        ("up to 8", None, 8),
        ("<9", None, 8),
    ],
)
def test_reads_a_range(text, low, high):
    assert read_range(text) == Range(low, high)


@pytest.mark.parametrize("text", ["", "high", "1-2-3", "1 to", "3 or so"])
def test_refuses_what_is_not_a_range(text):
    with pytest.raises(RuleError, match="is not a range"):
        read_range(text)


def test_a_range_holds_both_ends():
    assert [n for n in range(7) if Range(2, 4).holds(n)] == [2, 3, 4]
    assert [n for n in range(7) if Range(None, 1).holds(n)] == [0, 1]
    assert [n for n in range(7) if Range(5, None).holds(n)] == [5, 6]


@pytest.mark.parametrize("text", ["1 to 5", "-3 to -1", "4", "8 or less", "1,000 or more"])
def test_a_range_is_shown_as_it_is_read(text):
    assert str(read_range(text)) == text


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (0, "0"),
        (-1250, "-1,250"),
        (Fraction(2001, 2), "1,000.5"),
        (Fraction(2, 3), "0.667"),
        (Fraction(-1, 4000), "-0.00025"),
    ],
)
def test_shows_a_number(number, text):
    assert show(number) == text


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0%"),
        (1, "100%"),
        (Fraction(1, 2), "50%"),
        (Fraction(1, 6), "16.7%"),
        (Fraction(1, 10**6), "<0.1%"),
        (1 - Fraction(1, 10**6), ">99.9%"),
    ],
)
def test_only_a_certainty_is_shown_as_one(chance, text):
    assert percent(chance) == text


def test_signs_and_json():
    assert [signed(n) for n in (-2, 0, 3)] == ["-2", "+0", "+3"]
    assert [repr(plain(n)) for n in (Fraction(4, 2), Fraction(7, 2))] == ["2", "3.5"]


@seeded
@given(st.integers(-(10**9), 10**9).map(lambda eighths: Fraction(eighths, 8)))
def test_what_is_shown_reads_back(number):
    assert read_number(show(number)) == number


@seeded
@given(st.text("0123456789.,/+-−½ <>to", max_size=12) | st.text(max_size=12))
def test_any_text_is_read_or_refused(text):
    for read, kind in ((read_number, int | Fraction), (read_range, Range)):
        try:
            value = read(text)
        except RuleError as error:
            assert str(error)
        else:
            assert isinstance(value, kind)


def test_two_faces_with_a_slash_are_not_taken_for_a_fraction():
    assert read_range("1/2") == read_range("0.5")
    with pytest.raises(RuleError, match="a fraction or two numbers"):
        read_range("4/5")
