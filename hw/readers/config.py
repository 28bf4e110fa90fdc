"""Which reader to use, and where it is plugged in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReaderConfig:
    """No protocol means no reader, and no baud rate means the protocol's own."""

    protocol: str | None = None
    port: str | None = None
    baud: int | None = None
