"""What a win is worth, in games of a match and in stakes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from companion.base.money import Money
from companion.engine.state import Setup, State


def stake_of(setup: Setup) -> Money:
    return Money(setup.info.stake, setup.info.currency)


def with_stake(setup: Setup, stake: Money) -> Setup:
    return replace(setup, info=replace(setup.info, stake=stake.amount, currency=stake.currency))


def _losses(setup: Setup, scores: Sequence[int], winner: int) -> dict[int, int]:
    """How many times over each of the other sides has lost."""
    skunks = setup.skunks(scores) if setup.kind.skunks_count(setup) else {}
    return {side: 1 + skunks.get(side, 0) for side in range(setup.seating.sides) if side != winner}


def games_won(setup: Setup, scores: Sequence[int], winner: int) -> int:
    """It is the runner-up's skunk that counts for the match."""
    return min(_losses(setup, scores, winner).values())


def winnings(state: State[Any], winner: int) -> list[int]:
    """What each player of each side wins or loses. Teams are equal, so these add up to 0."""
    setup, losses = state.setup, _losses(state.setup, state.known_scores, winner)
    paid = {s: setup.info.stake * n for s, n in losses.items() if s not in state.never_dealt}
    sides = range(setup.seating.sides)
    return [sum(paid.values()) if side == winner else -paid.get(side, 0) for side in sides]


def pot(state: State[Any], winner: int) -> Money:
    """All that was put in, the winners' own stakes included."""
    info = state.setup.info
    each = winnings(state, winner)[winner] + info.stake
    return Money(each * len(state.seating.members(winner)), info.currency)
