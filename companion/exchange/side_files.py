"""The files of an export that are not games: payments, players, opening balances and seasons."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import TypedDict

from companion.base import limits
from companion.base.errors import Unreadable
from companion.base.files import reading_json
from companion.base.money import Money
from companion.base.seating import clean_name, folded
from companion.engine.setup import set_up_sides
from companion.evening.nights.season import Season
from companion.evening.pot import Payment
from companion.evening.rivalry import Opening
from companion.games import any_game, find_kind
from companion.store.tables.night_plans import MARK

# Each kind of file is known by its first key.
PAYMENTS, PLAYERS, OPENINGS, SEASONS = "payments", "players", "openings", "seasons"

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


class _Opening(TypedDict):
    game: str
    called: str
    sides: list[list[str]]
    wins: list[int]


class _OpeningsFile(TypedDict):
    openings: list[_Opening]


class _Season(TypedDict):
    name: str
    best: int
    least: int


class _SeasonsFile(TypedDict):
    seasons: list[_Season]


def is_ours(text: str) -> bool:
    """BG Stats may begin its export with a list of players, where ours has them by name."""
    is_a_list = first_key(text) == PLAYERS and re.match(r"[^:]*:\s*\[", text)
    return first_key(text) in (MARK, PAYMENTS, PLAYERS, OPENINGS, SEASONS) and not is_a_list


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


def write_openings(openings: Sequence[Opening]) -> str:
    rows = [
        {"game": kind.name, "called": kind.title, "sides": sides, "wins": wins}
        for kind, sides, wins in openings
    ]
    return json.dumps({OPENINGS: rows}, ensure_ascii=False, indent=1)


def read_openings(text: str) -> list[Opening]:
    with reading_json(text, _OpeningsFile, "This list of opening balances") as found:
        openings = []
        for row in found["openings"]:
            kind = find_kind(row["game"])
            kind = kind.called(clean_name(row["called"])) if kind is any_game() else kind
            openings.append(
                Opening(kind, set_up_sides(kind, row["sides"]).seating.teams, (*row["wins"],))
            )
            openings[-1].check()
        return openings


def write_seasons(seasons: Iterable[Season]) -> str:
    rows = [season._asdict() for season in seasons]
    return json.dumps({SEASONS: rows}, ensure_ascii=False, indent=1)


def read_seasons(text: str) -> list[Season]:
    with reading_json(text, _SeasonsFile, "This list of seasons") as found:
        seasons = [Season(clean_name(s["name"]), s["best"], s["least"]) for s in found["seasons"]]
        if not all(
            s.best in limits.SEASON_FIGURES and s.least in limits.SEASON_FIGURES for s in seasons
        ):
            raise Unreadable(f"Its figures must be from 0 to {limits.SEASON_FIGURES[-1]}")
        return seasons
