"""No package is ever loaded. Pyodide asks for these as it starts."""

from collections import UserString

# A memory snapshot expects what the real module holds on to.
from pyodide_js import loadedPackages  # noqa: F401

# JavaScript calls __str__ on these, which a plain str would lose on the way.
SITE_PACKAGES = UserString("/lib/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
