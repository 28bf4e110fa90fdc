"""Who wins what from the entries."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from math import floor

from companion.evening.nights.night import CardNight
from companion.evening.nights.ranking import Ranked

# These are the usual ways to share the prizes, in per cent from first place down.
SHARINGS = ((100,), (70, 30), (50, 30, 20), (40, 30, 20, 10))


def prizes(night: CardNight, ranking: Sequence[Ranked]) -> dict[str, int]:
    """What each prize-winner takes. Players who are level share the prizes of their places."""
    entered = [ranked for ranked in ranking if ranked.player in night.entrants]
    in_the_running = [ranked for ranked in entered if ranked.player not in night.passed_over]
    shares = night.prizes[: len(in_the_running)]
    purse = night.entry.amount * len(entered)
    exact: dict[str, Fraction] = {}
    for _, level in groupby(in_the_running, lambda ranked: ranked.rank):
        names = [ranked.player for ranked in level]
        theirs = sum(shares[len(exact) : len(exact) + len(names)])
        exact |= dict.fromkeys(names, Fraction(purse * theirs, sum(shares) * len(names)))
    won = {name: floor(amount) for name, amount in exact.items()}
    # The odd chips or pennies go to those whom rounding cost most, and then to the higher placed.
    for name in sorted(won, key=lambda name: won[name] - exact[name])[: purse - sum(won.values())]:
        won[name] += 1
    return {name: amount for name, amount in won.items() if amount}


def winnings(night: CardNight, ranking: Sequence[Ranked]) -> dict[str, int]:
    """What Settle up takes from the night: each prize less the entry.

    Nothing is owed until the end, or by anyone who never played, or if entries were paid at the
    door.
    """
    won = prizes(night, ranking) if night.ended and not night.paid_at_door else {}
    names = (ranked.player for ranked in ranking if ranked.player in night.entrants)
    return {name: won.get(name, 0) - night.entry.amount for name in names} if won else {}
