"""A table's result that is asked about: too short at Euchre, or too low at Cribbage."""

import pytest

from companion import replay
from companion.engine.entries import Adjust
from companion.engine.log import add
from companion.exchange.export_folder import export
from tests.ui.drawn import gold_keys
from tests.ui.gallery import SHORT
from tests.ui.harness import App
from tests.ui.nights import give_scores, give_win, hosted, scores_at

EARLY = "Did this table stop early?"


@pytest.fixture
def app(data):
    with App(data, size=None) as app:
        yield app


def at_the_table(app, game):
    return hosted(app, game, SHORT[:4], 2).tap("Continue", "Table 1")


def hands(app):
    (game,) = app.store.games.history()
    return game.setup.options["hands"]


def test_a_short_result_is_asked_about_once_and_its_record_reads_back(app, tmp_path):
    assert give_scores(at_the_table(app, "euchre"), 4, 3).says(EARLY)
    assert app.tap("No, change it").store.games.count() == 0
    assert scores_at(app.tap("3", "Yes, save 4–3"), 1) == [4, 3]
    export(app.store, tmp_path / "out")
    (record,) = (tmp_path / "out").glob("0*.txt")
    game = replay(record.read_text("utf-8"))
    assert (game.winners, game.setup.options["hands"]) == (("Ann", "Cy"), 7)


def test_a_short_result_is_corrected_by_the_rules_of_a_whole_round(app):
    give_scores(at_the_table(app, "euchre"), 4, 3).tap("Yes, save 4–3")
    give_scores(app.tap("Table 1"), 2, 2).tap("Yes, save 2–2")
    assert (scores_at(app, 1), hands(app)) == ([2, 2], 4)
    give_scores(app.tap("Table 1"), 32, 0)
    assert (scores_at(app, 1), hands(app)) == ([32, 0], 8)


def test_a_table_that_is_scored_here_can_run_out_of_time_too(app):
    at_the_table(app, "euchre").tap("This table", "Score it here")
    app.shell.act(lambda: app.table.take(add(Adjust(0, 4))))
    app.tap("Menu", "Card night", "Table 1", "Enter result")
    give_scores(app, 4, 3).tap("Yes, save 4–3").restart()
    assert (scores_at(app.tap("Continue"), 1), hands(app)) == ([4, 3], 7)


def test_a_game_to_ten_can_stop_short_of_it(app):
    hosted(app, "euchre", SHORT[:4], 2).tap("Continue", "More", "House rules", "▼")
    app.tap(*["Hands: −"] * 8, "Done", "Table 1", "10", "11")
    assert app.says("both cannot be there")
    assert scores_at(give_scores(app.tap("Undo"), 9, 9).tap("Yes, save 9–9"), 1) == [9, 9]


@pytest.mark.parametrize(("answer", "score"), [("Lost by 12", 109), ("Finished on 12", 12)])
def test_a_hardly_possible_score_is_offered_as_the_spread(app, answer, score):
    give_win(at_the_table(app, "cribbage"), 0, 12)
    assert app.says("Did Bo really finish on 12?") and gold_keys(app)[-1] == "Lost by 12"
    assert app.store.games.count() == 0
    assert scores_at(app.tap(answer), 1) == [121, score]


def test_only_a_loser_who_is_not_halfway_is_asked_about_and_nobody_loses_by_nothing(app):
    assert give_win(at_the_table(app, "cribbage"), 0, 0).says("really finish on 0?")
    assert "Lost by 0" not in app.keys
    assert app.tap("Close", "6", "0").says("really finish on 60?")
    assert scores_at(app.tap("Close", "6", "1"), 1) == [121, 61]
