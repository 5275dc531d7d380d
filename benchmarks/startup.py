"""First and return visits on slow 4G, beside a stock Pyodide page."""

import json
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from benchmarks import sites
from benchmarks.chromium import PHONE, launch, launch_options
from benchmarks.pages_server import SLOW_4G, PagesServer
from benchmarks.report import Report, p95
from gamerules.numbers import counted
from rulesite.games import open_game

_HERE = Path(__file__).parent
_DAMAGE = "rules/unisystem/calculators/damage/"
_UNCOMMON = "?weapon=axe&strength=14&levels=2&armor=chain-mail"
_COMMON = {
    "damage": f"{_DAMAGE}?weapon=sword&strength=5&levels=3&armor=plate-armor",
    "a lift": "rules/unisystem/calculators/lifting/?strength=12",
    "a total": "rules/unisystem/calculators/success/?total=17",
    "healing": "rules/unisystem/calculators/healing/?constitution=3&damage=20&days=4",
}
_WATCH = """
window.answered = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("output")?.textContent) resolve(performance.now());
}).observe(document, {subtree: true, childList: true}));
window.workers = 0;
window.Worker = class extends Worker { constructor(...a) { super(...a); window.workers++; } };
"""
_RETURNS = 9
_LEVELS = [str(levels) for levels in range(3, 23)]


class Visit(NamedTuple):
    seconds: float
    size: int


def _baseline(folder: Path) -> Path:
    shutil.copytree(_HERE / "baseline", folder)
    shutil.copytree(sites.REPO / "node_modules" / "pyodide", folder / "pyodide")
    rules = folder.with_name("source") / "gamerules"
    shutil.copytree(
        sites.REPO / "calculators/gamerules", rules, ignore=shutil.ignore_patterns("__pycache__")
    )
    shutil.make_archive(str(folder / "gamerules"), "zip", rules.parent)
    (folder / "game.json").write_text(json.dumps(open_game("unisystem", sites.REPO).data))
    return folder


@contextmanager
def _new_phone(playwright: Playwright) -> Iterator[BrowserContext]:
    """With a profile on disk, since a private window's small cache would hurt the baseline."""
    with tempfile.TemporaryDirectory() as profile:
        phone = playwright.chromium.launch_persistent_context(profile, **launch_options(), **PHONE)
        phone.set_default_timeout(120_000)
        phone.add_init_script(_WATCH)
        yield phone
        phone.close()


def _visit(server: PagesServer, page: Page, path: str) -> Visit:
    before = server.bytes_sent
    page.goto(f"{server.origin}/{path}", wait_until="commit")
    return Visit(page.evaluate("window.answered") / 1000, server.bytes_sent - before)


def _first_and_return(
    playwright: Playwright, server: PagesServer, *paths: str
) -> list[tuple[Visit, float]]:
    """Each page's first visit and median return. Returns take turns, each in a new tab."""
    with ExitStack() as stack:
        phones = {path: stack.enter_context(_new_phone(playwright)) for path in paths}
        firsts, returns = [], dict[str, list[float]]()
        for path, phone in phones.items():
            with phone.new_page() as page:
                firsts.append(_visit(server, page, path))
                if path.startswith("rules/"):
                    page.locator("rs-offline[data-state=saved]").wait_for()
                page.wait_for_timeout(1500)
        for path, phone in [*phones.items()] * _RETURNS:
            with phone.new_page() as page:
                page.wait_for_timeout(1500)
                returns.setdefault(path, []).append(_visit(server, page, path).seconds)
    return list(zip(firsts, map(statistics.median, returns.values()), strict=True))


def run(report: Report, scratch: Path) -> None:
    folders = {
        "/rules/": sites.build(sites.REPO, scratch / "site"),
        "/stock/": _baseline(scratch / "stock"),
    }
    report.table("Starting", "Measure", "Rulesite", "Stock Pyodide", "Ratio", "Must", "Aim")

    def compare(label: str, ours: float, stock: float, unit: str, must: float, aim: float) -> None:
        figures = [f"{ours:.2f} {unit}", f"{stock:.2f} {unit}", f"{stock / ours:.1f}x"]
        report.row([label, *figures, f"{must}x", f"{aim}x"], holds=stock >= must * ours)

    with PagesServer(folders, SLOW_4G) as server, sync_playwright() as playwright:
        server.compress_ahead()
        (stock, stock_return), (ours, our_return) = _first_and_return(
            playwright, server, f"stock/{_UNCOMMON}", _DAMAGE + _UNCOMMON
        )
        for label, path in _COMMON.items():
            with _new_phone(playwright) as phone:
                seconds = _visit(server, phone.new_page(), path).seconds
            compare(f"First visit: {label}", seconds, stock.seconds, "s", 15, 25)
        compare("First visit: until Python answers", ours.seconds, stock.seconds, "s", 1.5, 2)
        compare("First visit: bytes until then", ours.size / 1e6, stock.size / 1e6, "MB", 1.5, 2)
        compare("Return visit: until Python answers", our_return, stock_return, "s", 3, 4)
        with _new_phone(playwright) as phone:
            page, before = phone.new_page(), server.bytes_sent
            page.goto(f"{server.origin}/rules/unisystem/tables/weapons/", wait_until="commit")
            page.wait_for_function("document.querySelector('rs-search.ready')", polling=10)
            size = (server.bytes_sent - before) / 1000
        cells = [
            "A table page, readable and searchable",
            f"{size:.0f} KB",
            "",
            "",
            "150 KB",
            "100 KB",
        ]
        report.row(cells, holds=size <= 150)
        server.link = None
        _long_visit(report, playwright, server)


def _long_visit(report: Report, playwright: Playwright, server: PagesServer) -> None:
    browser = launch(playwright)
    page = browser.new_context(**PHONE).new_page()
    page.add_init_script(_WATCH)
    _visit(server, page, _DAMAGE + _UNCOMMON)
    page.locator("rs-offline[data-state=saved]").wait_for()
    page.add_script_tag(path=_HERE / "in_page.js")
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    samples, memory = [], []
    for _ in range(3):
        for _ in range(50):
            for path, ready in (
                ("rules/unisystem/tables/weapons/", "rs-table"),
                (_DAMAGE + _UNCOMMON, "output"),
            ):
                page.evaluate(
                    "(href) => document.body.appendChild(Object.assign(document.createElement('a'),"
                    " {href, onclick() { setTimeout(() => this.remove()); }})).click()",
                    f"/{path}",
                )
                page.locator(ready).first.wait_for()
            samples += page.evaluate("(v) => timeInputs('levels', v)", _LEVELS)
        session.send("HeapProfiler.collectGarbage")
        metrics = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
        memory.append((metrics["JSHeapUsedSize"] / 1e6, metrics["Nodes"]))
    # Apart, since the driver keeps every page that is fetched inside this same process.
    resident = []
    for _ in range(3):
        page.evaluate("(v) => timeInputs('levels', v)", _LEVELS * 50)
        session.send("HeapProfiler.collectGarbage")
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        ids = ",".join(str(p["id"]) for p in processes["processInfo"] if p["type"] == "renderer")
        sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", ids]).split()
        resident.append(max(map(int, sizes)) / 1000)
    starts = page.evaluate("window.workers") - 1
    report.row(["New starts in 300 page changes", str(starts), "", "", "0", ""], holds=not starts)
    frames, ms = (p95(sample[key] for sample in samples) for key in ("frames", "ms"))
    cells = [
        "Input to painted answer, p95",
        f"{counted(round(frames), 'frame')} ({ms:.1f} ms)",
        "",
        "",
        "2",
        "1",
    ]
    report.row(cells, holds=frames <= 2)
    heap, nodes = zip(*memory, strict=True)
    for label, series in {
        "Page heap in MB, after each 1,000 calculations and 100 pages": heap,
        "DOM nodes, likewise": nodes,
        "Whole process in MB, after each further 1,000 calculations": resident,
    }.items():
        figures = ", ".join(f"{size:.1f}".removesuffix(".0") for size in series)
        report.row([label, figures, "", "", "flat", ""], holds=series[-1] <= 1.1 * series[0])
    browser.close()
