"""Counting a Cribbage hand on its own, with no game."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.base.cards import DECK, Card
from companion.base.errors import Refused
from companion.base.wording import plural, spoken
from companion.engine.state import Setup
from companion.games.cribbage.rules.count import HIGHEST_COUNT
from companion.present.view import Key, Question
from hw.camera.hand import SeenHand
from hw.camera.sight import SeenCard
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.tools.counting import Counting
from ui.shell.motion import Flourish
from ui.shell.screen import Navigator
from ui.widgets.keys import ask_for_a_number


class CountScreen(Counting):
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
