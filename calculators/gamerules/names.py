"""Ids made from the names that people write."""

import re
import unicodedata

_OTHER_CHARACTERS = re.compile(r"[\W_]+")
_OF_OTHER_WIDTH = re.compile("[\uff01-\uff9f]+")
_SIGNS = r"(?<![^\s(\[\u3040-\u9fff])-(?=\.?\d)|(?<=[\w+-])[-+](?![^\s+)\]-])"


def slug(name: str) -> str:
    """A row's id: `Choke/Strangle` gives `choke-strangle`."""
    if name.isascii():
        return _OTHER_CHARACTERS.sub("-", name.lower()).strip("-")
    # Many scripts write vowels as marks, which a regular expression does not take for letters.
    letters = unicodedata.normalize("NFC", name.lower())
    kept = (c if c.isalnum() or _is_part_of_letter(c) else " " for c in letters)
    return "-".join("".join(kept).split())


def signed_slug(name: str) -> str:
    """As `slug`, but with the signs that tell names apart: `Sword -1`, `A+`. `+1` is `1`."""
    narrow = _OF_OTHER_WIDTH.sub(lambda run: unicodedata.normalize("NFKC", run[0]), name)
    plain = narrow.replace("−", "-").replace("–", "-")
    return slug(re.sub(_SIGNS, lambda sign: " plus " if sign[0] == "+" else " minus ", plain))


def _is_part_of_letter(character: str) -> bool:
    is_emoji_selector = "\ufe00" <= character <= "\ufe0f"
    return unicodedata.category(character) in ("Mn", "Mc") and not is_emoji_selector


def identifier(name: str) -> str:
    """A name as formulas know it: `Kung Fu` gives `kung_fu`."""
    return slug(name).replace("-", "_")


def signed_identifier(name: str) -> str:
    """`-1` gives `minus_1`."""
    return identifier(signed_slug(name))
