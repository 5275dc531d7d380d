"""What mkdocs.yml says, in Rulesite's own terms."""

import logging
import re
from pathlib import Path

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig

from rulesite.model.look import Look, read_look
from rulesite.model.prose import Prose
from rulesite.plugin.neighbours import neighbours_of
from rulesite.problems import Place, Problems
from rulesite.project import Project, is_kept_at_home
from rulesite.upgrade.draft import Draft
from rulesite.upgrade.theme import is_from_first_release

log = logging.getLogger("mkdocs.plugins.rulesite")

_MISSPELT = {"colour": "color", "lang": "language"}
_MISSPELT |= {key.replace("_", "-"): key for key in Look._fields if "_" in key}


class PluginConfig(base.Config):
    not_searched = config_options.ListOfItems(config_options.Type(str), default=[])
    offline = config_options.Optional(config_options.Type(bool))


def project_of(config: MkDocsConfig) -> Project:
    return Project(Path(config.config_file_path).resolve().parent)


def language_of(config: MkDocsConfig) -> str:
    """Material has `language`, and MkDocs' own themes have `locale`."""
    if config.theme.get("language") is False:  # YAML's reading of Norwegian's code.
        config.theme["language"] = "no"
    code = str(config.theme.get("language") or config.theme.locale)
    return re.sub("^[A-Z]+", lambda language: language[0].lower(), code)


def has_frame(config: MkDocsConfig) -> bool:
    """A site from 0.1.0 keeps its frame: as a guest, it would leave phones on their saved copy."""
    if config.theme.name != "material" or not is_from_first_release(Draft(project_of(config).root)):
        return config.theme.name == "rulesite"
    log.log(
        logging.INFO if config.strict else logging.WARNING,
        "This site was made with Rulesite 0.1.0, whose look is now the theme 'rulesite'. "
        "Run: rulesite upgrade",
    )
    return True


def prose_of(config: MkDocsConfig, *, is_guest: bool) -> Prose:
    games = {folder.name for folder in project_of(config).rules_data.glob("[!._]*/")}

    def is_left_out(path: str) -> bool:
        is_ours = not is_guest or path.partition("/")[0] in games
        patterns = filter(None, (config.exclude_docs, config.draft_docs))
        # MkDocs keeps that folder for itself. A host's `_name.md` is no draft unless it says so.
        return (
            path.startswith("templates/")
            or any(each.match_file(path) for each in patterns)
            or (is_ours and is_kept_at_home(path))
        )

    return Prose(is_left_out, neighbours_of(config, is_guest=is_guest))


def look_of(config: MkDocsConfig) -> Look:
    """The frame's. Raises at a mistake."""
    file, problems = Path(config.config_file_path), Problems()

    def place_of(key: str) -> Place:
        text = file.read_text(encoding="utf-8-sig")
        found = re.search(rf"(?ms)^theme:.*?\b{key}:", text)
        return Place(file, text.count("\n", 0, found.end() if found else 0) + 1)

    for key in _MISSPELT.keys() & config.theme.keys():
        problems.add(place_of(key), f"'{key}' is not known", f"Did you mean '{_MISSPELT[key]}'?")
    if str(config.theme.locale) != "en" and language_of(config) == "en":
        problems.add(place_of("locale"), "'locale' is not known", "Did you mean 'language'?")
    for key in PluginConfig().keys() & config.theme.keys():
        problems.add(place_of(key), f"'{key}' is the plugin's", "Put it under 'plugins: rulesite'.")
    if "look" in config.theme:
        fix = "Put its settings straight under 'theme'."
        problems.add(place_of("look"), "'look' is a key of game.yaml", fix)
    folders = [Path(folder) for folder in (config.docs_dir, config.theme.custom_dir) if folder]
    look = read_look(config.theme, folders, place_of, problems)
    problems.raise_any()
    return look
