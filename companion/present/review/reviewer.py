"""A game in review: how the chances moved, where it turned, and where the points came from."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from companion.engine.game import Game
from companion.engine.state import ADJUSTED, D, Mark, State
from companion.present.review import timeline
from companion.present.review.timeline import Chances, Moment, Scoring


class Source(NamedTuple):
    """One way of scoring, with what each side made by it."""

    title: str
    points: tuple[int, ...]
    usual: tuple[float, ...] | None = None


class PlayerFigures(NamedTuple):
    titles: tuple[str, ...]
    seats: tuple[tuple[int, ...], ...]  # Each seat has a figure under each title.


class Breakdown(NamedTuple):
    sources: tuple[Source, ...] = ()
    players: PlayerFigures | None = None
    notes: tuple[str, ...] = ()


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


class TurningPoint(NamedTuple):
    moment: Moment
    words: str


class Review(NamedTuple):
    moments: tuple[Moment, ...]
    turning_point: TurningPoint | None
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
        state, scorings = game.state, timeline.scorings_of(game)
        times = timeline.times_of(scorings, None if state.over else state.deal_number)
        moments = [
            Moment(when, scoring.state.scores, self.chances(scoring.state))
            for scoring, when in zip(scorings, times, strict=True)
        ]
        last = moments[-1]
        # A bid or a trick may have moved the chances since the last score.
        if not state.over and (chances := self.chances(state)) != last.chances:
            moments.append(Moment(max(last.when, state.deal_number - 0.5), last.scores, chances))
        return Review(
            tuple(timeline.level_through_empty_deals(moments)),
            self._turning_point(game, scorings, moments),
            None if state.reported else self.breakdown(game),
        )

    def _turning_point(
        self, game: Game, scorings: Sequence[Scoring], moments: Sequence[Moment]
    ) -> TurningPoint | None:
        if game.state.winner is None:
            return None
        if all(moment.chances for moment in moments):
            places = timeline.lasting_gains(moments, game.state.winner)
        else:
            places = timeline.taking_of_the_lead(moments, game.state.winner, game.setup)
        for place in places:
            at, marks = scorings[place].at, scorings[place].marks_since(scorings[place - 1])
            # A game turns on the play, and not on a score being put right or a player leaving.
            if any(mark.what != ADJUSTED for mark in marks):
                return TurningPoint(moments[place], self.headline(game, at, marks) or game.tell(at))
        return None
