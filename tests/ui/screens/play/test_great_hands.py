"""A 28 or a 29 has its moment, and a line on the player's page."""

import pytest

from companion.exchange.importing import Importer
from companion.games.cribbage import CRIBBAGE as KIND
from companion.games.cribbage.shown.counting import last_challenge
from tests.companion.helpers import forget_records
from tests.ui.drawn import key, plate, texts_in, top_bar, visible
from tests.ui.harness import CRIBBAGE
from ui.paint import theme
from ui.paint.shapes import Sign
from ui.screens.common import routes

BEST = "The best hand there is"


def sparks(app):
    return sum(sign.colour[:3] in [c[:3] for c in theme.SIDES] for sign in visible(app, Sign))


def by_number(app):
    app.load(CRIBBAGE).tap("Count the hands", "29")


def by_cards(app):
    app.load(CRIBBAGE).tap("Count the hands").type("5h 5s 5d jc 5c").key("\n", then=0)


def with_no_game(app):
    app.tap("Count a hand").pick("5H 5S 5D JC 5C")


@pytest.mark.parametrize("motion", [True, False])
@pytest.mark.parametrize("count", [by_number, by_cards, with_no_game])
def test_a_29_has_a_plaque_and_sparks_only_if_motion_is_on(app, count, motion):
    count(app.set(motion=motion))
    app.wait(0.1)
    assert (bool(sparks(app)), "29" in texts_in(app, plate(app, BEST))) == (motion, True)
    app.wait(0.5)
    pen = app.pen
    app.wait(1)
    assert (sparks(app), app.pen is pen, app.says(BEST)) == (0, True, True)


def test_the_plaque_costs_no_tap_and_goes_with_the_next_count_or_an_undo(app):
    app.load(CRIBBAGE).tap("Count the hands", "28")
    assert not any(t.box.overlaps(plate(app, "Twenty-eight!")) for t in app.pen.reachable())
    assert not app.tap("Undo").says("Twenty-eight!")
    assert (app.tap("28", "24").scores, app.says("Twenty-eight!")) == ([24, 28], False)


def test_a_29_that_wins_is_told_with_the_result(app):
    app.load(CRIBBAGE + "adjust Bo +118").tap("Count the hands", "29")
    assert app.says("Bo had a hand of 29!")


def line_of(app, name):
    app.shell.act(app.shell.stack.to_home)
    app.shell.act(lambda: app.shell.stack.open(routes.Player(KIND, name)))
    app.wait(0.2)
    lines = [label for label in app.keys if "28" in label or "29" in label]
    return [text for label in lines for text in texts_in(app, key(app, label))]


@pytest.mark.parametrize("is_older", [False, True])
def test_every_28_and_29_of_a_stored_game_is_on_its_players_page(app, is_older):
    deal = "show Bo 0\nshow Ann {}\ncrib {}\nshow Ann 0\nshow Bo 0\ncrib 0\n"
    games = {
        "2026-01-09": deal.format(28, 29) + deal.format(24, 28),
        "2026-02-06": "five-card: yes\n" + deal.format(2, 28),
        "2026-02-20": deal.format(24, 2),
    }
    for date, lines in games.items():
        Importer(app.store).take(f"{CRIBBAGE}date: {date}\n{lines}adjust Bo +121")
    if is_older:
        forget_records(app.store)
    assert line_of(app, "Bo") == []
    assert line_of(app, "Ann") == ["One 29 and three 28s", "latest 6 Feb 2026"]
    assert "6 Feb" in " ".join(top_bar(app.tap("One 29 and three 28s")))


def test_the_line_follows_an_undo_a_challenge_and_a_new_name(app):
    app.load(CRIBBAGE + "adjust Bo +118").tap("Count the hands", "29")
    assert line_of(app, "Bo") == ["A hand of 29", "6 Mar 2026"]
    app.shell.act(app.shell.stack.to_game)
    app.tap("Undo", "28")
    app.store.players.rename(app.store.players.find("Bo"), "Bob")
    app.table.reload()
    assert line_of(app, "Bob")[0] == "A hand of 28"
    app.shell.act(app.shell.stack.to_game)
    app.shell.act(lambda: app.shell.stack.open(last_challenge(app.table.game)))
    app.pick("4H 5S 5D 6C KC").tap("Peg 16")
    assert (app.says("Bob wins"), line_of(app, "Bob")) == (True, [])
