"""Where a game's points came from."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from companion.engine.state import State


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
