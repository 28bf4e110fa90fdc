"""Counting a Cribbage hand by its cards: on its own, or for the game in progress."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path

from companion.base.cards import DECK, Card
from companion.base.errors import Refused
from companion.base.wording import plural, spoken
from companion.engine.state import Setup
from companion.games.cribbage.rules.count import HIGHEST_COUNT, Count, cards_kept, count, verdict
from companion.games.cribbage.rules.options import FIVE_CARD, FLUSHES
from companion.games.cribbage.rules.show import crib_is_next
from companion.games.cribbage.shown.count_words import counted_hand, fame_of
from companion.games.cribbage.shown.counting import CountByCards
from companion.games.cribbage.shown.presenter import pegboard_of
from companion.present.view import Effect, Key, Question, suggested_key
from companion.table.interpreter import Interpreter
from hw.camera.hand import SeenHand
from hw.camera.sight import SeenCard
from hw.events import Control, Press
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import CardsAsked
from ui.screens.common import routes
from ui.shell.motion import Flourish
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import draw_card, empty_slot
from ui.widgets.hand import CallStepper, draw_count, hand_cells
from ui.widgets.keys import ask_for_a_number, draw_keys, key_row
from ui.widgets.pegboard import draw_pegboard
from ui.widgets.picker import PICKER_HEIGHT, picker

_SLIM_PEGBOARD = 62
_TALLEST_CARD = 130
_ASIDE_WIDTH = 190


class _Counting(Screen):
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


class CountScreen(_Counting):
    title = "Count a Cribbage hand"

    def __init__(
        self, nav: Navigator, setup: Setup, flourish: Flourish, *, has_a_camera: Callable[[], bool]
    ) -> None:
        super().__init__(nav, setup, flourish, crib=False, claim=None, has_a_camera=has_a_camera)
        self._setup = setup
        # A picture may not say which card is the starter, if that makes no difference to its hand.
        self._guessed: list[Card | None] = []
        # Only a table that plays five-card is asked how many cards a hand has.
        self._hands = {"Hand of 3": True, "Hand of 4": False} if self.five_card else {"Hand": False}

    def paint(self, pen: Pen, box: Box) -> None:
        switch = [
            Key(
                label,
                partial(self._count_as, five_card=five_card, crib=False),
                on=five_card == self.five_card and not self.crib,
            )
            for label, five_card in self._hands.items()
        ]
        as_a_crib = partial(self._count_as, five_card=self.five_card, crib=True)
        switch.append(Key("Crib", as_a_crib, on=self.crib))
        in_the_bar = [*self.camera_keys, *switch]
        body = self.bar(pen, box, *self.heading(pen, is_crowded=len(in_the_bar) > 3), in_the_bar)
        if (counted := self.counted) is None:
            self.draw_picking(pen, body, self._keys_aside())
            return
        claims = tuple(
            Key(str(n), partial(setattr, self, "claim", n)) for n in range(HIGHEST_COUNT + 1)
        )
        same = "" if self._starter_is_a_guess else "same starter"
        keys = [
            Key("Check a claim", Question("What was claimed?", claims), rare=True),
            Key(
                "Flush rule", self._about_flushes(), "" if self.flushes else "no flushes", rare=True
            ),
            # The crib is counted last, so a new deal is then the likelier.
            Key("New deal", self._new_deal, "new starter", suggested=self.crib, moves_on=True),
            Key("Next hand", self._next_hand, same, suggested=not self.crib, moves_on=True),
        ]
        self.draw_counted(pen, body, counted, keys)
        ask_for_a_number(pen, claims, self.nav.perform)

    @property
    def _starter_is_a_guess(self) -> bool:
        return self.slots == self._guessed

    def hand_in(self, seen: tuple[SeenCard, ...]) -> SeenHand:
        """A starter that has been kept stays, unless the picture has a whole hand without it."""
        starter = None if self.counted else self.slots[-1]
        if len({each.card for each in seen} - {starter}) > self.size:
            starter = None
        return SeenHand(seen, (*[None] * self.size, starter), lambda cards: self.count(cards).total)

    def worth_of(self, hand: SeenHand) -> tuple[str, list[Key]]:
        key = Key("Show the call", partial(self.take, hand), suggested=True, moves_on=True)
        return plural(self.count(hand.hand or ()).total, "point"), [key]

    def take(self, hand: SeenHand) -> None:
        super().take(hand)
        self.claim, self._guessed = None, [] if hand.starter else [*self.slots]

    def _about_flushes(self) -> Question:
        keys = (
            Key(label, partial(setattr, self, "flushes", counted), note, on=counted == self.flushes)
            for label, counted, note in (
                ("Count flushes", True, "the usual rule"),
                ("No flushes", False, "they score 0"),
            )
        )
        return Question("Do flushes score at this table?", tuple(keys))

    def _make_room_for(self, cards: Sequence[Card]) -> None:
        """A line that has a starter of its own is a new deal. Otherwise the starter stays."""
        most, starter = len(self.slots), self.slots[-1]
        if len(cards) >= most:
            self.claim = None
        elif starter in cards and (
            self.counted or len(cards) == self.size or self.cards == [starter]
        ):
            raise Refused(f"The starter is one of those. For a new deal, type {spoken(most)} cards")
        elif self.counted:
            self._move_on()
        elif len(cards) == self.size and len({*cards, *self.cards}) > most:
            self.slots = [*[None] * self.size, starter]
        super()._make_room_for(cards)

    def _keys_aside(self) -> list[Key]:
        """The other tools are offered only until the first card is down."""
        if not self.cards:
            return [
                Key("Check the play", routes.CheckThePlay(self._setup), "for pegging", rare=True),
                Key("Practice", routes.Practice(self._setup), "against the clock", rare=True),
            ]
        return [Key("New deal", self._new_deal, "new starter", rare=True)] if self.slots[-1] else []

    def scanned(self, card: Card) -> bool:
        if self.counted and card in DECK and card not in self.slots:
            self._move_on()
        return super().scanned(card)

    def _count_as(self, *, five_card: bool, crib: bool) -> None:
        """The starter stays, with as many of the other cards as there is room for."""
        self.five_card, self.crib = five_card, crib
        *hand, starter = self.slots
        self.slots = [*[*hand, None][: self.size], starter]

    def _move_on(self) -> None:
        """One more card is the first of the next hand, or of a new deal after the crib."""
        if self.crib:
            self._new_deal()
        else:
            self._next_hand()

    def _next_hand(self) -> None:
        self.crib, self.claim = False, None
        self.slots = [*[None] * self.size, None if self._starter_is_a_guess else self.slots[-1]]

    def _new_deal(self) -> None:
        self._next_hand()
        self.slots[-1] = None


class CheckScreen(_Counting):
    """Counts a hand of the game in progress, and pegs it."""

    holds_the_game = True

    def __init__(
        self,
        nav: Navigator,
        check: CountByCards,
        interpreter: Interpreter,
        flourish: Flourish,
        *,
        has_a_camera: Callable[[], bool],
    ) -> None:
        setup, crib, claim = check.state.setup, crib_is_next(check.state), check.claim
        super().__init__(nav, setup, flourish, crib=crib, claim=claim, has_a_camera=has_a_camera)
        self._check, self._interpreter, self.title = check, interpreter, check.title
        self.slots = [*check.slots]
        self.fixed, self.elsewhere = self.cards, check.elsewhere

    def paint(self, pen: Pen, box: Box) -> None:
        body = self.bar(pen, box, *self.heading(pen), self.camera_keys)
        if counted := self.counted:
            keys = [
                key._replace(effect=partial(self._peg, key.effect))
                for key in self._keys()
                if key.effect
            ]
            self.draw_counted(pen, body, counted, keys)
            return
        pegboard, body = body.split_rows(_SLIM_PEGBOARD, FILL)
        draw_pegboard(pen, pegboard, pegboard_of(self._interpreter.game.state), slim=True)
        self.draw_picking(pen, body)

    def pick(self, card: Card) -> None:
        before = list(self.slots)
        super().pick(card)
        try:
            self._keys()
        except Refused:  # The rules can refuse a card that the picker could not rule out.
            self.slots = before
            raise

    def pressed(self, press: Press) -> bool:
        offer = suggested_key(self._keys())
        if press.button is Control.NEXT and offer and offer.effect:
            self._peg(offer.effect)
        elif press.button is Control.UNDO:
            self.nav.back()
        return True

    def hand_in(self, seen: tuple[SeenCard, ...]) -> SeenHand:
        # The starter is stored with the game, so it always matters which card it is.
        return SeenHand(seen, self._check.slots, lambda cards: cards[-1], self._check.elsewhere)

    def worth_of(self, hand: SeenHand) -> tuple[str, list[Key]]:
        def peg(effect: Effect) -> None:
            self.take(hand)
            self._peg(effect)

        news, _, keys = self._check.counted(hand.hand or ())
        pegs = (key._replace(effect=partial(peg, key.effect)) for key in keys if key.effect)
        return news.what, [Key("Show the call", partial(self.take, hand), rare=True), *pegs]

    def _keys(self) -> tuple[Key, ...]:
        counted = self.counted
        return self._check.keys(self.cards, counted.total) if counted else ()

    def _peg(self, effect: Effect) -> None:
        self.nav.perform(effect)
        if self.nav.notice:
            return  # It was not saved, so the cards stay here to be tried again.
        # The players have just seen these cards and their call, so they are not shown again.
        self._interpreter.put_away_ruling()
        about_later_entries = self._interpreter.question
        self.nav.back()
        if about_later_entries:
            self.nav.ask(about_later_entries)
