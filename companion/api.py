"""The functions that `companion` offers to other programs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from companion.base.cards import Card
from companion.base.hands import read_hand
from companion.engine.game import Game
from companion.engine.options import Value
from companion.engine.setup import set_up
from companion.games import find_kind, rules_in_name
from companion.games.cribbage.odds.discard import SKILLED, Discard, discards
from companion.games.cribbage.rules.count import Count, count
from companion.games.cribbage.rules.options import THREE_HANDED, form_for

Cards = str | Iterable[Card | str]


def new_game(
    game: str, players: Sequence[str], *, dealer: str | None = None, **options: Value
) -> Game:
    """Start a game with no entries.

    The options are those of a record's header, with `_` in place of `-` in their names.
    """
    chosen = {name.replace("_", "-"): value for name, value in options.items()}
    setup = set_up(find_kind(game), players, options=rules_in_name(game) | chosen)
    return Game.start(replace(setup, dealer=setup.seating.seat_of(dealer or players[0])))


def replay(record: str) -> Game:
    """Replay a record's text and return the game. An error's `line` says where it stopped."""
    # This is imported here, so that commands which read no record start sooner.
    from companion.record.replay import read_record

    return read_record(record)


def count_hand(
    cards: Cards, *, crib: bool = False, flushes: bool = True, five_card: bool = False
) -> Count:
    """Count four cards and the starter, which comes last unless it is marked.

    At five-card a hand has three cards, and a crib still has four.
    """
    hand = read_hand(_text(cards), has_starter=True)
    return count(hand, crib=crib, flushes=flushes, five_card=five_card)


def rank_discards(
    cards: Cards,
    *,
    dealer: bool = False,
    flushes: bool = True,
    five_card: bool = False,
    opponent: str = SKILLED,
    players: int | None = None,
) -> tuple[Discard, ...]:
    """Every way to lay cards in the crib, best first, against a `skilled` or `random` opponent.

    Two players lay two of six cards, or two of five with `five_card`. Otherwise five cards are
    taken for a game of three, unless `players` is 4, and one is laid.
    """
    dealt = read_hand(_text(cards), has_starter=False)
    if players is None:
        players = 3 if len(dealt) == THREE_HANDED.dealt and not five_card else 2
    form = form_for(players, five_card=five_card)
    return discards(dealt, form, dealer=dealer, flushes=flushes, opponent=opponent)


def _text(cards: Cards) -> str:
    return cards if isinstance(cards, str) else " ".join(map(str, cards))
