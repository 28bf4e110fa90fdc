"""What a screen draws with. It only collects shapes and targets, and so needs no window."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache

from companion.base.short_names import with_short_names
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import (
    Action,
    Align,
    Asked,
    Band,
    CardsAsked,
    Dots,
    Drag,
    Fill,
    Glow,
    NameAsked,
    Picture,
    Points,
    Shape,
    Sign,
    Stepper,
    Stroke,
    Swipe,
    Target,
    Words,
)
from ui.paint.theme import Colour, TextStyle

# Given some text, a size and whether it is bold, a ruler returns the width that it is drawn at.
Ruler = Callable[[str, int, bool], float]

# Names are cut to each of these lengths in turn.
_SHORTER_NAMES = (18, 15, 12, 10, 8, 7, 6, 5, 4, 3)
_INITIALS = 2  # A name that stands alone, as on a crowded plate, can be cut to this.
# Fonts scale slightly unevenly, so text is measured a little wide to be safe at any window size.
_ALLOWANCE = 1.03
_WHOLE = Box(0, 0, 1, 1)
_REVERSIBLE = re.compile("[0689]*[69][0689]*")  # Upside down, these read as other numbers.


class Pen:
    def __init__(
        self, ruler: Ruler, *, four_colours: bool = False, large_text: bool = False
    ) -> None:
        self.shapes: list[Shape] = []
        self.targets: list[Target] = []  # Later ones lie on top of earlier ones.
        self.swipes: list[Swipe] = []
        self.steppers: list[Stepper] = []
        self.drags: list[Drag] = []  # Later ones lie on top of earlier ones.
        self.asked = Asked()
        self.is_on_a_pc = False  # There is then a keyboard to speak of.
        # While a PC's digits are the buttons, these are the keys of each player and each side.
        self.seat_keys: Mapping[str, Sequence[str]] = {}
        self.covered = 0  # This many shapes lie beneath the last cover.
        self.suit_colours = theme.FOUR_COLOURS if four_colours else theme.TWO_COLOURS
        self._ruler, self._looks = ruler, (four_colours, large_text)
        self._scale = theme.LARGE_TEXT_SCALE if large_text else 1
        self._colours = theme.HIGH_CONTRAST if large_text else {}
        self.named: dict[str, None] = {}  # These names have been given to `naming`, in order.
        self._names: tuple[str, ...] = ()
        self._sides: tuple[int, ...] = ()

    # Shapes.

    def fill(self, box: Box, colour: Colour, radius: float = theme.RADIUS) -> None:
        self.shapes.append(Fill(box, self._shade(colour), radius))

    def disc(self, box: Box, colour: Colour) -> None:
        """Fill a box with its ends fully rounded: a circle, or a pill."""
        self.fill(box, colour, min(box.w, box.h) / 2)

    def outline(
        self, box: Box, colour: Colour, radius: float = theme.RADIUS, width: float = theme.EDGE
    ) -> None:
        self.shapes.append(Fill(box, self._shade(colour), radius, width))

    def glow(self, box: Box, colour: Colour, edge: Colour) -> None:
        self.shapes.append(Glow(box, self._shade(colour), self._shade(edge)))

    def stroke(self, points: Points, colour: Colour, width: float) -> None:
        if len(points) > 1:
            self.shapes.append(Stroke(points, self._shade(colour), width))

    def band(self, upper: Points, lower: Points, colour: Colour) -> None:
        if len(upper) > 1:
            self.shapes.append(Band(upper, lower, self._shade(colour)))

    def dots(self, centres: Points, colour: Colour, radius: float) -> None:
        if centres:
            self.shapes.append(Dots(centres, self._shade(colour), radius))

    def sign(self, box: Box, sign: str, colour: Colour = theme.IVORY, quarters: int = 0) -> None:
        self.shapes.append(Sign(box, sign, self._shade(colour), quarters))

    def picture(self, box: Box, jpeg: bytes, part: Box = _WHOLE) -> None:
        self.shapes.append(Picture(box, jpeg, part))

    @contextmanager
    def side_by_side(self) -> Iterator[None]:
        """For many small things that do not overlap, such as the cards of a deck.

        Their boxes are drawn first, and then equal texts together, which is quicker to render.
        """
        first = len(self.shapes)
        yield
        self.shapes[first:] = sorted(
            self.shapes[first:], key=lambda s: s.text if isinstance(s, Words | Sign) else ""
        )

    def from_memory(self, draw: Callable[..., None], *things: Hashable) -> None:
        """Call `draw(pen, *things)`, or add what that drew before. It may only draw shapes."""
        naming = self._names, self._sides
        self.shapes += _drawn(self._ruler, *self._looks, naming, draw, things)

    def _shade(self, colour: Colour) -> Colour:
        return self._colours.get(colour, colour)

    # Text.

    def text(
        self,
        box: Box,
        text: str,
        style: TextStyle = theme.BODY,
        colour: Colour = theme.IVORY,
        *,
        align: Align = "left",
        lines: int = 1,
    ) -> None:
        if text:
            text = self.shortened(text, style, box.w, lines)
            # Scores are already as large as their room allows.
            if self._scale > 1 and style.least < theme.SCORE_TEXT:
                # Text grows only as far as leaves it a margin in its box.
                room = lines * (box.w - theme.GAP) / max(1, self.measure(text, style))
                style = style.at(style.size * max(1, min(self._scale, room)))
            self.shapes.append(Words(box, text, style, self._shade(colour), align, lines))

    def centred(
        self,
        box: Box,
        text: str,
        style: TextStyle = theme.BODY,
        colour: Colour = theme.IVORY,
        lines: int = 1,
    ) -> None:
        self.text(box, text, style, colour, align="centre", lines=lines)

    def measure(self, text: str, style: TextStyle) -> float:
        """How wide this text is on one line, at the style's own size."""
        return self._ruler(text, style.size, style.bold) * _ALLOWANCE

    def fits(self, text: str, style: TextStyle, width: float) -> bool:
        """Whether this text fits on one line of this width, at its least size if need be."""
        return self.measure(text, style.smallest) <= width

    @contextmanager
    def naming(self, names: Sequence[str], colours: Sequence[int] = ()) -> Iterator[None]:
        """Within this block, these players' names are shortened in text that would not fit.

        `colours` has the number of each side's colour, if that is not the side's own number.
        """
        before = self._names, self._sides
        self._names, self._sides = tuple(names), tuple(colours)
        self.named |= dict.fromkeys(names)
        yield
        self._names, self._sides = before

    def side(self, side: int) -> Colour:
        return theme.SIDES[self._sides[side] if side < len(self._sides) else side]

    def shortened(self, text: str, style: TextStyle, width: float, lines: int = 1) -> str:
        if not any(name in text for name in self._names):
            return text
        fitted = text
        for letters in (*_SHORTER_NAMES, _INITIALS) if text in self._names else _SHORTER_NAMES:
            if self.wraps_into(fitted, style, width, lines):
                break
            fitted = with_short_names(text, self._names, letters)
        return fitted

    def first_that_fits(self, lines: Iterable[str], style: TextStyle, width: float) -> str:
        """Its names are shortened if need be. If none fits, the result is empty."""
        shortened = (self.shortened(line, style, width) for line in lines)
        return next((line for line in shortened if self.fits(line, style, width)), "")

    def wraps_into(self, text: str, style: TextStyle, width: float, lines: int) -> bool:
        wrapped = [""]
        for word in text.split() if lines > 1 else [text]:
            longer = f"{wrapped[-1]} {word}".lstrip()
            if self.fits(longer, style, width):
                wrapped[-1] = longer
            else:
                wrapped.append(word)
        return len(wrapped) <= lines and all(self.fits(line, style, width) for line in wrapped)

    def _underline(self, figures: Words) -> None:
        box, size = figures.box, figures.style.size
        w, h = min(box.w, self.measure(figures.text, figures.style)), max(theme.HAIR, size / 24)
        x = {"left": box.x, "centre": box.centre[0] - w / 2, "right": box.right - w}[figures.align]
        y = min(box.centre[1] + size * 0.42, box.bottom)
        self.shapes.append(Fill(Box(x, y, w, h), figures.colour, 0))

    # Touch.

    def target(
        self,
        box: Box,
        label: str,
        action: Action | None,
        radius: float = theme.RADIUS,
        key: Key | None = None,
    ) -> None:
        if action:
            self.targets.append(Target(box, label, action, radius, key=key))

    def excuse(self, box: Box, words: str) -> None:
        """Mark something that cannot be tapped just now, with the words that say so if it is."""
        self.targets.append(Target(box, "", None, excuse=words))

    def cover(
        self, box: Box, colour: Colour, label: str, action: Action | None, radius: float = 0
    ) -> None:
        """Lay something over the picture, so that nothing beneath it can be touched."""
        self.covered, self.asked = len(self.shapes), Asked()
        self.swipes, self.steppers, self.drags = [], [], []
        self.fill(box, colour, radius)
        self.targets.append(Target(box, label, action))

    def ask_for_cards(self, cards: CardsAsked) -> None:
        self.asked = self.asked._replace(cards=cards)

    def ask_for_names(self, *names: NameAsked) -> None:
        self.asked = self.asked._replace(names=(*self.asked.names, *names))

    def reachable(self) -> list[Target]:
        """The targets that a finger can get at."""
        near_corner = ((t, t.box.inset(theme.TIGHT)) for t in self.targets if t.action)
        return [target for target, box in near_corner if self.hit(box.x, box.y) is target]

    def hit(self, x: float, y: float) -> Target | None:
        return next((t for t in reversed(self.targets) if t.box.holds(x, y)), None)

    @contextmanager
    def turned(self, box: Box, quarters: int) -> Iterator[Box]:
        """Draw a panel upright in the box that this gives, and have it turned to face a seat."""
        if not quarters:
            yield box
            return
        shapes, targets = len(self.shapes), len(self.targets)
        yield Box(0, 0, box.h, box.w) if quarters % 2 else Box(0, 0, box.w, box.h)
        if quarters == 2:
            for words in self.shapes[shapes:]:
                if isinstance(words, Words) and _REVERSIBLE.fullmatch(words.text):
                    self._underline(words)
        for place, shape in enumerate(self.shapes[shapes:], shapes):
            assert isinstance(shape, Fill | Words | Sign), "only boxes and text can be turned"
            shape = shape._replace(box=shape.box.turned_into(box, quarters))
            if not isinstance(shape, Fill):
                shape = shape._replace(quarters=(shape.quarters + quarters) % 4)
            self.shapes[place] = shape
        self.targets[targets:] = [
            target._replace(box=target.box.turned_into(box, quarters))
            for target in self.targets[targets:]
        ]


@lru_cache(maxsize=512)
def _drawn(
    ruler: Ruler,
    four_colours: bool,
    large_text: bool,
    naming: tuple[tuple[str, ...], tuple[int, ...]],
    draw: Callable[..., None],
    things: tuple[Hashable, ...],
) -> tuple[Shape, ...]:
    pen = Pen(ruler, four_colours=four_colours, large_text=large_text)
    with pen.naming(*naming):
        draw(pen, *things)
    return tuple(pen.shapes)
