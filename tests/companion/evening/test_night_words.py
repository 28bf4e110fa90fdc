"""What the screens and the board say of a card night."""

from dataclasses import replace

import pytest

from companion.base.money import Money
from companion.evening.nights import words
from companion.evening.nights.comings_and_goings import left_by
from companion.evening.nights.ranking import Ranked
from companion.games import FORMATS
from companion.present.night_format import Totals
from companion.store import Store
from tests.nights import FRIDAY, end, hosting, play_round

CLUB, EUCHRE = FORMATS["cribbage"], FORMATS["euchre"]


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


@pytest.mark.parametrize(
    ("losers", "outcome"),
    [
        ((), "No game was finished"),
        ((100, 110, 110), "Ann won the night"),
        ((100, 100, 110), "Ann and Cy shared the night"),
        ((100, 100, 100), "3 players shared the night"),
    ],
)
def test_a_night_names_one_winner_or_two_and_counts_any_more(store, losers, outcome):
    host = hosting(store, "cribbage", 6)
    assert words.outcome_of(host.progress(FRIDAY)) == "In round 1 of 3"
    for sitting, score in zip(host.progress(FRIDAY).sittings(1), losers, strict=False):
        host.report(sitting, (121, score))
    end(host)
    assert words.outcome_of(host.progress(FRIDAY)) == outcome


def test_the_news_follows_a_round_from_its_seats_to_its_last_result(store):
    host, news = hosting(store, "cribbage", 8), []
    for sitting in host.progress(FRIDAY).sittings(1):
        news.append(words.news_of(host.progress(FRIDAY)))
        host.report(sitting, (121, 100))
    assert news == [
        *("Take your seats", "Tables 2, 3 and 4 are still playing"),
        *("Tables 3 and 4 are still playing", "Table 4 is still playing"),
    ]
    sittings = host.progress(FRIDAY).sittings(1)
    assert words.news_of(host.progress(FRIDAY)) == "Every table is in"
    assert words.tables_in_words(sittings, "is in", "are in") == "4 tables are in"
    host.withdraw(sittings[0])
    host.change(replace(host.under_way, round=2))
    for sitting in host.progress(FRIDAY).sittings(2):
        host.report(sitting, (121, 100))
    assert words.news_of(host.progress(FRIDAY)) == "Round 1 still lacks a result"


def test_a_player_is_told_their_partner_and_whether_they_deal(store):
    (sitting,) = hosting(store, "euchre", 4).progress(FRIDAY).sittings(1)
    company = [words.company_of(name, sitting) for name in ("Ann", "Bo")]
    assert company == ["deals, with Cy", "with Di"]


@pytest.mark.parametrize(
    ("entry", "player", "short", "sentence"),
    [
        (5, "Ann", "", "Ann pays the entry, and can win a prize"),
        (5, "Bo", "no prize", "Bo pays the entry, but wins no prize"),
        (5, "Cy", "no entry", "Cy pays no entry, and wins no prize"),
        (0, "Bo", "", "Bo pays the entry, and can win a prize"),
        (0, "Cy", "", "Cy pays the entry, and can win a prize"),
    ],
)
def test_a_players_terms_are_marked_only_if_there_is_an_entry(
    store, entry, player, short, sentence
):
    night = hosting(store, "cribbage", 4, entry=Money(entry)).under_way
    terms = words.PlayerTerms(night.passing_over("Bo").with_entry("Cy", is_entered=False), player)
    assert (terms.in_words, terms.sentence) == (short, sentence)


def test_someone_who_has_gone_home_is_marked_in_the_ranking(store):
    night = left_by(hosting(store, "cribbage", 5).under_way, "Bo", 2)
    both = (Ranked(name, 1, Totals(), ()) for name in ("Ann", "Bo"))
    assert [words.name_in_ranking(night, ranked) for ranked in both] == ["Ann", "Bo (left)"]


def test_each_figure_has_its_heading():
    figures = ("rounds", "sat_out", "average", *CLUB.ranked_by)
    assert [words.heading(CLUB, figure) for figure in figures] == [
        *("Played", "Sat out", "Points a round", "Game points"),
        *("Wins", "Spread", "Winning margins", "Head to head"),
    ]
    assert words.heading(EUCHRE, "points") == "Points"


@pytest.mark.parametrize(
    ("format", "total", "units"),
    [
        (CLUB, 1, ["game point", "win", "spread", "winning margin"]),
        (CLUB, 2, ["game points", "wins", "spread", "winning margins"]),
        (EUCHRE, 1, ["point", "win"]),
    ],
)
def test_one_of_a_figure_is_in_the_singular(format, total, units):
    totals = Totals(scored=total, wins=total, spread=total, margins=total)
    assert [words.unit_of(format, figure, totals) for figure in format.ranked_by[:4]] == units


def test_a_place_gives_only_the_tie_breaks_that_decided_it():
    own = Totals(scored=4, wins=2, spread=9, margins=20, head_to_head=1)

    def against(*changes):
        rivals = [Ranked("Bo", 0, own._replace(**change), ()) for change in changes]
        return words.tie_breaks(CLUB, Ranked("Ann", 0, own, ()), rivals)

    assert against({}, {"scored": 3, "wins": 1}) == []
    assert against({"head_to_head": -1}, {"wins": 1, "spread": 0}) == ["2 wins", "head to head +1"]


def test_the_rule_of_the_ranking_says_what_sitting_out_earns_once_someone_has(store):
    host, rule = hosting(store, "cribbage", 5), "By game points, then wins, spread and margins"
    assert words.ranking_rule(host.progress(FRIDAY)) == rule
    play_round(host, (121, 100), (121, 110))
    play_round(host, (121, 100), (121, 110))
    assert words.ranking_rule(host.progress(FRIDAY)) == f"{rule}. Sitting out earns your average"


def test_a_night_that_is_ranked_by_averages_shows_points_while_all_have_played_as_often(store):
    host, figures = hosting(store, "euchre", 5, by_totals=False), []
    for _ in range(2):
        play_round(host, (9, 4))
        figures.append(words.main_figure(host.progress(FRIDAY)))
    assert figures == ["points", "average"]
