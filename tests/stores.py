"""Data folders with something of everything in them, and ways to damage one."""

import atexit
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from functools import cache, wraps
from pathlib import Path
from tempfile import TemporaryDirectory

from companion import replay
from companion.base.cards import Card
from companion.base.money import Money
from companion.engine.state import GameInfo
from companion.evening.pot import Payment
from companion.games import KINDS
from companion.store import Store
from companion.store.db import seals
from companion.store.db.files import FILE_NAME
from companion.store.safety import backups
from companion.store.tables.refereed import Refereed
from companion.table.table import Table
from tests.companion.helpers import FIXTURES, NIGHT, enter, start
from tests.nights import end, hosting, play_round
from tests.tables import SEEDS, euchre, twenty_five

PAGE = 4096
# Tests name stocked games by number, so a new example game must not join these.
_IMPORTED = [
    SEEDS / game / f"{way}.txt"
    for game in ("cribbage", "euchre", "twentyfive")
    for way in ("by-cards", "by-taps")
]


@cache
def _refereed(number: int) -> Refereed:
    game = replay(_IMPORTED[number].read_text("utf-8"))
    setup = replace(game.setup, info=GameInfo(f"seed-{number}", "2026-02-27 20:00"))
    return Refereed.of_entries(game.start(setup, game.log))


def _made_once(make):
    """Later folders of the same name are copies. One of another name has a history of its own."""

    @cache
    def original(name):
        place = TemporaryDirectory()
        atexit.register(place.cleanup)
        return make(Path(place.name, name)).parent

    @wraps(make)
    def copy(folder):
        if folder.exists():
            return make(folder)
        shutil.copytree(original(folder.name), folder, copy_function=shutil.copy)
        return folder / FILE_NAME

    return copy


@_made_once
def stock(folder: Path) -> Path:
    """Imported and played games, a rematch, decks and settings, all in one backup."""
    with Store.to_write(folder) as store:
        for number in range(len(_IMPORTED)):
            store.games.add_imported(_refereed(number))
        table = Table(store, lambda: NIGHT)
        start(table, twenty_five(), id="first", match="cup", first_to=2, stake=2)
        enter(table, *["trick Ann"] * 5)
        table.rematch()
        enter(table, "trick Bo", "trick Cy", "undo")
        store.players.ensure("Siobhán")
        store.tags.enrol("Deck 1", Card.parse("5H"), "04A1B2C3")
        store.tags.give(store.players.find("Bo"), "0C000621A5")
        store.settings.change(brightness=60, reader=["lines", "COM3"])
    for older in backups.copies(folder / FILE_NAME)[1:]:
        older.unlink()
    return folder / FILE_NAME


def go_on(store: Store) -> None:
    """After `stock`: Eve takes Bo's seat and wins, a game is deleted, and another is begun."""
    table = Table(store, lambda: datetime(2026, 3, 6, 21))
    table.resume()
    table.substitute(1, "Eve")
    enter(table, *["trick Eve"] * 4)
    table.delete(1)
    table.rematch()
    enter(table, "trick Cy", "trick Ann")
    store.players.rename(store.players.find("Siobhán"), "Niamh")
    store.tags.enrol("Deck 1", Card.parse("JC"), "04FFB2C3")
    store.settings.change(muted=True)


@_made_once
def stock_past_its_backup(folder: Path) -> Path:
    path = stock(folder)
    with Store.to_write(folder) as store:
        go_on(store)
    for newer in backups.copies(path)[:-1]:
        newer.unlink()
    return path


@_made_once
def stock_a_night(folder: Path) -> Path:
    """A card night with prizes, a game for money and a payment, all in one backup."""
    with Store.to_write(folder) as store:
        host = hosting(store, "cribbage", 5, entry=Money(200, "£"), prizes=(70, 30))
        play_round(host, (121, 80), (100, 121))
        end(host)
        start(table := Table(store, lambda: NIGHT), euchre(), id="side", stake=50, currency="£")
        enter(table, "result 10 7")
        store.payments.mark_paid("2026-03-06", "£", Payment("Bo", "Ann", 25))
    for older in backups.copies(folder / FILE_NAME)[1:]:
        older.unlink()
    return folder / FILE_NAME


def multiply(folder, times):
    """Copy every stored game many times, which is far quicker than playing them."""
    with Store.to_write(folder) as store, store.db.transaction():
        db, most = store.db, store.db.value("SELECT max(number) FROM games")
        for copy in range(1, times):
            number = f"number + {copy * most}"
            setup = seals.SETUP.columns.replace("number, id", f"{number}, id || '-{copy}'")
            summary = seals.SUMMARY.columns.removeprefix("number, ")
            db.write(
                f"INSERT INTO games SELECT {setup}, {summary} FROM games WHERE number <= {most}"
            )
            for part in (seals.SEATS, seals.STEPS, seals.TALLIES):
                columns = part.columns.replace("game", f"game + {copy * most}", 1)
                db.write(
                    f"INSERT INTO {part.table} SELECT {columns} FROM {part.table} "
                    f"WHERE game <= {most}"
                )


def old_format(folder: Path, version: int) -> Path:
    """An earlier release's database, beside a backup of it."""
    (folder / "backups").mkdir(parents=True)
    fixture = FIXTURES / f"version-{version}.sqlite3"
    shutil.copy(fixture, folder / "backups" / "games-00000001.sqlite3")
    return shutil.copy(fixture, folder / FILE_NAME)


def version_1(folder: Path) -> Path:
    return old_format(folder, 1)


def cut_the_power(running: Path, left: Path) -> Path:
    """Copy a folder that is in use, which leaves what a power cut would."""
    shutil.copytree(running, left, ignore=shutil.ignore_patterns("*-shm", ".companion-*"))
    return left / FILE_NAME


def everything(store: Store) -> dict[str, object]:
    """All that a user could find out from the store."""
    games = store.games.history()
    nights = {game.evening for game in games}
    return {
        "games": games,
        "steps": [store.games.steps(game) for game in games],
        "matches": [store.games.of_match(game.setup) for game in games],
        "by id": [store.games.number_of(game.setup.info.id) for game in games],
        "latest": [store.games.latest(kind) for kind in (None, *KINDS)],
        "standings": {
            (name, night): store.standings.of(kind, night)
            for name, kind in KINDS.items()
            for night in (None, *nights)
        },
        "pots": {night: store.payments.pots(night) for night in nights},
        "card nights": [store.card_nights.progress(name) for name in store.card_nights.names()],
        "players": [(player, store.players.find(player.name)) for player in store.players.all()],
        "openings": store.openings.all(),
        "seasons": [store.season_tables.of(season.name) for season, _ in store.seasons.all()],
        "decks": store.tags.decks(),
        "tags": [
            (store.tags.card(tag), store.tags.owner(tag))
            for tag in ("04A1B2C3", "04FFB2C3", "0C000621A5")
        ],
        "settings": store.settings.now,
    }


def everything_in(folder: Path) -> dict[str, object]:
    with Store.to_read(folder) as store:
        assert not store.recovered
        return everything(store)


def flip(path: Path, at: int, bit: int = 0) -> None:
    data = bytearray(path.read_bytes())
    data[at] ^= 1 << bit
    path.write_bytes(data)


def flip_in(path: Path, text: str, bit: int = 0, at: int = -1) -> None:
    """Flip one bit in the same character of every copy of this text in the file."""
    data, found = path.read_bytes(), text.encode()
    changed = bytearray(found)
    changed[at] ^= 1 << bit
    assert found in data
    path.write_bytes(data.replace(found, changed))


def edit(path: Path, sql: str) -> None:
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


def overwrite_table(path: Path, table: str) -> None:
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)
