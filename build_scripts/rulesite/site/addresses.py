"""`site.urls` gives each page a folder. With `use_directory_urls: false`, links must name files."""

import posixpath
import re

from rulesite.site.urls import root_from

_RELATIVE = re.compile(r"""(?<=\s)((?:href|src)=")(?![a-z][\w+.-]*:|/)([^"?#]+)""")


class Addresses:
    """Until it has learnt any, it changes nothing."""

    def __init__(self) -> None:
        self._files: dict[str, str] = {}
        self._folders: dict[str, str] = {}

    def learn(self, files: dict[str, str]) -> None:
        """Each page's real address, by the folder that it would have."""
        self._files = files
        self._folders = {file: folder for folder, file in files.items()}

    def real(self, url: str) -> str:
        return self._files.get(url, url)

    def as_folder(self, url: str) -> str:
        return self._folders.get(url, url)

    def for_scripts(self, games: list[str]) -> dict[str, str] | None:
        """Those of the games' pages that are not their folder's index.html."""
        named = ((k, v) for k, v in self._files.items() if v != f"{k}index.html")
        return {k: v for k, v in named if _is_standard(k, games)} if self._files else None

    def mended(self, html: str, url: str) -> str:
        """HTML that was written for a page's folder, for that page at its real `url`."""

        def mend(link: re.Match[str]) -> str:
            folder = posixpath.dirname(self.as_folder(url))  # A blog moves its pages later on.
            path = posixpath.normpath(f"/{folder}/{link[2]}").lstrip("/")
            path += "/" if path and link[2].endswith("/") else ""
            return f"{link[1]}{root_from(url)}{self.real(path)}"

        return _RELATIVE.sub(mend, html) if self._files else html


def _is_standard(url: str, games: list[str]) -> bool:
    game, _, rest = url.partition("/")
    return game in games and rest.split("/")[0] in (
        "",
        "tables",
        "calculators",
        "characters",
        "fight",
    )
