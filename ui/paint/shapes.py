"""The few things that a picture is made of. Equal shapes are drawn once and used again."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ui.paint.box import Box
from ui.paint.theme import Colour

Action = Callable[[], object]
Align = Literal["left", "centre", "right"]
Points = tuple[tuple[float, float], ...]


class Fill(NamedTuple):
    box: Box
    colour: Colour
    radius: float
    stroke: float = 0  # if set, only an outline this thick


class Words(NamedTuple):
    """Plain text, never markup, at the largest size up to `size` that fits."""

    box: Box
    text: str
    size: int
    colour: Colour
    bold: bool
    align: Align
    lines: int
    quarters: int = 0


class Dots(NamedTuple):
    centres: Points
    colour: Colour
    radius: float


class Stroke(NamedTuple):
    points: Points
    colour: Colour
    width: float


Shape = Fill | Words | Dots | Stroke


class Target(NamedTuple):
    box: Box
    label: str
    action: Action | None  # None swallows the touch
    radius: float = 0  # of the highlight under a finger; 0 shows none
    on_down: Action | None = None  # for a thing that is held: `action` then always follows
