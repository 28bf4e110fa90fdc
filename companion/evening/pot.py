"""Settling up the stakes of a night."""

from collections.abc import Mapping
from typing import NamedTuple


class Payment(NamedTuple):
    payer: str
    payee: str
    chips: int


def settle_up(balances: Mapping[str, int]) -> list[Payment]:
    """Payments that bring everyone to nothing: whoever owes most pays whoever is owed most."""
    left, payments = dict(sorted(balances.items())), []
    while any(n > 0 for n in left.values()) and any(n < 0 for n in left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        chips = min(-left[payer], left[payee])
        left[payer] += chips
        left[payee] -= chips
        payments.append(Payment(payer, payee, chips))
    return payments
