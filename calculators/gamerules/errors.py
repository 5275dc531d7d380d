"""What can go wrong: the rules as written, or what a player typed."""


class RuleError(ValueError):
    """A number, range, formula or reference cannot be read or worked out."""

    #: The step or the result of a calculator that it arose in.
    at: tuple[str | int, ...] = ()


class LimitError(RuleError):
    """It is well formed, but past one of the stated limits."""


class AmbiguousError(RuleError):
    """It could mean more than one thing. `spellings` each mean one of them, where there are any."""

    def __init__(self, message: str, *spellings: str) -> None:
        super().__init__(message)
        self.spellings = spellings


class InputError(ValueError):
    """A player's input is unusable. `name` is the input to show the message beside."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name
