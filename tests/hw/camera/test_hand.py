import math
from random import Random

import pytest

from companion.base.cards import Card, parse_cards
from companion.games.cribbage.rules.count import total
from hw.camera.hand import Need, SeenHand, lying_apart
from tests.sights import APART, ROW, fanned, laid_out, lying

C = Card.parse
NOB = "5H 5S 5D JC 5C"  # It is worth 28 or 29, by its starter.
PLAIN = "2H 4S 7D 8C KC"  # No starter changes this.
ABOVE = [*ROW[:4], (420, 250)]
UNEVEN = [(170, 480), (320, 470), (500, 495), (660, 480), (870, 470)]


def hand_of(seen, slots=(None,) * 5, **more):
    return SeenHand(seen, slots, total, **more)


@pytest.mark.parametrize(
    ("places", "apart"),
    [
        (APART, "5C"),
        (ABOVE, "5C"),
        ([(100, 480), *[(x + 250, y) for x, y in ROW[:4]]], "5H"),
        (ROW, None),
        (UNEVEN, None),
        ([*ROW[:3], (250, 250), (420, 250)], None),
        ([*ROW[:3], (900, 480), (1070, 480)], None),
        ([(0, 480), *[(x + 250, y) for x, y in ROW[:3]], (1150, 480)], None),
    ],
)
def test_a_card_lies_apart_only_if_it_alone_clearly_does_however_the_photo_is_turned(places, apart):
    for turn in (0, 0.7, math.pi / 2, 3):
        turned = [complex(*place) * complex(math.cos(turn), math.sin(turn)) for place in places]
        cards = laid_out(NOB, [(each.real, each.imag, turn) for each in turned])
        assert lying_apart(cards) == (apart and C(apart))


def test_the_top_card_of_a_fan_is_not_apart_and_a_card_beside_the_fan_is():
    assert lying_apart(fanned(NOB)) is None
    assert lying_apart((*fanned("5H 5S 5D JC"), lying("5C", 660, 520))) == C("5C")


def test_corners_that_were_missed_never_set_a_card_of_a_row_apart():
    chance = Random(1)
    for _ in range(100):
        cards = [
            lying(word, *place, chance.choice((0, math.pi)), whole=chance.random() < 0.4)
            for word, place in zip(NOB.split(), ROW, strict=False)
        ]
        assert lying_apart(cards) is None


def test_the_starter_is_the_card_apart_and_is_asked_for_only_when_it_matters():
    assert hand_of(laid_out(NOB, APART)).hand == parse_cards(NOB)
    assert hand_of(laid_out(f"{NOB} JK?", [*APART, ROW[0]])).hand == parse_cards(NOB)
    plain = hand_of(laid_out(PLAIN))
    assert (plain.doubt, plain.starter, set(plain.hand)) == (None, None, set(parse_cards(PLAIN)))
    for cards in (NOB, "2H 4H 7H 8H KC"):
        asked = hand_of(laid_out(cards))
        assert (asked.doubt.need, asked.hand) == (Need.STARTER, None)
    assert hand_of(laid_out(NOB, APART)).starting_with(C("5S")).hand[-1] == C("5S")


@pytest.mark.parametrize(
    ("cards", "need", "words"),
    [
        ("5H 5S? 5D JC 5C", Need.UNSURE, "Is that 5♠?"),
        (f"{NOB} 9D?", Need.UNSURE, "Is that 9♦?"),
        (f"{NOB} 9D", Need.TOO_MANY, "One card too many"),
        ("5H 5S 5D", Need.TOO_FEW, "Two cards are missing"),
        ("5H 5S 5D JK? 5C", Need.TOO_FEW, "One card is missing"),
        ("", Need.TOO_FEW, "No cards were found"),
        ("5H 5S 5D JK 5C", Need.STRAY, "A joker cannot be counted"),
        ("5H 5S 5D AS 5C", Need.STRAY, "A♠ is not in this hand"),
    ],
)
def test_nothing_is_counted_while_there_is_a_doubt(cards, need, words):
    seen = hand_of(laid_out(cards), elsewhere=frozenset([C("AS")]))
    assert (seen.doubt.need, seen.doubt.words, seen.hand) == (need, words, None)


def test_an_unsure_card_is_confirmed_changed_or_taken_out():
    seen = hand_of(laid_out("5H 5S? 5D JC 5C", APART))
    assert seen.confirming(C("5S")).hand == parse_cards(NOB)
    assert seen.changing(C("5S"), C("6S")).hand == parse_cards("5H 6S 5D JC 5C")
    assert seen.without(C("5S")).doubt.need is Need.TOO_FEW
    twice_read = hand_of(laid_out(f"{PLAIN} KS?")).changing(C("KS"), C("KC"))
    assert sorted(twice_read.hand) == sorted(parse_cards(PLAIN))


def test_the_gap_that_an_unread_card_left_does_not_make_a_starter():
    seen = hand_of(laid_out("5H 5S 5D 5C", [*ROW[:3], ROW[4]]))
    assert seen.adding(C("JC")).doubt.need is Need.STARTER


def test_cards_that_are_known_need_not_be_in_the_photo_nor_lie_apart():
    known = (None, None, None, None, C("5H"))
    for cards in ("5S 5D JC 5C", "5H? 5S 5D JC 5C"):
        assert hand_of(laid_out(cards, APART), known).hand == parse_cards("5S 5D JC 5C 5H")
    assert hand_of(laid_out("6H 5S 5D JC 5C"), known).doubt.need is Need.TOO_MANY
    played = hand_of(laid_out("5H 5S 5C JC 5D", APART), (C("5D"), None, None, None, None))
    assert played.doubt.need is Need.STARTER
    assert C("5D") not in played.may_start
