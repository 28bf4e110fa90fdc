"""Setting up a card night: what Back keeps, how entries are paid, and the draw."""

import pytest

from companion.base.money import Money
from companion.table.host import Host
from tests.ui.drawn import gold_keys, key, row_of, texts_in
from tests.ui.gallery import SHORT
from tests.ui.harness import App
from tests.ui.nights import CLUB, EUCHRE_NIGHT, give_win, hosted, set_up_night, thirty_two


@pytest.fixture
def app(data):
    with App(data, size=None) as app:
        yield app


def note_of(app, label):
    return texts_in(app, key(app, label))[-1]


def latest(app):
    return Host(app.store, app.table).latest()


def test_back_keeps_all_that_was_chosen_even_a_name_that_was_not_yet_added(app):
    app.tap("Card night", CLUB, "Name").type("Friday\n")
    app.tap("Entry and prizes", "Entry: +", "Back", "Who is here", "Type names")
    app.type("Ann\nBo\nCy\nDi").tap("Back", "Back", "Rounds: −")
    before = app.texts
    assert note_of(app, "Who is here") == "Ann, Bo, Cy and Di"
    assert app.tap("Back", "Card night").texts == before
    app.tap("Start the night")
    assert (latest(app).name, len(latest(app).rounds)) == ("Friday", 8)
    assert note_of(app.tap("More", "New night"), "Name") == "Cribbage 6 Mar 2026"


def test_a_name_that_is_corrected_meanwhile_is_corrected_in_the_setup(app):
    set_up_night(app, CLUB, ["Anne", "Bo"]).tap("Back")
    app.store.players.rename(app.store.players.find("Anne"), "Ann")
    assert note_of(app.tap("Card night"), "Who is here") == "Ann and Bo"


def test_a_name_is_typed_once_though_it_is_unticked_and_the_power_goes(app):
    set_up_night(app, CLUB, SHORT[:3]).tap("Who is here", "Type names").type("Ann").tap("Back")
    app.tap("Clear").restart()
    assert app.tap("Card night", "Who is here").keys[-3:] == ["Ann", "Bo", "Cy"]


def play_for_an_entry(app, *taps):
    set_up_night(app, CLUB, SHORT[:4]).tap("Entry and prizes")
    assert not app.says("door")
    app.tap("Entry: +", *taps, "Done")
    note = note_of(app, "Entry and prizes")
    app.tap("Start the night")
    for table, score in ((1, 80), (2, 100)):
        give_win(app.tap(f"Table {table}"), 0, score)
    app.tap("More", "End the night", "End it")
    return note


def test_entries_are_paid_at_the_door_and_then_nobody_owes_anybody(app):
    assert play_for_an_entry(app) == "1 at the door · 1 prize"
    assert app.says("4 chips in the kitty") and "Settle up" not in app.keys
    assert app.store.payments.pots("2026-03-06") == []


def test_entries_can_go_through_settle_up_and_the_next_night_starts_at_the_door(app):
    assert play_for_an_entry(app, "Paid: In Settle up") == "1 in Settle up · 1 prize"
    assert gold_keys(app) == ["Settle up"]
    assert row_of(app.tap("Settle up"), latest(app).rounds[0].tables[0][0])[1] == "+3"
    app.tap("Back", "More", "Entry and prizes", "Paid: At the door", "Done")
    assert app.store.payments.pots("2026-03-06") == []
    app.tap("More", "Entry and prizes", "Paid: In Settle up", "Done", "More", "New night")
    assert note_of(app, "Entry and prizes") == "1 at the door · 1 prize"


def test_every_prize_from_the_kitty_can_be_read_on_the_podium(app):
    names = thirty_two(SHORT)[:16]
    hosted(app, "euchre", names, 2, [[(9, 2)]], entry=Money(1), paid_at_door=True)
    first = app.tap("Continue", "More", "End the night", "End it").texts
    assert (first.count("2"), app.tap("▼").texts.count("2")) == (7, 1)


def test_the_same_people_get_another_chart_each_night(app):
    set_up_night(app, EUCHRE_NIGHT, SHORT)
    firsts = set()
    for _ in range(3):
        app.tap("Start the night", "More", "New night")
        firsts.add(latest(app).rounds[0])
    assert len(firsts) == 3


@pytest.mark.parametrize(("taps", "rounds"), [((), 7), (("Rounds: +",), 10)])
def test_a_chosen_number_of_rounds_is_remembered_and_the_usual_one_follows_the_party(
    app, taps, rounds
):
    set_up_night(app, EUCHRE_NIGHT, SHORT).tap(*taps, "Start the night", "More", "New night")
    app.tap("Who is here", "Ivy", "Done", "Start the night")
    assert len(latest(app).rounds) == rounds


def test_the_names_the_seating_and_who_has_paid_outlast_a_power_cut_before_the_start(app):
    set_up_night(app, CLUB, ["Anne", *SHORT[1:4]]).tap("Entry and prizes", "Entry: +", "Done")
    app.tap("Seating", "Partners: Fixed pairs", "Staying seated", "Anne", "Done", "Done")
    app.tap("Rounds", "5", "Who has paid", "Anne & Bo", "Done")
    app.store.players.rename(app.store.players.find("Anne"), "Ann")
    app.restart()
    app.tap("Card night", "Start the night")
    night = latest(app)
    assert (night.teams, len(night.rounds)) == ((("Ann", "Bo"), ("Cy", "Di")), 5)
    assert (night.seated, set(night.paid)) == (("Ann",), {"Ann", "Bo"})
    assert Host(app.store, app.table).setting_up is None
