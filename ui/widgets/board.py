"""The Cribbage board: two rows of thirty holes a side, and pegs that leapfrog."""

from functools import lru_cache

from companion.games.cribbage.presenter import CribbageView
from companion.games.cribbage.rules import STREET
from companion.present.view import SideView
from ui.paint import theme
from ui.paint.box import Box, around
from ui.paint.pen import Pen
from ui.paint.shapes import Dots, Points

LAP = 2 * STREET
_GROUP = 5


def draw_board(pen: Pen, box: Box, view: CribbageView) -> None:
    pen.fill(box, theme.WOOD, 14)
    best = max(side.score for side in view.sides)
    leaders = [side for side in view.sides if side.score == best]
    for lane, side in zip(box.inset(8, 4).rows(len(view.sides), 3), view.sides, strict=True):
        plate, track = lane.cut_left(62, 32)
        numbers, track = track.cut_right(30, 10)
        lap = _lap(min(side.score, view.target - 1))
        _plate(
            pen, plate, side, f"Lap {lap + 1}" if view.target > LAP + 1 else "", leaders == [side]
        )
        for row, cell in enumerate(numbers.rows(2, 0), 1):
            pen.text(cell, str(lap * LAP + row * STREET), 14, theme.IVORY, align="right")
        _track(pen, track, view, side, lap)


def _lap(score: int) -> int:
    return max(0, score - 1) // LAP


def _plate(pen: Pen, box: Box, side: SideView, lap: str, leads: bool) -> None:
    box = box.inset(0, 1 if box.h < 50 else 4)
    pen.fill(box, theme.SIDES[side.side], 8)
    lines = [word for word in (lap, "LEADS" * leads) if word]
    for row, word in zip(
        box.middle(h=min(box.h, 18 * len(lines))).rows(len(lines), 0), lines, strict=True
    ):
        pen.title(row.inset(0, -1), word, 14, theme.INK)


@lru_cache(maxsize=16)
def _holes(track: Box) -> Points:
    step = track.w / (STREET - 1 + (STREET // _GROUP - 1) * 0.6)
    return tuple(
        (track.x + step * (hole + hole // _GROUP * 0.6), row.centre[1])
        for row in track.rows(2, 0)
        for hole in range(STREET)
    )


def _track(pen: Pen, track: Box, view: CribbageView, side: SideView, lap: int) -> None:
    holes, colour = _holes(track), theme.SIDES[side.side]
    radius = min(11, track.h / 4 + 1)

    def place(score: int, *, front: bool) -> tuple[float, float]:
        if score == 0:  # both pegs wait off the end of the track
            return track.x - 17, holes[0 if front else STREET][1]
        return holes[(min(score, view.target - 1) - 1) % LAP]

    travelled = min(side.score, view.target - 1) - lap * LAP
    for first in range(0, travelled, STREET):
        (left, y), (right, _) = holes[first], holes[min(travelled, first + STREET) - 1]
        pen.fill(Box(left - 6, y - 5, right - left + 12, 10), theme.faded(colour, 0.55), 5)
    for line in view.skunk_lines:
        if _lap(line - 1) == lap:
            x, y = place(line - 1, front=True)
            pen.fill(Box(x + 8, y - 7, 2, 14), theme.IVORY, 0)
    pen.shapes.append(Dots(holes, theme.HOLE, 3))
    back = around(*place(view.back_pegs[side.side], front=False), radius * 0.62)
    front = around(*place(side.score, front=True), radius)
    for peg, ring in ((back, 1.2), (front, 2.2)):
        pen.fill(peg.inset(-1), theme.HOLE, peg.w)
        pen.fill(peg, theme.IVORY, peg.w)
        pen.fill(peg.inset(ring), colour, peg.w)
