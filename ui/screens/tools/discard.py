"""Reviewing a discard: what each of the fifteen choices is worth."""

from functools import lru_cache, partial

from companion.base.cards import DECK, Card
from companion.engine.state import Setup
from companion.games.cribbage.discard import Discard, discards
from companion.games.cribbage.options import FLUSHES
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import PICKER_HEIGHT, empty_slot, picker

DEALT = 6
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
        detail = "Exact means, best first" if dealt else "Tap the six cards that were dealt"
        body = self.bar(pen, box, "Review a discard", detail, keys)
        ranked = (
            _ranked(tuple(self._cards), dealer=self._dealer, flushes=self._flushes) if dealt else ()
        )
        below, hand = body.cut_bottom(body.h - 84 if dealt else PICKER_HEIGHT + 60)
        clear, hand = hand.middle(h=76).cut_right(110)
        pen.key(clear.middle(h=56), "Clear", self._cards.clear if self._cards else None)
        for place, cell in enumerate(hand.cut_left(360)[0].columns(DEALT, 6)):
            if place < len(self._cards):
                card = self._cards[place]
                pen.card(
                    cell,
                    card,
                    face=theme.GOLD if ranked and card in ranked[0].cards else theme.IVORY,
                )
                pen.target(cell, f"Take out {card.face}", partial(self._pick, card), 8)
            else:
                empty_slot(pen, cell, wanted=place == len(self._cards))
        if not ranked:
            picker(pen, below, DECK, self._pick, chosen=self._cards)
            return
        best = " and ".join(card.face for card in ranked[0].cards)
        pen.text(hand.cut_left(372)[1], f"Lay {best}", 26, theme.GOLD, bold=True)
        for first, column in zip(range(0, len(ranked), 8), below.columns(2, 12), strict=True):
            self._table(pen, column, ranked[first : first + 8], best=first == 0)

    def _table(self, pen: Pen, box: Box, ranked: tuple[Discard, ...], *, best: bool) -> None:
        pen.fill(box, theme.PANEL)
        head, *rows = box.inset(12, 6).rows(9, 2)
        for cell, title in zip(head.columns(4), ("Lay", "Hand", "Crib", "Net"), strict=True):
            pen.text(cell, title, 14, theme.SOFT, align="left" if title == "Lay" else "right")
        for row, discard in zip(rows, ranked, strict=False):
            laid, *figures = row.columns(4)
            colour = theme.GOLD if best and discard is ranked[0] else theme.IVORY
            for cell, card in zip(laid.inset(-2, 1).columns(2, 3), discard.cards, strict=True):
                pen.fill(cell, colour, 5)
                pen.title(cell, card.face, 16, pen.ink_of(card))
            for cell, figure in zip(figures, discard[1:], strict=True):
                pen.text(cell, f"{figure:.2f}", 18, colour, bold=cell is figures[-1], align="right")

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
