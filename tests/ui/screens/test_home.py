"""Home: the order of its games, and its room for more of them."""

import pytest

from companion.games import CATALOGUE, KINDS
from tests.ui.drawn import gold_keys, key, texts_in
from tests.ui.harness import CRIBBAGE, EUCHRE, SHEET, TWENTY_FIVE, App
from ui.screens.home import usual_first

AS_THEY_COME = ["Twenty-Five", "Euchre", "Cribbage", "Auction 45s"]
THE_REST = ["Hearts", "Spades", "Gin", "Score sheet"]


@pytest.fixture
def app():
    with App(size=None) as app:
        yield app


def every_game(app):
    """The games' titles as they are drawn, in the order of reading."""
    titles = {kind.title for kind in (*KINDS.values(), *app.store.games.kinds())} & set(app.keys)
    return sorted(titles, key=lambda title: (key(app, title).y, key(app, title).x))


def games(app):
    return every_game(app)[:4]


def test_the_last_game_is_first_and_the_usual_ones_follow(app):
    assert (games(app), gold_keys(app)) == (AS_THEY_COME, [])
    for day in (1, 2, 3):
        app.load(f"{CRIBBAGE}date: 2026-03-0{day} 20:00\nresult 121 90")
    app.load(f"{EUCHRE}date: 2026-03-03 21:00\nresult 10 2")
    app.load(f"{TWENTY_FIVE}date: 2026-03-03 22:00\ntrick Bo").tap("Menu", "Home")
    assert games(app) == ["Cribbage", "Euchre", "Twenty-Five", "Auction 45s"]
    assert gold_keys(app) == ["Continue"]
    assert key(app, "Continue").bottom < key(app, "Cribbage").y


def test_nothing_moves_until_the_next_evening(app):
    for _ in range(3):
        assert games(app.load(CRIBBAGE + "result 121 90").tap("Home")) == AS_THEY_COME
    app.clock.now += 24 * 60 * 60
    assert games(app.tap("Wake"))[0] == "Cribbage"


def test_two_games_that_take_turns_keep_their_order_and_one_that_was_tried_once_stays_put():
    def order(*evenings):
        return [tile.key for tile in usual_first(evenings, {})][:4]

    both = [{"cribbage", "euchre"}] * 5
    assert order(*both, {"euchre"}) == order(*both, {"cribbage"}) == order(*both, {"auction"})
    assert order(*both) == ["euchre", "cribbage", "25", "auction"]


def test_each_game_is_in_sight_and_two_taps_from_its_start(app):
    assert every_game(app) == [*AS_THEY_COME, *THE_REST]
    for title in every_game(app):
        assert app.tap(title, "Start").table.game.setup.kind.title == title
        app.tap("Menu", "Home")
    assert [each.title for each in CATALOGUE.values()] == [kind.title for kind in KINDS.values()]


def test_a_named_sheet_joins_the_games_and_a_usual_one_comes_to_the_front(app):
    for day in (1, 2):
        app.load(f"{SHEET}called: Rummy\ndate: 2026-03-0{day} 20:00\nresult 1 2 3")
    app.load(f"{SHEET}called: Canasta\nresult 1 2 3").tap("Home")
    assert every_game(app) == ["Rummy", *AS_THEY_COME, *THE_REST, "Canasta"]


def test_with_more_names_than_fit_the_latest_are_in_sight_and_the_others_are_under_name(app):
    names = [f"Game {letter}" for letter in "ABCDEFGHIJKL"]
    for name in names:
        app.load(f"{SHEET}called: {name}\ntarget: 75\nresult 1 2 3")
    assert every_game(app.tap("Home")) == [*AS_THEY_COME, *THE_REST, *names[2:]]
    setup = app.tap("Score sheet", "Name", "▼", "Game A", "Start").table.game.setup
    assert (setup.kind.title, setup.target) == ("Game A", 75)


def test_a_small_tile_says_that_its_game_is_unfinished(app):
    app.load(SHEET + "score 1 2 3").load(CRIBBAGE).tap("Menu", "Home")
    assert texts_in(app, key(app, "Score sheet")) == ["Unfinished", "Score sheet"]


def test_count_a_hand_is_one_tap_away_and_the_other_tools_two(app):
    tools = {"Check the play", "Review a discard", "Practice", "Which card wins?"}
    assert "Count a hand" in app.keys and not tools & set(app.keys)
    assert tools <= set(app.tap("More tools").keys)


def test_a_game_that_was_left_for_another_is_offered_by_its_tile_and_its_setup(app):
    app.load(CRIBBAGE + "peg Bo 7").tap("Menu", "Home")
    assert not app.says("Game unfinished")
    app.tap("Twenty-Five", "Start", "Menu", "Home")
    assert "Game unfinished" in texts_in(app, key(app, "Cribbage"))
    offer = key(app.tap("Cribbage"), "Continue the last game")
    assert (texts_in(app, offer)[1], gold_keys(app)) == ("Bo 7 · Ann 0", ["Start"])
    assert app.tap("Continue the last game").scores == [0, 7]
    app.tap("Menu", "Home", "Cribbage", "Start", "Menu", "Home", "Cribbage")
    assert "Continue the last game" not in app.keys


def test_teams_whose_names_have_no_room_go_by_one_name_or_a_number(app):
    seats = ", ".join(f"Player {seat}" for seat in range(3, 10))
    app.load(f"game: 25\nplayers: Margaret Fotheringham, Tom, {seats}\nteams: 3\ntrick Tom")
    assert app.tap("Menu", "Home").says("Tom's team: 5 · Margaret's team: 0 · Team 3: 0")
    assert app.tap("History").says("Tom's team: 5 · Margaret Fotheringham's team: 0 · Team 3: 0")
