"""Where a site's sources are."""

from dataclasses import dataclass
from pathlib import Path

import gamerules
from rulesite.problems import RulesiteError


@dataclass(frozen=True)
class Project:
    root: Path

    @classmethod
    def around(cls, folder: Path) -> "Project":
        """The site that holds this folder."""
        for root in (folder.resolve(), *folder.resolve().parents):
            if (root / "mkdocs.yml").is_file():
                return cls(root)
        raise RulesiteError(
            f"There is no mkdocs.yml in {folder.resolve()} or above it.\n"
            "Run this inside a site's folder, or make one with: rulesite new DIR"
        )

    @property
    def config_file(self) -> Path:
        return self.root / "mkdocs.yml"

    @property
    def rules_data(self) -> Path:
        return self.root / "rules_data"

    @property
    def calculators(self) -> Path:
        return self.root / "calculators"

    def game_folders(self) -> dict[str, Path]:
        """Each game's folder, by the game's id."""
        found = {f.name: f for f in sorted(self.rules_data.glob("[!.]*")) if f.is_dir()}
        if not found:
            raise RulesiteError(
                f"There is no game in {self.rules_data}.\n"
                "Each game is a folder there that holds a game.yaml."
            )
        return found

    def python_sources(self) -> dict[str, Path]:
        """The Python that the browser gets, by its path in the bundle."""
        own = {
            file.relative_to(self.calculators).as_posix(): file
            for file in sorted(self.calculators.rglob("*.py"))
            if not file.name.startswith(".")
        }
        if "gamerules/__init__.py" in own:
            return own
        package = Path(gamerules.__file__).parent
        files = sorted(package.rglob("*.py"))
        return {file.relative_to(package.parent).as_posix(): file for file in files} | own
