"""Deleting a game or a player, and taking a name off the games."""

import pytest

from hw.sound.recordings import cache_folder
from tests.nights import hosting
from tests.ui.drawn import key, texts_in, words_of
from tests.ui.harness import CRIBBAGE

COPIES = "automatic backups for up to 7 more nights of play"


def assert_says_how_long_copies_last(app, title, keys):
    (note,) = (text for text in app.texts if COPIES in text)
    heading, words, (keep, go) = words_of(app, title).box, words_of(app, note).box, keys
    assert heading.bottom <= words.y < words.bottom <= key(app, keep).y == key(app, go).y
    assert key(app, keep).x < key(app, go).x


def test_deleting_a_game_says_how_long_its_copies_last(app):
    app.load(CRIBBAGE + "peg Ann 2").tap("Menu", "Home", "History", "Game 1", "Delete")
    assert_says_how_long_copies_last(app, "Delete this game?", ("Keep it", "Delete for good"))


def test_a_player_with_no_games_is_deleted_with_all_that_was_theirs(app):
    typo = app.store.players.ensure("Anm")
    app.store.tags.give(typo, "0C000621A5")
    app.set(say_as={"Anm": "Am"}, buttons={str(typo): 2}).tap("Settings", "Players", "Anm")
    assert texts_in(app, key(app, "Delete")) == ["Delete", "has no games"]
    app.tap("Delete")
    assert_says_how_long_copies_last(app, "Delete Anm?", ("Keep Anm", "Delete for good"))
    assert app.tap("Delete for good").says("No players yet")
    settings = app.store.settings.now
    assert (app.store.tags.owner("0C000621A5"), settings.say_as, settings.buttons) == (None, {}, {})


def test_the_calls_that_were_kept_go_with_a_name(app):
    cache_folder().mkdir(parents=True)
    (cache_folder() / "bo-wins.wav").touch()
    app.load(CRIBBAGE + "adjust Bo +1").tap("Menu", "Settings", "Players", "Bo", "Make anonymous")
    app.tap("Remove the name")
    assert list(cache_folder().iterdir()) == []


def test_a_player_with_games_is_made_anonymous_and_the_games_stay(app):
    app.load(CRIBBAGE + "adjust Bo +121").set(say_as={"Bo": "Beau"})
    app.store.tags.give(app.store.players.find("Bo"), "0C000621A5")
    app.tap("Menu", "Settings", "Players", "Bo")
    assert "Delete" not in app.keys
    app.tap("Make anonymous")
    assert_says_how_long_copies_last(
        app, "Make Bo anonymous?", ("Keep the name", "Remove the name")
    )
    app.tap("Remove the name")
    assert texts_in(app, key(app, "Anonymous 1")) == ["Anonymous 1", "retired"]
    assert app.tap("Back", "Back").says("Anonymous 1 wins")
    assert (app.store.tags.owner("0C000621A5"), app.store.settings.now.say_as) == (None, {})


@pytest.mark.parametrize("where", ["a card night", "a seat that was taken over"])
def test_someone_who_has_finished_no_game_may_still_be_part_of_one(app, where):
    if where == "a card night":
        hosting(app.store)
    else:
        app.load(CRIBBAGE).table.substitute(1, "Eve")
    assert app.store.players.has_played(app.store.players.find("Bo"))
