"""Practice at counting. It deals more of the kinds of hand that the player gets wrong."""

from collections.abc import Iterator
from enum import Enum
from random import Random
from typing import NamedTuple

from companion.base.cards import DECK, Suit
from companion.games.cribbage.rules.count import Count, as_meant, cards_kept, count

HANDS_A_ROUND = 10
LONGEST_HAND = 90  # After this many seconds nobody is taken to be there, and the clock stops.

_ANY_HAND = 4  # This is the weight of an ordinary deal, beside those of the kinds that were missed.
_MISSED, _MOST_WEIGHT = 3, 9
_MENDED = 1  # A kind's weight falls by this each time that it is counted rightly.


class Catch(Enum):
    """What a hand can catch a player out with. Each value names those hands."""

    FIFTEENS = "fifteens"
    LONG_FIFTEENS = "fifteens of three cards or more"
    RUNS = "runs"
    DOUBLE_RUNS = "double runs"
    PAIRS = "pairs"
    FLUSHES = "flushes"
    NOBS = "his nob"
    FALSE_RUNS = "aces beside kings"
    FALSE_FLUSHES = "near flushes"
    FALSE_NOBS = "jacks that are not his nob"


_PLAIN = {"fifteen": Catch.FIFTEENS, "run": Catch.RUNS, "pair": Catch.PAIRS}
_PLAIN |= {"flush": Catch.FLUSHES, "nob": Catch.NOBS}
_FALSE = {"run": Catch.FALSE_RUNS, "flush": Catch.FALSE_FLUSHES, "nob": Catch.FALSE_NOBS}


def catches(hand: Count) -> dict[Catch, set[int]]:
    """Each catch in a hand, with how far above or below the total it could lead a player."""
    found: dict[Catch, set[int]] = {}
    runs = [part for part in hand.parts if part.kind == "run"]
    for part in hand.parts:
        catch = _PLAIN[part.kind]
        if catch is Catch.FIFTEENS and len(part.cards) > 2:
            catch = Catch.LONG_FIFTEENS
        elif catch is Catch.RUNS and runs[1:]:
            catch = Catch.DOUBLE_RUNS
        errors = found.setdefault(catch, set())
        errors.add(min(errors, default=0) - part.points)
    if Catch.FLUSHES in found and -len(hand.cards) in found[Catch.FLUSHES]:
        found[Catch.FLUSHES].add(-1)  # The starter's share of the flush is easily forgotten.
    for kind, cards, _ in hand.near_misses:
        if cards and kind in _FALSE:
            counted_already = runs[0].points if runs and kind == "run" else 0
            found[_FALSE[kind]] = {1, 2} if kind == "nob" else {len(cards) - counted_already}
    return found


class Answer(NamedTuple):
    hand: Count
    said: int
    seconds: float | None  # With None, the clock had stopped.

    @property
    def error(self) -> int:
        return as_meant(self.said, self.hand.total) - self.hand.total

    @property
    def suspects(self) -> list[Catch]:
        """The catches that would each explain a wrong answer. Only the player knows which did."""
        return [catch for catch, errors in catches(self.hand).items() if self.error in errors]


class Practice:
    """One hand at a time is dealt and answered. Nothing of it is stored."""

    def __init__(self, chance: Random, now: float, *, flushes: bool, five_card: bool) -> None:
        self._chance, self._flushes, self._five_card = chance, flushes, five_card
        self._weights = dict.fromkeys(Catch, 0.0)
        self.answers: list[Answer] = []  # These are the present round's.
        self.deal(now)

    @property
    def round_is_over(self) -> bool:
        return len(self.answers) == HANDS_A_ROUND

    @property
    def to_work_on(self) -> list[Catch]:
        """The kinds that are being dealt more often, with the most often first."""
        weights = self._weights
        return sorted((c for c in weights if weights[c]), key=weights.__getitem__, reverse=True)

    def seconds(self, now: float) -> float | None:
        """How long this hand has taken so far, or None once the clock has stopped."""
        return now - self._dealt_at if now - self._dealt_at < LONGEST_HAND else None

    def deal(self, now: float) -> None:
        if self.round_is_over:
            self.answers = []
        kinds = [None, *self._weights]
        (wanted,) = self._chance.choices(kinds, [_ANY_HAND, *self._weights.values()])
        # Only a kind that has been seen has any weight, so these rules can always deal it.
        self.hand = next(h for h in self._hands(wanted) if wanted is None or wanted in catches(h))
        self._dealt_at = now

    def _hands(self, wanted: Catch | None) -> Iterator[Count]:
        chance = self._chance
        while True:
            crib = chance.randrange(3) == 0  # One count in three is a crib, as it is for two.
            size = cards_kept(five_card=self._five_card, crib=crib)
            deck = list(DECK)
            if wanted is Catch.FLUSHES:  # A whole deck would deal one only once in a hundred.
                suit = chance.choice(list(Suit))
                deck = [card for card in DECK if card.suit is suit]
            held = chance.sample(deck, size)
            starter = chance.choice([card for card in DECK if card not in held])
            cards = [*held, starter]
            yield count(cards, crib=crib, flushes=self._flushes, five_card=self._five_card)

    def answer(self, said: int, now: float) -> Answer:
        answer = Answer(self.hand, said, self.seconds(now))
        self.answers.append(answer)
        held, weights = list(catches(self.hand)), self._weights
        if not answer.error:
            for catch in held:
                weights[catch] = max(0, weights[catch] - _MENDED)
            return answer
        blamed = answer.suspects or held
        for catch in blamed:
            weights[catch] = min(_MOST_WEIGHT, weights[catch] + _MISSED / len(blamed))
        return answer
