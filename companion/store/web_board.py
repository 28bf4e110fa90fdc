"""What the app and the web board share besides the games: the key, and whether the board is on.

Each is a small file beside the database. The board may not write to the database, and systemd can
watch for a file.
"""

import re
import secrets
from pathlib import Path

from companion.base.saving import save_whole
from companion.store.privacy import keep_private, make_private_folder

# This is the port of a board that Settings has turned on. It never changes, so that a page which is
# left open finds the board again after a restart.
PORT = 8025
KEY_FILE = "board-key"
SWITCH_FILE = "board-on"

# A key may have to be typed with a television's remote control, so no two signs look alike.
_SIGNS = "23456789abcdefghjkmnpqrstuvwxyz"
_LENGTH = 14  # This makes about 69 bits.


def read_key(folder: Path) -> str | None:
    """The key, or None if it has not been made yet or its file is damaged."""
    try:
        key = (folder / KEY_FILE).read_text("ascii", errors="replace").strip()
    except FileNotFoundError:
        return None
    return key if re.fullmatch(f"[{_SIGNS}]{{{_LENGTH}}}", key) else None


def random_key() -> str:
    return "".join(secrets.choice(_SIGNS) for _ in range(_LENGTH))


def renew_key(folder: Path) -> str:
    """Make a new key, so that every address given out before stops working."""
    key = random_key()
    make_private_folder(folder)
    save_whole(folder / KEY_FILE, f"{key}\n".encode())
    keep_private(folder / KEY_FILE)
    return key


def is_on(folder: Path) -> bool:
    return (folder / SWITCH_FILE).exists()


def switch(folder: Path, *, on: bool) -> None:
    if on:
        read_key(folder) or renew_key(folder)
        save_whole(folder / SWITCH_FILE, b"")
        keep_private(folder / SWITCH_FILE)
    else:
        (folder / SWITCH_FILE).unlink(missing_ok=True)
