"""Long names stay apart wherever they are drawn, and a seat's placeholder is not a person."""

import pytest

from companion.base.errors import Refused
from companion.games import KINDS
from tests.commands import run
from tests.ui.drawn import key, visible
from tests.ui.gallery import LONG
from tests.ui.screens.test_layout import faults_of
from tests.ui.tours.common import header
from ui.paint.shapes import Words
from ui.screens.common import routes

TWINS = [name for name in LONG if name.startswith("Mary")]
PLACEHOLDERS = header("cribbage", ("Player 1", "Player 2"), "stake: 2", 'adjust "Player 2" +121')


def open_(app, route):
    app.shell.act(lambda: app.shell.stack.open(route))
    return app


def as_drawn(app, name):
    from ui.render.lettering import fit

    drawn = (fit(words, 1) for words in visible(app, Words, key(app, name)))
    return next(" ".join(each.lines) for each in drawn if each.lines[0].startswith("M"))


def test_a_name_of_24_letters_can_be_typed(app):
    app.tap("Cribbage", "Player 1").type(f"{LONG[0]}\n").tap("Start")
    assert (len(LONG[0]), app.table.game.setup.seating[0]) == (24, LONG[0])


def test_two_names_that_start_alike_differ_in_every_list_though_neither_is_playing(app):
    app.load(header("cribbage", TWINS, f'adjust "{TWINS[0]}" +121'))
    app.load(header("cribbage", ("Ann", "Bo")))
    lists = routes.Players(), routes.Naming("Who?", print), routes.Standings(KINDS["cribbage"])
    for route in lists:
        one, other = (as_drawn(open_(app, route), name) for name in TWINS)
        assert (one != other, faults_of(app)) == (True, [])
    open_(app, routes.Players()).tap(TWINS[0], "Merge", TWINS[1])
    assert (app.says("Merge Mary McDonnell into Mary McDonough?"), faults_of(app)) == (True, [])


def test_placeholders_are_not_listed_as_people_and_their_games_are_kept(app):
    app.load(PLACEHOLDERS).load(header("cribbage", ("Ann", "Player 2"), "adjust Ann +121"))
    for route in (routes.Players(), routes.Naming("Who?", print)):
        assert ("Ann" in open_(app, route).keys, app.says("Player 2")) == (True, False)
    open_(app, routes.Standings(KINDS["cribbage"]))
    assert (app.says("Player 2"), "Player 2" in app.keys) == (True, False)
    assert (app.tap("All time").says("Ann"), app.says("Player 2")) == (True, False)
    assert app.store.players.most_recent_first() == ["Ann"]
    assert app.store.games.count() == 2
    assert "Player 2" in run("stats", "cribbage").out
    assert "Player 2" in app.store.payments.pots(app.table.tonight)[0].balances


def test_the_games_of_an_unnamed_seat_can_be_given_to_a_person(app):
    open_(app.load(PLACEHOLDERS), routes.Players()).tap("Unnamed", "Player 2").type("Cy\n")
    assert "Cy" in app.tap("Merge").keys
    assert app.table.game.winners == ("Cy",)
    assert "Cy" in app.store.payments.pots(app.table.tonight)[0].balances
    assert "Player 2" not in app.tap("Unnamed").keys


def test_a_person_cannot_be_renamed_out_of_the_list(app):
    with pytest.raises(Refused, match="a seat that nobody has named"):
        app.store.players.rename(app.store.players.ensure("Ann"), "Player 7")
