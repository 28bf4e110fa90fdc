"""Settle up, against a count of the fewest payments that tries every way."""

from functools import cache
from random import Random

import pytest

from companion.evening.pot import Payment, settle_up
from tests.companion.evening.test_pots import pot_of


@cache
def fewest(amounts):
    """The first hands the whole balance on to each of the others in turn."""
    if not amounts:
        return 0
    first, *rest = amounts
    after = ([*rest[:at], rest[at] + first, *rest[at + 1 :]] for at in range(len(rest)))
    return 1 + min(fewest(tuple(sorted(filter(None, each)))) for each in after)


def largest_first(balances):
    left = dict(sorted(balances.items()))
    while any(left.values()):
        payer, payee = min(left, key=left.get), max(left, key=left.get)
        yield Payment(payer, payee, amount := min(-left[payer], left[payee]))
        left[payer] += amount
        left[payee] -= amount


def drawn(chance, people):
    most = chance.choice((3, 9, 20))
    return pot_of([chance.randint(-most, most) for _ in range(people - 1)])


@pytest.mark.parametrize("people", range(2, 17))
def test_the_payments_are_the_fewest_and_largest_first_wherever_that_is_as_few(people):
    chance = Random(people)
    for _ in range(30 if people < 12 else 4):
        pot = drawn(chance, people)
        plan, plain = settle_up(pot.balances), [*largest_first(pot.balances)]
        assert len(plan) == fewest(tuple(sorted(filter(None, pot.balances.values()))))
        assert plan == plain or len(plan) < len(plain)
        assert all(pot.balances[payer] < 0 < pot.balances[payee] for payer, payee, _ in plan)
        pot.paid += plan
        assert not any(pot.balances.values())


def test_two_groups_that_each_come_to_nothing_settle_apart():
    balances = {"Ann": 5, "Bo": 4, "Cy": -4, "Di": -3, "Eve": -2}
    assert settle_up(balances) == [("Cy", "Bo", 4), ("Di", "Ann", 3), ("Eve", "Ann", 2)]


def test_only_those_with_a_balance_count_towards_the_sixteen():
    winnings = [5, 4, -4, -3, -2] * 3
    sixteen = pot_of([*winnings[:-1], -1, *[0] * 30]).balances
    seventeen = pot_of([*winnings, 1]).balances
    assert len(settle_up(sixteen)) < len([*largest_first(sixteen)])
    assert settle_up(seventeen) == [*largest_first(seventeen)]


@pytest.mark.parametrize("people", [7, 12, 16, 19])
def test_marking_one_payment_leaves_the_others_even_after_some_of_an_older_plan(people):
    chance = Random(people)
    for _ in range(15):
        pot = drawn(chance, people)
        older = [*largest_first(pot.balances)]
        pot.paid += chance.sample(older, chance.randint(0, len(older)))
        assert sum(p.amount for p in pot.owing) == sum(max(n, 0) for n in pot.balances.values())
        while told := pot.owing:
            pot.paid.append(payment := chance.choice(told))
            assert pot.owing == [other for other in told if other != payment]
        assert not any(pot.balances.values())
