"""The shipped table of cribs, against its script and against published figures."""

import random
from math import comb
from statistics import mean

import pytest

from companion.games.cribbage.odds.crib import rank_sets, shipped
from companion.games.cribbage.odds.tables.cribs import SETTLED, average_crib, deals_of, habit
from companion.games.cribbage.rules.options import FORMS, SIX_CARD, Source

# Michael Schell's averages for one's own crib, and for the opponent's.
PUBLISHED = {
    (5, 5): (8.79, 9.37),
    (7, 8): (6.53, 7.63),
    (1, 4): (5.43, 5.72),
    (11, 12): (4.81, 5.46),
    (9, 13): (3.06, 4.03),
}

each_form = pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)


def test_the_cribs_are_close_to_the_published_ones():
    misses = [
        abs(shipped(SIX_CARD)[source].cribs[ranks] - figure)
        for ranks, figures in PUBLISHED.items()
        for source, figure in zip((Source.OWNER, Source.RIVAL), figures, strict=True)
    ]
    assert mean(misses) < 0.05
    assert max(misses) < 0.25


@each_form
def test_every_deal_is_counted_once(form):
    for layings in shipped(form).values():
        assert sum(laying.deals for laying in layings.habit.values()) == comb(52, form.dealt)


@each_form
def test_one_more_round_leaves_a_sample_of_the_cribs_where_they_are(form):
    table = shipped(form)
    habits = {source: layings.habit for source, layings in table.items()}
    for ranks in random.Random(form.name).sample(rank_sets(form.laid), 4):
        for source, layings in table.items():
            again = round(average_crib(form, ranks, source, habits), 3)
            assert abs(again - layings.cribs[ranks]) <= SETTLED


@each_form
def test_the_script_lays_a_sample_of_ranks_as_often_as_the_table_says(form):
    laid = random.Random(form.name).choice(rank_sets(form.laid))
    holding = [
        ranks
        for ranks in rank_sets(form.dealt)
        if all(ranks.count(rank) >= laid.count(rank) for rank in laid)
    ]
    deals = list(deals_of(form, holding))
    for source, layings in shipped(form).items():
        assert habit(deals, source, layings.cribs)[laid] == layings.habit[laid]
