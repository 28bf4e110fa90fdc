"""A deck of one seeded design, with its own lettering, suit signs, inks and layout."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from random import Random

import cv2
import numpy as np

from companion.base.cards import ACE, JACK, Card, Suit
from hw.camera.picture import Picture
from hw.sim.drawing import art, suits
from hw.sim.drawing.ink import Colour, Mask, Point, lettered, plain, sized, stamp
from hw.sim.drawing.ranks import Lettering

HEIGHT = 320
_SHADOW = 8  # A face's picture has this many pixels round the card.
_EDGE = 12

# The pips of the top half, as (column, row) from -1 to 1. The bottom half is the same, turned.
_SIDES, _WAIST = ((-1, -1), (1, -1)), ((-1, -1 / 3), (1, -1 / 3))
_PAIRED_PIPS = {
    **dict.fromkeys((2, 3), ((0, -1),)),
    **dict.fromkeys((4, 5, 6, 7), _SIDES),
    8: (*_SIDES, (0, -0.5)),
    9: (*_SIDES, *_WAIST),
    10: (*_SIDES, *_WAIST, (0, -2 / 3)),
}
_SINGLE_PIPS = {
    **dict.fromkeys((3, 5, 9), ((0, 0),)),
    **dict.fromkeys((6, 8), ((-1, 0), (1, 0))),
    7: ((-1, 0), (1, 0), (0, -0.5)),
}


@dataclass(frozen=True)
class Index:
    """Where a rank and its suit are printed, in pixels from the middle of the card."""

    rank: Point
    suit: Point


@dataclass(frozen=True)
class Face:
    """One side of a card with its shadow, as RGBA that is already multiplied by its alpha."""

    picture: Picture
    width: int
    indices: tuple[Index, ...]

    @cached_property
    def halved(self) -> Picture:
        half = cv2.resize(self.picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        return np.asarray(half, np.uint8)


def kivys_fonts() -> list[Path]:
    """Every install has these, and the nets are trained without them."""
    kivy = find_spec("kivy")
    assert kivy and kivy.origin
    folder = Path(kivy.origin).parent / "data" / "fonts"
    names = "DejaVuSans", "Roboto-Regular", "Roboto-Bold", "RobotoMono-Regular"
    return [folder / f"{name}.ttf" for name in names]


class Deck:
    """With `in_strokes`, the ranks are drawn as a card maker would, and not taken from a font.

    `letters` replaces the letters of some ranks, as in a deck of another language.
    """

    def __init__(
        self,
        seed: int,
        fonts: Sequence[Path] = (),
        *,
        in_strokes: bool = False,
        letters: dict[int, str] | None = None,
    ) -> None:
        self._seed, self._letters = seed, letters or {}
        self._faces: dict[Card | None, Face] = {}
        self._font = Random(seed).choice(fonts or kivys_fonts())
        self._in_strokes = in_strokes
        chance = Random(f"{seed} layout")
        between = chance.uniform
        self._width = 2 * round(HEIGHT * between(0.62, 0.73) / 2)
        self._is_jumbo = chance.random() < 0.25
        self._rank = HEIGHT * (between(0.12, 0.2) if self._is_jumbo else between(0.065, 0.12))
        self._suit = self._rank * between(0.5, 0.85 if self._is_jumbo else 1.1)
        self._gap = self._rank * chance.triangular(0.04, 0.55, 0.16)
        self._column = self._rank * between(0.3, 0.48) + HEIGHT * between(0.012, 0.04)
        self._top = HEIGHT * between(0.025, 0.06)
        self.has_four_indices = chance.random() < 0.3
        self._pip = HEIGHT * (between(0.08, 0.14) if self._is_jumbo else between(0.12, 0.2))
        self._frame = min(self._column + self._rank * between(0.36, 0.6), self._width * 0.28)
        self._pips_from = self._frame + self._pip * between(0.25, 0.6)
        self._pips_top = HEIGHT * (between(0.22, 0.32) if self._is_jumbo else between(0.14, 0.23))
        self._frames_courts = chance.random() < 0.8
        self._courts_fill_the_card = chance.random() < 0.15
        self._frames_pips = chance.random() < (0.5 if self._is_jumbo else 0.04)
        self._has_a_bar_code = chance.random() < 0.06
        self._paper, self._inks = _colours(chance)
        self._signs: dict[Suit, Mask] = {}

    @property
    def corner_size(self) -> float:
        """The distance from a rank to its suit, as a share of the card's height."""
        return (self._rank / 2 + self._gap + self._suit / 2) / HEIGHT

    def face(self, card: Card | None) -> Face:
        """None is the back."""
        if card not in self._faces:
            self._faces[card] = self._draw(card)
        return self._faces[card]

    def _draw(self, card: Card | None) -> Face:
        chance = Random(f"{self._seed} {card}")
        sheet = plain(self._width, HEIGHT, self._paper)
        top = sheet[: HEIGHT // 2]
        indices: list[Index] = []
        if card is None:
            border = chance.choice((0, 10, 14, 18))
            art.paint_a_back(top[border:, border : self._width - border], chance, self._paper)
        elif card.suit is None:
            self._paint_a_court(top, chance, suits.star(), None)
            indices = self._print_joker(top, chance)
        else:
            self._print_the_top(top, card.rank, card.suit, chance)
            self._print_an_ornament(top, card.suit)
            indices = self._print_indices(top, card, card.suit)
        sheet[HEIGHT // 2 :] = top[::-1, ::-1]
        if card and card.suit:
            self._print_the_middle(sheet, card.rank, card.suit, chance)
        turned = (Index((-i.rank[0], -i.rank[1]), (-i.suit[0], -i.suit[1])) for i in indices)
        return Face(self._cut_out(sheet), self._width, (*indices, *turned))

    def sign(self, suit: Suit) -> Mask:
        if suit not in self._signs:
            self._signs[suit] = suits.sign(suit, Random(f"{self._seed} {suit}"))
        return self._signs[suit]

    def _index_at(self, x: float, rank: float, suit: float) -> Index:
        across = x - self._width / 2
        return Index((across, rank - HEIGHT / 2), (across, suit - HEIGHT / 2))

    def _print_indices(self, top: Picture, card: Card, suit: Suit) -> list[Index]:
        lettering = Lettering(Random(self._seed), self._font, in_strokes=self._in_strokes)
        rank = sized(lettering.rank(self._letters.get(card.rank, card.corner)), self._rank)
        rank = sized(rank, self._rank, min(rank.shape[1], 2 * self._column - 4))
        sign = sized(self.sign(suit), self._suit)
        rank_y = self._top + self._rank / 2
        suit_y = rank_y + self.corner_size * HEIGHT
        columns = [self._column, self._width - self._column][: 2 if self.has_four_indices else 1]
        for x in columns:
            # Whatever else is printed keeps clear of the index.
            half = max(rank.shape[1], sign.shape[1]) / 2 + 1
            top[: round(suit_y + self._suit / 2 + 2), max(0, round(x - half)) : round(x + half)] = (
                self._paper
            )
            if card.rank >= JACK and self._courts_fill_the_card:
                self._frame_the_index(top, x, half + 3, suit_y + self._suit / 2 + 5)
            stamp(top, rank, x, rank_y, self._inks[suit])
            stamp(top, sign, x, suit_y, self._inks[suit])
        return [self._index_at(x, rank_y, suit_y) for x in columns]

    def _frame_the_index(self, top: Picture, x: float, half: float, bottom: float) -> None:
        """As on continental decks, the picture's frame steps round the index."""
        inwards = 1 if x < self._width / 2 else -1
        inner, outer = x + inwards * half, x - inwards * (self._column - _EDGE)
        steps = [(self._width / 2, _EDGE), (inner, _EDGE), (inner, bottom - 8)]
        steps += [(inner - inwards * 8, bottom), (outer, bottom), (outer, HEIGHT)]
        line = np.array(steps).round().astype(np.int32)
        cv2.polylines(top, [line], False, self._inks[Suit.SPADES], 1, cv2.LINE_AA)

    def _print_joker(self, top: Picture, chance: Random) -> list[Index]:
        """It has a star in its corner, or its name down its edge, or both."""
        ink = self._inks[chance.choice((Suit.SPADES, Suit.HEARTS))]
        tall = HEIGHT * chance.uniform(0.036, 0.075)
        x, y, indices = max(self._column * 0.8, tall), self._top, []
        has_a_star, has_a_name = chance.choices(((1, 0), (0, 1), (1, 1)), (4, 5, 1))[0]
        if has_a_name:
            top[:, : round(x + tall * 0.8)] = self._paper
        if has_a_star:
            side = tall * 1.2 if has_a_name else HEIGHT * chance.uniform(0.07, 0.13)
            x = max(x, side * chance.uniform(0.7, 1.1))
            top[: round(y + side * 1.3), : round(x + side * 0.7)] = self._paper
            badge = sized(suits.badge(chance), side)
            for across in (x, self._width - x)[: 2 if self.has_four_indices else 1]:
                stamp(top, badge, across, y + side / 2, ink)
                # The star stands for a rank, and the place below it for a suit.
                indices.append(self._index_at(across, y + side / 2, y + side * 1.6))
            y += side * 1.25
        if has_a_name:
            tall = min(tall, (HEIGHT / 2 - y) / 6.2)
            indices.append(self._print_name(top, (x, y + tall / 2), tall, ink, chance))
        return indices

    def _print_name(
        self, top: Picture, at: Point, tall: float, ink: Colour, chance: Random
    ) -> Index:
        """The J and the K of a joker's name stand for a rank and a suit."""
        x, y = at
        step, wide = tall * chance.uniform(1.08, 1.3), chance.uniform(0.8, 1.4)
        is_sideways = chance.random() < 0.15
        for place, letter in enumerate(chance.choices(("JOKER", "Joker"), (6, 1))[0]):
            mask = lettered(letter, self._font)
            mask = np.rot90(mask, -1).copy() if is_sideways else mask
            high = tall * 0.72 if letter in "oer" else tall
            width = min(tall * 1.4, high * wide * mask.shape[1] / mask.shape[0])
            stamp(top, sized(mask, high, width), x, y + place * step, ink)
        return self._index_at(x, y, y + 2 * step)

    def _print_the_top(self, top: Picture, rank: int, suit: Suit, chance: Random) -> None:
        if rank >= JACK:
            self._paint_a_court(top, chance, self.sign(suit), self._inks[suit])
        elif self._frames_pips:
            tint = Random(self._seed).choice((self._paper, (245, 235, 170), (205, 225, 240)))
            self._panel(top)[:] = tint
            self._print_the_frame(top)
        self._print_pips(top, _PAIRED_PIPS.get(rank, ()), suit)
        if self._has_a_bar_code:
            for bar in range(7):
                x = self._width // 2 + 4 * bar
                cv2.line(top, (x, 0), (x, 15), self._inks[Suit.SPADES], chance.randint(1, 2))

    def _print_an_ornament(self, top: Picture, suit: Suit) -> None:
        """Some decks put a flourish, or a suit alone, in the corner that has no index."""
        chance = Random(f"{self._seed} ornament")
        if self.has_four_indices or chance.random() > 0.25:
            return
        side = HEIGHT * chance.uniform(0.05, 0.12)
        x, y = self._width - side * chance.uniform(0.7, 1.3), self._top + side / 2
        if chance.random() < 0.3:
            stamp(top, sized(self.sign(suit), side), x, y, self._inks[suit])
            return
        ink = chance.choice((self._inks[suit], self._inks[Suit.HEARTS], art.any_colour(chance)))
        stamp(top, sized(art.ornament(chance), side), x, y, ink)
        if chance.random() < 0.5:
            stem = round(x + side * chance.choice((-0.4, 0, 0.4)))
            cv2.line(top, (stem, round(y)), (stem, HEIGHT), ink, chance.randint(1, 2), cv2.LINE_AA)

    def _print_the_middle(self, sheet: Picture, rank: int, suit: Suit, chance: Random) -> None:
        self._print_pips(sheet, _SINGLE_PIPS.get(rank, ()), suit)
        if rank != ACE:
            return
        is_grand = chance.random() < (0.8 if suit is Suit.SPADES else 0.15)
        tall = HEIGHT * chance.uniform(0.25, 0.42) if is_grand else self._pip
        middle, ink = self._width / 2, self._inks[suit]
        for share, colour in ((1, ink), (0.75, self._paper), (0.6, ink))[: 3 if is_grand else 1]:
            stamp(sheet, sized(self.sign(suit), tall * share), middle, HEIGHT / 2, colour)
        if is_grand:
            words = chance.choice(("PLAYING CARDS", "No. 92", "QUALITY 1847", "AIR FINISH 365"))
            line = sized(lettered(words, self._font), chance.randint(7, 14), self._width * 0.45)
            stamp(sheet, line, middle, HEIGHT / 2 + tall / 2 + 14, ink)

    def _print_pips(self, picture: Picture, places: Sequence[Point], suit: Suit) -> None:
        pip = sized(self.sign(suit), self._pip)
        across = max(self._width / 2 - self._pips_from, self._pip * 0.5)
        for column, row in places:
            x, y = (
                self._width / 2 + column * across,
                HEIGHT / 2 + row * (HEIGHT / 2 - self._pips_top),
            )
            stamp(picture, pip, x, y, self._inks[suit])

    def _panel(self, top: Picture) -> Picture:
        inset = round(self._frame)
        return top[round(self._pips_top - self._pip * 0.65) :, inset : self._width - inset]

    def _print_the_frame(self, top: Picture) -> None:
        panel = self._panel(top)
        ink = Random(self._seed).choice((*self._inks.values(), (40, 70, 160)))
        panel[:1], panel[:, :1], panel[:, -1:] = ink, ink, ink

    def _paint_a_court(self, top: Picture, chance: Random, sign: Mask, ink: Colour | None) -> None:
        if self._courts_fill_the_card:
            art.paint_a_court(top[_EDGE:, _EDGE:-_EDGE], chance, self._paper, sign)
            return
        panel = self._panel(top)
        art.paint_a_court(panel, chance, self._paper, sign)
        if ink and self._frames_courts:
            self._print_the_frame(top)
        if ink and chance.random() < 0.9:
            pip = sized(sign, self._pip * chance.uniform(0.7, 1))
            x = pip.shape[1] / 2 + chance.uniform(2, 6)
            x = x if chance.random() < 0.75 else panel.shape[1] - x
            stamp(panel, pip, x, pip.shape[0] / 2 + chance.uniform(3, 12), ink)

    def _cut_out(self, sheet: Picture) -> Picture:
        card, alpha = self._outline
        padded = cv2.copyMakeBorder(sheet, _SHADOW, _SHADOW, _SHADOW, _SHADOW, cv2.BORDER_CONSTANT)
        colours = cv2.split(cv2.multiply(padded, card, scale=1 / 255))
        return np.asarray(cv2.merge([*colours, alpha]), np.uint8)

    @cached_property
    def _outline(self) -> tuple[Picture, Mask]:
        """The card's rounded shape, and that shape with its shadow."""
        chance = Random(f"{self._seed} outline")
        radius = chance.randint(8, 18)
        card = np.zeros((HEIGHT + 2 * _SHADOW, self._width + 2 * _SHADOW), np.uint8)
        near = _SHADOW + radius
        far = card.shape[1] - near - 1, card.shape[0] - near - 1
        cv2.rectangle(card, (near, near), far, 255, cv2.FILLED)
        cv2.rectangle(card, (near, near), far, 255, 2 * radius, cv2.LINE_AA)
        soft = chance.randrange(3, 2 * _SHADOW, 2)
        shadow = cv2.convertScaleAbs(cv2.blur(card, (soft, soft)), alpha=chance.uniform(0.3, 1))
        return np.asarray(cv2.merge([card] * 3), np.uint8), np.maximum(card, shadow)


def _colours(chance: Random) -> tuple[Colour, dict[Suit, Colour]]:
    def near(red: int, green: int, blue: int, by: int) -> Colour:
        red, green, blue = (
            min(255, max(0, part + chance.randint(-by, by))) for part in (red, green, blue)
        )
        return red, green, blue

    white, grey = chance.randint(228, 250), chance.randint(10, 50)
    paper = near(white, white, white - chance.choice((0, 0, 0, 0, 0, 8, 25)), 3)
    black, red = near(grey, grey, grey, 8), near(chance.randint(160, 235), 35, 42, 22)
    if chance.random() < 0.015:  # Some decks are printed on black.
        paper, black = black, paper
    diamonds, clubs = chance.choices(
        [
            (red, black),
            (near(235, 110, 40, 22), near(85, 85, 85, 12)),  # Some bridge decks.
            (near(30, 80, 190, 22), near(25, 125, 60, 22)),  # Four-colour poker decks.
            (near(235, 130, 30, 20), near(25, 110, 70, 22)),
        ],
        weights=(83, 10, 4, 3),
    )[0]
    return paper, {Suit.SPADES: black, Suit.HEARTS: red, Suit.DIAMONDS: diamonds, Suit.CLUBS: clubs}
