"""What a screen shows when it has nothing to list."""

from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.widgets.cards import card_back, card_shaped

_CARD_HEIGHT = 96
_HEIGHT = 210
_WORDS_WIDTH = 560


def empty_state(pen: Pen, box: Box, title: str, words: str) -> None:
    """A few cards face down, what is missing, and how it will come to be there."""
    cards, heading, under = box.middle(_WORDS_WIDTH, _HEIGHT).split_rows(
        _CARD_HEIGHT, theme.TITLE.line, FILL
    )
    for step in (-1, 1, 0):
        card_back(pen, card_shaped(cards).moved(step * _CARD_HEIGHT / 2, abs(step) * theme.GAP))
    pen.centred(heading.moved(y=theme.GAP), title, theme.TITLE)
    pen.centred(under, words, theme.BODY, theme.SOFT, lines=2)
