"""The hands that the simulator deals, so that someone with no deck can play real deals."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from companion.base.cards import Card, Suit
from companion.engine.entries import Redeal
from companion.engine.game import Game
from companion.engine.state import State
from companion.engine.tricks import TRICKS_PER_DEAL
from companion.games.cribbage.rules.count import HAND_SIZE
from companion.games.cribbage.rules.deal import CribbageDeal, hand_size
from companion.games.cribbage.rules.play import play_is_over

_DEALS_KEPT = 8  # Undo can go back this many deals and find the same hands.


class Hand(NamedTuple):
    name: str
    cards: tuple[Card, ...]
    used: frozenset[Card]
    seat: int | None = None  # The turned card and the crib belong to no seat.


class _Dealt(NamedTuple):
    hands: list[list[Card]]  # At Cribbage, the crib comes after the players' hands.
    turned: Card


def which_deal(game: Game) -> object:
    """Something that changes each time that the cards are gathered and dealt again."""
    misdeals = sum(isinstance(entry, Redeal) for entry in game.entries)
    return game.setup.info.id, game.state.deal_number, misdeals


def used_cards(state: State[Any]) -> frozenset[Card]:
    """The cards of this deal that are done with. At Cribbage, the show wants them all again."""
    deal = state.deal
    if not isinstance(deal, CribbageDeal):
        return frozenset(card for _, card in _plays(state))
    used = deal.shown_cards | {deal.starter} if play_is_over(state) else deal.seen
    return frozenset(filter(None, used))


class Dealer:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._deals: dict[object, _Dealt] = {}

    def hands(self, game: Game) -> list[Hand]:
        """The turned card, each seat's hand, and any crib. They are dealt when first asked for."""
        state, deal = game.state, which_deal(game)
        if deal not in self._deals:
            self._deals = dict(list(self._deals.items())[-_DEALS_KEPT:])
            self._deals[deal] = self._deal(state)
        held, turned = self._deals[deal]
        used, cribbage = used_cards(state), isinstance(state.deal, CribbageDeal)
        is_turned = frozenset({turned} & {_turned(state)})
        top = Hand("Starter" if cribbage else "Turned", (turned,), is_turned | used)
        # In a game of bidding no card is turned, so its deal has no place for one.
        hands = [top] if cribbage or "turned" in vars(state.deal) else []
        for seat, name in enumerate(state.seating.names):
            cards = held[seat]
            if seat == _takes_the_turned_card(state) and is_turned:
                cards = _exchanged(state, cards, turned, used)
            if seat not in state.gone:
                hands.append(Hand(name, _sorted(cards), used, seat))
        return [*hands, Hand("Crib", _sorted(held[-1]), used)] if cribbage else hands

    def _deal(self, state: State[Any]) -> _Dealt:
        """In a deal that has begun, each card that was played stays with whoever played it."""
        # Nobody sees the discards at Cribbage, so the hands are dealt with those already made.
        cribbage, turned = isinstance(state.deal, CribbageDeal), _turned(state)
        players = len(state.seating)
        sizes = [TRICKS_PER_DEAL] * players
        if cribbage:
            sizes = [*[hand_size(state.setup)] * players, HAND_SIZE]
        gone = used_cards(state) | {turned, *(card for _, card in _plays(state))}
        stock = [card for card in state.setup.deck if card not in gone]
        self._chance.shuffle(stock)
        hands = []
        for seat, size in enumerate(sizes):
            played = [card for player, card in _plays(state) if player == seat]
            hands.append([*played, *(stock.pop() for _ in range(size - len(played)))])
        return _Dealt(hands, turned or stock.pop())


def _plays(state: State[Any]) -> list[tuple[int, Card]]:
    """Each card that was played and is known, with the seat that played it."""
    deal = state.deal
    if isinstance(deal, CribbageDeal):
        plays = deal.pegging.played
    else:
        plays = deal.tricks.plays if hasattr(deal, "tricks") else ()
    return [(play.seat, play.card) for play in plays if play.card]


def _turned(state: State[Any]) -> Card | None:
    name = "starter" if isinstance(state.deal, CribbageDeal) else "turned"
    return getattr(state.deal, name, None)


def _takes_the_turned_card(state: State[Any]) -> int | None:
    # The games are told apart by name, so that the simulator need not import them to start.
    game, deal = state.setup.kind.name, state.deal
    if game == "euchre" and deal.maker is not None and not deal.down:
        return state.dealer
    return deal.robber if game == "25" else None


def _exchanged(
    state: State[Any], cards: list[Card], turned: Card, used: frozenset[Card]
) -> list[Card]:
    """The hand with the turned card in place of a low one."""
    trumps = state.setup.ranking(state.deal.trump).trumps if state.deal.trump else ()

    def worth(card: Card) -> tuple[bool, int, bool, int]:
        as_trump = len(trumps) - trumps.index(card) if card in trumps else 0
        return card in used, as_trump, card.corner == "A", card.rank

    discard = min(cards, key=worth)
    return cards if turned in cards else [turned if card == discard else card for card in cards]


def _sorted(cards: Sequence[Card]) -> tuple[Card, ...]:
    suits = [*Suit, None]
    return tuple(sorted(cards, key=lambda card: (suits.index(card.suit), card.rank)))
