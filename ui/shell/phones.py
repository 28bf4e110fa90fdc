"""The app's inbox: letters are answered between frames, and shown as the device's inputs are."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from queue import SimpleQueue
from typing import TYPE_CHECKING

from companion.base.errors import Refused
from companion.engine.game import Game
from companion.engine.log import LogStep
from companion.present.view import Question
from companion.store import Store
from companion.table import captions
from companion.table.host import Host
from ui.paint.shapes import Action
from ui.shell.shell import Shell

if TYPE_CHECKING:
    from companion.inbox.desk import Desk
    from companion.inbox.doors import Doors, Letter

_AFTER_START_UP = 0.2  # The doors open this many seconds after the first frame.


class Phones:
    """`to_the_night` shows the card night afresh, if any of its screens is open."""

    def __init__(
        self, shell: Shell, store: Store, host: Host, to_the_night: Callable[[], object]
    ) -> None:
        self._shell, self._store, self._host, self._to_the_night = shell, store, host, to_the_night
        self._interpreter, self._stack = shell.interpreter, shell.stack
        self.doubles = shell.interpreter.doubles
        self._letters: SimpleQueue[Letter] = SimpleQueue()
        self._doors: Doors | None = None
        self._opening = threading.Timer(_AFTER_START_UP, self.open)
        self._is_to_be_opened = self._is_to_be_drawn = False
        self._asked_for_a_phone: Question | None = None

    def __enter__(self) -> Phones:
        self._is_to_be_opened = True
        return self

    def __exit__(self, *_: object) -> None:
        self._opening.cancel()
        with suppress(RuntimeError):  # The timer may never have been started.
            self._opening.join()
        if self._doors:
            self._doors.close()

    def open(self) -> None:
        from companion.inbox.doors import Doors

        assert self._store.folder
        self._doors = Doors(self._store.folder, self._deliver)
        self._doors.open()

    def _deliver(self, letter: Letter) -> None:
        import_module("companion.inbox.desk")  # On this thread, no frame waits for it.
        self._letters.put(letter)
        self._shell.devices.rig.on_input()

    def poll(self) -> Action | None:
        """One letter a frame, so that a tap never waits for more. Most need nothing drawn."""
        if self._is_to_be_opened:
            self._is_to_be_opened = False
            self._opening.start()
        if self._letters.empty():
            return None
        self._is_to_be_drawn = False
        game, question = self._open_game, self._interpreter.question
        try:
            self._desk.answer(self._letters.get())
            if self._open_game is not game:
                self._follow_the_game(question)
        except Exception:
            self._shell.recover()
            self._is_to_be_drawn = True
        if not self._letters.empty():
            self._shell.devices.rig.on_input()
        return (lambda: None) if self._is_to_be_drawn else None

    @property
    def _open_game(self) -> Game | None:
        return self._shell.table.game if self._shell.table.has_game else None

    def _follow_the_game(self, asked: Question | None) -> None:
        """A question's answers were worked out for the game as it was."""
        self._is_to_be_drawn = True
        is_about_it = self._stack.in_game or asked is self._asked_for_a_phone
        if asked and is_about_it and asked is self._interpreter.question:
            self._stack.close_question()

    @cached_property
    def _desk(self) -> Desk:
        from companion.inbox.desk import Desk

        return Desk(self._store, self._shell.table, self._host, self)

    # What the desk asks of the screen.

    def make_way(self) -> None:
        interpreter = self._interpreter
        is_held = self._stack.in_game and any(each.holds_the_game for each in self._stack.screens)
        if interpreter.revisit or is_held:
            raise Refused("Someone is changing this game on the device. Wait for them to finish")
        self._is_to_be_drawn |= bool(interpreter.draft.pending)
        interpreter.follow_table()
        interpreter.enter_pending()

    def take(self, step: LogStep, phone: str, *, may_ask: bool) -> None:
        stack, interpreter = self._stack, self._interpreter
        if len(stack.screens) == 1 and not interpreter.question:
            stack.to_game()
        self._is_to_be_drawn, asked = True, interpreter.question
        try:
            interpreter.take_from(phone, step, may_ask=may_ask)
        finally:
            if interpreter.question is not asked:
                self._asked_for_a_phone = interpreter.question
        self._shell.dimmer.wake()
        news = f"{captions.FROM_A_PHONE}: {captions.news(interpreter).what}"
        stack.tell("" if stack.top.shows_the_game else news)

    def rematch(self) -> None:
        self._is_to_be_drawn = True
        self._shell.table.rematch()
        self._interpreter.reset()
        if self._stack.in_game or len(self._stack.screens) == 1:
            self._stack.to_game()
        self._shell.dimmer.wake()
        self._stack.tell(f"{captions.FROM_A_PHONE}: a new game")

    def hear(self, news: str, *, night_has_changed: bool = False) -> None:
        """Those who are scoring a table here are not interrupted with the other tables' news."""
        stack, table = self._stack, self._shell.table
        is_playing = stack.in_game and table.has_game and not table.game.state.over
        self._is_to_be_drawn |= bool(news or night_has_changed) or not stack.in_game
        if night_has_changed and not is_playing:
            self._to_the_night()
        if news and not is_playing:
            self._shell.dimmer.wake()
            stack.tell(news)
