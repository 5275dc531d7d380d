"""Leaves out what the frame does not use of Material: it has its own search, header and script."""

import re
from collections.abc import Collection
from pathlib import Path

from mkdocs.structure.files import File

_UNUSED_FILES = re.compile(r"assets/(javascripts/|images/|stylesheets/(palette|.*\.map$))")
_STYLESHEET = re.compile(r"assets/stylesheets/main\.\w+\.min\.css")
# The parts that are dead without Material's script. Their rules are a quarter of its stylesheet.
_SCRIPTED = (
    "annotation|clipboard|code__nav|code__button|consent|dialog|feedback|header|progress|search"
    "|select|source(?!-file)|tabs|tooltip|top|version"
)
# The frame has its own menu, outline and footer. A blog's side bar still needs the rest of `nav`.
_REPLACED = (
    "status|footer|social|copyright|nav--(?:lifted|integrated)|sidebar--(?:primary|secondary)"
)
# Classes that only an extension writes, by a pattern for its name.
_OF_EXTENSIONS = {
    r"tabbed|\.tab\b": "tabbed-",
    "keys": "keys ",
    "critic": "critic",
    "tasklist": "task-list",
    "arithmatex": "arithmatex",
}
_SCRIPTED_VARIABLE = re.compile(
    rf'--md-(?:(?:{_SCRIPTED}|code|status)[\w-]*:url\("[^"]*"\)|mermaid-[^;}}]*);?'
)
_RULE = re.compile(r"(?<=[{}])([^{}@]+)\{[^{}]*\}")


def is_used(file: File) -> bool:
    return not _UNUSED_FILES.match(file.src_uri)


def nearest_language(tag: str, theme_dirs: list[str]) -> str:
    """Of those that Material has words for."""
    names = (tag, tag.partition("-")[0])
    folders = [Path(folder, "partials/languages") for folder in theme_dirs]
    return next((n for n in names if any((f / f"{n}.html").is_file() for f in folders)), "en")


def trim(file: File, extensions: Collection[object]) -> None:
    """Each first page waits for the stylesheet. `extensions` are the site's, of Markdown."""
    if not _STYLESHEET.fullmatch(file.src_uri):
        return
    names = " ".join(map(str, extensions))
    unused = (classes for word, classes in _OF_EXTENSIONS.items() if not re.search(word, names))
    starts = "|".join((f"md-(?:{_SCRIPTED}|{_REPLACED})", *unused))
    dead = re.compile(rf"\.(?:{starts})")

    def if_used(rule: re.Match[str]) -> str:
        return "" if all(map(dead.search, rule[1].split(","))) else rule[0]

    file.content_string = _RULE.sub(if_used, _SCRIPTED_VARIABLE.sub("", file.content_string))
