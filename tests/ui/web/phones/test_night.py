"""A card night's phones: the door's, each table's and the host's."""

from dataclasses import replace

import pytest

from companion.base.errors import Refused
from companion.base.money import Money
from companion.store import phone_keys
from companion.store.phone_keys import Job
from tests.ui.web.evenings import CROWD


def save(phone):
    return phone.tap(next(key for key in phone.keys if key.startswith("Save")))


def results(hall, round=1):
    return [sitting.game and sitting.game.scores for sitting in hall.progress.sittings(round)]


def names_at(hall, table, round=1):
    return hall.progress.sitting(round, table).setup.seating.names


def test_a_table_sees_who_sits_there_sends_its_result_and_is_told_where_to_go(hall):
    table = hall.start_a_night().thumb(hall.table(2))
    assert all(name in table.text for name in names_at(hall, 2))
    assert not any(name in table.text for name in names_at(hall, 1))
    save(table.tap("Enter the result", "9", "4"))
    assert results(hall) == [None, (9, 4)]
    for name in names_at(hall, 2):
        sitting = hall.progress.sitting_of(2, name)
        assert f"{name} {f'Table {sitting.table}' if sitting else 'Sits out'}" in table.text
    with hall.device as app:
        assert app.says("From a phone: Table 2")
        app.shell.stack.clear_notice()
        assert app.says("Table 1 is still playing")


def test_a_cribbage_table_types_the_losers_score_and_is_asked_about_an_odd_one(hall):
    table = hall.start_a_night("cribbage").thumb(hall.table(1))
    table.tap("Enter the result", f"{names_at(hall, 1)[1]} won", "1", "3", "0")
    assert "must be less than 121" in table.tap("Save").notice
    assert "really finish on 13?" in save(table.tap("⌫")).text
    table.tap("Lost by 13")
    assert results(hall)[0] == (108, 121)


def test_a_table_that_ran_out_of_time_is_asked_first(hall):
    table = hall.start_a_night().thumb(hall.table(1))
    save(table.tap("Enter the result", "3", "2")).tap("Yes, save 3–2")
    assert results(hall)[0] == (3, 2)


def test_a_second_result_replaces_nothing_until_the_host_decides_and_outlasts_a_restart(hall):
    one, other = (hall.start_a_night().thumb(hall.table(1)), hall.thumb(hall.table(1)))
    other.tap("Enter the result", "4", "9")
    save(one.tap("Enter the result", "9", "4"))
    assert "gone to the host" in save(other).notice
    assert "in already" in save(one.tap("That is wrong", "9", "4")).notice
    assert results(hall)[0] == (9, 4) and "Waiting for the host" in one.text
    with hall.device as app:
        app.store.settings.reload()
        app.tap("Check table 1", "Use the new one")
        assert "Check table 1" not in app.keys
    assert results(hall)[0] == (4, 9) and len(hall.progress.games) == 1


def test_the_hosts_phone_can_keep_the_first_result_and_correct_an_earlier_round(hall):
    table, host = hall.start_a_night().thumb(hall.table(1)), hall.thumb(hall.code(Job.HOST))
    save(save(table.tap("Enter the result", "9", "4")).tap("That is wrong", "4", "9"))
    host.look("has sent a different result").tap("Keep the first")
    assert "different result" not in host.text and results(hall)[0] == (9, 4)
    assert "Table 2 has no result" in host.tap("Next round").text
    host.tap("Next round anyway", "Menu", "Earlier rounds", "Table 1", "10", "3")
    save(host)
    assert (results(hall)[0], hall.progress.night.round) == ((10, 3), 2)
    with hall.device as app:
        app.shell.stack.clear_notice()
        assert app.says("Round 2 of 3")


def test_the_host_never_types_over_a_result_that_has_just_come(hall):
    table, host = hall.start_a_night().thumb(hall.table(1)), hall.thumb(hall.code(Job.HOST))
    host.tap("Table 1", "10", "3")
    with hall.device as app:
        app.tap("Table 1", "11")
    save(table.tap("Enter the result", "9", "4"))
    assert "table 1 had just changed" in save(host).notice
    with hall.device as app:
        assert app.tap("2").says("A phone has just scored at table 1")
        assert results(hall)[0] == (9, 4)
        app.tap("Use mine")
    assert results(hall)[0] == (11, 2) and len(hall.progress.games) == 1


def test_every_table_scores_hand_by_hand_at_once_and_a_result_below_that_goes_to_the_host(hall):
    hall.start_a_night(hands=2)
    tables = [hall.thumb(hall.table(n)).tap("Score it here") for n in (1, 2)]
    for result in ("Made it", "All five"):
        for number, table in enumerate(tables, 1):
            table.tap(names_at(hall, number)[number], "Hearts", result)
        if result == "Made it":
            assert results(hall) == [(0, 1), (1, 0)]
            save(tables[0].tap("Menu", "Enter the result", "2", "0"))
            assert "gone to the host" in tables[0].notice
    assert results(hall) == [(0, 3), (3, 0)] and "Where to go" in tables[1].text
    tables[1].tap("Undo")
    with hall.device as app:
        assert app.says("Table 2 has undone its last entry")
    assert [sitting.table for sitting in hall.progress.waiting_for(1)] == [2]


def test_two_phones_that_begin_one_tables_game_make_one_game(hall):
    one, other = (hall.start_a_night().thumb(hall.table(1)), hall.thumb(hall.table(1)))
    maker = names_at(hall, 1)[0]
    other.tap("Score it here")
    one.tap("Score it here", maker)
    assert "had just changed" in other.tap(maker).notice
    assert [game.entries for game in hall.progress.games] == [1]


def test_a_table_that_the_device_scores_takes_its_phones_entries_too(hall):
    table = hall.start_a_night().thumb(hall.table(1))
    maker = names_at(hall, 1)[1]
    with hall.device as app:
        app.tap("Table 1", "This table", "Score it here", maker)
    hall.later()
    table.look("made trumps").tap("Clubs", "Made it")
    with hall.device as app:
        assert app.scores == [0, 1] and app.says("From a phone")


def test_a_table_that_runs_out_of_time_ends_its_own_game_and_its_hands_are_kept(hall):
    table = hall.start_a_night().thumb(hall.table(1))
    table.tap("Score it here", names_at(hall, 1)[0], "Hearts", "All five")
    save(table.tap("Menu", "Enter the result", "2", "0")).tap("Yes, save 2–0")
    assert results(hall)[0] == (2, 0) and "Where to go" in table.text
    with hall.device as app:
        app.store.games.restore_rules(number := hall.progress.games[0].number)
        assert len(app.store.games.replayed(number).entries) > 1


def test_a_table_that_the_host_has_left_behind_can_still_send_its_result(hall):
    typing = hall.start_a_night().thumb(hall.table(1)).tap("Enter the result", "9")
    with hall.device as app:
        app.tap("Next round", "Next round anyway")
    assert "Round 1 is in" in save(typing.look("Round 2 of 3").tap("4")).notice
    idle = hall.thumb(hall.table(2))
    assert "If you sat here in round 1, go to" in idle.text
    save(idle.tap("Round 1 has no result", "10", "3"))
    assert (results(hall), results(hall, 2)) == ([(9, 4), (10, 3)], [None, None])
    assert "Round 1 has no result" not in (*typing.keys, *idle.keys)


def test_a_result_that_is_two_rounds_late_is_not_sent(hall):
    table = hall.start_a_night().thumb(hall.table(1)).tap("Enter the result", "9", "4")
    with hall.device as app:
        app.tap("Next round", "Next round anyway", "Next round")
    assert "Take your seats" in table.look("your result was not sent").text


def test_the_night_never_ends_in_silence_on_an_earlier_rounds_missing_result(hall):
    host, owed = (
        hall.start_a_night(rounds=2).thumb(hall.code(Job.HOST)),
        "Table 2 has no result in round 1.",
    )
    save(host.tap("Table 1", "9", "4")).tap("Next round", "Next round anyway")
    assert owed in host.text
    for table in ("Table 1", "Table 2"):
        save(host.tap(table, "9", "4"))
    assert f"{owed} Every phone's code ends" in host.tap("End the night").text
    with hall.device as app:
        assert app.tap("End the night").says(owed)
        assert app.tap("Wait", "More", "End the night").says(owed)
    assert not hall.progress.night.ended


def test_half_a_game_is_never_offered_to_the_host_as_a_result(hall):
    table = hall.start_a_night().thumb(hall.table(1))
    table.tap("Score it here", names_at(hall, 1)[0], "Hearts", "All five")
    save(table.tap("Menu", "Enter the result", "1", "0")).tap("Yes, save 1–0")
    hall.thumb(hall.code(Job.HOST)).tap("Leave it unfinished")
    assert table.look("The host has decided") and hall.progress.sitting(1, 1).is_live


def test_the_hosts_phone_sees_to_arrivals_and_leavers(hall):
    host = hall.start_a_night(here=CROWD[:11]).thumb(hall.code(Job.HOST))
    host.tap("Menu", "Someone arrives").type(" zed ").tap("Now, at one more table")
    assert "zed plays now, at table 3" in host.notice and "zed" in names_at(hall, 3)
    host.tap("Menu", "Someone leaves", "Ann Roe")
    save(hall.thumb(hall.table(1)).tap("Enter the result", "9", "4"))
    assert "Round 1 has begun meanwhile" in host.tap("From round 1").notice
    host.tap("Ann Roe", "From round 2")
    assert "Ann Roe" not in hall.progress.night.here and "Ann Roe" in names_at(hall, 1)


def test_the_end_of_the_night_shows_the_podium_and_ends_every_key(hall):
    hall.start_a_night(here=CROWD[:4], rounds=1)
    served = [hall.table(1), hall.code(Job.HOST), hall.code(Job.DOOR)]
    table, host = map(hall.thumb, served[:2])
    save(table.tap("Enter the result", "9", "4"))
    host.look("Every table is in").tap("End the night", "End it")
    assert "shared the night" in table.look("The night is over").text
    assert [each.get("").status for each in served] == [404] * 3
    with hall.device as app:
        assert "Full ranking" in app.keys


def test_the_hosts_phone_ends_with_the_prizes_and_a_reload_says_why_it_is_over(hall):
    hall.start_a_night(here=CROWD[:4], rounds=1, plan={"entry": Money(500, "€"), "prizes": (100,)})
    table, host = hall.thumb(hall.table(1)), hall.thumb(code := hall.code(Job.HOST))
    save(table.tap("Enter the result", "9", "4"))
    host.look("Every table is in").tap("End the night", "End it")
    prizes = host.look("The night is over").text.partition("Prizes")[2].partition("Points")[0]
    assert prizes.count("€10") == 2 and all(name in prizes for name in names_at(hall, 1)[::2])
    assert b"<h1>The night is over</h1>" in code.get("").body


def test_people_add_their_own_names_and_nobody_plays_until_the_host_accepts(hall):
    with hall.device as app:
        app.store.players.ensure("Ann")
        phone_keys.open_night(hall.folder, "")
        app.tap("Card night")
    door, host = hall.thumb(hall.code(Job.DOOR)), hall.thumb(hall.code(Job.HOST))
    for name in ("ann", "Bo", "Cy", "Di", "<i>Eve</i>", "Fay"):
        door.type(name)
    for name, why in (("BO", "on the list already"), ("Player 2", "will know"), ("x" * 25, "24")):
        assert why in door.type(name).notice
    assert "Ann Waiting for the host" in door.text and hall.host.setting_up.night.here == ()
    host.look("Fay").tap("Accept Ann", ("Leave out", 4))
    assert "Fay Not on the list" in door.look("Ann You are in").look("Not on the list").text
    with hall.device as app:
        assert "Start the night" not in app.keys
        app.tap("4 waiting to be accepted", "Accept all", "Start the night")
        here = hall.host.under_way.here
    assert sorted(here) == ["<i>Eve</i>", "Ann", "Bo", "Cy", "Di"]
    assert "<i>Eve</i>" in door.look("The night has begun").text and not door.page.select("i")
    assert "Round 1" in hall.thumb(hall.table(1)).text


def with_two_results(hall):
    table = hall.start_a_night(rounds=1).thumb(hall.table(1))
    return save(save(table.tap("Enter the result", "9", "4")).tap("That is wrong", "4", "9"))


def test_a_result_that_comes_while_the_host_is_choosing_still_waits_and_holds_up_the_end(hall):
    table = with_two_results(hall)
    with hall.device as app:
        app.tap("Check table 1")
    save(table.tap("That is wrong", "10", "3"))
    with hall.device as app:
        app.tap("Keep the first", "End the night", "End the night anyway")
        assert app.says("Table 1 has sent a different result")
        assert hall.host.queries.of(hall.progress.sitting(1, 1)) == [(10, 3)]


@pytest.mark.parametrize(
    ("before", "answer"),
    [
        (["Check table 1"], "Use the new one"),
        (["Check table 1"], "Keep the first"),
        (["Table 1", "This table", "Withdraw it"], "Withdraw"),
    ],
)
def test_an_answer_on_the_device_does_nothing_to_a_table_that_has_changed(hall, before, answer):
    with_two_results(hall)
    with hall.device as app:
        app.tap(*before)
    save(hall.thumb(hall.code(Job.HOST)).tap("Table 1", "10", "3"))
    with hall.device as app:
        assert app.tap(answer).says("table 1 had just changed")
    assert results(hall)[0] == (10, 3)


def test_a_withdrawn_result_takes_its_rivals_with_it(hall):
    with_two_results(hall)
    with hall.device as app:
        assert (
            "Check table 1" not in app.tap("Table 1", "This table", "Withdraw it", "Withdraw").keys
        )


def test_the_night_cannot_go_back_from_a_round_that_a_phone_has_begun(hall):
    with hall.start_a_night().device as app:
        assert "Undo" in app.tap("Next round", "Next round anyway").keys
    save(hall.thumb(hall.table(1)).tap("Enter the result", "9", "4"))
    with hall.device as app:
        assert "Undo" not in app.keys
        with pytest.raises(Refused, match="Round 2 has begun"):
            hall.host.move_on(replace(hall.progress.night, round=1))
    assert hall.progress.night.round == 2


def test_the_hosts_result_closes_a_question_about_that_game_and_no_player_can_undo_it(hall):
    with hall.start_a_night().device as app:
        app.tap("Table 1", "This table", "Score it here", names_at(hall, 1)[0], "Menu", "Misdeal")
    save(hall.thumb(hall.code(Job.HOST)).tap("Table 1", "9", "4"))
    with hall.device as app:
        assert "This deal" not in app.keys
    hall.later()
    assert "Ask the host" in hall.thumb(hall.playing).tap("Undo").notice
    assert results(hall)[0] == (9, 4)


def test_a_name_that_is_accepted_while_the_host_types_another_stays(hall):
    with hall.device as app:
        phone_keys.open_night(hall.folder, "")
        app.tap("Card night", "Say who is here", "Type names")
    door = hall.thumb(hall.code(Job.DOOR)).type("Ann")
    hall.thumb(hall.code(Job.HOST)).tap("Accept Ann")
    with hall.device as app:
        app.type("Zed\n")
        assert hall.host.setting_up.night.here == ("Ann", "Zed")
    assert "If that is not you, add an initial" in door.type("zed").notice


def test_codes_for_the_next_night_do_not_end_tonights_unasked(hall):
    with hall.start_a_night().device as app:
        assert app.tap("More", "New night", "Phones", "Use phones").says("End the codes of Friday?")
    assert hall.table(1).get("").status == 200
