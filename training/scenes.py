"""Small seeded scenes of cards, each with the truth about every corner in it."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from companion.base.cards import ACE, DECK, JACK, JOKER, KING, QUEEN, Card, Suit
from hw.camera.picture import Picture
from hw.camera.reading.crops import Spot
from hw.sim.drawing import suits
from hw.sim.drawing.art import any_colour, paint_a_back, paint_a_court
from hw.sim.drawing.deck import HEIGHT, Deck, Face, Index
from hw.sim.drawing.ink import Points, lettered, plain, sized, stamp
from hw.sim.drawing.lens import through_a_lens
from hw.sim.drawing.table import Limb, Pose, lay, limbs, reach, surface

SIDE = 384
_SMALLEST, _LARGEST = 8, 38
_LOOKALIKE_AMONG = 16
# The nets learn to leave these unread. Otherwise a B would pass for an 8.
_OTHER_LANGUAGES = (
    {JACK: "B", QUEEN: "D"},
    {JACK: "V", QUEEN: "D", KING: "R", ACE: "1"},
    {JACK: "B", QUEEN: "V", KING: "H"},
)
_ON_A_SIGN = np.array([(x, y) for x in (-1, -0.33, 0.33, 1) for y in (-1, -0.33, 0.33, 1)])
_CLUTTER = "AAJJQKK2345678910OBDEGHMNPRSTUVWXZabdeghkmnopqrstuy#$%&*+.:?@"


class Truth(NamedTuple):
    """`shown` is the share in sight of the rank or of the suit, whichever is less."""

    spot: Spot
    card: Card | None
    shown: float


class Scene(NamedTuple):
    jpeg: bytes
    truths: list[Truth]

    def picture(self) -> Picture:
        saved = np.frombuffer(self.jpeg, np.uint8)
        return np.asarray(cv2.imdecode(saved, cv2.IMREAD_COLOR_RGB), np.uint8)


def draw(seed: int, fonts: Sequence[Path]) -> Scene:
    chance = Random(f"scene {seed}")
    letters = chance.choice(_OTHER_LANGUAGES) if chance.random() < 0.04 else {}
    # Few decks have a club that can pass for a spade, but it is those that are misread.
    choice, usual = chance.choices(((1, 0.45), (_LOOKALIKE_AMONG, 0.2)), (4, 1))[0]
    in_strokes = chance.random() < 0.5
    decks = (
        Deck(seed * _LOOKALIKE_AMONG + n, fonts, in_strokes=in_strokes, letters=letters)
        for n in range(choice)
    )
    deck = min(decks, key=_clubbishness)
    size = _SMALLEST * (_LARGEST / _SMALLEST) ** chance.triangular(0, 1, usual)
    slant = _slant(chance)
    poses = _poses(chance, size / deck.corner_size, deck, slant)
    cards = chance.choices([*DECK, JOKER, None], [1] * len(DECK) + [3.5, 3], k=len(poses))
    laid = [(deck.face(card), pose) for card, pose in zip(cards, poses, strict=True)]

    picture = surface(seed, SIDE, SIDE)
    if chance.random() < 0.12:
        picture = _patterned(chance)
    if chance.random() < 0.45 or not laid:
        _clutter(picture, chance, fonts)
    for face, pose in laid:
        lay(picture, face, pose, slant)
    hand: list[Limb] = []
    if laid and chance.random() < 0.2:
        x, y, bearing = (
            chance.uniform(0, SIDE),
            chance.uniform(0, SIDE),
            chance.uniform(0, math.tau),
        )
        hand = limbs(x, y, size=poses[0].height, bearing=bearing, seed=seed)
        reach(picture, x, y, size=poses[0].height, bearing=bearing, seed=seed)
    # Small corners would be wiped out by what large ones can bear.
    picture = through_a_lens(picture, seed, harsh=chance.uniform(0.2, min(1, 0.4 + size / 25)))
    if chance.random() < 0.08:  # The nets must meet what cannot be read, to learn to doubt it.
        picture = through_a_lens(picture, -seed - 1, harsh=1)

    truths = []
    for place, (card, (face, pose)) in enumerate(zip(cards, laid, strict=True)):
        known = card if card and card.rank not in letters else None
        for index in face.indices:
            spot, shown = _locate(index, pose, slant, laid[place + 1 :], hand)
            if 0 <= spot.x < SIDE and 0 <= spot.y < SIDE:
                truths.append(Truth(spot, known, shown))
    _, saved = cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 94])
    return Scene(saved.tobytes(), truths)


def _clubbishness(deck: Deck) -> float:
    """How much nearer its club is to a usual club than to a usual spade, at a few pixels tall."""
    club = sized(deck.sign(Suit.CLUBS), 6, 6)
    to_a_spade, to_a_club = (np.linalg.norm(club - _usual(s)) for s in (Suit.SPADES, Suit.CLUBS))
    return float(to_a_spade - to_a_club)


@cache
def _usual(suit: Suit) -> Points:
    signs = [sized(suits.sign(suit, Random(seed)), 6, 6) for seed in range(100)]
    return np.asarray(np.mean(signs, axis=0))


def _slant(chance: Random) -> Points:
    """A table seen from the side is squashed in one direction."""
    squash, way = 1 - 0.52 * chance.random() ** 2, chance.uniform(0, math.pi)
    along = np.array([math.cos(way), math.sin(way)])
    return np.asarray((np.eye(2) - (1 - squash) * np.outer(along, along)) / squash**0.5)


def _poses(chance: Random, height: float, deck: Deck, slant: Points) -> list[Pose]:
    between, corner = chance.uniform, deck.corner_size
    count = min(11, chance.randint(2, 4) + int(SIDE / height * 1.5))
    steps = np.arange(count) - count / 2
    layouts = ("fan", "cascade", "rows", "scatter", "none")
    match chance.choices(layouts, (36, 14, 20, 26, 4))[0]:
        case "fan":
            arm = between(0.3, 1.3)
            # A fan that opens the other way shows only the corners that some decks leave bare.
            way = -1 if chance.random() < (0.5 if deck.has_four_indices else 0.06) else 1
            step = corner * between(0.8, 2.4) / (arm + 0.45) * way
            turns = [(each + between(-0.2, 0.2)) * step for each in steps]
            places = [
                (arm * math.sin(t) + 0.25 * way, arm + 0.35 - arm * math.cos(t), t) for t in turns
            ]
        case "cascade":
            dx, dy = corner * between(0.9, 2.6), corner * between(-0.3, 1.2)
            dx, dy = (dx, dy) if chance.random() < 0.75 else (dy / 4, corner * between(1.5, 2.6))
            places = [(n * dx + 0.25, n * dy + 0.35, between(-0.06, 0.06)) for n in steps]
        case "rows":
            gap, loose = between(0, 0.2), between(0, 0.12)
            grid = sorted(
                ((x - 0.5, y - 0.5) for x in range(-1, 3) for y in range(-1, 3)),
                key=lambda place: math.hypot(*place),
            )
            places = [
                (x * (0.7 + gap), y * (1 + gap), between(-loose, loose)) for x, y in grid[:count]
            ]
        case "scatter":
            far = SIDE / height * 0.45 + 0.2
            places = [(between(-far, far), between(-far, far), between(0, math.tau)) for _ in steps]
        case _:
            places = []
    turn = between(0, math.tau)
    to_picture = Pose(0, 0, height, turn).matrix(slant) * HEIGHT
    middle = np.array([between(0.35, 0.65), between(0.35, 0.65)]) * SIDE
    middles = [((to_picture @ (x, y) + middle).tolist(), t) for x, y, t in places]
    return [Pose(x, y, height, turn + t) for (x, y), t in middles]


def _patterned(chance: Random) -> Picture:
    """A busy cloth, or a court card seen from very near."""
    side, paper = chance.randint(50, 300), chance.choice((any_colour(chance), (235, 235, 230)))
    panel = plain(side, side, paper)
    if chance.random() < 0.5:
        paint_a_court(panel, chance, paper, suits.star(chance.randint(3, 6)))
    else:
        paint_a_back(panel, chance, paper)
    turn = cv2.getRotationMatrix2D((0, 0), chance.uniform(0, 360), SIDE / side)
    cloth = cv2.warpAffine(panel, turn, (SIDE, SIDE), borderMode=cv2.BORDER_REFLECT)
    return np.asarray(cloth, np.uint8)


def _clutter(picture: Picture, chance: Random, fonts: Sequence[Path]) -> None:
    """Boxes, keys, chips and print, none of which is a card."""
    layer = picture.copy()
    for _ in range(chance.randint(1, 9)):
        x, y, size = chance.randrange(SIDE), chance.randrange(SIDE), chance.randint(8, 44)
        colour = chance.choice((any_colour(chance), (240, 240, 235), (25, 25, 25)))
        ink = chance.choice(((20, 20, 20), (200, 30, 40), (240, 240, 240), any_colour(chance)))
        if chance.random() < 0.3:
            cv2.circle(layer, (x, y), size * 2, colour, cv2.FILLED, cv2.LINE_AA)
            cv2.circle(layer, (x, y), size * 3 // 2, ink, chance.randint(1, 5), cv2.LINE_AA)
            stamp(layer, sized(suits.star(chance.randint(4, 9)), size), x, y, ink)
            continue
        columns, rows, font = chance.randint(1, 7), chance.randint(1, 5), chance.choice(fonts)
        wide, tall = size * chance.uniform(0.7, 1.4), size * chance.uniform(1.1, 1.7)
        far = round(x + columns * wide), round(y + rows * tall)
        cv2.rectangle(layer, (x - size, y - size), far, colour, cv2.FILLED)
        if chance.random() < 0.4:  # Small print is easily taken for the word on a joker.
            wide, tall, size, rows = wide / 2.5, tall / 2.5, size // 2, rows * 2
            columns = chance.choice((1, columns * 2))
        for column in range(columns):
            for row in range(rows):
                letter = lettered(chance.choice(_CLUTTER), font)
                letter = sized(letter, letter.shape[0] * size / 60)
                stamp(layer, letter, x + column * wide, y + row * tall, ink)
    turn = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), chance.uniform(0, 360), 1)
    picture[:] = cv2.warpAffine(layer, turn, (SIDE, SIDE), borderMode=cv2.BORDER_REFLECT)


def _locate(
    index: Index, pose: Pose, slant: Points, above: list[tuple[Face, Pose]], hand: list[Limb]
) -> tuple[Spot, float]:
    matrix, middle = pose.matrix(slant), np.array([pose.x, pose.y])
    size = math.dist(index.rank, index.suit)
    rank, suit = (
        _ON_A_SIGN * (0.25, 0.42) * size + index.rank,
        _ON_A_SIGN * 0.26 * size + index.suit,
    )
    points = np.vstack([rank, suit]) @ matrix.T + middle
    in_sight = ((points >= 0) & (points < SIDE)).all(axis=1)
    for face, other in above:
        on_it = (points - (other.x, other.y)) @ np.linalg.inv(other.matrix(slant)).T
        in_sight &= (np.abs(on_it) > (face.width / 2, HEIGHT / 2)).any(axis=1)
    for start, end, width in hand:
        along = np.clip((points - start) @ (end - start) / np.sum((end - start) ** 2), 0, 1)
        in_sight &= np.hypot(*(points - start - along[:, None] * (end - start)).T) > width / 2
    x, y = points.mean(axis=0).tolist()
    dx, dy = (matrix @ np.subtract(index.suit, index.rank)).tolist()
    shown = float(in_sight.reshape(2, -1).mean(axis=1).min())
    return Spot(x, y, math.hypot(dx, dy), math.atan2(dy, dx)), shown
