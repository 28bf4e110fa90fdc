"""What a discard cost, and why, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.base.cards import Card
from companion.base.wording import listed, spoken
from companion.games.cribbage.odds.crib import written
from companion.games.cribbage.odds.discard import Discard
from companion.games.cribbage.rules.count import HAND_SIZE, held_parts

_CLOSE = 0.2  # Choices that are closer than this are told apart with a second decimal place.


class DiscardReview(NamedTuple):
    """`best` is set against `other`, which is the player's own choice unless that was the best."""

    best: Discard
    other: Discard
    headline: str
    detail: str
    comparing: str
    reasons: tuple[str, ...]  # One is on the hand and one on the crib. The deciding one is first.


def review(
    cards: Sequence[Card],
    ranked: Sequence[Discard],
    yours: Discard | None,
    *,
    dealer: bool,
    flushes: bool,
) -> DiscardReview:
    """Judge one of the ranked choices, or with none, say why the best is the best."""
    best = yours if yours and yours.net == ranked[0].net else ranked[0]
    other = yours if yours and yours != best else _runner_up(ranked, best)
    pair = _Comparison(cards, best, other, dealer=dealer, flushes=flushes)
    if yours is None:
        headline, detail = f"Lay {_faces(best)}", "That is the best on average"
    elif yours == best:
        tied = sum(choice.net == best.net for choice in ranked) > 1
        headline = "You laid one of the best" if tied else "You laid the best"
        detail = f"Nothing beats {_faces(best)}"
    else:
        headline, detail = f"That cost {pair.margin()}", f"The best is to lay {_faces(best)}"
    whose = "your " if other == yours else ""
    comparing = f"{pair.name(best)} against {whose}{pair.name(other)}"
    return DiscardReview(best, other, headline, detail, comparing, pair.reasons())


def _runner_up(ranked: Sequence[Discard], best: Discard) -> Discard:
    """The next choice that differs by more than its suits."""
    return next(choice for choice in ranked if _ranks(choice) != _ranks(best))


def _ranks(choice: Discard) -> tuple[int, ...]:
    return tuple(sorted(card.rank for card in choice.cards))


def _faces(choice: Discard) -> str:
    return listed(card.face for card in choice.cards)


class _Comparison:
    def __init__(
        self, cards: Sequence[Card], best: Discard, other: Discard, *, dealer: bool, flushes: bool
    ) -> None:
        self._cards, self._best, self._other = cards, best, other
        self._dealer, self._flushes = dealer, flushes
        self._places = 2 if best.net - other.net < _CLOSE else 1

    def name(self, choice: Discard) -> str:
        """Ranks are enough, unless they could stand for other cards of the hand."""
        kept = {card.rank for card in self._kept(choice)}
        if len(choice.cards) == 1 or kept.intersection(_ranks(choice)):
            return " ".join(card.face for card in choice.cards)
        return written(_ranks(choice))

    def margin(self) -> str:
        # Each is rounded first, so that this is the difference of the two figures on show.
        best, other = (round(choice.net, self._places) for choice in (self._best, self._other))
        figure = self._figure(best - other)
        return f"{figure} points" if float(figure) else "under 0.01 points"

    def reasons(self) -> tuple[str, ...]:
        best, other = self._best, self._other
        in_hand = best.hand - other.hand
        in_crib = (best.crib - other.crib) * (1 if self._dealer else -1)
        hands, cribs = self._hands(), self._cribs()
        if in_hand < 0 and self._differ(best.hand, other.hand):
            hands += ", but the crib counts for more"
        if in_crib < 0 and self._differ(best.crib, other.crib):
            cribs += ", but the hand counts for more"
        return (f"{hands}.", f"{cribs}.") if in_hand >= in_crib else (f"{cribs}.", f"{hands}.")

    def _hands(self) -> str:
        less, more = sorted((self._best, self._other), key=lambda choice: choice.hand)
        if not self._differ(less.hand, more.hand):
            return f"Either leaves {self._figure(more.hand)} in hand"
        kept = list(_kept_only_by(self._kept(more), self._kept(less), flushes=self._flushes))
        why = f"keeps {listed(kept)}" if kept else "gets more from the starter"
        figures = f"{self._figure(more.hand)} in hand against {self._figure(less.hand)}"
        return f"Laying {self.name(more)} {why}: {figures}"

    def _cribs(self) -> str:
        less, more = sorted((self._best, self._other), key=lambda choice: choice.crib)
        gives = f"gives {'your' if self._dealer else 'their'} crib {self._figure(more.crib)}"
        if not self._differ(less.crib, more.crib):
            return f"Either {gives}"
        return f"{self.name(more)} {gives}, against {self._figure(less.crib)} for {self.name(less)}"

    def _kept(self, choice: Discard) -> list[Card]:
        return list((Counter(self._cards) - Counter(choice.cards)).elements())

    def _figure(self, points: float) -> str:
        return f"{points:.{self._places}f}"

    def _differ(self, one: float, other: float) -> bool:
        return self._figure(one) != self._figure(other)


def _kept_only_by(hand: Sequence[Card], other: Sequence[Card], *, flushes: bool) -> Iterator[str]:
    """Name each way in which this hand scores more than the other, before any starter."""
    ours, theirs = (_points_by_kind(cards, flushes) for cards in (hand, other))
    more = ours - theirs
    is_double = more["run"] and ours["run"] > HAND_SIZE
    if more["run"]:
        yield "the double run" if is_double else f"the run of {spoken(ours['run'])}"
    if more["flush"]:
        yield "the flush"
    if more["pair"] and not is_double:  # A double run has its pair within it.
        held, others = (Counter(card.rank for card in cards) for cards in (hand, other))
        for rank, number in held.items():
            if number > max(1, others[rank]):
                many = "sixes" if rank == 6 else f"{Card(rank, None).rank_word}s"
                yield f"the pair of {many}" if number == 2 else f"{spoken(number)} {many}"
    if fifteens := more["fifteen"] // 2:
        word = "fifteen" if fifteens == 1 else "fifteens"
        yield (
            f"{spoken(fifteens)} more {word}" if theirs["fifteen"] else f"{spoken(fifteens)} {word}"
        )


def _points_by_kind(cards: Sequence[Card], flushes: bool) -> Counter[str]:
    points: Counter[str] = Counter()
    for part in held_parts(cards, flushes=flushes):
        points[part.kind] += part.points
    return points
