"""The screens that are open, with the one question and the one notice that can lie over them."""

from collections.abc import Callable
from math import inf

from companion.engine.log import LogEdit
from companion.present.view import Deferred, Draft, Effect, Question, Route
from companion.table.interpreter import Interpreter
from hw.events import Clock
from ui.paint import theme
from ui.shell.screen import Navigator, Screen
from ui.widgets.lists import Pager

NOTICE_SECONDS = 6


class Home(Route):
    """The screen at the bottom of the stack."""


class CurrentGame(Route):
    """The game that the table has open."""


class ScreenStack:
    """It is handed a way to build the screen for a route, and so imports no screen itself."""

    def __init__(
        self, build: Callable[[Navigator, Route], Screen], interpreter: Interpreter, clock: Clock
    ) -> None:
        self.question_pager = Pager()
        self._build, self._interpreter, self._clock = build, interpreter, clock
        self._notice, self._notice_ends = "", 0.0
        self.notice_colour = theme.ALERT
        self._game_screen: Screen | None = None
        self.screens = [build(self, Home())]

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def in_game(self) -> bool:
        """Whether the game's screen is open, even if another screen lies over it."""
        return self._game_screen in self.screens

    @property
    def game_is_on_top(self) -> bool:
        return self.top is self._game_screen

    @property
    def at_the_game(self) -> bool:
        """Whether the game is on top, with no question over it."""
        return self.game_is_on_top and self._interpreter.question is None

    def open(self, route: Route) -> None:
        self._show([*self.screens, self._build(self, route)])

    def back(self) -> None:
        self.leave(self.top)

    def leave(self, screen: Screen) -> None:
        if screen not in self.screens:
            return  # It has gone already, and whatever question came after it must stay.
        home, *others = self.screens
        self._show([home, *(other for other in others if other is not screen)])

    def to_home(self) -> None:
        self._show(self.screens[:1])

    def to_game(self) -> None:
        self._interpreter.follow_table()
        self._game_screen = self._build(self, CurrentGame())
        self._show([self.screens[0], self._game_screen])

    def drop_a_closed_game(self) -> None:
        """A screen that lies over the game's can delete that game."""
        if self._game_screen and not self._interpreter.table.has_game:
            self.leave(self._game_screen)

    def _show(self, screens: list[Screen]) -> None:
        # Every change of screen comes through here, so presses that are adding up are never lost.
        self._interpreter.enter_pending()
        self.close_question()
        leaving = [screen for screen in reversed(self.screens) if screen not in screens]
        self.screens = screens
        for screen in leaving:
            screen.closed()

    def ask(self, question: Question) -> None:
        self._interpreter.enter_pending()
        self._interpreter.question = question

    def close_question(self) -> None:
        self._interpreter.question = None
        self.question_pager.page = 0

    def perform(self, effect: Effect) -> None:
        """Do what a key says, whether it is on a screen or in the question over it."""
        self.close_question()
        if isinstance(effect, Deferred):
            self.perform(effect.work_out())
        elif isinstance(effect, LogEdit | Draft):
            self._interpreter.tap(effect)
        elif isinstance(effect, Question):
            self.ask(effect)
        elif isinstance(effect, Route):
            self.open(effect)
        else:
            effect()

    @property
    def notice(self) -> str:
        return self._notice if self._clock() <= self._notice_ends else ""

    def say(self, notice: str, *, until_next_input: bool = False) -> None:
        # A notice that must last is not pushed out by one that nobody's input caused.
        if until_next_input or self._notice_ends != inf:
            self._notice, self.notice_colour = notice, theme.ALERT
            self._notice_ends = inf if until_next_input else self._clock() + NOTICE_SECONDS

    def tell(self, news: str) -> None:
        if self._notice_ends != inf:
            self.say(news)
            self.notice_colour = theme.IVORY

    def clear_notice(self) -> None:
        self._notice, self._notice_ends = "", 0.0
