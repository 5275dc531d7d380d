"""The rules are synchronous, so no event loop is set up."""


def _initialize_event_loop() -> None:
    pass
