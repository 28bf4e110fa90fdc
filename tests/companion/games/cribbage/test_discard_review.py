"""A review says what a discard cost, and whatever reason it gives is true of the cards."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from companion import rank_discards
from companion.base.cards import DECK, Card, parse_cards
from companion.base.wording import spoken
from companion.games.cribbage.odds.discard import discards
from companion.games.cribbage.rules.options import FORMS, SIX_CARD
from companion.games.cribbage.shown.discard_review import review

NUMBERS = {spoken(number): number for number in range(1, 7)}
RANKS = {Card(rank, None).rank_word + ("es" if rank == 6 else "s"): rank for rank in range(1, 14)}
HANDS = re.compile(
    r"Laying (.+?) (?:keeps (.+)|gets more from the starter): (\S+) in hand against ([\d.]*\d)"
)
CRIBS = re.compile(r"(.+) gives (your|their) crib (\S+), against (\S+) for ([^,.]+)")
# Deals from few ranks or few suits are rich in runs, pairs and flushes.
DECKS = (DECK, [card for card in DECK if 4 <= card.rank <= 8], DECK[:26])


def reviewed(cards, laid, *, dealer=False):
    cards = parse_cards(cards)
    ranked = discards(cards, SIX_CARD, dealer=dealer, opponent="skilled")
    yours = next((choice for choice in ranked if choice.cards == parse_cards(laid)), None)
    return review(cards, ranked, yours, dealer=dealer, flushes=True)


def test_a_card_is_named_with_its_suit_when_another_of_its_rank_is_kept():
    cards = parse_cards("JH JS 3H 4H 9D KH")
    ranked = rank_discards(cards, opponent="skilled")
    found = review(cards, ranked, ranked[-1], dealer=False, flushes=True)
    assert found.comparing.startswith("J♠ 9♦ against")


def test_a_costly_discard():
    found = reviewed("5H 6S 6D 7C JC KH", "5H JC")
    assert found[2:] == (
        "That cost 10.1 points",
        "The best is to lay J♣ and K♥",
        "J-K against your 5-J",
        (
            "Laying J-K keeps the double run: 11.9 in hand against 4.5.",
            "5-J gives their crib 7.6, against 4.7 for J-K.",
        ),
    )


def test_the_best_is_set_against_the_next_best():
    found = reviewed("5H 7S 8D 8C 9H JC", "5H JC")
    assert (found.headline, found.comparing) == ("You laid the best", "5-J against 9-J")
    assert found.reasons[1].endswith(", but the hand counts for more.")
    assert reviewed("5H 7S 8D 8C 9H JC", "").headline == "Lay 5♥ and J♣"


def fifteens(hand):
    sets = (cards for size in (2, 3, 4) for cards in combinations(hand, size))
    return sum(sum(min(card.rank, 10) for card in cards) == 15 for cards in sets)


def runs(hand, length):
    sets = (sorted(card.rank for card in cards) for cards in combinations(hand, length))
    return sum(ranks == list(range(ranks[0], ranks[0] + length)) for ranks in sets)


def is_flush(hand, flushes):
    return flushes and len({card.suit for card in hand}) == 1


def sure_points(hand, flushes):
    pairs = sum(one.rank == other.rank for one, other in combinations(hand, 2))
    in_runs = 4 * runs(hand, 4) or 3 * runs(hand, 3)
    in_a_flush = len(hand) if is_flush(hand, flushes) else 0
    return 2 * (fifteens(hand) + pairs) + in_runs + in_a_flush


def only_the_first_keeps(thing, hand, other, flushes):
    held, others = (Counter(card.rank for card in cards) for cards in (hand, other))
    match thing.split():
        case ["the", "double", "run"]:
            return all((runs(h, 3) == 2 and not runs(h, 4)) == (h is hand) for h in (hand, other))
        case ["the", "run", "of", length]:
            return runs(hand, NUMBERS[length]) and not runs(other, NUMBERS[length])
        case ["the", "flush"]:
            return is_flush(hand, flushes) and not is_flush(other, flushes)
        case ["the", "pair", "of", ranks]:
            return held[RANKS[ranks]] == 2 > others[RANKS[ranks]]
        case [number, "more", "fifteen" | "fifteens"]:
            return fifteens(hand) - fifteens(other) == NUMBERS[number]
        case [number, "fifteen" | "fifteens"]:
            return (fifteens(hand), fifteens(other)) == (NUMBERS[number], 0)
        case [number, ranks]:
            return held[RANKS[ranks]] == NUMBERS[number] > others[RANKS[ranks]]
    return False


def named(name, found):
    """The choice that has this name, and then the other."""
    (pair,) = (
        (one, other)
        for one, other in ((found.best, found.other), (found.other, found.best))
        if sorted(re.split("[- ]", name))
        == sorted(card.corner if "-" in name else card.face for card in one.cards)
    )
    return pair


def is_about(figure, points):
    return abs(float(figure) - points) <= 0.5001 * 10 ** -len(figure.partition(".")[2])


def check_the_hands(reason, found, cards, flushes):
    if even := re.fullmatch(r"Either leaves (\S+) in hand\.", reason):
        assert is_about(even[1], found.best.hand) and is_about(even[1], found.other.hand)
        return
    name, things, high, low = HANDS.match(reason).groups()
    more, less = named(name, found)
    assert is_about(high, more.hand) and is_about(low, less.hand) and float(high) > float(low)
    assert ("but the crib counts for more" in reason) == (more is found.other)
    hand, other = ([card for card in cards if card not in c.cards] for c in (more, less))
    if not things:
        assert sure_points(hand, flushes) <= sure_points(other, flushes)
    for thing in re.split(", | and ", things) if things else ():
        assert only_the_first_keeps(thing, hand, other, flushes), (thing, hand, other)


def check_the_cribs(reason, found, dealer):
    assert ("your crib" if dealer else "their crib") in reason
    if even := re.fullmatch(r"Either gives \w+ crib (\S+)\.", reason):
        assert is_about(even[1], found.best.crib) and is_about(even[1], found.other.crib)
        return
    name, _, high, low, other_name = CRIBS.match(reason).groups()
    more, less = named(name, found)
    assert named(other_name, found) == (less, more)
    assert is_about(high, more.crib) and is_about(low, less.crib) and float(high) > float(low)
    assert ("but the hand counts for more" in reason) == ((more is found.other) == dealer)


def check_the_headline(found, ranked, yours):
    assert found.best.net == ranked[0].net
    if yours is None:
        assert all(card.face in found.headline for card in found.best.cards)
    elif cost := ranked[0].net - yours.net:
        under, figure = re.fullmatch(r"That cost (under )?(\S+) points", found.headline).groups()
        places = len(figure.partition(".")[2])
        on_show = round(ranked[0].net, places) - round(yours.net, places)
        assert cost < float(figure) if under else float(figure) == pytest.approx(on_show) != 0
        assert found.other == yours
    else:
        tied = ranked[1].net == yours.net
        assert found.headline == ("You laid one of the best" if tied else "You laid the best")


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
def test_every_word_of_a_review_is_true(form, deals=15):
    chance = Random(form.name)
    for number in range(deals):
        cards = chance.sample(DECKS[number % len(DECKS)], form.dealt)
        dealer, flushes = chance.random() < 0.5, chance.random() < 0.8
        ranked = discards(cards, form, dealer=dealer, flushes=flushes, opponent="skilled")
        for yours in (None, *ranked):
            found = review(cards, ranked, yours, dealer=dealer, flushes=flushes)
            check_the_headline(found, ranked, yours)
            hands, cribs = sorted(found.reasons, key=lambda reason: " gives " in reason)
            check_the_hands(hands, found, cards, flushes)
            check_the_cribs(cribs, found, dealer)
            assert "but" not in found.reasons[0]
