"""A name is never garbled in silence, on its way in from a file or a pipe, or on its way out."""

import json
import sys

import pytest

from companion.base.errors import Unreadable
from companion.record.files import read_file
from tests.commands import run
from ui.cli.terminal import input_lines

RECORD = "game: 25\r\nplayers: Seán, Zoë, Bo\r\ntrick Seán\r\ntrick Zoë"
HEADER = "game: 25\nplayers: Ann, Bo, Cy\n"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding):
        (tmp_path / "game.txt").write_bytes(text.encode(encoding))
        return read_file(tmp_path / "game.txt")

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", [RECORD, "players: Аня, Bo\n", "9D,5c,9♣,JD,QH\r\n"])
def test_unicode_is_taken_as_it_is(read, text, encoding):
    assert read(text, encoding) == (text, [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Ann", "Zoë", "Аня", "Łukasz", "Ýmir Čech"])
def test_utf_16_with_no_mark_is_refused(read, name, encoding):
    with pytest.raises(Unreadable, match="save it as UTF-8"):
        read(HEADER.replace("Ann", name), encoding)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("players: Seán Ó Sé, O’Neil; Anne-Zoë B.", ["Seán Ó Sé", "Anne-Zoë B."]),
        ("• players:\xa0“Mª José”, Þór, Åsa # £5 – ½ each", ["Mª José", "Þór", "Åsa"]),
        ('"players: ""#1"", Björn",,', ["Björn"]),
        ("event: £5 night – 1ère\nmatch: Cup – final", ["£5 night – 1ère"]),
        ("Noël… ½ time\nplayers: Ann, Bo", []),
        ('{"payments": [{"payer": "Zoë", "payee": "Bo", "amount": "£0.50"}]}', ["Zoë"]),
    ],
)
def test_windows_1252_is_read_with_its_accented_names(read, line, names):
    assert read(line, "cp1252") == (line, names)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", "Аня Борис Ян"),
        ("koi8-r", "Аня Вера"),
        ("cp866", "Аня Борис"),
        ("cp1253", "Νίκος Ελένη"),
        ("iso8859-7", "Μαρία"),
        ("cp1250", "Łukasz Michał Bożena Wąs"),
        ("iso8859-2", "Łukasz Staś"),
        ("cp850", "Seán Zoë René Björn Jürgen Papá Jörg-Sören Malmö"),
        ("mac-roman", "Seán Zoë Nuño Inês"),
    ],
)
def test_a_name_in_another_code_page_is_refused(read, encoding, names):
    for name in names.split():
        for line in (
            f"players: {name}, Bo",
            f'players: Bo, "{name}"',
            f"substitute: Bo for {name}",
        ):
            with pytest.raises(Unreadable, match="save it as UTF-8"):
                read(f"game: 25\n{line}\n", encoding)


@pytest.mark.parametrize("text", [HEADER + "event: Кубок", '{"card_night": "Кубок"}'])
def test_a_garbled_name_of_a_night_is_refused(read, text):
    with pytest.raises(Unreadable, match="'Êóáîê' looks garbled"):
        read(text, "cp1251")


def test_a_mix_of_two_encodings_is_refused(tmp_path):
    (file := tmp_path / "game.txt").write_bytes(RECORD.encode() + "\n# it’s late".encode("cp1252"))
    done = run("replay", file)
    assert (done.returncode, done.out) == (2, "")
    assert "game.txt:2: The name 'SeÃ¡n' looks garbled" in done.err


def test_an_empty_file_is_only_said_to_have_no_header(tmp_path):
    (file := tmp_path / "game.txt").touch()
    assert run("replay", file).err == f"{file}:1: The header has no 'game:' line\n"


@pytest.mark.parametrize("command", ["replay", "import"])
def test_the_accented_names_of_windows_1252_are_said(tmp_path, command):
    (file := tmp_path / "game.txt").write_bytes(RECORD.encode("cp1252"))
    done = run(command, file)
    assert done.returncode == 0
    assert "game.txt: Read as Windows-1252, with Seán and Zoë." in done.err


class Pipe:
    """Standard input on which these pieces arrive, one at a time."""

    def __init__(self, *pieces):
        self.buffer, self.pieces = self, list(pieces)

    def read1(self):
        return self.pieces.pop(0) if self.pieces else b""


def test_a_pipe_may_be_cut_anywhere(monkeypatch):
    data = RECORD.encode()
    for cut in range(1, len(data)):
        monkeypatch.setattr(sys, "stdin", Pipe(data[:cut], data[cut:]))
        assert [line.read() for line in input_lines()] == RECORD.split("\r\n")


def test_a_line_is_given_before_the_next_arrives(monkeypatch):
    monkeypatch.setattr(sys, "stdin", pipe := Pipe(b"trick Bo\n", b"undo\n"))
    assert (next(input_lines()).read(), len(pipe.pieces)) == ("trick Bo", 1)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_standard_input_that_is_not_utf_8_starts_no_game(encoding):
    done = run("play", text=RECORD.encode(encoding))
    assert (done.returncode, run("history").out) == (2, "No games yet\n")
    assert "line 2: Standard input must be UTF-8" in done.err


def test_pipes_are_utf_8_whatever_the_systems_code_page():
    record = f"\ufeff{HEADER}trick Łukasz\ntrick Аня".replace("Ann", "Łukasz")
    done = run("play", text=record, PYTHONIOENCODING="cp1252")
    assert ("Łukasz 5" in done.out, "'Аня' is not playing" in done.err) == (True, True)


@pytest.mark.parametrize("name", ["Cup [final]", "[/bold]", "The :star: cup", "A\\[b]\\"])
def test_a_name_is_never_read_as_markup(tmp_path, name):
    (folder := tmp_path / "night").mkdir()
    players = [name, "Bo", "Cy", "Di"]
    plan = {"card_night": name, "game": "euchre", "options": {}, "date": "2026-03-06"}
    plan |= {"here": players, "rounds": [{"tables": [players], "out": []}], "round": 1}
    plan |= {"ended": False, "entry": "0", "entrants": players, "prizes": [100]}
    (folder / "plan.json").write_text(json.dumps(plan | {"revision": 1, "is_a_copy": False}))
    header = f'game: euchre\nplayers: "{name}", Bo, Cy, Di\nevent: "{name}"\nround: 1\ntable: 1\n'
    (folder / "game.txt").write_text(f"{header}result 10 4")
    assert run("import", folder).err == ""
    assert run("stats", "--event", name).out.count(name) == 2
    assert any(line.startswith(f"{name}  ") for line in run("stats").out.splitlines())
