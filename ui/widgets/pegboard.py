"""The pegboard: streets of thirty holes, joined end to end, and pegs that leapfrog."""

from functools import lru_cache
from math import copysign, cos, pi, sin
from typing import NamedTuple

from companion.games.cribbage.rules.pegboard import STREET
from companion.present.view import Pegboard
from ui.paint import theme
from ui.paint.box import FILL, Box, Point, around, between
from ui.paint.pen import Pen
from ui.paint.shapes import Points

_GROUP = 5  # Holes come in groups of this many, with a wider gap between groups.
_GROUP_GAP = 0.6  # The gap between groups is this much more than the gap between holes.
_MARGINS = (70, 84)  # The bends, the labels and the game hole need this much room at each end.
_SLIM_MARGINS = (14, 30)
_WIDE_BEND = 44  # With only two streets, the one bend is this much wider.
_WIDEST_LANE = 22
_BEND_STEPS = 10
_HOP = 14  # A peg rises this far as it jumps.
_LABEL = theme.NOTE._replace(bold=True)
# Each streak of the wood's grain is given as shares of the pegboard: its top, left and length.
_GRAIN = (
    (0.05, 0.1, 0.6),
    (0.24, 0.02, 0.5),
    (0.27, 0.45, 0.52),
    (0.5, 0.2, 0.7),
    (0.73, 0.03, 0.55),
    (0.95, 0.3, 0.6),
)


class Track(NamedTuple):
    """Where the holes are. The first street runs to the right, and the next comes back."""

    field: Box
    sides: int
    streets: int
    holes: int  # This many are in each street.

    @property
    def lane_width(self) -> float:
        lanes_between_streets = 0.45 if self.streets > 1 else 0
        return min(_WIDEST_LANE, self.field.h / self.streets / (self.sides + lanes_between_streets))

    def lane(self, side: int, street: int) -> float:
        """How far down a side's lane is. Lanes swap order at each bend, so that none crosses."""
        place = side if street % 2 == 0 else self.sides - 1 - side
        middle = self.field.y + self.field.h * (street + 0.5) / self.streets
        return middle + (place - (self.sides - 1) / 2) * self.lane_width

    def along(self, street: int, step: float) -> float:
        """How far across a hole is, counted from 0 at the start of its street."""
        length = self.holes - 1 + (self.holes // _GROUP - 1) * _GROUP_GAP
        share = (step + max(0, min(step, self.holes - 1)) // _GROUP * _GROUP_GAP) / length
        return self.field.x + self.field.w * (1 - share if street % 2 else share)

    def hole(self, side: int, score: int) -> Point:
        """A score of 0 waits just before the first hole. The last score is the game hole."""
        if score > self.streets * self.holes:
            return self.game_hole
        street = max(0, score - 1) // self.holes
        return self.along(street, score - 1 - street * self.holes), self.lane(side, street)

    @property
    def game_hole(self) -> Point:
        last = self.streets - 1
        beyond = _SLIM_MARGINS[1] if self.streets > 1 else _SLIM_MARGINS[1] - theme.PAD
        x = self.along(last, self.holes - 1) + (-beyond if last % 2 else beyond)
        return x, self.field.y + self.field.h * (last + 0.5) / self.streets

    def stretch(self, side: int, street: int, score: int) -> Points:
        """The middle of a side's lane in one street, with the bend into it, as far as this score.

        Each street is a line of its own, so that a peg's move draws only one street again.
        """
        if score <= street * self.holes:
            return ()
        end = self.hole(side, min(score, (street + 1) * self.holes))
        if street == 0:
            return self.hole(side, 0), end
        last_x, y = self.hole(side, street * self.holes)
        x, radius = self.along(street - 1, self.holes - 0.6), (self.lane(side, street) - y) / 2
        outwards = radius if street % 2 else -radius
        angles = (pi * step / _BEND_STEPS for step in range(_BEND_STEPS + 1))
        bend = ((x + outwards * sin(a), y + radius * (1 - cos(a))) for a in angles)
        return (last_x - copysign(1, outwards), y), *bend, end


def track_of(box: Box, pegboard: Pegboard, *, slim: bool) -> Track:
    """A slim pegboard is one straight street, for when the cards need most of the screen."""
    holes = pegboard.target - 1
    left, right = _SLIM_MARGINS if slim else _MARGINS
    if holes == 2 * STREET and not slim:
        right += _WIDE_BEND
    _, field, _ = box.inset(0, theme.TIGHT).split_columns(left, FILL, right, gap=0)
    if slim:
        field, _ = field.split_rows(FILL, _LABEL.line, gap=0)
    each = holes if slim else STREET
    return Track(field, len(pegboard.pegs), holes // each, each)


def draw_pegboard(
    pen: Pen,
    box: Box,
    pegboard: Pegboard,
    *,
    slim: bool = False,
    hop: tuple[Pegboard, float] | None = None,
) -> None:
    """`hop` is the pegboard as it was before, and how far the movement has run, from 0 to 1."""
    track = track_of(box, pegboard, slim=slim)
    pen.from_memory(_board, box, track, pegboard, slim)
    _pegs(pen, track, pegboard, hop)


def _board(pen: Pen, box: Box, track: Track, pegboard: Pegboard, slim: bool) -> None:
    pen.fill(box, theme.WOOD)
    for top, left, length in _GRAIN:
        streak = Box(box.x + box.w * left, box.y + box.h * top, box.w * length, theme.HAIR)
        pen.fill(streak, theme.faded(theme.WOOD_DARK, 0.2), 0)
    hole_radius = min(3, track.lane_width / 4, track.field.w / track.holes / 3)
    for side, pegs in enumerate(pegboard.pegs):
        colour, width = pen.side(side), track.lane_width - 1.5
        for score, shade in (
            (pegboard.target, theme.mixed(theme.WOOD, colour, 0.25)),
            (pegs.front, colour),
        ):
            for street in range(track.streets):
                pen.stroke(_stretch(track, side, street, score), shade, width)
    pen.dots(_holes(track), theme.WOOD_DARK, hole_radius)
    (_slim_labels if slim else _labels)(pen, box, track, pegboard)
    game_hole = around(*track.game_hole, theme.PAD)
    pen.disc(game_hole, theme.WOOD_DARK)
    pen.outline(game_hole, theme.GOLD, theme.PAD)
    pen.sign(game_hole.inset(theme.TIGHT + theme.HAIR), "★", theme.GOLD)


_stretch = lru_cache(maxsize=128)(Track.stretch)


@lru_cache(maxsize=8)
def _holes(track: Track) -> Points:
    scores = range(1, track.streets * track.holes + 1)
    return tuple(track.hole(side, score) for side in range(track.sides) for score in scores)


def _skunk_line(pen: Pen, track: Track, line: int) -> None:
    """Draw the bar that a peg has to pass to escape a skunk."""
    street, step = divmod(line - 2, track.holes)
    x = track.along(street, step + (0.5 if track.streets > 1 else 0.8))
    middle = (track.lane(0, street) + track.lane(track.sides - 1, street)) / 2
    bar = Box(x, middle, 0, 0).middle(theme.RING - 1, track.lane_width * track.sides + theme.TIGHT)
    pen.disc(bar, theme.IVORY)


def _labels(pen: Pen, box: Box, track: Track, pegboard: Pegboard) -> None:
    left, _, right = box.inset(theme.TIGHT, 0).split_columns(_MARGINS[0], FILL, _MARGINS[1], gap=0)
    street_height = track.field.h / track.streets

    def level_with(margin: Box, streets_down: float) -> Box:
        return Box(margin.x, track.field.y + street_height * streets_down, margin.w, 0).middle(
            h=_LABEL.line
        )

    pen.text(level_with(left, 0.5), "Start", _LABEL.at(theme.SMALLEST_TEXT))
    for street in range(1, track.streets):
        bend = level_with(right if street % 2 else left, street)
        pen.text(bend, str(street * STREET), _LABEL, align="right" if street % 2 else "left")
    _skunk_line(pen, track, pegboard.skunk_line)
    # The line is always at the end of a street on the right, just before a bend.
    street = (pegboard.skunk_line - 1) // STREET
    pen.text(level_with(right, street - 0.72), "Skunk", _LABEL, align="right")


def _slim_labels(pen: Pen, box: Box, track: Track, pegboard: Pegboard) -> None:
    for score in range(STREET, pegboard.target - 1, STREET):
        is_skunk = score + 1 == pegboard.skunk_line
        if is_skunk:
            _skunk_line(pen, track, score + 1)
        under = Box(track.hole(0, score)[0], track.field.bottom + 1, 0, _LABEL.line)
        pen.centred(
            under.middle(w=2 * theme.TARGET), f"{score} Skunk" if is_skunk else str(score), _LABEL
        )


def _pegs(pen: Pen, track: Track, pegboard: Pegboard, hop: tuple[Pegboard, float] | None) -> None:
    radius = min(11, track.lane_width * 0.5 + theme.HAIR)
    for side, pegs in enumerate(pegboard.pegs):
        _peg(pen, track.hole(side, pegs.back), side, radius * 0.68)
    for side, pegs in enumerate(pegboard.pegs):
        x, y = track.hole(side, pegs.front)
        if hop and (was := hop[0].pegs[side]).front != pegs.front:
            # It is the back peg that jumps, over the front one. Undo sends the front one back.
            start = was.back if pegs.front > was.front else was.front
            x, y = between(track.hole(side, start), (x, y), hop[1])
            y -= _HOP * sin(pi * hop[1])
        _peg(pen, (x, y), side, radius)


def _peg(pen: Pen, centre: Point, side: int, radius: float) -> None:
    peg = around(*centre, round(radius))
    pen.disc(peg.inset(-1), theme.WOOD_DARK)
    pen.disc(peg, theme.IVORY)
    pen.disc(peg.inset(theme.HAIR), pen.side(side))
