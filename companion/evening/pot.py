"""Settling up the stakes of an evening."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.base.money import CHIPS, Money
from companion.base.seating import folded


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: int


@dataclass
class Pot:
    """All that was won, lost and paid in one currency."""

    currency: str = CHIPS
    # This holds each player's winnings from each kind of game, by the game's title.
    shares: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    paid: list[Payment] = field(default_factory=list)

    def money(self, amount: int) -> Money:
        return Money(amount, self.currency)

    @property
    def winnings(self) -> dict[str, int]:
        """What each player has won or lost, paid or not, with the biggest winner first."""
        totals = {name: shares.total() for name, shares in self.shares.items()}
        return dict(sorted(totals.items(), key=lambda pair: (-pair[1], folded(pair[0]))))

    @property
    def balances(self) -> dict[str, int]:
        """What each player is still owed. These always add up to 0."""
        return _after(self.winnings, self.paid)

    @property
    def owing(self) -> list[Payment]:
        """Who is still to pay whom. Marking one payment leaves the others as they were told."""
        plans = (
            _still_to_pay(settle_up(_after(self.winnings, self.paid[:done])), self.paid[done:])
            for done in range(len(self.paid) + 1)
        )
        return next(plan for plan in plans if plan is not None)


def _after(balances: Mapping[str, int], paid: Iterable[Payment]) -> dict[str, int]:
    left = Counter(balances)
    for payer, payee, amount in paid:
        left[payer] += amount
        left[payee] -= amount
    return dict(left)


def _still_to_pay(plan: list[Payment], paid: Iterable[Payment]) -> list[Payment] | None:
    """What is left of a plan after these payments, or None if they were no part of it."""
    left = Counter({(payer, payee): amount for payer, payee, amount in plan})
    for payer, payee, amount in paid:
        left[payer, payee] -= amount
    if any(amount < 0 for amount in left.values()):
        return None
    return [Payment(*pair, amount) for pair, amount in left.items() if amount]


def settle_up(balances: Mapping[str, int]) -> list[Payment]:
    """Payments that bring every balance to 0: whoever owes most pays whoever is owed most."""
    left, payments = dict(sorted(balances.items())), []
    while any(n > 0 for n in left.values()) and any(n < 0 for n in left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
        payments.append(Payment(payer, payee, amount))
    return payments
