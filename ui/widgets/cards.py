"""The card picker, and cards in a row."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from companion.base.cards import Card, Suit
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen

PICKER_HEIGHT = 4 * theme.TARGET + 3 * 4


def picker(
    pen: Pen,
    box: Box,
    deck: Sequence[Card],
    pick: Callable[[Card], object],
    *,
    seen: Collection[Card] = (),
    chosen: Collection[Card | None] = (),
) -> None:
    """A row a suit. Cards that have been seen are greyed, and cannot be picked."""
    across = len(deck) // len(Suit)
    for cell, card in zip(box.grid(across, len(Suit), 4), deck, strict=True):
        action = None if card in seen else partial(pick, card)
        face = theme.GOLD if card in chosen else theme.IVORY
        if cell.w < 1.6 * cell.h:
            pen.card(cell, card, action, face=face, dim=not action)
            continue
        pen.fill(cell, face if action else theme.BAIZE, 8)
        pen.title(cell, card.face, 26, pen.ink_of(card) if action else theme.FAINT)
        pen.target(cell, card.face, action, 8)


def card_row(pen: Pen, box: Box, cards: Sequence[Card], gap: float = 4) -> None:
    """As many of the cards as there is room for, from the left."""
    w = max(30, round(box.h * 0.7))
    for place, card in enumerate(cards[: int((box.w + gap) // (w + gap))]):
        pen.card(Box(box.x + place * (w + gap), box.y, w, box.h), card)


def empty_slot(pen: Pen, box: Box, words: str = "", *, wanted: bool = False) -> None:
    pen.outline(box, theme.GOLD if wanted else theme.KEY, 8, 2)
    pen.text(box.inset(3), words, 14, theme.SOFT, align="centre", lines=2)
