"""Reads gettext catalogs, checks them, and lays one over another."""

import io
import logging
import re
from collections.abc import Iterable, Iterator
from gettext import c2py
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_percent, get_decimal_symbol, get_group_symbol

from gamerules.language import Language
from rulesite.languages.shares import SHIPPED, SiteLanguage
from rulesite.problems import Place, Problems, RulesiteError, closest

log = logging.getLogger("mkdocs.plugins.rulesite")

_UNQUOTED = re.compile(r'^[ \t]*+(?!#|(msg\S+[ \t]+)?".*"[ \t]*$)\S', re.MULTILINE)
# The share of their words that two releases of one list have in common.
_SAME_LIST = 0.5
_FIELD = re.compile(r"\{(\w+)\}")


def locale_of(code: str) -> Locale:
    """Themes have a few regions that Babel lacks, so the language alone will do."""
    for name in (code.replace("_", "-"), re.split("[-_]", code)[0]):
        try:
            return Locale.parse(name, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    raise RulesiteError(f"'{code}' is not a language's code. Use one such as de, fr or pt-BR.")


def forms_of(text: str | Iterable[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def is_translated(message: Message) -> bool:
    return bool(message.id) and any(forms_of(message.string)) and not message.fuzzy


def read_catalog(file: Path, problems: Problems) -> Catalog:
    """Empty if it cannot be read."""
    locale = locale_of(file.stem)
    try:
        text = file.read_text(encoding="utf-8-sig")
        if unquoted := _UNQUOTED.search(text):  # Babel would cut off its first and last letters.
            raise PoFileError("", Catalog(), "", text.count("\n", 0, unquoted.start()))
        catalog = read_po(io.StringIO(text), locale, abort_invalid=True)
        c2py(catalog.plural_expr)
    except UnicodeDecodeError:
        problems.add(Place(file), "this file is not UTF-8", "Save it as UTF-8.")
    except PoFileError as error:
        fix = 'Write msgid "English", and msgstr "yours" on the next line.'
        problems.add(Place(file, error.lineno + 1), "this line is not part of a catalog", fix)
    except ValueError as error:
        fix = "Mend it, or delete it and run: rulesite translate"
        problems.add(Place(file), f"the header cannot be read: {error}", fix)
    else:
        for message in filter(is_translated, catalog):
            _check_fields(message, Place(file, message.lineno or 1), problems)
        return catalog
    return Catalog(locale)


def _check_fields(message: Message, place: Place, problems: Problems) -> None:
    wanted = set(_FIELD.findall(" ".join(forms_of(message.id))))
    # A plural's form may say "one" in a word, or give a count that the English leaves out.
    optional = {"count"} if message.pluralizable else set()
    listed = ", ".join(f"{{{name}}}" for name in sorted(wanted))
    fix = f"Keep these as they are: {listed}." if wanted else "Write it without braces."
    for form in forms_of(message.string):
        has_stray_brace = re.search("[{}]", _FIELD.sub("", form))
        if not form:
            problems.add(place, "one of this message's forms is empty", "Fill in each msgstr.")
        elif has_stray_brace or (set(_FIELD.findall(form)) ^ wanted) - optional:
            problems.add(place, "the fields of this translation differ from the English", fix)


def follow_word_lists(catalog: Catalog, present: Catalog) -> None:
    """Search's English lists gain words with each release, and their translations still serve."""
    lists = {m.id: {*m.id.split(", ")} for m in present if isinstance(m.id, str) and ", " in m.id}
    for old in [m for m in catalog if is_translated(m) and m.id not in present]:
        words = {*str(old.id).split(", ")}
        shares = {key: len(words & each) / len(words | each) for key, each in lists.items()}
        key = max(shares, key=shares.__getitem__, default="")
        if shares.get(key, 0) > _SAME_LIST and not is_translated(catalog.get(key) or Message("")):
            del catalog[old.id]
            del catalog[key]
            catalog.add(key, old.string)


def language_of(code: str, files: list[Path], own_python: str) -> SiteLanguage:
    locale, problems = locale_of(code), Problems()
    catalogs = [read_catalog(file, problems) for file in files]
    problems.raise_any()
    if not files and locale.language != "en":
        log.info("Rulesite's words stay English. To translate them: rulesite translate %s", code)
    # Every shipped catalog says where each of our messages is used. Any other is the author's.
    ours = catalogs[0] if files and files[0].parent == SHIPPED else _any_shipped()
    for catalog in catalogs:
        follow_word_lists(catalog, ours)
    form = c2py((catalogs[0] if catalogs else Catalog(locale)).plural_expr)
    plurals = "".join(str(form(count)) for count in range(200))
    messages = {english: forms for each in catalogs for english, forms in _messages(each, plurals)}
    whole = Language(
        code=str(locale).replace("_", "-"),
        point=get_decimal_symbol(locale),
        thousands=get_group_symbol(locale),
        percent=format_percent(0, locale=locale).replace("0", "{n}"),
        plurals=plurals,
        messages=messages,
    )
    users = {forms_of(each.id)[0]: [path for path, _line in each.locations] for each in ours}
    for english in messages.keys() - users.keys():
        if english not in own_python and (close := closest(english, users)):
            log.info("Rulesite never says '%s'. Did you mean '%s'?", english, close)

    def share(folder: str, *, with_others: bool) -> Language:
        kept = {
            english: forms
            for english, forms in messages.items()
            if any(path.startswith(folder) for path in users.get(english, ()))
            or (with_others and (english not in users or english in own_python))
        }
        return whole | {"messages": kept}

    rules, page = share("gamerules/", with_others=True), share("rulesite/web/", with_others=False)
    return SiteLanguage(whole, rules, page)


def _messages(catalog: Catalog, plurals: str) -> Iterator[tuple[str, list[str]]]:
    """Two catalogs may number one language's forms differently, so each is put as `plurals` is."""
    own = c2py(catalog.plural_expr)
    order = [own(max(plurals.find(str(form)), 0)) for form in range(int(max(plurals)) + 1)]
    for message in filter(is_translated, catalog):
        forms = forms_of(message.string)
        if message.pluralizable:
            forms = [forms[min(at, len(forms) - 1)] for at in order]
        yield forms_of(message.id)[0], forms


def _any_shipped() -> Catalog:
    return read_catalog(min(SHIPPED.glob("*.po")), Problems())
