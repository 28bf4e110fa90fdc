"""Rectangles to lay a screen out with. The origin is at the top left."""

from __future__ import annotations

from typing import NamedTuple

from ui.paint.theme import GAP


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
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    def inset(self, x: float, y: float | None = None) -> Box:
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def middle(self, w: float | None = None, h: float | None = None) -> Box:
        return self.inset(
            0 if w is None else (self.w - w) / 2, 0 if h is None else (self.h - h) / 2
        )

    # Each cut gives the piece that was asked for, and then the rest.

    def cut_top(self, h: float, gap: float = GAP) -> tuple[Box, Box]:
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = GAP) -> tuple[Box, Box]:
        return self._replace(y=self.bottom - h, h=h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = GAP) -> tuple[Box, Box]:
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def cut_right(self, w: float, gap: float = GAP) -> tuple[Box, Box]:
        return self._replace(x=self.right - w, w=w), self._replace(w=self.w - w - gap)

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
        """From this box's top left to the other's bottom right."""
        return Box(self.x, self.y, other.right - self.x, other.bottom - self.y)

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
