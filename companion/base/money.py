"""Amounts of chips or of money. Money is counted in hundredths, so that no sum is ever rounded."""

import re
from typing import NamedTuple

from companion.base import limits
from companion.base.errors import Unreadable, quoted
from companion.base.wording import plural

CHIPS = ""
CURRENCIES = {CHIPS: "Chips", "£": "Pounds", "€": "Euros", "$": "Dollars"}

_SMALL_COINS = {"£": "p", "$": "¢"}
_SMALL_UNITS = ("p", "pence", "¢")
_CURRENCY_WORDS = {"pound": "£", "quid": "£", "euro": "€", "dollar": "$", "chip": CHIPS}
_AMOUNT = re.compile(
    r"(?P<sign>[£€$])? ?(?P<whole>\d*)(?:[.,](?P<part>\d\d?))? ?"
    r"(?P<unit>[£€$¢pc]|pence|cent|pound|quid|euro|dollar|chip|point)?s?"
    r"(?: each| a head| a game)?"
)


class Money(NamedTuple):
    amount: int = 0  # This counts chips or, with a currency, hundredths of it.
    currency: str = CHIPS

    def __str__(self) -> str:
        """As people write it: 5, 50p, £2 or €0.50."""
        minus = "−" if self.amount < 0 else ""
        whole, part = divmod(abs(self.amount), 100)
        if self.currency == CHIPS:
            return f"{minus}{abs(self.amount)}"
        if part and not whole and self.currency in _SMALL_COINS:
            return f"{minus}{part}{_SMALL_COINS[self.currency]}"
        return f"{minus}{self.currency}{whole}" + (f".{part:02}" if part else "")

    @property
    def in_words(self) -> str:
        """The amount where it stands alone, so that chips have to be named."""
        return str(self) if self.currency else plural(self.amount, "chip")

    @property
    def in_full(self) -> str:
        """As a till shows it: £0.50 or £2.00."""
        whole, part = divmod(self.amount, 100)
        return f"{self.currency}{whole}.{part:02}" if self.currency else str(self.amount)

    @property
    def signed(self) -> str:
        return f"+{self}" if self.amount > 0 else str(self) if self.amount else "0"

    @property
    def figure(self) -> int | float:
        """The amount as a plain number, for a program or a spreadsheet: 50p is 0.5."""
        if self.currency == CHIPS:
            return self.amount
        return self.amount / 100 if self.amount % 100 else self.amount // 100

    @classmethod
    def parse(cls, text: str) -> "Money":
        found = _AMOUNT.fullmatch(" ".join(text.lower().split()))
        if not found or not (found["whole"] or found["part"]):
            raise _not_an_amount(text)
        if len(found["whole"]) > limits.NUMBER_DIGITS:
            raise Unreadable(f"{quoted(text)} is too large a number")
        whole, part = int(found["whole"] or 0), int((found["part"] or "").ljust(2, "0"))
        sign, unit = found["sign"], found["unit"]
        if unit in ("c", "cent"):
            raise Unreadable(f"{quoted(text)} needs its currency, as in $0.50 or €0.50")
        if unit in _SMALL_UNITS and not (sign or part):
            return cls(whole, "$" if unit == "¢" else "£")
        named = {sign, _CURRENCY_WORDS.get(unit, unit if unit in CURRENCIES else None)} - {None}
        if len(named) > 1 or (unit in _SMALL_UNITS and not found["part"]):
            raise _not_an_amount(text)
        if currency := next(iter(named), CHIPS):
            return cls(whole * 100 + part, currency)
        if part:
            raise Unreadable(f"{quoted(text)} needs its currency, because chips are whole")
        return cls(whole)


NOTHING = Money()


def _not_an_amount(text: str) -> Unreadable:
    return Unreadable(f"{quoted(text)} is not an amount. Write it as 5, 50p or €1.50")
