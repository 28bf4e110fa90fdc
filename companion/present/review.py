"""A game in review: how the chances moved, where it turned, and where the points came from."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import Any, Generic, NamedTuple

from companion.base.seating import Seating
from companion.engine.game import Game
from companion.engine.state import D, Mark, State, deal_of

Chances = tuple[float, ...]  # There is one for each side, and they add up to 1.

# A real swing, while the winner was not yet a clear favourite, tells more than any other gain.
_CLEAR_FAVOURITE, _A_REAL_SWING = 0.6, 0.1


class Moment(NamedTuple):
    """Where the game stood after something scored."""

    when: float  # This is how far through the game it came. Every deal is one long.
    scores: tuple[int, ...]
    chances: Chances | None


class Turn(NamedTuple):
    moment: Moment
    words: str


class Source(NamedTuple):
    """One way of scoring, with what each side made by it."""

    title: str
    points: tuple[int, ...]
    usual: tuple[float, ...] | None = None


class PlayerFigures(NamedTuple):
    titles: tuple[str, ...]
    seats: tuple[tuple[int, ...], ...]  # Each seat has a figure under each title.


class Breakdown(NamedTuple):
    """Where the points came from."""

    sources: tuple[Source, ...] = ()
    players: PlayerFigures | None = None
    notes: tuple[str, ...] = ()


class Review(NamedTuple):
    moments: tuple[Moment, ...]
    turn: Turn | None
    breakdown: Breakdown | None

    @property
    def has_chances(self) -> bool:
        return all(moment.chances for moment in self.moments)


class Reviewer(Generic[D]):
    """A game's part in a review. A game with none of its own has just the chart of its scores."""

    def has_a_model(self, state: State[D]) -> bool:
        return False

    def estimate(self, state: State[D]) -> Chances:
        """The chances in a game that has a model, and is still being played."""
        raise NotImplementedError

    def headline(self, game: Game, at: int, marks: Sequence[Mark]) -> str | None:
        """A few words on the entry that left these marks, if the log's would say too little."""
        return None

    def breakdown(self, game: Game) -> Breakdown | None:
        return None

    def chances(self, state: State[D]) -> Chances | None:
        """Each side's chance of winning. A draw counts as an equal share of a win."""
        if state.abandoned or not self.has_a_model(state):
            return None
        sides = range(state.seating.sides)
        if state.drawn:
            return tuple(1 / len(sides) for _ in sides)
        if state.winner is not None:
            return tuple(float(side == state.winner) for side in sides)
        return self.estimate(state)

    def review(self, game: Game) -> Review:
        state, steps = game.state, steps_of(game)
        moments = [
            Moment(when, step.state.scores, self.chances(step.state))
            for step, when in zip(steps, _times(steps), strict=True)
        ]
        if not state.over:
            # A bid or a trick may have moved the chances since the last score.
            last, chances = moments[-1], self.chances(state)
            if chances != last.chances:
                moments.append(
                    Moment(max(last.when, state.deal_number - 0.5), last.scores, chances)
                )
        breakdown = None if state.reported else self.breakdown(game)
        review = Review(tuple(_level_through_empty_deals(moments)), None, breakdown)
        if state.winner is None:
            return review
        find = _turns if review.has_chances else _taking_of_the_lead
        for place in find(moments, state.winner):
            before, step = steps[place - 1 : place + 1]
            marks = step.state.marks[len(before.state.marks) :]
            # A game turns on the play, and not on a score being put right or a player leaving.
            if any(mark.what != "adjust" for mark in marks):
                words = self.headline(game, step.at, marks) or game.tell(step.at)
                return review._replace(turn=Turn(moments[place], words))
        return review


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


def source(state: State[Any], title: str, *causes: str) -> Source:
    """The points that each side has from marks with these causes."""
    points = [0] * state.seating.sides
    for mark in state.marks:
        if mark.what in causes:
            points[state.seating.side(mark.seat)] += mark.points
    return Source(title, tuple(points))


def other_points(state: State[Any], sources: Sequence[Source], title: str) -> tuple[str, ...]:
    """A note of any points that these sources leave out, so that the figures add up."""
    counted = map(sum, zip(*(each.points for each in sources), strict=True))
    rest = enumerate(score - some for score, some in zip(state.scores, counted, strict=True))
    each = [f"{state.seating.team(side)} {points:+}" for side, points in rest if points]
    return (f"{title}: {', '.join(each)}",) if each else ()


class Step(NamedTuple):
    """An entry that scored."""

    at: int  # This is its place in the log.
    began: State[Any]
    state: State[Any]

    @property
    def deal(self) -> int:
        return self.began.deal_number


def steps_of(game: Game) -> list[Step]:
    """The start, and then each entry that scored, without any that a later entry took back."""
    steps = [Step(-1, game.states[0], game.states[0])]
    for at, (before, after) in enumerate(pairwise(game.states)):
        deal = deal_of(before, game.entries[at])
        standing = min(len(deal.marks), len(after.marks))
        while steps[1:] and len(steps[-1].state.marks) > standing:
            steps.pop()
        last = steps[-1].state
        if len(after.marks) > len(last.marks) or after.gone != last.gone or after.reported:
            steps.append(Step(at, deal, after))
        elif not steps[1:] and after.untouched and not after.over:
            steps[0] = Step(at, after, after)  # The first deal has passed to someone else.
    return steps


def _times(steps: Sequence[Step]) -> Iterator[float]:
    yield 0.0
    for deal, theirs in groupby(steps[1:], lambda step: step.deal):
        count = len(list(theirs))
        yield from (deal - 1 + step / count for step in range(1, count + 1))


def _level_through_empty_deals(moments: Sequence[Moment]) -> Iterator[Moment]:
    """Without this, a line would slope through deals that were passed out."""
    yield moments[0]
    for before, moment in pairwise(moments):
        if (deal_began := ceil(moment.when) - 1) > before.when:
            yield before._replace(when=deal_began)
        yield moment


def _turns(moments: Sequence[Moment], winner: int) -> list[int]:
    """The winner's gains after which they never sank as low again, the most telling first."""
    chances = [moment.chances[winner] for moment in moments if moment.chances]
    kept, lowest_since = [], 1.0
    for place in reversed(range(1, len(chances))):
        before, lowest_since = chances[place - 1], min(lowest_since, chances[place])
        if before < lowest_since:
            gain = chances[place] - before
            kept.append((before < _CLEAR_FAVOURITE and gain >= _A_REAL_SWING, gain, place))
    return [place for *_, place in sorted(kept, reverse=True)]


def _taking_of_the_lead(moments: Sequence[Moment], winner: int) -> list[int]:
    """With no chances to go by, the game turned where the winner took the lead for good."""

    def is_alone_in_front(scores: tuple[int, ...]) -> bool:
        return sum(score >= scores[winner] for score in scores) == 1

    behind = [n for n, moment in enumerate(moments) if not is_alone_in_front(moment.scores)]
    return [min(behind[-1] + 1, len(moments) - 1)] if behind else []
