"""The functions that `companion` offers to other programs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from companion.base.cards import Card, parse_cards
from companion.engine.game import Game
from companion.engine.options import Value
from companion.engine.setup import set_up
from companion.games import find_kind
from companion.games.cribbage.count import Count, count
from companion.games.cribbage.discard import Discard, discards
from companion.record.replay import read_record

Cards = str | Iterable[Card | str]


def new_game(
    game: str, players: Sequence[str], *, dealer: str | None = None, **options: Value
) -> Game:
    """Start a game with no entries.

    The options are those of a record's header, with `_` in place of `-` in their names.
    """
    chosen = {name.replace("_", "-"): value for name, value in options.items()}
    setup = set_up(find_kind(game), players, options=chosen)
    return Game.start(replace(setup, dealer=setup.seating.seat_of(dealer or players[0])))


def replay(record: str) -> Game:
    """Replay a record's text and return the game. An error's `line` says where it stopped."""
    return read_record(record)


def count_hand(cards: Cards, *, crib: bool = False, flushes: bool = True) -> Count:
    """Count four cards and the starter, which comes last."""
    return count(_cards(cards), crib=crib, flushes=flushes)


def rank_discards(
    cards: Cards, *, dealer: bool = False, flushes: bool = True
) -> tuple[Discard, ...]:
    """The fifteen ways to lay two of six cards in the crib, best first."""
    return discards(_cards(cards), dealer=dealer, flushes=flushes)


def _cards(cards: Cards) -> tuple[Card, ...]:
    return parse_cards(cards if isinstance(cards, str) else " ".join(map(str, cards)))
