"""`read` and `count --photo`. Each "photo" holds the names of its cards."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.sights import NamedCards
from ui.cli import photos
from ui.cli.main import companion

NOB = "5H 5S 5D JC 5C"


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.setattr(photos, "PhotoReader", NamedCards)
    monkeypatch.chdir(tmp_path)

    def run(line, **files):
        for name, cards in files.items():
            Path(name).write_text(cards)
        done = CliRunner().invoke(companion, line.split(), catch_exceptions=False)
        return done.exit_code, done.stdout, done.stderr

    return run


def test_read_names_the_cards_of_each_photo_and_a_bad_file_loses_no_other(command):
    status, out, err = command("read a lost b c --json", a="TH JK?", b="junk", c=" ")
    assert [*map(json.loads, out.splitlines())] == [
        {"file": "a", "cards": [{"card": "TH", "sure": True}, {"card": "JK", "sure": False}]},
        {"file": "c", "cards": []},
    ]
    assert (status, [line.split(":")[0] for line in err.splitlines()]) == (2, ["lost", "b"])
    assert command("read a c") == (0, "a: TH JK?\nc: no cards\n", "")


@pytest.mark.parametrize(
    ("cards", "options", "typed"),
    [
        ("5H 5S 5D JC / 5C", "", NOB),
        (NOB, "--starter 5h", "5S 5D JC 5C 5H"),
        ("5S 5D JC 5C", "--starter 5h", "5S 5D JC 5C 5H"),
        ("2H 4H 6H 8H / KS", "--crib", "2H 4H 6H 8H KS --crib"),
        ("2H 4H 6H 8H / KS", "--no-flushes --claim 4", "2H 4H 6H 8H KS --no-flushes --claim 4"),
        ("5H 5S JC / 5C", "--five-card", "5H 5S JC 5C --five-card"),
    ],
)
def test_a_photo_counts_as_its_cards_do_when_they_are_typed(command, cards, options, typed):
    status, out, _ = command(f"count --photo a --json {options}", a=cards)
    wanted_status, wanted, _ = command(f"count {typed} --json")
    hand = typed.split(" --")[0].split()
    assert json.loads(out) == json.loads(wanted) | {"cards": hand, "starter": hand[-1]}
    assert status == wanted_status


def test_the_count_says_what_was_read_and_needs_no_starter_that_changes_nothing(command):
    status, out, _ = command("count --photo a", a="5H 5S 5D JC / 5C")
    assert (status, out[:3]) == (0, "29:")
    assert out.endswith("\n  Read: 5H 5S 5D JC, and the starter 5C\n")
    status, out, _ = command("count --photo a --json", a="2H 4H 7H 8D JS")
    found = json.loads(out)
    assert (status, found["total"], found["starter"], found["near_misses"]) == (0, 2, None, [])


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("5H 5S? 5D JC? / 5C", "a: Unsure of 5S and JC. Read: 5H 5S? 5D JC? 5C."),
        (NOB, "Name it with --starter CARD"),
        ("5H 5S 5D JC", "a: One card is missing. Read: 5H 5S 5D JC"),
        (f"{NOB} 2D 3D", "Two cards too many"),
        ("5H 5S 5D JK / 5C", "A joker cannot be counted"),
        (" ", "No cards were found"),
    ],
)
def test_any_doubt_is_a_no_that_says_what_is_needed(command, cards, words):
    status, out, err = command("count --photo a", a=cards)
    assert (status, out) == (1, "")
    assert words in err


@pytest.mark.parametrize("line", ["--photo a 5H", f"{NOB} --starter 5H", "--photo lost"])
def test_a_command_that_makes_no_sense_is_not_a_no(command, line):
    assert command(f"count {line}", a=NOB)[:2] == (2, "")
