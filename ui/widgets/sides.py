"""A side's score, a player's key, and which way they face on a screen that lies flat."""

from collections.abc import Sequence
from functools import partial
from math import cos, dist, sin, tau

from companion.present.view import SeatView, SideView
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.widgets.keys import Perform, performing

BADGE_HEIGHT = 20
_ROOM_TO_STAND_ON_END = 140


def facing(seat: int, seats: int, box: Box) -> int:
    """Quarter turns toward a seat. The first seat is at the bottom edge, and the rest clockwise."""
    if min(box.w, box.h) < _ROOM_TO_STAND_ON_END:
        return 2 * (0.25 <= seat / seats < 0.75)
    return round(4 * seat / seats) % 4


def round_the_table(box: Box, seats: int) -> list[Box]:
    """A cell a seat, clockwise from the top left."""
    if seats < 4:
        return box.columns(seats)
    far, near = box.rows(2)
    return [*far.columns(seats - seats // 2), *reversed(near.columns(seats // 2))]


def toward_seats(cells: Sequence[Box], sides: int, seats: int) -> list[Box]:
    """Give each side the cell that lies nearest to where it sits."""
    whole, free, chosen = cells[0].joined(cells[-1]), list(cells), []
    for side in range(sides):
        # A little short of the seat, so that a tie leaves room for the next side round.
        angle = tau * side / seats - 0.05
        seat = (
            whole.centre[0] - sin(angle) * whole.w / 2,
            whole.centre[1] + cos(angle) * whole.h / 2,
        )
        chosen.append(min(free, key=partial(_distance, seat)))
        free.remove(chosen[-1])
    return chosen


def _distance(spot: tuple[float, float], cell: Box) -> float:
    return dist(spot, cell.centre)


def badge_words(seat: SeatView) -> list[str]:
    return [role.name for role in seat.roles]


def _badge_width(badge: str) -> int:
    return 16 + 9 * len(badge)


def badges(pen: Pen, box: Box, words: Sequence[str], *, centred: bool = False) -> None:
    """In a row, or one above another if the box is too narrow for that."""
    widths = [_badge_width(word) for word in words]
    across = sum(widths) + 4 * (len(words) - 1)
    if across > box.w and len(words) > 1:
        for row, word in zip(box.middle(h=22 * len(words)).rows(len(words), 0), words, strict=True):
            badges(pen, row, [word], centred=centred)
        return
    x = box.x + (box.w - across) / 2 * centred
    for word, w in zip(words, widths, strict=True):
        face = {"LEADS": theme.GOLD, "OUT": theme.FAINT}.get(word, theme.IVORY)
        pen.badge(Box(x, box.y, w, box.h).middle(h=BADGE_HEIGHT), word, face)
        x += w + 4


def seat_key(pen: Pen, box: Box, seat: SeatView, perform: Perform, colour: theme.Colour) -> None:
    pen.fill(box, theme.KEY if seat.effect else theme.PANEL, 10)
    pen.target(box, seat.name, performing(perform, seat.effect), 10)
    inside = box.inset(10, 2)
    if not badge_words(seat):
        pen.text(inside, seat.name, 24, colour, bold=True, lines=2, align="centre")
    elif box.h >= 56 or box.w < 200:
        name, under = inside.middle(h=min(inside.h, 54)).cut_top(min(inside.h, 54) - 22, 0)
        pen.title(name, seat.name, 24, colour)
        badges(pen, under.inset(-8, 0), badge_words(seat), centred=True)
    else:
        beside, name = inside.cut_right(max(map(_badge_width, badge_words(seat))), 4)
        pen.text(name, seat.name, 24, colour, bold=True, lines=2)
        badges(pen, beside, badge_words(seat), centred=True)


def panel(pen: Pen, box: Box, side: SideView, face: theme.Colour = theme.PANEL) -> None:
    pen.fill(box, face, 14)
    if side.stands_out:
        pen.outline(box, theme.GOLD, 14)


def score_card(pen: Pen, box: Box, side: SideView, marks: Sequence[str] = ()) -> None:
    """Name, score, note and badges, arranged to suit the shape of the box."""
    colour, score = theme.SIDES[side.side], str(side.score)
    box = box.inset(12, 6)
    if box.h > 0.55 * box.w:
        name, box = box.cut_top(28 if len(side.name) < 15 else 36 if box.h < 150 else 54, 0)
        foot, figure = box.cut_bottom(22, 2)
        size = min(104, max(theme.SCORE_TEXT, round(figure.h * 1.1)))
    else:
        size = max(theme.SCORE_TEXT, min(104, round(box.h * 1.05), round(box.w * 0.26)))
        figure, words = box.cut_right(size * 0.59 * max(2, len(score)), 4)
        foot, name = words.inset(0, max(0, (words.h - 88) / 2)).cut_bottom(22, 0)
    pen.text(name, side.name, 26, colour, bold=True, lines=3)
    pen.text(figure, score, size, bold=True, align="right")
    for mark in marks:
        place, foot = foot.cut_left(_badge_width(mark), 6)
        badges(pen, place, [mark])
    note = side.note if foot.w > 145 else side.note.split(" · ")[0]
    if foot.w > 6.4 * len(note):
        pen.text(foot, note, 16, theme.SOFT)
