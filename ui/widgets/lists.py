"""A long list, a page at a time, and what is shown in place of an empty one."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Swipe
from ui.widgets.cards import card_back, card_shaped
from ui.widgets.keys import sign_key

T = TypeVar("T")

_ARROW_WIDTH = 52

_CARD_HEIGHT = 96
_HEIGHT = 210
_WORDS_WIDTH = 560


class Pager:
    def __init__(self) -> None:
        self.page = 0

    def beside(self, pen: Pen, box: Box, things: Sequence[T], each: int) -> tuple[Sequence[T], Box]:
        """This page's things, and the room that is left for them beside any arrows."""
        last_page = max(0, (len(things) - 1) // each)
        self.page = min(self.page, last_page)
        shown = things[self.page * each : (self.page + 1) * each]
        return shown, self.arrows(pen, box, more=self.page < last_page)

    def arrows(self, pen: Pen, box: Box, *, more: bool) -> Box:
        """Draw arrows if there is another page either way, and give the room that is left."""
        if not (self.page or more):
            return box
        turn = partial(self._turn, more=more)
        rows, arrows = box.split_columns(FILL, _ARROW_WIDTH)
        steps = [step for step, is_there in ((-1, self.page), (1, more)) if is_there]
        pen.swipes.append(Swipe(box, turn, steps, rows))
        up, down = arrows.rows(2)
        sign_key(pen, up, "▲", partial(turn, -1) if self.page else None)
        sign_key(pen, down, "▼", partial(turn, 1) if more else None)
        return rows

    def _turn(self, step: int, *, more: bool) -> None:
        self.page = max(0, self.page + (step if more else min(step, 0)))


def empty_state(pen: Pen, box: Box, title: str, words: str) -> None:
    """A few cards face down, what is missing, and how it will come to be there."""
    cards, heading, under = box.middle(_WORDS_WIDTH, _HEIGHT).split_rows(
        _CARD_HEIGHT, theme.TITLE.line, FILL
    )
    for step in (-1, 1, 0):
        card_back(pen, card_shaped(cards).moved(step * _CARD_HEIGHT / 2, abs(step) * theme.GAP))
    pen.centred(heading.moved(y=theme.GAP), title, theme.TITLE)
    pen.centred(under, words, theme.BODY, theme.SOFT, lines=2)
