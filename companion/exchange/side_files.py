"""The files of an export that are not games: each evening's payments, and who the players are."""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import date

from companion.base.errors import Unreadable
from companion.base.money import Money
from companion.base.seating import clean_name, folded
from companion.evening.pot import Payment
from companion.store.tables.rows import reading_json

# Each kind of file is known by its first key.
PAYMENTS, PLAYERS = "payments", "players"

Paid = tuple[str, Payment]  # The currency comes first.


def first_key(text: str) -> str | None:
    found = re.match(r'\s*{\s*"(\w+)"', text)
    return found and found[1]


def write_payments(evening: str, paid: Sequence[Paid]) -> str:
    rows = [
        {"payer": payer, "payee": payee, "amount": Money(amount, currency).in_full}
        for currency, (payer, payee, amount) in paid
    ]
    return json.dumps({PAYMENTS: rows, "night": evening or None}, ensure_ascii=False, indent=1)


def read_payments(text: str) -> tuple[str, list[Paid]]:
    """The evening, and its payments in the order that they were made."""
    with reading_json("This list of payments"):
        found, paid = json.loads(text), []
        for row in found[PAYMENTS]:
            money = Money.parse(row["amount"])
            payment = Payment(clean_name(row["payer"]), clean_name(row["payee"]), money.amount)
            if not money.amount or folded(payment.payer) == folded(payment.payee):
                raise Unreadable("Each needs an amount, and two different players")
            paid.append((money.currency, payment))
        return date.fromisoformat(found["night"]).isoformat() if found["night"] else "", paid


def write_players(identities: Mapping[str, Sequence[str]]) -> str:
    return json.dumps({PLAYERS: identities}, ensure_ascii=False, indent=1)


def read_players(text: str) -> dict[str, list[str]]:
    with reading_json("This list of players"):
        found = json.loads(text)[PLAYERS]
        if not all(isinstance(each, list) for each in found.values()):
            raise TypeError(found)
        return {
            clean_name(name): [clean_name(each, "identity") for each in identities]
            for name, identities in found.items()
        }
