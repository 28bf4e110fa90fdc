"""A Cribbage hand from the camera or a photo: what was read, and whatever must be asked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.base.cards import DECK, Card
from companion.base.errors import CompanionError, Refused
from companion.present.view import Key, suggested_key
from hw.camera.hand import Doubt, Need, SeenHand
from hw.camera.live.messages import Advice, Sight
from hw.camera.photos.link import Photo, bytes_of
from hw.events import Control, Press
from ui.devices.hardware import Devices
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.screens.common import routes
from ui.screens.common.looking import Looking, draw_waiting
from ui.services.tasks import Tasks
from ui.shell.screen import Navigator
from ui.widgets.cards import card_shaped, draw_card
from ui.widgets.keys import draw_keys, key_row
from ui.widgets.picker import PICKER_HEIGHT, picker
from ui.widgets.sight import draw_close_up, draw_sight, draw_unsure, name_cards, ring_cards

_ASIDE_WIDTH = 190
_FOOT = theme.TALL_KEY - theme.TIGHT
_MOST_LISTED, _MOST_IN_TWO_COLUMNS = 9, 6
_HOW = {
    Need.STRAY: "Change it, or take it out",
    Need.UNSURE: "It is not counted until you say so",
    Need.TOO_MANY: "Tap a card to take it out",
    Need.TOO_FEW: "Add what is missing, or take another picture",
    Need.STARTER: "Tap it",
}


class ReadAHandScreen(Looking):
    """The camera is on only until a picture is taken. A whole hand in sight takes it by itself."""

    holds_the_game = True

    def __init__(
        self, nav: Navigator, route: routes.ReadAHand, devices: Devices, tasks: Tasks
    ) -> None:
        super().__init__(nav, devices)
        self._route, self._tasks = route, tasks
        self._file: Path | None = None  # With no file, it is the camera's picture.
        self._trouble = ""
        self._taken: tuple[Sight, SeenHand] | None = None
        self._turned_down: set[Card] = set()  # These cards are not taken again by themselves.
        self._is_picking = False
        self._changing: Card | None = None  # While picking with None, a card is being added.
        if route.file:
            self.dropped(route.file)

    # Getting a picture.

    def wants_a_picture(self) -> bool:
        return self._file is None and self._taken is None

    def chore(self) -> Action | None:
        sight = self.sight
        if sight is None or not sight.is_steady or not sight.cards or self._taken:
            return None
        if {seen.card for seen in sight.cards} == self._turned_down:
            return None
        doubt = self._route.hand_of(sight.cards).doubt
        return partial(self._take, sight) if not doubt or doubt.need is Need.STARTER else None

    def dropped(self, file: Path) -> bool:
        def done(photo: Photo) -> None:
            if self._file is file:
                self._take(Sight(photo.jpeg, photo.width, photo.height, photo.cards))

        def failed(error: CompanionError) -> None:
            if self._file is file:
                self._trouble = error.reason

        self._file, self._trouble, self._taken, self._is_picking = file, "", None, False
        reader = self.devices.photos
        self._tasks.start(lambda: reader.read(bytes_of(file)), done, failed)
        return True

    def _take(self, sight: Sight) -> None:
        self._taken = sight, self._route.hand_of(sight.cards)

    def _again(self, sight: Sight) -> None:
        self._taken, self._turned_down = None, {seen.card for seen in sight.cards}

    # The players' answers.

    def _answer(self, hand: SeenHand) -> None:
        assert self._taken
        self._taken, self._is_picking = (self._taken[0], hand), False

    def _pick_for(self, card: Card | None) -> None:
        self._is_picking, self._changing = True, card

    def _tapped(self, hand: SeenHand, card: Card) -> None:
        if card in hand.slots:
            raise Refused(f"{card.face} is known already")
        if hand.doubt and hand.doubt.need is Need.STARTER:
            self._answer(hand.starting_with(card))
        else:
            self._pick_for(card)

    def corner(self) -> None:
        if self._is_picking:
            self._is_picking = False
        else:
            self.nav.back()

    def pressed(self, press: Press) -> bool:
        """Next pegs a count that has no doubt. It never vouches for a card."""
        hand = self._taken[1] if self._taken and not self._is_picking else None
        if press.button is not Control.NEXT or hand is None or hand.doubt:
            return False
        gold = suggested_key(self._verdict(hand)[2])
        if gold and gold.effect:
            self.nav.perform(gold.effect)
        return gold is not None

    def key_meaning(self) -> object:
        return self._taken and self._taken[1].doubt, self._taken is None, self._is_picking

    # Drawing.

    def paint(self, pen: Pen, box: Box) -> None:
        if self._taken:
            (self._paint_picking if self._is_picking else self._paint_hand)(pen, box, *self._taken)
        elif self._file is None:
            self._paint_live(pen, box)
        elif self._trouble:
            body = self.bar(pen, box, self._route.title, "Drop another photo, or go back")
            draw_waiting(pen, body, "That file was not read", f"{self._trouble}.", theme.ALERT)
        else:
            draw_waiting(pen, self.bar(pen, box, self._route.title), "Reading the photo")

    def _paint_live(self, pen: Pen, box: Box) -> None:
        sight, detail = self.sight, self._route.title
        if sight and sight.advice in (Advice.CLOSER, Advice.MORE_LIGHT):
            detail = sight.advice.value
        body = self.bar(pen, box, "Show the camera the hand and the starter", detail)
        room, foot = body.split_rows(FILL, _FOOT)
        if sight:
            name_cards(pen, draw_sight(pen, room, sight), sight, sight.cards)
        else:
            self.draw_no_picture(pen, room)
        take = partial(self._take, sight) if sight else None
        key = Key("Take the picture", take, suggested=True, why_not="There is no picture yet")
        key_row(pen, foot, [key], self.nav.perform)

    def _paint_hand(self, pen: Pen, box: Box, sight: Sight, hand: SeenHand) -> None:
        title, detail, keys = self._verdict(hand)
        again = [] if self._file else [Key("Try again", partial(self._again, sight), rare=True)]
        above, foot = self.bar(pen, box, title, detail, again).split_rows(FILL, _FOOT)
        room, aside = above.split_columns(FILL, _ASIDE_WIDTH)
        tap = partial(self._tapped, hand)
        name_cards(pen, draw_sight(pen, room, sight), sight, hand.cards, tap)
        _list_cards(pen, aside, hand, tap)
        key_row(pen, foot, keys, self.nav.perform)

    def _verdict(self, hand: SeenHand) -> tuple[str, str, list[Key]]:
        """The two lines of the top bar, and the keys."""
        if doubt := hand.doubt:
            return doubt.words, _HOW[doubt.need], self._answers(hand, doubt)
        try:
            words, keys = self._route.counted(hand)
        except Refused as refusal:  # The rules can refuse a card that nothing else ruled out.
            return refusal.reason, "Tap a card to change it", []
        if hand.starter is None:
            return words, "The starter makes no difference", keys
        return words, "Tap a card to change it", keys

    def _answers(self, hand: SeenHand, doubt: Doubt) -> list[Key]:
        if doubt.need is Need.TOO_FEW:
            return [Key("Add a card", partial(self._pick_for, None), suggested=True)]
        if (card := doubt.card) is None:
            return []
        keys = [
            Key("Take it out", partial(self._answer, hand.without(card))),
            Key("Change it", partial(self._pick_for, card)),
        ]
        if doubt.need is Need.UNSURE:
            keys.append(Key(f"Yes, {card.face}", partial(self._answer, hand.confirming(card))))
        return keys

    def _paint_picking(self, pen: Pen, box: Box, sight: Sight, hand: SeenHand) -> None:
        old = self._changing

        def pick(card: Card) -> None:
            self._answer(hand.changing(old, card) if old else hand.adding(card))

        title = (
            f"What is the card that was read as {old.face}?" if old else "Which card is missing?"
        )
        above, deck = self.bar(pen, box, title).split_rows(FILL, PICKER_HEIGHT)
        room, aside = above.split_columns(FILL, _ASIDE_WIDTH)
        if seen := next((seen for seen in hand.cards if seen.card == old and seen.corners), None):
            draw_close_up(pen, room, sight, seen)
        else:
            ring_cards(pen, draw_sight(pen, room, sight), sight, hand.cards)
        keys = [Key("Take it out", partial(self._answer, hand.without(old)))] if old else []
        if old and old in hand.may_start and old != hand.starter:
            keys.append(Key("It is the starter", partial(self._answer, hand.starting_with(old))))
        draw_keys(pen, aside.rows(2), keys, self.nav.perform)
        known = {*hand.elsewhere, *filter(None, hand.slots)}
        picker(pen, deck, DECK, pick, seen=known, chosen=[old])


def _list_cards(pen: Pen, box: Box, hand: SeenHand, tap: Callable[[Card], object]) -> None:
    """Those that are not in the picture are here too. The starter comes last."""
    cards = sorted(hand.cards, key=lambda seen: seen.card == hand.starter)[:_MOST_LISTED]
    cells = box.grid(2 if len(cards) <= _MOST_IN_TWO_COLUMNS else 3, 3, theme.TIGHT)
    for cell, seen in zip(cells, cards, strict=False):
        face, caption = cell.split_rows(FILL, theme.NOTE.line, gap=0)
        if seen.sure:
            draw_card(pen, card_shaped(face), seen.card)
        else:
            draw_unsure(pen, card_shaped(face), seen.card)
        pen.centred(caption, "Starter" if seen.card == hand.starter else "", theme.NOTE)
        pen.target(cell, f"Read as {seen.card.face}", partial(tap, seen.card), theme.GAP)
