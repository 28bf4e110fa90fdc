"""The pictures on a deck's court cards and backs, which are easily mistaken for corners."""

import math
from random import Random

import cv2
import numpy as np

from hw.camera.picture import Picture
from hw.sim.drawing.ink import Colour, Mask, plain, sized, stamp

_BLACK: Colour = (25, 22, 25)
_ROBES: tuple[Colour, ...] = ((200, 30, 40), (235, 195, 45), (35, 60, 150), _BLACK)
_FEATURES = ((-0.06, 0.28, 0.03), (0.06, 0.28, 0.03), (0, 0.36, 0.02), (0, 0.42, 0.04))


def any_colour(chance: Random) -> Colour:
    return chance.randrange(256), chance.randrange(256), chance.randrange(256)


def paint_a_court(panel: Picture, chance: Random, paper: Colour, sign: Mask) -> None:
    """A crowned head over patterned robes, on the top half of a card."""
    height, width = panel.shape[:2]
    colours = [*_ROBES, paper] if chance.random() < 0.7 else [any_colour(chance) for _ in _ROBES]

    def at(x: float, y: float) -> tuple[int, int]:
        return round(x * width), round(y * height)

    robes = plain(width, height, chance.choice(colours))
    _scribble(robes, chance, colours, 36)
    for _ in range(chance.randint(0, 5)):
        x, y = at(chance.random(), chance.uniform(0.5, 1))
        stamp(robes, sized(sign, width * chance.uniform(0.05, 0.11)), x, y, chance.choice(colours))
    neck, edge = chance.uniform(0.45, 0.62), chance.choice((0, 0, 0.1))
    shoulder = chance.uniform(0.5, 0.8)
    body = [(edge, 1), (edge, shoulder), (neck - 0.2, 0.42), (neck - 0.22, 0.02)]
    body += [(neck + 0.22, 0.02), (neck + 0.2, 0.42), (1 - edge, shoulder), (1 - edge, 1)]
    outline = np.array([at(*point) for point in body], np.int32)
    figure = cv2.fillPoly(np.zeros((height, width), np.uint8), [outline], 255)
    np.copyto(panel, robes, where=figure[..., None] > 0)
    line = chance.choice((_BLACK, _ROBES[2]))
    cv2.polylines(panel, [outline], False, line, 1, cv2.LINE_AA)
    skin = chance.choice((paper, paper, (235, 190, 160)))
    for colour, thickness in ((skin, cv2.FILLED), (line, 1)):
        cv2.ellipse(panel, at(neck, 0.33), at(0.13, 0.17), 0, 0, 360, colour, thickness)
    for across, down, long in _FEATURES:
        cv2.ellipse(
            panel, at(neck + across, down), at(long, 0.012), 0, 0, 360, line, 1, cv2.LINE_AA
        )
    sword = chance.choice((0.07, 0.9, 0.93))
    for colour, thickness in ((line, 5), (chance.choice(colours), 3)):
        cv2.line(panel, at(sword, chance.uniform(0.05, 0.4)), at(sword, 0.9), colour, thickness)
    for _ in range(chance.randint(0, 3)):
        curl = sized(ornament(chance), width * chance.uniform(0.08, 0.2))
        stamp(panel, curl, *at(chance.random(), chance.random()), chance.choice(_ROBES))


def paint_a_back(panel: Picture, chance: Random, paper: Colour) -> None:
    colour = chance.choice((*_ROBES[::2], _BLACK, any_colour(chance)))
    side = chance.choice((8, 12, 20, 40, 80))
    tile = plain(side, side, colour)
    _scribble(tile, chance, [paper, colour], 2 + side // 4)
    tile = np.hstack([tile, tile[:, ::-1]])
    tile = np.vstack([tile, tile[::-1]])
    height, width = panel.shape[:2]
    panel[:] = np.tile(tile, (height // side + 1, width // side + 1, 1))[:height, :width]
    cv2.rectangle(panel, (0, 0), (width - 1, height + 9), colour, chance.randint(2, 8))


def ornament(chance: Random) -> Mask:
    """A curl, a ring, a dot or a rosette. None of them is a joker's star."""
    mask, pen = np.zeros((120, 120), np.uint8), chance.randint(4, 14)
    turns = np.linspace(0, math.tau, 90)
    match chance.randrange(5):
        case 0 | 1:
            turns *= chance.uniform(0.8, 2.2)
            reach = np.linspace(50, chance.uniform(5, 30), len(turns))
        case 2:
            reach = np.full(len(turns), 50.0)
            cv2.circle(mask, (60, 60), chance.choice((0, 10, 25, 50)), 255, cv2.FILLED)
        case _:
            petals = chance.choice((2, 3, 4, 6, 8, 12))
            reach = 50 - chance.uniform(10, 45) * np.abs(np.sin(turns * petals / 2))
    line = 60 + reach[:, None] * np.column_stack([np.cos(turns), np.sin(turns)])
    if math.isclose(reach[0], reach[-1]) and chance.random() < 0.4:
        cv2.fillPoly(mask, [line.astype(np.int32)], 255)
    cv2.polylines(mask, [line.astype(np.int32)], False, 255, pen, cv2.LINE_AA)
    return np.rot90(mask[:, :: chance.choice((1, -1))], chance.randrange(4)).copy()


def _scribble(picture: Picture, chance: Random, colours: list[Colour], marks: int) -> None:
    height, width = picture.shape[:2]
    for _ in range(marks):
        colour, other = chance.sample(colours, 2)
        x, y = chance.randrange(width), chance.randrange(height)
        dx, dy = (chance.randint(-width // 2, width // 2) for _ in "xy")
        match chance.randrange(4):
            case 0:
                band = chance.randint(2, 3 + width // 9)
                cv2.line(picture, (x, y), (x + dx, y + dy), other, band + 2)
                cv2.line(picture, (x, y), (x + dx, y + dy), colour, band)
            case 1:
                for step in range(8):
                    spot = x + dx * step // 8, y + dy * step // 8
                    cv2.circle(picture, spot, 1 + width // 60, colour, cv2.FILLED, cv2.LINE_AA)
            case 2:
                for step in range(0, 15, 3):
                    ends = (x + step, y), (x + step + dx // 2, y + dy // 2)
                    cv2.line(picture, *ends, colour, 1, cv2.LINE_AA)
            case _:
                radii, sweep = (abs(dx) // 3 + 2, abs(dy) // 3 + 2), chance.randint(120, 360)
                cv2.ellipse(picture, (x, y), radii, x + y, 0, sweep, colour, 2, cv2.LINE_AA)
