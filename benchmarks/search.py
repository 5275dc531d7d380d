"""Search beside Material's own and Pagefind: is the right entry first, and how soon?

A peer is right if its first result is a page that holds the row. Rulesite must give the row.
"""

import random
import string
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from benchmarks import sites
from benchmarks.chromium import launch
from benchmarks.pages_server import PagesServer
from benchmarks.report import Report, p95
from rulesite.games import open_game
from rulesite.project import Project
from rulesite.site import urls

SEED = 2027
_MOST_NAMES = 1_000
_NAMES_TYPED = 100
_FLOOR = "pagefind's bare API"


def places_by_name(project: Path) -> dict[str, set[str]]:
    """Each row's name, and the URLs of all that bears it."""
    places: dict[str, set[str]] = {}
    games = [open_game(key, project) for key in Project(project).game_folders()]
    tables = [table for game in games for table in game.tables.values()]
    for row in (row for table in tables if "grid" not in table.data for row in table):
        own = places.setdefault(row.name.lower(), set())
        own.update(urls.row_url(each) for each in (row, row.twin) if each)
    for table in tables:
        places.get(table.title.lower(), set()).add(urls.table_url(table))
    for calculator in (c for game in games for c in game.calculators.values()):
        places.get(calculator.title.lower(), set()).add(urls.calculator_url(calculator))
    return places


def with_typo(name: str, chance: random.Random) -> str:
    """One letter dropped, added, changed, or swapped with the next."""
    at = chance.choice([at for at, letter in enumerate(name) if letter.isalpha()])
    head, letter, tail = name[:at], name[at], name[at + 1 :]
    other = chance.choice(string.ascii_lowercase.replace(letter, ""))
    middles = ["" + tail, other + letter + tail, other + tail, tail[:1] + letter + tail[1:]]
    return head + chance.choice(middles)


def typo_queries(names: list[str], each: int, chance: random.Random) -> list[tuple[str, str]]:
    """Each typo and the name that was meant. A typo that is itself a name is left out."""
    known = set(names)
    pairs = ((with_typo(name, chance), name) for name in names for _ in range(each))
    return [(typo.strip(), name) for typo, name in pairs if typo.strip() not in known]


def _compare(report: Report, browser: Browser, title: str, project: Path, scratch: Path) -> None:
    site = sites.build(project, scratch / "ours")
    plain = sites.plain_material(project, site, scratch / "plain")
    sites.timed(plain, "mkdocs", "build")
    pagefind = [sites.REPO / "node_modules/.bin/pagefind", "--site", plain / "site"]
    subprocess.run(
        [*map(str, pagefind), "--root-selector", "article"], check=True, capture_output=True
    )
    places, chance = places_by_name(project), random.Random(SEED)
    names = chance.sample(sorted(places), min(len(places), _MOST_NAMES))
    typos = typo_queries(names, _MOST_NAMES // len(names), chance)
    asked = [(name, name) for name in names] + typos
    keystrokes = [name[:end] for name in names[:_NAMES_TYPED] for end in range(1, len(name) + 1)]
    keystrokes = [keys for keys in keystrokes if not keys.endswith(" ")]

    report.table(
        f"Search: {title}",
        "Engine",
        f"{len(names):,} exact names",
        f"{len(typos):,} with a typo",
        "Keystroke, p95",
    )
    misses, speeds = {}, {}
    for engine in ("material", "pagefind", _FLOOR, "rulesite"):
        folder = site if engine == "rulesite" else plain / "site"
        with PagesServer({"/": folder}) as server, browser.new_context() as context:
            page = context.new_page()
            page.goto(server.origin)
            if engine == "rulesite":
                page.locator("rs-offline[data-state=saved]").wait_for()
            page.add_script_tag(path=Path(__file__).with_name("in_page.js"))
            found = page.evaluate(
                "(a) => timeSearch(...a)", [engine, [q for q, _ in asked], keystrokes]
            )
        wrong = [
            not _is_right(first, places[name], is_row_needed=engine == "rulesite")
            for first, (_, name) in zip(found["firsts"], asked, strict=True)
        ]
        exact, typo = (
            1 - sum(wrong[: len(names)]) / len(names),
            1 - sum(wrong[len(names) :]) / len(typos),
        )
        misses[engine], speeds[engine] = sum(wrong), p95(found["times"])
        cells = [
            engine[0].upper() + engine[1:],
            f"{exact:.1%}",
            f"{typo:.1%}",
            f"{speeds[engine]:.1f} ms",
        ]
        report.row(cells, holds=engine != "rulesite" or (exact == 1 and typo >= 0.98))
    our_misses, our_speed = misses.pop("rulesite"), speeds.pop("rulesite")
    del speeds[_FLOOR]
    fewest, fastest = min(misses.values()), min(speeds.values())
    cells = [
        "Against the better peer",
        "",
        f"{our_misses} misses to {fewest}",
        f"{fastest / our_speed:.1f}x",
    ]
    report.row(cells, holds=our_misses <= fewest / 2 and fastest >= 2 * our_speed)


def _is_right(first: str, places: set[str], *, is_row_needed: bool) -> bool:
    url = urlsplit(first)
    if is_row_needed:
        return f"{url.path[1:]}#{url.fragment}".removesuffix("#") in places
    return url.path[1:] in {place.partition("#")[0] for place in places}


def run(report: Report, scratch: Path) -> None:
    large = sites.generate_game(scratch / "game", 5_000, 100, SEED)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        _compare(report, browser, "both games", sites.REPO, scratch / "small")
        _compare(report, browser, "5,000 generated rows", large, scratch / "large")
