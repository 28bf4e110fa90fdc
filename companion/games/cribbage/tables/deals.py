"""Make each `deals-*.json`: what sensible players scored in many deals."""

import json
from collections import Counter, defaultdict
from random import Random

from companion.games.cribbage.count import HIGHEST_COUNT, total
from companion.games.cribbage.rates import VARIANTS, Observed, Variant
from companion.games.cribbage.tables.players import Deal, play_a_deal

DEALS = 100_000
# What follows a score that was seen fewer times than this is mostly luck, and is left out.
_LEAST_SEEN = 20


def write() -> None:
    for variant in VARIANTS:
        text = json.dumps(observe(variant, DEALS)._asdict(), sort_keys=True)
        variant.file.write_text(text.replace("}, ", "},\n").replace("], ", "],\n") + "\n", "utf-8")


def observe(variant: Variant, deals: int) -> Observed:
    chance = Random(variant.name)
    pegging = [0] * variant.form.players
    counts = [[0] * (HIGHEST_COUNT + 1) for _ in range(variant.form.players + 1)]
    play: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for _ in range(deals):
        deal = play_a_deal(variant, chance)
        for player, points in deal.pegged:
            pegging[player] += points
        for count, points in zip(counts, shown(variant, deal), strict=True):
            count[points] += 1
        if variant.has_two_sides:
            scores = _scores_in_the_play(deal)
            for now, after in zip(scores, [*scores[1:], scores[-1]], strict=True):
                play[now][after] += 1
    seen = {now: dict(afters) for now, afters in play.items() if afters.total() >= _LEAST_SEEN}
    return Observed(deals, pegging, counts, seen)


def shown(variant: Variant, deal: Deal) -> list[int]:
    """What each hand counts, and then the crib."""
    return [
        total([*cards, deal.starter], crib=cards is deal.crib, flushes=variant.flushes)
        for cards in (*deal.hands, deal.crib)
    ]


def _scores_in_the_play(deal: Deal) -> list[str]:
    scores, sides = ["0-0"], [0, 0]
    for player, points in deal.pegged:
        sides[player % 2] += points
        other, dealer = sides
        scores.append(f"{dealer}-{other}")
    return scores
