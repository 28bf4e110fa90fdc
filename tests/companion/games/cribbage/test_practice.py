from random import Random

import pytest

from companion import count_hand
from companion.games.cribbage.shown.practice import Answer, Catch, Practice, catches


def share_dealt(catch, said, hands=300):
    """How often a kind of hand is dealt to a player who counts in this way."""
    practice, dealt = Practice(Random(1), 0, flushes=True, five_card=False), 0
    for _ in range(hands):
        dealt += catch in catches(practice.hand)
        practice.answer(said(practice.hand), 0)
        practice.deal(0)
    return dealt / hands, practice


def blind_to(kind):
    return lambda hand: sum(part.points for part in hand.parts if part.kind != kind)


def counts_any_jack(hand):
    return hand.total + int(Catch.FALSE_NOBS in catches(hand))


@pytest.mark.parametrize(
    ("catch", "said"),
    [
        (Catch.NOBS, blind_to("nob")),
        (Catch.DOUBLE_RUNS, blind_to("run")),
        (Catch.FLUSHES, blind_to("flush")),
        (Catch.FALSE_NOBS, counts_any_jack),
    ],
)
def test_more_is_dealt_of_the_kind_that_the_player_misses(catch, said):
    usual, faultless = share_dealt(catch, lambda hand: hand.total)
    more, careless = share_dealt(catch, said)
    assert more > max(2 * usual, 0.3)
    assert (faultless.to_work_on, catch in careless.to_work_on[:2]) == ([], True)


def test_a_kind_that_is_mended_is_dealt_as_usual_again():
    _, practice = share_dealt(Catch.NOBS, blind_to("nob"), hands=60)
    assert practice.to_work_on
    for _ in range(60):
        practice.answer(practice.hand.total, 0)
        practice.deal(0)
    assert practice.to_work_on == []


@pytest.mark.parametrize(
    ("cards", "crib", "said", "suspects"),
    [
        ("JH 5S 2D 9C 7H", False, 2, [Catch.NOBS]),
        ("2H 4H 7H 8H KS", True, 6, [Catch.FALSE_FLUSHES]),
        ("QH KS AD 5C 8H", False, 7, [Catch.FALSE_RUNS]),
        ("5H 5S KD 2C 9H", False, 4, [Catch.FIFTEENS, Catch.PAIRS]),
        ("5H 5S KD 2C 9H", False, 11, []),
        ("2H 4S 6D 8C KH", False, 19, []),
    ],
)
def test_only_a_slip_that_explains_the_answer_is_suspected(cards, crib, said, suspects):
    assert Answer(count_hand(cards, crib=crib), said, 1).suspects == suspects


def test_the_hands_follow_the_house_rules():
    practice, sizes = Practice(Random(1), 0, flushes=False, five_card=True), set()
    for _ in range(100):
        sizes.add((practice.hand.crib, len(practice.hand.cards)))
        assert Catch.FLUSHES not in catches(practice.hand)
        practice.answer(0, 0)
        practice.deal(0)
    assert sizes == {(False, 4), (True, 5)}
