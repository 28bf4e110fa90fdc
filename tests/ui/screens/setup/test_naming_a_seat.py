"""A seat that began as "Player 3" is named between games."""

import pytest

from tests.companion.helpers import chips

HEADER = "game: 25\nplayers: Ann, Bo, Player 3\nstake: 1\nmatch: night-2026-03-06\n"


@pytest.mark.parametrize(("answer", "winner"), [("Yes", "Cy"), ("No", "Player 3")])
def test_the_table_says_whether_the_earlier_games_were_theirs(app, answer, winner):
    app.load(f"{HEADER}adjust Player 3 +25").idle(2)
    app.tap("Menu", "Change players", "Player 3").type("Cy").tap("Done")
    assert "Has Cy been playing as Player 3?" in app.texts
    app.tap(answer, "Start")
    assert chips(app.store, "2026-03-06") == {winner: 2, "Ann": -1, "Bo": -1}
    assert (app.table.game.scores, app.table.match.wins) == (
        {"Ann": 0, "Bo": 0, "Cy": 0},
        {winner: 1},
    )


def test_a_first_game_asks_nothing(app):
    app.tap("Twenty-Five", "Player 3").type("Cy").tap("Done", "Start")
    assert "Cy" in app.table.game.scores


def test_someone_can_join_a_table_that_has_an_unnamed_seat(app):
    assert "Someone joins" not in app.tap("Twenty-Five", "Player 1").type("Ann\n").keys
    app.load(f"{HEADER}adjust Ann +25").idle(2).tap("Menu", "Change players")
    assert app.says("Tap a seat to name it")
    app.tap("Someone joins").type("Di\n").tap("Left of Bo", "Start")
    assert app.table.game.setup.seating.names == ("Ann", "Bo", "Di", "Player 3")
