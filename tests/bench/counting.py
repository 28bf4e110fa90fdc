"""How fast Cribbage hands are counted."""

import time
from random import Random

from cribbage_scorer import cribbage_scorer

from companion.base.cards import DECK
from companion.games.cribbage.rules.count import total
from tests.bench.rows import row
from tests.bench.timing import medians


def rows():
    chance = Random(1)
    hands = [chance.sample(DECK, 5) for _ in range(20_000)]
    pairs = [[(card.rank, card.suit.value) for card in hand] for hand in hands]
    theirs = [(hand[4], hand[:4], False) for hand in pairs]

    def rate(count):
        def measure():
            began = time.perf_counter()
            count()
            return len(hands) / (time.perf_counter() - began)

        return measure

    ours, other = medians(
        rate(lambda: [total(hand) for hand in hands]),
        rate(lambda: [cribbage_scorer.show_calc_score(*hand) for hand in theirs]),
    )
    row(
        "Hand totals a second, against cribbage-scorer",
        f"{ours:,.0f}",
        f"{other:,.0f}",
        f"{ours / other:.1f}×",
        "at least 10×",
        ours >= 10 * other,
    )
