"""Card readers. To add a protocol, write a `Driver` in a new file and list it in `PROTOCOLS`."""

from dataclasses import dataclass

from hw.readers.driver import Driver
from hw.readers.lines import Lines
from hw.readers.pn532 import Pn532
from hw.readers.rdm6300 import Rdm6300

PROTOCOLS: dict[str, type[Driver]] = {
    "pn532": Pn532,
    "rdm6300": Rdm6300,
    "lines": Lines,
}
CAMERA = "camera"  # It is chosen as the others are, but has no serial port. See `hw/camera/`.
KINDS = (*PROTOCOLS, CAMERA)


@dataclass(frozen=True)
class ReaderConfig:
    """A choice of reader. No `protocol` means no reader, and no `baud` means the usual speed."""

    protocol: str | None = None
    port: str | None = None
    baud: int | None = None
