"""The House rules screen: its pages, its named sets and the table's own."""

import pytest

from companion.engine.setup import usual
from companion.games import KINDS
from tests.ui.drawn import key, texts_in, top_bar, visible
from tests.ui.harness import App
from ui.paint import theme
from ui.paint.shapes import Fill


@pytest.fixture
def app(tmp_path):
    with App(tmp_path, size=None) as app:
        yield app


def chosen(app):
    """The keys that are drawn as the present choice."""
    ivory = {f.box for f in visible(app, Fill) if f.colour == theme.IVORY and not f.stroke}
    return [target.label for target in app.pen.reachable() if target.box in ivory]


def summary(app):
    return texts_in(app, key(app, "House rules"))[1]


def test_a_named_set_picks_the_options_and_leaves_the_teams(app):
    app.tap("Twenty-Five", "Players", "4", "Teams", "2 teams", "House rules")
    assert chosen(app) == ["Basic", "Ranking: Basic", "Jink: No"]
    assert key(app, "Basic").x < key(app, "Irish").x
    assert chosen(app.tap("Jink: Yes", "Irish")) == ["Irish", "Ranking: Irish", "Jink: No"]
    assert summary(app.tap("Done")) == "Irish · Play to 25"
    assert texts_in(app, key(app, "Teams")) == ["Teams", "2 teams"]


def test_our_own_outlasts_a_named_set_and_a_restart(app):
    assert "Our own" not in app.tap("Twenty-Five", "House rules").keys
    assert chosen(app.tap("Jink: Yes", "Play to: +"))[0] == "Our own"
    app.tap("Irish", "Basic").restart()
    assert "Our own" not in app.tap("Euchre", "House rules").keys
    app.tap("Back", "Back", "Twenty-Five", "House rules", "Our own")
    assert chosen(app) == ["Our own", "Ranking: Basic", "Jink: Yes"]
    assert summary(app.tap("Done")) == "Play to 30 · Basic rules · Jink"


def test_the_rules_of_an_earlier_game_are_not_lost_by_trying_a_set(app):
    app.load("game: 25\nplayers: Ann, Bo, Cy\njink: yes\nabandon")
    assert chosen(app.tap("Home", "Twenty-Five", "House rules"))[0] == "Our own"
    assert "Jink: Yes" in chosen(app.tap("Basic", "Our own"))


@pytest.mark.parametrize(
    "stored",
    [None, 7, [], {"25": "jink"}, {"25": {"target": 26, "gone": True, "jink": [], "teams": 2}}],
    ids=str,
)
def test_stored_rules_that_make_no_sense_are_ignored_and_then_replaced(app, stored):
    app.set(own_rules=stored).restart()
    assert "Our own" not in app.tap("Twenty-Five", "House rules").keys
    assert "Jink: Yes" in chosen(app.tap("Jink: Yes", "Basic", "Our own"))


def test_what_still_makes_sense_of_stored_rules_is_offered(app):
    app.set(own_rules={"25": {"target": 26, "jink": True}})
    app.tap("Twenty-Five", "House rules", "Our own", "Done")
    assert summary(app) == "Play to 25 · Basic rules · Jink"


def test_any_value_of_a_long_list_is_two_taps_away(app):
    assert chosen(app.tap("Twenty-Five", "House rules", "Play to")) == ["25"]
    assert texts_in(app.tap("110"), key(app, "Play to")) == ["110"]


def all_keys(app):
    """The keys of this page and of each after it."""
    keys = set(app.keys)
    while "▼" in app.keys:
        keys |= set(app.tap("▼").keys)
    return keys


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_option_that_matters_is_on_some_page_and_no_other(app, kind):
    labels = {name.split(": ")[0] for name in all_keys(app.tap(kind.title, "House rules"))}
    for option in kind.options:
        matters = option.matters(kind.usual_players, usual(kind).options)
        assert (option.label in labels) == (matters and not option.seats_players), option.name


def test_a_choice_that_clashes_is_explained_and_changes_nothing(app):
    app.tap("Euchre", "House rules", "British", "▼", "No trumps: Yes")
    assert top_bar(app) == ["The Benny is always a trump, so it cannot be played with no trumps"]
    assert {"British", "Benny: Yes", "No trumps: No"} <= {*chosen(app)}
    assert summary(app.tap("Done")) == "British · Play to 11"


def test_a_number_of_hands_takes_the_targets_place_and_no_key_moves(app):
    plus = key(app.tap("Euchre", "House rules", "▼"), "Hands: +")
    assert key(app.tap("Hands: +"), "Hands: +") == plus
    assert "Play to" not in app.tap("Hands", "8", "▲").keys
    assert summary(app.tap("Done")) == "8 hands"
    assert not app.tap("House rules").says("Play to")
    plus = key(app.tap("▼"), "Hands: +")
    assert key(app.tap("Hands", "No limit"), "Hands: +") == plus
    assert "Play to" in all_keys(app)


def test_a_games_own_name_for_the_standard_rules_shares_their_key(app):
    app.tap("Auction 45s", "House rules")
    assert (texts_in(app, key(app, "Standard")), "120s" in app.keys) == (
        ["Standard", "120s"],
        False,
    )


def test_five_card_moves_a_usual_target_and_moves_it_back(app):
    app.tap("Cribbage", "House rules")
    assert "Play to: 61" in chosen(app.tap("Five-card: Yes"))
    assert "Play to: 121" in chosen(app.tap("Five-card: No"))
    app.tap("Five-card: Yes", "Play to: 121", "Flushes: No", "Standard", "Our own")
    assert {"Play to: 121", "Five-card: Yes"} <= {*chosen(app)}


def test_five_card_is_not_offered_to_three_and_is_kept_for_two(app):
    app.tap("Cribbage", "House rules", "Five-card: Yes", "Flushes: No", "Done", "Players", "3")
    assert summary(app) == "Play to 121 · No flushes"
    app.tap("House rules", "Our own")
    assert top_bar(app) == ["Five-card Cribbage is for 2 players, not 3"]
    assert "Five-card: Yes" not in all_keys(app)
    app.tap("Done", "Players", "2", "House rules", "Our own", "Done")
    assert summary(app) == "Play to 61 · No flushes · 1 more"


def test_two_sets_that_play_alike_for_three_are_told_apart(app):
    app.tap("Euchre", "Players", "3", "House rules")
    for name in ("Ontario", "Midwestern"):
        assert chosen(app.tap(name))[0] == name
    assert "Canadian loner: Yes" not in all_keys(app)


def test_an_old_games_best_trump_passes_to_the_next_only_if_the_table_chose_it(app):
    app.load("game: auction\nplayers: Ann, Bo, Cy\nbest-trump: last\nabandon")
    assert summary(app.tap("Home", "Auction 45s")).startswith("Standard")
    app.tap("House rules", "▼", "Best trump counts: Last", "Done", "Start", "Bo", "15")
    app.shell.act(app.shell.stack.to_home)
    assert app.tap("Auction 45s", "Start").table.game.setup.options["best-trump"] == "last"
