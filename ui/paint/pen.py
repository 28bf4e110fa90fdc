"""What a screen draws with. It only collects shapes and targets, and so needs no window."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.base.cards import Card, Suit
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Action, Align, Fill, Shape, Target, Words
from ui.paint.theme import Colour, Tone


class Pen:
    def __init__(self, *, four_colours: bool = False) -> None:
        self.shapes: list[Shape] = []
        self.targets: list[Target] = []  # later ones lie on top
        self.covers: list[tuple[int, Box]] = []  # a box, and how many shapes lie beneath it
        self.suit_colours = theme.FOUR_COLOURS if four_colours else theme.TWO_COLOURS

    def ink_of(self, card: Card) -> Colour:
        return self.suit_colours[card.suit] if card.suit else theme.INK

    def fill(self, box: Box, colour: Colour, radius: float = theme.RADIUS) -> None:
        self.shapes.append(Fill(box, colour, radius))

    def outline(
        self, box: Box, colour: Colour, radius: float = theme.RADIUS, width: float = 3
    ) -> None:
        self.shapes.append(Fill(box, colour, radius, width))

    def text(
        self,
        box: Box,
        text: str,
        size: int = 18,
        colour: Colour = theme.IVORY,
        *,
        bold: bool = False,
        align: Align = "left",
        lines: int = 1,
    ) -> None:
        if text:
            self.shapes.append(Words(box, text, size, colour, bold, align, lines))

    def title(
        self, box: Box, text: str, size: int, colour: Colour = theme.IVORY, lines: int = 1
    ) -> None:
        self.text(box, text, size, colour, bold=True, align="centre", lines=lines)

    def target(
        self, box: Box, label: str, action: Action | None, radius: float = theme.RADIUS
    ) -> None:
        if action:
            self.targets.append(Target(box, label, action, radius))

    def cover(
        self, box: Box, colour: Colour, label: str, action: Action | None, radius: float = 0
    ) -> None:
        """Lay something over the picture, so that nothing beneath can be touched."""
        self.covers.append((len(self.shapes), box))
        self.fill(box, colour, radius)
        self.targets.append(Target(box, label, action))

    def key(
        self,
        box: Box,
        label: str,
        action: Action | None,
        note: str = "",
        tone: Tone = theme.PLAIN,
        size: int = 18,
        name: str = "",
    ) -> None:
        """A key, idle if it has no action. `name` tells apart keys that have the same label."""
        tone = tone if action else theme.IDLE
        self.fill(box, tone.face, 10)
        self.target(box, name or label, action, 10)
        inside = box.inset(5, 3)
        if note:
            lines = max(1, min(5, int((inside.h - 30) // 17)))
            needed = min(lines, 1 + int(len(note) * 7.5 // inside.w))
            top, under = inside.middle(h=min(inside.h, 28 + 18 * needed)).cut_top(
                24 if inside.h < 46 else 28, 0
            )
            self.title(top, label, size, tone.label)
            self.text(under, note, 14, tone.note, align="centre", lines=needed)
        else:
            self.title(inside, label, size, tone.label, lines=2)

    def card(
        self,
        box: Box,
        card: Card,
        action: Action | None = None,
        *,
        face: Colour = theme.IVORY,
        dim: bool = False,
    ) -> None:
        radius = min(8, box.w / 7)
        ink = theme.FAINT if dim else self.ink_of(card)
        self.fill(box, theme.BAIZE if dim else face, radius)
        self.target(box, card.face, action, radius)
        rank, sign = box.inset(1, box.h * 0.06).rows(2, 0)
        size = max(14, round(box.h * 0.39))
        self.title(rank, card.corner, size, ink)
        self.title(sign, card.suit.sign if card.suit else "★", size, ink)

    def suit(self, box: Box, suit: Suit, face: Colour = theme.IVORY, radius: float = 10) -> None:
        self.fill(box, face, radius)
        self.title(box, suit.sign, round(min(box.w, box.h) * 0.75), self.suit_colours[suit])

    def badge(self, box: Box, text: str, face: Colour = theme.IVORY) -> None:
        self.fill(box, face, box.h / 2)
        self.title(box.inset(3, 0), text, 14, theme.INK)

    def reachable(self) -> list[Target]:
        """The targets that a finger can get at."""
        return [t for t in self.targets if t.action and self.hit(*_corner(t.box)) is t]

    def hit(self, x: float, y: float) -> Target | None:
        return next((t for t in reversed(self.targets) if t.box.holds(x, y)), None)

    @contextmanager
    def turned(self, box: Box, quarters: int) -> Iterator[Box]:
        """Draw a panel upright in the box that this gives, and have it face another seat."""
        shapes, targets = len(self.shapes), len(self.targets)
        yield Box(0, 0, box.h, box.w) if quarters % 2 else Box(0, 0, box.w, box.h)
        for place, shape in enumerate(self.shapes[shapes:], shapes):
            assert isinstance(shape, Fill | Words)
            shape = shape._replace(box=shape.box.turned_into(box, quarters))
            self.shapes[place] = (
                shape._replace(quarters=quarters) if isinstance(shape, Words) else shape
            )
        self.targets[targets:] = [
            target._replace(box=target.box.turned_into(box, quarters))
            for target in self.targets[targets:]
        ]


def _corner(box: Box) -> tuple[float, float]:
    return box.x + 3, box.y + 3
