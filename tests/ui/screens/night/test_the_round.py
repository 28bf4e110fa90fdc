"""The host's screen: results that lead on, Undo, swapped seats and the clock."""

import threading

import pytest

from companion.evening.nights import night as plans
from companion.table.host import Host
from tests.ui.drawn import gold_keys, key, signs_in, texts_in, top_bar
from tests.ui.gallery import SHORT
from tests.ui.harness import App
from tests.ui.nights import (
    EUCHRE_NIGHT,
    a_hall,
    give_scores,
    give_win,
    hosted,
    scores_at,
    set_up_night,
    sides_at,
)


@pytest.fixture
def app(data):
    with App(data, size=None) as app:
        yield app


def euchre(app, players=12, results=()):
    return hosted(app, "euchre", a_hall(SHORT, players), 3, results).tap("Continue")


def on_the_pad(app):
    return int(texts_in(app, key(app, "This table"))[1])


def test_fourteen_play_seven_rounds_of_euchre_in_52_touches_once_the_names_are_in(app):
    set_up_night(app, EUCHRE_NIGHT, a_hall(SHORT, 14)).touches = 0
    app.tap("Rounds", "7", "Start the night")
    for round in range(7):
        for table in range(3):
            assert gold_keys(app) == []
            give_scores(app, 5 + table, 3 + round)
        assert [scores_at(app, n) for n in (1, 2, 3)] == [[n, 3 + round] for n in (5, 6, 7)]
        app.tap(*gold_keys(app))
    assert "the night" in top_bar(app)[0] and app.store.games.count() == 21
    assert app.touches == 52


def test_a_result_leads_to_the_next_table_that_is_out_and_then_round_to_the_first(app):
    assert on_the_pad(give_scores(euchre(app).tap("Table 2"), 9, 2)) == 3
    assert on_the_pad(give_scores(app, 5, 6)) == 1
    assert top_bar(app)[1] == "Table 1 is still playing"
    assert "This table" not in give_scores(app, 8, 8).keys and gold_keys(app) == ["Next round"]


def test_undo_takes_back_half_a_result_and_then_each_whole_one_in_turn(app):
    give_scores(euchre(app), 9, 2, 5, 6, 7)
    assert texts_in(app, key(app, "Undo")) == ["Undo", "begin table 3 again"]
    assert texts_in(app.tap("Undo"), key(app, "Undo")) == ["Undo", "table 2: 5–6"]
    assert (on_the_pad(app.tap("Undo")), scores_at(app, 1), scores_at(app, 2)) == (2, [9, 2], [])
    assert app.shortcut("Left Ctrl", "Z").store.games.count() == 0
    assert "Undo" not in app.keys


@pytest.mark.parametrize(("side", "scores"), [(0, [7, 4]), (1, [9, 7])])
def test_one_sides_points_are_corrected_alone(app, side, scores):
    give_scores(euchre(app), 9, 4).tap("Table 1", " & ".join(sides_at(app, 1)[side]), "7")
    assert (scores_at(app, 1), on_the_pad(app)) == (scores, 1)
    assert scores_at(app.tap("Undo"), 1) == [9, 4]


def test_a_second_tap_on_a_table_leaves_its_result_as_it_is(app):
    give_scores(euchre(app, 4), 9, 4).tap("Table 1", "3", "Table 1")
    assert scores_at(app, 1) == [9, 4] and "This table" not in app.keys


def test_two_people_are_swapped_in_three_taps_and_the_score_stays_with_the_seat(app):
    give_scores(euchre(app), 9, 4)
    (one, partner), _ = sides_at(app, 1)
    before = sides_at(app, 2)
    other = before[1][0]
    app.tap("Swap seats", one, other)
    assert app.says(f"{one} and {other} have changed seats")
    app.tap("Undo")
    assert sides_at(app, 2) == before
    app.tap("Swap seats", one, other).restart()
    assert (sides_at(app.tap("Continue"), 1)[0], sides_at(app, 2)[1][0]) == ([other, partner], one)
    points = {r.player: r.totals.points for r in progress(app).ranking}
    assert (points[other], one in points) == (9, False)


def progress(app):
    host = Host(app.store, app.table)
    return host.progress(host.latest().name)


def test_whoever_should_have_sat_out_can_be_swapped_in(app):
    euchre(app, 5)
    (idle,), playing = progress(app).sitting_out(1), progress(app).sittings(1)[0].setup.seating[0]
    assert app.tap("Swap seats", idle, playing).says(f"{playing} sits out")


def test_a_hall_shows_which_tables_are_out_and_turns_to_the_one_on_the_pad(app):
    hosted(app, "cribbage", a_hall(SHORT, 120), 9).tap("Continue", "Table 30")
    assert "Table 31" not in app.keys
    give_win(app, 1, 88)
    assert on_the_pad(app) == 31 and "Table 60" in app.keys
    assert top_bar(app)[1] == "59 tables are still playing"
    assert signs_in(app.tap("▲"), key(app, "Table 30")) == ["✔"]
    assert signs_in(app, key(app, "Table 29")) == []


def test_the_clock_is_started_in_each_round_and_outlives_a_restart(app):
    assert "Start" not in euchre(app, 4).keys
    app.tap("More", "Clock", "10 minutes", "Start").idle(75).restart()
    assert any(label.startswith("8:4") for label in app.tap("Continue").keys)
    app.clock.now += 600
    assert "Time" in app.tap("Wake").keys
    give_scores(app, 9, 2).tap("Next round")
    assert texts_in(app, key(app, "Start")) == ["Start", "10 minutes"]


@pytest.fixture
def slow_chart(monkeypatch):
    """A chart is drawn only once this is set, and never on the screen's thread."""
    may_finish, draw_up = threading.Event(), plans.draw_up

    def slowly(*question):
        assert threading.current_thread() is not threading.main_thread()
        assert may_finish.wait(30)
        return draw_up(*question)

    plans._chart.cache_clear()
    monkeypatch.setattr(plans, "draw_up", slowly)
    monkeypatch.setattr(App, "_await_a_chart", lambda app: None)
    yield may_finish
    may_finish.set()


def test_the_screen_goes_on_while_a_chart_is_drawn(app, slow_chart):
    set_up_night(app, EUCHRE_NIGHT, SHORT).tap("Start the night")
    app.wait(1)
    assert app.says("Drawing the seats…") and app.keys == []
    slow_chart.set()
    assert top_bar(app.settle())[0] == "Round 1 of 9"
    app.tap("Players", "Ann", "Leaves", "Not yet").settle().tap("Someone arrives").type("Jo\n")
    assert app.tap("Not yet").settle().says("Jo joins from round 1")
    assert app.tap("Back", "More", "All rounds", "Add a round").settle().says("10 rounds")


def test_going_back_while_a_chart_is_drawn_starts_nothing(app, slow_chart):
    set_up_night(app, EUCHRE_NIGHT, SHORT).tap("Start the night").key("Escape")
    slow_chart.set()
    assert gold_keys(app.settle()) == ["Start the night"]
    assert Host(app.store, app.table).latest() is None


def test_the_first_side_of_a_correction_is_saved_at_once_and_the_second_may_follow(app):
    give_scores(euchre(app, 4), 9, 4).tap("Table 1", "7")
    assert (scores_at(app, 1), gold_keys(app)) == ([7, 4], ["Next round"])
    assert scores_at(app.tap("6"), 1) == [7, 6] and "This table" not in app.keys
    app.tap("Table 1", "10", "Next round")
    assert progress(app).sitting(1, 1).result == (10, 6)


def test_both_sides_are_corrected_by_name_and_one_undo_takes_back_both(app):
    top, bottom = (" & ".join(side) for side in sides_at(euchre(app), 1))
    give_scores(app, 9, 4).tap("Table 1", "Table 1", top, "5", bottom, "10")
    assert (scores_at(app, 1), scores_at(app, 2), on_the_pad(app)) == ([5, 10], [], 2)
    assert scores_at(app.tap("Undo"), 1) == [9, 4]
    assert scores_at(app.tap("Undo"), 1) == []


@pytest.mark.parametrize("leaving", ["Table 2", "Back"])
def test_half_a_correction_is_not_dropped_in_silence(app, leaving):
    assert give_scores(euchre(app), 9, 4).tap("Table 1", "2", leaving).says("Table 1 is still 9–4")


def test_in_a_hall_each_round_names_those_whose_cards_a_latecomer_has_changed(app):
    euchre(app, 36, [[(9, 4)]]).tap("Players", "Someone arrives").type("Victor\n")
    assert app.tap("It has begun").says("Victor joins from round 3, and few seats change")
    places = progress(app).night.rounds[2].places
    (idle,) = progress(app).night.rounds[2].out
    app.restart()
    app.tap("Continue", "Next round", "Next round anyway")
    assert app.says(f"Victor: table {places['Victor']}") and app.says(f"{idle}: sitting out")


def test_half_a_score_never_looks_whole_and_holds_up_the_next_round(app):
    give_scores(euchre(app, 4), 9, 4).tap("Table 1", "2")
    second = " & ".join(sides_at(app, 1)[1])
    assert texts_in(app, key(app, second))[-1] == "?" and "Next round" not in app.keys
    assert scores_at(app.tap("9"), 1) == [2, 9] and gold_keys(app) == ["Next round"]


def test_the_screen_does_not_dim_while_the_clock_runs(app):
    euchre(app).set(dim_after=1)
    app.tap("More", "Clock", "10 minutes", "Start")
    for _ in range(20):
        app.clock.now += 30
        assert "Wake" not in app.idle(1).keys
    app.clock.now += 60
    assert app.idle(1).keys == ["Wake"]


def test_the_television_is_found_from_the_night(app):
    assert "Phones and TV" in euchre(app).tap("More").keys


def test_history_counts_everyone_at_a_night_that_is_under_way(app):
    give_scores(euchre(app), 9, 4).tap("Back", "History")
    assert app.says("12 players")
