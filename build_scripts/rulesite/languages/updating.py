"""Brings catalogs up to date with the messages that are marked. No translation is lost.

`python -m rulesite.languages.updating` does it for a checkout's own catalogs.
"""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from rulesite.all_or_nothing import write_all
from rulesite.languages.catalogs import (
    follow_word_lists,
    forms_of,
    is_translated,
    locale_of,
    read_catalog,
)
from rulesite.languages.marked import marked_in, our_sources, python_under
from rulesite.languages.shares import SHIPPED
from rulesite.languages.site_language import borrowed_packages, own_folders, site_language
from rulesite.problems import Problems
from rulesite.project import Project

_OURS = "# Model-translated, and not yet read by a native speaker."
_AUTHORS = """\
# Fill in msgstr to translate a message, or to change its wording. Keep each {field} as it is.
# An empty one stays as it is now. `rulesite translate` adds new messages, and keeps your words."""
_UNHELPFUL_HEADERS = (
    b'"Project',
    b'"Report',
    b'"POT-',
    b'"PO-',
    b'"Last-',
    b'"Language-T',
    b'"Gen',
)


def shipped_messages(checkout: Project) -> dict[Path, Catalog]:
    """What each folder of catalogs has to translate. A game's Python keeps its own."""
    ours = marked_in(our_sources())
    wanted = {SHIPPED: ours}
    for folder in own_folders(checkout)[:-1]:
        wanted[folder] = marked_in(python_under(folder.parent))
    return wanted


def update_shipped(checkout: Project) -> str:
    lines = []
    for folder, marked in shipped_messages(checkout).items():
        for file in (folder / shipped.name for shipped in sorted(SHIPPED.glob("*.po"))):
            catalog = _updated(file, marked, _OURS)
            catalog.obsolete.clear()
            _write(file, catalog)
            left = sum(not is_translated(message) for message in catalog if message.id)
            lines.append(f"{file.relative_to(checkout.root)}: {left} to translate")
    return "\n".join(lines)


def update_site(project: Project, code: str) -> tuple[Path, int]:
    """Writes the site's own catalog. Gives it, and how many messages no catalog translates."""
    locale_of(code)
    folders = {"calculators": project.calculators} | borrowed_packages(project)
    own = {
        f"{prefix}/{name}": file
        for prefix, folder in folders.items()
        for name, file in python_under(folder).items()
    }
    marked = marked_in(own | our_sources())
    now = site_language(project, code).whole["messages"]
    file = project.locales / f"{code}.po"
    catalog = _updated(file, marked, _AUTHORS)
    left = 0
    for message in (message for message in catalog if message.id and not is_translated(message)):
        forms = now.get(forms_of(message.id)[0], [])
        message.auto_comments += [f"Now: {form}" for form in forms]
        left += not forms
    _write(file, catalog)
    return file, left


def _updated(file: Path, marked: Catalog, comment: str) -> Catalog:
    problems = Problems()
    catalog = read_catalog(file, problems) if file.exists() else Catalog(locale_of(file.stem))
    problems.raise_any()
    follow_word_lists(catalog, marked)
    catalog.update(marked, no_fuzzy_matching=True, update_creation_date=False)
    catalog.header_comment, catalog.fuzzy, catalog.charset = comment, False, "utf-8"
    for message in catalog:
        # Babel takes `{count}% of` for one of Python's own formats.
        message.flags -= {"python-format", "python-brace-format"}
    return catalog


def _write(file: Path, catalog: Catalog) -> None:
    buffer = io.BytesIO()
    write_po(buffer, catalog, width=None)  # type: ignore[arg-type]
    header, gap, body = buffer.getvalue().partition(b"\n\n")
    kept = (line for line in header.split(b"\n") if not line.startswith(_UNHELPFUL_HEADERS))
    write_all({file: (b"\n".join(kept) + gap + body).rstrip() + b"\n"})


if __name__ == "__main__":
    print(update_shipped(Project(Path.cwd())))
