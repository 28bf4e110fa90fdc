"""An import of many files is shared among processes, and written in batches."""

import os
import signal
import subprocess

import pytest

from companion.exchange.importing import Importer
from companion.store import Store
from tests.commands import COMMAND, run
from tests.stores import everything, everything_in
from tests.tables import SEEDS
from ui.cli.importing import FEWEST_SHARED, FILES_A_WRITE

GAME = "game: 25\nplayers: Ann, Bo, Cy\nid: {}\ntrick Bo\n"
MANY = max(FEWEST_SHARED, FILES_A_WRITE) + 10


@pytest.fixture
def many(tmp_path):
    (folder := tmp_path / "many").mkdir()
    for number in range(MANY):
        (folder / f"{number:03}.txt").write_text(GAME.format(number), "utf-8")
    return folder


def test_many_files_are_stored_as_they_would_be_one_by_one(data, many):
    for number, seed in enumerate(sorted(SEEDS.glob("*/*.txt"))):
        (many / f"{number:03}.txt").write_bytes(seed.read_bytes())
    (many / "100.txt").write_text(GAME.format(100) + "trick Di", "utf-8")
    (many / "200.txt").write_text(GAME.format(200) + "adjust Cy -5", "utf-8")
    done = run("import", many)
    assert (done.returncode, done.out) == (2, f"Imported {MANY - 2} games; 2 left out\n")
    unreadable, refused = done.err.splitlines()
    assert unreadable.startswith(f"{many / '100.txt'}:5: 'Di' is not playing")
    assert refused == f"{many / '200.txt'}:5: A score cannot go below 0: Cy on 0"
    with Store.in_memory() as store:
        for file in sorted(many.iterdir()):
            if file.stem not in ("100", "200"):
                Importer(store).take(file.read_text("utf-8"))
        assert everything_in(data) == everything(store)


@pytest.mark.skipif(os.name != "posix", reason="it needs signals and a FIFO")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_an_import_that_is_stopped_leaves_no_process_behind(many, name):
    ending = signal.Signals[name]
    os.mkfifo(pipe := many / "zzz.txt")  # A helper waits here, so the import cannot end first.
    with subprocess.Popen(
        [*COMMAND, "import", *sorted(many.iterdir())],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as importing:
        with pipe.open("w"):
            importing.send_signal(ending)
        # Each helper holds standard error open for as long as it lives.
        _, said = importing.communicate(timeout=60)
    assert importing.returncode in (130, -signal.SIGKILL)
    assert b"Traceback" not in said
    assert (b"so far. Import again for the rest" in said) == (ending == signal.SIGINT)


def test_a_stored_game_that_cannot_be_read_leaves_out_only_the_file_that_meets_it(data, tmp_path):
    with Store.to_write(data) as store:
        Importer(store).take(GAME.format("b"))
        store.db.write("UPDATE steps SET step = '[[null,\"juggle 1\",false]]'")
    for name in "abc":
        (tmp_path / f"{name}.txt").write_text(GAME.format(name), "utf-8")
    done = run("import", *sorted(tmp_path.glob("*.txt")))
    assert (done.returncode, done.out) == (2, "Imported 2 games; 1 left out\n")
    assert done.err.startswith(f"{tmp_path / 'b.txt'}: The log of this game cannot be read")


def test_a_game_that_differs_from_a_stored_one_only_in_its_title_is_pointed_out(data, tmp_path):
    for day in (4, 11):
        file = tmp_path / f"{day}.txt"
        file.write_text(f"Friday {day} Dec\ngame: cribbage\nplayers: A, B\nresult 121 100", "utf-8")
        said = run("import", file).err
        assert ("Reads the same as a stored game" in said and "an id" in said) == (day == 11)
