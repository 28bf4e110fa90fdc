"""The plan of a card night: what may be changed in it, and what makes sense."""

from dataclasses import replace

import pytest

from companion.base import limits
from companion.base.errors import Unreadable
from companion.base.money import Money
from companion.evening.charts import Round
from companion.evening.nights.comings_and_goings import (
    joined_at_once_by,
    joined_by,
    left_by,
    one_short,
    with_stand_in,
)
from companion.evening.nights.night import CardNight
from companion.evening.nights.purse import SHARINGS
from companion.games import KINDS
from tests.tables import NAMES, says

CLUB = CardNight(
    name="Friday",
    kind=KINDS["cribbage"],
    options={},
    here=NAMES[:5],
    entrants=NAMES[:5],
    rounds=(
        Round((("Ann", "Bo"), ("Cy", "Di")), ("Eve",)),
        Round((("Eve", "Cy"), ("Di", "Ann")), ("Bo",)),
        Round((("Bo", "Di"), ("Ann", "Eve")), ("Cy",)),
    ),
)
CROWD = tuple(f"P{n}" for n in range(limits.NIGHT_NAMES))


def seated(round):
    return {name for table in round.tables for name in table}


REFUSED = {
    "There is no round left for Fay. Add a round first": lambda: joined_by(CLUB, ("Fay",), 4),
    "ann is already here": lambda: joined_by(CLUB, ("ann",), 2),
    "A card night is for at most 120 players": (
        lambda: joined_by(replace(CLUB, here=CROWD[:120]), ("Fay",), 2)
    ),
    "At most 256 people can come and go in one night": (
        lambda: with_stand_in(replace(CLUB, passed_over=CROWD[5:]), "Fay", "Ann", 2)
    ),
    "It takes 4 players. Find a stand-in, or end the night": (
        lambda: left_by(left_by(CLUB, "Ann", 2), "Bo", 2)
    ),
    "ann has already had a seat in round 1": (
        lambda: joined_at_once_by(left_by(CLUB, "Ann", 2), ("ann",))
    ),
    "Bo already has a seat": lambda: with_stand_in(CLUB, "Bo", "Ann", 1),
    "Cy already has a seat": lambda: with_stand_in(CLUB, "Cy", "Ann", 4),
    "Eve is sitting out, and needs no stand-in": lambda: with_stand_in(CLUB, "Eve", "Eve", 1),
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_change_that_cannot_be_made_says_why(words):
    with says(words):
        REFUSED[words]()


def test_a_latecomer_can_join_for_the_last_round_and_pays_the_entry():
    night = joined_by(CLUB, ("Fay",), 3)
    assert night.rounds[:2] == CLUB.rounds[:2] and seated(night.rounds[2]) == set(NAMES[:6])
    assert night.here == night.entrants == NAMES[:6]


def test_a_latecomer_makes_up_a_table_with_whoever_is_sitting_out():
    night = replace(CLUB, round=2)
    assert one_short(night) == ("Bo",)
    first, second, third = joined_at_once_by(night, ("Fay",)).rounds
    assert (first, second) == (CLUB.rounds[0], ((*CLUB.rounds[1].tables, ("Bo", "Fay")), ()))
    assert seated(third) == set(NAMES[:6])
    assert one_short(left_by(night, "Bo", 3)) == ()


def test_someone_who_has_been_here_can_come_back_to_a_night_that_is_full_of_names():
    night = replace(left_by(CLUB, "Ann", 2), passed_over=CROWD[5:])
    assert "Ann" in joined_by(night, ("Ann",), 3).here


def test_a_newcomer_who_stands_in_takes_every_later_place():
    night = with_stand_in(CLUB, "Fay", "Bo", 2)
    assert night.here == ("Ann", "Fay", "Cy", "Di", "Eve")
    assert night.rounds == (
        CLUB.rounds[0],
        (CLUB.rounds[1].tables, ("Fay",)),
        ((("Fay", "Di"), ("Ann", "Eve")), ("Cy",)),
    )


@pytest.mark.parametrize(
    ("name", "start", "tables"),
    [("Bo", 2, (("Eve", "Cy"), ("Di", "Bo"))), ("Cy", 3, (("Bo", "Di"), ("Cy", "Eve")))],
)
def test_a_sitter_out_who_stands_in_takes_that_seat_and_nobody_else_moves(name, start, tables):
    night = with_stand_in(CLUB, name, "Ann", start)
    assert night.rounds[:start] == (*CLUB.rounds[: start - 1], (tables, ()))
    assert len(night.rounds) == 3 and seated(night.rounds[2]) == set(night.here) == set(NAMES[1:5])


def test_entering_or_withdrawing_a_player_ends_their_being_passed_over():
    night = CLUB.passing_over("Ann", "Bo").passing_over("Bo")
    assert night.passed_over == ("Ann", "Bo")
    night = night.with_entry("Ann", is_entered=False)
    assert (night.entrants, night.passed_over) == (NAMES[1:5], ("Bo",))
    assert night.with_entry("Ann", is_entered=True).entrants == (*NAMES[1:5], "Ann")


def test_only_the_rounds_of_the_chart_are_sat_out():
    assert CLUB.sat_out(("Cy",), (1, 2, 3, 4)) == [3]


NONSENSE = {
    "one name twice": {"here": ("Ann", "ann", "Bo", "Cy")},
    "too few": {"here": NAMES[:3]},
    "too many": {"here": CROWD[:121]},
    "round 0": {"round": 0},
    "past the last round": {"round": 4},
    "too many rounds": {"rounds": CLUB.rounds[:1] * 65},
    "half a table": {"rounds": (Round((("Ann",),), ()),)},
    "in two places": {"rounds": (Round((("Ann", "Bo"),), ("ann",)),)},
    "a crowded round": {"rounds": (Round((), CROWD[:121]),)},
    "a negative entry": {"entry": Money(-1)},
    "short prizes": {"prizes": (70, 29)},
    "a prize of nothing": {"prizes": (100, 0)},
}


@pytest.mark.parametrize("fault", NONSENSE)
def test_a_plan_that_the_app_could_not_have_made_is_refused(fault):
    with says("Its players, rounds or prizes make no sense", Unreadable):
        replace(CLUB, **NONSENSE[fault]).check()


def test_the_usual_ways_to_share_the_prizes_pay_out_everything_to_one_to_four_places():
    assert [(len(shares), sum(shares)) for shares in SHARINGS] == [(n, 100) for n in (1, 2, 3, 4)]


def test_a_plan_may_go_right_up_to_every_limit():
    rounds = (Round((), CROWD[:120]),) * 64
    night = replace(CLUB, here=CROWD[:120], rounds=rounds, round=64, prizes=(99, 1))
    assert night.check() is None
