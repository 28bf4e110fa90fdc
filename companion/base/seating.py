"""Who sits where. Seats count from 0, clockwise, and teams sit alternately."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TypeVar

from companion.base import limits
from companion.base.errors import Unreadable, quoted
from companion.base.wording import listed

T = TypeVar("T")
Sides = tuple[tuple[str, ...], ...]  # It has the names of each side's players.

_TYPOGRAPHY = str.maketrans("‘’“”„", '\'\'"""', "\u200b\u2060\ufeff")
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_INVISIBLE = dict.fromkeys(map(ord, (*_DIRECTION_MARKS, *"\u200e\u200f\u061c\xad")))


def visible(text: str) -> str:
    """Make text plain, and drop the direction marks and soft hyphens that come with pasted text.

    `plain` keeps those, because stored players are looked up by it.
    """
    return plain(text.translate(_INVISIBLE))


def plain(text: str) -> str:
    """Replace curly quotes with straight ones, compose accents, and drop invisible spaces."""
    return unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY)


@lru_cache(maxsize=limits.LINES_REMEMBERED)
def folded(name: str) -> str:
    """A name reduced for comparison, ignoring case, spacing and how its accents are encoded."""
    return " ".join(plain(name.casefold()).split())


@lru_cache(maxsize=limits.LINES_REMEMBERED)
def unaccented(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", name) if not "\u0300" <= c <= "\u036f")


@lru_cache(maxsize=limits.LINES_REMEMBERED)
def in_name_order(name: str) -> tuple[str, str]:
    """A key to sort by, which puts Áine under A, and Player 9 before Player 10."""
    letters = folded(unaccented(name))
    return re.sub(r"\d+", lambda number: number[0].zfill(limits.NUMBER_DIGITS), letters), name


@lru_cache(maxsize=limits.LINES_REMEMBERED)
def clean_name(text: str, what: str = "name") -> str:
    name = " ".join(plain(text).split())
    if not name:
        raise Unreadable(f"A {what} cannot be empty")
    if len(name) > limits.NAME_CHARACTERS:
        raise Unreadable(f"{quoted(name)} is longer than {limits.NAME_CHARACTERS} characters")
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_MARKS for c in name):
        raise Unreadable(f"The {what} {quoted(name)} holds a control character")
    return name


def side_key(names: Sequence[str]) -> frozenset[str]:
    return frozenset(map(folded, names))


def in_any_order(sides: Sequence[Sequence[str]]) -> frozenset[frozenset[str]]:
    """This is equal for the same sides, wherever they sit."""
    return frozenset(map(side_key, sides))


@cache
def _round_from(seat: int, seats: int) -> tuple[int, ...]:
    return (*range(seat, seats), *range(seat))


@dataclass(frozen=True)
class Seating:
    names: tuple[str, ...]
    sides: int
    # Each seat's place at the table, if people have come or gone. It is no part of a record.
    places: tuple[int, ...] = field(default=(), compare=False, repr=False)

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, seat: int) -> str:
        return self.names[seat]

    @property
    def in_teams(self) -> bool:
        return self.sides < len(self)

    @property
    def teams(self) -> Sides:
        return tuple(map(self.names_of, range(self.sides)))

    def place(self, seat: int) -> int:
        return self.places[seat] if self.places else seat

    @property
    def colours(self) -> tuple[int, ...]:
        """The number of each side's colour. Someone who plays alone has that of their place."""
        return self.places if self.places and not self.in_teams else tuple(range(self.sides))

    def find(self, name: str) -> int | None:
        wanted, names = folded(name), [*map(folded, self.names)]
        return names.index(wanted) if wanted in names else None

    def seat_of(self, name: str) -> int:
        seat = self.find(name)
        if seat is None:
            raise Unreadable(f"{quoted(name)} is not playing. The players are {listed(self.names)}")
        return seat

    def left(self, seat: int) -> int:
        return (seat + 1) % len(self.names)

    def right(self, seat: int) -> int:
        return (seat - 1) % len(self)

    def round_from(self, seat: int) -> tuple[int, ...]:
        """Every seat, clockwise, starting with this one."""
        return _round_from(seat, len(self.names))

    def side(self, seat: int) -> int:
        return seat % self.sides

    def members(self, side: int) -> tuple[int, ...]:
        return tuple(range(side, len(self.names), self.sides))

    def names_of(self, side: int | None) -> tuple[str, ...]:
        return () if side is None else self.names[side :: self.sides]

    def each_player(self, scores: Sequence[T]) -> dict[str, T]:
        """The sides' scores by player, if there are any. Partners each have their side's."""
        seats = enumerate(self.names if scores else ())
        return {name: scores[self.side(seat)] for seat, name in seats}

    def each_side(self, scores: Sequence[int | str], called: Sequence[str] = ()) -> list[str]:
        teams = called or [self.team(side) for side in range(self.sides)]
        # A name that ends in a digit gets a colon, because "Player 1 5" is hard to read.
        labels = [f"{team}:" if team[-1].isdigit() else team for team in teams]
        return [f"{label} {score}" for label, score in zip(labels, scores, strict=True)]

    def team(self, seat: int) -> str:
        """The name of this seat's side. A side's number may be given: it is its first seat."""
        *rest, last = self.names_of(self.side(seat))
        return f"{', '.join(rest)} & {last}" if rest else last
