"""`companion play`: keeping score in a terminal, on the same stored games as the app."""

import logging
import select
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING

import click

from companion.base.errors import CompanionError, Refused, Unreadable, on_line, quoted
from companion.base.wording import printable
from companion.engine.grammar import read_line
from companion.engine.log import LogStep
from companion.engine.state import Setup
from companion.engine.words import content
from companion.inbox.doors import Doors, Letter
from companion.record.replay import report
from companion.record.slips import read_header_with
from companion.record.typed_header import TypedHeader, starts_as_an_entry
from companion.store import Store, data_folder
from companion.table.captions import FROM_A_PHONE
from companion.table.host import Host
from companion.table.table import Table
from companion.table.timing import Doubles
from ui.cli.common import ExitStatus, json_flag, print_json, standing
from ui.cli.stored import store_to_write
from ui.cli.terminal import InputLine, input_lines, is_a_terminal

if TYPE_CHECKING:
    from companion.inbox.desk import Desk

_HOW_TO_START = "Start one with a header, such as 'game: 25' and then 'players: Ann, Bo, Cy'"


class Terminal:
    """Applies record lines to the table one at a time, and prints where the game stands."""

    def __init__(self, table: Table, *, as_json: bool) -> None:
        self.status = ExitStatus()
        self._table = table
        self._as_json = as_json
        self._header = TypedHeader()
        self._header_started_a_game = False
        self._begun = False
        self._bad_header = False
        self._flags_shown = 0
        self.doubles = Doubles(time.monotonic)

    def take_line(self, line: InputLine) -> None:
        with self._reporting(line.number):
            try:
                text = line.read()
                if starts_as_an_entry(text) and not self._header.has_news:
                    self.resume()  # Only the open game can tell an entry from a slip.
                is_in_header = self._header.take(text, line.number, self._open_setup)
            except Unreadable:
                self._header.lose(line.text, line.number)
                raise
            if is_in_header:
                return
            if content(text):
                self._enter(line.number, text)
            elif not text.strip() and self._header.is_complete:
                self.end_header()

    def end_header(self) -> None:
        """Start the game of a header, or start it afresh if the header has grown since."""
        header = self._header
        if not header.has_news:
            return
        is_for_a_game, is_the_same_game = header.is_for_a_game, header.adds_to_the_last
        fields, slips = header.close()
        with self._reporting((fields or slips)[0].line):
            if not is_for_a_game:
                if fields:
                    raise Unreadable(f"'{fields[0].key}:' belongs in the header of a new game")
                return
            # Entries meant for a game that failed to start must not land in an older one.
            self._begun = self._bad_header = True
            was_started, self._header_started_a_game = self._header_started_a_game, False
            if is_the_same_game and was_started:
                self._table.delete(self._table.number)
            try:
                self._table.start(read_header_with(slips, fields))
            except Unreadable as error:
                raise Unreadable(f"{error.reason}. No game was started", error.line) from None
            self._bad_header, self._header_started_a_game, self._flags_shown = False, True, 0
            self._print()

    def resume(self) -> None:
        if not self._begun:
            self._begun = True
            with self._reporting(None):
                self._table.resume()
            if self._table.has_game:
                self._print()
            elif is_a_terminal(sys.stdin):
                click.echo(f"There is no game yet. {_HOW_TO_START}", err=True)

    # What the inbox asks of it.

    def make_way(self) -> None:
        if self._bad_header or self._header.has_news:
            raise Refused("A new game is being set up in the terminal")
        self.resume()

    def take(self, step: LogStep, phone: str, *, may_ask: bool) -> None:
        self._table.take(step)
        self.doubles.note(self._table.game, step, phone)
        self._print_a_phones()

    def rematch(self) -> None:
        self._table.rematch()
        self._flags_shown = 0
        self._print_a_phones()

    def hear(self, news: str, *, night_has_changed: bool = False) -> None:
        if news:
            click.echo(printable(news), err=True)

    def _print_a_phones(self) -> None:
        # A header that grew now would start the game afresh, and lose what the phone entered.
        self._header, self._header_started_a_game = TypedHeader(), False
        with suppress(OSError):  # It is saved, whether or not anyone is still reading.
            click.echo(f"{FROM_A_PHONE}:", err=True)
            self._print()

    @property
    def _open_setup(self) -> Setup | None:
        return self._table.game.setup if self._table.has_game else None

    def _enter(self, number: int, text: str) -> None:
        # A line that is no kind of entry may be a title or a slip, so the header can still grow.
        if starts_as_an_entry(text):
            self.end_header()
            self._header = TypedHeader()
        elif self._header.is_complete:
            self.end_header()
        elif self._header.is_for_a_game:
            raise Unreadable(f"{quoted(content(text))} is not a 'key: value' line of a header")
        self.resume()
        if self._bad_header or not self._table.has_game:
            raise Unreadable(f"There is no game for this entry. {_HOW_TO_START}")
        before = self._table.game
        try:
            with on_line(number):
                for step in read_line(text, before.setup):
                    self._table.take(step)
        except CompanionError as error:
            # If a line plays several cards, those before the refused one still count.
            if self._table.game is not before:
                self._print(error)
            raise
        self._print()

    def _print(self, refused: CompanionError | None = None) -> None:
        game = self._table.game
        if self._as_json:
            print_json(report(game, refused))
        else:
            click.echo(standing(game, self._flags_shown))
        self._flags_shown = len(game.state.flags)

    @contextmanager
    def _reporting(self, number: int | None) -> Iterator[None]:
        try:
            with on_line(number):
                yield
        except CompanionError as error:
            self.status.complain(error)


def _input_is_waiting() -> bool:
    try:
        return not is_a_terminal(sys.stdin) and bool(select.select([sys.stdin], [], [], 0.3)[0])
    # On Windows, `select` works only on sockets, so input is assumed to be waiting.
    except (OSError, ValueError, AttributeError):
        return True


@contextmanager
def _with_an_inbox(
    store: Store, table: Table, terminal: Terminal
) -> Iterator[Callable[[], AbstractContextManager[None]]]:
    """Letters are answered only while the terminal is `waiting` for a line."""
    turn = threading.Lock()

    @cache
    def desk() -> "Desk":
        from companion.inbox.desk import Desk  # It is slow to import, and most runs get no letter.

        return Desk(store, table, Host(store, table), terminal)

    def deliver(letter: Letter) -> None:
        with turn:
            try:
                desk().answer(letter)
            except Exception:
                logging.exception("A letter to the inbox could not be answered")

    @contextmanager
    def waiting() -> Iterator[None]:
        store.db.checkpoint()
        turn.release()
        try:
            yield
        finally:
            turn.acquire()

    turn.acquire()  # It is held at the end too, so that no letter meets a store that is closing.
    with closing(Doors(data_folder(), deliver)) as doors:
        doors.open()
        yield waiting


@click.command()
@json_flag
def play(as_json: bool) -> None:
    """Keep score in the terminal, from record lines on standard input.

    A header, ended by a blank line or an entry, starts a game. Otherwise the latest one goes on.
    """
    with store_to_write() as store:
        terminal = Terminal(table := Table(store), as_json=as_json)
        with _with_an_inbox(store, table, terminal) as waiting:
            if not _input_is_waiting():
                terminal.resume()  # Someone who is typing needs to see the game first.
            for line in input_lines(waiting):
                terminal.take_line(line)
        terminal.end_header()
        terminal.resume()
    terminal.status.exit()
