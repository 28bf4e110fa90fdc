"""`import` of a spreadsheet, and `stats` for dates and seasons."""

import pypdfium2
import pytest

from companion.evening.rivalry import Opening
from companion.games import KINDS
from companion.store import Store
from tests.book import play_a_season, tally_text
from tests.commands import run
from tests.tables import NAMES

GAMES = "Date,Winner,Loser,Score\n2026-12-01,Ann,Bo,121-98\n2026-12-02,Bo,Ann,\n"


@pytest.fixture
def sheet(tmp_path):
    (file := tmp_path / "tally.csv").write_text(GAMES)
    return file


def wins(*flags):
    (stats,) = run("stats", "--json", *flags).objects
    return {row["player"]: row["wins"] for row in stats["standings"]["cribbage"]}


def test_it_says_what_it_understood_adds_it_and_takes_it_back(sheet, data):
    understood = [
        f"{sheet} has 2 new games: Cribbage, 1 Dec 2026 to 2 Dec 2026",
        "Wins: Ann 1 and Bo 1",
        "New players: Ann, Bo",
    ]
    tried = run("import", sheet, "--game", "cribbage", "--dry-run")
    assert tried.out.splitlines() == [*understood, "A dry run: this would import 2 games"]
    assert not data.exists()
    done = run("import", sheet, "--game", "cribbage")
    offer = "To take that back: companion import --undo"
    assert (done.returncode, done.out.splitlines()) == (0, [*understood, "Imported 2 games", offer])
    assert [game["scores"] for game in run("history", "--json").objects] == [
        {},
        {"Ann": 121, "Bo": 98},
    ]
    assert run("import", sheet, "--game", "cribbage").out == "Imported 0 games; 2 already stored\n"
    assert run("import", "--undo").out == "Took back 2 games of tally.csv\n"
    assert (run("history").out, run("import", "--undo").returncode) == ("No games yet\n", 1)


@pytest.mark.parametrize(("row", "status"), [("121-121", 1), ("121-x", 2)])
def test_one_bad_row_stops_the_file_unless_it_is_to_be_skipped(sheet, row, status):
    sheet.write_text(f"{GAMES}2026-12-03,Ann,Bo,{row}\n")
    stopped = run("import", sheet, "--game", "cribbage")
    assert (stopped.returncode, stopped.err.startswith(f"{sheet}:4: "), wins()) == (
        status,
        True,
        {},
    )
    assert "Nothing was imported, because of 1 row" in stopped.out
    done = run("import", sheet, "--game", "cribbage", "--skip-bad-rows")
    assert (done.returncode, wins()) == (0, {"Ann": 1, "Bo": 1})
    assert "Imported 2 games; 1 row left out" in done.out


def test_a_question_names_its_flags(sheet):
    sheet.write_text("Date,Winner,Loser\n03/11/2026,Ann,Bo\n")
    assert "--game" in run("import", sheet).err
    asked = run("import", sheet, "--game", "cribbage")
    assert (asked.returncode, "--day-first or --month-first" in asked.err) == (2, True)
    run("import", sheet, "--game", "cribbage", "--month-first")
    assert run("history", "--json").objects[0]["date"] == "2026-03-11"


def test_a_folder_gives_its_spreadsheets_only_if_it_has_no_records(sheet, tmp_path):
    (folder := tmp_path / "in").mkdir()
    sheet.rename(folder / sheet.name)
    (record := folder / "game.txt").write_text("game: gin\nplayers: Ann, Bo\nwon Bo")
    assert run("import", folder, "--game", "cribbage").out == "Imported 1 game\n"
    record.unlink()
    assert "Imported 2 games" in run("import", folder, "--game", "cribbage").out


def test_a_long_import_says_what_it_is_doing(sheet):
    sheet.write_text(tally_text(600))
    assert "Adding 600 games" in run("import", sheet, "--game", "cribbage").err


def test_standings_for_dates_have_both_ends_and_no_opening_balance(sheet, data):
    run("import", sheet, "--game", "cribbage")
    with Store.to_write(data) as store:
        store.openings.save(Opening(KINDS["cribbage"], (("Ann",), ("Bo",)), (412, 398)))
    assert wins() == {"Ann": 413, "Bo": 399}
    assert wins("--from", "2026-12-01", "--to", "2 Dec 2026") == {"Ann": 1, "Bo": 1}
    assert wins("--from", "2026-12-02") == {"Ann": 0, "Bo": 1}
    assert wins("--to", "2026-12-01") == {"Ann": 1, "Bo": 0}
    assert run("stats", "--to", "2020-01-01").out == "No finished games in those dates\n"


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (("--from", "soon"), "'soon' is not a date"),
        (("--from", "2026-02-01", "--to", "2026-01-01"), "is after --to"),
        (("--tonight", "--to", "2026-01-01"), "--tonight cannot go with"),
        (("--season", "Winter", "cribbage"), "--season names its nights"),
        (("--pdf", "table.pdf"), "--pdf goes with --season"),
        (("--season", "Winter"), "No season is called 'Winter'"),
    ],
)
def test_flags_that_make_no_sense_are_refused(flags, reason):
    done = run("stats", *flags)
    assert (done.returncode, reason in done.err) == (2, True), done.err


def test_a_season_as_json_as_text_and_on_paper(data, tmp_path):
    with Store.to_write(data) as store:
        first = play_a_season(store, NAMES[:4], 13).season("Winter league").ranking[0]
    (season,) = run("stats", "--season", "winter LEAGUE", "--json").objects
    leader = {"player": first.player, "rank": 1, "points": first.points, "nights": 13}
    assert (season["season"], season["ranking"][0]) == ("Winter league", leader)
    nights = [card.in_words for card in first.cards]
    assert f"{first.player}: {', '.join(nights)}" in run("stats", "--season", "Winter league").out
    run("stats", "--season", "Winter league", "--pdf", file := tmp_path / "season.pdf")
    pages = pypdfium2.PdfDocument(file.read_bytes())
    one, two = (" ".join(page.get_textpage().get_text_range().split()) for page in pages)
    assert f"1 {first.player} {first.points} 13 {' '.join(nights[:12])} " in one
    assert f"1 {first.player} {first.points} 13 {nights[12]} " in two
