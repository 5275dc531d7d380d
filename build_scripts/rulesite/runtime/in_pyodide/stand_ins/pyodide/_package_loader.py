"""No package is ever loaded. Pyodide asks for these as it starts."""

from collections import UserString

# JavaScript calls __str__ on these, which a plain str would lose on the way.
SITE_PACKAGES = UserString("/lib/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
