"""Settling up the stakes of an evening."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from companion.base.money import CHIPS, Money
from companion.base.seating import folded
from companion.evening.zero_sums import most_groups

Balance = tuple[str, int]

_MOST_SEARCHED = 16  # Each further balance would double the search for the fewest payments.


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: int


class Debt(NamedTuple):
    """All that passes from one player to another: what is still to pay, and what has been paid."""

    left: Payment
    paid: tuple[Payment, ...]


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
        return [debt.left for debt in self.debts if debt.left.amount]

    @property
    def debts(self) -> list[Debt]:
        """One for each payer and payee, in an order that paying does not change."""
        # A plan is made afresh after any payments that were no part of it.
        for done in range(len(self.paid) + 1):
            plan = settle_up(_after(self.winnings, self.paid[:done]))
            left = _still_to_pay(plan, self.paid[done:])
            if min(left.values(), default=0) >= 0:
                break
        pairs = dict.fromkeys(payment[:2] for payment in (*self.paid[:done], *plan))
        return [
            Debt(Payment(*pair, left[pair]), tuple(p for p in self.paid if p[:2] == pair))
            for pair in pairs
        ]


def _after(balances: Mapping[str, int], paid: Iterable[Payment]) -> dict[str, int]:
    left = Counter(balances)
    for payer, payee, amount in paid:
        left[payer] += amount
        left[payee] -= amount
    return dict(left)


def _still_to_pay(plan: list[Payment], paid: Iterable[Payment]) -> Counter[tuple[str, str]]:
    """What is left of a plan after these payments. One that was no part of it goes below 0."""
    left = Counter({(payer, payee): amount for payer, payee, amount in plan})
    for payer, payee, amount in paid:
        left[payer, payee] -= amount
    return left


def settle_up(balances: Mapping[str, int]) -> list[Payment]:
    """Payments that bring every balance to 0: the fewest there can be, for up to 16 balances."""
    return list(_plan(tuple(sorted(pair for pair in balances.items() if pair[1]))))


@lru_cache(maxsize=512)  # Each paint of Settle up asks for a plan for each payment that was made.
def _plan(balances: tuple[Balance, ...]) -> tuple[Payment, ...]:
    plain = _largest_first(balances)
    if len(balances) > _MOST_SEARCHED or sum(amount for _, amount in balances) != 0:
        return tuple(plain)
    # A group that comes to 0 settles in one payment fewer than its size, so more groups are better.
    groups = most_groups([amount for _, amount in balances])
    fewest = [pay for group in groups for pay in _largest_first(balances[at] for at in group)]
    if len(plain) == len(fewest):
        return tuple(plain)
    return tuple(sorted(fewest, key=lambda payment: (-payment.amount, payment)))


def _largest_first(balances: Iterable[Balance]) -> list[Payment]:
    """Whoever owes most pays whoever is owed most, again and again."""
    left, payments = dict(balances), []
    while any(n > 0 for n in left.values()) and any(n < 0 for n in left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
        payments.append(Payment(payer, payee, amount))
    return payments
