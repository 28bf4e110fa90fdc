"""The games on offer. A new one is a folder beside this file, and its line in `CATALOGUE`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, lru_cache
from importlib import import_module
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from companion.base.cards import Card, parse_cards
from companion.base.errors import Unreadable, quoted
from companion.base.wording import listed
from companion.engine.game import Game
from companion.engine.options import Value
from companion.engine.state import NAMED, Kind, State
from companion.present.night_format import Format
from companion.present.plugin import Plugin

if TYPE_CHECKING:
    from companion.present.review.reviewer import Review, Reviewer
    from companion.present.review.timeline import Chances

T = TypeVar("T")


class Listing(NamedTuple):
    """Where a game's `PLUGIN` is, and all that Home shows of it without loading that."""

    folder: str
    title: str
    blurb: str
    cards: str

    @property
    def emblem(self) -> tuple[Card, ...]:
        return parse_cards(self.cards)


# The keys are the games' names in the record.
CATALOGUE = {
    "25": Listing("twentyfive", "Twenty-Five", "3 to 9 players", "5C JC AC"),
    "euchre": Listing("euchre", "Euchre", "3 or 4 players", "JH JD AH"),
    "cribbage": Listing("cribbage", "Cribbage", "2 to 4 players", "5H 5S JD"),
    "auction": Listing("auction", "Auction 45s", "also called 120s", "5S JS AH"),
    "hearts": Listing("hearts", "Hearts", "3 to 6 players", "AH QS 2H"),
    "spades": Listing("spades", "Spades", "two pairs", "AS KS QS"),
    "gin": Listing("gin", "Gin", "2 players", "7D 8D 9D"),
    "sheet": Listing("sheet", "Score sheet", "for any game", "AC 2D 3S"),
}


class OnDemand(Mapping[str, T]):
    """It has each of the `names` for which `find` gives something other than None."""

    def __init__(self, names: Collection[str], find: Callable[[str], T | None]) -> None:
        self._names, self._find = names, find

    def __getitem__(self, name: str) -> T:
        found = self._find(name) if name in self._names else None
        if found is None:
            raise KeyError(name)
        return found

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._names if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


@cache
def _load(name: str) -> Plugin:
    plugin: Plugin = import_module(f"{__name__}.{CATALOGUE[name].folder}").PLUGIN
    return plugin


# A game is imported when it is first looked up, so that resuming one does not wait for the others.
PLUGINS = OnDemand(CATALOGUE, _load)
KINDS = OnDemand(CATALOGUE, lambda name: _load(name).kind)
# These are the games that can be played as a card night.
FORMATS = OnDemand(CATALOGUE, lambda name: _load(name).card_night)


def plugin_of(kind: Kind) -> Plugin:
    return PLUGINS[kind.name]


def name_in(key: str) -> str:
    """The game's name in the record, without any that the table gave to it."""
    return key.partition(NAMED)[0]


def kind_of(key: str, title: str | None = None) -> Kind:
    """The game that the store keeps under this key. `title` spells a name that the table gave."""
    return KINDS[name_in(key)].called(title)


def any_game() -> Kind:
    """The rules that can stand for a game of any name."""
    return KINDS["sheet"]


def is_known(key: str) -> bool:
    return name_in(key) in CATALOGUE


def listing_of(kind: Kind) -> Listing:
    return CATALOGUE[kind.name]


def reviewer_of(kind: Kind) -> Reviewer[Any]:
    found = plugin_of(kind).reviewer
    reviewer: Reviewer[Any] = resolve_name(found)() if isinstance(found, str) else found
    return reviewer


def chances_of(state: State[Any]) -> Chances | None:
    """Each side's chance of winning, unless the game was abandoned or its rules have no model."""
    return reviewer_of(state.setup.kind).chances(state)


def review_of(game: Game) -> Review:
    return reviewer_of(game.setup.kind).review(game)


def names_of(kind: Kind) -> tuple[str, ...]:
    """A game's name in the record, its title, and whatever else people call it."""
    return kind.name, kind.title, *(other.name for other in plugin_of(kind).other_names)


def rules_in_name(name: str) -> dict[str, Value]:
    """The house rules that come with this name for a game, as a target of 110 comes with "110"."""
    others = plugin_of(find_kind(name)).other_names
    found = (other.options for other in others if _same(other.name, name))
    return dict(next(found, {}))


def _same(one: str, other: str) -> bool:
    return [*filter(str.isalnum, one.lower())] == [*filter(str.isalnum, other.lower())]


@lru_cache
def find_kind(name: str) -> Kind:
    """A game by any of its names."""
    for kind in KINDS.values():
        if any(_same(name, each) for each in names_of(kind)):
            return kind
    raise Unreadable(f"{quoted(name)} is not a game here. Choose {listed(KINDS, 'or')}")


def format_of(kind: Kind) -> Format:
    """Records can gather games of any kind under one event. Those are ranked by wins."""
    return FORMATS.get(kind.name) or by_wins(kind)


def by_wins(kind: Kind) -> Format:
    return Format(kind.title, kind.usual_players)
