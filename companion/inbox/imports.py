"""An import through the inbox: the writer's desk for it, and the command's end of the line."""

from collections.abc import Iterator, Sequence
from multiprocessing.connection import Connection
from typing import TypeVar

import msgspec

from companion.base.errors import Refused, StoreError
from companion.base.wording import plural
from companion.exchange.importing import Imported
from companion.exchange.intake import Folder, Intake, Taken
from companion.inbox import messages
from companion.inbox.calling import ask
from companion.inbox.doors import Caller
from companion.inbox.messages import ImportRequest, Outcome
from companion.inbox.scoring import Front
from companion.record.replay import read_without_undo, write_record
from companion.store import Store
from companion.store.tables.refereed import Refereed
from companion.table.table import Table

T = TypeVar("T")

AT_A_TIME = 16  # This many games take the writer about one frame.


class ImportDesk:
    """It serves one import at a time. A spreadsheet whose caller goes away is taken out again."""

    def __init__(self, store: Store, table: Table, front: Front) -> None:
        self._store, self._table, self._front = store, table, front
        self._begin()

    def _begin(self) -> None:
        self._intake, self._added = Intake(self._store), 0
        self._connection = self._store.db.connection
        self._sheet: list[Refereed] = []
        self._steps: Iterator[int] = iter(())

    def answer(self, caller: Caller, request: ImportRequest) -> object:
        if self._store.batches.importer is not caller:
            self._store.batches.claim(caller)
            self._begin()
        if self._connection is not self._store.db.connection:
            raise StoreError("The stored games were restored or mended meanwhile. Import again")
        try:
            return self._do(request)
        finally:
            if self._table.has_game and not self._store.games.summary(self._table.number):
                self._table.close()
                self._front.hear("The game that was open has been replaced or taken back")

    def _do(self, request: ImportRequest) -> object:
        batches = self._store.batches
        match request:
            case messages.Records(texts):
                taken = self._intake.take(texts)
                self._added += sum(each.outcome is Imported.ADDED for each in taken)
                if any(each.outcome is Imported.PLAN for each in taken):
                    self._front.hear("", night_has_changed=True)
                return taken
            case messages.EndOfFolder():
                return self._intake.end_the_folder()
            case messages.SheetGames(records):
                self._sheet += (Refereed.of_entries(read_without_undo(text)) for text in records)
            case messages.AddSheet(name):
                self._steps = self._adding(name, self._sheet)
                self._sheet = []
            case messages.TakeBack():
                self._steps = batches.taking_back(AT_A_TIME)
            case messages.GoOn():
                return next(self._steps, None)
        return None

    def _adding(self, name: str, games: Sequence[Refereed]) -> Iterator[int]:
        yield from self._store.batches.adding(name, games, AT_A_TIME)
        self._added += len(games)

    def forget(self, caller: Caller) -> None:
        if self._store.batches.importer is caller:
            self._store.batches.release(caller)
            self._store.back_up_soon()
            self._front.hear(f"Imported {plural(self._added, 'game')}" if self._added else "")
            self._begin()


class ImportLine:
    """It does for a command what `Intake` and `Batches` do for one that is the writer itself."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def take(self, texts: Sequence[str]) -> list[Taken]:
        return self._ask(messages.Records([*texts]), list[Taken])

    def end_the_folder(self) -> Folder:
        return self._ask(messages.EndOfFolder(), Folder)

    def adding(self, name: str, games: Sequence[Refereed]) -> Iterator[int]:
        for start in range(0, len(games), AT_A_TIME):
            some = games[start : start + AT_A_TIME]
            self._ask(messages.SheetGames([write_record(g.setup, g.entries) for g in some]), object)
            yield start // 2
        yield from ((len(games) + done) // 2 for done in self._steps(messages.AddSheet(name)))

    def taking_back(self) -> Iterator[int]:
        return self._steps(messages.TakeBack())

    def _steps(self, request: ImportRequest) -> Iterator[int]:
        self._ask(request, object)
        while isinstance(done := self._ask(messages.GoOn(), object), int):
            yield done

    def _ask(self, request: ImportRequest, shape: type[T]) -> T:
        answer = ask(self._connection, request)
        if answer.outcome is not Outcome.DONE:
            raise (Refused if answer.outcome is Outcome.REFUSED else StoreError)(answer.words)
        return msgspec.convert(answer.found, shape)
