"""Sheets and fights: first sight on slow 4G, an action in a full fight, and taps."""

import json
import statistics
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from benchmarks import sites
from benchmarks.chromium import PHONE, launch
from benchmarks.pages_server import SLOW_4G, PagesServer
from benchmarks.report import Report, p95
from gamerules import Game, limits
from gamerules.fight.roster import admit
from gamerules.fight.state import Fight, SavedFight, key_for, new_fight, new_fighter
from gamerules.saved.formats import kept
from gamerules.sheet.character import SavedCharacter, new_character
from gamerules.sheet.sheet import blank_sheet
from rulesite.games import open_game

_MOST_SECONDS, _MOST_MS = 1.5, 50
_CHARACTERS, _ATTACKS = 200, 20
_SEEN = """(selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector)?.checkVisibility()
    ? resolve(performance.now()) : requestAnimationFrame(look);
  look();
})"""
_TAP_NEW = 'document.querySelector("rs-characters .primary").click()'
# From the tap until the new view has been laid out.
_TIMED = """(button) => new Promise((resolve) => {
  const fight = document.querySelector("rs-fight"), start = performance.now();
  const watcher = new MutationObserver(() => {
    if (fight.ariaBusy) return;
    watcher.disconnect();
    fight.offsetHeight;
    resolve(performance.now() - start);
  });
  watcher.observe(fight, {attributeFilter: ["aria-busy"]});
  button.click();
})"""


def _first_sight(browser: Browser, url: str, *selectors: str) -> list[float]:
    """Seconds until each is drawn, for a phone that has never been here. New is tapped between."""
    with browser.new_context(**PHONE) as phone:
        page = phone.new_page()
        page.goto(url, wait_until="commit")
        seen = [page.evaluate(_SEEN, selectors[0])]
        for selector in selectors[1:]:
            page.evaluate(_TAP_NEW)
            seen.append(page.evaluate(_SEEN, selector))
        return [ms / 1000 for ms in seen]


def _device(game: Game) -> dict[str, str]:
    """Storage with 200 characters, a saved foe, an encounter, and room in the fight for one."""
    characters, fight = [], Fight(game, new_fight(game), {})
    for number in range(_CHARACTERS + 1):
        is_foe = number == _CHARACTERS
        values = dict(blank_sheet(game, is_foe=is_foe).answers)
        values |= {"name": "Ghoul" if is_foe else f"Hero {number}", "life_points": 900 + number}
        characters.append(character := new_character(game, f"c{number}", values, is_foe=is_foe))
        for _ in range(limits.FIGHTERS // 2 - 1 if is_foe else number < limits.FIGHTERS // 2):
            admit(fight, new_fighter(character))
    things: list[SavedCharacter | SavedFight] = [*characters, fight.saved()]
    return {f"rulesite:/rules/:{key_for(t)}": json.dumps(kept(game, t)) for t in things}


class _Thumb:
    """Counts its taps, and times each."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.times: list[float] = []

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, *targets: str | Locator) -> int:
        for target in targets:
            button = self.button(target) if isinstance(target, str) else target
            expect(button).to_be_enabled()
            self.times.append(button.evaluate(_TIMED))
        return len(targets)


def _play(page: Page, root: str, game: Game) -> tuple[dict[str, tuple[int, int]], list[float]]:
    """Each job's taps beside the most that it may take, and the time of each action."""
    page.goto(root)
    page.evaluate("(stored) => { Object.assign(localStorage, stored); }", _device(game))
    page.locator("rs-offline[data-state=saved]").wait_for()
    page.goto(f"{root}{game.id}/fight/")
    thumb, said = _Thumb(page), page.locator(".latest")
    expect(page.locator(".line")).to_have_count(limits.FIGHTERS - 1)
    thumb.tap("Start")
    taps = {"A saved foe joins": (thumb.tap("Add", "Add Ghoul"), 2)}
    expect(said).to_contain_text("joins")
    thumb.tap("Done", "Start")
    thumb.times.clear()
    attacks = []
    for _ in range(_ATTACKS):
        target = page.get_by_role("group", name="At", exact=True).get_by_role("button").nth(1)
        count = thumb.tap(target)
        count += thumb.tap(*["Roll"] * thumb.button("Roll").is_enabled(), "Apply")
        expect(said).to_contain_text("Punch")
        attacks.append(count)
    taps["A usual attack"] = max(attacks), 3
    page.goto(f"{root}{game.id}/characters/?id=c0")
    for job, names in {"A skill roll": ["Notice 0"], "… with a modifier": ["+2", "Art 0"]}.items():
        for name in names:
            thumb.button(name).tap()
        expect(said).to_contain_text(names[-1].removesuffix(" 0"))
        taps[job] = len(names), 1 + ("modifier" in job)
    return taps, thumb.times


def run(report: Report, scratch: Path) -> None:
    measure(report, sites.build(sites.REPO, scratch / "site"))


def measure(report: Report, site: Path) -> None:
    game = open_game("unisystem", sites.REPO)
    report.table("Sheets and fights", "Measure", "Rulesite", "At most")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        with PagesServer({"/rules/": site}, SLOW_4G) as server:
            server.compress_ahead()
            url = f"{server.origin}/rules/{game.id}/"
            seconds = _first_sight(
                browser, f"{url}characters/", "rs-characters .primary", ".form input"
            )
            seconds += _first_sight(browser, f"{url}fight/", "rs-fight .card")
        for what, each in zip(("the list", "a new sheet", "an empty fight"), seconds, strict=True):
            cells = [f"First visit on slow 4G: {what}", f"{each:.2f} s", f"{_MOST_SECONDS} s"]
            report.row(cells, holds=each <= _MOST_SECONDS)
        with PagesServer({"/rules/": site}) as server, browser.new_context(**PHONE) as phone:
            phone.set_default_timeout(120_000)
            expect.set_options(timeout=120_000)
            taps, times = _play(phone.new_page(), f"{server.origin}/rules/", game)
    for name, ms in (("median", statistics.median(times)), ("95th percentile", p95(times))):
        label = f"An action with {limits.FIGHTERS} fighters and {_CHARACTERS} characters: {name}"
        report.row([label, f"{ms:.0f} ms", f"{_MOST_MS} ms"], holds=ms <= _MOST_MS)
    for job, (count, most) in taps.items():
        report.row([f"{job}, in taps", str(count), str(most)], holds=count <= most)
