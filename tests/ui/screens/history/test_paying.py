"""Settle up, and typing a part of a payment."""

import pytest

from tests.ui.drawn import gold_keys, key, row_of, signs_in, texts_in, top_bar, visible, words_of
from tests.ui.harness import CRIBBAGE, TWENTY_FIVE, App
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Fill, Words

BALANCES, PAYMENTS = Box(0, 100, 300, 380), Box(300, 100, 500, 380)


@pytest.fixture
def app():
    with App(size=None) as app:
        yield app


def owing(app, stake):
    """Ann owes Bo this much."""
    return app.load(f"{CRIBBAGE}stake: {stake}\nresult 100 121").tap("Settle up")


def test_a_part_payment_may_be_the_whole_sum(app):
    owing(app, "50p").tap("Pay part: Ann pays Bo", "5", "0")
    assert app.says("That is all of it")
    app.tap("Mark 50p paid")
    assert app.says("All settled")
    assert texts_in(app, PAYMENTS) == ["Ann paid Bo", "50p", "Undo"]


def test_a_part_payment_says_what_is_left_as_it_is_typed(app):
    owing(app, "£2").tap("Pay part: Ann pays Bo")
    assert top_bar(app) == ["How much has Ann paid Bo?", "Ann owes £2"]
    assert {"£0.00", "Type the amount", "Mark it paid"} <= set(app.texts)
    assert gold_keys(app) == []
    assert app.pen.hit(*words_of(app, "Mark it paid").box.centre).excuse == "Type the amount"
    app.tap("1", "5")
    assert {"£0.15", "£1.85 is left to pay"} <= set(app.texts)
    assert gold_keys(app) == ["Mark 15p paid"]
    assert "£0.00" in app.tap("⌫", "⌫").texts
    assert ("£1.50" in app.type("1.5").texts, "£1.57" in app.type("79").texts) == (True, True)


def test_a_keyboards_1_is_a_pound_and_ctrl_z_takes_back_the_payment(app):
    owing(app, "£2").tap("Pay part: Ann pays Bo")
    assert "£1.00" in app.type("1").texts
    assert app.type("\n").says("£1 paid")
    assert not app.shortcut("Left Ctrl", "Z").says("£1 paid")
    assert app.shortcut("Left Ctrl", "Z").says("There is nothing to undo")


def test_a_part_payment_cannot_be_nothing_or_more_than_is_owed(app):
    owing(app, "5").tap("Pay part: Ann pays Bo")
    assert "00" not in app.keys
    for keys, objection in (("\n", "Type the amount"), ("51\n", "That is more than 5")):
        assert app.type(keys).texts.count(objection) == 2
    assert "51" in app.type("7").texts
    assert "Type figures only" in app.type("p").texts
    app.type("\b\b2\n")
    assert texts_in(app, PAYMENTS) == [
        "Ann pays Bo",
        "3 chips",
        "more (2 paid)",
        "Undo",
        "Pay part",
        "Mark paid",
    ]


def test_the_balances_run_from_the_biggest_winner_down_and_a_paid_row_has_a_tick(app):
    app.load(f"{TWENTY_FIVE}stake: 2\nadjust Cy +25").tap("Settle up", "Mark paid: Ann pays Cy")
    assert top_bar(app) == ["Settle up", "Friday 6 March 2026"]
    assert {"Won and lost", "Who pays whom"} <= set(app.texts) and "Chips" not in app.keys
    assert [text.replace("\xa0", " ") for text in texts_in(app, BALANCES)] == [
        *("Cy", "+4", "Twenty-Five +4", "Ann", "−2", "Twenty-Five −2", "Bo", "−2", "Twenty-Five −2")
    ]
    assert words_of(app, "+4").colour == theme.GOOD
    assert signs_in(app, PAYMENTS) == ["✔"]


def test_each_currency_has_its_own_tab_and_is_paid_and_undone_alone(app):
    app.load(f"{CRIBBAGE}stake: 50\nresult 100 121")
    owing(app, "50p").tap("Mark paid: Ann pays Bo", "Chips")
    assert texts_in(app, PAYMENTS) == ["Ann pays Bo", "50 chips", "Pay part", "Mark paid"]
    app.tap("Mark paid: Ann pays Bo", "Pounds", "Undo: Ann paid Bo")
    assert texts_in(app, PAYMENTS) == ["Ann pays Bo", "50p", "Pay part", "Mark paid"]
    assert texts_in(app.tap("Chips"), PAYMENTS) == ["Ann paid Bo", "50 chips", "Undo"]


def test_nobody_owes_anything_when_the_wins_cancel_out(app):
    app.load(f"{CRIBBAGE}stake: 5\nresult 121 100")
    owing(app, "5")
    hint = "To play for chips or money, choose Match and stake in a game's menu."
    assert {"Nobody owes anything", hint} <= set(app.texts)


def test_paid_stands_out_from_the_rarer_part_and_undo(app):
    owing(app, "5").tap("Pay part: Ann pays Bo", "2", "Mark 2 paid")
    paid, part, undo = (
        [(fill.colour, fill.stroke) for fill in visible(app, Fill, words_of(app, label).box)]
        for label in ("Mark paid", "Pay part", "Undo")
    )
    assert paid != part == undo
    owed = words_of(app, "Ann pays Bo").colour
    done = words_of(app.tap("Mark paid: Ann pays Bo"), "Ann paid Bo").colour
    assert (owed, done) == (theme.IVORY, theme.SOFT)


def test_rows_stay_where_they_are_as_they_are_paid_and_undone_and_when_it_is_opened_again(app):
    def rows():
        named = (w for w in visible(app, Words) if w.text.split()[0] in ("Ann", "Bo", "Cy", "Di"))
        return [(words.text.replace("paid", "pays"), words.box.y) for words in named]

    app.load("game: 25\nplayers: Ann, Bo, Cy, Di\nstake: 50p\nadjust Di +25").tap("Settle up")
    first, paid = rows(), key(app, "Mark paid: Ann pays Di")
    for taps in (
        ("Mark paid: Ann pays Di",),
        ("Pay part: Bo pays Di", "2", "0", "Mark 20p paid"),
        ("Back", "Settle up"),
        ("Mark paid: Bo pays Di",),
        ("Undo: Bo paid Di",),
    ):
        assert (app.tap(*taps).pen.hit(*paid.centre), rows()) == (None, first)
    assert row_of(app, "30p")[:2] == ["30p", "more (20p paid)"]
    assert key(app.tap("Undo: Ann paid Di"), "Mark paid: Ann pays Di") == paid


def test_what_is_owed_from_another_night_is_found_and_paid_under_its_own_date(app):
    app.load(f"{CRIBBAGE}date: 2026-02-27 20:00\nstake: 50p\nresult 100 121")
    assert app.tap("Home", "History", "Settle up").says("Nothing is owed for this night")
    assert texts_in(app.tap("Other nights"), key(app, "27 Feb 2026"))[1] == "50p to pay"
    app.tap("27 Feb 2026", "Mark paid: Ann pays Bo")
    assert app.store.payments.is_square("2026-02-27") and "Undo: Ann paid Bo" in app.keys
