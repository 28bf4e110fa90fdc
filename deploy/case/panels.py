"""The panels of the case and the holes in them, in millimetres, with y running downwards."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

# These are choices of the design. A part's own size is always one of the `Measures`.
ROOM = 8.0  # Clear sheet round a hole, which a button's rim and nut also need.
FIT = 0.5  # The gap on each side of the display's glass.
GLUE = 8.0  # How much of a ledge's width is glued under the top.
BLOCK = 15.0  # The side of the wooden block in each corner.
SCREW = 3.0
VENT, VENTS = 6.0, 7


class Size(NamedTuple):
    width: float
    height: float


@dataclass(frozen=True)
class Measures:
    """The sizes of the parts. Each default is its maker's figure: see docs/builders/parts.md."""

    sheet: float
    height: float
    lip: float
    slot: Size
    display: Size = Size(189.5, 120)  # noqa: RUF009 (a Size cannot be changed)
    reader: Size = Size(50, 120)  # noqa: RUF009
    button: float = 16
    light: float = 5
    seats: int = 4


@dataclass(frozen=True)
class Shape:
    """A circle or a rectangle, placed by its centre."""

    x: float
    y: float
    size: Size
    is_round: bool = False
    label: str = ""


@dataclass(frozen=True)
class Panel:
    """One piece of sheet. Its holes are cut, and its marks are only drawn on it."""

    name: str
    size: Size
    holes: tuple[Shape, ...] = ()
    marks: tuple[Shape, ...] = ()


def panels(measures: Measures) -> list[Panel]:
    """The top and base cover the walls' edges, and the sides stand between the front and back."""
    top = _top(measures)
    width, depth = top.size
    long_wall = Size(width, measures.height)
    short_wall = Size(depth - 2 * measures.sheet, measures.height)
    ledge = Size(measures.display.width, GLUE + FIT + measures.lip)
    glued = Shape(ledge.width / 2, GLUE / 2, Size(ledge.width, GLUE), label="Glue")
    return [
        top,
        Panel("Base", top.size, tuple(_screws(top.size, measures.sheet))),
        Panel("Front", long_wall),
        Panel("Back", long_wall, (_slot(long_wall, measures),)),
        *(Panel(side, short_wall, tuple(_vents(short_wall))) for side in ("Left", "Right")),
        *[Panel("Ledge", ledge, marks=(glued,))] * 2,
    ]


def _circle(x: float, y: float, diameter: float, label: str = "") -> Shape:
    return Shape(x, y, Size(diameter, diameter), is_round=True, label=label)


def _top(measures: Measures) -> Panel:
    """Set the display, Next and Undo, and the reader in a row, with the seats all round them.

    The two buttons come between the others to keep the reader from the display's metal back.
    """
    opening = Size(measures.display.width + 2 * FIT, measures.display.height + 2 * FIT)
    column = measures.button + 2 * ROOM
    seat = column + 2 * measures.light + ROOM
    row = opening.width + column + measures.reader.width
    # The middle is large enough for three seats along the front, and two along a side.
    middle = Size(
        max(row, 3 * seat), max(opening.height + 2 * GLUE, measures.reader.height, 2 * seat)
    )
    border = measures.sheet + (max(column, measures.light + 2 * ROOM) if measures.seats else BLOCK)
    size = Size(middle.width + 2 * border, middle.height + 2 * border)

    left, y = (size.width - row) / 2, size.height / 2
    buttons_x = left + opening.width + column / 2
    holes = (
        Shape(left + opening.width / 2, y, opening, label="Display"),
        _circle(buttons_x, y - middle.height / 4, measures.button, "Undo"),
        _circle(buttons_x, y + middle.height / 4, measures.button, "Next"),
        *_seats(size, middle, measures),
    )
    reader = Shape(left + row - measures.reader.width / 2, y, measures.reader, label="Reader")
    return Panel("Top", size, holes, (reader,))


def _seats(top: Size, middle: Size, measures: Measures) -> Iterator[Shape]:
    """Place each seat's button and light, clockwise from the front."""
    sides = [("front", "back", "left", "right")[seat % 4] for seat in range(measures.seats)]
    # A button is halfway between the middle and the inside of the wall.
    out_x = (middle.width + top.width - 2 * measures.sheet) / 4
    out_y = (middle.height + top.height - 2 * measures.sheet) / 4
    to_light = measures.button / 2 + ROOM + measures.light / 2
    number = 0
    # Each side has its centre, measured from the top's, and the direction that is clockwise.
    for side, (x, y), (dx, dy) in (
        ("front", (0, out_y), (-1, 0)),
        ("left", (-out_x, 0), (0, -1)),
        ("back", (0, -out_y), (1, 0)),
        ("right", (out_x, 0), (0, 1)),
    ):
        count, length = sides.count(side), middle.width if dx else middle.height
        for place in range(count):
            number += 1
            along = length * ((place + 0.5) / count - 0.5)
            at_x, at_y = top.width / 2 + x + dx * along, top.height / 2 + y + dy * along
            yield _circle(at_x, at_y, measures.button, str(number))
            yield _circle(at_x + dx * to_light, at_y + dy * to_light, measures.light)


def _screws(base: Size, sheet: float) -> Iterator[Shape]:
    inset = sheet + BLOCK / 2
    for x in (inset, base.width - inset):
        for y in (inset, base.height - inset):
            yield _circle(x, y, SCREW)


def _slot(wall: Size, measures: Measures) -> Shape:
    most = Size(wall.width - 2 * (measures.sheet + BLOCK), wall.height - 2 * ROOM)
    if measures.slot.width > most.width or measures.slot.height > most.height:
        raise ValueError(
            f"the slot does not fit in the back: it needs {ROOM:g} mm of wall above and below it,"
            f" and can be {most.width:g} mm wide"
        )
    return Shape(wall.width / 2, wall.height / 2, measures.slot, label="Cables")


def _vents(wall: Size) -> Iterator[Shape]:
    for place in range(VENTS):
        yield _circle(wall.width / 2 + (place - VENTS // 2) * 1.5 * VENT, wall.height / 2, VENT)
