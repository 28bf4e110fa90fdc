"""The draw: each player enters a card, and the device sets dealer, teams and seats."""

from math import ceil

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.engine.state import Setup
from companion.evening.draw import drawn
from companion.present.view import Key
from hw.events import Control, Press
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import PICKER_HEIGHT, empty_slot, picker


class DrawScreen(Screen):
    def __init__(self, nav: Navigator, route: routes.DrawForSeats) -> None:
        super().__init__(nav)
        self._setup, self._seated = route.setup, route.changed
        self._cards: list[Card] = []

    @property
    def _result(self) -> Setup | None:
        return (
            drawn(self._setup, self._cards)
            if len(self._cards) == len(self._setup.seating)
            else None
        )

    def paint(self, pen: Pen, box: Box) -> None:
        seating, result = self._setup.seating, self._result
        rule = (
            "Lowest deals; ace is low"
            if self._setup.kind.low_card_deals
            else "Highest deals; ace is high"
        )
        title = (
            f"{result.seating[result.dealer]} deals"
            if result
            else f"{seating[len(self._cards)]} draws"
        )
        undo = Key("Undo", self._cards.pop if self._cards else None)
        body = self.bar(
            pen,
            box,
            title,
            rule,
            [undo, Key("Sit down", self._sit if result else None, suggested=True)],
        )
        below, body = body.cut_bottom(PICKER_HEIGHT)
        rows = 1 + (len(seating) > 4)
        cells = body.grid(ceil(len(seating) / rows), rows)
        for seat, cell in zip(range(len(seating)), cells, strict=False):
            pen.fill(cell, theme.PANEL)
            name, slot = cell.inset(6).cut_bottom(20 if rows > 1 else 36, 2)
            pen.title(name, seating[seat], 20)
            slot = slot.middle(w=slot.h * 0.72)
            if seat < len(self._cards):
                pen.card(slot, self._cards[seat])
            else:
                empty_slot(pen, slot, wanted=seat == len(self._cards))
        if result is None:
            picker(pen, below, self._setup.deck, self.scanned, seen=self._cards)
            return
        lines = [f"Clockwise: {', '.join(result.seating.names)}"]
        if result.seating.in_teams:
            lines += [
                f"Team {n + 1}: {result.seating.team(n)}" for n in range(result.seating.sides)
            ]
        pen.text(below.inset(12, 0), "\n".join(lines), 22, lines=8, align="centre")

    def scanned(self, card: Card) -> bool:
        if card not in self._setup.deck or card in self._cards:
            raise Refused(f"{card.face} cannot be drawn: draw again")
        if self._result is None:
            self._cards.append(card)
        return True

    def pressed(self, press: Press) -> bool:
        if press.button is Control.UNDO and self._cards:
            self._cards.pop()
        elif press.button is Control.NEXT:
            self._sit()
        return True

    def _sit(self) -> None:
        if result := self._result:
            self._seated(result)
            self.nav.back()
