"""Copying in a pile of tally cards, and reading the ranking of a whole hall."""

import random
from dataclasses import replace

from companion.evening.nights.night import Movement
from companion.evening.nights.tally_card import Idle, TallyCard
from companion.present.night_format import Teaming
from companion.table.host import Host
from tests.paper import chance_cards, hand_in, with_cards
from tests.tables import NAMES
from tests.ui.drawn import gold_keys, key, row_of, texts_in, top_bar, visible
from tests.ui.nights import LONGEST, hosted
from tests.ui.tours.tally_cards import go
from ui.paint import theme
from ui.paint.shapes import Fill
from ui.screens.common import routes

NUMBERED = [f"Player {n}" for n in range(1, 121)]


def at_the_pile(app, game, names, rounds, results=(), **plan):
    go(hosted(app, game, names, rounds, results, **plan), routes.TallyCards(LONGEST))
    return Host(app.store, app.table)


def cards_of(app):
    return app.store.card_nights.plan(LONGEST).cards


def cell(app, name):
    return sorted(texts_in(app, key(app, name)))


def test_a_total_takes_a_name_its_figures_and_save_and_is_on_the_disk_at_once(app):
    at_the_pile(app, "euchre", NAMES[:8], 7)
    app.tap("Bo", "5", "4", "Save")
    assert top_bar(app) == ["Bo: 54 points. 7 still out"]
    assert (cell(app, "Bo"), cell(app, "Cy")) == (["54", "Bo"], ["Cy"])
    app.restart()
    assert cards_of(app) == {"Bo": TallyCard(7, 54)}


def test_a_card_is_corrected_or_taken_back(app):
    at_the_pile(app, "euchre", NAMES[:8], 7)
    app.tap("Bo", "5", "4", "Save", "Bo", "4", "5", "Save")
    assert cell(app, "Bo") == ["45", "Bo"]
    app.tap("Bo", "Take back", "Take it back")
    assert (cell(app, "Bo"), cards_of(app)) == (["Bo"], {})


def test_an_impossible_total_is_refused_and_going_back_loses_nothing(app):
    at_the_pile(app, "euchre", NAMES[:8], 7)
    app.tap("Bo", "5", "4", "4", "Save")
    assert top_bar(app) == ["7 rounds can make 224 points at most, and not 544"]
    app.tap("Back", "Bo")
    assert (cell(app, "Points"), cards_of(app)) == (["544", "Points"], {})
    app.tap("⌫", "Save")
    assert cards_of(app) == {"Bo": TallyCard(7, 54)}


def test_a_round_takes_one_tap_and_one_that_was_sat_out_is_passed_over(app):
    host = at_the_pile(app, "euchre", NAMES[:5], 3)
    night = host.progress(LONGEST).night
    (idle,), (other,) = night.rounds[1].out, night.rounds[0].out
    app.tap(idle)
    assert app.says("Count nothing for sitting out round 2")
    app.tap("By rounds", "12", "Save")
    assert top_bar(app) == ["Round 3 has no figure yet"]
    app.tap("7")
    assert cell(app, "Save") == ["Save: 19 points"]
    app.tap("Save", other)
    assert cards_of(app) == {idle: TallyCard(3, rounds=(12, Idle.SAT_OUT, 7))}
    assert "By total" in app.keys  # The next card is taken in the same way.


def test_a_keyboard_finds_a_number_among_120_and_takes_a_total_or_rounds(app):
    at_the_pile(app, "euchre", NUMBERED, 3)
    app.type("11")
    assert top_bar(app) == ["Tally cards", "11| · Enter for Player 11"]
    app.type("\n25\n117\n").tap("By rounds").type("12 40 ")
    assert top_bar(app) == ["A round makes 32 points at most, and not 40"]
    app.type("4\n9\n")
    assert cards_of(app) == {
        "Player 11": TallyCard(3, 25),
        "Player 117": TallyCard(3, rounds=(12, 4, 9)),
    }
    app.type("zz\n")
    assert top_bar(app) == ["Nobody here is called zz"]


def test_a_drives_card_is_found_by_either_partner_and_typed_as_ones_and_noughts(app):
    at_the_pile(app, "25", NAMES[:8], 4, teaming=Teaming(2, 2))
    app.type("d\n").tap("By rounds").type("11\b010")
    assert [cell(app, f"Round {n}")[-1] for n in (1, 3)] == ["Won", "Won"]
    app.type("\n")
    assert cards_of(app) == {"Cy": TallyCard(4, rounds=(1, 0, 1, 0))}
    assert cell(app, "Cy & Di") == ["2", "Cy & Di"]


def test_still_out_leaves_only_the_cards_that_are_missing(app):
    host = at_the_pile(app, "cribbage", NUMBERED[:40], 3)
    night = host.progress(LONGEST).night
    cards = chance_cards(night, random.Random(1))
    del cards["Player 2",], cards["Player 39",]
    host.change(with_cards(night, cards))
    app.shell.act(None)
    assert top_bar(app) == ["Tally cards", "38 in · 2 still out"]
    app.tap("Still out")
    assert [label for label in app.keys if label.startswith("Player")] == ["Player 2", "Player 39"]


def test_a_card_that_disagrees_is_told_at_once_and_corrected_from_the_list(app):
    host = at_the_pile(app, "euchre", NAMES[:4], 1)
    first, second, third, fourth = host.progress(LONGEST).sitting(1, 1).setup.seating.names
    hand_in(host, LONGEST, {second: [4], third: [11], fourth: [4]})
    app.shell.act(None)
    app.tap(first, "1", "Save")
    assert app.says(f"Round 1, table 1: {first} has 1, but their partner {third} has 11")
    assert gold_keys(app) == [label for label in app.keys if label.startswith("Check")]
    app.tap(gold_keys(app)[0])
    assert (gold_keys(app), cell(app, first)) == ([first], [first, "has 1 · likeliest wrong"])
    app.tap(first, "11", "Save").wait(7)
    assert app.says("The cards agree")


def test_a_card_that_differs_from_a_stored_result_leads_to_that_round_too(app):
    host = at_the_pile(app, "euchre", NAMES[:4], 2, [[(9, 4)]])
    name = host.progress(LONGEST).sitting(1, 1).setup.seating[0]
    app.tap(name, "By rounds", "6", "5", "Save", "Check 1")
    assert cell(app, "The result") == ["9–4", "The result"]
    app.tap("The result")
    assert top_bar(app)[0].startswith("Round 1")


def test_the_host_says_how_many_rounds_were_played_if_the_night_stopped_short(app):
    at_the_pile(app, "euchre", NAMES[:8], 7, [[(9, 4)]] * 3)
    app.tap("Bo")
    assert app.says("How many rounds are on the cards?")
    app.tap("5", "4", "0", "Save", "Cy", "4", "1", "Save")
    assert cards_of(app) == {"Bo": TallyCard(5, 40), "Cy": TallyCard(5, 41)}
    app.tap("5 rounds", "6")
    assert cards_of(app) == {"Bo": TallyCard(6, 40), "Cy": TallyCard(6, 41)}


def test_with_no_seats_known_a_card_says_how_often_it_sat_out(app):
    host = at_the_pile(app, "euchre", NAMES[:9], 5, movement=Movement.UP)
    name = host.progress(LONGEST).sitting(1, 1).setup.seating[0]
    app.tap(name, "3", "2", "Rounds sat out", "1", "Save")
    go(app, routes.Scorecard(LONGEST, name))
    assert row_of(app, "Total") == ["Total", "40"]


def test_a_tie_for_a_place_asks_for_the_figure_that_breaks_it(app):
    host = at_the_pile(app, "cribbage", NAMES[:4], 3)
    app.tap("Ann")
    assert "Tie-break" not in app.keys
    hand_in(host, LONGEST, {"Bo": 5, "Cy": 4, "Di": 0})
    app.tap("Back", "Ann", "5", "Save", "Check 1", "Ann", "+/−", "8", "Save", "Bo", "3", "Save")
    go(app, routes.NightRanking(LONGEST))
    assert texts_in(app, key(app, "Bo")) == ["1", "Bo", "3", "5", "2", "+3", "–"]
    assert texts_in(app, key(app, "Ann")) == ["2", "Ann", "3", "5", "2", "-8", "–"]


def test_a_night_that_ended_on_paper_is_in_history_and_still_takes_cards(app):
    host = at_the_pile(app, "euchre", NAMES[:8], 7)
    host.move_on(replace(host.progress(LONGEST).night, ended=True))
    app.tap("Bo", "5", "4", "Save", "Back", "History")
    assert "Bo won the night" in texts_in(app, key(app, LONGEST))
    app.tap(LONGEST)
    assert top_bar(app)[0] == "Bo won the night"


def test_a_row_among_120_is_found_by_touch_or_by_typing(app):
    host = at_the_pile(app, "euchre", NUMBERED, 5)
    totals = {(name,): 130 - n for n, name in enumerate(NUMBERED)}
    host.change(with_cards(host.progress(LONGEST).night, totals))

    def ringed():
        (ring,) = (fill.box for fill in visible(app, Fill) if fill.stroke == theme.RING)
        return texts_in(app, ring)[:2]

    go(app, routes.NightRanking(LONGEST)).tap("Find a name")
    assert cell(app, "Player 23") == ["23rd", "Player 23"]
    app.tap("Player 23")
    assert ringed() == ["23", "Player 23"]
    app.type("104\n")
    assert ringed() == ["104", "Player 104"]


def test_a_teams_scorecard_is_found_by_any_name_and_has_both_its_opponents(app):
    host = at_the_pile(app, "25", NUMBERED[:6], 2, teaming=Teaming(2, 3))
    sitting = host.progress(LONGEST).sitting(1, 1)
    host.report(sitting, sitting.won_by(sitting.sides.index("Team 2")))
    hand_in(host, LONGEST, {"Player 3": TallyCard(2, rounds=(1, 0))})
    for who in ("Team 2", "Player 4"):
        go(app, routes.Scorecard(LONGEST, who))
        assert top_bar(app) == ["Team 2", "1st of 3 · Wins: 1 · from the tally card"]
        both = [text for text in app.texts if text.startswith("Team") and " · " in text]
        assert [sorted(text.split(" · ")) for text in both] == [["Team 1", "Team 3"]] * 2
        assert row_of(app, "Total") == ["Total", "1"]


def test_once_every_card_is_in_the_gold_key_ends_the_night(app):
    hosted(app, "cribbage", NAMES[:4], 3).tap("Continue", "More", "Tally cards", NAMES[0])
    app.tap("6", "Save", NAMES[1], "4", "Save", NAMES[2], "2", "Save", NAMES[3], "0", "Save")
    assert top_bar(app.idle(10))[1] == "All in. Check the winners' adding, By rounds"
    assert (top_bar(app.tap("Done"))[1], gold_keys(app)) == ("Every card is in", ["End the night"])
    assert top_bar(app.tap("End the night"))[0] == f"{NAMES[0]} won the night"
