"""The two things that can go wrong: the rules as written, or what a player typed."""


class RuleError(ValueError):
    """A number, range, formula or reference cannot be read or worked out."""


class InputError(ValueError):
    """A player's input is unusable. `name` is the input to show the message beside."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name
