"""The commands, flags, JSON keys and Python names that the first release offered."""

import inspect

import pytest

import companion
from tests.commands import run
from tests.release import version_1
from tests.tables import SEEDS


def lacks(found, keys):
    return set(keys.split()) - set(found)


@pytest.mark.parametrize(("command", "flags"), version_1.FLAGS.items())
def test_each_command_keeps_its_flags(command, flags):
    done = run(*command.split(), "--help", afresh=True)
    assert (done.returncode, lacks(done.out.split(), " ".join(flags))) == (0, set())


def test_board_keeps_its_flags():
    assert not lacks(run("board", "--help").out.split(), "--host --port --while-on")


def test_count_and_discard_keep_their_keys():
    (count,) = run("count", "2H 4H 6H 8H KS", "--claim", "2", "--json").objects
    flush = {"kind": "flush", "cards": ["2H", "4H", "6H", "8H"], "points": 4}
    wanted = {"total": 4, "parts": [flush], "call": "A flush is four", "claim": 2, "difference": -2}
    assert count.items() >= wanted.items()
    (discard,) = run("discard", "5H 5S 6D JC 2C KD", "--json").objects
    assert not lacks(discard["discards"][0], "cards hand crib net")


def test_replay_and_play_keep_their_keys(tmp_path):
    record = "game: 25\nplayers: Ann, Bo, Cy\ntrump clubs\nplay KD 4S 3D QD 2D 2D\n"
    (file := tmp_path / "game.txt").write_text(record)
    for state in (run("replay", file, "--json"), run("play", "--json", text=record)):
        last = state.objects[-1]
        assert not lacks(last, version_1.STATE_KEYS)
        assert not lacks(last["flags"][0], "kind player reason")
        assert not lacks(last["refused"], "line reason")
        assert (last["flags"][0]["kind"], last["refused"]["line"]) == ("renege", 4)


def test_history_stats_and_export_keep_their_keys(tmp_path):
    run("import", *SEEDS.glob("*/by-taps.txt"))
    run("play", text="game: cribbage\nplayers: Ann, Bo\nstake: 2\nadjust Bo +121\n")
    for game in run("history", "--json").objects:
        assert (lacks(game, version_1.HISTORY_KEYS), game["status"]) == (set(), "won")
    (stats,) = run("stats", "--json").objects
    assert not lacks(stats, "night standings settlement")
    for name, keys in version_1.STANDING_KEYS.items():
        row = stats["standings"][name][0]
        assert not lacks(row, f"player games wins chips head_to_head {keys}")
        assert not lacks(next(iter(row["head_to_head"].values())), "won lost")
    (tonight,) = run("stats", "--tonight", "--json").objects
    assert tonight["settlement"][0].items() >= {"payer": "Ann", "payee": "Bo", "chips": 2}.items()
    run("export", tmp_path)
    assert (tmp_path / "games.csv").read_text("utf-8-sig").startswith(version_1.SHEET_COLUMNS)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("new_game", "game players dealer options"),
        ("replay", "record"),
        ("count_hand", "cards crib flushes"),
        ("rank_discards", "cards dealer flushes"),
        ("Card", "rank suit"),
        ("Refused", "reason line"),
        ("Unreadable", "reason line"),
    ],
)
def test_python_names_keep_their_arguments(name, arguments):
    assert name in companion.__all__
    assert not lacks(inspect.signature(getattr(companion, name)).parameters, arguments)


def test_a_game_keeps_its_members():
    game = companion.new_game("25", ["Ann", "Bo", "Cy"], target=5).enter("trick Bo")
    assert isinstance(game, companion.Game)
    assert (game.scores["Bo"], game.winners, game.dealer, game.turn) == (5, ("Bo",), "Ann", None)
