"""The README's first command gives a site whose Python answers, and which follows the author."""

import shutil
import socket
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from tests.support import edit

PATIENCE_MS = 60_000


@pytest.fixture
def page(browser, project):
    """On a question that has no stored answer."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = probe.getsockname()
    command = [sys.executable, "-m", "rulesite", "serve", "-a", f"127.0.0.1:{address[1]}"]
    with subprocess.Popen(command, cwd=project) as server, browser.new_page() as page:
        try:
            while server.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(address) == 0:
                        break
                time.sleep(0.2)
            page.goto(f"http://127.0.0.1:{address[1]}/lantern/calculators/risk/?dice=11&bonus=4")
            yield page
        finally:
            server.terminate()


def test_a_served_site_answers_and_shows_a_mistake_until_it_is_mended(page, project):
    total, rules = page.locator("output[name=total]"), project / "rules_data"
    expect(total).to_have_text("15")
    shutil.move(rules, project / "away")
    expect(page.locator("h1")).to_have_text("A mistake to mend", timeout=PATIENCE_MS)
    shutil.move(project / "away", rules)
    expect(total).to_have_text("15", timeout=PATIENCE_MS)

    edit(project / "mkdocs.yml", "plugins:", "plugins: [")
    expect(page.locator("pre")).to_contain_text("mkdocs.yml", timeout=PATIENCE_MS)
    edit(project / "mkdocs.yml", "plugins: [", "plugins:")
    expect(total).to_have_text("15", timeout=PATIENCE_MS)

    edit(rules / "lantern/game.yaml", "name: Lantern", "name: Lantern\n<b>: 1")
    expect(page.locator("pre")).to_contain_text("game.yaml:", timeout=PATIENCE_MS)
    expect(page.locator("pre")).to_contain_text("<b>")
