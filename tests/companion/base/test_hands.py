from itertools import combinations

import pytest

from companion import Unreadable, count_hand, rank_discards
from companion.base.hands import read_hand
from companion.games.cribbage.shown.count_words import call


@pytest.mark.parametrize(
    "typed",
    [
        "JH 10H 5H AH + 6S",
        "JH TH 5H AH | 6S",
        "JH TH 5H AH cut 6S",
        "Hand: JH TH 5H AH, starter: 6S.",
        "JH TH 5H AH 6S (cut)",
        "JH TH 5H AH (6S)",
        "JH-TH-5H-AH-6S",
        "JH/TH/5H/AH/6S",
        "jh10h5hAh6s",
        "HJ H10 H5 HA S6",
        "♥J♥10♥5♥A♠6",
        "J ♥\ufe0f 10 ♥\ufe0f 5 ♥\ufe0f A ♥\ufe0f \u200e6 ♠\ufe0f",
        "['JH', 'TH', '5H', 'AH', '6S']",
        "[JH] [TH] [5H] [AH] [6S]",
        "the knave of hearts, a ten of hearts, 5 hearts, an ace of hearts and six of spades",
        "cut 6S JH TH 5H AH",
        "6S cut, JH TH 5H AH",
        "6S | JH TH 5H AH",
        "JH TH [6S] 5H AH",
        "6S (JH TH 5H AH)",
        "[JH TH 5H AH] 6S",
        "6S: JH TH 5H AH",
        "Hand: 6S / JH TH 5H AH",
        "*6S JH TH 5H AH",
        "JH 6S* TH 5H AH",
        "JH*TH*5H*AH*6S",
        "JH * TH * 5H * AH * 6S",
        "Turn-up: 6S / JH TH 5H AH",
    ],
)
def test_a_hand_as_people_type_it(typed):
    assert " ".join(map(str, read_hand(typed, has_starter=True))) == "JH TH 5H AH 6S"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("7 8 8 K 6S", "Give the seven its suit"),
        ("7D 8C 8H KS 6", "Give the six its suit"),
        ("7D 8C 8H cut KS 6S", "Which card is the starter"),
        ("7D 8C 8H KS 1X", "'1X' is not a card"),
        ("crib 2H 4H 6H 8H KS", "'CRIB' is not a card"),
        ("5 5 5 5 5", "only four cards"),
        ("7d8c8hKs", "not 4"),
        ("five, six, seven and a jack", "not 4"),
        ("5H " * 400, "longer than"),
    ],
)
def test_a_hand_in_doubt_is_refused(typed, reason):
    with pytest.raises(Unreadable, match=reason):
        count_hand(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "7 8 8 K 6",
        "788k6",
        "seven eight eight king, cut six",
        "a seven, an eight, an eight, a king and a six",
    ],
)
def test_ranks_alone_are_counted_and_called(typed):
    count = count_hand(typed)
    assert (count.total, count.suits_known) == (12, False)
    assert call(count) == call(count_hand("7D 8C 8H KS 6S"))


def test_ranks_alone_score_no_flush_and_no_nob():
    assert count_hand("2 4 6 J 8").total == 0


def test_a_discard_by_ranks_alone_is_the_mean_of_the_counts():
    dealt = "5 5 6 J 2 K"
    rest = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"] * 4
    for rank in dealt.split():
        rest.remove(rank)
    choices = rank_discards(dealt, dealer=True, opponent="random")
    assert len(choices) == 15
    best = next(c for c in choices if list(map(str, c.cards)) == ["5", "6"])
    hands = [count_hand(["5", "J", "2", "K", starter]).total for starter in rest]
    threes = list(combinations(sorted(rest), 3))
    totals = {three: count_hand(["5", "6", *three]).total for three in set(threes)}
    assert best.hand == pytest.approx(sum(hands) / len(hands))
    assert best.crib == pytest.approx(sum(totals[three] for three in threes) / len(threes))


def test_a_discard_takes_the_same_forms_but_no_starter():
    assert rank_discards("h5s5d6cJ | c2 dK") == rank_discards("5H 5S 6D JC 2C KD")
    with pytest.raises(Unreadable, match="cut after the discard"):
        rank_discards("5H 5S 6D JC 2C cut KD")
