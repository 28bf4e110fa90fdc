"""The keys with which a phone may write. Each does one job, and none exists until asked for.

They are files beside the board's own keys, so no backup or export has them.
"""

import hmac
import json
from contextlib import suppress
from enum import StrEnum, auto
from functools import lru_cache
from pathlib import Path
from secrets import compare_digest
from typing import NamedTuple

from companion.base import limits
from companion.store import board_keys
from companion.store.board_keys import random_key, read_key, remove, save_private

PLAYING_FILE = "board-playing-key"
SWITCH_FILE = "board-playing"
NIGHT_FILE = "board-night"


class Job(StrEnum):
    PLAYERS = auto()  # They score the game that the device has open.
    DOOR = auto()  # Someone asks to be put down for a night that is being set up.
    TABLE = auto()
    HOST = auto()


class Holder(NamedTuple):
    """What one key may do."""

    job: Job
    night: str = ""  # It is empty until the night has started.
    table: int = 0


class NightKeys(NamedTuple):
    """All of a night's keys come from one secret, and none gives away another."""

    secret: str
    night: str = ""

    def key(self, job: Job, table: int = 0) -> str:
        digest = hmac.digest(self.secret.encode(), f"{job} {table}".encode(), "sha256")
        return board_keys.spelt(int.from_bytes(digest))


def files_in(folder: Path) -> list[Path]:
    return [folder / name for name in (PLAYING_FILE, SWITCH_FILE, NIGHT_FILE)]


def playing_key(folder: Path) -> str:
    """The players' key, which is made if there is none."""
    return read_key(folder, PLAYING_FILE) or board_keys.renew_key(folder, PLAYING_FILE)


def renew_playing_key(folder: Path) -> None:
    if read_key(folder, PLAYING_FILE):
        board_keys.renew_key(folder, PLAYING_FILE)


def players_may_score(folder: Path) -> bool:
    return (folder / SWITCH_FILE).exists()


def let_players_score(folder: Path, *, on: bool) -> None:
    """Turning it off ends the address for good."""
    if on:
        playing_key(folder)
        save_private(folder / SWITCH_FILE, "")
    else:
        remove(folder / SWITCH_FILE)
        remove(folder / PLAYING_FILE)


def night_keys(folder: Path) -> NightKeys | None:
    """A file that cannot be read holds no key."""
    with suppress(OSError, ValueError):
        match json.loads((folder / NIGHT_FILE).read_bytes()):
            case [str(secret), str(night)] if secret:
                return NightKeys(secret, night)
    return None


def renew_night_keys(folder: Path, night: str) -> None:
    _save(folder, NightKeys(random_key() + random_key(), night))


def open_night(folder: Path, night: str) -> None:
    """Keys that were made before the start stay the same, since they may have been printed."""
    if (keys := night_keys(folder)) and keys.night in ("", night):
        _save(folder, keys._replace(night=night))
    else:
        renew_night_keys(folder, night)


def start_night(folder: Path, night: str) -> None:
    """The keys that were waiting become this night's, and an earlier night's come to an end."""
    if (keys := night_keys(folder)) and not keys.night:
        open_night(folder, night)
    else:
        close_night(folder)


def close_night(folder: Path) -> None:
    remove(folder / NIGHT_FILE)


def holder_of(folder: Path, given: str) -> Holder | None:
    """Whose key this is. It says nothing of whether its night is still going on."""
    holders = dict(_holders(keys)) if (keys := night_keys(folder)) else {}
    with suppress(OSError):
        if playing := read_key(folder, PLAYING_FILE):
            holders[playing] = Holder(Job.PLAYERS)
    wanted = given.encode(errors="replace")
    return next((holders[key] for key in holders if compare_digest(wanted, key.encode())), None)


@lru_cache(maxsize=2)
def _holders(keys: NightKeys) -> dict[str, Holder]:
    tables = range(1, limits.NIGHT_TABLES + 1)
    jobs = [(Job.DOOR, 0), (Job.HOST, 0), *((Job.TABLE, table) for table in tables)]
    return {keys.key(job, table): Holder(job, keys.night, table) for job, table in jobs}


def _save(folder: Path, keys: NightKeys) -> None:
    save_private(folder / NIGHT_FILE, json.dumps(keys))
