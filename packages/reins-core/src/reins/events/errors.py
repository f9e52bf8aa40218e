"""The errors that stored events can raise. `reins.contract.errors` draws the whole tree."""


class ReinsError(Exception):
    """The root of every error that reins raises."""


class TimelineError(ReinsError):
    """An event or a timeline file is malformed. `line` and `field` say where, when known."""

    def __init__(self, message: str, *, line: int | None = None, field: str | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.field = field
