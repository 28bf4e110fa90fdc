"""What a presenter hands to the screen, the lights and the terminal, and what comes back."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Self

from companion.base.cards import Card, Suit
from companion.base.seating import Seating
from companion.engine.log import LogEdit
from companion.engine.state import Setup


class Pending(NamedTuple):
    """Presses that are still adding up. They are entered by themselves after a pause."""

    seat: int
    edit: LogEdit


@dataclass(frozen=True)
class Draft:
    """What the players are in the middle of. It is not an entry, and it is never stored.

    A game that has more to remember between inputs adds fields in a subclass.
    """

    by_cards: bool = False
    flags_let_go: int = 0

    @property
    def cleared(self) -> Self:
        """The draft without whatever is half entered. Undo and each new entry lead to this."""
        return self

    @property
    def clear_words(self) -> str:
        """What Undo says while something is half entered."""
        return "Clear"

    @property
    def pending(self) -> Pending | None:
        return None


class Route:
    """Names a screen to open. A subclass carries whatever that screen is about."""


@dataclass(frozen=True)
class Question:
    """Something for the players to answer, with a key for each answer."""

    title: str
    keys: tuple[Key, ...]
    note: str = ""
    # The keys name seats of the game in progress, unless another setup is given here.
    setup: Setup | None = None


# What a key does: it edits the log, changes the draft, asks a question, opens a screen, or calls
# a function of the screen that drew it.
Effect = LogEdit | Draft | Question | Route | Callable[[], object]


class Key(NamedTuple):
    label: str
    effect: Effect | None  # A key with no effect does not apply just now.
    note: str = ""
    suggested: bool = False  # This is the likeliest next key, and the Next button takes it.
    on: bool = False
    suit: Suit | None = None
    seats: tuple[int, ...] = ()  # In a "who" question, these seats' buttons take this key.


def suggested_key(keys: Iterable[Key]) -> Key | None:
    return next((key for key in keys if key.suggested and key.effect), None)


def seat_keys(seating: Seating, effect: Callable[[int], Effect | None]) -> tuple[Key, ...]:
    """The answers to a "who" question: a key for each player."""
    return tuple(Key(name, effect(seat), seats=(seat,)) for seat, name in enumerate(seating.names))


def side_keys(seating: Seating, effect: Callable[[int], Effect | None]) -> tuple[Key, ...]:
    """The answers to a "who" question: a key for each side."""
    return tuple(
        Key(seating.team(side), effect(side), seats=seating.members(side))
        for side in range(seating.sides)
    )


def with_chosen(keys: Iterable[Key], chosen: int) -> tuple[Key, ...]:
    """The same keys, with the one at this place shown as the present choice."""
    return tuple(key._replace(on=place == chosen) for place, key in enumerate(keys))


class Role(Enum):
    """A player's part in this deal."""

    DEALER = auto()
    CRIB = auto()
    LEADS = auto()
    MAKER = auto()
    ALONE = auto()
    OUT = auto()


class SideView(NamedTuple):
    side: int
    name: str
    score: int
    note: str = ""
    stands_out: bool = False


class SeatView(NamedTuple):
    seat: int
    name: str
    side: int
    effect: Effect | None = None
    roles: tuple[Role, ...] = ()
    on_turn: bool = False
    card: Card | None = None
    winning: bool = False


@dataclass(frozen=True, kw_only=True)
class View:
    """All that a screen needs to draw a game in progress."""

    prompt: str  # This says what happens next.
    detail: str
    buttons: str  # This says what the hardware buttons do now.
    sides: tuple[SideView, ...]
    seats: tuple[SeatView, ...]
    keys: tuple[Key, ...]
    picking: bool = False  # While this is set, cards are being asked for.
    seen: frozenset[Card] = frozenset()
    flag: Question | None = None
