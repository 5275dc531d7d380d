"""Starts Chromium for the benchmarks and the browser tests."""

import os
import shutil
from typing import Any

from playwright.sync_api import Browser, Playwright

PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}


def installed_chromium() -> str | None:
    """The machine's own Chromium. Without one, Playwright's is used."""
    return next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)


def launch_options() -> dict[str, Any]:
    return {
        "executable_path": installed_chromium(),
        # Chromium refuses to start its sandbox as root, and CI runners often forbid it.
        "chromium_sandbox": not (os.environ.get("CI") or os.name == "posix" and os.geteuid() == 0),
        # Nothing but the loopback servers can be reached.
        "args": ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    }


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(**launch_options())
