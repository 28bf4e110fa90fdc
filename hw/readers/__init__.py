"""Card readers. To add a protocol, write a `Driver` in a new file and list it in `PROTOCOLS`."""

from hw.readers.driver import Driver
from hw.readers.lines import Lines
from hw.readers.pn532 import Pn532
from hw.readers.rdm6300 import Rdm6300

PROTOCOLS: dict[str, type[Driver]] = {
    "pn532": Pn532,
    "rdm6300": Rdm6300,
    "lines": Lines,
}
