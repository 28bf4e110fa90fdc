"""`import` while the app or `play` is keeping score."""

import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from companion.base.errors import StoreError
from companion.exchange.spreadsheets.files import open_file
from companion.exchange.spreadsheets.found import Answers
from companion.exchange.spreadsheets.reading import read
from companion.inbox.calling import calling
from companion.inbox.doors import addresses_in
from companion.inbox.imports import ImportLine
from companion.store import Store
from tests.book import tally_text
from tests.commands import COMMAND, run
from tests.tables import SEEDS
from tests.ui.harness import CRIBBAGE
from tests.ui.web.phones.halls import Hall
from tests.waiting import wait_until


@pytest.fixture
def hall(data):
    with Hall(data) as hall:
        yield hall.load(CRIBBAGE + "peg Ann 2")


@pytest.fixture
def tally(tmp_path):
    (file := tmp_path / "tally.csv").write_text(tally_text(40))
    return file


@contextmanager
def playing(data):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "play"], text=True, **pipes) as play:
        wait_until(lambda: addresses_in(data))
        yield play


def test_records_get_the_same_answers_as_with_no_app(hall, tmp_path):
    shutil.copytree(SEEDS, records := tmp_path / "records")
    (records / "bad.txt").write_text("game: 25\nplayers: Ann, Bo, Cy\ntrick Zed\n")
    for _ in ("new", "again"):
        beside, alone = (
            run("import", records),
            run("import", records, COMPANION_DATA=str(tmp_path / "b")),
        )
        assert (beside.returncode, beside.out, beside.err) == (2, alone.out, alone.err)
    with hall.device as app, Store.to_read(tmp_path / "b") as other:
        assert app.store.games.count() == other.games.count() + 1 > 10
        assert app.tap(("+3", 0)).scores == [5, 0]


def test_a_spreadsheet_goes_in_and_is_taken_back_beside_play(data, tally):
    with playing(data) as play:
        assert "Imported 40 games" in run("import", tally, "--game", "cribbage").out
        assert "Imported 0 games; 40 already" in run("import", tally, "--game", "cribbage").out
        assert "Took back 40 games" in run("import", "--undo").out
        assert run("import", "--undo").returncode == 1
        out, err = play.communicate(CRIBBAGE + "peg Bo 3\n")
    assert "Ann 0, Bo 3" in out and "Imported 40 games" in err
    assert len(run("history", "--json").objects) == 1 and addresses_in(data) is None


def half_imported(hall, line, tally):
    with Store.to_read(hall.folder) as store:
        games = read(open_file(tally), Answers(game="cribbage"), store).new
    steps = ImportLine(line).adding("tally.csv", games)
    while hall.store.games.count() < 10:
        next(steps)
    return steps


def test_a_spreadsheet_whose_command_is_stopped_adds_nothing_and_keeps_out_another(hall, tally):
    with calling(hall.folder, as_the_owner=True) as line:
        half_imported(hall, line, tally)
        with (
            calling(hall.folder, as_the_owner=True) as other,
            pytest.raises(StoreError, match="Another"),
        ):
            ImportLine(other).end_the_folder()
    wait_until(lambda: not hall.store.batches.importer)
    with hall.device as app:
        assert app.store.games.count() == 1


def test_a_game_that_is_played_during_an_import_is_not_taken_back_with_it(hall, tally):
    with calling(hall.folder, as_the_owner=True) as line:
        steps = half_imported(hall, line, tally)
        hall.load(CRIBBAGE + "peg Bo 4")
        assert [*steps][-1] == 40
    assert "Took back 40 games" in run("import", "--undo").out
    assert (hall.store.games.count(), hall.scores) == (2, [0, 4])


def test_a_restore_in_the_middle_stops_the_import_and_leaves_none_of_it(hall, tally, tmp_path):
    run("backup", backup := tmp_path / "backup.sqlite3")
    with calling(hall.folder, as_the_owner=True) as line:
        steps = half_imported(hall, line, tally)
        with hall.device as app:
            app.store.restore(backup)
        with pytest.raises(StoreError, match="restored or mended meanwhile"):
            next(steps)
    wait_until(lambda: not hall.store.batches.importer)
    assert "Imported 40 games" in run("import", tally, "--game", "cribbage").out


def test_a_copy_of_the_folder_does_not_reach_the_originals_writer(hall, tmp_path):
    assert addresses_in(shutil.copytree(hall.folder, tmp_path / "copy")) is None


def test_a_writer_that_ends_before_its_inbox_has_had_a_turn_leaves_quietly(tmp_path):
    program = (
        "import pathlib, sys; from companion.inbox import doors\n"
        "doors._in_the_background = lambda *_: None\n"
        "inbox = doors.Doors(pathlib.Path(sys.argv[1]), print); inbox.open()\n"
        "print(doors.addresses_in(pathlib.Path(sys.argv[1])).owner); inbox.close()"
    )
    done = subprocess.run([sys.executable, "-c", program, tmp_path], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert not Path(done.stdout.strip()).exists() and addresses_in(tmp_path) is None
