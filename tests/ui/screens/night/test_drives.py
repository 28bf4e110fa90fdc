"""Drives, fixed partners and the ways to move, by taps."""

import pytest

from companion.evening.nights.night import Movement
from companion.present.night_format import Teaming
from companion.table.host import Host
from tests.ui.drawn import gold_keys, key, texts_in, top_bar
from tests.ui.gallery import SHORT
from tests.ui.harness import App
from tests.ui.nights import (
    CLUB,
    DRIVE,
    EUCHRE_NIGHT,
    a_hall,
    drawn_ranking,
    give_scores,
    give_win,
    hosted,
    set_up_night,
    sides_at,
    tap_the_winners,
)

EIGHT = SHORT[:8]


@pytest.fixture
def app(data):
    with App(data, size=None) as app:
        yield app


def progress(app):
    host = Host(app.store, app.table)
    return host.progress(host.latest().name)


def teams_at(app, table):
    return [set(side) for side in sides_at(app, table)]


def a_drive(app, **plan):
    return hosted(app, "25", EIGHT, 3, teaming=Teaming(2, 2), **plan).tap("Continue")


def test_a_drive_is_names_and_start_and_a_result_is_one_tap(app):
    set_up_night(app, DRIVE, a_hall(SHORT, 10))
    assert app.says("2 tables.") and app.says("Ann B & Bo B, Cy B & Di B")
    assert top_bar(app.tap("Start the night"))[0] == "Round 1 of 20"
    assert [len(sides_at(app, table)) for table in (1, 2)] == [3, 2]
    winners = {" & ".join(sides_at(app, 1)[2]), " & ".join(sides_at(app, 2)[0])}
    tap_the_winners(tap_the_winners(app, 2), 0)
    assert gold_keys(app) == ["Next round"]
    assert {game.scores for game in app.store.games.history()} == {()}
    assert {row[1] for row in drawn_ranking(app.tap("Ranking")) if row[0] == "1"} == winners


def test_the_odd_one_out_needs_a_partner_before_the_start(app):
    assert gold_keys(set_up_night(app, DRIVE, SHORT[:5])) == ["Find a partner for Eve"]
    app.tap("Seating", "Who partners whom", "Eve", "Ann", "Done", "Done")
    assert gold_keys(app) == ["Find a partner for Bo"]


def test_partners_are_chosen_in_two_taps_and_kept_next_week_though_one_is_missing(app):
    set_up_night(app, EUCHRE_NIGHT, EIGHT).tap("Seating", "Partners: Fixed pairs")
    app.tap("Who partners whom", "Ann", "Hal", "Done", "Done")
    assert app.says("Ann & Hal, Cy & Di, Eve & Fay and Gus & Bo")
    assert top_bar(app.tap("Start the night"))[0] == "Round 1 of 3"
    app.tap("More", "New night", "Who is here", "Cy", "Type names").type("Jo\n")
    assert app.tap("That's everyone", "Done").says("Ann & Hal, Di & Jo, Eve & Fay and Gus & Bo")


def test_threes_at_45s_are_two_to_a_table(app):
    set_up_night(app, "45s drive", SHORT).tap("Seating", "Teams at a table: Three", "Teams: Threes")
    assert "Teams at a table: Three" not in app.keys
    assert app.tap("Done").says("1 table. Some have the same opponent again. One team sits out")
    assert app.tap("Start the night").says("sit out")


def test_winners_move_up_and_a_correction_moves_the_true_winners(app):
    a_drive(app, movement=Movement.UP)
    (a, b), (c, d) = teams_at(app, 1), teams_at(app, 2)
    tap_the_winners(app, 0).tap("Next round")
    assert app.says("Its result decides who moves up") and "Next round anyway" not in app.keys
    tap_the_winners(app.tap("Wait"), 1).tap("Next round")
    assert (set().union(*teams_at(app, 1)), set().union(*teams_at(app, 2))) == (b | d, a | c)
    tap_the_winners(app.tap("More", "All rounds", "Round 1", "Table 1"), 1).tap("Done", "Back")
    assert (set().union(*teams_at(app, 1)), set().union(*teams_at(app, 2))) == (a | d, b | c)


def test_at_euchre_the_winners_split_on_arrival(app):
    hosted(app, "euchre", EIGHT, 3, movement=Movement.UP).tap("Continue")
    winners, (_, stayers) = teams_at(app, 1)[0], teams_at(app, 2)
    give_scores(app, 9, 2, 9, 2).tap("Next round")
    assert all(len(side & winners) == len(side & stayers) == 1 for side in teams_at(app, 2))


def test_whoever_stays_seated_keeps_their_table(app):
    set_up_night(app, CLUB, EIGHT).tap("Seating", "Moving: Move along", "Staying seated", "Fay")
    app.tap("Done", "Done", "Start the night")
    rounds = range(1, len(progress(app).night.rounds) + 1)
    assert len({progress(app).sitting_of(round, "Fay").table for round in rounds}) == 1
    assert app.tap("Players", "Bo", "Stays seated").says("Bo stays seated from round 2")
    assert len({progress(app).sitting_of(round, "Bo").table for round in rounds[1:]}) == 1


def test_a_late_pair_gives_both_names_first_and_a_pair_leaves_together(app):
    a_drive(app).tap("Players", "Someone arrives").type("Jo\n")
    assert top_bar(app)[0] == "Who partners Jo?"
    assert app.type("jo\n").says("jo is already here")
    app.type("\b\bKit\n").tap("It has begun")
    assert top_bar(app) == ["10 players", "Jo and Kit join from round 2, with new seats"]
    assert app.tap("Bo", "Leaves", "It has begun").says("Ann and Bo leave after round 1")
    assert set(progress(app).night.rounds[1].everyone) == {*EIGHT[2:], "Jo", "Kit"}


def test_a_late_pair_can_be_left_as_a_number(app):
    a_drive(app).tap("Players", "Someone arrives", "A number", "Not yet")
    assert app.says("Team 5 joins from round 1")


def test_a_team_keeps_its_wins_when_one_has_a_stand_in(app):
    a_drive(app).tap("Ann & Bo won")
    tap_the_winners(app, 0).tap("Players", "Bo", "Has a stand-in").type("Jo\n")
    table = progress(app).sitting_of(2, "Jo").table
    app.tap("Back", "Next round", f"Table {table}", "Ann & Jo won", "Ranking")
    assert drawn_ranking(app)[0] == ["1", "Ann & Bo", "2", "2"]


def test_teams_that_sat_in_each_others_seats_are_swapped_whole(app):
    a_drive(app)
    one, other = (" & ".join(sides_at(app, table)[0]) for table in (1, 2))
    app.tap("Swap seats", one, other)
    assert [" & ".join(sides_at(app, table)[0]) for table in (2, 1)] == [one, other]


def test_a_table_of_a_drive_can_be_scored_here_in_its_teams(app):
    hosted(app, "25", a_hall(SHORT, 10), 2, teaming=Teaming(2, 3)).tap("Continue")
    app.tap("Table 2", "This table", "Score it here")
    assert app.table.game.setup.seating.sides == 2
    app.tap("Menu", "Card night", "Table 1", "This table", "Score it here")
    assert app.table.game.setup.seating.sides == 3


def test_cribbage_doubles_ranks_the_pairs(app):
    hosted(app, "cribbage", SHORT[:4], 1, teaming=Teaming(2, 2)).tap("Continue")
    give_win(app, 1, 80)
    assert texts_in(app, key(app, "Ranking"))[2:5] == ["Cy & Di", "1", "3"]


def test_a_swap_in_the_last_round_changes_who_has_moved_up_and_stays_in_the_chart(app):
    a_drive(app, movement=Movement.UP)
    winners, losers = (" & ".join(side) for side in sides_at(app, 1))
    tap_the_winners(tap_the_winners(app, 0), 0).tap("Next round", "More", "All rounds", "Round 1")
    app.tap("Swap seats", winners, losers)
    now = progress(app)
    assert now.night.rounds[0].tables[0] == now.sitting(1, 1).setup.seating.names
    assert (winners in now.sitting(2, 1).sides, losers in now.sitting(2, 2).sides) == (True, True)


def test_a_result_names_each_pair_as_it_entered_even_if_one_name_is_inside_another(app):
    names = ("Bo", "Ann", "Mary Ann", "Bob")
    hosted(app, "cribbage", names, 4, teaming=Teaming(2, 2))
    for round in range(1, 5):
        sitting = progress(app).sitting(round, 1)
        assert set(sitting.sides) == {"Bo & Ann", "Mary Ann & Bob"}
        assert sitting.in_words((80, 121)) == "{1} 121 · {0} 80".format(*sitting.sides)


def test_a_late_pair_that_opens_a_table_has_the_unusual_moves_named(app):
    hosted(app, "25", a_hall(SHORT, 18), 3, teaming=Teaming(2, 3), movement=Movement.UP)
    winners = [each.sides[0] for each in progress(app).sittings(1)]
    app.tap("Continue")
    for _ in winners:
        tap_the_winners(app, 0)
    app.tap("Players", "Someone arrives").type("Jo\n").type("Kit\n").tap("Back", "Next round")
    moves = f"{winners[1]}: table 1", f"{winners[2]}: table 4", "Jo & Kit: table 4"
    assert all(map(app.says, moves)) and not app.says(f"{winners[0]}: table")
    assert top_bar(app.tap("Close"))[1] == "Find your seats, now at 4 tables"


def test_a_winner_who_is_put_right_after_the_next_round_began_is_offered_their_seat(app):
    a_drive(app, movement=Movement.UP)
    wrong, right = progress(app).sitting(1, 1).sides
    tap_the_winners(tap_the_winners(app, 0), 0).tap("Next round")
    tap_the_winners(app, 0).tap("More", "All rounds", "Round 1", "Table 1", f"{right} won")
    assert app.says(f"Did {right} move up for round 2?")
    now = progress(app.tap("Yes, swap them"))
    assert wrong in now.sitting(2, 1).sides and right in now.sitting(2, 2).sides
    now = progress(app.tap("Undo"))
    assert now.sitting(1, 1).result == (1, 0) and wrong in now.sitting(2, 2).sides


@pytest.mark.parametrize("by", [(), ("Who is here", "Add many", "The last night")])
def test_next_week_has_the_regular_and_not_the_stand_in(app, by):
    a_drive(app).tap("Players", "Bo", "Has a stand-in", "Now").type("Jo\n")
    app.tap("Back", "More", "New night", *by)
    if by:
        app.tap(next(label for label in app.keys if label != "Close"), "Done")
    assert app.says("Ann & Bo, Cy & Di, Eve & Fay and Gus & Hal") and app.says("8 players")


def test_long_partners_have_a_line_each_on_the_pad(app):
    names = ("Noel Tierney", "Imelda Tierney", "Ned Casey", "Bridie Casey")
    hosted(app, "25", names, 2, teaming=Teaming(2, 2)).tap("Continue")
    drawn = texts_in(app, key(app, "Noel Tierney & Imelda Tierney won"))
    assert drawn == ["Noel Tierney &", "Imelda Tierney", "tap if they won"]
