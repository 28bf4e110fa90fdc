"""The course of a game: each score in its place, the chances, and where it may have turned."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import Any, NamedTuple

from companion.base.seating import Seating
from companion.engine.game import Game
from companion.engine.state import Mark, Setup, State, deal_of

Chances = tuple[float, ...]  # There is one for each side, and they add up to 1.

NO_MODEL = "The chances are not worked out for this game"

# A real swing, while the winner was not yet a clear favourite, tells more than any other gain.
_CLEAR_FAVOURITE, _A_REAL_SWING = 0.6, 0.1


def per_cent(chance: float) -> str:
    """A chance in words. Only a certainty is 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def favourites(seating: Seating, chances: Chances, named: int) -> str:
    """The best few chances, in a line."""
    each = seating.each_side([per_cent(chance) for chance in chances])
    best = sorted(range(seating.sides), key=lambda side: -chances[side])[:named]
    return f"To win: {' · '.join(each[side] for side in best)}"


class Moment(NamedTuple):
    """Where the game stood after something scored."""

    when: float  # This is how far through the game it came. Every deal is one long.
    scores: tuple[int, ...]
    chances: Chances | None


class Scoring(NamedTuple):
    """An entry that scored."""

    at: int  # This is its place in the log.
    began: State[Any]
    state: State[Any]

    @property
    def deal(self) -> int:
        return self.began.deal_number

    def marks_since(self, earlier: "Scoring") -> Sequence[Mark]:
        return self.state.marks[len(earlier.state.marks) :]


def scorings_of(game: Game) -> list[Scoring]:
    """The start, and then each entry that scored, without any that a later entry took back."""
    found = [Scoring(-1, game.states[0], game.states[0])]
    for at, (before, after) in enumerate(pairwise(game.states)):
        deal = deal_of(before, game.entries[at])
        standing = min(len(deal.marks), len(after.marks))
        while found[1:] and len(found[-1].state.marks) > standing:
            found.pop()
        last = found[-1].state
        if len(after.marks) > len(last.marks) or after.gone != last.gone or after.reported:
            found.append(Scoring(at, deal, after))
        elif not found[1:] and after.untouched and not after.over:
            found[0] = Scoring(at, after, after)  # The first deal has passed to someone else.
    return found


def times_of(scorings: Sequence[Scoring], unfinished: int | None) -> Iterator[float]:
    """The scores of a deal are spread evenly through it.

    Those of the `unfinished` deal are no further apart than in the deal before, or one early
    trick would look like a long, slow change.
    """
    yield 0.0
    places = 1
    for deal, theirs in groupby(scorings[1:], lambda scoring: scoring.deal):
        count = len(list(theirs))
        places = max(count, places) if deal == unfinished else count
        yield from (deal - 1 + place / places for place in range(1, count + 1))


def level_through_empty_deals(moments: Sequence[Moment]) -> Iterator[Moment]:
    """Without this, a line would slope through deals that were passed out."""
    yield moments[0]
    for before, moment in pairwise(moments):
        if (deal_began := ceil(moment.when) - 1) > before.when:
            yield before._replace(when=deal_began)
        yield moment


def lasting_gains(moments: Sequence[Moment], winner: int) -> list[int]:
    """The winner's gains after which they never sank as low again, the most telling first."""
    chances = [moment.chances[winner] for moment in moments if moment.chances]
    kept, lowest_since = [], 1.0
    for place in reversed(range(1, len(chances))):
        before, lowest_since = chances[place - 1], min(lowest_since, chances[place])
        if before < lowest_since:
            gain = chances[place] - before
            kept.append((before < _CLEAR_FAVOURITE and gain >= _A_REAL_SWING, gain, place))
    return [place for *_, place in sorted(kept, reverse=True)]


def taking_of_the_lead(moments: Sequence[Moment], winner: int, setup: Setup) -> list[int]:
    """With no chances to go by, the game turned where the winner took the lead for good."""
    behind = [n for n, moment in enumerate(moments) if setup.leaders(moment.scores) != [winner]]
    return [min(behind[-1] + 1, len(moments) - 1)] if behind else []
