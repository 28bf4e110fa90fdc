"""A player's records: the most that they have done in one game. The store keeps each game's."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from companion.engine.state import ADJUSTED, DEALT, Mark, State


class Unit(NamedTuple):
    """The words that follow a figure."""

    one: str
    several: str


class Record(NamedTuple):
    key: str  # The store keeps the record under this name, so it never changes.
    title: str
    # This gives one seat's figure in a finished game, or None if the game has none.
    of_seat: Callable[[State[Any], int], int | None]
    unit: Unit = Unit("point", "points")
    rare: bool = False  # It belongs to a variant, and is listed only once it has been set.
    is_a_score: bool = False  # Any other figure sets no record unless it is above 0.
    lowest: bool = False  # The least figure is the best.

    def set_by(self, state: State[Any], seat: int) -> int | None:
        figure = self.of_seat(state, seat)
        return figure if figure is not None and (self.is_a_score or figure > 0) else None


class Feat(NamedTuple):
    """A score so rare that every one is remembered, such as a hand of 29."""

    seat: int
    what: str
    worth: int

    @property
    def words(self) -> str:
        return f"a {self.what} of {self.worth}"


class Feats(NamedTuple):
    of_game: Callable[[State[Any]], list[Feat]] = lambda state: []
    # Only a game in which one of these records reached `least` has a feat, so no other is read.
    records: tuple[str, ...] = ()
    least: int = 0


def most_in_a_game(
    name: str, title: str, tally_of: Callable[[State[Any], int], Counter[str]]
) -> Record:
    """The record for one of the tallies that a game already counts."""
    unit = Unit("in a game", "in a game")
    return Record(name, title, lambda state, seat: tally_of(state, seat)[name], unit)


def most_worth(state: State[Any], seat: int, what: str) -> int:
    """The highest worth among a seat's marks of one kind."""
    return max((m.worth for m in state.marks if m.what == what and m.seat == seat), default=0)


def of_every_game(scored_together: Collection[str]) -> tuple[Record, ...]:
    deficit = partial(comeback, scored_together=scored_together)
    return (
        Record("comeback", "Greatest comeback", deficit, Unit("point down", "points down")),
        Record("margin", "Biggest win", margin, Unit("point clear", "points clear")),
    )


def margin(state: State[Any], seat: int) -> int:
    """How far a winner finished ahead of the nearest side."""
    if state.seating.side(seat) != state.winner:
        return 0
    leads = (state.score_of(seat) - state.scores[side] for side in _beaten(state))
    return min(map(state.setup.merit, leads))


def comeback(state: State[Any], seat: int, scored_together: Collection[str] = ()) -> int:
    """The most points by which a winner fell behind. A reported result has no play to show it."""
    if state.seating.side(seat) != state.winner or state.reported:
        return 0
    moments = list(_moments(state, scored_together))
    return max(_furthest_behind(state, side, moments) for side in _beaten(state))


def _beaten(state: State[Any]) -> list[int]:
    """The losing sides that played to the end. Nobody overtakes a player who has left."""
    left = {state.seating.side(seat) for seat in state.gone}
    return [side for side in range(state.seating.sides) if side not in (state.winner, *left)]


def _moments(state: State[Any], scored_together: Collection[str]) -> Iterator[list[Mark]]:
    """The marks of the play, in groups that reached the score sheet at once."""
    moment: list[Mark] = []
    for mark in islice(state.marks, len(State.start(state.setup).marks), None):
        is_of_the_hand = moment and moment[0].what == DEALT and mark.what not in (DEALT, ADJUSTED)
        if moment and not (is_of_the_hand or mark.what in scored_together):
            yield moment
            moment = []
        moment.append(mark)
    if moment:
        yield moment


def _furthest_behind(state: State[Any], rival: int, moments: list[list[Mark]]) -> int:
    """Walk back from the final scores, and note each time that the rival's lead had just grown.

    So neither a start that the rules gave nor the final score is a deficit. An adjustment in the
    winner's favour may have put right a wrong score, so it comes off every deficit before it.
    """
    assert state.winner is not None
    members, merit = state.seating.members, state.setup.merit
    sign = dict.fromkeys(members(rival), 1) | dict.fromkeys(members(state.winner), -1)
    behind, given_back, furthest = merit(state.scores[rival] - state.scores[state.winner]), 0, 0
    for from_the_end, moment in enumerate(reversed(moments)):
        lost = merit(sum(sign.get(mark.seat, 0) * mark.points for mark in moment))
        if lost > 0 and from_the_end:
            furthest = max(furthest, behind - given_back)
        if moment[0].what == ADJUSTED:
            given_back = max(0, given_back - lost)
        behind -= lost
    return furthest
