"""Payments are kept by evening and by currency, in the order that they were marked."""

from dataclasses import replace

import pytest

from companion.base.money import Money
from companion.evening.pot import Payment, Pot, settle_up
from companion.store import Store
from companion.table.table import Table
from tests import nights
from tests.companion.helpers import NIGHT, enter, start
from tests.nights import end, hosting, play_round
from tests.tables import cribbage

FRIDAY, SATURDAY = "2026-03-06", "2026-03-07"


@pytest.fixture
def store():
    with Store.in_memory() as store:
        for name in ("Ann", "Bo", "Cy"):
            store.players.ensure(name)
        yield store


@pytest.mark.parametrize(
    "other",
    [
        (FRIDAY, "", Payment("Bo", "Ann", 50)),
        (FRIDAY, "£", Payment("Cy", "Ann", 50)),
        (FRIDAY, "£", Payment("Bo", "Cy", 50)),
        (FRIDAY, "£", Payment("Bo", "Ann", 20)),
        (SATURDAY, "£", Payment("Bo", "Ann", 50)),
    ],
    ids=["currency", "payer", "payee", "amount", "evening"],
)
def test_undoing_a_payment_leaves_a_later_one_that_differs_in_one_thing(store, other):
    payments, undone = store.payments, (FRIDAY, "£", Payment("Bo", "Ann", 50))
    payments.mark_paid(*undone)
    payments.mark_paid(*other)
    payments.unmark(*undone)
    assert [(day, *paid) for day in (FRIDAY, SATURDAY) for paid in payments.paid(day)] == [other]


def marked(store, evening, *payments, currency=""):
    for payment in payments:
        store.payments.mark_paid(evening, currency, Payment(*payment))


def paid(store, evening):
    return [payment for _, payment in store.payments.paid(evening)]


def played(store, game, result, stake, currency=""):
    start(table := Table(store, lambda: NIGHT), game, stake=stake, currency=currency)
    enter(table, f"result {result}")


def test_of_two_like_payments_the_later_is_undone(store):
    marked(store, FRIDAY, ("Bo", "Ann", 5), ("Cy", "Ann", 2), ("Bo", "Ann", 5))
    store.payments.unmark(FRIDAY, "", Payment("Bo", "Ann", 5))
    assert paid(store, FRIDAY) == [("Bo", "Ann", 5), ("Cy", "Ann", 2)]


def test_payments_that_move_to_another_evening_follow_those_that_it_had(store):
    marked(store, FRIDAY, ("Bo", "Ann", 1), ("Bo", "Ann", 2), ("Bo", "Ann", 3))
    marked(store, SATURDAY, ("Cy", "Ann", 4), ("Cy", "Ann", 5))
    store.payments.move(FRIDAY, 1, SATURDAY)
    assert [payment.amount for payment in paid(store, SATURDAY)] == [4, 5, 2, 3]
    assert [store.payments.last_number(day) for day in (FRIDAY, SATURDAY, "")] == [1, 4, 0]


def test_a_new_name_takes_one_evenings_payments_and_owes_itself_nothing(store):
    marked(store, FRIDAY, ("Bo", "Ann", 1), ("Ann", "Bo", 2), ("Bo", "Cy", 3))
    marked(store, SATURDAY, ("Bo", "Ann", 4))
    store.payments.rename(FRIDAY, "Bo", "Cy")
    assert paid(store, FRIDAY) == [("Cy", "Ann", 1), ("Ann", "Cy", 2)]
    assert paid(store, SATURDAY) == [("Bo", "Ann", 4)]


def test_a_players_wins_and_losses_at_one_game_are_added_up(store):
    for result in ("121 100", "121 100", "100 121"):
        played(store, cribbage(), result, 3)
    played(store, cribbage(skunk_doubles=True), "121 90", 5)
    assert store.payments.pots(FRIDAY)[0].shares == {
        "Ann": {"Cribbage": 13},
        "Bo": {"Cribbage": -13},
    }


def test_squaring_an_evening_pays_what_is_left_in_each_currency_with_chips_last(store):
    played(store, cribbage(), "100 121", 3)
    played(store, cribbage(), "121 100", 20, "€")
    played(store, cribbage(), "100 121", 50, "£")
    marked(store, FRIDAY, ("Ann", "Bo", 1))
    assert not store.payments.is_square(FRIDAY) and store.payments.is_square(SATURDAY)
    store.payments.square(FRIDAY)
    assert store.payments.is_square(FRIDAY)
    assert store.payments.paid(FRIDAY)[1:] == [
        *(("£", ("Ann", "Bo", 50)), ("€", ("Bo", "Ann", 20)), ("", ("Ann", "Bo", 2)))
    ]


def test_the_prizes_of_two_nights_of_one_game_are_added_up(store):
    host = hosting(store, "cribbage", 4, 1, entry=Money(100, "£"))
    play_round(host, (121, 60), (121, 100))
    end(host)
    first = host.progress(nights.FRIDAY)
    host.start(replace(first.night, name="Again"), 1)
    for sitting, played_before in zip(host.progress("Again").sittings(1), first.games, strict=True):
        host.report(sitting, played_before.scores)
    host.change(replace(host.progress("Again").night, ended=True))
    (pot,) = store.payments.pots(FRIDAY)
    assert (pot.currency, pot.shares["Ann"]) == ("£", {"Cribbage club": 600})
    assert list(pot.winnings.items()) == [("Ann", 600), ("Bo", -200), ("Cy", -200), ("Di", -200)]


def test_the_biggest_winner_comes_first_and_those_who_are_level_go_by_name():
    pot = Pot()
    for name, amount in (("Cy", -1), ("bo", -1), ("Ann", -3), ("Di", 5)):
        pot.shares[name]["Euchre"] = amount
    assert list(pot.winnings) == ["Di", "bo", "Cy", "Ann"]


def test_whoever_owes_most_pays_whoever_is_owed_most():
    balances = {"Di": 1, "Cy": -1, "Bo": 4, "Ann": -4, "Eve": 0}
    assert settle_up(balances) == [("Ann", "Bo", 4), ("Cy", "Di", 1)]
    assert settle_up({"Ann": 1, "Bo": 0}) == settle_up({"Ann": -1, "Bo": 0}) == []
