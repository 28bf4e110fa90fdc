"""What every screen is, and the little that it may ask of the shell."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Protocol

from companion.base.cards import Card
from companion.present.view import Effect, Key, Question, Route
from hw.events import Control, Press
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.paint.theme import Colour
from ui.widgets.bar import BACK, bar_keys, bar_with_corner, headline


class Navigator(Protocol):
    """How a screen opens another, asks a question or says something. `ScreenStack` does it."""

    @property
    def notice(self) -> str:
        """The message that is on show, such as why an input was refused."""

    @property
    def notice_colour(self) -> Colour: ...

    def open(self, route: Route) -> None: ...

    def back(self) -> None: ...

    def leave(self, screen: Screen) -> None: ...

    def to_home(self) -> None: ...

    def to_game(self) -> None: ...

    def ask(self, question: Question) -> None: ...

    def say(self, notice: str) -> None:
        """Say that something is amiss."""

    def tell(self, news: str) -> None:
        """Say what has been done. It is shown as a notice is, but quietly."""

    def perform(self, effect: Effect) -> None:
        """Do what a key says."""


class Screen:
    takes_typing = False
    # If a screen hides the game, the Undo button leaves it and does not take back an entry.
    shows_the_game = False
    # On a menu, a press that the screen leaves brings up the highlight, and never reaches a game.
    is_menu = False
    # A screen that is about the buttons themselves opens with the highlight put away.
    takes_every_press = False
    # It holds a change that is worked out for the game as it stands, so no phone may score.
    holds_the_game = False
    night_shown = ""  # If the host's phone changes this card night, the screen is opened afresh.

    def __init__(self, nav: Navigator) -> None:
        self.nav = nav

    def paint(self, pen: Pen, box: Box) -> None:
        raise NotImplementedError

    def corner(self) -> None:
        """What the key in the top left corner does. Escape does the same."""
        self.nav.back()

    def closed(self) -> None:
        """The screen has left the stack, by whatever means. Those that remain are already shown."""

    # Each of the next three says whether the screen took the input. If not, the game gets it.

    def pressed(self, press: Press) -> bool:
        return False

    def tagged(self, tag: str) -> bool:
        return False

    def scanned(self, card: Card) -> bool:
        return False

    @property
    def takes_scans(self) -> bool:
        """Whether cards are for this screen, so that the game must hear nothing of a camera."""
        return type(self).scanned is not Screen.scanned

    def undo(self) -> bool:
        """Ctrl+Z, on a screen that hides the game. It says whether anything was taken back."""
        return not self.takes_every_press and self.pressed(Press(Control.UNDO))

    def typed(self, text: str) -> None:
        """Text from a PC's keyboard, with `\\b` for Backspace and `\\n` for Enter."""

    def dropped(self, file: Path) -> bool:
        """A file has been dropped on the window. It says whether the screen took it."""
        return False

    def wants_a_picture(self) -> bool:
        """Whether the camera is to be on, for cards that are shown to it and not played."""
        return False

    def lights(self) -> Collection[int] | None:
        """Which seat lights this screen turns on. With None, the game decides."""
        return None

    def live(self) -> object:
        """Whatever the screen shows that can change with no input. A change redraws it."""
        return None

    def is_watched(self) -> bool:
        """Whether people are reading it without touching it, so that it must not dim."""
        return False

    def chore(self) -> Action | None:
        """A short piece of any long work that the screen has. The top screen does one a frame."""
        return None

    def key_meaning(self) -> object:
        """Something that changes whenever this screen's keys come to mean something else."""
        return None

    def bar(
        self, pen: Pen, box: Box, title: str, detail: str = "", keys: Sequence[Key] = ()
    ) -> Box:
        """Draw the usual top bar, and give the room below it."""
        words, body = bar_with_corner(pen, box, BACK, self.corner)
        words = bar_keys(pen, words, keys, self.nav.perform)
        headline(pen, words, title, detail, self.nav.notice, notice_colour=self.nav.notice_colour)
        return body
