"""The files of an export that are not games: each evening's payments, and who the players are."""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import TypedDict

from companion.base.errors import Unreadable
from companion.base.files import reading_json
from companion.base.money import Money
from companion.base.seating import clean_name, folded
from companion.evening.pot import Payment

# Each kind of file is known by its first key.
PAYMENTS, PLAYERS = "payments", "players"

Paid = tuple[str, Payment]  # The currency comes first.


class _Row(TypedDict):
    payer: str
    payee: str
    amount: str


class _PaymentsFile(TypedDict):
    payments: list[_Row]
    night: str | None


class _PlayersFile(TypedDict):
    players: dict[str, list[str]]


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
    with reading_json(text, _PaymentsFile, "This list of payments") as found:
        paid = []
        for row in found["payments"]:
            money = Money.parse(row["amount"])
            payment = Payment(clean_name(row["payer"]), clean_name(row["payee"]), money.amount)
            if not money.amount or folded(payment.payer) == folded(payment.payee):
                raise Unreadable("Each needs an amount, and two different players")
            paid.append((money.currency, payment))
        return date.fromisoformat(found["night"]).isoformat() if found["night"] else "", paid


def write_players(identities: Mapping[str, Sequence[str]]) -> str:
    return json.dumps({PLAYERS: identities}, ensure_ascii=False, indent=1)


def read_players(text: str) -> dict[str, list[str]]:
    with reading_json(text, _PlayersFile, "This list of players") as found:
        return {
            clean_name(name): [clean_name(each, "identity") for each in identities]
            for name, identities in found["players"].items()
        }
