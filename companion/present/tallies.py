"""What a won game adds to the standings. Every tally is a sum, so games simply add up."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from companion.engine.state import State

Tally = Counter[str]


class Column(NamedTuple):
    key: str  # This is the column's name in JSON.
    title: str
    figure: Callable[[Tally], float | None]


class Tallies(NamedTuple):
    """A game's part in the standings."""

    of_seat: Callable[[State[Any], int], Tally]
    columns: tuple[Column, ...]
    ranked_by: tuple[str, ...] = ("wins",)


def summed(key: str, title: str) -> Column:
    return Column(key, title, lambda tally: tally[key])


def mean(key: str, title: str, of: str, over: str) -> Column:
    return Column(key, title, lambda t: round(t[of] / t[over], 2) if t[over] else None)


def tally(state: State[Any], seat: int, tallies: Tallies) -> Tally:
    """What a won game adds to the standings of the player in this seat."""
    sides, stake = state.seating.sides, state.setup.info.stake
    won = state.seating.side(seat) == state.winner
    # Teams are equal, so a winner's share of the pot is a stake for each side.
    found = Counter(games=1, wins=int(won), chips=stake * (sides - 1) if won else -stake)
    found["pots"] = int(won and stake > 0)
    found.update(tallies.of_seat(state, seat))
    return found


def figure_in_words(figure: float | None) -> str:
    if figure is None:
        return "–"
    return f"{figure:.1f}" if isinstance(figure, float) else str(figure)
