"""The app without its window: the stack of screens, and where each input goes."""

from __future__ import annotations

import logging
from collections.abc import Callable
from functools import partial

from companion.correction import Revisit
from companion.errors import CompanionError, StoreError
from companion.scorer import Outcome, Scorer
from companion.store.settings import Settings
from companion.table import Table
from companion.view import Choice, Detour, Move
from hw.events import Clock, Event, Part, Press, Scan, Trouble
from ui import theme
from ui.controls import Controls
from ui.devices import Devices
from ui.dimmer import Dimmer
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.screens.base import Screen
from ui.screens.game import GameScreen
from ui.screens.home import HomeScreen
from ui.screens.layouts import DETOURS
from ui.widgets.keys import Do, Pager
from ui.widgets.sheet import draw_sheet

NOTICE_SECONDS = 6
log = logging.getLogger(__name__)


class Shell:
    def __init__(self, table: Table, devices: Devices, clock: Clock, warning: str = "") -> None:
        self.table, self.store = table, table.store
        self.devices, self.rig, self.simulator = devices, devices.rig, devices.simulator
        self.scorer = Scorer(table, clock)
        self.controls = Controls(self.scorer, devices)
        self.dimmer = Dimmer(clock)
        self.screens: list[Screen] = [HomeScreen(self)]
        self.choice: Choice | None = None
        self.notice = ""
        self.banner = ""  # a standing word under the game
        self.on_change: Callable[[], object] = lambda: None
        self._clock = clock
        self._notice_ends = 0.0
        self._sheet_pager = Pager()
        self._quiet: object = None
        self._open_last_game([self.store.recovered, warning])
        self._settle()

    def _open_last_game(self, news: list[str]) -> None:
        try:
            if not self.table.has_game:
                self.table.resume()
            if self.table.has_game and not self.table.game.state.over:
                self.to_game()
                self.rig.light(self.controls.lit)
        except Exception as error:  # whatever is wrong with one game, the app must still start
            log.exception("The last game cannot be opened")
            self.table.close()
            self.to_home()
            reason = error.reason if isinstance(error, CompanionError) else "It cannot be opened"
            news.append(f"The last game is kept in History. {reason}.")
        if words := " ".join(filter(None, news)):
            self.choice = Choice("Before you play", (), words)

    @property
    def settings(self) -> Settings:
        return self.store.settings.now

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def in_game(self) -> bool:
        return any(isinstance(screen, GameScreen) for screen in self.screens)

    @property
    def has_buttons(self) -> bool:
        return self.rig.seat_buttons > 0 and not (
            self.simulator and not self.settings.simulator_panel
        )

    @property
    def hardware_status(self) -> tuple[Part, ...]:
        if self.simulator and not self.settings.simulator_panel:
            real = self.rig.reader != self.simulator.reader
            return tuple(part for part in self.rig.status if part.name == "Reader" and real)
        return self.rig.status

    @property
    def shows_picker(self) -> bool:
        """A table that is scanning its cards has better uses for the room."""
        reading = any(part.name == "Reader" and part.ok for part in self.hardware_status)
        return not (self.scorer.scanning and reading)

    # Getting about.

    def visit(self, screen: Callable[..., Screen], *arguments: object) -> None:
        self.screens.append(screen(self, *arguments))

    def back(self) -> None:
        self.leave(self.screen)

    def leave(self, screen: Screen) -> None:
        if screen in self.screens[1:]:
            self.screens.remove(screen)

    def to_home(self) -> None:
        del self.screens[1:]

    def to_game(self) -> None:
        self.close_sheet()
        self.scorer.reset()
        self.screens[1:] = [GameScreen(self)]

    def revisit(self, revisit: Revisit) -> None:
        self.to_game()
        self.scorer.go_back(revisit)

    def make(self, move: Move) -> None:
        """A tap on a key, of a screen or of the sheet over it."""
        self.close_sheet()
        if isinstance(move, Do):
            move.action()
        elif isinstance(move, Choice):
            self.scorer.settle()
            self.choice = move
        elif isinstance(move, Detour):
            self.scorer.settle()
            self.visit(DETOURS[type(move)], move)
        else:
            self.scorer.make(move)

    def close_sheet(self) -> None:
        self.choice = self.scorer.choice = None
        self._sheet_pager.page = 0

    # Every input comes through `act`.

    def act(self, action: Action | None, *, wakes: bool = True) -> None:
        if wakes:
            self.notice = ""
            self.dimmer.wake()
        try:
            if action:
                action()
            self._settle()
        except CompanionError as error:
            self.scorer.refuse(error)
            self._settle()
        except Exception:
            self.recover()
        self.on_change()

    def recover(self) -> None:
        """After a fault in the app itself, go back to what is on the disk."""
        log.exception("Something went wrong")
        self.close_sheet()
        self.table.close()
        self.to_home()
        self._open_last_game([])
        self.say("Something went wrong, and has been logged. The game is as it was saved")

    def give_up_screen(self, error: Exception) -> None:
        """Step back from a screen that cannot be drawn: to the game, or from the game to home."""
        self.close_sheet()
        if self.in_game and not isinstance(self.screen, GameScreen):
            self.to_game()
        else:
            self.table.close()
            self.to_home()
        unknown = "That screen could not be shown, which has been logged. Every game is kept"
        self.say(error.reason if isinstance(error, CompanionError) else unknown)

    def _settle(self) -> None:
        if refusal := self.scorer.refusal:
            self.scorer.refusal = None
            self.say(refusal.reason, lasting=isinstance(refusal, StoreError))
        self.devices.follow(self.settings)
        self.dimmer.follow(self.settings)
        lit = self.screen.lights()
        self.rig.light(lit if lit is not None else self.controls.lit if self.in_game else ())
        self._quiet = self._unprompted()

    def say(self, notice: str, *, lasting: bool = False) -> None:
        self.notice = notice
        self._notice_ends = float("inf") if lasting else self._clock() + NOTICE_SECONDS

    def poll(self) -> None:
        """Called every frame. With nothing to do it draws nothing."""
        for event in self.rig.poll():
            self.act(partial(self._event, event), wakes=isinstance(event, Press | Scan))
        if self.scorer.is_due:
            self.act(self.scorer.settle, wakes=False)
        if self.notice and self._clock() > self._notice_ends:
            self.notice = ""
        if self._unprompted() != self._quiet:
            self.act(None, wakes=False)

    def _unprompted(self) -> object:
        """What can change on the screen with no input at all."""
        return (
            self.notice,
            self.in_game and self.scorer.buttons,
            self.dimmer.is_idle,
            self.screen.live(),
        )

    def _event(self, event: Event) -> None:
        match event:
            case Trouble(reason):
                self.say(reason)
                self.controls.sound(Outcome.REFUSED)
            case Press():
                self.choice = None
                if not self.screen.pressed(event) and self.in_game:
                    self.controls.press(event)
            case Scan(tag):
                self.choice = None
                card = self.controls.card_of(event)
                if (tag and self.screen.tagged(tag)) or (card and self.screen.scanned(card)):
                    self.controls.sound(Outcome.ACCEPTED)
                elif self.in_game:
                    self.controls.scan(event)

    def moment(self) -> object:
        """It differs whenever a key in the same place has come to mean something else."""
        asking = self.choice or self.scorer.choice
        in_game = isinstance(self.screen, GameScreen) and not self.scorer.game.state.over
        return id(self.screen), asking and asking.title, in_game and self.scorer.view.prompt

    def paint(self, pen: Pen, box: Box) -> None:
        pen.fill(box, theme.FELT, 0)
        self.screen.paint(pen, box)
        if choice := self.choice or self.scorer.choice:
            draw_sheet(pen, box, choice, self.make, self.close_sheet, self._sheet_pager)
        self.dimmer.paint(pen, box)
