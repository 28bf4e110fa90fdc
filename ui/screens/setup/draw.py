"""The draw: each player enters a card, and the device sets dealer, teams and seats."""

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.engine.state import Setup
from companion.evening.places import drawn
from companion.present.view import Key, Role
from hw.events import Control, Press
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.badges import Marker, Tag
from ui.widgets.cards import draw_card, empty_slot
from ui.widgets.plates import Plate
from ui.widgets.spread import plate_with_slot, spread_of
from ui.widgets.table import draw_rail, places, seats_round

_PLATE_WIDTH, _PLATE_HEIGHT = 220, 92


class DrawScreen(Screen):
    is_menu = True

    def __init__(self, nav: Navigator, route: routes.DrawForSeats) -> None:
        super().__init__(nav)
        self._setup, self._seated = route.setup, route.changed
        self._cards: list[Card] = []

    @property
    def _result(self) -> Setup | None:
        all_have_drawn = len(self._cards) == len(self._setup.seating)
        return drawn(self._setup, self._cards) if all_have_drawn else None

    def paint(self, pen: Pen, box: Box) -> None:
        seating, result = self._setup.seating, self._result
        end = "low" if self._setup.kind.low_card_deals else "high"
        rule = f"The {end}est card deals. Aces are {end}. Suits rank ♠ ♥ ♦ ♣"
        title = (
            f"{result.seating[result.dealer]} deals"
            if result
            else f"{seating[len(self._cards)]} draws"
        )
        keys = [
            Key("Undo", self._cards.pop if self._cards else None),
            Key("Sit down", self._sit if result else None, suggested=True, moves_on=True),
        ]
        with pen.naming(seating.names):
            body = self.bar(pen, box, title, rule, keys)
            if result:
                self._new_seats(pen, body, result)
                return
            body = body.inset(-theme.TIGHT, 0)
            spread = spread_of(body, len(seating), self._setup.deck)
            draw_rail(pen, body, spread.at)
            spread.draw_deck(pen, self._setup.deck, self.scanned, seen=self._cards)
            for seat, place in enumerate(spread.at):
                plate = Plate(seating[seat], seat, on_turn=seat == len(self._cards))
                _plate_with_card(
                    pen, place.box, plate, self._cards[seat] if seat < len(self._cards) else None
                )

    def _new_seats(self, pen: Pen, box: Box, result: Setup) -> None:
        seating = result.seating
        at = places(box, seats_round(len(seating)), (_PLATE_WIDTH, _PLATE_HEIGHT))
        draw_rail(pen, box, at)
        pen.centred(box, "Sit like this", theme.NEWS)
        for seat, place in enumerate(at):
            side = seating.side(seat)
            # The dealer's button leaves room for their team.
            dealer = Marker.DEALER_BUTTON if seating.in_teams else Role.DEALER
            tags: list[Tag] = [dealer] if seat == result.dealer else []
            tags += [f"Team {side + 1}"] if seating.in_teams else []
            card = self._cards[self._setup.seating.seat_of(seating[seat])]
            _plate_with_card(pen, place.box, Plate(seating[seat], side, tags=tuple(tags)), card)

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
        else:
            return False
        return True

    def _sit(self) -> None:
        if result := self._result:
            self._seated(result)
            self.nav.back()


def _plate_with_card(pen: Pen, box: Box, plate: Plate, card: Card | None) -> None:
    slot = plate_with_slot(pen, box, plate)
    if card:
        draw_card(pen, slot, card)
    else:
        empty_slot(pen, slot, wanted=plate.on_turn)
