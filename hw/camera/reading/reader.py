"""Reads cards by their corners. One net finds each corner, and the other names it."""

import math
from pathlib import Path

import cv2
import numpy as np
import onnxruntime

from companion.base.cards import JOKER, Card, Suit
from hw.camera.picture import Picture
from hw.camera.reading import crops
from hw.camera.reading.crops import Floats, Spot
from hw.camera.sight import Corner, SeenCard, as_cards

NETS = Path(__file__).parents[1] / "nets"
RANKS = JOKER.rank + 1  # The first stands for anything that is no corner of a card.
SUITS = tuple(Suit)

_WORTH_A_LOOK = 0.12
_TOO_NEAR = 17  # The finder judges a larger corner badly, so a smaller picture has more say.
_MOST_SPOTS = 400  # A whole deck with four indices has 208.
_PHOTO_SIDES = (1024, 724, 512, 362, 256, 181, 128)
_PAST_DOUBT = 0.985
# Other ways to cut out a doubtful corner: across, down, larger and turned.
_SECOND_LOOKS = (
    (0.06, 0, 1.1, 0.07),
    (-0.06, 0, 0.92, 0.07),
    (0, 0.06, 0.92, -0.07),
    (0, -0.06, 1.1, -0.07),
)


class CardReader:
    """It works on the calling thread alone, so that the screen keeps the other cores."""

    def __init__(self, nets: Path = NETS) -> None:
        cv2.setNumThreads(0)
        self._finder, self._reader = (Net(nets / f"{name}.onnx") for name in ("finder", "reader"))

    def read(self, picture: Picture) -> tuple[SeenCard, ...]:
        """The cards in a photo, whether they are near or far."""
        found: list[tuple[float, Spot]] = []
        smaller, longest = picture, max(picture.shape)
        for side in _PHOTO_SIDES:
            if side < longest * 2:
                smaller = _scaled(smaller, side / max(smaller.shape))
                found += self._find(smaller, longest / max(smaller.shape))
        return as_cards(self._name(picture, _distinct(found), thoroughly=True))

    def corners(
        self,
        picture: Picture,
        *,
        shrink: float = 0.5,
        within: tuple[int, int, int, int] | None = None,
    ) -> list[Corner]:
        """One quick pass over a frame, or over the left, top, right and bottom that are given.

        It finds corners whose size, once shrunk, is from 5 to 20 pixels.
        """
        left, top, right, bottom = (
            max(0, edge) for edge in within or (0, 0, *picture.shape[1::-1])
        )
        part = picture[top:bottom, left:right]
        if min(part.shape[:2]) * shrink < 1:
            return []
        found = _distinct(self._find(_scaled(part, shrink), 1 / shrink))
        return self._name(picture, [s._replace(x=s.x + left, y=s.y + top) for s in found])

    def _find(self, picture: Picture, times: float) -> list[tuple[float, Spot]]:
        height, width = picture.shape[:2]
        down, across = (-side % (2 * crops.STRIDE) for side in (height, width))
        padded = cv2.copyMakeBorder(picture, 0, down, 0, across, cv2.BORDER_REPLICATE)
        answers = self._finder(crops.for_the_finder(np.asarray(padded, np.uint8))[None])[0]
        return [
            (chance if spot.size < _TOO_NEAR else chance / 4, crops.enlarged(spot, times))
            for chance, spot in crops.spots_in(answers, _WORTH_A_LOOK)[:_MOST_SPOTS]
            if 0 <= spot.x < width - 1 and 0 <= spot.y < height - 1
        ]

    def _name(
        self, picture: Picture, spots: list[Spot], *, thoroughly: bool = False
    ) -> list[Corner]:
        named = []
        for spot in spots:
            chances = self._chances(picture, [spot])
            if chances[0, 0] > _PAST_DOUBT:
                continue
            if thoroughly or _best(chances[0])[1] < _PAST_DOUBT:
                others = [_shifted(spot, *look) for look in _SECOND_LOOKS]
                chances = np.vstack([chances, self._chances(picture, others)])
            named.append(Corner(*_best(_combined(chances)), *spot))
        return _one_in_each_place(named)

    def _chances(self, picture: Picture, spots: list[Spot]) -> Floats:
        odds = self._reader(crops.for_the_reader([crops.upright(picture, spot) for spot in spots]))
        parts = (
            np.exp(part - part.max(axis=1, keepdims=True)) for part in np.hsplit(odds, [RANKS])
        )
        return np.hstack([part / part.sum(axis=1, keepdims=True) for part in parts])


class Net:
    def __init__(self, file: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # Each patch is of another size.
        self._session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])

    def __call__(self, pictures: Floats) -> Floats:
        return np.asarray(self._session.run(None, {"pictures": pictures})[0], np.float32)


def _scaled(picture: Picture, times: float) -> Picture:
    how = cv2.INTER_AREA if times < 1 else cv2.INTER_LINEAR
    times = max(times, 1 / min(picture.shape[:2]))
    return np.asarray(cv2.resize(picture, None, fx=times, fy=times, interpolation=how), np.uint8)


def _distinct(found: list[tuple[float, Spot]]) -> list[Spot]:
    """Each corner is found several times, and the mean of its finds is truer than the best."""
    groups: list[list[tuple[float, Spot]]] = []
    for chance, spot in sorted(found, reverse=True):
        if group := next((g for g in groups if crops.is_the_same(spot, g[0][1])), None):
            group.append((chance, spot))
        elif len(groups) < _MOST_SPOTS:
            groups.append([(chance, spot)])
    return [_mean(group) for group in groups]


def _mean(finds: list[tuple[float, Spot]]) -> Spot:
    parts = [(x, y, size, math.cos(angle), math.sin(angle)) for _, (x, y, size, angle) in finds]
    x, y, size, cos, sin = np.average(parts, axis=0, weights=[c for c, _ in finds]).tolist()
    return Spot(x, y, size, math.atan2(sin, cos))


def _shifted(spot: Spot, across: float, down: float, larger: float, turned: float) -> Spot:
    x, y, size, angle = spot
    return Spot(x + across * size, y + down * size, size * larger, angle + turned)


def _combined(looks: Floats) -> Floats:
    """A cut that has missed the corner says nothing of which card it is, so it has little say."""
    is_a_corner = 1 - looks[:, 0] + 1e-6
    ranks = looks[:, :RANKS].sum(axis=0) / is_a_corner.sum() * np.median(is_a_corner)
    return np.hstack([ranks, np.average(looks[:, RANKS:], axis=0, weights=is_a_corner)])


def _best(chances: Floats) -> tuple[Card, float]:
    rank, suit = int(chances[1:RANKS].argmax()) + 1, int(chances[RANKS:].argmax())
    if rank == JOKER.rank:
        return JOKER, float(chances[rank])
    return Card(rank, SUITS[suit]), float(chances[rank] * chances[RANKS + suit])


def _one_in_each_place(corners: list[Corner]) -> list[Corner]:
    """Two readings of the same ink cannot both be right, as a 6 and a 9 might claim to be."""
    kept: list[Corner] = []
    for corner in sorted(corners, key=lambda each: -each.chance):
        if not any(_share_ink(corner, other) for other in kept):
            kept.append(corner)
    return kept


def _share_ink(one: Corner, other: Corner) -> bool:
    apart = min(one.distance_to(other), math.dist(_rank_of(one), _rank_of(other)))
    return apart < 0.4 * max(one.size, other.size)


def _rank_of(corner: Corner) -> tuple[float, float]:
    half = corner.size / 2
    return corner.x - half * math.cos(corner.angle), corner.y - half * math.sin(corner.angle)
