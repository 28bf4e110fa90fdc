"""Rectangles to lay a screen out with. The origin is at the top left."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ui.paint.theme import GAP

Point = tuple[float, float]


@dataclass(frozen=True)
class Share:
    """A part of the room that fixed sizes leave. `Share(2)` gets twice as much as `FILL`."""

    weight: float


FILL = Share(1)


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.w and self.y <= y <= self.y + self.h

    def inset(self, x: float, y: float | None = None) -> Box:
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def middle(self, w: float | None = None, h: float | None = None) -> Box:
        """A box of this width or height with the same centre."""
        return self.inset(
            0 if w is None else (self.w - w) / 2, 0 if h is None else (self.h - h) / 2
        )

    def moved(self, x: float = 0, y: float = 0) -> Box:
        return Box(self.x + x, self.y + y, self.w, self.h)

    def overlaps(self, other: Box) -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def split_rows(self, *heights: float | Share, gap: float = GAP) -> list[Box]:
        """Rows from the top. Each has a fixed height, or a share of the height that is left."""
        return [Box(self.x, y, self.w, h) for y, h in _split(self.y, self.h, heights, gap)]

    def split_columns(self, *widths: float | Share, gap: float = GAP) -> list[Box]:
        """Columns from the left. Each has a fixed width, or a share of the width that is left."""
        return [Box(x, self.y, w, self.h) for x, w in _split(self.x, self.w, widths, gap)]

    def columns(self, count: int, gap: float = GAP) -> list[Box]:
        return self.grid(count, 1, gap)

    def rows(self, count: int, gap: float = GAP) -> list[Box]:
        return self.grid(1, count, gap)

    def grid(self, columns: int, rows: int, gap: float = GAP) -> list[Box]:
        w, h = (self.w + gap) / max(columns, 1), (self.h + gap) / max(rows, 1)
        return [
            Box(self.x + column * w, self.y + row * h, w - gap, h - gap)
            for row in range(rows)
            for column in range(columns)
        ]

    def joined(self, other: Box) -> Box:
        """The smallest box that holds both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def without(self, hole: Box) -> list[Box]:
        """The four strips that surround a hole."""
        return [
            self._replace(h=hole.y - self.y),
            self._replace(y=hole.bottom, h=self.bottom - hole.bottom),
            Box(self.x, hole.y, hole.x - self.x, hole.h),
            Box(hole.right, hole.y, self.right - hole.right, hole.h),
        ]

    def turned_into(self, outer: Box, quarters: int) -> Box:
        """Where this lands when a panel drawn from the origin is turned clockwise into `outer`."""
        x, y, w, h = self
        return (
            Box(outer.x + x, outer.y + y, w, h),
            Box(outer.right - y - h, outer.y + x, h, w),
            Box(outer.right - x - w, outer.bottom - y - h, w, h),
            Box(outer.x + y, outer.bottom - x - w, h, w),
        )[quarters]


def around(x: float, y: float, radius: float) -> Box:
    return Box(x - radius, y - radius, 2 * radius, 2 * radius)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _split(
    start: float, room: float, sizes: Sequence[float | Share], gap: float
) -> Iterator[tuple[float, float]]:
    """The start and length of each part. A part whose size is 0 takes no gap either."""
    weights = sum(size.weight for size in sizes if isinstance(size, Share))
    fixed = sum(size for size in sizes if not isinstance(size, Share))
    spare = room - fixed - gap * (sum(map(bool, sizes)) - 1)
    for size in sizes:
        length = spare * size.weight / weights if isinstance(size, Share) else size
        yield start, length
        if size:
            start += length + gap
