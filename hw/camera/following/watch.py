"""Following the table from frame to frame. Only what has changed and come to rest is read."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise, product
from statistics import fmean, median
from typing import TYPE_CHECKING

from companion.base.sightings import Settled, Sighting
from hw.camera.following.area import Area
from hw.camera.following.changes import Changes, Patch
from hw.camera.following.lying import Lying, is_same_corner
from hw.camera.picture import Picture
from hw.camera.sight import USUAL_LENGTH, Corner, SeenCard, as_cards
from hw.events import Event

if TYPE_CHECKING:
    from hw.camera.reading.reader import CardReader

_USUAL_SIZE = 18.0  # An index is taken to be this many pixels, until one has been seen.
_SIZE_TO_FIND = 9.0  # The picture is shrunk until an index is this many.
# A patch that leaves a doubt is read again in the next frames, at these times the usual scale.
_SCALES = (1.0, 1.4, 0.75)
# These keep a frame within its time. The first is in indices, and the second in shrunk pixels.
_LONGEST_SIDE, _MOST_PIXELS = 20, 70_000
_HALF_A_WIDTH = 0.3  # This is in card lengths.
_DISPUTED = 0.5  # Another reading of a corner must have this chance, to cast doubt on the best.
_FAINT = 0.6  # This is the least chance that is offered alone, and the most of a disputed corner.


@dataclass
class _Reading:
    """A patch that is being read, with the corners that each look at it has found."""

    patch: Patch
    looks: list[list[Corner]] = field(default_factory=list)


class Watch:
    """It turns frames, at about eight a second, into what was laid, moved and taken away."""

    def __init__(self, reader: "CardReader", area: Area) -> None:
        self._reader, self._area = reader, area
        self.seen: tuple[SeenCard, ...] = ()
        self._lying = Lying()
        self._changes: Changes | None = None
        self._width = self._height = 0
        self._size = _USUAL_SIZE
        self._corners: list[Corner] = []
        self._readings: list[_Reading] = []

    def look(self, frame: Picture, now: float) -> list[Event]:
        if self._changes is None or frame.shape[:2] != (self._height, self._width):
            self._height, self._width = frame.shape[:2]
            self._changes = Changes(frame, now, self._middle)
            self._corners, self._readings = [], []
        changes = self._changes
        changes.take(frame, now)
        if not self._readings:
            patches = changes.to_read(self._marked(changes))
            self._readings = [_Reading(t) for p in patches for t in self._tiles(p, changes)]
        if not (self._readings or self._lying.is_in_doubt):
            return []
        self._read_some(frame, changes)
        # The whole of a change is told at once, so that a card that is moved is never new.
        return [] if self._readings else self._tell(changes, now)

    @property
    def is_busy(self) -> bool:
        """Whether the next frames may bring news, even if nothing moves."""
        has_more = self._changes is not None and self._changes.has_more
        return has_more or bool(self._readings) or self._lying.is_in_doubt

    @property
    def _middle(self) -> tuple[float, float]:
        x, y = self._area.middle
        return x * self._width, y * self._height

    # Reading.

    def _marked(self, changes: Changes) -> Patch:
        left, top, right, bottom = self._area
        across, down = self._width / changes.cell, self._height / changes.cell
        return Patch(
            int(left * across), int(top * down), math.ceil(right * across), math.ceil(bottom * down)
        )

    def _tiles(self, patch: Patch, changes: Changes) -> Iterator[Patch]:
        def cuts(start: int, end: int) -> list[int]:
            pieces = math.ceil((end - start) * changes.cell / (_LONGEST_SIDE * self._size))
            return [start + (end - start) * n // pieces for n in range(pieces + 1)]

        across, down = cuts(patch.left, patch.right), cuts(patch.top, patch.bottom)
        for (left, right), (top, bottom) in product(pairwise(across), pairwise(down)):
            yield Patch(left, top, right, bottom)

    def _box(self, patch: Patch, changes: Changes, indices: float) -> tuple[int, int, int, int]:
        """A patch in pixels, with a margin of so many indices."""
        left, top, right, bottom = (side * changes.cell for side in patch)
        margin = indices * self._size
        return (
            int(max(0, left - margin)),
            int(max(0, top - margin)),
            int(min(self._width, right + margin)),
            int(min(self._height, bottom + margin)),
        )

    def _read_some(self, frame: Picture, changes: Changes) -> None:
        spent = 0.0
        for reading in list(self._readings):
            shrink = min(1.0, _SIZE_TO_FIND / self._size * _SCALES[len(reading.looks)])
            left, top, right, bottom = box = self._box(reading.patch, changes, 2.5)
            pixels = (right - left) * (bottom - top) * shrink**2
            if spent and spent + pixels > _MOST_PIXELS:
                return
            spent += pixels
            found = self._reader.corners(frame, shrink=shrink, within=box)
            reading.looks.append([c for c in found if self._is_in(reading.patch, c, changes)])
            corners = _agreed(reading.looks)
            if len(reading.looks) == len(_SCALES) or self._is_clear(reading, corners, changes):
                self._keep(reading.patch, corners, changes)
                self._readings.remove(reading)

    def _is_in(self, patch: Patch, corner: Corner, changes: Changes) -> bool:
        left, top, right, bottom = self._box(patch, changes, 1)
        is_inside = left <= corner.x < right and top <= corner.y < bottom
        return is_inside and changes.is_calm(corner.x, corner.y)

    def _is_clear(self, reading: _Reading, corners: list[Corner], changes: Changes) -> bool:
        cards = [seen for seen in as_cards(corners) if self._is_in_the_area(seen)]
        is_checked = len(reading.looks) > 1
        if not cards:
            return is_checked or not changes.may_have_a_card(reading.patch)
        if not is_checked:
            return all(map(self._lying.is_settled, cards))
        return all(s.sure or self._lying.is_settled(s) for s in self._lying.believable(cards))

    def _keep(self, patch: Patch, corners: list[Corner], changes: Changes) -> None:
        def still_stands(old: Corner) -> bool:
            if self._is_in(patch, old, changes) or any(is_same_corner(old, new) for new in corners):
                return False
            # A corner under an arm is kept, unless its card has turned up somewhere else.
            is_elsewhere = any(new.card == old.card for new in corners)
            return not is_elsewhere or changes.is_as_read(old.x, old.y)

        # Nothing beyond the marks is followed, so nothing there may be remembered.
        marked = [c for c in corners if self._area.holds(c.x / self._width, c.y / self._height)]
        held = [c for s in as_cards(marked) if self._is_in_hand(s, changes) for c in s.corners]
        standing = list(filter(still_stands, self._corners))
        unseen = {c.card for c in self._corners if c not in standing} - {c.card for c in corners}
        self._corners = [*standing, *(c for c in marked if c not in held)]
        changes.mark_read(patch)
        # On a table as pale as the cards, one end of a card can leave with no change to be seen.
        for corner in (*held, *(c for c in standing if c.card in unseen)):
            changes.mark_unread(corner.x, corner.y)

    def _is_in_hand(self, seen: SeenCard, changes: Changes) -> bool:
        corner, middle = seen.corners[0].at, self._lying.middle_of(seen)
        radius = _HALF_A_WIDTH * 2 * abs(corner - middle)
        return seen.card not in self._lying.on_table and changes.is_in_hand(corner, middle, radius)

    # Telling.

    def _tell(self, changes: Changes, now: float) -> list[Event]:
        lying, before = self._lying, self._lying.on_table
        cards = lying.believable(as_cards(self._corners))
        if sizes := [seen.corners[0].size for seen in cards if seen.sure]:
            self._size = median(sizes)
        self.seen = tuple(s for s in cards if self._is_in_the_area(s) and not _is_faint(s))
        laid, moved = (
            tuple(self._sighting(seen, changes) for seen in some)
            for some in lying.follow(self.seen, now, changes)
        )
        is_news = laid or moved or lying.on_table != before
        return [Settled(laid, moved, lying.on_table)] if is_news else []

    def _is_in_the_area(self, seen: SeenCard) -> bool:
        middle = self._lying.middle_of(seen)
        is_inside = self._area.holds(middle.real / self._width, middle.imag / self._height)
        return is_inside and not self._may_be_in_a_fan(seen)

    def _may_be_in_a_fan(self, seen: SeenCard) -> bool:
        """Whether the card runs off the picture, if this is the index on its right."""
        length = self._lying.length or USUAL_LENGTH * seen.corners[0].size
        other = seen.corners[0].middle_of_its_card(length, on_the_right=True)
        margin = min(other.real, other.imag, self._width - other.real, self._height - other.imag)
        return seen.ends is None and margin < _HALF_A_WIDTH * length

    def _sighting(self, seen: SeenCard, changes: Changes) -> Sighting:
        middle = self._lying.middle_of(seen)
        places = [(middle.real, middle.imag), *((c.x, c.y) for c in seen.corners)]
        place = (middle - complex(*self._middle)) / self._lying.length
        return Sighting(seen.card, seen.sure, place, changes.came_from(places))


def _is_faint(seen: SeenCard) -> bool:
    """The pattern on a back can look this much like a corner, and a question stops the game."""
    return len(seen.corners) == 1 and seen.corners[0].chance < _FAINT


def _agreed(looks: list[list[Corner]]) -> list[Corner]:
    """Each corner once, at its mean chance. Looking again must not make a lucky read sure."""
    corners = sorted((corner for look in looks for corner in look), key=lambda c: -c.chance)
    agreed: list[Corner] = []
    for best in corners:
        if any(is_same_corner(best, other) for other in agreed):
            continue
        reads = [corner for corner in corners if is_same_corner(best, corner)]
        chance = fmean(read.chance for read in reads if read.card == best.card)
        if any(read.card != best.card and read.chance >= _DISPUTED for read in reads):
            chance = min(chance, _FAINT)
        agreed.append(replace(best, chance=chance))
    return agreed
