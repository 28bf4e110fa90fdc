"""The few things that a picture is made of, and what in it can be touched or typed."""

from collections.abc import Callable, Collection, Sequence
from typing import Literal, NamedTuple

from companion.base.cards import Card
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import Box, Point
from ui.paint.theme import Colour, TextStyle

Action = Callable[[], object]
Align = Literal["left", "centre", "right"]
Points = tuple[Point, ...]


class Fill(NamedTuple):
    box: Box
    colour: Colour
    radius: float
    stroke: float = 0  # If this is set, only an outline of this thickness is drawn.


class Glow(NamedTuple):
    """A box that is one colour in its middle, and fades to another at its corners."""

    box: Box
    colour: Colour
    edge: Colour


class Words(NamedTuple):
    """Plain text, never markup, at the largest size of its style that fits the box."""

    box: Box
    text: str
    style: TextStyle
    colour: Colour
    align: Align
    lines: int
    quarters: int = 0  # The text is turned clockwise by this many right angles.


class Sign(NamedTuple):
    """One symbol that is drawn as art, such as a pip or an arrow, as tall as its box."""

    box: Box
    text: str
    colour: Colour
    quarters: int


class Dots(NamedTuple):
    centres: Points
    colour: Colour
    radius: float


class Stroke(NamedTuple):
    points: Points
    colour: Colour
    width: float


class Band(NamedTuple):
    """The area between two lines, whose points lie one above another."""

    upper: Points
    lower: Points
    colour: Colour


class Picture(NamedTuple):
    """A JPEG from a camera, stretched to fill its box."""

    box: Box
    jpeg: bytes
    part: Box  # This much of it is shown, in shares of its width and height.


Shape = Fill | Glow | Words | Sign | Dots | Stroke | Band | Picture


def bounds(shape: Shape) -> Box:
    """A box that holds all of a shape, with a margin for soft edges and accents."""
    if isinstance(shape, Dots):
        return _holding(shape.centres, shape.radius)
    if isinstance(shape, Stroke):
        return _holding(shape.points, 3 * shape.width)  # A sharp corner is drawn to a point.
    if isinstance(shape, Band):
        return _holding(shape.upper + shape.lower, 0)
    if isinstance(shape, Sign):
        return shape.box.inset(-max(shape.box.w, shape.box.h) / 3)
    return shape.box.inset(-theme.TIGHT if isinstance(shape, Words) else -1)


def _holding(points: Points, reach: float) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-reach - theme.HAIR)


class Target(NamedTuple):
    box: Box
    label: str
    action: Action | None  # A target with no action swallows the touch.
    radius: float = 0  # The highlight under a finger has these corners. With 0 there is none.
    # A thing that is held down has this too. Its `action` then always follows, on release.
    on_down: Action | None = None
    excuse: str = ""  # With no action, this is shown beside the finger to say why.
    key: Key | None = None  # If it is drawn as a key, this tells the highlight what kind.


class Swipe(NamedTuple):
    """A place where a finger drawn up or down turns a page. Up gives 1, and down gives -1."""

    box: Box
    turn: Callable[[int], object]
    steps: Collection[int]  # There is a page in these directions.
    rows: Box  # This is the list itself, without its arrows.


class Drag(NamedTuple):
    """Something that a finger can carry. Each call is given how far it is from where it began."""

    box: Box
    carried: Callable[[Point], object]
    dropped: Callable[[Point], object]


class Stepper(NamedTuple):
    """A minus and a plus, which a keyboard's own can work."""

    box: Box
    label: str
    less: Action | None
    more: Action | None


class KeyAsked(NamedTuple):
    """Typing its label, and then Enter, does what a tap on its key does."""

    label: str
    action: Action | None
    excuse: str = ""
    meaning: str = ""  # What Enter would do, in the words that the typing line shows.


class NameAsked(NamedTuple):
    """A word that can be typed: a suit for its key, or a player and then one of their numbers."""

    name: str
    keys: tuple[KeyAsked, ...]
    takes_a_number: bool = False


class CardsAsked(NamedTuple):
    pick: Callable[[Card], object]
    deck: Collection[Card]
    seen: Collection[Card] = ()  # These are refused.
    chosen: Collection[Card | None] = ()  # These are in already, and are passed over.
    # Where ranks alone will do, this reads the line, and a rank may come more than once.
    read_ranks: Callable[[str], Sequence[Card]] | None = None
    # Where it matters how many cards were typed, this takes them together, in place of `pick`.
    pick_all: Callable[[Sequence[Card]], object] | None = None


class Asked(NamedTuple):
    """What a picture asks for that a keyboard can type."""

    numbers: tuple[KeyAsked, ...] = ()
    cards: CardsAsked | None = None
    keypad: Callable[[str], object] | None = None  # This takes each character as it is typed.
    is_blank: bool = False  # The keypad has nothing to rub out, so Backspace is a button again.
    end_the_number: Action | None = None  # Tab or an arrow does this first.
    cancel: Action | None = None  # Esc does this, in place of going back.
    names: tuple[NameAsked, ...] = ()
    seats_first: bool = False  # A digit is a seat's button, although these can be typed as well.
    how: str = ""  # Where the usual words would not do, these say how to use a PC's keyboard.

    @property
    def anything(self) -> bool:
        """Whether the digits type."""
        return any((self.numbers, self.cards, self.keypad)) and not self.seats_first
