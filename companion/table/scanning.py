"""The cards that come from the reader: which are swept up, which must wait, and at what pace."""

from collections.abc import Callable
from typing import NamedTuple

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.base.wording import listed
from companion.engine.entries import Play
from companion.engine.log import LogStep, entered_by
from companion.present.presenter import Pace
from companion.present.view import Draft

# These are all in seconds.
# After a deal, scans are cards being swept up, until the reader has been quiet for this long.
QUIET = 4.0
# The cards of a trick that was scored by a press are swept up within this long, if at all.
SWEEP = 2.5
# Cards that follow each other this closely are being swept across the reader, and not played.
BURST = 1.5

_LONG_AGO = -float("inf")
_LONGEST_BURST = 20  # No trick has as many cards as this, even with each of them read twice.


class Scanned(NamedTuple):
    card: Card
    pace: Pace


class Scanner:
    """It follows the reader from one step of the game to the next, and enters nothing itself."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.in_use = False  # The last card came from the reader, not from the screen.
        self.by_camera = False  # That reader was a camera, over which nothing is swept.
        self.reset()

    def reset(self) -> None:
        self._burst: list[Card] = []
        self._scanned, self._busy = _LONG_AGO, self._clock()
        self._bursts_since_a_press = 1
        self._held: list[Scanned] = []
        self.expect_no_sweep()

    def use_the_screen(self) -> None:
        """The next card is to be picked on the screen."""
        self.in_use = False

    def use_the_camera(self) -> None:
        self.in_use = self.by_camera = True

    # The pace.

    @property
    def quiet(self) -> float:
        """For how many seconds nothing has been scanned or entered."""
        return self._clock() - self._busy

    def note(self, card: Card) -> Scanned:
        """Note a scan, and say how it came."""
        now, self.by_camera = self._clock(), False
        if now - self._scanned >= BURST:
            self._burst = []
            self._bursts_since_a_press += 1
        pace = Pace(now - self._busy, tuple(self._burst), self._bursts_since_a_press == 1)
        self._burst = [*self._burst[-_LONGEST_BURST:], card]
        self._scanned = self._busy = now
        return Scanned(card, pace)

    def follow(self, step: LogStep, *, is_a_pressed_trick: bool) -> None:
        """After any step but a played card, the next scan begins a burst of its own."""
        self._busy = self._clock()
        new = entered_by(step)
        if not (new and isinstance(new[-1], Play)):
            self._scanned = _LONG_AGO
            self._bursts_since_a_press = 0 if is_a_pressed_trick else 1

    # Scans that come while a question is open.

    def hold(self, card: Card) -> None:
        scanned = self.note(card)
        if card not in self.held:
            self._held.append(scanned)

    @property
    def held(self) -> list[Card]:
        return [scanned.card for scanned in self._held]

    def release(self, draft: Draft) -> Scanned | None:
        """The next scan that was held. If the card that asked was not entered, none can follow."""
        if not self._held:
            return None
        if (first := draft.ignored) and first.asked:
            faces = listed(card.face for card in (first.card, *self.held))
            self._held.clear()
            raise Refused(f"{faces} were not entered. Show them again")
        return self._held.pop(0)

    # Cards that are done with, and pass over the reader as they are gathered.

    def expect_no_sweep(self) -> None:
        self._deal_swept = self._trick_swept = _LONG_AGO
        self._to_sweep = 0
        self._swept: set[Card] = set()

    def expect_the_deal(self) -> None:
        self._deal_swept = self._clock()

    def expect_a_trick(self, cards: int) -> None:
        """This many cards were played but not scanned, and may be swept over the reader next."""
        self._to_sweep, self._trick_swept = cards, self._clock()

    def sweep_up(self, card: Card) -> None:
        if self._expects_the_deal:
            self._deal_swept = self._clock()
        self._swept.add(card)
        self._trick_swept = self._clock()

    def is_sweeping(self, draft: Draft) -> bool:
        """Whether scans are to be ignored, as the cards of a trick or a deal."""
        if self.by_camera:
            return False
        cards_remain = len(self._swept) < self._to_sweep
        expects_a_trick = cards_remain and self._clock() - self._trick_swept < SWEEP
        return (draft.by_cards or self.in_use) and (self._expects_the_deal or expects_a_trick)

    def is_gathering(self, draft: Draft) -> bool:
        """Whether a deal's cards are being gathered, at a table that is entering them."""
        has_cards = draft.by_cards or draft.ignored is not None
        return has_cards and self.is_sweeping(draft) and self._expects_the_deal

    @property
    def _expects_the_deal(self) -> bool:
        return self._clock() - self._deal_swept < QUIET
