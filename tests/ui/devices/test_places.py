"""A person keeps their button and their colour for as long as they stay."""

import pytest

from hw.config import Config
from hw.sim.simulator import with_every_seat
from tests.ui.drawn import visible
from tests.ui.harness import App
from ui.paint import theme
from ui.paint.shapes import Words

FIVE = "game: 25\nplayers: Ann, Bo, Cy, Di, Ed\n"


@pytest.fixture
def app(data):
    with App(data, size=None, buttons=True, config=with_every_seat(Config())) as app:
        yield app


def colours(app, *names):
    inks = {each.text: each.colour for each in visible(app, Words) if each.colour in theme.SIDES}
    return [theme.SIDES.index(inks[name]) for name in names]


def without_bo(app):
    return app.load(f"{FIVE}leave Bo\nadjust Ann +25").idle(2)


def test_after_someone_leaves_a_press_scores_for_the_same_person(app):
    without_bo(app).tap("Rematch").idle(2)
    assert app.press(3).table.game.scores == {"Ann": 0, "Cy": 0, "Di": 5, "Ed": 0}
    assert app.idle(15).press(1).scores == [0, 0, 5, 0]
    app.restart()
    assert colours(app, "Ann", "Cy", "Di", "Ed") == [0, 2, 3, 4]
    assert app.shell.controls.buttons == [0, 2, 3, 4]


def test_setup_shows_the_colours_and_a_latecomer_takes_those_that_are_free(app):
    without_bo(app).tap("Menu", "Change players")
    assert colours(app, "Cy", "Di") == [2, 3]
    app.tap("Someone joins").type("Flo").tap("Done").tap("Left of Cy", "Start")
    assert colours(app, "Ann", "Cy", "Flo", "Di", "Ed") == [0, 2, 1, 3, 4]
    assert app.shell.controls.buttons == [0, 2, 1, 3, 4]


def test_buttons_that_were_chosen_hold_when_someone_joins_or_stands_in(app):
    app.shell.controls.match_buttons({"Ann": 4, "Bo": 3, "Cy": 2, "Di": 1, "Ed": 0})
    without_bo(app).tap("Menu", "Change players", "Someone joins").type("Flo").tap("Done")
    app.tap("Left of Ed", "Start")
    assert app.shell.controls.buttons == [4, 2, 1, 0, 3]
    app.table.substitute(1, "Gus")
    app.table.rematch()
    assert app.shell.controls.buttons == [4, 2, 1, 0, 3]


def test_the_next_night_begins_in_seat_order(app):
    without_bo(app).tap("Rematch")
    app.clock.now += 24 * 3600
    app.settle().load("game: 25\nplayers: Ann, Cy, Di, Ed\n")
    assert app.shell.controls.buttons == [0, 1, 2, 3]
