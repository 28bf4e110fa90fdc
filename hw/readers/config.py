"""Which reader to use, and where it is plugged in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReaderConfig:
    """A choice of reader. No `protocol` means no reader, and no `baud` means the usual speed."""

    protocol: str | None = None
    port: str | None = None
    baud: int | None = None
