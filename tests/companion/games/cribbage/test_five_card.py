"""Five-card Cribbage: its counts, its discards and its one count of play."""

from fractions import Fraction
from itertools import combinations

import pytest

from companion import Unreadable, count_hand, rank_discards
from companion.base.cards import DECK, parse_cards
from companion.games.cribbage.rules.count import COUNTS_OF, count, total
from companion.games.cribbage.shown.count_words import call
from companion.record.replay import report
from tests.commands import run
from tests.tables import cribbage, flagged, refused, sides


def five_card(**choices):
    return cribbage(five_card=True, **choices)


def by_brute_force(hand, starter):
    """The points without any flush, and the flush, from the rules alone."""
    ranks = sorted(card.rank for card in (*hand, starter))
    subsets = [subset for size in (2, 3, 4) for subset in combinations(ranks, size)]
    fifteens = sum(sum(min(rank, 10) for rank in subset) == 15 for subset in subsets)
    pairs = sum(len(subset) == 2 and subset[0] == subset[1] for subset in subsets)
    runs = [len(s) for s in subsets if len(s) > 2 and s == tuple(range(s[0], s[0] + len(s)))]
    nob = any(card.rank == 11 and card.suit == starter.suit for card in hand)
    suits = {card.suit for card in hand}
    flush = 3 + (starter.suit in suits) if len(suits) == 1 else 0
    return 2 * fifteens + 2 * pairs + (4 if 4 in runs else sum(runs)) + nob, flush


def test_every_hand_agrees_with_a_brute_force_count():
    # No suit scores differently, so a spade starter stands for all four suits. Of two hands that
    # differ only by swapping the other three suits about, the first stands for both.
    hands, examples = {}, {}
    for hand in combinations(DECK, 3):
        names = {DECK[0].suit: 0}
        hands.setdefault(tuple((c.rank, names.setdefault(c.suit, len(names))) for c in hand), hand)
    for hand in hands.values():
        for starter in set(DECK[:13]) - set(hand):
            cards, (points, flush) = (*hand, starter), by_brute_force(hand, starter)
            assert total(cards) == points + flush, cards
            assert total(cards, flushes=False) == points, cards
            examples[points, flush, tuple(sorted(card.rank for card in cards))] = cards
    # Naming the parts is slower, so it is tried once for each set of ranks and each way to score.
    for (points, flush, _), cards in examples.items():
        assert count(cards, five_card=True).total == points + flush, cards
    found = {n for points, flush, _ in examples for n in (points, points + flush)}
    assert found == set(COUNTS_OF[3])


def test_the_call_names_a_flush_of_three_or_four():
    assert call(count_hand("2H 4H 8H 9D", five_card=True)) == "Fifteen two, and a flush is five"
    assert call(count_hand("QH cut, 2H 4H 8H", five_card=True)) == "A flush is four"


def test_a_crib_is_as_usual():
    assert count_hand("2H 4H 6H 8H KS", crib=True, five_card=True).total == 0
    with pytest.raises(Unreadable, match="Give five cards, the starter last, not 4"):
        count_hand("2H 4H 6H 8H", crib=True, five_card=True)
    with pytest.raises(Unreadable, match="Give four cards, the starter last, not 5"):
        count_hand("2H 4H 6H 8H KS", five_card=True)


def test_discards_equal_a_brute_force_count():
    cards = parse_cards("5H JH 2H 9H JS")
    unseen = [card for card in DECK if card not in cards]
    theirs = [(*two, cut) for cut in unseen for two in combinations(unseen, 2) if cut not in two]
    choices = rank_discards(cards, dealer=True, five_card=True, opponent="random")
    assert len(choices) == 10
    for laid, hand, _, _ in choices:
        kept = [card for card in cards if card not in laid]
        assert hand == sum(sum(by_brute_force(kept, starter)) for starter in unseen) / 47
    suited = next(choice for choice in choices if choice.cards == cards[:2])
    cribs = sum(total(suited.cards + rest, crib=True) for rest in theirs)
    assert suited.crib == float(Fraction(cribs, len(theirs)))


def test_the_commands_take_the_flag():
    assert run("count", "2H 4H 8H 9D", "--five-card").out == "5: Fifteen two, and a flush is five\n"
    (found,) = run("discard", "5H 5S 6D JC 2C", "--five-card", "--json").objects
    assert len(found["discards"]) == 10
    assert "Give the five cards" in run("discard", "5H 5S 6D JC 2C KD", "--five-card").err


def test_it_is_for_two_and_to_61_unless_the_table_says_otherwise():
    assert [five_card().setup.target, five_card(target=121).setup.target] == [61, 121]
    with pytest.raises(Unreadable, match="for 2 players, not 3"):
        cribbage(3, five_card=True)


def test_three_for_last_is_pegged_once_and_outlasts_a_misdeal():
    assert sides(five_card(dealer="Bo")) == [3, 0]
    game = five_card().enter("peg Bo 2", "redeal")
    assert sides(game) == [0, 3]
    assert sides(game.enter("show Bo 0", "show Ann 0", "crib 0")) == [0, 3]


@pytest.mark.parametrize(
    ("lines", "scores"),
    [
        (["play KH QD 9S", "go", "go"], [0, 4]),
        (["play KH QD 9S 2C"], [2, 3]),
        (["play KH QD 8S", "play AC by Bo", "go"], [0, 4]),
        (["play AH 3D 5S AC 7H 9D"], [1, 3]),
    ],
)
def test_the_play_ends_with_its_first_count(lines, scores):
    game = five_card().enter(*lines)
    assert (sides(game), game.turn, sides(game.enter("go"))) == (scores, "Bo", scores)
    for line in ("play AS", "play KS by Ann"):
        with refused("one count only"):
            game.enter(line)


def test_a_hand_is_three_cards_and_the_crib_four():
    game = five_card().enter("show Bo 2H 4H 8H 9D", "show Ann 6S 7C 8C", "crib 2C 4C QC KC")
    assert (sides(game), game.dealer) == ([8 + 2, 3 + 5], "Bo")


def test_a_hand_that_was_all_played_needs_no_second_entry():
    assert sides(five_card().enter("turn 9C", "play AH 3D 5S AC 7H 9D", "show Bo")) == [1, 5]


def test_a_card_left_over_that_would_have_fitted_is_flagged():
    game = five_card().enter("turn 3C", "play KH QD 9S", "go", "go", "show Bo KH 9S 3H")
    assert (flagged(game), flagged(game.enter("show Ann QD 2S KS"))) == ([], ["Ann"])


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["show Bo 16"], "No hand counts 16"),
        (["turn 3C", "play KH QD 9S", "go", "go", "show Bo"], "give its three cards"),
        (["play KH QD 9S", "play 7C by Ann"], "one count only"),
        (["result 61 2"], "Bo began with 3 for last"),
        (["result 121 88"], "one side on 61"),
    ],
)
def test_what_cannot_be_true(lines, reason):
    game = five_card().enter(*lines[:-1])
    with refused(reason):
        game.enter(lines[-1])


def test_a_crib_may_count_more_than_any_hand():
    assert sides(five_card().enter("show Bo 20", "show Ann 0", "crib 29")) == [29, 23]


def test_a_hand_of_the_wrong_size_cannot_be_read():
    with pytest.raises(Unreadable, match="Give three cards, or four with the starter last, not 5"):
        five_card().enter("show Bo 2H 4H 6H 8H KS")
    with pytest.raises(Unreadable, match="Give four cards, or five with the starter last, not 3"):
        cribbage().enter("turn 9D", "show Bo 2H 4H 8H")


@pytest.mark.parametrize(("loser", "skunked"), [(30, {"Bo": 1}), (31, {})])
def test_a_reported_score_already_holds_the_three_for_last(loser, skunked):
    game = five_card().enter(f"result 61 {loser}")
    assert (sides(game), report(game)["skunked"]) == ([61, loser], skunked)


def test_three_for_last_follows_a_change_of_the_first_dealer_only():
    assert sides(five_card().enter("deal Bo")) == [3, 0]
    assert sides(five_card().enter("deal Bo", "peg Bo 2", "redeal")) == [3, 0]
    assert sides(five_card().enter("peg Bo 2", "deal Bo")) == [0, 5]
