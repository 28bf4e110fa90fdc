"""A season's table, and what one night hands on to the next."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest

from companion import replay
from companion.base.errors import Refused, Unreadable
from companion.evening.nights.next_week import least_met_first, name_after, season_goes_on
from companion.evening.nights.night import CardNight
from companion.evening.nights.season import NightTotals, Season, SeasonTable
from companion.games import KINDS
from companion.present.night_format import points_in_words
from companion.record.replay import write_record
from tests.book import add_result, play_a_season
from tests.nights import FRIDAY, hosting
from tests.tables import NAMES

WINTER = "Winter league"


def ranked(season, *nights):
    totals = [NightTotals(f"Week {n}", "", night) for n, night in enumerate(nights)]
    return SeasonTable(season, KINDS["cribbage"], totals).ranking


def test_a_low_card_earns_nothing_and_those_who_are_level_share_a_rank():
    nights = {"Ann": 12, "Bo": 11, "Cy": 27, "Di": 4}, {"Ann": 15, "Bo": Fraction(25, 2)}
    assert [(*p[:3], len(p.cards)) for p in ranked(Season(WINTER, least=12), *nights)] == [
        ("Ann", 1, 27, 2),
        ("Cy", 1, 27, 1),
        ("Bo", 3, 12.5, 2),
        ("Di", 4, 0, 1),
    ]


def test_only_the_best_nights_count():
    (ann,) = ranked(Season(WINTER, best=2), {"Ann": 9}, {"Ann": 14}, {"Ann": 9}, {"Ann": 3})
    assert (ann.points, [card.in_words for card in ann.cards]) == (23, ["9", "14", "(9)", "(3)"])


@pytest.mark.parametrize(("game", "least"), [("cribbage", 12), ("euchre", 0)])
def test_each_night_adds_the_total_of_its_own_ranking(store, game, least):
    host = play_a_season(store, NAMES[:7], 5, rounds=3, game=game)
    host.withdraw(host.progress("Week 2").sittings(2)[0])
    host.change(replace(host.progress("Week 3").night, by_totals=False))
    first = host.progress("Week 4").sittings(1)[0].setup.seating.names
    add_result(
        store, ", ".join(first), f"won {first[1]}", game=game, more="event: Week 4\nround: 1"
    )
    table = store.season_tables.of(WINTER.upper())
    assert table.season == Season(WINTER, 0, least)
    assert {night.name: night.totals for night in table.nights} == {
        name: {each.player: each.totals.points for each in host.progress(name).ranking}
        for name in (f"Week {n}" for n in range(1, 6))
    }
    assert any(each.sat_out for n in table.nights for each in host.progress(n.name).ranking)


def test_a_season_is_of_one_game_and_lasts_as_long_as_it_has_a_night(store):
    host = play_a_season(store, NAMES[:4], 2, rounds=1)
    with pytest.raises(Refused, match="Winter league is a season of Cribbage"):
        hosting(store, "euchre", season=WINTER)
    assert host.find(FRIDAY) is None
    host.put_in_season(host.progress("Week 1").night, None)
    assert [game.setup.info.season for game in store.games.history()] == [WINTER] * 2 + [None] * 2
    host.delete("Week 2")
    assert store.seasons.all() == []


def test_a_renamed_season_keeps_its_nights(store):
    host = play_a_season(store, NAMES[:4], 1, rounds=1)
    store.seasons.change(WINTER, Season("Spring", 3, 0))
    assert (host.progress("Week 1").night.season, host.season(WINTER)) == ("Spring", None)
    assert len(host.season("Spring").nights) == 1


def test_a_record_names_its_nights_season():
    header = "game: cribbage\nplayers: Ann, Bo\nevent: Friday\nseason: League #2\n"
    setup = replay(header).setup
    assert replay(write_record(setup, [])).setup.info.season == setup.info.season == "League #2"
    assert replay("Season: winter\ngame: cribbage\nplayers: Ann, Bo").setup.info.season is None
    with pytest.raises(Unreadable, match="name this game's night"):
        replay(header.replace("event: Friday\n", ""))


def night_called(name, season=None, **plan):
    plan = {"kind": KINDS["cribbage"], "options": {}, **plan}
    return CardNight(name=name, date="2026-02-27 19:00", season=season, **plan)


@pytest.mark.parametrize(
    ("last", "next"),
    [
        ("Week 9", "Week 10"),
        ("Week 03 of 12, 2026", "Week 04 of 12, 2026"),
        ("Friday club #2", "Friday club #3"),
        ("The 2nd drive", "The 3rd drive"),
        ("Parish league 7", "Parish league 8"),
        ("Cribbage 27 Feb 2026 (2)", "Cribbage 6 Mar 2026"),
        ("Friday 2026-02-27", "Friday 2026-03-06"),
        ("Night 4, February 27th", "Night 5, March 6th"),
        ("February drive", "March drive"),
        ("Christmas 2026", None),
        ("Parish 25", None),
        ("Ann's birthday", None),
    ],
)
def test_a_name_moves_on(last, next):
    assert name_after(night_called(last), "2026-03-06") == next


def test_in_a_season_a_plain_name_gains_a_number_and_a_long_gap_ends_it():
    last = night_called("Friday club", WINTER)
    assert name_after(last, "2026-03-06") == "Friday club 2"
    assert [season_goes_on(last, day) for day in ("2026-05-01", "2026-09-04")] == [True, False]


@pytest.mark.parametrize("game", ["cribbage", "euchre"])
def test_those_who_have_met_least_meet_first(game):
    names = tuple(f"Member {n}" for n in range(16))
    last = night_called("Week 1", kind=KINDS[game], here=names).redrawn(1, 3)

    def meetings(rounds):
        tables = (table for each in rounds for table in each.tables)
        return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))

    met = meetings(last.rounds)
    night = least_met_first(last, met)
    assert night == night.redrawn(1, 3) and sorted(night.here) == sorted(names)
    again = sum(met[pair] for pair in meetings(night.rounds[:1]))
    assert again <= (0 if game == "cribbage" else 10)  # Unchanged, it would be 8 or 24.


@pytest.mark.parametrize(
    ("points", "words"), [("349/8", "43.63"), ("315/8", "39.38"), ("25/2", "12.5"), ("40", "40")]
)
def test_half_a_hundredth_of_a_point_always_goes_up(points, words):
    assert points_in_words(Fraction(points)) == words


def test_someone_who_was_only_a_number_is_in_no_season():
    assert [p.player for p in ranked(Season(WINTER), {"Player 7": 20, "Ann": 9})] == ["Ann"]
