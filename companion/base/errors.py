"""The errors that a person can cause or cure. Every message is fit to show to a player."""


class CompanionError(Exception):
    """An error that a person can put right. If it came from a record, `line` says where."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = line


class Unreadable(CompanionError, ValueError):
    """Input that makes no sense: a bad header, or an unknown word, name or card."""


class Refused(CompanionError):
    """An entry or action that was understood, but that the rules forbid. Nothing has changed."""


class StoreError(CompanionError):
    """The stored games could not be opened, read or written."""


class InUse(StoreError):
    """Another process is the one writer."""


class on_line:
    """Add this line number to any error that is raised inside the block.

    Every line of a header passes through two of these, and `contextmanager` is far slower.
    """

    def __init__(self, line: int | None) -> None:
        self._line = line

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if isinstance(error, CompanionError):
            error.line = error.line or self._line


def quoted(text: str) -> str:
    """Quote a user's text for a message, shortened and with control characters escaped."""
    return repr(text if len(text) <= 40 else text[:39] + "…")
