"""The highlight that stands in for a finger. It is hidden until a key or a button calls it."""

from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from companion.present.view import Question
from companion.table.interpreter import Interpreter
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Target
from ui.shell.key_order import (
    Rows,
    in_order,
    likeliest,
    may_score,
    moving_on,
    nearest,
    rows_of,
    safest,
)
from ui.shell.screen import Screen
from ui.shell.stack import ScreenStack

Move = Callable[[Rows, Target], Target]

HINT_HEIGHT = 28
_REACH = 7  # The frame's dark rim comes this far outside the key.
_POINTER, _POINTER_SIGN = 24, 9


class _Place(NamedTuple):
    """Where the highlight was left. Targets are made anew for each picture, so none is kept."""

    label: str
    box: Box
    key_meaning: object
    had_a_way_on: bool  # There was a gold key that only moves on.


class Highlight:
    def __init__(
        self, stack: ScreenStack, interpreter: Interpreter, picture: Callable[[], tuple[Pen, Box]]
    ) -> None:
        self.is_shown = False
        self.by_buttons = False  # The buttons are moving it, and so score nothing.
        self._is_placed = False  # It has been moved or used since it was last hidden.
        self._stack, self._interpreter, self._picture = stack, interpreter, picture
        self._on_screens: WeakKeyDictionary[Screen, _Place] = WeakKeyDictionary()
        self._in_question: tuple[Question, _Place] | None = None

    def show(self, *, by_buttons: bool = False) -> None:
        self.is_shown, self.by_buttons = True, by_buttons

    def hide(self) -> None:
        self.is_shown = self.by_buttons = self._is_placed = False

    def move(self, move: Move) -> None:
        pen, screen = self._picture()
        if rows := rows_of(pen, screen):
            self._leave_on(move(rows, self._find(pen, rows)), pen)

    def turn_the_page(self, step: int) -> bool:
        """At the end of a list's page, go on to the next. It says whether it did."""
        pen, screen = self._picture()
        key = self.key_in(pen, screen)
        for swipe in pen.swipes:
            rows = _rows_in(swipe.rows, pen, screen)
            if key and step in swipe.steps and rows and key in rows[-1 if step > 0 else 0]:
                swipe.turn(step)
                pen, screen = self._picture()
                if rows := _rows_in(swipe.rows, pen, screen):
                    self._leave_on(nearest(rows[0 if step > 0 else -1], key.box), pen)
                return True
        return False

    def choose(self) -> None:
        """Do what a tap on the highlighted key does."""
        pen, screen = self._picture()
        key = self.key_in(pen, screen)
        if key and key.action:
            self._leave_on(key, pen)
            key.action()

    @property
    def has_lost_its_place(self) -> bool:
        return self._place is None or self._place.key_meaning != self._stack.top.key_meaning()

    def key_in(self, pen: Pen, screen: Box) -> Target | None:
        """The key of this picture that the highlight is on."""
        rows = rows_of(pen, screen)
        return self._find(pen, rows) if rows else None

    def _find(self, pen: Pen, rows: Rows) -> Target:
        """Stay on the same key. If it has gone, stay near, unless the keys are all new."""
        if not self.by_buttons:
            return self._find_for_a_keyboard(pen, rows)
        keys, place = in_order(rows), self._place
        if place is None:
            return likeliest(pen, rows)
        if same := [key for key in keys if key.label == place.label]:
            return nearest(same, place.box)
        if place.key_meaning == self._stack.top.key_meaning():
            return nearest(keys, place.box)
        return likeliest(pen, rows)

    def _find_for_a_keyboard(self, pen: Pen, rows: Rows) -> Target:
        """Enter is easily struck twice, so only the arrows lead to a key that scores."""
        keys, place, in_a_game = in_order(rows), self._place, self._stack.at_the_game
        if place is None or (moving_on(keys) and not place.had_a_way_on):
            return safest(pen, rows, in_a_game=in_a_game)
        safe = [key for key in keys if not may_score(key, in_a_game=in_a_game)]
        stays = self._is_placed and not self.has_lost_its_place
        if same := [key for key in (keys if stays else safe) if key.label == place.label]:
            return nearest(same, place.box)
        if stays and safe:
            return nearest(safe, place.box)
        return safest(pen, rows, in_a_game=in_a_game)

    @property
    def _place(self) -> _Place | None:
        question, asked = self._interpreter.question, self._in_question
        if question is None:
            return self._on_screens.get(self._stack.top)
        return asked[1] if asked and asked[0] is question else None

    def _leave_on(self, key: Target, pen: Pen) -> None:
        had_a_way_on = moving_on(pen.reachable()) is not None
        place = _Place(key.label, key.box, self._stack.top.key_meaning(), had_a_way_on)
        self._is_placed = True
        if question := self._interpreter.question:
            self._in_question = question, place
        else:
            self._on_screens[self._stack.top] = place


def _rows_in(room: Box, pen: Pen, screen: Box) -> Rows:
    rows = ([key for key in row if room.holds(*key.box.centre)] for row in rows_of(pen, screen))
    return [row for row in rows if row]


def draw_highlight(pen: Pen, screen: Box, key: Target) -> None:
    """It has a dark rim and a pointer, so that it is never taken for the ring of a turn."""
    box = _within(key.box.inset(-_REACH), screen)
    radius = (key.radius or theme.KEY_RADIUS) + _REACH
    pen.outline(box, theme.BLACK, radius, theme.RING + 2 * theme.HAIR)
    pen.outline(box.inset(theme.HAIR), theme.HIGHLIGHT, radius - theme.HAIR, theme.RING)
    pointer = Box(box.x + theme.RING, box.centre[1], 0, 0).inset(-_POINTER / 2)
    pointer = pointer._replace(x=max(pointer.x, screen.x))
    pen.disc(pointer, theme.BLACK)
    pen.disc(pointer.inset(theme.HAIR), theme.HIGHLIGHT)
    pen.sign(pointer.middle(_POINTER_SIGN, _POINTER_SIGN), "▲", theme.BLACK, quarters=1)


def draw_hint(pen: Pen, screen: Box, hint: str) -> None:
    _, line = screen.split_rows(FILL, HINT_HEIGHT, gap=0)
    pen.fill(line, theme.HIGHLIGHT, 0)
    pen.text(line.inset(theme.PAD, 0), hint, theme.BODY, theme.INK)


def _within(box: Box, screen: Box) -> Box:
    x, y = max(box.x, screen.x), max(box.y, screen.y)
    return Box(x, y, min(box.right, screen.right) - x, min(box.bottom, screen.bottom) - y)
