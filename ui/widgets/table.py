"""Where each player sits on the screen.

The first seat is at the bottom, and the rest follow clockwise. Every screen that shows the players
takes their places from here, so that nobody has to look for their name.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from ui.paint import theme
from ui.paint.box import FILL, Box, Point
from ui.paint.pen import Pen
from ui.paint.shapes import Points

BOTTOM, LEFT, TOP, RIGHT = range(4)  # Each is also the quarter turns that face that edge.

# For each number of players: how many sit at the bottom, whether one sits at each end, and how
# many sit at the top.
_ARRANGEMENTS = {
    2: (1, False, 1),
    3: (1, False, 2),
    4: (1, True, 1),
    5: (3, False, 2),
    6: (3, False, 3),
    7: (3, False, 4),
    8: (3, True, 3),
    9: (3, True, 4),
}
_RAIL_WIDTH = 9
_ARC_STEPS = 12


class Place(NamedTuple):
    box: Box
    edge: int


class Edges(NamedTuple):
    """The seats along each edge. Those at the top and the bottom run from left to right."""

    bottom: tuple[int, ...]
    ends: tuple[int, ...]  # These are the left one and the right one, if there are any.
    top: tuple[int, ...]

    def edge_of(self, seat: int) -> int:
        if seat in self.ends:
            return LEFT if seat == self.ends[0] else RIGHT
        return TOP if seat in self.top else BOTTOM


def seats_round(players: int) -> Edges:
    at_bottom, has_ends, at_top = _ARRANGEMENTS[players]
    first_end = (at_bottom + 1) // 2
    first_top = first_end + 1 if has_ends else first_end
    return Edges(
        bottom=(1, 0, players - 1) if at_bottom > 1 else (0,),
        ends=(first_end, first_top + at_top) if has_ends else (),
        top=tuple(range(first_top, first_top + at_top)),
    )


def places(
    area: Box, seats: Edges, largest: Point, *, curved: bool = True, flat: bool = False
) -> tuple[Place, ...]:
    """A place for each seat, in seat order, all of one size that is no more than `largest`.

    If `curved`, the outer seats of a row are drawn in towards the ends of the table. If the screen
    lies `flat`, the places at the ends stand upright, to face the people who sit there.
    """
    across, down = max(len(seats.top), len(seats.bottom)), 3 if seats.ends else 2
    w = min(largest[0], area.columns(across, theme.TIGHT)[0].w)
    h = min(largest[1], area.rows(down, theme.TIGHT)[0].h)
    top, middle, bottom = area.split_rows(h, FILL, h, gap=theme.TIGHT)
    found = {}
    for band, row, inwards in ((top, seats.top, 1), (bottom, seats.bottom, -1)):
        spare = band.w - len(row) * (w + theme.TIGHT) + theme.TIGHT
        reaches_the_ends = len(row) > 2 and not (seats.ends and curved)
        margin = 0 if reaches_the_ends else spare / (2 if len(row) == 1 else 3 + len(row))
        step = (band.w - 2 * margin - w) / max(1, len(row) - 1)
        for place, seat in enumerate(row):
            is_outer = curved and reaches_the_ends and place in (0, len(row) - 1)
            drop = inwards * middle.h * 0.36 if is_outer else 0
            found[seat] = Box(band.x + margin + place * step, band.y + drop, w, h)
    if seats.ends:
        # With only one seat in each row, the ends have the whole height of the table.
        size = (h, min(w, middle.h if across > 1 else area.h)) if flat else (w, h)
        left, _, right = middle.middle(h=size[1]).split_columns(size[0], FILL, size[0])
        found.update(zip(seats.ends, (left, right), strict=True))
    return tuple(Place(found[seat], seats.edge_of(seat)) for seat in range(len(found)))


@lru_cache(maxsize=8)
def clear_middle(area: Box, at: tuple[Place, ...], largest: float) -> Box:
    """The largest square that no place reaches into, on the middle of the table or above it."""
    taken = [place.box.inset(-theme.TIGHT) for place in at]
    for size in range(round(largest), 0, -theme.TIGHT):
        for rise in range(0, round(area.h - size) // 2, theme.TIGHT):
            square = area.middle(size, size).moved(y=-rise)
            if not any(map(square.overlaps, taken)):
                return square
    return area.middle(0, 0)


def draw_rail(pen: Pen, area: Box, around_places: Sequence[Place]) -> None:
    """The wooden edge of the table, which passes beneath each place."""
    first = around_places[0].box
    points = _oval(area.inset(min(first.w / 3, theme.TARGET), first.h / 2))
    pen.stroke(points, theme.WOOD_DARK, _RAIL_WIDTH + theme.TIGHT)
    pen.stroke(points, theme.WOOD, _RAIL_WIDTH)


@lru_cache(maxsize=8)
def _oval(box: Box) -> Points:
    radius = box.h / 2
    ends = ((box.right - radius, -pi / 2), (box.x + radius, pi / 2))
    points = [
        (x + radius * cos(angle), box.centre[1] + radius * sin(angle))
        for x, start in ends
        for angle in (start + pi * step / _ARC_STEPS / 2 for step in range(2 * _ARC_STEPS + 1))
    ]
    # The line starts and stops in the middle of the top, where its ends cannot be seen.
    return ((box.centre[0], box.y), *points, (box.centre[0], box.y))
