import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.chromium import PHONE, launch
from benchmarks.pages_server import PagesServer
from tests.browser.other_browsers import OtherPhone, firefox, screen, webkit
from tests.browser.phone import Phone
from tests.support import copy_of_repo_site, edit, run

# Generous, since a test waits this long only when it is about to fail.
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)
# Dice fall the same way in every run.
SEEDED = "{ let x = 20270; Math.random = () => (x = (x * 48271) % 2147483647) / 2147483647; }"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """The site once Shotgun is changed to 22."""
    project = copy_of_repo_site(tmp_path_factory.mktemp("next"))
    edit(
        project / "rules_data/unisystem/weapons.yaml", "Shotgun, damage: 20", "Shotgun, damage: 22"
    )
    run(project, "rulesite", "build")
    return project / "site"


@pytest.fixture
def server(site):
    with PagesServer({"/repo/": site}) as server:
        yield server


@pytest.fixture
def new_phone(browser, server):
    """Makes a clean browser. An uncaught error, or a request to another origin, fails the test."""
    contexts, faults = [], []

    def make(script="", **options):
        context = browser.new_context(**PHONE | {"device_scale_factor": 1} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(f"{SEEDED}\n{script}")
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda sent: server.origin in sent.url or faults.append(sent.url))
        contexts.append(context)
        return Phone(context.new_page(), f"{server.origin}/repo/")

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture(scope="module", params=[webkit, firefox])
def driver(request, tmp_path_factory):
    with screen() as display, request.param(display, tmp_path_factory.mktemp("home")) as driver:
        yield driver


@pytest.fixture
def other_phone(driver, server):
    """Each test's server has a port of its own, so the browser has nothing stored for it."""
    yield OtherPhone(driver, f"{server.origin}/repo/")
    driver.get("about:blank")
