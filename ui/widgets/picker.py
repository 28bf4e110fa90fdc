"""The deck laid out face up, a row for each suit, so that any card is one tap."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import ceil

from companion.base.cards import Card, Suit, without_joker
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import CardsAsked
from ui.widgets.cards import draw_card

PICKER_HEIGHT = len(Suit) * theme.TARGET
_WIDEST_CARD = 72
_MARGIN = 1  # The targets touch, so each card is drawn this far inside its own.


def _columns(deck: Sequence[Card]) -> int:
    """There is a column for each rank, and one more if there is a joker."""
    return ceil(len(deck) / len(Suit))


def picker_width(deck: Sequence[Card], room: float) -> float:
    """How wide to lay this deck out: within the room if it can be, but never too small to tap."""
    return _columns(deck) * max(theme.TARGET, min(_WIDEST_CARD, room / _columns(deck)))


def picker(
    pen: Pen,
    box: Box,
    deck: Sequence[Card],
    pick: Callable[[Card], object],
    *,
    seen: Collection[Card] = (),
    chosen: Collection[Card | None] = (),
) -> None:
    """Cards that have been seen are dim, and cannot be picked. Chosen ones have a gold edge.

    A joker ends the first row, and is left out if the box has no room for its column.
    """
    pen.ask_for_cards(CardsAsked(pick, deck, seen, chosen))
    if _columns(deck) * theme.TARGET > box.w:
        deck = without_joker(deck)
    box = box.middle(w=picker_width(deck, box.w))
    with pen.side_by_side():
        for row, suit in zip(box.rows(len(Suit), 0), Suit, strict=True):
            cards = [card for card in deck if (card.suit or Suit.SPADES) is suit]
            for cell, card in zip(row.columns(_columns(deck), 0), cards, strict=False):
                card_to_pick(pen, cell, card, pick, seen=card in seen, chosen=card in chosen)


def card_to_pick(
    pen: Pen, box: Box, card: Card, pick: Callable[[Card], object], *, seen: bool, chosen: bool
) -> None:
    margin = _MARGIN + theme.RING if chosen else _MARGIN
    draw_card(pen, box.inset(margin), card, ruled_on=chosen, dim=seen)
    if seen:
        pen.excuse(box, f"{card.face} has already been seen")
    else:
        pen.target(box, card.face, partial(pick, card), theme.GAP)
