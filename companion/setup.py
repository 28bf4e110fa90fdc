"""Everything that is settled before the first deal: a record's header."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, islice
from typing import cast

from companion.errors import Unreadable, quoted
from companion.kind import Kind
from companion.options import Option, V, Value, written
from companion.seating import Seating, clean_name, folded
from companion.wording import listed


@dataclass(frozen=True)
class Occasion:
    """Where a game stands in an evening. None of it bears on the score."""

    id: str | None = None
    date: str | None = None  # 2026-12-25, or 2026-12-25 20:30
    match: str | None = None
    first_to: int = 0  # games to win the match; 0 keeps an open tally
    stake: int = 0
    substitutes: Mapping[int, str] = field(default_factory=dict)  # seat: who had it first


@dataclass(frozen=True)
class Setup:
    kind: Kind
    seating: Seating
    dealer: int
    options: Mapping[str, Value]  # all of them, so that a new default changes no old game
    occasion: Occasion = field(default_factory=Occasion)

    def __getitem__(self, option: Option[V]) -> V:
        return cast(V, self.options[option.name])

    @property
    def target(self) -> int:
        return int(self.options["target"])


def find_option(kind: Kind, name: str) -> Option[Value]:
    for option in kind.options:
        if option.name == name:
            return option
    known = listed(option.name for option in kind.options)
    raise Unreadable(f"{kind.title} has no option {quoted(name)}. It has {known}")


def _checked(kind: Kind, players: Sequence[str]) -> tuple[str, ...]:
    if len(players) not in kind.players:
        fewest, most = kind.players[0], kind.players[-1]
        wanted = str(most) if fewest == most else f"{fewest} to {most}"
        raise Unreadable(f"{kind.title} is for {wanted} players, not {len(players)}")
    names = tuple(clean_name(player) for player in players)
    for seat, name in enumerate(names):
        if folded(name) in map(folded, names[:seat]):
            raise Unreadable(f"Two players are called {name}")
    return names


def set_up(
    kind: Kind,
    players: Sequence[str],
    dealer: int = 0,
    options: Mapping[str, Value] | None = None,
    occasion: Occasion | None = None,
) -> Setup:
    """Check a game's choices, and fill in the default of each option left out."""
    names = _checked(kind, players)
    chosen = {option.name: option.default for option in kind.options}
    for name, value in (options or {}).items():
        chosen[name] = find_option(kind, name).parse(written(value))
    seating = Seating(names, kind.sides(len(names), chosen))
    return Setup(kind, seating, dealer, chosen, occasion or Occasion())


def placeholder(seat: int) -> str:
    return f"Player {seat + 1}"


def resized(names: Sequence[str], players: int) -> tuple[str, ...]:
    """This many names: the first of these, and then placeholders that none of them has."""
    taken = set(map(folded, names))
    spare = (name for name in map(placeholder, count(len(names))) if folded(name) not in taken)
    return tuple(islice(chain(names, spare), players))


def usual(kind: Kind) -> Setup:
    """A game that can start with nothing chosen."""
    return set_up(kind, resized((), kind.players[0]))
