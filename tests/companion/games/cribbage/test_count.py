from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import chain, combinations, combinations_with_replacement, product
from random import Random

import pytest
from cribbage_scorer import cribbage_scorer

from companion import Unreadable, count_hand, rank_discards
from companion.base.cards import DECK, JACK, Card, Suit, parse_cards
from companion.games.cribbage.rules.count import POSSIBLE_COUNTS, count, total, verdict
from companion.games.cribbage.shown.count_words import call, phrases

PUBLISHED = (
    *(1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224),
    *(388740, 51680, 317340, 19656, 90100, 9168, 58248, 11196, 2708, 0),
    *(8068, 2496, 444, 356, 3680, 0, 0, 0, 76, 4),
)


@cache
def every_class():
    """Group all 12,994,800 hands by ranks, flush and nob. Return each group's example and size."""
    ways, example = Counter(), {}
    for ranks in combinations_with_replacement(range(1, 14), 4):
        marks, hands = Counter(), {}
        for suiting in product(*(combinations(Suit, n) for n in Counter(ranks).values())):
            hand = [*map(Card, ranks, chain(*suiting))]
            suits = {card.suit for card in hand}
            # No suit scores differently, so a spade starter stands for all four suits.
            mark = len(suits) == 1, suits == {Suit.SPADES}, Card(JACK, Suit.SPADES) in hand
            spades = frozenset(card for card in hand if card.suit is Suit.SPADES)
            marks[mark, spades] += 1
            hands.setdefault((mark, spades), hand)
        for (mark, spades), hand in hands.items():
            for starter in DECK[:13]:
                if starter not in spades:
                    ways[ranks, mark, starter] += 4 * marks[mark, spades]
                    example.setdefault((ranks, mark, starter), (*hand, starter))
    return [(example[key], n) for key, n in ways.items()]


def test_all_hands_against_the_published_frequencies():
    found = Counter()
    for cards, ways in every_class():
        found[total(cards)] += ways
    assert found.total() == 12_994_800
    assert tuple(found[n] for n in range(30)) == PUBLISHED


def is_one_suit(cards):
    return len({card.suit for card in cards}) == 1


@pytest.mark.parametrize("crib", [False, True])
def test_every_class_agrees_with_cribbage_scorer_and_with_its_own_parts(crib):
    classes = [cards for cards, _ in every_class()]
    if crib:  # Only a flush counts differently there, so a tenth of the rest is enough.
        classes = [c for n, c in enumerate(classes) if n % 10 == 0 or is_one_suit(c[:4])]
    for cards in classes:
        *hand, starter = [(card.rank, card.suit.value) for card in cards]
        theirs, _ = cribbage_scorer.show_calc_score(starter, hand, crib)
        assert total(cards, crib=crib) == count(cards, crib=crib).total == theirs, cards


@pytest.mark.parametrize(("crib", "flushes"), [(False, True), (True, True), (False, False)])
def test_the_counts_on_offer_are_just_those_that_can_occur(crib, flushes):
    found = {total(cards, crib=crib, flushes=flushes) for cards, _ in every_class()}
    assert found == set(POSSIBLE_COUNTS)


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("5H 5S KD 2C 9H", "Fifteen two, fifteen four, and a pair is six"),
        ("2H 4S 6D 8C KH", "No score"),
        ("2H 4S 6D JC KC", "One for his nob"),
        ("AH 2S 3D 3C 6H", "Fifteen two, and two runs of three is eight, and a pair is ten"),
        ("2H 4H 8H QH QS", "A pair is two, and a flush is six"),
        ("8H 8S 8D KC QH", "Three of a kind is six"),
    ],
)
def test_the_call(cards, said):
    assert call(count_hand(cards)) == said


def test_each_phrase_of_the_call_has_its_own_cards():
    lit = [phrase.cards for phrase in phrases(count_hand("5H 5S KD 2C 9H"))]
    assert lit == [frozenset(parse_cards(cards)) for cards in ("5H KD", "5S KD", "5H 5S")]


def test_a_claim_is_right_over_or_under():
    assert [verdict(claim, 8) for claim in (8, 7, 12)] == [
        "8 is right",
        "7 is under: 1 point missed",
        "12 is over: 4 points too many",
    ]


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("5H 5H 2C 3C 4C", "five of hearts .5H. is there twice"),
        ("5H 2C", "not 2"),
        ("1H", "'1H' is not a card"),
    ],
)
def test_a_hand_that_cannot_be(cards, reason):
    with pytest.raises(Unreadable, match=reason):
        count_hand(cards)


@pytest.mark.parametrize(
    ("cards", "flushes"),
    [("5H JH 2H 9H JS 5C", True), ("5H JH 2H 9H JS 5C", False), (Random(1).sample(DECK, 6), True)],
)
def test_discards_equal_a_brute_force_count(cards, flushes):
    cards = parse_cards(cards) if isinstance(cards, str) else cards
    unseen = [card for card in DECK if card not in cards]
    theirs = [
        (*pair, starter)
        for starter in unseen
        for pair in combinations(unseen, 2)
        if starter not in pair
    ]
    dealers = rank_discards(cards, dealer=True, flushes=flushes, opponent="random")
    others = {d.cards: d for d in rank_discards(cards, flushes=flushes, opponent="random")}
    assert len(dealers) == len(others) == 15
    assert [d.net for d in dealers] == sorted((d.net for d in dealers), reverse=True)
    for laid, hand, crib, net in dealers:
        kept = [card for card in cards if card not in laid]
        hands = Fraction(sum(total([*kept, starter], flushes=flushes) for starter in unseen), 46)
        cribs = Fraction(
            sum(total(laid + rest, crib=True, flushes=flushes) for rest in theirs), len(theirs)
        )
        assert (hand, crib, net) == (float(hands), float(cribs), float(hands + cribs))
        assert others[laid].net == float(hands - cribs)
