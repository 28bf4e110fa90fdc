"""The average worth of each way to lay cards in the crib."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from companion.base.cards import Card
from companion.base.errors import Unreadable, quoted
from companion.base.wording import listed, spoken
from companion.games.cribbage.odds.crib import Crib, Habit, skilled_habits, unseen_cards
from companion.games.cribbage.rules.count import check_cards, total
from companion.games.cribbage.rules.options import SIX_CARD, Form

SKILLED = "skilled"
OPPONENTS = ("random", SKILLED)


class Discard(NamedTuple):
    """The cards to lay away, and the average points that follow."""

    cards: tuple[Card, ...]
    hand: float
    crib: float
    net: float


def discards(
    cards: Sequence[Card],
    form: Form = SIX_CARD,
    *,
    dealer: bool,
    flushes: bool = True,
    opponent: str = SKILLED,
) -> tuple[Discard, ...]:
    """Every choice, best first. `dealer` says that the crib is this player's, or a partner's."""
    check_cards(cards, form.dealt, f"the {spoken(form.dealt)} cards that were dealt")
    unseen = unseen_cards(cards)
    cribs = Crib(unseen, _habits(form, opponent, own=dealer), form.laid)
    found = []
    for places in combinations(range(len(cards)), form.laid):
        laid = tuple(cards[place] for place in places)
        kept = [card for place, card in enumerate(cards) if place not in places]
        hands = sum(total([*kept, starter], flushes=flushes) for starter in unseen)
        hand, crib = Fraction(hands, len(unseen)), cribs.mean(laid, flushes=flushes)
        net = hand + crib if dealer else hand - crib
        found.append(Discard(laid, float(hand), float(crib), float(net)))
    return tuple(sorted(found, key=lambda discard: -discard.net))


def _habits(form: Form, opponent: str, *, own: bool) -> Sequence[Habit]:
    if opponent not in OPPONENTS:
        raise Unreadable(f"An opponent is {listed(OPPONENTS, 'or')}, not {quoted(str(opponent))}")
    if opponent == SKILLED:
        return skilled_habits(form, own=own)
    return [None] * len(form.others(own=own))
