"""The simulator's cards, as a whole deck or as hands. A click lays one on the reader."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from companion.base.cards import DECK, Card, Suit
from ui.app.simulator.hands import Hand
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.widgets.cards import draw_card

_NAME_WIDTH = 86
_TALLEST_HAND = 66
_CARDS_ACROSS = 5
_NARROWEST = 0.6  # A card is at least this wide for its height.


class Deck(NamedTuple):
    cards: Sequence[Card]
    used: frozenset[Card]


class Hands(NamedTuple):
    hands: Sequence[Hand]
    colours: Sequence[int]
    turn: int | None


class Cards(NamedTuple):
    """All that is drawn. A used card is grey, but can still be laid, as on a real table."""

    spread: Deck | Hands
    resting: frozenset[Card | None]
    dropped: frozenset[Card | None]  # These were laid, but the reader missed them.

    def draw(self, pen: Pen, box: Box, lay: Callable[[Card], object]) -> None:
        pen.fill(box.moved(theme.HAIR, theme.TIGHT), theme.SHADOW)
        pen.fill(box, theme.FELT)
        box = box.inset(theme.GAP)
        if isinstance(self.spread, Deck):
            cells = [(cell, card, self.spread.used) for cell, card in _deck(box, self.spread.cards)]
        else:
            cells = _hands(pen, box, self.spread)
        with pen.side_by_side():
            for cell, card, used in cells:
                missed = card in self.dropped and card not in used
                draw_card(pen, cell, card, dim=missed or card in used or card in self.resting)
                if missed:
                    pen.outline(cell, theme.ALERT, theme.TIGHT)
                pen.target(cell, f"Lay {card.face}", partial(lay, card), theme.TIGHT)


def _deck(box: Box, deck: Sequence[Card]) -> list[tuple[Box, Card]]:
    """A short deck has a row for each suit, and a full one a column. A joker comes last."""
    ranks, across = len(deck) // len(Suit), ceil(len(deck) / len(Suit))
    if len(deck) < len(DECK):
        cells = box.grid(across, len(Suit), theme.TIGHT)
        cells = [cell.middle(h=min(cell.h, cell.w / _NARROWEST)) for cell in cells]
        suited = [cell for place, cell in enumerate(cells) if place % across < ranks]
        return list(zip((*suited, cells[across - 1]), deck, strict=False))
    cells = box.grid(len(Suit), across, theme.HAIR + 1)
    return list(zip(cells, sorted(deck, key=lambda card: card.rank), strict=False))


def _hands(pen: Pen, box: Box, dealt: Hands) -> list[tuple[Box, Card, frozenset[Card]]]:
    """Draw whose each row is, and give the place of each card."""
    box = box._replace(h=min(box.h, len(dealt.hands) * (_TALLEST_HAND + theme.TIGHT)))
    cells = []
    for row, hand in zip(box.rows(len(dealt.hands), theme.TIGHT), dealt.hands, strict=True):
        name, cards = row.split_columns(_NAME_WIDTH, FILL, gap=theme.TIGHT)
        colour = theme.SOFT if hand.seat is None else theme.SIDES[dealt.colours[hand.seat]]
        if hand.seat is not None and hand.seat == dealt.turn:
            pen.outline(name, theme.IVORY, theme.KEY_RADIUS)
        pen.centred(name.inset(theme.TIGHT, 0), hand.name, theme.KEY_LABEL.at(16), colour)
        places = cards.columns(max(_CARDS_ACROSS, len(hand.cards)), theme.HAIR + 1)
        cells += [(cell, card, hand.used) for cell, card in zip(places, hand.cards, strict=False)]
    return cells
