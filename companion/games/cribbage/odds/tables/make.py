"""Make every shipped table again: `make tables`. Each is made from the one before it."""

import json
import zlib
from collections import Counter, defaultdict
from random import Random

from companion.games.cribbage.odds.race import LONGEST, NEW_DEAL, Race, file_of
from companion.games.cribbage.odds.rates import VARIANTS, Observed, Rates, Variant, shipped_rates
from companion.games.cribbage.odds.tables.cribs import write_cribs
from companion.games.cribbage.odds.tables.players import Deal, play_a_deal
from companion.games.cribbage.rules.count import HIGHEST_COUNT, total

DEALS = 100_000
# What follows a score that was seen fewer times than this is mostly luck, and is left out.
_LEAST_SEEN = 20


def write_deals() -> None:
    """Make each `deals-*.json`: what sensible players scored in many deals."""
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


def write_chances() -> None:
    """Make each `chances-*.zlib`: the chance of winning from each position and stage of a deal."""
    for variant in VARIANTS:
        if variant.has_two_sides:
            file_of(variant).write_bytes(zlib.compress(solve(shipped_rates(variant)).table, 9))


def solve(rates: Rates, longest: int = LONGEST) -> Race:
    """Work back from the end of the pegboard, for every position that needs no more than `longest`.

    Somebody always pegs, so a new deal depends only on positions that are nearer the end. A count
    may score nothing, so it depends on the later stages of its own position too.
    """
    race = Race(rates)
    for between_them in range(2, 2 * longest + 1):
        dealers = range(max(1, between_them - longest), min(longest, between_them - 1) + 1)
        for stage in (NEW_DEAL, *reversed(range(NEW_DEAL + 1, race.stages))):
            for dealer in dealers:
                race.fill_in(stage, dealer, between_them - dealer)
    return race


if __name__ == "__main__":
    for write in (write_cribs, write_deals, write_chances):
        print(write.__name__, flush=True)
        write()
