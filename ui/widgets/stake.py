"""The two rows that set a stake: what it is played for, and how much."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.base.money import CHIPS, CURRENCIES, Money
from ui.widgets.setting import Setting

_CHIPS = (0, 1, 2, 3, 4, 5, 10, 20, 25, 50, 100)
_HUNDREDTHS = (0, 5, 10, 20, 25, 50, 100, 200, 300, 500, 1000, 2000, 5000)


def stake_setting(
    label: str,
    help: str,
    stake: Money,
    choose: Callable[[Money], object],
    hundredths: Sequence[int] = _HUNDREDTHS,
) -> Setting[Money]:
    amounts = sorted({*(hundredths if stake.currency else _CHIPS), stake.amount})
    values = [Money(amount, stake.currency) for amount in amounts]
    return Setting(label, help, values, stake, _in_words, choose, can_list=True)


def _in_words(stake: Money) -> str:
    return str(stake) if stake.amount else "None"


def currency_setting(stake: Money, choose: Callable[[Money], object]) -> Setting[str]:
    return Setting(
        "Play for",
        "Settle up keeps each of these apart.",
        tuple(CURRENCIES),
        stake.currency,
        lambda currency: currency or CURRENCIES[CHIPS],
        partial(_choose_currency, stake, choose),
    )


def _choose_currency(stake: Money, choose: Callable[[Money], object], currency: str) -> None:
    """Chips have no price, so between them and money the stake goes to a usual small one."""
    amount = stake.amount
    if amount and bool(currency) != bool(stake.currency):
        amount = 50 if currency else 1
    choose(Money(amount, currency))
