"""`companion schedule`: its text, its JSON, and what is on its printed pages and where."""

import json
import subprocess
import sys
from itertools import combinations

import click
import pytest

from companion.base.errors import Unreadable
from companion.base.seating import in_name_order
from companion.evening.charts import draw_up
from companion.evening.nights.comings_and_goings import with_stand_in
from companion.evening.nights.night import Movement
from companion.exchange.importing import Importer
from companion.present.night_format import Teaming
from companion.store import Store
from tests.commands import run
from tests.nights import FRIDAY, hosting
from tests.ui.pages import POINTS, pages_of, words
from ui.cli.schedule import schedule
from ui.paint.box import Box
from ui.printing.sheet import Sheet, width

NINE = ["Ann", "Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "<b>Ivy</b>"]
LONG = [
    f"{first} {last}"
    for first in (
        *("Maximilian", "Александра", "Siobhán", "Przemysław"),
        *("Nguyễn Thị", "Αικατερίνη", "Jean-François", "Ünal Çağrı"),
    )
    for last in ("Featherstonehaugh", "Преображенская", "Ó Súilleabháin", "Żółtowski-Dvořák")
]


@pytest.fixture
def store(data):
    with Store.to_write(data) as store:
        yield store


@pytest.fixture
def ask(capsys):
    def ask(*arguments):
        schedule(list(map(str, arguments)), standalone_mode=False)
        return capsys.readouterr()

    return ask


@pytest.fixture
def pages(ask, tmp_path):
    def pages(*arguments):
        ask(*arguments, "--pdf", file := tmp_path / "night.pdf")
        return pages_of(file.read_bytes())

    return pages


def test_the_json_is_the_chart_and_no_store_is_made(tmp_path):
    done = run("schedule", "euchre", *NINE, "--json", COMPANION_DATA=str(tmp_path / "data"))
    (found,) = done.objects
    assert found["rounds"][0] == {"tables": [NINE[:4], NINE[4:8]], "out": NINE[8:]}
    assert found == {
        "rounds": [
            {"tables": [list(table) for table in each.tables], "out": list(each.out)}
            for each in draw_up(NINE, 4, 9)
        ]
    }
    assert not (tmp_path / "data").exists()


def test_the_text_lines_up_the_sides(ask):
    assert ask("Euchre", "Ann,Bo,Cy,Di,李明,Fay,Gráinne,Hal,Ivy,Jo", "--rounds", 1).out == (
        "Progressive Euchre: 10 players, 1 round\n"
        "The first name at each table deals first. Partners are named together, and sit opposite.\n"
        "\n"
        "Round 1\n"
        "  Table 1  Ann & Cy        v  Bo & Di\n"
        "  Table 2  李明 & Gráinne  v  Fay & Hal\n"
        "  Sitting out: Ivy and Jo\n"
    )


@pytest.mark.parametrize(
    "typed",
    [
        ["Mary Ann", "Bo", "Zoë", "D'Arcy"],
        ["Mary Ann, Bo, Zoë, D'Arcy"],
        ["Mary Ann,Bo,Zoë,D'Arcy,"],
        ["Mary", "Ann,", "Bo,", "Zoë,", "D'Arcy"],
        ["Mary Ann,Bo", "Zoë", "D'Arcy"],
        ["\ufeffMary  Ann\r\nBo\r\n\r\nZoe\u0308\r\nD’Arcy\r"],
    ],
)
def test_names_are_read_as_people_type_them(ask, typed):
    first, *_ = json.loads(ask("cribbage", *typed, "--json").out)["rounds"]
    assert first == {"tables": [["Mary Ann", "Bo"], ["Zoë", "D'Arcy"]], "out": []}


def test_one_number_is_a_count_of_players_and_several_are_names(ask):
    assert "Table 1  Player 1 & Player 3  v  Player 2 & Player 4" in ask("euchre", 8).out
    assert "Table 1  8 & 6  v  7 & 5" in ask("euchre", 8, 7, 6, 5).out


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("hearts A B C D", "Hearts has no card night. Choose .*euchre"),
        ("25 A B C D E", "E needs a partner"),
        ("25 Ann Bo Cy ann", "Two players are called 'ann'"),
        ("euchre 12 --team-size 3", "A table of Euchre takes 2 teams of 2"),
        ("euchre 12 --movement along", "Moving along takes just two players, or two fixed teams"),
        ("cribbage 121", "A card night takes 4 to 120 players, not 121"),
        ("Ann Bo Cy Di", "'Ann' is not a game here"),
        ("euchre A B C", "A card night takes 4 to 120 players, not 3"),
        ("euchre 999999", "A card night takes 4 to 120 players, not 999999"),
        ("euchre Ann Bo Cy ann", "Two players are called 'ann'"),
        ("euchre A,,B,C,D", "A name cannot be empty"),
        ("euchre A B C D\x07", "holds a control character"),
    ],
)
def test_bad_input_is_refused_with_its_cause(ask, arguments, reason):
    with pytest.raises(Unreadable, match=reason):
        ask(*arguments.split())


def test_a_drive_keeps_its_partners_and_makes_up_its_tables(ask):
    assert ask("25", *"ABCDEFGHIJ", "--rounds", 1).out.endswith(
        "Game 1\n  Table 1  A & B  v  C & D  v  E & F\n  Table 2  G & H  v  I & J\n"
    )
    rounds = json.loads(ask("25", 84, "--json").out)["rounds"]
    pairs = {frozenset((f"Player {n}", f"Player {n + 1}")) for n in range(1, 84, 2)}
    assert len(rounds) == 20
    for each in rounds:
        assert {frozenset(t[side::3]) for t in each["tables"] for side in range(3)} == pairs


@pytest.mark.parametrize(
    ("arguments", "size", "table"),
    [
        ("auction 8", "45s drive: 4 teams, 10 games", "Team 1  v  Team 2\n"),
        ("25 12 --teams-a-table 2", "25 drive: 6 teams, 20 games", "Team 1  v  Team 2\n"),
        ("25 18 --team-size 3 --teams-a-table 3", "6 teams", "Team 1  v  Team 2  v  Team 3\n"),
        ("euchre 12 --team-size 2", "Euchre in pairs: 6 teams, 5 rounds", "Team 1  v  Team 2\n"),
        ("cribbage 120 --movement along", "120 players, 9 rounds", "Player 2    v  Player 3\n"),
    ],
)
def test_teams_tables_and_the_movement_can_be_chosen(ask, arguments, size, table):
    said = ask(*arguments.split()).out
    assert size in said.splitlines()[0]
    assert said.split("Table 1")[1].lstrip().startswith(table)


def test_a_stored_night_on_which_winners_move_up_has_the_rule_and_its_first_seats(store, ask):
    hosting(store, "25", 8, rounds=5, teaming=Teaming(2, 2), movement=Movement.UP)
    assert ask("--event", FRIDAY).out.splitlines()[2:6] == [
        "Winners go up one table, and from the last to table 1. Losers stay.",
        "",
        "Game 1",
        "  Table 1  Ann & Bo   v  Cy & Di",
    ]
    rounds = json.loads(ask("--event", FRIDAY, "--json").out)["rounds"]
    assert [len(each["tables"]) for each in rounds] == [2, 0, 0, 0, 0]


def test_the_command_says_what_it_wrote_or_why_it_could_not(ask, tmp_path):
    said = f"Wrote the chart and 4 tally cards to {(file := tmp_path / 'a.pdf')}. Print it on A4.\n"
    assert ask("euchre", 4, "--pdf", file) == (said, "")
    both = ask("euchre", 4, "--pdf", file, "--json")
    assert (len(json.loads(both.out)["rounds"]), both.err) == (3, said)
    warned = ask("euchre", "李明", "שרה", "Արամ", "Ann", "--pdf", file).err
    assert warned == "These names will not print properly: 李明 and שרה\n"
    with pytest.raises(Unreadable, match=r"a\.pdf cannot be written: Its folder does not exist"):
        ask("euchre", 4, "--pdf", tmp_path / "nowhere" / "a.pdf")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_chart_for_nine_is_one_page_with_each_table_in_its_box(pages, paper):
    page, *_ = pages("euchre", *NINE, "--paper", paper)
    assert "Progressive Euchre 9 players, 9 rounds" in words(page, bottom=30)
    for index, each in enumerate(draw_up(NINE, 4, 9)):
        band = 30 + 26.4 * index, 30 + 26.4 * (index + 1)
        boxes = [
            words(page, *band, *across) for across in ((0, 23), (23, 81), (81, 140), (140, 220))
        ]
        assert boxes == [
            f"Round {index + 1}",
            *(f"Table {n} {a} {c} {b} {d}" for n, (a, b, c, d) in enumerate(each.tables, 1)),
            f"Sitting out {each.out[0]}",
        ]


def row(page, index):
    return words(page, 29 + 7.3 * index + 1.5, 29 + 7.3 * (index + 1) - 1.5)


def line_for(name, number, each):
    if name in each.out:
        return f"{number} Sitting out"
    ((place, table),) = [(n, t) for n, t in enumerate(each.tables, 1) if name in t]
    seat = table.index(name)
    others = [table[(seat + step) % len(table)] for step in ((2, 1, 3) if table[2:] else (1,))]
    deals = ["You"] if seat == 0 else []
    return " ".join([str(number), str(place), *deals, *others])


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_32_long_names_are_whole_and_legible_and_each_has_a_page(pages, monkeypatch, paper, size):
    written, write = [], Sheet.write
    monkeypatch.setattr(Sheet, "write", lambda *given: written.append(given[1:]) or write(*given))
    found, rounds = pages("euchre", *LONG, "--paper", paper), draw_up(LONG, 4, 31)
    assert [side / POINTS for side in found[0].get_size()] == pytest.approx(size, abs=0.1)
    cards = found[-32:]
    names = sorted(LONG, key=in_name_order)
    assert [words(card, 15, 22) for card in cards] == names
    for name, card in ((names[0], cards[0]), (names[-1], cards[-1])):
        lines = [line_for(name, number, each) for number, each in enumerate(rounds, 1)]
        assert [row(card, index) for index in range(31)] == lines
    chart = " ".join(map(words, found[:-32]))
    assert [chart.count(name) for name in LONG] == [31] * 32
    for text, box, style in set(written):
        assert width(text, min(style.size, 8 / POINTS), style.bold) <= box.w, text
        assert min(box.x, box.y, size[0] - box.right, size[1] - box.bottom) >= 10


def test_a_card_has_the_partner_and_the_opponents_under_their_headings(pages):
    _, card, *_ = pages("euchre", *NINE[:8], "Ivy")
    assert words(card, 23, 29) == "Round Table Deal Partner Opponents Score Total"
    columns = ((45, 105), (105, 136), (136, 167), (167, 200))
    assert [words(card, 30, 35, *across) for across in columns] == ["Cy", "Bo", "Di", ""]


def test_a_club_scorecard_has_opponents_game_points_and_spread(pages):
    _, _, card, *rest = pages("cribbage", "Ann", *LONG[:8], "--paper", "letter")
    assert words(card, 23, 29) == "Round Table Deal Opponent Game points Total Spread + Spread −"
    rounds = draw_up(["Ann", *LONG[:8]], 2, 9)
    lines = [line_for("Ann", number, each) for number, each in enumerate(rounds, 1)]
    assert [row(card, index) for index in range(9)] == lines
    assert words(card, 96, 106) == "Game points Games won Net spread Place"
    assert sum(words(page).count("Net spread") for page in (card, *rest)) == 9


def test_a_long_night_goes_on_to_another_card_and_a_huge_name_is_shortened(pages):
    *_, first, second = pages("cribbage", "W" * 60, "Bo", "Cy", "Zoë", "--rounds", 40)
    assert words(first).endswith("Continued on the next card")
    assert row(second, 0).startswith("34 ")
    assert "WWW…" in words(second)
    text = second.get_textpage()
    edges = [text.get_rect(index) for index in range(text.count_rects())]
    inked = [Box(left, bottom, right - left, top - bottom) for left, bottom, right, top in edges]
    assert not any(one.overlaps(other) for one, other in combinations(inked, 2))


def test_a_card_says_what_sitting_out_earns_only_if_its_owner_does(pages):
    cards = " ".join(map(words, pages("euchre", *NINE, "--rounds", 2)[1:]))
    assert cards.count("Sitting out earns your own average") == 2


def test_a_stored_chart_has_a_card_for_those_who_come_and_go(store, pages):
    host = hosting(store, "cribbage", 4, rounds=2)
    host.change(with_stand_in(host.progress(FRIDAY).night, "Jo", "Ann", 2))
    chart, card, *rest = pages("--event", "friday")
    assert "5 players, 2 rounds" in words(chart)
    assert [row(card, index) for index in range(2)] == ["1 1 You Bo", "2"]
    assert sum(words(page).count("Net spread") for page in (card, *rest)) == 5


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--event Saturday", "No card night is called 'Saturday'"),
        ("--event Friday", "Friday is known only from its games"),
        ("--event Friday euchre", "give no game, names or rounds"),
        ("--event Friday --movement up", "has its own teams and movement"),
        ("euchre", "Missing argument 'NAME...'"),
    ],
)
def test_a_chart_needs_names_or_a_night_that_has_one(store, ask, arguments, reason):
    Importer(store).take("game: cribbage\nplayers: Ann, Bo\nevent: Friday\nresult 121 99")
    with pytest.raises((Unreadable, click.UsageError), match=reason):
        ask(*arguments.split())


def test_listing_the_commands_loads_no_pdf_library():
    check = "import sys, ui.cli.schedule; print({'reportlab', 'rich', 'kivy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"
