"""The chances at Cribbage, and the shipped tables against the script that makes them."""

from math import sqrt
from random import Random

import pytest

from companion.engine.log import add
from companion.games.cribbage.odds.race import CERTAIN, LONGEST, shipped_race
from companion.games.cribbage.odds.rates import HEELS, HEELS_RATE, VARIANTS, Variant, shipped_rates
from companion.games.cribbage.odds.tables.make import observe, solve
from tests.tables import chances, cribbage
from tests.whole_games import cribbage_by_cards, cribbage_by_taps

TWO_SIDED = [variant for variant in VARIANTS if variant.has_two_sides]


def each(variants):
    return pytest.mark.parametrize("variant", variants, ids=lambda variant: variant.name)


def mean(count):
    return sum(points * rate for points, rate in enumerate(count))


def level_on(score, **choices):
    return cribbage(ann=score, bo=score, **choices)


def test_a_deal_scores_the_published_averages():
    rates = shipped_rates(Variant.of(cribbage().setup))
    other, dealer = rates.pegging
    found = [dealer + HEELS * HEELS_RATE, other, *map(mean, rates.counts)]
    assert found == pytest.approx([3.5, 2.0, 8.1, 8.0, 4.7], abs=0.2)


def test_the_first_dealer_wins_as_often_as_is_published():
    assert chances(cribbage())[0] == pytest.approx(0.555, abs=0.02)


def test_the_order_of_counting_decides_the_end():
    assert chances(level_on(100))[0] > 0.6
    assert chances(level_on(115))[0] < 0.4


def test_only_the_holes_to_go_matter():
    assert chances(cribbage(target=61, ann=10)) == chances(cribbage(ann=70, bo=60))
    assert chances(cribbage(ann=30, dealer="Bo")) == chances(cribbage(bo=30))[::-1]


def test_each_stage_of_a_deal_is_told_apart():
    game = level_on(112)
    assert chances(game.enter("turn JH"))[0] > chances(game)[0] > chances(game.enter("turn 2H"))[0]
    # The dealer has two counts to come, and then one, and then none.
    nothing = ["show Bo 0", "show Ann 0", "crib 0"]
    after = [chances(game.enter(*nothing[:count]))[0] for count in (1, 2, 3)]
    assert after[0] > after[1] > after[2]
    assert after[2] == chances(level_on(112, dealer="Bo"))[0]


def test_the_dealer_always_pegs_once_but_may_not_peg_again():
    assert chances(cribbage(ann=120, bo=105).enter("turn 2H"))[0] > 0.999
    assert chances(cribbage(ann=116, bo=105).enter("peg Ann 4"))[0] < 0.99


def test_a_game_is_never_certain_until_it_is_over():
    assert 0.999 < chances(cribbage(ann=120))[0] < 1
    assert 0.999 < chances(cribbage(ann=100).enter(*["peg Ann 1"] * 20))[0] < 1
    assert chances(cribbage(ann=121)) == (1, 0)


def test_three_players_have_no_model():
    assert chances(cribbage(3)) is None


@each(VARIANTS)
def test_the_referee_accepts_the_sensible_players_cards_and_agrees_with_their_scores(variant):
    five_card = variant.name.startswith("five")
    start = cribbage(variant.form.players, five_card=five_card, flushes=variant.flushes)
    for seed in range(15):
        by_cards, by_taps = (
            start.after(add(*a_deal(start.state, Random(seed))))
            for a_deal in (cribbage_by_cards, cribbage_by_taps)
        )
        assert by_cards.state.marks == by_taps.state.marks
        assert not by_cards.state.flags


@each(VARIANTS)
def test_a_sample_of_deals_agrees_with_the_shipped_rates(variant):
    deals = 400
    sample, shipped = observe(variant, deals).rates(), shipped_rates(variant)
    # No count has a standard deviation above 4.5, and no player's pegging one above 3.
    assert [*map(mean, sample.counts)] == pytest.approx(
        [*map(mean, shipped.counts)], abs=3 * 4.5 / sqrt(deals)
    )
    assert sample.pegging == pytest.approx(shipped.pegging, abs=3 * 3 / sqrt(deals))


@each(TWO_SIDED)
def test_the_script_makes_the_shipped_chances_again(variant):
    shipped, chance, near = shipped_race(variant), Random(1), 8
    fresh = solve(shipped_rates(variant), near)
    for _ in range(60):
        stage = chance.randrange(shipped.stages)
        at_the_end = stage, chance.randint(1, near), chance.randint(1, near)
        assert fresh.chance(*at_the_end) == pytest.approx(shipped.chance(*at_the_end), abs=2e-4)
        anywhere = stage, chance.randint(1, LONGEST), chance.randint(1, LONGEST)
        assert shipped.worked_out(*anywhere) == pytest.approx(
            shipped.chance(*anywhere), abs=1 / CERTAIN
        )
