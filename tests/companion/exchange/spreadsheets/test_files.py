"""Workbooks, the export of BG Stats, and the limits."""

import io
import json
from datetime import date, datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from companion.base import limits
from companion.base.errors import Unreadable
from companion.exchange.spreadsheets.files import is_a_spreadsheet
from tests.companion.exchange.workbooks import ods, skip_under_wine, xlsx

skip_under_wine()

HEADS = ["Date", "Ann", "Bo"]
GAMES = [HEADS, [date(2026, 11, 3), 121, 98.0], [date(2026, 11, 4), 87, 121]]


@pytest.mark.parametrize(("name", "make"), [("a.XLSX", lambda r: xlsx({"G": r})), ("a.ods", ods)])
def test_a_workbooks_dates_need_no_question(read, told, name, make):
    assert told(read(make(GAMES), name)) == [
        "2026-11-03 Ann 121 · Bo 98",
        "2026-11-04 Bo 121 · Ann 87",
    ]


def test_every_visible_tab_of_games_is_read_and_a_fault_names_its_tab(read):
    tabs = {
        "Summary": [["Year", "Ann", "Bo"], [2025, 1, 0]],
        "2025": [[], ["Our games"], HEADS, [datetime(2025, 1, 2, 20, 30), 121, 9], ["x", 121, 9]],
        "2026": GAMES,
        "Old copy": GAMES,
    }
    reading = read(xlsx(tabs, hidden=["Old copy"]), "a.xlsx")
    dates = [game.setup.info.date for game in reading.new]
    assert dates == ["2025-01-02 20:30", "2026-11-03", "2026-11-04"]
    assert [fault.where.in_words for fault in reading.faults] == ["2025, row 5"]
    assert reading.notes[0].startswith("The tab 'Summary' was not read")


def test_a_tabs_name_gives_a_game_or_a_year_and_a_copy_of_a_tab_adds_nothing(read):
    tabs = {"Gin": GAMES[:2], "2024": [HEADS, ["Jan 5", 121, 9]], "Games": GAMES, "Copy": GAMES}
    reading = read(xlsx(tabs), "a.xlsx")
    assert [(game.setup.kind.name, game.setup.info.date) for game in reading.new] == [
        *(("gin", "2026-11-03"), ("cribbage", "2024-01-05")),
        *(("cribbage", "2026-11-03"), ("cribbage", "2026-11-04")),
    ]
    assert reading.notes == ["Added only once, though it is in two places: 2 games"]


def packed_small():
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as packed:
        packed.writestr("xl/worksheets/sheet1.xml", bytes(2_000_001))
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "reason"),
    [
        ("a.csv", lambda: "Ann,Bo\n" + "121,98\n" * 50_000, "more than 50,000 rows"),
        ("a.csv", lambda: "a," * 101, "more than 100 columns"),
        ("a.csv", lambda: bytes(20_000_001), "larger than 20,000,000 bytes"),
        ("a.xlsx", lambda: xlsx({"G": GAMES}, A50001=1), "more than 50,000 rows"),
        ("a.xlsx", lambda: xlsx({"G": GAMES}, ZZ1=1), "more than 100 columns"),
        ("a.xlsx", lambda: xlsx({"G": GAMES}, XFD1048576=1), "stray cell"),
        ("a.xlsx", lambda: xlsx({"G": GAMES}, CA1048576=1), "stray cell|more than 50,000 rows"),
        ("a.xlsx", packed_small, "unpacks to more than 2,000,000 bytes"),
        ("a.xlsx", lambda: xlsx({"G": GAMES})[:-200], "not a workbook, or it is damaged"),
        ("a.ods", lambda: b"", "not a workbook"),
        ("a.json", lambda: '{"games": []}', "As an export of BG Stats, this file cannot be read"),
    ],
)
def test_a_file_past_a_limit_or_broken_is_refused(read, monkeypatch, name, make, reason):
    monkeypatch.setattr(limits, "SHEET_UNPACKED_BYTES", 2_000_000)
    with pytest.raises(Unreadable, match=reason):
        read(make(), name)


@pytest.mark.parametrize(
    ("name", "text", "is_one"),
    [
        ("a.csv", "Date,Players,Winner\n", True),
        ("a.csv", '"game: 25"\n"players: Ann, Bo, Cy"\n', False),
        ("a.txt", "Date,Winner,Loser\n", False),
        ("a.json", '{"players": [{"id": 1}]}', True),
        ("a.json", '{"tags": []}', True),
        ("a.json", '{"players": {"Ann": ["1"]}}', False),
        ("a.json", '{"card_night": "Friday"}', False),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_spreadsheet_is_told_from_a_record(save, name, text, is_one, encoding):
    assert is_a_spreadsheet(save(text.encode(encoding), name)) == is_one


def bg_stats(*plays):
    def play(number, game, *scores, **more):
        keys = "playerRefId", "score", "winner", "team"
        each = [dict(zip(keys, score, strict=False)) for score in scores]
        when = {"uuid": f"A-{number}", "playDate": f"2026-11-0{number} 20:00:00"}
        return {**when, "gameRefId": game, "playerScores": each, **more}

    names = "Ann", "Bo ", "Cy", "Di", "Anonymous player"
    export = {
        "players": [{"id": n, "name": x, "isAnonymous": n == 5} for n, x in enumerate(names, 1)],
        "games": [
            {"id": 1, "name": "Cribbage", "highestWins": True},
            {"id": 2, "name": "Euchre"},
            {"id": 3, "name": "Golf", "highestWins": False},
        ],
        "plays": [play(n, *args, **more) for n, (args, more) in enumerate(plays, 1)][::-1],
    }
    return json.dumps(export)


def test_the_plays_of_bg_stats(read, told):
    pairs = (1, "10", True, "0"), (3, "10", True, "0"), (2, "7", False, "1"), (4, None, False, "1")
    text = bg_stats(
        ((1, (1, "60+62-1", True, "0"), (2, "98", False, "0")), {"usesTeams": False}),
        ((1, (1, None, False), (2, "", True)), {}),
        ((2, *pairs), {"usesTeams": True}),
        ((1, (1, "2", True), (5, "1", False)), {}),
        ((1, (1, "121", True), (2, "9", False)), {"ignored": True}),
        ((3, (1, "12", True), (2, "30", False)), {}),
    )
    known = [
        "2026-11-01 20:00 Ann 121 · Bo 98",
        "2026-11-02 20:00 Bo beat Ann",
        "2026-11-03 20:00 Ann & Cy 10 · Bo & Di 7",
        "2026-11-04 20:00 Ann beat Player 2",
    ]
    reading = read(text, "export.json")
    assert (told(reading), reading.new_players) == (known, ["Ann", "Bo", "Cy", "Di"])
    assert "Left out, as unknown here: 1 game of Golf" in reading.notes
    every = read(text, "export.json", other_games=True)
    assert told(every) == [*known, "2026-11-06 20:00 Ann 12 · Bo 30"]
    assert every.new[0].setup.info.id == "bgstats-a-1"


def test_a_play_that_makes_no_game_is_named(read):
    text = bg_stats(((1, (1, "5", True)), {}), ((1, (1,), (2,)), {}), ((1, (1,), (9,)), {}))
    assert [(f.where.in_words, f.reason) for f in read(text, "export.json").faults] == [
        ("play 1", "Its game or one of its players is not in the file"),
        ("play 2", "It has no winner, and not every score"),
        ("play 3", "It has only one side"),
    ]
