"""The files that pages load, each named by its content so that versions never mix."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rulesite.answers.results import StoredAnswers
from rulesite.cache import Files, fingerprint
from rulesite.runtime.python_parts import file_name
from rulesite.site.calculator_spec import shard_folder
from rulesite.site.settings import Download


@dataclass
class Assets:
    files: dict[str, bytes] = field(default_factory=dict)

    def add(self, name: str, content: bytes) -> str:
        """Add a file, and give its URL."""
        stem, _, ending = name.rpartition(".")
        path = f"assets/{stem}.{fingerprint(content)}.{ending}"
        self.files[path] = content
        return path

    def add_python(self, parts: Files) -> dict[str, Download]:
        """Add what the worker loads. Gives each part's URL and size, by name."""
        return {
            name: {"url": self.add(f"python/{file_name(name)}", content), "size": len(content)}
            for name, content in parts.items()
        }

    def add_stored_answers(self, games: Iterable[StoredAnswers]) -> None:
        for answers in games:
            for name, shard in answers.shards.items():
                self.files[f"{shard_folder(answers)}{name}.json"] = shard
