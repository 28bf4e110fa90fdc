"""Drawing the simulator's table as a webcam would send it. Only the camera's process does this."""

from collections.abc import Sequence
from math import cos, sin
from random import Random

import cv2
import numpy as np

from hw.camera.live.frames import Frame, Jpeg, as_jpeg
from hw.camera.live.messages import HEIGHT, WIDTH
from hw.camera.picture import Picture
from hw.sim.drawing.deck import Deck
from hw.sim.drawing.lens import grain
from hw.sim.drawing.table import Pose, lay, reach, surface
from hw.sim.tabletop import CARD_HEIGHT, REACH, WITHDRAW, Lying

_GREEN_FELT, _PLAIN_DECK = 2, 21  # These are seeds.
_ARM = 420  # A hand starts this many pixels from where its card will lie.
_NOISE = 2.0
_DIM = 0.3


class Film:
    def __init__(self) -> None:
        self._felt, self._deck = surface(_GREEN_FELT, WIDTH, HEIGHT), Deck(_PLAIN_DECK)
        # A still table goes to and fro between two frames, which differ only in their noise.
        self._noises = [(grain(Random(n), WIDTH, HEIGHT) * _NOISE).astype(np.int8) for n in (1, 2)]
        self._count = 0
        self._scene: object = None
        self._stills: dict[int, Frame] = {}

    def frame(self, cards: Sequence[Lying], now: float, *, dim: bool) -> Frame:
        self._count += 1
        which = self._count % len(self._noises)
        is_moving = any(now - lying.since < REACH + WITHDRAW for lying in cards)
        if (scene := (cards, dim, now if is_moving else None)) != self._scene:
            self._scene, self._stills = scene, {}
        if which not in self._stills:
            soft = cv2.GaussianBlur(self._drawn(cards, now), (3, 3), 0.6)
            lit = cv2.convertScaleAbs(soft, alpha=_DIM) if dim else soft
            noisy = cv2.add(lit, self._noises[which], dtype=cv2.CV_8U)
            self._stills[which] = Jpeg(as_jpeg(np.asarray(noisy, np.uint8), WIDTH))
        return self._stills[which]

    def _drawn(self, cards: Sequence[Lying], now: float) -> Picture:
        picture = self._felt.copy()
        for card, (x, y, turn, bearing), since in cards:
            age = now - since
            # The card travels with the hand, and stays behind when that goes.
            far = _ARM * max(0, 1 - age / REACH)
            pose = Pose(x + far * cos(bearing), y + far * sin(bearing), CARD_HEIGHT, turn)
            lay(picture, self._deck.face(card), pose)
            if age < REACH + WITHDRAW:
                far += _ARM * max(0, age - REACH) / WITHDRAW
                tip_x, tip_y = x + far * cos(bearing), y + far * sin(bearing)
                reach(picture, tip_x, tip_y, size=CARD_HEIGHT, bearing=bearing)
        return picture
