"""The phones at a drive, with fixed pairs, where winners move up, and in a full hall."""

from dataclasses import replace

import pytest

from companion.evening.nights.night import Movement
from companion.present.night_format import Teaming
from companion.store import phone_keys
from companion.store.phone_keys import Job
from tests.tables import NAMES
from tests.ui.web.evenings import FULL_HALL, NAMELESS
from tests.ui.web.phones.test_night import names_at, save

PAIRS = {"teaming": Teaming(2, 2)}


def a_drive(hall, game="25", here=NAMELESS[:12], teams=3, movement=Movement.UP):
    return hall.start_a_night(game, here, plan={"teaming": Teaming(2, teams), "movement": movement})


def results(hall, round=1):
    return [sitting.result for sitting in hall.progress.sittings(round)]


def test_a_drives_result_is_one_tap_which_only_that_phone_can_undo(hall):
    table, other = a_drive(hall).thumb(hall.table(2)), hall.thumb(hall.table(2))
    assert "Team 4 deals first" in table.text and "Player" not in table.text
    table.tap("Team 5 won")
    assert results(hall) == [(), (0, 1, 0)]
    assert "Undo" not in other.look("Winners go to").keys
    table.tap("Undo")
    assert results(hall) == [(), ()]
    table.tap("Team 6 won")
    assert results(hall) == [(), (0, 0, 1)] and len(hall.progress.games) == 1


def test_a_second_winner_goes_to_the_host_and_then_the_first_cannot_be_undone(hall):
    table, other = a_drive(hall).thumb(hall.table(1)), hall.thumb(hall.table(1))
    table.tap("Team 1 won")
    other.look("Winners go to").tap("That is wrong", "Team 1 won")
    assert other.notice == "That result was in already" and "Undo" not in other.keys
    assert "gone to the host" in other.tap("That is wrong", "Team 3 won").notice
    assert "Undo" not in table.look("Waiting for the host to decide Team 3 won").keys
    hall.thumb(hall.code(Job.HOST)).tap("Keep the first")
    assert "Undo" not in table.look("The host has decided").keys
    assert results(hall)[0] == (1, 0, 0)


@pytest.mark.parametrize("teams", [2, 3])
@pytest.mark.parametrize("game", ["25", "auction"])
def test_a_drives_table_can_score_hand_by_hand(hall, game, teams):
    table = a_drive(hall, game, NAMES[: 2 * teams], teams).thumb(hall.table(1))
    table.tap("Score it here")
    while not hall.progress.sitting(1, 1).is_finished:
        table.tap("30" if "30" in table.keys else "Cy")
        assert not table.page.select(".amiss"), table.notice
    assert results(hall) == [(0, 1, 0)[:teams]] and "Cy & Di won" in table.text
    assert "in already" in table.tap("That is wrong", "Cy & Di won").notice
    assert "In: Cy & Di won" in hall.thumb(hall.code(Job.HOST)).text


def test_nobody_is_given_a_table_until_the_winners_have_moved_up(hall):
    table, host = a_drive(hall).thumb(hall.table(1)), hall.thumb(hall.code(Job.HOST))
    assert "Where to go" not in table.tap("Team 2 won").text
    host.look("Table 2 is still playing").tap("Next round")
    assert host.notice == "Table 2 has no result, and that decides who moves up"
    host.tap("Table 2", "Team 6 won", "Next round")
    table.look("If you sat here in round 1, go to")
    rows = [row.get_text(" ") for row in table.page.select(".rows div")]
    assert rows == ["Team 1 Table 1", "Team 2 Table 2", "Team 3 Table 1"]
    assert sorted(table.keys[:3]) == ["Team 1 won", "Team 3 won", "Team 6 won"]


def test_a_night_on_tally_cards_goes_on_with_only_the_rule(hall):
    host = a_drive(hall).thumb(hall.code(Job.HOST)).tap("Next round", "Go on with tally cards")
    assert "No result has been entered" in host.tap("Menu", "End the night").text
    text = hall.thumb(hall.table(1)).text
    assert "Round 2 of 3" in text and "Winners go to the next table" in text
    assert "Nobody plays here" not in text and "If you sat here" not in text


@pytest.mark.parametrize("movement", [Movement.CHART, Movement.ALONG])
def test_cribbage_doubles_has_its_result_and_each_pair_its_next_table(hall, movement):
    hall.start_a_night("cribbage", NAMES[:8], plan=PAIRS | {"movement": movement})
    table, sitting = hall.thumb(hall.table(1)), hall.progress.sitting(1, 1)
    save(table.tap("Enter the result", f"{sitting.sides[1]} won", "9", "9"))
    assert results(hall)[0] == (99, 121)
    for called, side in zip(sitting.sides, sitting.setup.seating.teams, strict=True):
        assert f"{called} Table {hall.progress.sitting_of(2, side[0]).table} " in table.text
    other = hall.thumb(hall.table(2)).tap("Score it here", ("+2", 1))
    assert hall.progress.sitting(1, 2).game.scores == (0, 2), other.text


def test_a_team_arrives_a_name_at_a_time_and_leaves_together(hall):
    host = hall.start_a_night(here=NAMES[:6], plan=PAIRS).thumb(hall.code(Job.HOST))
    host.tap("Menu", "A team arrives")
    assert host.type("ann").notice == "ann is already here"
    assert "Who plays with Yan?" in host.type("Yan").text
    assert host.type("yan").notice == "yan is already here"
    host.type("Zed").tap("Now, at one more table")
    assert names_at(hall, 2)[1::2] == ("Yan", "Zed")
    assert "Ann and Bo leave" in host.tap("Menu", "A team leaves", "Bo").text
    host.tap("From round 2")
    assert hall.progress.night.here == (*NAMES[2:6], "Yan", "Zed")


def test_a_drive_of_numbers_takes_a_team_with_no_names(hall):
    host = a_drive(hall).thumb(hall.code(Job.HOST))
    host.tap("Menu", "A team arrives", "Just give a number", "From round 1")
    night = hall.progress.night
    assert night.called(night.sides_here[-1]) == "Team 7"


def test_the_host_corrects_one_sides_score_alone(hall):
    host = hall.start_a_night().thumb(hall.code(Job.HOST))
    save(host.tap("Table 1", "9", "4"))
    save(host.tap("Table 1", hall.progress.sitting(1, 1).sides[1], "5"))
    assert results(hall)[0] == (9, 5)
    save(host.tap("Table 1", "10"))
    assert results(hall)[0] == (10, 5)


def test_the_host_starts_the_clock_and_next_round_it_is_one_tap(hall):
    host = hall.start_a_night().thumb(hall.code(Job.HOST))
    assert "Start the clock" not in host.keys
    host.tap("Menu", "The clock", "20")
    assert hall.host.seconds_left(hall.progress.night) == 1200
    host.tap("Next round", "Next round anyway")
    assert hall.thumb(hall.table(1)).update["seconds_left"] is None
    host.tap("Start the clock")
    assert hall.host.seconds_left(hall.progress.night) == 1200
    assert hall.thumb(hall.table(1)).update["seconds_left"] is not None
    assert "Start the clock" not in host.tap("Menu", "The clock", "No clock").keys
    assert hall.progress.night.time_up is None


def test_with_sixty_tables_those_that_are_out_come_first_and_a_name_is_two_taps_away(hall):
    hall.start_a_night("cribbage", FULL_HALL)
    with hall.device, hall.store.transaction():
        for sitting in hall.progress.sittings(1):
            if sitting.table not in (17, 60):
                hall.host.report(sitting, (121, 100))
    host = hall.thumb(hall.code(Job.HOST))
    assert host.keys[:3] == ["Table 17", "Table 60", "Table 1"]
    host.tap("Menu", "Someone leaves")
    assert len(host.keys) == 8 + 1
    host.tap(host.keys[0], "Aoife Ryan", "From round 2")
    assert set(FULL_HALL) - set(hall.progress.night.here) == {"Aoife Ryan"}
    with hall.device:
        hall.host.move_on(replace(hall.progress.night, round=2))
    host.look("Round 2 of 3").tap("Menu", "Earlier rounds", "Round 1")
    assert host.keys[:2] == ["Table 17", "Table 60"]


def test_a_full_hall_can_wait_at_the_door_and_is_accepted_in_one_tap(hall):
    with hall.device as app:
        phone_keys.open_night(hall.folder, "")
        app.tap("Card night")
        with hall.store.transaction():
            for name in FULL_HALL[1:]:
                hall.host.door.ask(name)
    door = hall.thumb(hall.code(Job.DOOR)).type(FULL_HALL[0])
    assert "Too many names are waiting" in door.type("Zed").notice
    host = hall.thumb(hall.code(Job.HOST)).tap(f"Accept {FULL_HALL[0]}")
    door.type("Zed")
    assert "Leave 1 out first" in host.look("Zed").tap("Accept all").notice
    assert host.tap(("Leave out", -1), "Accept all").notice == "119 names are in"
    assert hall.host.setting_up.night.here == FULL_HALL
