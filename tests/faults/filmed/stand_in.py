"""A reader that needs no nets: it is told where the corners are, and makes seeded mistakes.

It is for working on the logic. No figure that is reported comes from it.
"""

import cmath
from random import Random

import numpy as np

from hw.camera.sight import Corner
from hw.sim.drawing.table import limbs


class StandIn:
    def __init__(self, film, *, missed=0.0, unsure=0.0, seed=0):
        self.film, self.missed, self.unsure, self.seed = film, missed, unsure, seed
        self.pixels_read = 0

    def corners(self, picture, *, shrink=0.5, within=None):
        film = self.film
        left, top, right, bottom = within or (0, 0, *film.size)
        self.pixels_read += (right - left) * (bottom - top)
        held = [lying for *_, fan in film.fans.values() for lying in fan]
        held += [lying for hand in film.hands for lying in hand.cards]
        cards = [*film.strays, *film.cards, *held]
        found = []
        for n, lying in enumerate(cards):
            luck = Random(f"{self.seed} {lying}").random()
            for index in film.face(lying).indices if luck >= self.missed else ():
                rank, suit = (_on_the_table(lying.pose, end) for end in (index.rank, index.suit))
                at = (rank + suit) / 2
                if not (left <= at.real < right and top <= at.imag < bottom):
                    continue
                if not any(self._is_hidden(end, cards[n + 1 :]) for end in (rank, suit)):
                    chance = 0.6 if luck < self.missed + self.unsure else 0.99
                    size, angle = cmath.polar(suit - rank)
                    found.append(Corner(lying.card, chance, at.real, at.imag, size, angle))
        return found

    def _is_hidden(self, at, above):
        for lying in above:
            x, y, height, turn = lying.pose
            on_it = (at - complex(x, y)) / cmath.rect(height, turn)
            if abs(on_it.imag) < 0.5 and abs(on_it.real) < 0.34:
                return True
        point, size = np.array([at.real, at.imag]), self.film.height
        for tip, bearing, seed, _ in self.film.hands:
            for start, end, width in limbs(
                tip.real, tip.imag, size=size, bearing=bearing, seed=seed
            ):
                along = np.clip((point - start) @ (end - start) / ((end - start) ** 2).sum(), 0, 1)
                if np.hypot(*(start + along * (end - start) - point)) < width / 2:
                    return True
        return False


def _on_the_table(pose, point):
    x, y = pose.matrix() @ np.array(point)
    return complex(pose.x + x, pose.y + y)
