"""Where the picture has changed, where it is still, and which of it is somebody's arm.

All of this is worked out on a thumbnail, whose pixels are called cells, so it costs very little.
An arm is whatever differs from the table and reaches the edge of the picture. No colour of skin
or sleeve is assumed, and whatever an arm holds is part of it.
"""

import cmath
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from hw.camera.picture import Picture

Grid = NDArray[Any]  # It has a value for each cell.

STILL_FRAMES = 3
_WIDEST_THUMBNAIL = 240
# These are in levels of 255. A cell stirs if it changes by this much more than the noise...
_STIR, _STIR_SHARE = 5.0, 0.04
# ...and shows something else if it changes by this much.
_CHANGE, _CHANGE_SHARE = 9.0, 0.07
_FLICKER = 0.08  # A lamp's flicker makes bands that are at most this much lighter or darker.
_DRIFT = 0.05  # Daylight creeps, so the table takes in this share of each frame.
# These are in seconds.
# What stays this still while the arm beside it moves is not in that arm's hand.
_LET_GO, _LET_GO_FRAMES = 1.5, 6
_FURNITURE = 20.0  # Nobody keeps an arm quite still for this long.
_REACHING = 2.0  # An arm that has been in sight for longer is resting, or holding a fan.
_FLIGHT = 0.6  # A thrown card lands this soon after it leaves the hand.
_PATIENCE = 0.7  # The still part of a change waits this long for the rest.
# A change waits for one that began this much earlier, until that one is this old. So a card that
# the next player's arm has hidden is still read first.
_EARLIER, _OVERDUE = 0.4, 3.0

_FEWEST_CELLS, _PART_OF_A_CARD, _A_CARD = 3, 30, 80
_MOVING_CELLS = 10
_NEVER_READ = -255  # This differs from anything that a cell can show.
_ONE_WAY = 0.96  # Bearings agree if the mean of their unit vectors is at least this long.
_SPECK, _NEAR = np.ones((3, 3), np.uint8), np.ones((5, 5), np.uint8)


class Patch(NamedTuple):
    """A box of cells."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def cells(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)


class Changes:
    """It follows frames of one size. `middle` is where bearings are taken from, in pixels."""

    def __init__(self, frame: Picture, now: float, middle: tuple[float, float]) -> None:
        self._picture = _thumbnail(frame)
        rows, columns = shape = self._picture.shape[:2]
        self.cell = frame.shape[1] / columns  # This is its width in pixels.
        self._table = self._picture.copy()  # This is how it looks with no arms over it.
        self._anchor = self._picture.copy()  # This is how each cell looked when it last stirred.
        self._as_read = np.full_like(self._picture, 1000)  # No cell can look like this.
        self._now, self._noise = now, 0.0
        self.has_more = False  # Something was still and unread, when `to_read` was last asked.
        self._stirred = np.full(shape, now)
        self._still_for = np.zeros(shape, np.uint8)
        self._free_at = np.full(shape, now)  # This is when no arm was last over each cell.
        self._calm_at = np.full(shape, now)
        self._calm = self._arms = np.zeros(shape, bool)
        self._unread = np.ones(shape, bool)
        self._changed_at = np.full(shape, -math.inf)  # This is when each became unread.

        y, x = np.mgrid[:rows, :columns]
        self._edge = np.flatnonzero((x % (columns - 1) == 0) | (y % (rows - 1) == 0))
        away = (x + 0.5 + 1j * (y + 0.5)) * self.cell - complex(*middle)
        self._bearings = np.exp(1j * np.angle(away.flat[self._edge]))
        # For each cell, this sums a unit vector towards each arm that has moved over it.
        # Arms that cannot be told apart add 0, which spoils the agreement.
        self._reaches, self._reach_count = np.zeros(shape, np.complex64), np.zeros(shape, np.int32)
        self._last_reach: tuple[float, complex] = -math.inf, 0j

    def take(self, frame: Picture, now: float) -> None:
        self._now, self._picture = now, self._evenly_lit(_thumbnail(frame))
        level = _greatest(self._picture)
        stir = _difference(self._picture, self._anchor)
        self._noise += (_median(stir[::4, ::4]) - self._noise) / 2
        stirring = stir > _STIR + 3 * self._noise + _STIR_SHARE * level
        _copy(self._picture, self._anchor, where=stirring)
        self._stirred[stirring] = now
        self._still_for = np.minimum(self._still_for, _LET_GO_FRAMES) + np.uint8(1)
        self._still_for[stirring] = 0

        change = _CHANGE + 2 * self._noise + _CHANGE_SHARE * level
        foreign = _difference(self._picture, self._table) > change
        held = self._find_arms(foreign, stirring)
        self._calm = ~_grown((self._still_for < STILL_FRAMES) | held, _NEAR)
        self._calm_at[self._calm] = now
        self._changed_at[~self._unread] = now
        self._unread = _difference(self._picture, self._as_read) > change

        at_rest = self._calm & ~self._arms
        _copy(self._picture, self._table, where=at_rest & foreign)
        drifting = at_rest & ~self._unread
        for model in (self._table, self._as_read):
            cv2.accumulateWeighted(self._picture, model, _DRIFT, drifting.view(np.uint8))
        forgotten = at_rest & (self._stirred < now - _FLIGHT) & ~_grown(self._unread, _NEAR)
        self._reaches[forgotten] = self._reach_count[forgotten] = 0

    def to_read(self, within: Patch) -> Iterator[Patch]:
        """Each part that has changed since it was read, and has come to rest."""
        unread = np.zeros_like(self._unread)
        unread[within.cells] = self._unread[within.cells]
        self.has_more = int(np.count_nonzero(unread & self._calm)) >= _FEWEST_CELLS
        if not self.has_more:
            return
        recent = unread & (self._changed_at > self._now - _OVERDUE)
        count, parts = cv2.connectedComponents(_grown(unread, _NEAR).view(np.uint8))
        for part in range(1, count):
            its = unread & (parts == part)
            ready = its & self._calm
            if (cells := np.count_nonzero(ready)) < _FEWEST_CELLS:
                continue
            began, others = np.median(self._changed_at[ready]), self._changed_at[recent & ~its]
            if np.count_nonzero(others < began - _EARLIER) >= _A_CARD:
                continue
            is_whole = cells == np.count_nonzero(its)
            if is_whole or self._now - np.median(self._stirred[ready]) >= _PATIENCE:
                left, top, width, height = cv2.boundingRect(ready.view(np.uint8))
                yield Patch(left, top, left + width, top + height)

    def may_have_a_card(self, patch: Patch) -> bool:
        """Whether much of it has turned paler since it was read, as it does under a new card."""
        gain = (self._picture[patch.cells] - self._as_read[patch.cells]).sum(axis=2)
        changed = gain[self._unread[patch.cells]]
        return len(changed) >= _PART_OF_A_CARD and bool(changed.sum() > 0)

    def mark_read(self, patch: Patch) -> None:
        calm = self._calm[patch.cells]
        self._as_read[patch.cells][calm] = self._picture[patch.cells][calm]

    # Each of these is about the cell at a place in pixels.

    def mark_unread(self, x: float, y: float) -> None:
        row, column = self._cell_at(x, y)
        self._as_read[max(0, row - 1) : row + 2, max(0, column - 1) : column + 2] = _NEVER_READ

    def is_calm(self, x: float, y: float) -> bool:
        """Whether it is still, and in nobody's hand."""
        return bool(self._calm[self._cell_at(x, y)])

    def is_in_hand(self, corner: complex, middle: complex, radius: float) -> bool:
        """Whether a hand has been on the middle of a card ever since its corner came to rest.

        Over other cards, white on white, nothing else joins that corner to the arm.
        """
        row, column = self._cell_at(middle.real, middle.imag)
        cells = round(radius / self.cell)
        near = tuple(slice(max(0, n - cells), n + cells + 1) for n in (row, column))
        cell, calm_at = self._cell_at(corner.real, corner.imag), self._calm_at[near]
        rested = self._stirred[cell]
        # A fan that was trembling there long before did not bring this card.
        came = min(rested, self._changed_at[cell]) - _REACHING
        held = self._arms[near] & (came < calm_at) & (calm_at <= rested)
        return int(np.count_nonzero(held)) >= _MOVING_CELLS

    def is_as_read(self, x: float, y: float) -> bool:
        return not self._unread[self._cell_at(x, y)]

    def is_in_view(self, x: float, y: float) -> bool:
        """Whether it is still, and no arm can be hiding what lies there."""
        cell = self._cell_at(x, y)
        is_bare = not self._arms[cell] or self._now - self._stirred[cell] >= _FURNITURE
        return bool(self._calm[cell] and is_bare)

    def looks_bare(self, x: float, y: float) -> bool:
        """Whether it has about the colour of most of the table round it."""
        row, column = self._cell_at(x, y)

        def round_it(cells: int, step: int) -> Grid:
            rows, columns = (slice(max(0, n - cells), n + cells + 1, step) for n in (row, column))
            return _middle_of(self._picture[rows, columns].reshape(-1, 3).T)

        here, table = round_it(3, 1), round_it(36, 3)
        return bool(np.abs(here - table).max() < _CHANGE + 2 * _CHANGE_SHARE * table.max())

    def came_from(self, places: list[tuple[float, float]]) -> float | None:
        """The bearing of the arm that has just moved over these places, if there was only one."""
        cells = [self._cell_at(*place) for place in places]
        total = sum(complex(self._reaches[cell]) for cell in cells)
        count = sum(int(self._reach_count[cell]) for cell in cells)
        return cmath.phase(total) if count and abs(total) >= _ONE_WAY * count else None

    def _cell_at(self, x: float, y: float) -> tuple[int, int]:
        rows, columns = self._picture.shape[:2]
        row, column = int(y / self.cell), int(x / self.cell)
        return min(max(row, 0), rows - 1), min(max(column, 0), columns - 1)

    def _evenly_lit(self, picture: Grid) -> Grid:
        """The picture in the table's own light, whatever the exposure and the flicker are doing."""
        ratios = (self._table[:, ::5] + 1) / (picture[:, ::5] + 1)
        gains = _middle_of(ratios[::3].reshape(-1, 3).T)
        bands = _middle_of(ratios[..., 1]) / gains[1]
        # An arm that lies along a row is no band.
        bands[np.abs(bands - 1) > _FLICKER] = 1
        by_column = np.tile(gains, picture.shape[1])
        lit: Grid = picture.reshape(len(bands), -1) * by_column * bands[:, None]
        return lit.reshape(picture.shape)

    def _find_arms(self, foreign: Grid, stirring: Grid) -> Grid:
        """Note where arms are and which way they come from, and give the cells that may be held."""
        self._arms = np.zeros_like(foreign)
        held = np.zeros_like(foreign)
        if foreign.any():
            count, parts = cv2.connectedComponents(_grown(foreign, _SPECK).view(np.uint8))
            at_the_edge = parts.flat[self._edge]
            reaches = []
            for part in np.flatnonzero(np.bincount(at_the_edge, minlength=count)[1:]) + 1:
                arm = parts == part
                # Noise stirs a cell or two, and a movement stirs many.
                last_moved = np.sort(self._stirred[arm])[-_MOVING_CELLS:][0]
                is_new_light = np.count_nonzero(arm) > arm.size / 2
                if self._now - last_moved >= (_LET_GO if is_new_light else _FURNITURE):
                    continue
                self._arms |= arm
                is_fresh = self._stirred > min(self._now - _LET_GO, last_moved - 0.2)
                held |= arm & (is_fresh | (self._still_for < _LET_GO_FRAMES))
                if last_moved == self._now:
                    way = self._way_in(at_the_edge == part)
                    self._note_reach(arm & stirring, way)
                    reaches.append((int(np.count_nonzero(arm & stirring)), way))
            self._follow_a_throw(foreign & stirring & ~self._arms, reaches)
        self._free_at[~self._arms] = self._now
        return held

    def _way_in(self, touching: Grid) -> complex:
        """A unit vector towards where an arm crosses the edge, or 0 if that is in two places."""
        is_new = self._now - self._free_at.flat[self._edge] < _REACHING
        for cells in (touching & is_new, touching):
            if np.count_nonzero(cells) >= _FEWEST_CELLS:
                mean = complex(self._bearings[cells].mean())
                return mean / abs(mean) if abs(mean) >= _ONE_WAY else 0j
        return 0j

    def _follow_a_throw(self, flying: Grid, reaches: list[tuple[int, complex]]) -> None:
        """What moves with no hand on it came from the arm that has just moved by far the most."""
        *others, (most, way) = sorted(reaches, key=lambda reach: reach[0]) or [(0, 0j)]
        if most > flying.size / 100 and all(most > 3 * cells for cells, _ in others):
            self._last_reach = self._now, way
        when, way = self._last_reach
        if self._now - when <= _FLIGHT:
            self._note_reach(flying & (self._reach_count == 0), way)

    def _note_reach(self, cells: Grid, way: complex) -> None:
        self._reaches[cells] += way
        self._reach_count[cells] += 1


def _thumbnail(frame: Grid) -> Grid:
    # Halving has a fast path of its own, and averages the noise away.
    while frame.shape[1] > _WIDEST_THUMBNAIL:
        height, width = frame.shape[0] // 2, frame.shape[1] // 2
        even = frame[: 2 * height, : 2 * width]
        frame = cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA)
    return frame.astype(np.float32)


def _difference(one: Grid, other: Grid) -> Grid:
    return _greatest(cv2.absdiff(one, other))


def _greatest(colours: Grid) -> Grid:
    red, green, blue = cv2.split(colours)
    return cv2.max(cv2.max(red, green), blue)


def _grown(cells: Grid, by: Grid) -> Grid:
    return cv2.dilate(cells.view(np.uint8), by).view(bool)


def _copy(source: Grid, target: Grid, *, where: Grid) -> None:
    cv2.copyTo(source, where.view(np.uint8), target)


def _middle_of(rows: Grid) -> Grid:
    """The median of each row. NumPy's own is several times slower on so few numbers."""
    return np.sort(rows, axis=1)[:, rows.shape[1] // 2]


def _median(values: Grid) -> float:
    return float(_middle_of(values.reshape(1, -1))[0])
