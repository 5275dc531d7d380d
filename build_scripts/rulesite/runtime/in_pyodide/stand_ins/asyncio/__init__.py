"""Pyodide's core takes hold of these as it starts, and uses them only for awaitables."""


class InvalidStateError(Exception):
    pass


def get_event_loop() -> None:
    raise ImportError("asyncio is in the spare library")
