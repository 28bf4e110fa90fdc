"""An import of a folder reads all of it, and leaves nothing out without a word."""

import os

import pytest

from tests.commands import run
from ui.cli.common import ExitStatus
from ui.cli.importing import FEWEST_SHARED, files_by_folder

GAME = "game: 25\nplayers: Ann, Bo, Cy\nadjust Bo +{}\n"


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "Cup [final]").mkdir()
    return folder


def save(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def test_every_record_is_read_in_any_case_and_at_any_depth(folder):
    names = ["a.txt", "B.TXT", "2025/c.Txt", "2026/May/d.txt", "old.txt/e.txt"]
    save(folder, {name: GAME.format(n) for n, name in enumerate(names, 1)})
    done = run("import", folder)
    assert (done.returncode, done.out, done.err) == (0, "Imported 5 games\n", "")


@pytest.mark.skipif(os.name != "posix", reason="it needs links")
def test_whatever_is_not_read_is_named(folder):
    others = ["._a.txt", ".old/b.txt", "Friday", "sub/c.docx", "games.csv"]
    save(folder, {name: GAME.format(n) for n, name in enumerate(["a.txt", *others], 1)})
    (folder / "loop").symlink_to(folder)
    (folder / "gone.txt").symlink_to(folder / "nowhere")
    done = run("import", folder)
    named = {line.partition(": Passed over: ")[0] for line in done.err.splitlines()}
    assert named == {str(folder / n.removesuffix("/b.txt")) for n in (*others, "loop", "gone.txt")}
    assert (done.returncode, done.out) == (0, "Imported 1 game\n")
    assert run("import", folder / "Friday", folder / ".old").out == "Imported 2 games\n"


def test_exports_in_subfolders_go_in_without_a_remark(folder):
    run("play", text=f"stake: 2\n{GAME.format(25)}")
    for name in ("May", "June"):
        run("export", folder / name)
    done = run("import", folder, COMPANION_DATA=str(folder.with_name("other")))
    assert (done.out, done.err) == ("Imported 1 game; 1 already stored\n", "")


def test_a_folder_with_no_records_is_refused(folder):
    done = run("import", folder)
    assert done.returncode == 2
    assert done.err == f"{folder}: No record or spreadsheet is in this folder\n"


def test_a_subfolder_that_cannot_be_read_is_named(folder, monkeypatch, capsys):
    def scandir(path, really=os.scandir):
        if path.endswith("locked"):
            raise PermissionError(13, "Permission denied")
        return really(path)

    save(folder, {"locked/a.txt": "", "open/b.txt": ""})
    monkeypatch.setattr(os, "scandir", scandir)
    found = files_by_folder([str(folder)], status := ExitStatus())
    assert (found, status.code) == ([[str(folder / "open/b.txt")]], 2)
    assert "locked: The folder cannot be read: Permission denied" in capsys.readouterr().err


@pytest.mark.parametrize("header", ["", "id: Friday\n", "date: 2026-03-06\n"])
def test_two_files_that_read_alike_are_both_named(folder, header):
    game = header + GAME.format(25)
    save(
        folder, {"a.txt": game, "later/b.txt": f"# The rematch\n{header}{GAME.format(25).upper()}"}
    )
    first, second = folder / "a.txt", folder / "later/b.txt"
    for added in (1, 0):
        done = run("import", folder)
        assert done.out.startswith(f"Imported {added} game")
        assert done.err.startswith(f"{second}: Reads the same as {first}")
        assert "an id of its own" in done.err
    assert run("import", first, first).err == ""
    second.write_text(f"id: rematch\n{GAME.format(25)}")
    assert run("import", folder).out == "Imported 1 game; 1 already stored\n"


def test_a_large_import_says_the_same_in_the_order_of_its_files(folder):
    games = {f"{n:03}.txt": f"id: {n}\n{GAME.format(5)}" for n in range(FEWEST_SHARED)}
    games["100.txt"] = f"Host: Ann\n{games['100.txt']}"
    games["200.txt"] = games["200.txt"].replace("Ann", "Zoë").encode("cp1252")
    save(folder, games | {"300.txt": games["001.txt"]})
    said = run("import", folder).err.replace(f"{folder}{os.sep}", "").splitlines()
    assert [line.partition(",")[0] for line in said] == [
        "100.txt:1: Passed over as a title: Host: Ann",
        "200.txt: Read as Windows-1252",
        "300.txt: Reads the same as 001.txt",
    ]
