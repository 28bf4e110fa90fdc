"""A play that is called with no game."""

from random import Random

import pytest
from cribbage_scorer import cribbage_scorer

from companion.base.cards import DECK
from companion.base.hands import read_hand
from companion.games.cribbage.rules.calling import call_play


def last_of(cards, earlier=""):
    return call_play(*(read_hand(each, has_starter=False) for each in (cards, earlier)))[-1]


@pytest.mark.parametrize(
    ("cards", "earlier", "reason"),
    [
        ("3 4 4 5", "", "3-4-5 is no run: another 4 came between"),
        ("3 K 4 5", "", "3-4-5 is no run: the K came between"),
        ("3 9 9 4 5", "", "3-4-5 is no run: a pair of 9s came between"),
        ("2 K 3 4 5", "", "2-3-4-5 is no run of four: the K came between"),
        ("4 7 5", "", "4-5-7 is no run: it skips the 6"),
        ("K A Q", "", "Q-K-A is no run: an ace is always low"),
        ("7 2 7", "", "The two 7s are no pair: the 2 came between"),
        ("7", "K 9 7", "The two 7s are no pair: the count started again between them"),
        ("7 7", "K 9 7", "Earlier 7s add nothing to these: the count started again between them"),
        ("8", "K 9 7", "7-8-9 is no run: the count started again between them"),
        ("2H 9H 5H KH", "", "No flush: suits do not count in the play"),
        ("7 8 6", "", None),
        ("K Q", "", None),
        ("2 9 5", "K 9 7", None),
    ],
)
def test_what_a_card_only_seems_to_make(cards, earlier, reason):
    miss = last_of(cards, earlier).near_miss
    assert (miss and miss.reason) == reason


def test_every_card_pegs_what_another_scorer_says_and_no_near_miss_really_scores():
    chance, misses = Random(1), 0
    for deck in (DECK, [card for card in DECK if card.rank < 7]) * 150:
        cards = chance.sample(deck, 9)
        while sum(min(card.rank, 10) for card in cards) > 31:
            cards.pop()
        for laid, play in enumerate(call_play(cards), 1):
            ranks = [card.rank for card in cards[:laid]]
            pairs = [(card.rank, card.suit.value) for card in cards[:laid]]
            theirs = cribbage_scorer.play_score_ongoing(pairs)[:2]
            assert (play.total, play.points) == theirs, cards[:laid]
            if miss := play.near_miss:
                misses += 1
                last = sorted(ranks[-len(miss.cards) :])
                assert play.card in miss.cards
                assert miss.kind != "run" or last != list(range(last[0], last[0] + len(last)))
                assert miss.kind != "pair" or ranks[-1] != ranks[-2]
    assert misses > 100
