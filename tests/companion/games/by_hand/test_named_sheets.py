"""Each name that a sheet is played under is a game of its own in the store."""

import pickle

from companion import new_game
from companion.engine.log import UndoRedo
from companion.games import KINDS
from companion.present.house_rules import with_rules
from companion.store.tables.careers import Careers
from companion.table.correction import replayed
from tests.commands import run
from tests.companion.helpers import enter, start

SHEET = KINDS["sheet"]
RUMMY, WHIST = SHEET.called("Rummy"), SHEET.called("Whist")


def play(table, scores, info=None, **options):
    start(table, new_game("sheet", ["Ann", "Bo"], **options), **(info or {}))
    enter(table, f"score {scores}", "finish")


def wins(store, kind):
    return {row.player: row.tally["wins"] for row in store.standings.of(kind)}


def test_each_name_has_its_own_standings_match_and_line_in_the_book(table, store):
    terms = {"match": "cup", "stake": 2}
    play(table, "9 0", terms, called="Rummy")
    play(table, "0 9", terms, called="Whist")
    play(table, "0 9", terms)
    play(table, "9 0", terms, called="RUMMY")
    assert wins(store, RUMMY) == {"Ann": 2, "Bo": 0}
    assert wins(store, WHIST) == wins(store, SHEET) == {"Bo": 1, "Ann": 0}
    assert table.match.words == "Ann is ahead 2–0 in games"
    (pot,) = store.payments.pots(table.tonight)
    assert pot.shares["Ann"] == {"Rummy": 4, "Whist": -2, "Score sheet": -2}
    assert [kind.title for kind in store.games.kinds()] == ["RUMMY", "Score sheet", "Whist"]


def test_each_name_is_offered_with_the_rules_that_it_last_had(table):
    play(table, "9 0", called="Rummy", wins="lowest", target=175)
    play(table, "9 0", called="Whist", hands=4)
    rummy, plain = table.suggested(RUMMY), table.suggested(SHEET)
    assert (rummy.kind, rummy.lowest_wins, rummy.target) == (RUMMY, True, 175)
    assert (plain.kind, plain.lowest_wins, plain.target) == (SHEET, False, 0)


def test_a_new_name_moves_the_game_to_its_standings_and_undo_moves_it_back(table, store):
    play(table, "9 0")
    table.change_rules(replayed(table.game, with_rules(table.game.setup, {"called": "Rummy"}))[0])
    assert (wins(store, SHEET), wins(store, RUMMY)) == ({}, {"Ann": 1, "Bo": 0})
    assert store.games.latest(RUMMY.key).number == table.number
    table.take(UndoRedo.UNDO)
    assert (wins(store, SHEET), wins(store, RUMMY)) == ({"Ann": 1, "Bo": 0}, {})
    assert store.games.latest(RUMMY.key) is None


def test_the_best_game_is_the_lowest_where_that_wins_even_at_nothing_or_less(table, store):
    for scores in ("40 0", "-5 12", "30 50"):
        play(table, scores, called="Rummy", wins="lowest")
        play(table, scores, called="Whist")

    def best(name, kind):
        career = Careers(store.db, store.players, store.games, store.standings).of(name, kind)
        return [b.figure for r, b in career.records.items() if b and r.title == "Best game"]

    assert (best("Ann", RUMMY), best("Bo", RUMMY), best("Ann", WHIST)) == ([-5], [0], [40])


def test_a_name_goes_to_another_process():
    assert [pickle.loads(pickle.dumps(kind)) for kind in (RUMMY, SHEET)] == [RUMMY, SHEET]


def test_the_commands_know_it_by_its_name_and_an_export_brings_it_back(data, tmp_path, monkeypatch):
    record = "game: sheet\ncalled: Oh Hell\nplayers: Ann, Bo\nscore 3 -7\nfinish\n"
    assert "Oh Hell: Ann 3, Bo -7. Won by Ann" in run("play", text=record).out
    assert run("export", tmp_path / "out").returncode == 0
    monkeypatch.setenv("COMPANION_DATA", str(tmp_path / "other"))
    assert run("import", tmp_path / "out").returncode == 0
    (game,) = run("history", "--json").objects
    assert (game["game"], game["title"]) == ("sheet", "Oh Hell")
    for asked in ("oh hell", "sheet"):
        ann, _ = run("stats", asked, "--json").objects[0]["standings"]["sheet:oh hell"]
        assert (ann["player"], ann["wins"], ann["average_score"]) == ("Ann", 1, 3)
    assert "'Rummy' is not a game here" in run("stats", "Rummy").err
