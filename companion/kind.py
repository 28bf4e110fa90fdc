"""What a game's folder must supply. Nothing outside that folder asks which game it is."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from companion.cards import Card, Suit
    from companion.demo import Player
    from companion.entries import Entry
    from companion.options import Option, Value
    from companion.presenter import Presenter
    from companion.reference import Section
    from companion.setup import Setup
    from companion.state import State
    from companion.tallies import Tallies
    from companion.tricks import Ranking


@dataclass(frozen=True, eq=False, repr=False)
class Kind:
    name: str  # in the record's header
    title: str
    blurb: str
    emblem: tuple[Card, ...]
    players: range
    deck: tuple[Card, ...]
    options: tuple[Option[Value], ...]
    entries: tuple[type[Entry], ...]

    sides: Callable[[int, Mapping[str, Value]], int]  # from the number of players and the options
    new_deal: Callable[[], Any]
    apply: Callable[[State[Any], Entry], State[Any]]
    turn: Callable[[State[Any]], int | None]

    presenter: Presenter
    tallies: Tallies
    reference: Callable[[Setup], tuple[Section, ...]]
    demo: Player

    ranking: Callable[[Setup, Suit], Ranking] | None = None  # for games of tricks
    skunks: Callable[[State[Any]], dict[int, int]] = lambda state: {}  # by side
    stops_at_target: bool = True
    low_card_deals: bool = False

    def __repr__(self) -> str:
        return self.title
