from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from companion.evening.pot import Payment, Pot
from tests.companion.helpers import enter, start
from tests.tables import cribbage, euchre

TONIGHT = "2026-03-06"


def pot_of(winnings):
    pot = Pot()
    for seat, amount in enumerate([*winnings, -sum(winnings)]):
        pot.shares[f"P{seat}"]["Euchre"] = amount
    return pot


@given(st.lists(st.integers(-50, 50), max_size=9), st.randoms())
def test_paying_in_any_order_or_in_parts_changes_nobody_elses_payment(winnings, chance):
    pot = pot_of(winnings)
    while owing := pot.owing:
        payment = chance.choice(owing)
        part = payment._replace(amount=chance.choice((payment.amount, payment.amount // 2 + 1)))
        pot.paid.append(part)
        assert sum(pot.balances.values()) == 0
        assert set(owing) - set(pot.owing) == {payment}
    assert not any(pot.balances.values())


def test_someone_who_paid_and_went_home_is_in_no_later_payment():
    pot = pot_of([5, -2])
    pot.paid.append(Payment("P1", "P0", 2))
    pot.shares["P0"]["Cribbage"], pot.shares["P2"]["Cribbage"] = -10, 10
    assert pot.owing == [Payment("P0", "P2", 7)]


def test_currencies_and_kinds_of_game_are_kept_apart(table, store):
    start(table, euchre(), stake=50, currency="£")
    enter(table, "result 10 3")
    start(table, cribbage(), stake=20, currency="£")
    enter(table, "result 100 121")
    start(table, cribbage(), stake=3)
    enter(table, "result 100 121")
    pounds, chips = store.payments.pots(TONIGHT)
    assert pounds.shares["Ann"] == Counter(Euchre=50, Cribbage=-20)
    assert pounds.winnings == {"Cy": 50, "Ann": 30, "Bo": -30, "Di": -50}
    assert chips.owing == [Payment("Ann", "Bo", 3)]


def test_a_payment_follows_a_merged_player_and_outlasts_its_game(table, store):
    start(table, cribbage(), stake=3)
    enter(table, "result 100 121")
    store.payments.mark_paid(TONIGHT, "", Payment("Ann", "Bo", 2))
    store.players.merge(store.players.find("Ann"), store.players.ensure("Anne"))
    assert store.payments.pots(TONIGHT)[0].owing == [Payment("Anne", "Bo", 1)]
    table.delete(table.number)
    assert store.payments.pots(TONIGHT)[0].owing == [Payment("Bo", "Anne", 2)]
    store.payments.unmark(TONIGHT, "", Payment("Anne", "Bo", 2))
    assert store.payments.pots(TONIGHT) == []
