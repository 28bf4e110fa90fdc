"""Reviewing a discard: what each of the fifteen choices is worth."""

from collections.abc import Sequence
from functools import lru_cache, partial

from companion.base.cards import DECK, Card
from companion.engine.state import Setup
from companion.games.cribbage.discard import Discard, discards
from companion.games.cribbage.options import FLUSHES
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import SHAPE, draw_card, empty_slot
from ui.widgets.keys import draw_key
from ui.widgets.picker import PICKER_HEIGHT, picker

DEALT = 6
_ROWS = 8
_TALL_CARD, _SHORT_CARD = 132, 76
_CLEAR_WIDTH = 96
_LAID_WIDTH = 104
_ranked = lru_cache(maxsize=2)(discards)


class DiscardScreen(Screen):
    def __init__(self, nav: Navigator, setup: Setup) -> None:
        super().__init__(nav)
        self._cards: list[Card] = []
        self._dealer = True
        self._flushes = setup[FLUSHES]

    def paint(self, pen: Pen, box: Box) -> None:
        keys = [
            Key("My crib", partial(setattr, self, "_dealer", True), on=self._dealer),
            Key("Their crib", partial(setattr, self, "_dealer", False), on=not self._dealer),
        ]
        dealt = len(self._cards) == DEALT
        detail = (
            "Average points for each choice, best first"
            if dealt
            else "Tap the six cards that were dealt"
        )
        body = self.bar(pen, box, "Review a Cribbage discard", detail, keys)
        if not dealt:
            hand, deck = body.split_rows(FILL, PICKER_HEIGHT)
            self._hand(pen, hand.middle(h=_TALL_CARD), ())
            picker(pen, deck, DECK, self._pick, chosen=self._cards)
            return
        ranked = _ranked(tuple(self._cards), dealer=self._dealer, flushes=self._flushes)
        hand, tables = body.split_rows(_SHORT_CARD + theme.GAP, FILL)
        beside = self._hand(pen, hand.inset(theme.TIGHT), ranked[0].cards)
        pen.text(beside, "Lay " + " and ".join(card.face for card in ranked[0].cards), theme.TITLE)
        for first, column in zip(range(0, len(ranked), _ROWS), tables.columns(2), strict=True):
            self._table(pen, column, ranked[first : first + _ROWS], ranked[0])

    def _hand(self, pen: Pen, box: Box, best: Sequence[Card]) -> Box:
        """Draw the six cards and the key that clears them, and give the room between the two."""
        *cells, room, clear = box.split_columns(
            *[box.h * SHAPE] * DEALT, FILL, _CLEAR_WIDTH, gap=theme.PAD
        )
        for place, cell in enumerate(cells):
            if place < len(self._cards):
                card = self._cards[place]
                draw_card(pen, cell, card, ruled_on=card in best)
                pen.target(cell, f"Take out {card.face}", partial(self._pick, card), theme.GAP)
            else:
                empty_slot(pen, cell, wanted=place == len(self._cards))
        key = Key("Clear", self._cards.clear if self._cards else None, rare=True)
        draw_key(pen, clear.middle(h=theme.TALL_KEY), key, self.nav.perform)
        return room

    def _table(self, pen: Pen, box: Box, ranked: Sequence[Discard], best: Discard) -> None:
        pen.fill(box, theme.PANEL)
        head, *rows = box.inset(theme.PAD, theme.TIGHT).rows(_ROWS + 1, theme.HAIR)
        titles = ("Hand", "My crib" if self._dealer else "Their crib", "In all")
        lay, *cells = head.split_columns(_LAID_WIDTH, FILL, FILL, FILL, gap=0)
        pen.text(lay, "Lay", theme.NOTE, theme.SOFT)
        for cell, title in zip(cells, titles, strict=True):
            pen.text(cell, title, theme.NOTE, theme.SOFT, align="right")
        for row, discard in zip(rows, ranked, strict=False):
            laid, *cells = row.split_columns(_LAID_WIDTH, FILL, FILL, FILL, gap=0)
            for cell, card in zip(
                laid.inset(0, 1).columns(2, theme.TIGHT), discard.cards, strict=True
            ):
                draw_card(pen, cell, card)
            colour = theme.GOLD if discard is best else theme.IVORY
            for cell, figure in zip(cells, discard[1:], strict=True):
                style = theme.STRONG if cell is cells[-1] else theme.BODY
                pen.text(cell, f"{figure:.2f}", style, colour, align="right")

    def _pick(self, card: Card) -> None:
        if card in self._cards:
            self._cards.remove(card)
        else:
            self._cards.append(card)

    def scanned(self, card: Card) -> bool:
        if card not in self._cards:
            if len(self._cards) == DEALT:
                self._cards.clear()
            self._cards.append(card)
        return True
