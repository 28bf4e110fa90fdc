"""What a finished game adds to the standings. Every tally is a sum, so games simply add up."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from companion.engine.stakes import winnings
from companion.engine.state import State
from companion.present.review.records import Feats, Record

Tally = Counter[str]

_WON = "chips"  # The tally of winnings has this name, followed by the sign of any currency.


class Column(NamedTuple):
    key: str  # This is the column's name in JSON.
    title: str
    figure: Callable[[Tally], float | None]
    reads: tuple[str, ...] = ()  # These are the tallies that it needs, if they can be named.
    # Games that have this tally say nothing of it, as a reported result says nothing of the play.
    unless: str = ""

    def in_words(self, tally: Tally) -> str:
        """A dash stands for a figure that none of the player's games can tell."""
        is_known = not self.unless or tally["games"] > tally[self.unless]
        figure = self.figure(tally) if is_known else None
        if figure is None:
            return "–"
        return f"{figure:.1f}" if isinstance(figure, float) else str(figure)


class Tallies(NamedTuple):
    """A game's part in the standings, and on a player's page."""

    of_seat: Callable[[State[Any], int], Tally]
    columns: tuple[Column, ...]
    ranked_by: tuple[str, ...] = ("wins",)
    records: tuple[Record, ...] = ()  # These are besides the records that every game has.
    # These marks are scored at the same moment as the mark before them, as when several sides
    # score in one hand. Nobody is behind in between.
    scored_together: tuple[str, ...] = ()
    feats: Feats = Feats()


def summed(key: str, title: str) -> Column:
    return Column(key, title, lambda tally: tally[key], (key,))


def counted(key: str, title: str) -> Column:
    """The sum of something that happens in the play, and that final scores do not show."""
    return summed(key, title)._replace(unless="reported")


def from_scores(key: str, title: str) -> Column:
    """The sum of something that only a game with scores can tell."""
    return summed(key, title)._replace(unless="unscored")


def mean(key: str, title: str, of: str, over: str) -> Column:
    return Column(key, title, lambda t: round(t[of] / t[over], 2) if t[over] else None, (of, over))


def tally(state: State[Any], seat: int, tallies: Tallies) -> Tally:
    """What a won or drawn game adds to the standings of the player in this seat."""
    setup, side = state.setup, state.seating.side(seat)
    won = side == state.winner
    found = Counter(games=1, wins=int(won), pots=int(won and setup.info.stake > 0))
    found["reported"], found["unscored"] = int(state.reported), int(state.unscored)
    if state.winner is not None:
        found[f"{_WON}{setup.info.currency}"] = winnings(state, state.winner)[side]
    found.update(tallies.of_seat(state, seat))
    return found


def currency_of(name: str) -> str | None:
    """The currency of the winnings that a tally counts, or None if it counts something else."""
    return name.removeprefix(_WON) if name.startswith(_WON) else None
