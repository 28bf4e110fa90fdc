"""Payments are kept by evening and by currency, in the order that they were marked."""

import pytest

from companion.evening.pot import Payment
from companion.store import Store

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
