"""The rules are synchronous, so no event loop is set up."""

# A memory snapshot expects what the real module holds on to.
from pyodide_js._api import scheduleCallback  # noqa: F401


def _initialize_event_loop() -> None:
    pass
