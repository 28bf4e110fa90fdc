"""What a win is worth, in games of a match and in stakes."""

from collections.abc import Sequence
from dataclasses import replace

from companion.base.money import Money
from companion.engine.state import Setup


def stake_of(setup: Setup) -> Money:
    return Money(setup.info.stake, setup.info.currency)


def with_stake(setup: Setup, stake: Money) -> Setup:
    return replace(setup, info=replace(setup.info, stake=stake.amount, currency=stake.currency))


def _losses(setup: Setup, scores: Sequence[int], winner: int) -> dict[int, int]:
    """How many times over each of the other sides has lost."""
    skunks = setup.skunks(scores) if setup.kind.skunks_count(setup) else {}
    return {side: 1 + skunks.get(side, 0) for side in range(len(scores)) if side != winner}


def games_won(setup: Setup, scores: Sequence[int], winner: int) -> int:
    """It is the runner-up's skunk that counts for the match."""
    return min(_losses(setup, scores, winner).values())


def winnings(setup: Setup, scores: Sequence[int], winner: int) -> list[int]:
    """What each player of each side wins or loses. Teams are equal, so these add up to 0."""
    paid = {side: setup.info.stake * n for side, n in _losses(setup, scores, winner).items()}
    return [sum(paid.values()) if side == winner else -paid[side] for side in range(len(scores))]


def pot(setup: Setup, scores: Sequence[int], winner: int) -> Money:
    """All that was put in, the winners' own stakes included."""
    each = winnings(setup, scores, winner)[winner] + setup.info.stake
    return Money(each * len(setup.seating.members(winner)), setup.info.currency)
