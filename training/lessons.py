"""Turns scenes into batches for each net, and says how wrong its answers to them are."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from companion.base.cards import JOKER
from hw.camera.picture import Picture
from hw.camera.reading import crops
from hw.camera.reading.crops import STRIDE, Floats, Spot
from hw.camera.reading.reader import RANKS, SUITS, Net
from training.scenes import SIDE, Scene, Truth

Batch = tuple[Tensor, Tensor]


class Label(NamedTuple):
    """With `may_pass`, it is as good to see no card as to name this one. Any other is wrong."""

    rank: int
    suit: int
    may_pass: bool = False


FINDER_SIDE = SIDE // 2
_FINDER_BATCH, _READER_BATCH = 48, 512
_SMALLEST, _LARGEST = 4.2, 22  # The sizes of corner that the finder must find.
# A corner is to be read if this much is in sight, and refused if less than that. Between, either.
_SHOWN, _HIDDEN = 0.6, 0.4
_SMALLEST_JOKER = 11  # Below this its word is a smudge, and any smudge would pass for it.
_NO_SUIT = -100
_NO_CARD = Label(0, _NO_SUIT)
_MIDDLES = (np.mgrid[: FINDER_SIDE // STRIDE, : FINDER_SIDE // STRIDE] + 0.5) * STRIDE - 0.5


def for_the_finder(scenes: Sequence[Scene], chance: Random) -> Batch:
    views = [_view(scene, chance) for scene in chance.choices(scenes, k=_FINDER_BATCH)]
    pictures = np.stack([crops.for_the_finder(picture) for picture, _ in views])
    wanted = np.stack([_wanted(truths) for _, truths in views])
    return torch.from_numpy(pictures), torch.from_numpy(wanted)


def _view(scene: Scene, chance: Random) -> tuple[Picture, list[Truth]]:
    """A part of the scene, at a scale that suits its corners."""
    size = scene.truths[0].spot.size if scene.truths else 1
    most = max(FINDER_SIDE, min(SIDE, int(SIDE * _LARGEST / size)))
    # Some are seen from too near, as a close-up photo is before it has been shrunk.
    too_near = chance.randint(SIDE, 2 * SIDE)
    side = chance.choices((FINDER_SIDE, chance.randint(FINDER_SIDE, most), too_near), (4, 5, 1))[0]
    picture = cv2.resize(scene.picture(), (side, side), interpolation=cv2.INTER_AREA)
    left, top = (chance.randint(0, side - FINDER_SIDE) for _ in "xy")
    truths = []
    for truth in scene.truths:
        x, y, size, angle = crops.enlarged(truth.spot, side / SIDE)
        truths.append(truth._replace(spot=Spot(x - left, y - top, size, angle)))
    return np.asarray(picture[top : top + FINDER_SIDE, left : left + FINDER_SIDE], np.uint8), truths


def _wanted(truths: list[Truth]) -> Floats:
    """The finder's six answers for each square, and then whether the square counts."""
    wanted = np.zeros((7, *_MIDDLES.shape[1:]), np.float32)
    wanted[6] = 1
    for (x, y, size, angle), _, shown in truths:
        is_near = -size < min(x, y) <= max(x, y) < FINDER_SIDE + size
        if shown < _HIDDEN or size > _LARGEST * 1.25 or not is_near:
            continue
        dy, dx = y - _MIDDLES[0], x - _MIDDLES[1]
        distance = dx**2 + dy**2
        heat = np.exp((distance.min() - distance) / (2 * max(0.28 * size, 2.5) ** 2))
        is_whole = size / 2 < min(x, y) and max(x, y) < FINDER_SIDE - size / 2
        if shown < _SHOWN or not is_whole or not _SMALLEST < size < _LARGEST:
            wanted[6, heat > 0.05] = 0
            continue
        its = heat > wanted[0]
        wanted[:3, its] = heat[its], dx[its] / STRIDE, dy[its] / STRIDE
        wanted[3:6, its] = [[math.cos(angle)], [math.sin(angle)], [math.log(size / STRIDE)]]
    return wanted


def finder_loss(answers: Tensor, wanted: Tensor) -> Tensor:
    heat = wanted[:, 0]
    weight = torch.maximum(wanted[:, 6], heat) * (1 + 2 * heat)
    missed = functional.binary_cross_entropy_with_logits(
        answers[:, 0], heat, weight, reduction="sum"
    )
    off = functional.smooth_l1_loss(answers[:, 1:], wanted[:, 1:6], reduction="none", beta=0.1)
    near = heat * (heat > 0.15)
    return (missed + 2 * (off.sum(dim=1) * near).sum()) / (near.sum() + 1)


def finds(finder: Net, scene: Scene, chance: Random) -> list[Spot]:
    """Where the finder would look: in the whole scene from afar, and in a part of it from near."""
    picture = scene.picture()
    left, top = (chance.randint(0, SIDE - FINDER_SIDE) for _ in "xy")
    far = cv2.resize(picture, (FINDER_SIDE, FINDER_SIDE), interpolation=cv2.INTER_AREA)
    views = np.stack([far, picture[top : top + FINDER_SIDE, left : left + FINDER_SIDE]])
    from_afar, from_near = (
        [spot for _, spot in crops.spots_in(answers, 0.05)[:30]]
        for answers in finder(np.stack([crops.for_the_finder(view) for view in views]))
    )
    return [
        *(crops.enlarged(spot, SIDE / FINDER_SIDE) for spot in from_afar),
        *(spot._replace(x=spot.x + left, y=spot.y + top) for spot in from_near),
    ]


def for_the_reader(scenes: Sequence[Scene], finds: Sequence[list[Spot]], chance: Random) -> Batch:
    """`finds` is where the finder looked in each scene. Its mistakes are the hardest lessons."""
    examples: list[tuple[Picture, Label]] = []
    while len(examples) < _READER_BATCH:
        number = chance.randrange(len(scenes))
        examples += _examples(scenes[number], finds[number], chance)
    pictures, labels = zip(*examples[:_READER_BATCH], strict=True)
    return torch.from_numpy(crops.for_the_reader(list(pictures))), torch.tensor(labels)


def _examples(scene: Scene, finds: list[Spot], chance: Random) -> Iterator[tuple[Picture, Label]]:
    spots = [_jittered(find, chance) for find in finds if not _must_be_read(find, scene)]
    for spot, _, shown in scene.truths:
        if shown >= _SHOWN or (shown > 0 and chance.random() < 0.7):
            spots.append(_jittered(spot, chance))
        if shown >= _SHOWN and chance.random() < 0.2:
            spots.append(_mistaken(spot, chance))
    picture = scene.picture()
    for spot in spots:
        if 0 <= min(spot[:2]) <= max(spot[:2]) < SIDE - 1:
            yield _reprinted(crops.upright(picture, spot), chance), _label(spot, scene)


def _must_be_read(spot: Spot, scene: Scene) -> bool:
    label = _label(spot, scene)
    return label != _NO_CARD and not label.may_pass


def _reprinted(crop: Picture, chance: Random) -> Picture:
    """In other ink. A net that had seen blue only on diamonds would take a blue spade for one."""
    if chance.random() < 0.12:
        grey = crop.min(axis=2, keepdims=True).astype(np.float32)
        strengths = chance.sample([1, chance.uniform(0.3, 1), chance.uniform(0.25, 1)], 3)
        if chance.random() < 0.8:  # Green nearly always means clubs, so it is used less.
            strengths[1] = max(strengths[1], min(strengths[::2]))
        crop = (grey.max() - (grey.max() - grey) * strengths).astype(np.uint8)
    if chance.random() < 0.15:
        spread = chance.choice((cv2.erode, cv2.dilate))(crop, np.ones((2, 2), np.uint8))
        crop = np.asarray(cv2.addWeighted(crop, 0.4, spread, 0.6, 0), np.uint8)
    return crop


def _jittered(spot: Spot, chance: Random) -> Spot:
    x, y = (middle + chance.gauss(0, 0.07) * spot.size for middle in spot[:2])
    return Spot(x, y, spot.size * math.exp(chance.gauss(0, 0.1)), chance.gauss(spot.angle, 0.11))


def _mistaken(spot: Spot, chance: Random) -> Spot:
    """The rank or the suit, paired with whatever lies on another side of it."""
    x, y, size, angle = spot
    end, other = chance.choice((-0.5, 0.5)), angle + chance.uniform(0.9, math.tau - 0.9)
    if chance.random() < 0.25:
        return Spot(x, y, size, angle + math.pi)
    if chance.random() < 0.25:  # It is only the rank, or only the suit.
        x, y = x + end * size * math.cos(angle), y + end * size * math.sin(angle)
        return Spot(x, y, size * chance.uniform(0.35, 0.6), chance.choice((angle, other)))
    new_size = size * chance.uniform(0.9, 1.6)
    x += end * (size * math.cos(angle) - new_size * math.cos(other))
    y += end * (size * math.sin(angle) - new_size * math.sin(other))
    return Spot(x, y, new_size, other)


def _label(spot: Spot, scene: Scene) -> Label:
    label = _NO_CARD
    for true, card, shown in scene.truths:
        is_near = math.hypot(spot.x - true.x, spot.y - true.y) <= 0.5 * true.size
        if card is None or shown < _HIDDEN or not is_near:
            continue
        if card == JOKER and true.size < _SMALLEST_JOKER * 0.85:
            continue
        its = Label(card.rank, SUITS.index(card.suit) if card.suit else _NO_SUIT)
        is_legible = shown >= _SHOWN and (card != JOKER or true.size >= _SMALLEST_JOKER)
        if is_legible and crops.is_the_same(spot, true):
            return its
        if math.cos(spot.angle - true.angle) > 0.75 and 0.6 < spot.size / true.size < 1.7:
            label = its._replace(may_pass=True)
    return label


def reader_loss(odds: Tensor, labels: Tensor) -> Tensor:
    rank, suit, may_pass = labels.unbind(dim=1)
    ranks = functional.log_softmax(odds[:, :RANKS], dim=1)
    named = ranks.gather(1, rank[:, None])[:, 0]
    right = torch.where(may_pass > 0, torch.logaddexp(named, ranks[:, _NO_CARD.rank]), named)
    return functional.cross_entropy(odds[:, RANKS:], suit, ignore_index=_NO_SUIT) - right.mean()
