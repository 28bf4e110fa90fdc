"""A table seen from above, drawn a frame at a time. It knows cards and hands, and no game.

Only the patch that a card touches is drawn again. The lens is a few maps of gain, which hold the
uneven light, the bands of a flickering lamp and the noise, under an exposure that drifts.
"""

import cmath
import math
from itertools import count
from typing import NamedTuple

import cv2
import numpy as np

from companion.base.cards import Card
from hw.camera.following.area import Area
from hw.sim.drawing.deck import Deck
from hw.sim.drawing.lens import grain
from hw.sim.drawing.table import Pose, lay, reach, surface

SIZE = 1280, 720
AREA = Area(0.13, 0.08, 0.87, 0.92)
FRAME = 1 / 8
# The camera has been set up as its screen asks, so an index is at least this many pixels.
SMALLEST_INDEX = 12
_GAIN_MAPS, _UNITY = 4, 180


class Lying(NamedTuple):
    card: Card
    pose: Pose
    face_up: bool = True


class Hand(NamedTuple):
    """An arm, with its fingertips at a place, and any cards that it carries."""

    tip: complex
    bearing: float
    seed: int
    cards: tuple[Lying, ...] = ()


def place_of(pose):
    return complex(pose.x, pose.y)


def moved(pose, by, turn=0.0):
    return pose._replace(x=pose.x + by.real, y=pose.y + by.imag, turn=pose.turn + turn)


def is_ordinary(deck):
    """A few of the drawn decks are novelties, with black faces. Games are not filmed with those."""
    return np.median(deck.face(Card.parse("2S")).picture[..., :3]) > 128


class Film:
    def __init__(self, chance, size=SIZE):
        self.chance, self.size = chance, size
        scale = size[1] / SIZE[1]
        self.height = chance.uniform(135, 165) * scale
        decks = (Deck(seed) for seed in count(chance.randrange(10**9)))
        legible = (d for d in decks if d.corner_size * self.height >= SMALLEST_INDEX * scale)
        self.deck = next(filter(is_ordinary, legible))
        self.cards = []  # The lowest is first.
        self.fans, self.hands, self.strays = {}, (), []
        self._blur = chance.uniform(0.4, 1.0)
        self._bare = cv2.GaussianBlur(surface(chance.randrange(10**9), *size), (0, 0), self._blur)
        self._still, self._frame = self._bare.copy(), self._bare.copy()
        self._gains = self._lens()
        self._exposure, self._drift = chance.uniform(0.75, 1.0), chance.uniform(0, math.tau)

    def _lens(self):
        chance, (width, height) = self.chance, self.size
        light = np.exp(cv2.resize(grain(chance, 3, 3)[..., 0].copy(), (width, height)) * 0.1)
        warmth = chance.uniform(-0.05, 0.2)
        cast = _UNITY * np.exp([0, -warmth / 2, -warmth])
        light = cv2.merge([cv2.convertScaleAbs(light, alpha=each) for each in cast])
        flicker, noise = chance.uniform(0, 0.025) * _UNITY, chance.uniform(1.5, 5)

        def gain():
            bands = flicker * np.sin(np.arange(height) / 40 + chance.uniform(0, math.tau))
            rough = grain(chance, width, height).reshape(height, -1) * np.float32(noise)
            rough += bands.astype(np.float32)[:, None]
            return cv2.add(light, rough.reshape(light.shape), dtype=cv2.CV_8U)

        return [gain() for _ in range(_GAIN_MAPS)]

    def face(self, lying):
        return self.deck.face(lying.card if lying.face_up else None)

    def leave(self, lying):
        """This card stays for good, as a part of the table."""
        for picture in (self._bare, self._still):
            lay(picture, self.face(lying), lying.pose)
        self.strays.append(lying)

    def put(self, *cards):
        self.cards += cards
        self.redraw(cards)

    def lift(self, cards):
        lifted = [lying for lying in self.cards if lying.card in cards]
        self.cards = [lying for lying in self.cards if lying.card not in cards]
        self.redraw(lifted)
        return lifted

    def redraw(self, changed):
        if not changed:
            return
        far = self.height * 0.7
        xs, ys = zip(*(lying.pose[:2] for lying in changed), strict=True)
        left, top = max(0, int(min(xs) - far)), max(0, int(min(ys) - far))
        box = slice(top, max(0, int(max(ys) + far))), slice(left, max(0, int(max(xs) + far)))
        patch = self._bare[box].copy()
        for lying in self.cards:
            lay(patch, self.face(lying), moved(lying.pose, complex(-left, -top)))
        if min(patch.shape[:2]) > 6:
            # The rim is left out, because the blur has nothing beyond it to work with.
            inner = slice(3, -3), slice(3, -3)
            self._still[box][inner] = cv2.GaussianBlur(patch, (5, 5), self._blur)[inner]

    def hold(self, who, cards, at, bearing, seed):
        """A player holds a fan, which trembles from frame to frame."""
        self.fans.pop(who, None)
        if not cards:
            return
        side = int(self.height * 3)
        middle, outwards = complex(side, side) / 2, cmath.rect(self.height, bearing)
        sprite, fan = np.zeros((side, side, 3), np.uint8), []
        for n, card in enumerate(cards):
            turn = bearing - math.pi / 2 + (n - len(cards) / 2) * 0.3
            where = middle + cmath.rect(self.height * 0.3, turn - math.pi / 2)
            fan.append(Lying(card, Pose(where.real, where.imag, self.height * 1.1, turn)))
            lay(sprite, self.face(fan[-1]), fan[-1].pose)
        tip = middle - outwards * 0.05
        reach(sprite, tip.real, tip.imag, size=self.height, bearing=bearing, seed=seed)
        mask = cv2.threshold(cv2.cvtColor(sprite, cv2.COLOR_RGB2GRAY), 0, 1, cv2.THRESH_BINARY)[1]
        held = [each._replace(pose=moved(each.pose, at - middle)) for each in fan]
        self.fans[who] = sprite, mask, at - middle, held

    def frame(self, now, hands=()):
        """The next picture. It is drawn over the last one, as a camera's buffer is."""
        frame, chance = self._frame, self.chance
        np.copyto(frame, self._still)
        for sprite, mask, origin, _ in self.fans.values():
            x, y = (round(each + chance.gauss(0, 0.6)) for each in (origin.real, origin.imag))
            patch = frame[max(0, y) : max(0, y + len(mask)), max(0, x) : max(0, x + len(mask))]
            top, left = max(0, -y), max(0, -x)
            part = slice(top, top + patch.shape[0]), slice(left, left + patch.shape[1])
            cv2.copyTo(sprite[part], mask[part], patch)
        for tip, bearing, seed, cards in hands:
            for lying in cards:
                lay(frame, self.face(lying), lying.pose)
            reach(frame, tip.real, tip.imag, size=self.height, bearing=bearing, seed=seed)
        self.hands = hands
        exposure = self._exposure * (1 + 0.1 * math.sin(now / 20 + self._drift))
        exposure *= chance.gauss(1, 0.008)
        return cv2.multiply(frame, chance.choice(self._gains), frame, scale=exposure / _UNITY)
