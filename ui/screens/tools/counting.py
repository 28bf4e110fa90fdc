"""What both screens that count a Cribbage hand by its cards have in common."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path

from companion.base.cards import DECK, Card
from companion.base.errors import Refused
from companion.base.wording import spoken
from companion.engine.state import Setup
from companion.games.cribbage.rules.count import Count, cards_kept, count, verdict
from companion.games.cribbage.rules.options import FIVE_CARD, FLUSHES
from companion.games.cribbage.shown.count_words import counted_hand, fame_of
from companion.present.view import Key
from hw.camera.hand import SeenHand
from hw.camera.sight import SeenCard
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import CardsAsked
from ui.screens.common import routes
from ui.shell.motion import Flourish
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import draw_card, empty_slot
from ui.widgets.hand import CallStepper, draw_count, hand_cells
from ui.widgets.keys import draw_keys, key_row
from ui.widgets.picker import PICKER_HEIGHT, picker

_TALLEST_CARD = 130
_ASIDE_WIDTH = 190


class Counting(Screen):
    """Slots to fill from the picker, the reader or a picture. Full ones show their call."""

    title: str

    def __init__(
        self,
        nav: Navigator,
        setup: Setup,
        flourish: Flourish,
        *,
        crib: bool,
        claim: int | None,
        has_a_camera: Callable[[], bool],
    ) -> None:
        super().__init__(nav)
        self._flourish = flourish
        self._has_a_camera = has_a_camera
        self.crib, self.claim = crib, claim
        self.flushes, self.five_card = setup[FLUSHES], setup[FIVE_CARD]
        self.slots: list[Card | None] = [None] * (self.size + 1)  # The starter is last.
        self.fixed: Collection[Card] = ()  # These are known already, and cannot be taken out.
        self.elsewhere: Collection[Card] = ()
        self._picked: list[Card] = []  # They are in the order that they were put in.
        self._stepper = CallStepper()

    @property
    def size(self) -> int:
        return cards_kept(five_card=self.five_card, crib=self.crib)

    @property
    def cards(self) -> list[Card]:
        return [card for card in self.slots if card]

    @property
    def counted(self) -> Count | None:
        return None if None in self.slots else self.count(self.cards)

    @property
    def camera_keys(self) -> list[Key]:
        return [Key("Camera", self._read, rare=True)] if self._has_a_camera() else []

    def count(self, cards: Sequence[Card]) -> Count:
        return count(cards, crib=self.crib, flushes=self.flushes, five_card=self.five_card)

    def heading(self, pen: Pen, *, is_crowded: bool = False) -> tuple[str, str]:
        """The two lines of the top bar. A verdict on a claim is the headline."""
        counted, title = self.counted, self.title
        if counted and self.claim is not None:
            return verdict(self.claim, counted.total), title
        if counted:
            return title, "Tap a card to change it"
        if self.slots.index(None) == self.size:
            return title, "Now the starter"
        example = "" if is_crowded else ": 5h 10s jd …"
        or_type = f", or type them{example}" if pen.is_on_a_pc else ""
        return title, f"Tap the {spoken(self.size)} cards{or_type}"

    def pick(self, card: Card) -> None:
        """Put a card in, or take it out again."""
        if card not in DECK:
            raise Refused("The joker is not used in Cribbage")
        if card in self.fixed or card in self.elsewhere:
            raise Refused(f"{card.face} has already been entered in this deal")
        if card in self.slots:
            self.slots[self.slots.index(card)] = None
        elif None in self.slots:
            self.slots[self.slots.index(None)] = card
            self._picked = [*(held for held in self._picked if held in self.slots), card]
            if (counted := self.counted) and fame_of(counted.total):
                self._flourish.begin()
        else:
            raise Refused(
                f"That is {spoken(len(self.slots))} cards already. Tap one to take it out"
            )

    def ask_for_cards(self, pen: Pen) -> None:
        pen.ask_for_cards(CardsAsked(self.pick, DECK, self.elsewhere, pick_all=self._typed))

    def _typed(self, cards: Sequence[Card]) -> None:
        """Either every card of the line goes in, or nothing changes."""
        before = list(self.slots), self.crib, self.claim
        try:
            self._make_room_for([card for card in cards if card not in self.fixed])
            if set(cards) <= set(self.slots):
                raise Refused(f"{cards[0].face} is there already")
            for card in [card for card in cards if card not in self.slots]:
                self.pick(card)
        except Refused:
            self.slots, self.crib, self.claim = before
            raise

    def _make_room_for(self, cards: Sequence[Card]) -> None:
        """A whole hand takes the place of what is there. A few cards are added to it."""
        most, these = len(self.slots) - len(self.fixed), f"That is {spoken(len(cards))} cards"
        if len(cards) > most:
            raise Refused(f"{these}, and this count needs {spoken(most)}")
        if len(cards) == most:
            self.slots = [card if card in self.fixed else None for card in self.slots]
        elif len(set(cards) - set(self.slots)) > self.slots.count(None):
            raise Refused(f"There is no room for that. For a whole hand, type {spoken(most)} cards")

    def scanned(self, card: Card) -> bool:
        if card not in self.slots:
            self.pick(card)
        return True

    def dropped(self, file: Path) -> bool:
        self._read(file)
        return True

    def _read(self, file: Path | None = None) -> None:
        self.nav.open(routes.ReadAHand(self.title, self.hand_in, self.worth_of, file))

    def hand_in(self, seen: tuple[SeenCard, ...]) -> SeenHand:
        """What to make of the cards in a picture."""
        raise NotImplementedError

    def worth_of(self, hand: SeenHand) -> tuple[str, list[Key]]:
        """What a hand in a picture is worth, and the keys that bring it here."""
        raise NotImplementedError

    def take(self, hand: SeenHand) -> None:
        """Come back from a picture, with its cards."""
        assert hand.hand
        self.nav.back()
        self.slots = [*hand.hand]
        self._picked = [card for card in hand.hand if card not in self.fixed]
        if fame_of(self.count(hand.hand).total):
            self._flourish.begin()

    def undo(self) -> bool:
        last = next((card for card in reversed(self._picked) if card in self.slots), None)
        if last:
            self.pick(last)
        return last is not None

    def live(self) -> object:
        return self._flourish.done

    def key_meaning(self) -> object:
        return None in self.slots

    def draw_picking(self, pen: Pen, box: Box, keys: Sequence[Key] | None = None) -> None:
        """Given `keys`, even none, it leaves room for two beside the cards."""
        above, deck = box.split_rows(FILL, PICKER_HEIGHT)
        above = above.middle(h=min(above.h, _TALLEST_CARD))
        hand, aside = above.split_columns(FILL, 0 if keys is None else _ASIDE_WIDTH)
        draw_keys(pen, aside.rows(2), keys or (), self.nav.perform)
        cells = hand_cells(hand, len(self.slots))
        shift = (hand.right - cells[-1].right) / 2
        for place, (cell, card) in enumerate(zip(cells, self.slots, strict=True)):
            cell = cell.moved(x=shift)
            if card:
                draw_card(pen, cell, card)
                self._can_take_out(pen, cell, card)
            else:
                wanted = place == self.slots.index(None)
                empty_slot(pen, cell, "Starter" if place == self.size else "", wanted=wanted)
        picker(pen, deck, DECK, self.pick, seen=self.elsewhere, chosen=self.slots)
        self.ask_for_cards(pen)

    def draw_counted(self, pen: Pen, box: Box, counted: Count, keys: Sequence[Key]) -> None:
        hand = counted_hand(counted)
        above, foot = box.split_rows(FILL, theme.TALL_KEY - theme.TIGHT)
        places = draw_count(pen, above, hand, self._stepper, moved=self._flourish.done)
        for cell, card in zip(places.cards, hand.cards, strict=True):
            self._can_take_out(pen, cell, card)
        key_row(pen, foot, keys, self.nav.perform)
        self.ask_for_cards(pen)

    def _can_take_out(self, pen: Pen, box: Box, card: Card) -> None:
        pen.target(box, f"Take out {card.face}", partial(self.pick, card), theme.GAP)
