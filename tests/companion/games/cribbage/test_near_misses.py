"""Near misses, against an oracle that shares no code with the rules."""

import re
from itertools import combinations, permutations
from random import Random

import pytest
from cribbage_scorer import cribbage_scorer

from companion import count_hand
from companion.base.cards import DECK, Card, Suit
from companion.games.cribbage.rules.count import count
from tests.tables import FULL

CORNERS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
IN_WORDS = {"two": 2, "three": 3, "four": 4, "five": 5}
# Each is a stretch of ranks that passes from the king to the ace, with the longest first.
ROUND_THE_CORNER = [
    [(first + step) % 13 + 1 for step in range(length)]
    for length in (5, 4, 3)
    for first in range(14 - length, 13)
]


def pips(cards):
    return sum(min(card.rank, 10) for card in cards)


def subsets(cards):
    return [chosen for size in range(1, 6) for chosen in combinations(cards, size)]


def has_a_run(ranks):
    return any({rank + 1, rank + 2} <= set(ranks) for rank in ranks)


def expected(cards, crib, flushes):
    """The kind of each near miss, with how many cards it is about and words that it must have."""
    *hand, starter = cards
    ranks = [card.rank for card in cards]
    found = {}
    if corner := next((run for run in ROUND_THE_CORNER if set(run) <= set(ranks)), None):
        length = {4: " of four", 5: " of five"}[len(corner)] if has_a_run(corner) else ""
        found["run"] = len(corner), f"{'-'.join(CORNERS[r - 1] for r in corner)} is no run{length}:"
    for suit in Suit:
        held, cut = sum(card.suit is suit for card in hand), int(starter.suit is suit)
        is_a_flush = held == len(hand) and (cut or not crib)
        if is_a_flush and not flushes:
            found["flush"] = held + cut, f"{suit.word} score nothing"
        elif flushes and not is_a_flush and held + cut == len(hand):
            found["flush"] = held + cut, suit.word + (" in a crib" if crib else " and the starter")
    jacks = [card for card in hand if card.rank == 11]
    if starter.rank == 11:
        found["nob"] = 1, "as the starter"
    elif jacks and Card(11, starter.suit) not in hand:
        found["nob"] = len(jacks), f"the starter's suit, {starter.suit.word}"
    return found


def check_why_nothing(cards, fifteen, pair):
    assert (fifteen.kind, pair.kind) == ("fifteen", "pair")
    nearest = min(abs(pips(chosen) - 15) for chosen in subsets(cards))
    if fifteen.cards:
        added, made = re.fullmatch(r"No fifteen: (.+) is (\d+), .+", fifteen.reason).groups()
        assert added.split(" + ") == [CORNERS[card.rank - 1] for card in fifteen.cards]
        assert pips(fifteen.cards) == int(made)
        assert abs(int(made) - 15) == nearest > 0
    else:
        assert not any(pips([card]) % 2 for card in cards)
    assert len({card.rank for card in cards}) == len(cards)
    assert all(card.rank >= 10 for card in pair.cards)


def check(cards, *, crib, flushes, five_card=False):
    counted = count(cards, crib=crib, flushes=flushes, five_card=five_card)
    misses, wanted = list(counted.near_misses), expected(cards, crib, flushes)
    assert all(set(miss.cards) <= set(cards) for miss in misses)
    if not counted.total:
        check_why_nothing(cards, misses.pop(0), misses.pop(0))
        assert not has_a_run([card.rank for card in cards])
        wanted.setdefault("run", (0, "No run"))
    assert sorted(miss.kind for miss in misses) == sorted(wanted), cards
    for kind, about, reason in misses:
        assert (len(about), wanted[kind][1] in reason) == (wanted[kind][0], True), (cards, reason)
        if kind == "flush":
            said = IN_WORDS[reason.split()[0].lower()] + int("the starter" in reason)
            assert (said, len({card.suit for card in about})) == (len(about), 1)
    return misses


def every_hand(size):
    """One of each set of hands that differ only in which suit is which."""
    spades, *others = Suit
    swaps = [{spades: spades, **dict(zip(others, p, strict=True))} for p in permutations(others)]
    for hand in combinations(sorted(DECK), size):
        if all(list(hand) <= sorted(Card(r, swap[s]) for r, s in hand) for swap in swaps):
            yield from ((*hand, starter) for starter in DECK[:13] if starter not in hand)


@pytest.mark.parametrize("flushes", [True, False])
@pytest.mark.parametrize(("size", "crib"), [(4, False), (4, True), (3, False)])
def test_no_near_miss_is_false_and_none_is_left_out(size, crib, flushes):
    chance, two_suits = Random(size), [card for card in DECK if card.suit.red]
    sample = (chance.sample(deck, size + 1) for deck in (DECK, two_suits) for _ in range(350))
    kinds = {
        miss.kind
        for cards in (every_hand(size) if FULL else sample)
        for miss in check(cards, crib=crib, flushes=flushes, five_card=size == 3)
    }
    assert kinds == {"run", "flush", "nob"}


def test_most_hands_that_score_have_no_near_miss():
    chance = Random(1)
    hands = [chance.sample(DECK, 5) for _ in range(500)]
    pairs = [[(card.rank, card.suit.value) for card in hand] for hand in hands]
    scores = [cribbage_scorer.show_calc_score(each[4], each[:4], False)[0] for each in pairs]
    misses = [len(count(hand).near_misses) for hand, n in zip(hands, scores, strict=True) if n]
    assert misses.count(0) > 0.6 * len(misses)


@pytest.mark.parametrize(
    ("cards", "rules", "reason"),
    [
        ("2H 4H 7H 8H KS", {"crib": True}, "Four hearts in a crib are no flush: it takes all five"),
        ("2H 4H 7H 8S KH", {}, "Three hearts and the starter are no flush: the hand needs four"),
        (
            "2H 7H 8S KH",
            {"five_card": True},
            "Two hearts and the starter are no flush: the hand needs three",
        ),
        (
            "2H 4H 7H 8H KS",
            {"flushes": False},
            "Four hearts score nothing: flushes are not being played",
        ),
        ("Q K A 5 8", {}, "Q-K-A is no run: an ace is always low"),
        ("K A 2 5 8", {}, "K-A-2 is no run: nothing comes after a king"),
        ("J Q K A 5", {}, "J-Q-K-A is no run of four: an ace is always low"),
        ("JH 5S 2D 8D 9C", {}, "No point for his nob: the jack is not the starter's suit, clubs"),
        (
            "9H 5S 2D 8D JC",
            {},
            "A jack as the starter is not his nob: it is the dealer's two for his heels",
        ),
    ],
)
def test_the_words_of_each_near_miss(cards, rules, reason):
    assert [miss.reason for miss in count_hand(cards, **rules).near_misses] == [reason]


def test_a_hand_of_nothing_says_why():
    assert [miss.reason for miss in count_hand("AH 3S 7D QC KH").near_misses] == [
        "No fifteen: A + 3 + Q is 14, and nothing is nearer",
        "No pair: Q and K count ten each, but are not alike",
        "Q-K-A is no run: an ace is always low",
    ]
    assert [miss.reason for miss in count_hand("2 4 6 8 K").near_misses] == [
        "No fifteen: every card counts an even number",
        "No pair: no two cards are alike",
        "No run: no three cards are in a row",
    ]
