"""What a presenter hands to the screen, the lights and the terminal, and what comes back."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from companion.cards import Card, Suit
from companion.log import Change


@dataclass(frozen=True)
class Draft:
    """What the table is in the middle of. It is no entry, and is not stored."""

    by_cards: bool = False
    showing: bool = False
    let_go: int = 0  # how many flags the table has waved through
    # These last only until the next entry.
    seat: int | None = None
    points: int = 0
    suit: Suit | None = None
    cards: tuple[Card, ...] = ()
    pending: Change | None = None  # entered by itself after a pause

    @property
    def settled(self) -> Draft:
        return Draft(self.by_cards, self.showing, self.let_go)


class Detour:
    """A move that opens a screen of its own."""


@dataclass(frozen=True)
class Choice:
    """A question for the table. The Next button takes the gold key."""

    title: str
    keys: tuple[Key, ...]
    note: str = ""


Move = Change | Draft | Choice | Detour


class Key(NamedTuple):
    label: str
    move: Move | None  # None while the key does not apply
    note: str = ""
    gold: bool = False  # the next thing to do
    on: bool = False
    suit: Suit | None = None


def gold_key(keys: Iterable[Key]) -> Key | None:
    """The key that the Next button takes."""
    return next((key for key in keys if key.gold), None)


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
    move: Move | None = None
    badges: tuple[str, ...] = ()
    on_turn: bool = False
    card: Card | None = None
    winning: bool = False


@dataclass(frozen=True, kw_only=True)
class View:
    prompt: str  # what happens next
    detail: str
    buttons: str  # what the buttons do now
    sides: tuple[SideView, ...]
    seats: tuple[SeatView, ...]
    keys: tuple[Key, ...]
    picking: bool = False  # whether cards are being asked for
    seen: frozenset[Card] = frozenset()
    flag: Choice | None = None
