"""What the app and the web board share besides the games: the keys, and whether the board is on.

Each is a small file beside the database. The board may not write to the database, and systemd can
watch for a file.
"""

import re
import secrets
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from companion.base.files import save_whole
from companion.store.db.folder import keep_private, make_private_folder

# This is the port of a board that Settings has turned on. It never changes, so that a page which is
# left open finds the board again after a restart.
PORT = 8025
KEY_FILE = "board-key"
SWITCH_FILE = "board-on"
OFFER_FILE = "board-download"
PDF_FILE = "board-pdf"  # Its first line is an offer and a name, and the rest is the PDF.
OFFER_SECONDS = 5 * 60

# A key may have to be typed with a television's remote control, so no two signs look alike.
_SIGNS = "23456789abcdefghjkmnpqrstuvwxyz"
_LENGTH = 14  # This makes about 69 bits.
_KEY = f"[{_SIGNS}]{{{_LENGTH}}}"
_LONGEST_LINE = 100
_RETRIES = 50 if sys.platform == "win32" else 0
_SECONDS_BETWEEN_TRIES = 0.02


class Offer(NamedTuple):
    """The key to the download of every game, or of one PDF. It is never sent to a guest."""

    key: str
    made: int  # This is in Unix time.

    def seconds_left(self, now: float) -> float:
        """A clock that is put back ends the offer, and does not make it longer."""
        age = now - self.made
        return OFFER_SECONDS - age if 0 <= age < OFFER_SECONDS else 0


def read_key(folder: Path, file: str = KEY_FILE) -> str | None:
    """The key, or None if it has not been made yet or its file is damaged."""
    found = re.fullmatch(_KEY, _read(folder / file))
    return found[0] if found else None


def random_key() -> str:
    return spelt(secrets.randbelow(len(_SIGNS) ** _LENGTH))


def spelt(number: int) -> str:
    return "".join(_SIGNS[number // len(_SIGNS) ** place % len(_SIGNS)] for place in range(_LENGTH))


def renew_key(folder: Path, file: str = KEY_FILE) -> str:
    """Make a new key, so that every address given out before stops working."""
    key = random_key()
    make_private_folder(folder)
    if file == KEY_FILE:
        withdraw_offer(folder)
    save_private(folder / file, f"{key}\n")
    return key


def read_offer(folder: Path) -> Offer | None:
    """The last offer that was made and not withdrawn, whether or not its time is up."""
    found = re.fullmatch(rf"({_KEY}) (\d{{1,12}})", _read(folder / OFFER_FILE))
    return Offer(found[1], int(found[2])) if found else None


def make_offer(folder: Path, now: float) -> Offer:
    offer = Offer(random_key(), int(now))
    save_private(folder / OFFER_FILE, f"{offer.key} {offer.made}\n")
    return offer


def withdraw_offer(folder: Path) -> None:
    """Whatever ends the download of the games ends that of a PDF too."""
    remove(folder / OFFER_FILE)
    withdraw_pdf(folder)


def offer_pdf(folder: Path, now: float, name: str, pages: bytes) -> Offer:
    """Its key is in a file of its own, so it can never be taken for the key to every game."""
    offer = Offer(random_key(), int(now))
    save_private(folder / PDF_FILE, f"{offer.key} {offer.made} {name}\n".encode() + pages)
    return offer


def read_pdf_offer(folder: Path) -> Offer | None:
    with suppress(FileNotFoundError), (folder / PDF_FILE).open("rb") as file:
        if found := _pdf_line(file):
            return Offer(found[1], int(found[2]))
    return None


def read_pdf(folder: Path, key: str) -> tuple[str, bytes] | None:
    """The name and the pages of the PDF that is offered, if this is its key."""
    with suppress(FileNotFoundError), (folder / PDF_FILE).open("rb") as file:
        if (found := _pdf_line(file)) and found[1] == key:
            return found[3], file.read()
    return None


def _pdf_line(file: BinaryIO) -> re.Match[str] | None:
    line = file.readline(_LONGEST_LINE).decode("ascii", errors="replace")
    return re.fullmatch(rf"({_KEY}) (\d{{1,12}}) ([a-z-]+)\n", line)


def withdraw_pdf(folder: Path) -> None:
    remove(folder / PDF_FILE)


def is_on(folder: Path) -> bool:
    return (folder / SWITCH_FILE).exists()


def switch(folder: Path, *, on: bool) -> None:
    if on:
        if not read_key(folder):
            renew_key(folder)
        save_private(folder / SWITCH_FILE, "")
    else:
        remove(folder / SWITCH_FILE)
        withdraw_offer(folder)


def _read(path: Path) -> str:
    try:
        return path.read_text("ascii", errors="replace").strip()
    except FileNotFoundError:
        return ""


def save_private(path: Path, data: str | bytes) -> None:
    _patiently(lambda: save_whole(path, data.encode() if isinstance(data, str) else data))
    keep_private(path)


def remove(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


def _patiently(change: Callable[[], None]) -> None:
    """Windows will not remove or replace a file while the board is reading it."""
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            return change()
        time.sleep(_SECONDS_BETWEEN_TRIES)
    return change()
