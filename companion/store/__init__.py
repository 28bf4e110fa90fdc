"""Everything that is kept between runs, in one SQLite database with one writer."""

from __future__ import annotations

import os
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_data_path

from companion.base.errors import StoreError
from companion.engine.state import Kind
from companion.store.db.database import Database
from companion.store.db.failures import explained
from companion.store.db.files import FILE_NAME, clear_suspicion, mark_suspect, size_of
from companion.store.db.folder import take_lock
from companion.store.db.memo import Known
from companion.store.db.seals import CARD_NIGHTS, OF_THE_YEARS, PAYMENTS, PLAYERS, TOTALS
from companion.store.safety import opening, swapping
from companion.store.safety.backups import Contents
from companion.store.safety.caretaker import Caretaker, News
from companion.store.safety.swapping import finish_replacing
from companion.store.tables.batches import Batches
from companion.store.tables.card_nights import CardNights
from companion.store.tables.finding import Finder
from companion.store.tables.games import Games
from companion.store.tables.openings import Openings
from companion.store.tables.payments import Payments
from companion.store.tables.players import Players
from companion.store.tables.rivalries import Rivalries
from companion.store.tables.season_tables import SeasonTables
from companion.store.tables.seasons import Seasons
from companion.store.tables.settings import SettingsStore
from companion.store.tables.standings import Standings
from companion.store.tables.tags import Tags


def data_folder() -> Path:
    chosen = os.environ.get("COMPANION_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("table-companion", False)


class Store:
    def __init__(self, db: Database, known: Known | None = None) -> None:
        """A reader that opens the database again and again may keep `known` between times."""
        self.db, self.known = db, known or Known()
        self.players = Players(db)
        self.games = Games(db, self.players, self.known)
        self.finder = Finder(db, self.players, self.games)
        self.openings = Openings(db, self.players)
        self.rivalries = Rivalries(db, self.players, self.openings)
        self.standings = Standings(db, self.openings)
        self.seasons = Seasons(db)
        self.card_nights = CardNights(db, self.players, self.games, self.seasons, self.known)
        self.season_tables = SeasonTables(db, self.players, self.seasons, self.card_nights)
        self.payments = Payments(db, self.players, self.card_nights)
        self.tags = Tags(db)
        self.settings = SettingsStore(db)
        self.batches = Batches(db, self.players, self.games, self.settings)
        # If the database had to be mended, this is a message that tells the user what was done.
        self.recovered = ""
        self._lock: BinaryIO | None = None
        self._caretaker: Caretaker | None = None

    @classmethod
    def in_memory(cls) -> Store:
        return cls(Database.temporary())

    @classmethod
    def to_read(cls, folder: Path, *, thorough: bool = False) -> Store:
        """If the database is damaged, this reads a mended copy, and `recovered` says so.

        A large database is checked as it is read, unless `thorough` asks for all of it first.
        """
        path = folder / FILE_NAME
        if opening.is_sound(path, thorough=thorough):
            return cls(Database.to_read(path) if size_of(path) else Database.temporary())
        from companion.store.safety.recovery import mend

        found = mend(path)
        store = cls(found.db)
        if found.fault:
            mark_suspect(path)
            store.recovered = (
                f"The stored games {found.fault}, so a mended copy was read. {found.loss} "
                "Start the app to mend them for good."
            )
        return store

    @classmethod
    def to_write(cls, folder: Path, *, thorough: bool = False) -> Store:
        """If the database is damaged, this mends it, and `recovered` says so."""
        path, lock, recovered = folder / FILE_NAME, take_lock(folder), ""
        try:
            with explained("Cannot open the games"):
                finish_replacing(path)
                checked = thorough or opening.is_checked_in_full(path)
                if opening.needs_mending(path, thorough=checked):
                    from companion.store.safety.recovery import recover

                    recovered = recover(path)
            clear_suspicion(path)
            store = cls(Database.to_write(path))
        except BaseException:
            lock.close()
            raise
        store._lock = lock
        store._caretaker = Caretaker(store.db, path, store.settings, checked=checked)
        others = store._caretaker.take_charge()
        store.recovered = f"{swapping.take_news(path) or recovered} {others}".strip()
        with suppress(StoreError):  # On a full disk, it waits for the next start.
            store.batches.drop_the_unfinished()
        return store

    @property
    def folder(self) -> Path | None:
        return self.db.path and self.db.path.parent

    def transaction(self) -> AbstractContextManager[None]:
        return self.settings.transaction()

    def kinds(self) -> list[Kind]:
        """The kinds that have a game, the latest first, and then any with only a balance."""
        every = (*self.games.kinds(), *(opening.kind for opening in self.openings.all()))
        return [*{kind.key: kind for kind in every}.values()]

    def seals_of_results(self, evening: str) -> object:
        """This changes with any standings, season or money, and not with a game in progress."""
        parts = PLAYERS, TOTALS, CARD_NIGHTS, PAYMENTS, *OF_THE_YEARS
        return self.db.seal_of(*parts), self.games.seal_of_the_finished(evening)

    def contents(self) -> Contents:
        return Contents.of(self.db)

    def keep_safe(self, *, now: bool) -> None:
        if self._caretaker:
            self._caretaker.keep_safe(now=now)

    def back_up_soon(self) -> None:
        if self._caretaker:
            self._caretaker.back_up_soon()

    def put_off_backup(self) -> None:
        if self._caretaker:
            self._caretaker.put_off_backup()

    def suspect(self) -> None:
        if self._caretaker:
            self._caretaker.suspect()

    def tend(self) -> News | None:
        return self._caretaker.tend() if self._caretaker else None

    def restore(self, file: Path) -> str:
        """Replace everything with what a backup file holds, and say what was done."""
        if self._caretaker is None:
            raise StoreError("These games are not kept on a disk, so nothing can be restored")
        return self._caretaker.restore(file)

    def close(self) -> None:
        """If the last backup finds damage, it is mended, and `recovered` says so."""
        caretaker, self._caretaker = self._caretaker, None
        try:
            if caretaker and (news := caretaker.finish()):
                self.recovered = news.words
        finally:
            self.db.close()
            if self._lock:
                self._lock.close()

    def __enter__(self) -> Store:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
