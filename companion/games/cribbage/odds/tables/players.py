"""Sensible players, who deal and play real cards.

Each keeps the hand that is best on average, allowing for the crib, and plays the card that pegs
most after the next player's likely reply. None of them looks at the pegboard.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from companion.base.cards import DECK, JACK, Card
from companion.games.cribbage.odds.crib import RANKS, Ranks, shipped
from companion.games.cribbage.odds.rates import Variant
from companion.games.cribbage.odds.tables.cribs import mean_by_rank
from companion.games.cribbage.rules.count import HAND_SIZE, value
from companion.games.cribbage.rules.options import FIVE_CARD_GAME, Source
from companion.games.cribbage.rules.pegging import LIMIT, pegs

_SUITED_STARTER = 0.23  # About this share of the unseen cards are of a suit that a player holds.
_FOR_A_PIP = 0.01  # Of cards that peg alike, the highest goes first, which keeps low ones for a go.


class Turn(NamedTuple):
    """A card, or with none a go. Players are numbered from the dealer's left."""

    player: int
    card: Card | None


class Deal(NamedTuple):
    starter: Card
    hands: list[list[Card]]
    crib: list[Card]
    turns: list[Turn]
    pegged: list[tuple[int, int]]  # Each score in the play has its player and its points.


def play_a_deal(variant: Variant, chance: Random) -> Deal:
    form, players = variant.form, variant.form.players
    deck = iter(chance.sample(DECK, players * form.dealt + 2))
    dealt = [[next(deck) for _ in range(form.dealt)] for _ in range(players)]
    # The dealer comes last. At a table of four, the dealer's partner is two places before.
    owners = (players - 1, players - 3) if variant.has_two_sides else (players - 1,)
    hands = [_keep(variant, cards, own=player in owners) for player, cards in enumerate(dealt)]
    crib = [c for cards, hand in zip(dealt, hands, strict=True) for c in cards if c not in hand]
    crib += [next(deck) for _ in range(HAND_SIZE - len(crib))]
    starter = next(deck)
    seen = [[*cards, starter] for cards in dealt]
    return Deal(starter, hands, crib, *_play(hands, seen, one_series=form is FIVE_CARD_GAME))


def _keep(variant: Variant, cards: list[Card], *, own: bool) -> list[Card]:
    form, cards = variant.form, sorted(cards)
    cribs = shipped(form)[Source.OWNER if own else Source.RIVAL].cribs
    dealt = tuple(card.rank for card in cards)

    def worth(kept: tuple[Card, ...]) -> float:
        ranks = tuple(card.rank for card in kept)
        mean = mean_by_rank(ranks, dealt) + ranks.count(JACK) * _SUITED_STARTER
        if variant.flushes and len({card.suit for card in kept}) == 1:
            mean += len(kept) + _SUITED_STARTER
        crib = cribs[tuple(card.rank for card in cards if card not in kept)]
        return mean + crib if own else mean - crib

    return list(max(combinations(cards, form.dealt - form.laid), key=worth))


def _play(
    hands: Sequence[Sequence[Card]], seen: Sequence[Sequence[Card]], *, one_series: bool
) -> tuple[list[Turn], list[tuple[int, int]]]:
    held = [list(hand) for hand in hands]
    unseen = [Counter(card.rank for card in DECK if card not in own) for own in seen]
    turns, pegged, last = [], [], len(hands) - 1
    while any(held):
        pile: tuple[int, ...] = ()
        still_in, player = {p for p, cards in enumerate(held) if cards}, last
        while still_in and (room := LIMIT - sum(map(value, pile))):
            player = min(still_in, key=lambda p: (p - player - 1) % len(hands))
            fitting = [card for card in held[player] if value(card.rank) <= room]
            if not fitting:
                turns.append(Turn(player, None))
                still_in.remove(player)
                continue
            left = (player + 1) % len(hands)
            replies = len(held[left]) if left in still_in else 0
            card = _best(fitting, pile, unseen[player], replies)
            held[player].remove(card)
            for other in {*range(len(hands))} - {player}:
                unseen[other][card.rank] -= 1
            turns.append(Turn(player, card))
            pile, last = (*pile, card.rank), player
            if points := _pegs(pile):
                pegged.append((player, points))
            if not held[player]:
                still_in.remove(player)
        if sum(map(value, pile)) < LIMIT:
            pegged.append((last, 1))
        if one_series:
            break
    return turns, pegged


def _best(cards: Sequence[Card], pile: Ranks, unseen: Counter[int], rival_holds: int) -> Card:
    def worth(card: Card) -> float:
        after = (*pile, card.rank)
        return _pegs(after) - _reply(after, unseen, rival_holds) + _FOR_A_PIP * value(card.rank)

    return max(cards, key=worth) if cards[1:] else cards[0]


def _reply(pile: Ranks, unseen: Counter[int], holds: int) -> float:
    """What the next player pegs on average, holding this many of the unseen cards."""
    cards = unseen.total()
    hands, expected = comb(cards, holds), 0
    for points, rank in _scoring_replies(pile):
        # These are the hands that hold this rank, and none that would peg more.
        expected += points * (comb(cards, holds) - comb(cards - unseen[rank], holds))
        cards -= unseen[rank]
    return expected / hands


@lru_cache(maxsize=100_000)
def _scoring_replies(pile: Ranks) -> list[tuple[int, int]]:
    """Each rank that would peg next, with its points, best first."""
    room = LIMIT - sum(map(value, pile))
    replies = ((_pegs((*pile, rank)), rank) for rank in RANKS if value(rank) <= room)
    return sorted((reply for reply in replies if reply[0]), reverse=True)


@lru_cache(maxsize=500_000)
def _pegs(pile: Ranks) -> int:
    return pegs([Card(rank, None) for rank in pile])[0]
