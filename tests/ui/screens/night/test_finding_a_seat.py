"""The players' look-up of where they sit."""

import pytest

from companion.engine.setup import placeholder
from companion.evening.nights.night import Movement
from companion.present.night_format import Teaming
from companion.table.host import Host
from tests.ui.drawn import key, texts_in
from tests.ui.gallery import SHORT
from tests.ui.hall import crowd, opened
from tests.ui.harness import EUCHRE, App
from tests.ui.nights import LONGEST, hosted
from ui.screens.common import routes


@pytest.fixture
def app():
    with App(size=None) as app:
        yield app


def seats(app, game, names, round=1, **plan):
    opened(hosted(app, game, names, 2, **plan), routes.Seats(LONGEST, round))
    return Host(app.store, app.table).progress(LONGEST)


@pytest.mark.parametrize(
    ("game", "teaming"), [("euchre", None), ("cribbage", None), ("25", Teaming(2, 3))]
)
def test_each_of_120_finds_their_table_in_one_tap(app, game, teaming):
    names = crowd(SHORT, 120)
    progress, found = seats(app, game, names, teaming=teaming), {}
    for tab in [label for label in app.keys if label.startswith("From ")]:
        for target in app.tap(tab).pen.reachable():
            if target.label in names:
                found[target.label] = texts_in(app, target.box)[:2]
    assert found == {name: [str(progress.sitting_of(1, name).table), name] for name in names}


def test_a_small_room_opens_by_table_and_a_tap_takes_no_result(app):
    (sitting, _) = seats(app, "euchre", SHORT).sittings(1)
    assert app.keys == ["Back", "By name", "▶", "Table 1", "Table 2"]
    assert app.tap("Table 1").keys == ["Elsewhere", "Close"]
    assert app.says(f"{sitting.setup.seating[sitting.setup.dealer]} deals first")


def test_fixed_partners_are_told_whom_they_play(app):
    seats(app, "25", [*SHORT[:6], *crowd(SHORT, 12)], teaming=Teaming(2, 3))
    table, name, others = texts_in(app, key(app, "Di"))
    assert (table, name) == ("1", "Di")
    assert others in ("v Ann & Bo and Eve & Fay", "v Eve & Fay and Ann & Bo")


def test_a_team_with_no_names_is_found_by_its_number(app):
    progress = seats(app, "25", [*map(placeholder, range(22))], teaming=Teaming(2, 2))
    sitting = progress.sitting_of(1, "Player 13")
    (other,) = set(sitting.sides) - {"Team 7"}
    assert texts_in(app, key(app, "Team 7")) == [str(sitting.table), "Team 7", f"v {other}"]
    assert app.texts.count("sits out") == 1 and not app.says("Player")


def test_a_round_that_waits_for_the_winners_says_so(app):
    seats(app, "euchre", SHORT[:8], round=2, movement=Movement.UP)
    assert app.says("Winners move up, so they follow from round 1's results")


def test_a_table_of_an_imported_night_opens_its_game(app):
    app.load(EUCHRE + "event: Friday\nround: 1\ntable: 1\nresult 10 7")
    opened(app, routes.Seats("Friday", 1)).tap("Table 1")
    assert type(app.shell.stack.top).__name__ == "PastGameScreen"
