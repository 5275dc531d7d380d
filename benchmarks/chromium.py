"""Starts Chromium for the benchmarks and the browser tests. Run as a module, it installs one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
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


def _is_root() -> bool:
    return os.name == "posix" and os.geteuid() == 0


def launch_options() -> dict[str, Any]:
    return {
        "executable_path": installed_chromium(),
        # Chromium refuses to start its sandbox as root, and CI runners often forbid it.
        "chromium_sandbox": not (os.environ.get("CI") or _is_root()),
        # Nothing but the loopback servers can be reached.
        "args": ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    }


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(**launch_options())


def install() -> None:
    """Debian's package where we may install one, and Playwright's own build anywhere else."""
    if installed_chromium():
        return
    print("Getting Chromium...", flush=True)
    if Path("/etc/debian_version").exists() and _is_root() and _apt_install("chromium"):
        return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def _apt_install(package: str) -> bool:
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    commands = (["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", package])
    return all(subprocess.run(command, env=environment).returncode == 0 for command in commands)


if __name__ == "__main__":
    install()
