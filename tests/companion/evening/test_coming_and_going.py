"""A game's night, and what each person keeps or owes as others leave, join and stand in."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from companion import new_game
from companion.base.seating import Seating
from companion.engine.setup import usual
from companion.engine.stakes import pot
from companion.evening.places import places_after
from companion.evening.pot import Payment
from companion.games import KINDS
from companion.table.table import Table
from tests.companion.helpers import NIGHT, chips, enter, figures, start
from tests.tables import NAMES, twenty_five

TONIGHT, NEXT_WEEK = "2026-03-06", "2026-03-13"


def win(table, name):
    enter(table, f'adjust "{name}" +{table.game.setup.target}')


def a_week_later(store):
    (table := Table(store, lambda: NIGHT + timedelta(7))).resume()
    return table


@pytest.mark.parametrize("stray_taps", [(), ("trick Cy", "undo"), ("deal Ann",)])
def test_a_rematch_belongs_to_the_night_of_its_first_entry(table, store, stray_taps):
    start(table, twenty_five(), stake=1, match=f"night-{TONIGHT}")
    win(table, "Ann")
    table.rematch()
    enter(table, *stray_taps)
    table = a_week_later(store)
    assert table.match.words == ""
    win(table, "Bo")
    assert table.game.setup.info.date == f"{NEXT_WEEK} 20:00"
    assert chips(store, TONIGHT) == {"Ann": 2, "Bo": -1, "Cy": -1}
    assert chips(store, NEXT_WEEK) == {"Ann": -1, "Bo": 2, "Cy": -1}
    assert table.match.words == "Bo is ahead 1–0 in games"


def test_so_does_a_game_that_was_only_set_up_and_its_match_goes_on(table, store):
    start(table, twenty_five(), match="cup", first_to=3)
    win(table, "Ann")
    table.start(table.next_setup())
    win(table := a_week_later(store), "Ann")
    assert (table.evening, table.match.tally) == (NEXT_WEEK, (2, 0))


def test_a_game_that_has_begun_keeps_its_night(table, store):
    start(table, twenty_five())
    enter(table, "trick Bo")
    enter(table := a_week_later(store), "undo", "trick Cy")
    assert table.evening == TONIGHT


def test_an_old_rematch_that_is_undone_and_redone_keeps_its_night(table, store):
    start(table, twenty_five())
    win(table, "Ann")
    table.rematch()
    win(table, "Bo")
    enter(table := a_week_later(store), "undo", "redo")
    assert table.evening == TONIGHT


def test_the_date_that_a_record_gives_stands(table, store):
    start(table, twenty_five(), date="2019-05-01")
    enter(table := a_week_later(store), "trick Bo", "undo", "trick Cy")
    assert table.evening == "2019-05-01"


@pytest.mark.parametrize("before", [(), ("deal Cy",), ("trick Bo", "redeal")])
def test_someone_who_leaves_before_the_first_deal_has_not_played(table, store, before):
    start(table, new_game("25", NAMES[:4]), stake=1)
    enter(table, *before, "leave Cy")
    win(table, "Ann")
    assert chips(store, TONIGHT) == {"Ann": 2, "Bo": -1, "Di": -1}
    assert set(figures(store, "25")) == {"Ann", "Bo", "Di"}
    assert store.standings.of(KINDS["25"])[0].head_to_head == {"Bo": (1, 0), "Di": (1, 0)}
    assert pot(table.game.state, 0).amount == 3


def test_someone_who_leaves_later_has_lost(table, store):
    start(table, new_game("25", NAMES[:4]), stake=1)
    enter(table, "leave Di", *["trick Ann"] * 3, *["trick Bo"] * 2, "leave Cy")
    win(table, "Ann")
    assert chips(store, TONIGHT) == {"Ann": 2, "Bo": -1, "Cy": -1}


@pytest.mark.parametrize(
    ("first_to", "words"),
    [(0, "Eve is ahead 1–0 in games"), (3, "Eve is ahead 2–0 in games, first to 3")],
)
def test_a_substitute_takes_over_a_match_but_not_the_nights_wins(table, first_to, words):
    start(table, twenty_five(), match=f"night-{TONIGHT}", first_to=first_to)
    win(table, "Bo")
    table.rematch()
    table.substitute(1, "Eve")
    win(table, "Eve")
    assert table.match.words == words
    assert table.match.wins["Bo"] == (0 if first_to else 1)


def test_a_seat_that_is_named_late_keeps_its_wins_its_stakes_and_its_payments(table, store):
    table.start(table.place_of(replace(usual(KINDS["cribbage"]), info=stake(2))).setup)
    win(table, "Player 2")
    store.payments.mark_paid(TONIGHT, "", Payment("Player 1", "Player 2", 2))
    table.rematch()
    table.substitute(1, "Bo")
    (found,) = store.payments.pots(TONIGHT)
    assert (found.winnings, found.owing) == ({"Bo": 2, "Player 1": -2}, [])
    assert table.match.words == "Bo is ahead 1–0 in games"


def test_a_seat_that_is_named_a_week_later_gains_nothing_of_last_week(table, store):
    table.start(table.place_of(replace(usual(KINDS["cribbage"]), info=stake(2))).setup)
    win(table, "Player 2")
    table.rematch()
    a_week_later(store).substitute(0, "Zed")
    assert chips(store, TONIGHT) == {"Player 2": 2, "Player 1": -2}


def test_someone_who_comes_back_has_their_place_again(table):
    start(table, new_game("25", NAMES[:5]))
    enter(table, "leave Ann", "leave Di")
    win(table, "Bo")
    table.rematch()
    win(table, "Bo")
    start(table, new_game("25", ["Bo", "Cy", "Di", NAMES[4]]))
    assert table.game.setup.seating.places == (1, 2, 3, 4)


def stake(amount):
    return replace(twenty_five().setup.info, stake=amount)


def seated(names, places=()):
    return Seating(tuple(names), len(names), places)


@pytest.mark.parametrize(
    ("earlier", "later", "places"),
    [
        (seated("ABCDE"), "ABDE", (0, 1, 3, 4)),
        (seated("ABDE", (0, 1, 3, 4)), "ABDE", (0, 1, 3, 4)),
        (seated("ABDE", (0, 1, 3, 4)), "ABDFE", (0, 1, 3, 2, 4)),
        (seated("ABDE", (0, 1, 3, 4)), "ABFE", (0, 1, 3, 4)),
        (seated("ABC"), "AFBC", (0, 3, 1, 2)),
        (seated("ABCD"), "DAB", (3, 0, 1)),
        # They have drawn for seats, and so have moved to each other's buttons.
        (seated("ABCDE"), "EBAD", (0, 1, 3, 4)),
        (seated("AB"), "BA", ()),
        (seated("ABDE", (0, 1, 3, 4)), "WXYZ", ()),
    ],
)
def test_places(earlier, later, places):
    assert places_after(earlier, seated(later), {}) == places


def test_however_people_come_and_go_those_who_stay_keep_their_places():
    chance, seating = Random(1), seated(NAMES[:5])
    for _ in range(300):
        names = chance.sample(seating.names, chance.randint(1, len(seating)))
        names.sort(key=seating.names.index)
        away = [name for name in NAMES if name not in seating.names]
        for name in chance.sample(away, chance.randint(0, len(away))):
            names.insert(chance.randint(0, len(names)), name)
        later = seated(names, places_after(seating, seated(names), {}))
        places = {name: later.place(seat) for seat, name in enumerate(names)}
        assert len(set(places.values()) & set(range(9))) == len(names)
        for seat, name in enumerate(seating.names):
            assert places.get(name, seating.place(seat)) == seating.place(seat)
        seating = later
