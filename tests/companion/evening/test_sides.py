"""Which match a game belongs to, as its players, its length and its dealer change."""

from dataclasses import replace

import pytest

from companion import new_game
from companion.engine.log import remove
from companion.engine.setup import set_up
from companion.evening.next_game import afresh
from companion.games import KINDS
from tests.companion.helpers import chips, enter, start
from tests.tables import cribbage, euchre, refused, twenty_five

TONIGHT = "2026-03-06"


def win(table, name):
    enter(table, f"adjust {name} +{table.game.setup.target}")


def begin(table, names, kind=None, **terms):
    """Start the next game as the setup screen does."""
    old = table.suggested(KINDS[kind]) if kind else table.next_setup()
    setup = set_up(old.kind, names.split(), 0, old.options, replace(old.info, **terms))
    place = table.place_of(setup)
    table.start(place.setup, joined_by=place.others)


def change(table, **terms):
    setup = table.game.setup
    table.change_terms(replace(setup, info=replace(setup.info, **terms)))


def test_a_new_partnership_does_not_inherit_a_win(table):
    start(table, cribbage(3), match="cup", first_to=2)
    win(table, "Ann")
    begin(table, "Ann Bo Cy Di")
    assert table.match.words == "First to 2 games"
    win(table, "Ann")
    assert table.match.words == "Ann & Cy are ahead 1–0 in games, first to 2"


def test_the_same_sides_go_on_wherever_they_sit(table):
    start(table, euchre(), match="cup", first_to=2)
    win(table, "Ann")
    begin(table, "Di Cy Bo ann")
    win(table, "Cy")
    assert table.match.words == "Match to Cy & Ann, 2–0"


def test_an_open_tally_counts_people_when_partners_change(table):
    begin(table, "Ann Bo Cy Di", "euchre")
    win(table, "Ann")
    begin(table, "Ann Cy Bo Di")
    assert (table.match.words, table.match.leaders) == ("Wins: Ann 1, Cy 1", [])
    win(table, "Ann")
    assert table.match.words == "Wins: Ann 2, Cy 1, Bo 1"


def test_singles_at_twenty_five_come_and_go_within_a_match(table):
    start(table, twenty_five(), match="cup", first_to=2)
    win(table, "Bo")
    begin(table, "Bo Di Eve Fay")
    assert table.match.words == "Bo is ahead 1–0 in games, first to 2"
    begin(table, "Gus Hal Ivy")
    assert table.game.setup.info.match != "cup"


def test_a_stored_match_whose_sides_changed_keeps_its_result(table):
    start(table, cribbage(3), match="cup", first_to=2)
    win(table, "Ann")
    start(table, cribbage(4), match="cup", first_to=2)
    win(table, "Ann")
    change(table, stake=1)
    assert table.match.words == "Match to Ann & Cy, 2–0"


def test_best_of_three_keeps_game_one_and_not_the_games_of_other_sides(table):
    begin(table, "Ann Cy", "cribbage")
    win(table, "Ann")
    begin(table, "Ann Bo")
    win(table, "Bo")
    table.rematch()
    change(table, first_to=2)
    assert table.match.words == "Bo is ahead 1–0 in games, first to 2"
    win(table, "Bo")
    assert table.match.words == "Match to Bo, 2–0"
    change(table, first_to=3)
    table.rematch()
    assert table.match.words == "Bo is ahead 2–0 in games, first to 3"


def test_a_match_that_would_be_over_already_begins_with_this_game(table):
    begin(table, "Ann Bo", "cribbage")
    for _ in range(2):
        win(table, "Ann")
        table.rematch()
    change(table, first_to=2)
    assert table.match.words == "First to 2 games"


def test_a_match_can_go_back_to_being_a_tally(table):
    start(table, cribbage(), match="cup", first_to=3)
    win(table, "Ann")
    table.rematch()
    change(table, first_to=0)
    assert table.match.words == "Ann is ahead 1–0 in games"


def test_a_tally_that_was_started_afresh_stays_apart(table):
    begin(table, "Ann Bo", "cribbage")
    win(table, "Ann")
    table.start(table.place_of(afresh(table.next_setup(), TONIGHT)).setup)
    win(table, "Bo")
    table.rematch()
    assert table.match.words == "Bo is ahead 1–0 in games"


def test_a_changed_stake_is_for_this_game_and_those_after_it(table, store):
    start(table, cribbage(), match="cup", stake=1)
    win(table, "Ann")
    table.rematch()
    win(table, "Bo")
    change(table, stake=5)
    assert (chips(store, TONIGHT), table.next_setup().info.stake) == ({"Bo": 4, "Ann": -4}, 5)


@pytest.mark.parametrize("deals", range(1, 6))
def test_nobody_deals_the_last_hand_of_one_game_and_the_first_of_the_next(table, deals):
    start(table, euchre(target=deals))
    enter(table, *["make Ann hearts", "made"] * deals)
    following = ("Ann", "Bo", "Cy", "Di")[deals % 4]
    assert table.suggested(KINDS["euchre"]).dealer == deals % 4
    table.rematch()
    assert table.game.dealer == following


def test_whoever_left_is_not_in_the_next_game_and_loses_the_stake(table, store):
    start(table, twenty_five(4), match="cup", first_to=2, stake=1)
    enter(table, "adjust Bo +5", "leave Bo", "adjust Cy +25")
    assert chips(store, TONIGHT) == {"Cy": 3, "Ann": -1, "Bo": -1, "Di": -1}
    table.rematch()
    assert (list(table.game.scores), table.game.dealer) == (["Ann", "Cy", "Di"], "Cy")
    enter(table, "leave Ann", "adjust Di +25")
    with refused("Too few players"):
        table.rematch()
    assert table.next_setup().seating.names == ("Player 3", "Cy", "Di")


@pytest.mark.parametrize(
    ("result", "games", "won"),
    [
        ("121 91", 1, [2, -2]),
        ("121 90", 2, [4, -4]),
        ("121 60", 3, [6, -6]),
        ("121 100 60", 1, [8, -2, -6]),
        ("121 80 60", 2, [10, -4, -6]),
    ],
)
def test_skunks_that_count_double_do_so_in_the_match_and_the_pot(table, store, result, games, won):
    names = ("Ann", "Bo", "Cy")[: len(won)]
    start(table, new_game("cribbage", names, skunk_doubles=True), match="cup", stake=2)
    enter(table, f"result {result}")
    assert table.match.of_side(0) == games
    assert chips(store, TONIGHT) == dict(zip(names, won, strict=True))


def test_a_substitute_in_a_game_with_no_entries_is_kept_by_setup(table):
    start(table, cribbage(), match="cup", first_to=3)
    win(table, "Bo")
    table.rematch()
    table.substitute(1, "Eve")
    begin(table, "Ann Eve", "cribbage")
    assert table.match.words == "Eve is ahead 1–0 in games, first to 3"


def test_a_rematch_that_undo_has_left_counts_for_nothing(table):
    start(table, cribbage(), match="cup", first_to=1)
    win(table, "Bo")
    table.rematch()
    table.substitute(1, "Eve")
    enter(table, "undo")
    change(table, first_to=2)
    begin(table, "Ann Bo", "cribbage")
    assert table.match.words == "Bo is ahead 1–0 in games, first to 2"


def test_an_earlier_game_can_change_its_stake_and_not_its_match(table):
    start(table, cribbage(), match="cup", first_to=2)
    for name in ("Bo", "Ann", "Ann"):
        win(table, name)
        table.rematch()
    table.resume(1)
    change(table, stake=1)
    assert table.match.words == "Match to Ann, 2–1"
    with refused("from its latest game"):
        change(table, first_to=3)


def test_a_corrected_skunk_changes_the_match_at_once(table):
    start(table, cribbage(skunk_doubles=True), match="cup", first_to=2)
    enter(table, "adjust Bo +85", "peg Bo 6", "adjust Ann +121")
    assert table.match.winner is None
    table.take(remove(1))
    assert table.match.words == "Match to Ann, 2–0"
