"""How a site or a game looks: the same keys, under `theme` in mkdocs.yml or `look` in game.yaml."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rulesite.problems import Place, Problems, closest

Rgb = tuple[int, int, int]

# Devices have these already, so they cost no download.
FONTS = {
    "serif": "Charter,'Bitstream Charter','Sitka Text',Cambria,'Noto Serif',serif",
    "old-style": "'Iowan Old Style','Palatino Linotype',Palatino,P052,'Noto Serif',serif",
    "slab": "Rockwell,'Rockwell Nova','Roboto Slab','DejaVu Serif',serif",
    "geometric": "Avenir,Montserrat,Corbel,'URW Gothic',sans-serif",
    "condensed": "'Avenir Next Condensed',Bahnschrift,'Roboto Condensed',sans-serif-condensed,"
    "'Arial Narrow',sans-serif",
    "rounded": "ui-rounded,'Arial Rounded MT Bold',Quicksand,Calibri,sans-serif",
    "mono": "ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace",
}
_FONT_FILES = (".woff2", ".woff", ".ttf", ".otf")
_FONT_STARTS = (b"wOF", b"OTTO", b"true", b"\0\1\0\0")
_PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif")


class Look(NamedTuple):
    """Whatever is `None` is taken from the look beneath: a game's from the site's."""

    color: Rgb | None = None
    logo: Path | None = None
    heading_font: str | Path | None = None
    """One of `FONTS`, or a file."""
    app_name: str | None = None
    app_icon: Path | None = None


class _MistakeError(Exception):
    """Its arguments are the cause and the fix."""


def read_look(
    given: Mapping[str, object],
    folders: Sequence[Path],
    place_of: Callable[[str], Place],
    problems: Problems,
) -> Look:
    """A file is taken from the first of `folders` that has it."""

    def read(key: str, reader: Callable[[str, Sequence[Path]], object]) -> object:
        if key not in given:
            return None
        text = "" if given[key] is None else str(given[key]).strip()
        try:
            return reader(text, folders) if text or key == "color" else None
        except _MistakeError as mistake:
            problems.add(place_of(key), *mistake.args)
            return None

    readers = (_color, _picture, _font, lambda text, _folders: text, _picture)
    return Look._make(map(read, Look._fields, readers))


def _color(text: str, _folders: Sequence[Path]) -> Rgb:
    from PIL import ImageColor

    try:
        red, green, blue = ImageColor.getrgb(text)[:3]
    except ValueError:
        cause = f"'{text}' is not a colour" if text else "color is empty, as # starts a comment"
        raise _MistakeError(cause, 'Write a CSS name, or quote it: color: "#8a1c1c"') from None
    return min(red, 255), min(green, 255), min(blue, 255)


def _font(text: str, folders: Sequence[Path]) -> str | Path:
    if text.lower() in FONTS:
        return text.lower()
    if text.lower().endswith(_FONT_FILES):
        file = _file(text, folders)
        if not file.read_bytes().startswith(_FONT_STARTS):
            raise _MistakeError(f"'{text}' is not a font", "Download it again.")
        return file
    close = closest(text, FONTS)
    fix = f"Did you mean '{close}'?" if close else f"Name a .woff2 file, or: {', '.join(FONTS)}."
    raise _MistakeError(f"'{text}' is not a font that the site has", fix)


def _picture(text: str, folders: Sequence[Path]) -> Path:
    from PIL import Image

    if not text.lower().endswith(_PICTURES):
        raise _MistakeError(f"'{text}' is not a picture", f"Use one of: {', '.join(_PICTURES)}.")
    file = _file(text, folders)
    try:
        if file.suffix.lower() != ".svg":
            with Image.open(file) as picture:
                picture.load()
    except (OSError, Image.DecompressionBombError):
        raise _MistakeError(f"'{text}' cannot be read", "Save it again, as a PNG.") from None
    return file


def _file(text: str, folders: Sequence[Path]) -> Path:
    if "//" not in text and ".." not in Path(text).parts:
        for folder in folders:
            if (file := folder / text.lstrip("/")).is_file():
                return file
    fix = "Put the file there. A site asks nothing of any other host."
    raise _MistakeError(f"there is no file '{text}' in {folders[0].name}/", fix)
