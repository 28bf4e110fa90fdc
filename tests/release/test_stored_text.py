"""Records and databases of the first release. Only the commands and SQLite are used here, so that
moving or renaming code cannot move these tests with it."""

import json
import shutil
import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest

from companion.games import KINDS
from tests.commands import run
from tests.release.version_1 import GAMES, OPTIONS

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
ADDED = [
    (module.GAME, *record)
    for path in sorted(Path(__file__).with_name("added").glob("*.py"))
    for module in [import_module(f"tests.release.added.{path.stem}")]
    for record in module.RECORDS
]


def sql(data, statement, *values):
    with closing(sqlite3.connect(data / "games.sqlite3")) as db, db:
        return [row[0] for row in db.execute(statement, values)]


def store_as_version_1(data, steps):
    """Put these steps in the place of the game's own, in the format that has no seals."""
    first = "players games sqlite_sequence seats steps tallies totals tags settings"
    for table in {*sql(data, "SELECT tbl_name FROM sqlite_master")} - {*first.split()}:
        sql(data, f"DROP TABLE {table}")
    sql(data, "PRAGMA user_version = 1")
    sql(data, "DELETE FROM steps")
    for number, step in enumerate(steps, 1):
        sql(data, "INSERT INTO steps VALUES (1, ?, ?)", number, step)
    shutil.rmtree(data / "backups")
    (data / "journal").unlink()


def record_of(game):
    return game.header + "\n" + "".join(f"{line}\n" for line, _ in game.entries)


def exported(folder):
    assert run("export", folder).returncode == 0
    (file,) = folder.glob("*.txt")
    return file.read_text("utf-8")


@pytest.mark.parametrize("name", KINDS)
def test_every_entry_has_its_stored_text_pinned(name):
    entries = [entry for game, _, entries in ADDED if game == name for entry in entries]
    entries += GAMES[name].entries if name in GAMES else ()
    # The rules always refuse these.
    never_stored = {"turn"} if name == "auction" else set()
    never_stored |= set() if KINDS[name].takes_cards else {"turn", "play"}
    assert {line.split()[0] for line, _ in entries} == set(KINDS[name].vocabulary) - never_stored


@pytest.mark.parametrize(("game", "header", "entries"), ADDED)
def test_every_later_entry_is_stored_as_pinned(game, header, entries, data):
    lines = (f"game: {game}", header, *(line for line, _ in entries))
    assert run("play", text="\n".join(lines) + "\n").err == ""
    steps = sql(data, "SELECT step FROM steps ORDER BY sequence")
    assert steps == [f'[[null,"{stored}",false]]' for _, stored in entries]


@each_game
def test_every_entry_and_option_is_stored_as_it_was(game, data):
    played = run("play", "--json", text=record_of(game))
    assert (played.err, played.objects[-1]["scores"]) == ("", game.scores)
    steps = sql(data, "SELECT step FROM steps ORDER BY sequence")
    assert steps == [f'[[null,"{stored}",false]]' for _, stored in game.entries]
    (options,) = sql(data, "SELECT options FROM games")
    assert json.loads(options).items() >= json.loads(game.options).items()


@each_game
def test_the_stored_text_is_read_back_as_the_same_record(game, data, tmp_path):
    run("play", text=record_of(game))
    store_as_version_1(data, [f'[[null,"{stored}",false]]' for _, stored in game.entries])
    sql(data, "UPDATE games SET options = ?", game.options)
    header, entries = exported(tmp_path / "out").split("\n\n")
    assert entries.splitlines() == [line for line, _ in game.entries]
    assert set(header.splitlines()) >= set(game.header.splitlines())


def test_stored_corrections_undo_and_redo_keep_their_meaning(data, tmp_path):
    run("play", text="game: 25\nplayers: Ann, Bo, Cy\ntrick Ann\ntrick Bo\nundo\nredo\n")
    assert sql(data, "SELECT step FROM steps WHERE sequence > 2") == ["undo", "redo"]
    replace, insert_and_remove = '[[0,"trick 3",true]]', '[[0,"trump clubs",false],[2,null,true]]'
    steps = sql(data, "SELECT step FROM steps ORDER BY sequence")
    store_as_version_1(data, [*steps, replace, insert_and_remove, "undo", "redo"])
    sql(data, "UPDATE games SET scores = '[0, 0, 5]'")
    assert exported(tmp_path / "out").endswith("\n\ntrump clubs\ntrick Cy\n")


def test_a_record_with_no_id_is_known_by_the_id_it_had(data, tmp_path):
    (file := tmp_path / "game.txt").write_text(
        "game: 25\nplayers: Ann, Bo, Cy\njink: yes\ntrick Bo"
    )
    run("import", file)
    assert sql(data, "SELECT id FROM games") == ["text-b4d940b5d595a8f6b85254eed4d"]


@pytest.mark.parametrize("name", OPTIONS)
def test_every_option_keeps_its_default_and_its_values(name, data, tmp_path):
    def record(option, value):
        players = "A, B, C, D, E, F" if option == "teams" and value == 3 else "A, B, C, D"
        if option == "teams" and value == 4:
            players += ", E, F, G, H"
        spelt = {True: "yes", False: "no"}[value] if isinstance(value, bool) else value
        file = tmp_path / f"{option}-{value}.txt"
        file.write_text(f"game: {name}\nplayers: {players}\n{option}: {spelt}")
        return file

    files = [record(option, value) for option, values in OPTIONS[name].items() for value in values]
    assert run("replay", *files).returncode == 0
    run("play", text=f"game: {name}\nplayers: A, B, C, D\n")
    (stored,) = sql(data, "SELECT options FROM games")
    assert (
        json.loads(stored).items() >= {o: values[0] for o, values in OPTIONS[name].items()}.items()
    )
