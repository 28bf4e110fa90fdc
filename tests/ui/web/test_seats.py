"""What the board says of a card night: where each player sits, and who is placed."""

from dataclasses import replace

import pytest

from companion.base.money import Money
from companion.evening.nights.comings_and_goings import joined_by
from companion.evening.nights.kitty import Kitty, SidePrize
from companion.present.night_format import Teaming
from companion.store import Store
from tests.nights import FRIDAY, end, hosting, play_round
from tests.ui.web import evenings
from ui.web.card_night import night_news, podium, ranking_figures
from ui.web.seats import name_list, seats_to_come


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def told(host):
    """Each player's table in each round that the board speaks of. None is sitting out."""
    seats = seats_to_come(host.progress(FRIDAY))
    return {name: [seat[:2] for seat in theirs] for name, theirs in seats.items()}


def charted(night, name, *rounds):
    tables = (night.rounds[round - 1].tables for round in rounds)
    found = (next((n for n, at in enumerate(each, 1) if name in at), None) for each in tables)
    return list(zip(rounds, found, strict=True))


def test_everyone_is_told_their_table_or_that_they_sit_out_in_this_round_and_the_next(store):
    host = hosting(store, "cribbage", 5)
    night = host.progress(FRIDAY).night
    assert len({each.out for each in night.rounds}) == 3
    for rounds in ((1, 2), (2, 3), (3,)):
        assert told(host) == {name: charted(night, name, *rounds) for name in night.here}
        play_round(host, (121, 100), (121, 90))


def test_each_seat_says_whom_the_player_meets_until_their_game_is_finished(store):
    host = hosting(store, "cribbage", 5)
    host.report(host.progress(FRIDAY).sittings(1)[0], (121, 100))
    seats = seats_to_come(host.progress(FRIDAY))
    assert list(seats) == ["Ann", "Bo", "Cy", "Di", "Eve"]
    assert seats["Bo"] == [(2, None, "sits out")]
    assert seats["Cy"] == [(1, 2, "deals, v Di"), (2, 1, "v Eve")]


def test_the_names_to_choose_from_are_in_order_whatever_their_capitals(store):
    host = hosting(store, "cribbage", 4)
    host.change(joined_by(host.under_way, ("bea",), 2))
    assert list(told(host)) == ["Ann", "bea", "Bo", "Cy", "Di"]


def test_the_headline_is_the_round_and_then_the_winner(store):
    play_round(host := hosting(store, "cribbage", 4), (121, 100), (121, 110))
    assert night_news(host.progress(FRIDAY))[0] == "Round 2 of 3"
    end(host)
    assert night_news(host.progress(FRIDAY)) == ("Ann won the night", "Cribbage club")


@pytest.mark.parametrize(
    ("prizes", "won"), [((100,), [1000, 0, 0]), ((40, 30, 20, 10), [400, 300, 200, 100])]
)
def test_the_podium_has_three_places_and_anyone_else_who_won_a_prize(store, prizes, won):
    host = hosting(store, "cribbage", 4, entry=Money(250, "£"), prizes=prizes)
    play_round(host, (121, 100), (121, 110))
    progress = host.progress(FRIDAY)
    assert [place.prize for place in podium(progress)] == [Money(amount, "£") for amount in won]
    assert podium(progress)[0].why == "Game points: 2 · spread +21"


@pytest.mark.parametrize(
    ("second_table", "figures"),
    [((121, 100), ["points", "wins"]), ((121, 110), ["points", "wins", "spread"])],
)
def test_a_tie_break_has_a_column_only_once_it_decides_a_place(store, second_table, figures):
    play_round(host := hosting(store, "cribbage", 4), (121, 100), second_table)
    assert ranking_figures(host.progress(FRIDAY)) == figures


@pytest.mark.parametrize(
    ("by_totals", "figures"),
    [(True, ["sat_out", "points", "wins"]), (False, ["rounds", "average", "wins"])],
)
def test_the_ranking_shows_what_evens_out_a_round_that_was_sat_out(store, by_totals, figures):
    host = hosting(store, "euchre", 5, by_totals=by_totals)
    play_round(host, (9, 4))
    play_round(host, (9, 4))
    assert ranking_figures(host.progress(FRIDAY)) == figures


def test_the_podium_has_the_side_prizes_after_the_places_and_apart_from_them(store):
    kitty = Kitty(side_prizes={SidePrize.BEST_ROUND: 100})
    host = hosting(store, "cribbage", 4, entry=Money(250, "£"), kitty=kitty)
    play_round(host, (121, 80), (121, 110))
    places = podium(host.progress(FRIDAY))
    assert [place.who for place in places] == ["Ann", "Cy", "Di", "Ann"]
    assert places[0].prize == Money(900, "£")
    assert places[-1] == (None, "Ann", "Best round", Money(100, "£"))


def test_fixed_partners_are_told_whom_they_meet(store):
    seats = seats_to_come(hosting(store, players=4, teaming=Teaming(2, 2)).progress(FRIDAY))
    assert [seats[name][0] for name in ("Ann", "Bo", "Cy")] == [
        *((1, 1, "deals, v Cy & Di"), (1, 1, "v Cy & Di"), (1, 1, "v Ann & Bo")),
    ]


def test_a_nameless_team_is_looked_up_by_its_number_and_in_the_order_of_numbers(store):
    progress = evenings.drive(store, evenings.NAMELESS[:24]).progress(FRIDAY)
    teams = [f"Team {n}" for n in range(1, 13)]
    assert list(seats_to_come(progress)) == [line.name for line in name_list(progress)] == teams
    assert seats_to_come(progress)["Team 5"] == [(1, 2, "v Team 4 v Team 6")]


def test_a_halls_list_gives_everyone_the_charts_table_partner_and_dealer(store):
    host = evenings.big_night(store, "euchre", evenings.FULL_HALL[:42])
    host.move_on(replace(host.under_way, round=2))
    progress = host.progress(FRIDAY)
    charted = progress.night.rounds[1]
    seats = ((n, *each) for n, table in enumerate(charted.tables, 1) for each in enumerate(table))
    wanted = {(name, table, seat % 2, seat == 0) for table, seat, name in seats}
    wanted |= {(name, None, None, False) for name in charted.out}
    assert len(wanted) == 42 and set(name_list(progress)) == wanted
