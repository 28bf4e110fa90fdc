"""What the camera's process does with each frame, which is as little as it can."""

from collections import deque
from collections.abc import Sequence
from math import inf
from statistics import median

import cv2
import numpy as np

from hw.camera.following.area import Area
from hw.camera.following.watch import Watch
from hw.camera.live.frames import Damaged, Frame, as_jpeg
from hw.camera.live.messages import Advice, Feed, NoPicture, Report, Request, Sight, State, Wish
from hw.camera.picture import Picture
from hw.camera.reading.reader import CardReader
from hw.camera.sight import SMALLEST_SURE, Corner, SeenCard

# These are in seconds.
SETTLING = 3.0  # Every frame is looked at for this long after anything has moved.
STILL_EVERY = 1.0  # After that, one is looked at this often, and the rest are only glanced at.
FROZEN_AFTER = 5.0  # A sensor is never so free of noise that its frames stay the same this long.

# Something has moved if this many points of a glance differ by more than this many levels.
_MOVED_POINTS, _MOVED_LEVELS = 3, 16
_STEADY_READINGS = 3
_LARGE_ENOUGH = 1.2 * SMALLEST_SURE  # A card at the edge of the picture will be smaller.
# A card's white is too dark below the first level, and a table with no cards below the second.
_DARK_CARD, _DARK_TABLE = 100, 40


class Lookout:
    def __init__(self, reader: CardReader) -> None:
        self._reader = reader
        self._feed: Feed | None = None
        self._watch: Watch | None = None
        self._area: Area | None = None
        self._glanced: Picture | None = None
        self._looked: Picture | None = None  # This is a glance of the last frame to be decoded.
        self._opened_at = self._changed_at = self._moved_at = self._looked_at = -inf
        self._readings: deque[object] = deque(maxlen=_STEADY_READINGS)
        self._sent: object = None

    def answer(self, request: Request) -> Report:
        self._follow(request)
        try:
            if self._feed is None:
                self._feed, self._opened_at = request.wish.camera.open(), request.now
            return self._take(self._feed.newest(request), request)
        except NoPicture as trouble:
            self.close()
            self._looked = None
            return Report(trouble.why)

    def close(self) -> None:
        feed, self._feed = self._feed, None
        if feed:
            feed.close()

    def _follow(self, request: Request) -> None:
        if (area := request.wish.area) != self._area:
            self._area, self._watch = area, Watch(self._reader, area) if area else None
            self._looked = None
        if request.wish.picture and not request.has_a_sight:
            self._looked = None
            self._readings.clear()

    def _take(self, frame: Frame, request: Request) -> Report:
        wish, now = request.wish, request.now
        try:
            glance = frame.glance()
            self._check_for_life(glance, now)
            if moved := self._has_moved(glance):
                self._moved_at = now
            if now - self._moved_at > SETTLING and now - self._looked_at < STILL_EVERY:
                return Report(State.ON)
            picture = frame.picture()
        except Damaged:
            return Report(self._state_after_a_torn_frame(now))
        self._looked, self._looked_at = glance, now
        # The watch sees even what is only shown, so that it does not take it for new afterwards.
        events = self._watch.look(picture, now) if self._watch else []
        sight = self._sight(picture, wish, moved=moved) if wish.picture else None
        return Report(State.ON, () if wish.shown else tuple(events), sight)

    def _state_after_a_torn_frame(self, now: float) -> State:
        if self._glanced is None:
            return State.STARTING
        if now - self._changed_at <= FROZEN_AFTER:
            return State.ON
        # A webcam's first frames may always be torn, so one that was just opened is left open.
        if now - self._opened_at <= FROZEN_AFTER:
            return State.FROZEN
        raise NoPicture(State.FROZEN)

    def _check_for_life(self, glance: Picture, now: float) -> None:
        if self._glanced is None or not np.array_equal(glance, self._glanced):
            self._glanced, self._changed_at = glance, now
        elif now - self._changed_at > FROZEN_AFTER:
            raise NoPicture(State.FROZEN)

    def _has_moved(self, glance: Picture) -> bool:
        if self._looked is None or self._looked.shape != glance.shape:
            return True
        differing = np.count_nonzero(cv2.absdiff(glance, self._looked) > _MOVED_LEVELS)
        return bool(differing >= _MOVED_POINTS)

    def _sight(self, picture: Picture, wish: Wish, *, moved: bool) -> Sight | None:
        """There is none if it would look like the last, so that a still table draws nothing."""
        if wish.shown:
            cards = self._reader.read(picture)
        else:
            cards = self._watch.seen if self._watch else ()
        self._readings.append(reading := {(each.card, each.sure) for each in cards})
        is_steady = self._readings.count(reading) == _STEADY_READINGS
        advice = advise(picture, cards)
        sent, self._sent = self._sent, (reading, advice, is_steady)
        if sent == self._sent and not moved:
            return None
        height, width, _ = picture.shape
        jpeg = as_jpeg(picture, wish.picture).tobytes()
        return Sight(jpeg, width, height, cards, advice, is_steady)


def advise(picture: Picture, cards: Sequence[SeenCard]) -> Advice:
    """What would most help the camera to read these cards."""
    if not cards:
        return Advice.MORE_LIGHT if _lightest(picture[::8, ::8]) < _DARK_TABLE else Advice.NO_CARDS
    corners = [each.corners[0] for each in cards]
    if median(corner.size for corner in corners) < _LARGE_ENOUGH:
        return Advice.CLOSER
    if median(_lightest(_around(picture, corner)) for corner in corners) < _DARK_CARD:
        return Advice.MORE_LIGHT
    return Advice.READY if all(each.sure for each in cards) else Advice.UNSURE


def _around(picture: Picture, corner: Corner) -> Picture:
    left, top = (max(0, round(middle - corner.size)) for middle in (corner.x, corner.y))
    across = round(2 * corner.size)
    return picture[top : top + across, left : left + across]


def _lightest(pixels: Picture) -> float:
    """A speck of glare does not count."""
    return float(np.percentile(pixels, 95)) if pixels.size else 0.0
