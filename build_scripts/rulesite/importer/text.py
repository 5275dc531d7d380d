"""A file's bytes as text."""

import re

from charset_normalizer import CharsetMatch, from_bytes

from rulesite.importer.report import Report, quoted

_ENCODINGS = {
    "utf_8": "utf-8",
    "utf_16": "utf-16",
    "cp1252": "windows-1252",
    "cp1250": "windows-1250",
    "cp1251": "windows-1251",
    "cp932": "cp932",
}
_SAVE_AS = "Save it as an Excel workbook (.xlsx) or as 'CSV UTF-8'."
_OTHER_FORMATS = re.compile(
    r"\s*(%PDF|\{\\rtf|<\?xml|<!doctype html|<html|<table|\{\| ?class)", re.IGNORECASE
)
_BEYOND_ASCII = re.compile(r"\w{0,20}[^\x00-\x7f]\w{0,20}")
# Other languages' accents often happen to spell a kanji, but never this.
_KANA = re.compile("[ぁ-ヶ]{2}")
# Readings whose scores are this close are as likely as each other.
_CLOSE = 0.02


def read_text(content: bytes, encoding: str, report: Report) -> str:
    if b"\0\0\0" in content or _OTHER_FORMATS.match(content[:200].decode("ascii", "ignore")):
        cause = "this is not a CSV, TSV, xlsx, Markdown, JSON or YAML file, or it has a password"
        raise report.refusal(cause, _SAVE_AS)
    # With no threshold, every encoding that the bytes allow is among the readings.
    readings = list(
        from_bytes(content, cp_isolation=[*_ENCODINGS], threshold=1e9, preemptive_behaviour=False)
    )
    unicode = (str(r) for r in readings if {"utf_8", "utf_16"} & {*r.could_be_from_charset})
    # One import may mix such files with those that `encoding` is for.
    text = next((each for each in unicode if "\0" not in each), None)
    if text is None or (encoding and content.isascii()):
        text = _decode(content, encoding, report) if encoding else _likeliest(readings, report)
    elif encoding and not encoding.lower().startswith("utf"):
        report.note_here("The file is Unicode, so --encoding was not used for it")
    if "\0" in text:
        raise report.refusal("some of its letters cannot be read", _SAVE_AS)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")


def _decode(content: bytes, encoding: str, report: Report) -> str:
    try:
        return content.decode(encoding)
    except (LookupError, UnicodeError):
        fix = f"Name another encoding, such as {', '.join(_ENCODINGS.values())}."
        raise report.refusal(f"it cannot be read as {quoted(encoding)}", fix) from None


def _likeliest(readings: list[CharsetMatch], report: Report) -> str:
    readings = [each for each in readings if each.encoding != "cp932" or _KANA.search(str(each))]
    if not readings or any("\0" in str(reading) for reading in readings):
        raise report.refusal("some of its letters cannot be read", _SAVE_AS)
    best, *others = readings
    if any(other.chaos < best.chaos + _CLOSE for other in others):
        words = [_BEYOND_ASCII.findall(str(reading))[:1000] for reading in readings]
        differing = next((w for w in zip(*words, strict=False) if w[0] != w[1]), None)
        choices = (
            f"--encoding {_ENCODINGS[reading.encoding]} reads {quoted(word)}"
            for reading, word in zip(readings, differing or (w[0] for w in words), strict=True)
        )
        fix = "Save it as UTF-8, or name the encoding that is right:"
        cause = "it is not UTF-8, and its letters could be read in several ways"
        raise report.refusal(cause, "\n    ".join([fix, *choices]))
    name = next(name for code, name in _ENCODINGS.items() if code in best.could_be_from_charset)
    remark = f"The file is not UTF-8, and was read as {name}. If these look wrong, use --encoding"
    report.note_here(remark, *map(quoted, dict.fromkeys(_BEYOND_ASCII.findall(str(best)))))
    return str(best)
