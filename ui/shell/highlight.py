"""The highlight that stands in for a finger. It is hidden until a key or a button calls for it.

It knows only the targets of the picture, so whatever can be tapped can also be chosen.
"""

from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from companion.present.view import Question
from companion.table.interpreter import Interpreter
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Target
from ui.shell.key_order import Rows, in_order, likeliest, nearest, rows_of
from ui.shell.screen import Screen
from ui.shell.stack import ScreenStack

Move = Callable[[Rows, Target], Target]


class _Place(NamedTuple):
    """Where the highlight was left. Targets are made anew for each picture, so none is kept."""

    label: str
    box: Box
    key_meaning: object


class Highlight:
    def __init__(
        self, stack: ScreenStack, interpreter: Interpreter, picture: Callable[[], tuple[Pen, Box]]
    ) -> None:
        self.is_shown = False
        self.by_buttons = False  # The buttons are moving it, and so score nothing.
        self._stack, self._interpreter, self._picture = stack, interpreter, picture
        self._on_screens: WeakKeyDictionary[Screen, _Place] = WeakKeyDictionary()
        self._in_question: tuple[Question, _Place] | None = None

    def show(self, *, by_buttons: bool = False) -> None:
        self.is_shown, self.by_buttons = True, by_buttons

    def hide(self) -> None:
        self.is_shown = self.by_buttons = False

    def move(self, move: Move) -> None:
        pen, screen = self._picture()
        if rows := rows_of(pen, screen):
            self._leave_on(move(rows, self._find(pen, rows)))

    def choose(self) -> None:
        """Do what a tap on the highlighted key does."""
        key = self.key_in(*self._picture())
        if key and key.action:
            self._leave_on(key)
            key.action()

    def key_in(self, pen: Pen, screen: Box) -> Target | None:
        """The key of this picture that the highlight is on."""
        rows = rows_of(pen, screen)
        return self._find(pen, rows) if rows else None

    def _find(self, pen: Pen, rows: Rows) -> Target:
        """Stay on the same key. If it has gone, stay near, unless the keys are all new."""
        keys, place = in_order(rows), self._place
        if place is None:
            return likeliest(pen, rows)
        if same := [key for key in keys if key.label == place.label]:
            return nearest(same, place.box)
        if place.key_meaning == self._stack.top.key_meaning():
            return nearest(keys, place.box)
        return likeliest(pen, rows)

    @property
    def _place(self) -> _Place | None:
        question, asked = self._interpreter.question, self._in_question
        if question is None:
            return self._on_screens.get(self._stack.top)
        return asked[1] if asked and asked[0] is question else None

    def _leave_on(self, key: Target) -> None:
        place = _Place(key.label, key.box, self._stack.top.key_meaning())
        if question := self._interpreter.question:
            self._in_question = question, place
        else:
            self._on_screens[self._stack.top] = place
