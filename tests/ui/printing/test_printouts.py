"""What is on the printed pages of each kind of night."""

import random
import re
import time
from dataclasses import replace

import pytest

from companion.base.money import Money
from companion.evening.nights.comings_and_goings import joined_by, left_by, with_stand_in
from companion.evening.nights.kitty import Kitty, SidePrize
from companion.evening.nights.night import CardNight, Movement
from companion.evening.nights.progress import Progress
from companion.games import FORMATS, KINDS
from companion.present.night_format import Teaming
from companion.store import Store
from tests.nights import FRIDAY, end, hosting, play_round
from tests.ui.pages import pages_of, words
from ui.printing.chart import Chart
from ui.printing.papers import PAPERS, usual_paper
from ui.printing.printouts import Pages, Printout
from ui.printing.sheet import Sheet

NAMES = ("Ann", "Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu")
NUMBERS = tuple(f"Player {number}" for number in range(1, 121))
PAIRS, THREE_PAIRS = Teaming(2, 2), Teaming(2, 3)


def night_of(game, here, rounds, **plan):
    options = FORMATS[game].options
    return CardNight(name=FRIDAY, kind=KINDS[game], options=options, here=here, **plan).begun(
        rounds
    )


def printed(pages, night, paper="a4"):
    progress = night if isinstance(night, Progress) else Progress(night, ())
    return pages_of(Printout(pages, progress, PAPERS[paper]).pdf())


def text(pages, night):
    return " ".join(map(words, printed(pages, night)))


def cards_of(night):
    return [card.strip() for card in text(Pages.TALLY_CARDS, night).split(FRIDAY)[1:]]


def table_of(name, round):
    return next(number for number, table in enumerate(round.tables, 1) if name in table)


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def test_a_drive_has_a_card_for_each_team_in_order_and_four_to_a_page():
    night = night_of("25", ("Zoë", "Bo", *NUMBERS[2:84]), 20, teaming=THREE_PAIRS)
    assert len(printed(Pages.TALLY_CARDS, night)) == 11
    *numbered, named = cards_of(night)
    assert [card.split()[:3] for card in numbered] == [
        ["Team", str(number), "Names"] for number in range(2, 43)
    ]
    assert named.startswith("Zoë & Bo Games won Game Table Won")
    seats = (
        (number, table_of("Zoë", each), each.tables[table_of("Zoë", each) - 1][0] in ("Zoë", "Bo"))
        for number, each in enumerate(night.rounds, 1)
    )
    games = [f"{number} {table}{' you deal' if deals else ''}" for number, table, deals in seats]
    assert named.split("Game Table Won")[1:] == [
        f" {' '.join(games[:10])} ",
        f" {' '.join(games[10:])}",
    ]


def test_a_teams_card_names_its_opponents_in_one_order_and_follows_a_stand_in():
    night = with_stand_in(night_of("cribbage", NAMES[:4], 4, teaming=PAIRS), "Jo", "Bo", 4)
    first, second = cards_of(night)
    assert "Ann & Jo" in first and first.count("Cy & Di") == 4
    assert (second.count("Ann & Bo"), second.count("Ann & Jo")) == (3, 1)


def test_where_winners_move_up_a_card_has_the_first_table_and_the_rule():
    night = night_of("euchre", NAMES[:8], 4, movement=Movement.UP, seated=("Ann",))
    ann, *_, hal = cards_of(night)
    assert "Winners go up one table, and from the last to table 1. Losers stay." in hal
    assert "Total 1 2 Fay Eve Gus 2 3 4 Points" in hal
    assert "You stay at table 1 all night" in ann and "Di 2 1 3 1 4 1 Points" in ann


def test_a_card_asks_for_loners_only_if_they_win_a_prize():
    night = night_of("euchre", NAMES[:4], 3, entry=Money(5))
    kitty = Kitty(side_prizes={SidePrize.MOST_LONERS: 5})
    assert "Loners" not in cards_of(night)[0]
    assert "Loners" in cards_of(replace(night, kitty=kitty))[0]


def test_a_halls_chart_gives_each_name_its_tables_before_it_gives_the_tables():
    night = night_of("euchre", NUMBERS, 3)
    pages = [words(page) for page in printed(Pages.CHART, night)]
    lines = (f"{n} {' '.join(str(table_of(n, each)) for each in night.rounds)}" for n in NUMBERS)
    assert " ".join(page.split("Round 1 2 3 ")[1] for page in pages[:3]) == " ".join(lines)
    assert [page.count("Table ") for page in pages[3:]] == [30, 30, 30]


def test_either_partner_can_be_looked_up():
    night = night_of("25", ("Ann", "Zoë", *NUMBERS[2:36]), 1, teaming=THREE_PAIRS)
    assert re.search(
        "Game 1 Ann & Zoë 1 Team 2 1 .* Team 18 6 Zoë & Ann 1", text(Pages.CHART, night)
    )


@pytest.mark.parametrize(
    ("game", "plan", "rules"),
    [
        (
            "euchre",
            {},
            [
                f"Winners go to table {n}. Losers stay. Everyone changes partners."
                for n in (2, 3, 1)
            ],
        ),
        (
            "auction",
            {"teaming": PAIRS, "seated": ("Bo",)},
            [
                "Ann & Bo stay seated. The other side goes to table 2, win or lose.",
                "Winners go to table 3. Losers stay.",
                "Winners go to table 1. Losers stay.",
            ],
        ),
    ],
)
def test_each_tables_card_says_where_its_winners_go(game, plan, rules):
    pages = printed(Pages.TABLE_CARDS, night_of(game, NAMES, 5, movement=Movement.UP, **plan))
    fronts = [words(p, 156, 300, *half) for p in pages for half in ((0, 105), (105, 210))]
    assert fronts == [*(f"{FRIDAY} Table {n} {rule}" for n, rule in enumerate(rules, 1)), ""]


@pytest.mark.parametrize(
    ("players", "onward"),
    [
        (
            6,
            [
                "stays at this table, and the other goes to table 2",
                "goes to table 1, and the other goes to table 3",
                "goes to table 2, and the other stays at this table",
            ],
        ),
        (
            5,
            [
                "stays at this table, and the other goes to table 2",
                "sits out, and the other goes to table 1",
            ],
        ),
    ],
)
def test_each_tables_card_says_how_the_row_moves_along(players, onward):
    chart = Chart(night_of("cribbage", NAMES[:players], 5, movement=Movement.ALONG))
    rules = [chart.rule_at(table) for table in range(1, chart.tables + 1)]
    assert rules == [f"Move one seat clockwise: one side {words}." for words in onward]


def test_the_last_tables_winners_go_on_to_a_table_that_latecomers_have_made():
    night = night_of("auction", NAMES[:10], 5, teaming=PAIRS, movement=Movement.UP)
    rule = "Winners go to table 1. Losers stay."
    assert Chart(night).rule_at(2) == f"{rule} The host says who sits out."
    longer = joined_by(night, NAMES[10:], 2)
    assert Chart(longer).rule_at(2) == "Winners go to table 3. Losers stay."
    assert words(printed(Pages.TABLE_CARDS, longer)[1], 156) == f"{FRIDAY} Table 3 {rule}"


def test_sixty_tables_have_cards_and_no_code_unless_there_are_phones():
    found = text(Pages.TABLE_CARDS, night_of("cribbage", NUMBERS, 1))
    assert {int(n) for n in re.findall(r"Table (\d+)", found)} == set(range(1, 61))
    assert "http" not in found and "phone" not in found


def test_the_results_have_the_ranking_the_prizes_and_an_account_that_adds_up(store):
    plan = {"entry": Money(500, "€"), "paid_at_door": True, "kitty": Kitty(house_share=25)}
    host = hosting(store, "euchre", 4, rounds=2, **plan)
    play_round(host, (9, 4))
    assert "Results so far. In round 2 of 2" in text(Pages.RESULTS, host.progress(FRIDAY))
    partner = host.progress(FRIDAY).sitting(2, 1).setup.seating.names.index("Ann") % 2
    play_round(host, (2, 10) if partner else (10, 2))
    end(host)
    found = text(Pages.RESULTS, host.progress(FRIDAY))
    assert found.startswith("Friday Results. Ann won the night. Player Played Points Wins Prize")
    assert "1 Ann 2 19 2 €15 2 " in found and "so far" not in found
    assert (
        "The kitty Came in 4 players at €5 €20 1st Ann €15 The house keeps €5 Paid out and kept €20"
    ) in found


def test_a_halls_results_go_on_over_pages_and_a_free_night_has_no_kitty(store):
    host = hosting(store, "euchre", 4, rounds=1)
    host.start(replace(host.progress(FRIDAY).night, name="Hall", here=NUMBERS, rounds=()), 1)
    for sitting in host.progress("Hall").sittings(1):
        host.report(sitting, (9, 4))
    found = printed(Pages.RESULTS, host.progress("Hall"), "letter")
    pages, names = [*map(words, found)], (words(page, left=20, right=80) for page in found)
    assert [page[-11:] for page in pages] == [f"Page {n} of 4" for n in range(1, 5)]
    assert sorted(re.findall(r"Player \d+", " ".join(names))) == sorted(NUMBERS)
    assert "Came in" not in pages[-1] and "Prize" not in pages[0]


KINDS_OF_NIGHT = [
    (game, teaming)
    for game, format in FORMATS.items()
    for teaming in (*format.teamings, *([] if format.is_a_drive else [None]))
]


@pytest.mark.parametrize(("game", "teaming"), KINDS_OF_NIGHT)
def test_nothing_is_written_off_the_page_or_over_anything_else(monkeypatch, game, teaming):
    pages, chance, size = [], random.Random(f"{game} {teaming}"), teaming.size if teaming else 1
    monkeypatch.setattr(Sheet, "new_page", lambda _: pages.append([]))
    monkeypatch.setattr(Sheet, "write", lambda _, text, box, __: text and pages[-1].append(box))
    names = [f"{'W' * chance.randint(1, 20)} {number}" for number in range(120)]
    small = chance.randint(5, 12) * size
    for players, rounds, movement in ((120, 2, "chart"), (small, 40, "up"), (small, 3, "chart")):
        here = tuple(names[:players])
        night = night_of(game, here, rounds, teaming=teaming, movement=Movement(movement))
        night = left_by(night, here[0], 2)
        for kind in (Pages.TALLY_CARDS, Pages.CHART, Pages.TABLE_CARDS):
            Printout(kind, Progress(night, ()), PAPERS["letter"]).pdf()
    assert len(pages) > 20
    for boxes in pages:
        assert all(min(b.x, b.y, 215.9 - b.right, 279.4 - b.bottom) > 10.9 for b in boxes)
        inner = sorted((box.inset(0.3) for box in boxes), key=lambda box: box.y)
        assert not any(a.overlaps(b) for at, a in enumerate(inner) for b in inner[at + 1 : at + 25])


@pytest.mark.parametrize(("hours_behind", "paper"), [(0, "a4"), (4, "letter"), (-10, "a4")])
def test_the_usual_paper_follows_the_time_zone(monkeypatch, hours_behind, paper):
    monkeypatch.setattr(time, "timezone", hours_behind * 3600)
    assert usual_paper() == PAPERS[paper]


def test_the_results_say_who_wins_no_prize_and_name_nobody_who_owes(store):
    plan = {"entry": Money(500, "€"), "paid_at_door": True, "paid": ("Ann", "Bo", "Cy")}
    host = hosting(store, "cribbage", 4, rounds=1, **plan)
    play_round(host, (121, 80), (121, 100))
    first = host.progress(FRIDAY).ranking[0].player
    host.change(host.progress(FRIDAY).night.passing_over(first))
    found = text(Pages.RESULTS, host.progress(FRIDAY))
    assert f"1 {first} (no prize) " in found
    assert found.count("Di") == 1 + (host.progress(FRIDAY).leaders == ["Di"])
    assert "€5 of the entries has still to be collected." in found
