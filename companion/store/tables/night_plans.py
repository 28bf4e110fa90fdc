"""A card night's plan as JSON. The database names its players by id, and a file by name."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from companion.base import limits
from companion.base.dates import read_date
from companion.base.errors import Refused, Unreadable
from companion.base.money import Money
from companion.base.seating import clean_name
from companion.evening.charts import Round
from companion.evening.nights.night import CardNight
from companion.games import KINDS
from companion.store.tables.rows import reading_json

MARK = "card_night"  # This is the first key, by which a file is told from a game's record.
_WHAT = "The plan of this card night"


def write_plan(night: CardNight, player: Callable[[str], int | str]) -> str:
    def each(names: Iterable[str]) -> list[int | str]:
        return [*map(player, names)]

    plan = {
        MARK: night.name,
        "game": night.kind.name,
        "options": night.rules.options,  # Defaults too, so that no later release can change them.
        "date": night.date,
        "here": each(night.here),
        "rounds": [{"tables": [*map(each, r.tables)], "out": each(r.out)} for r in night.rounds],
        "round": night.round,
        "ended": night.ended,
        "entry": str(night.entry),
        "entrants": each(night.entrants),
        "passed_over": each(night.passed_over),
        "prizes": night.prizes,
        "paid_at_door": night.paid_at_door,
        "by_totals": night.by_totals,
        "revision": night.revision,
        "is_a_copy": night.is_a_copy,
    }
    return json.dumps(plan, ensure_ascii=False)


def read_plan(text: str, name: Callable[[Any], str]) -> CardNight:
    def each(players: list[Any]) -> tuple[str, ...]:
        return tuple(map(name, _checked(players, list)))

    with reading_json(_WHAT):
        plan = json.loads(text)
        night = CardNight(
            name=clean_name(plan[MARK], "night's name"),
            kind=KINDS[plan["game"]],
            options=_checked(plan["options"], dict),
            date=plan["date"] and read_date(plan["date"]),
            here=each(plan["here"]),
            rounds=tuple(
                Round(tuple(map(each, round["tables"])), each(round["out"]))
                for round in plan["rounds"]
            ),
            round=_checked(plan["round"], int),
            ended=_checked(plan["ended"], bool),
            entry=Money.parse(plan["entry"]),
            entrants=tuple(dict.fromkeys(each(plan["entrants"]))),
            passed_over=each(plan.get("passed_over", [])),
            prizes=tuple(_checked(share, int) for share in plan["prizes"]),
            # The plans of earlier releases have neither of these.
            paid_at_door=_checked(plan.get("paid_at_door", False), bool),
            by_totals=_checked(plan.get("by_totals", not plan["ended"]), bool),
            revision=_checked(plan["revision"], int),
            is_a_copy=_checked(plan["is_a_copy"], bool),
        )
        night.check()
    return night


def check_size(text: str) -> None:
    """Refuse a file's plan that names too many people, before any of them is looked up."""
    with reading_json(_WHAT):
        plan = json.loads(text)
        lists = [plan["here"], plan["entrants"], plan.get("passed_over", [])]
        for round in plan["rounds"]:
            lists += (*round["tables"], round["out"])
        if max(*map(len, lists), len(set().union(*lists))) > limits.NIGHT_NAMES:
            raise Unreadable(f"It names more than {limits.NIGHT_NAMES} people")


def with_player_merged(text: str, player: int, into: int) -> str:
    """A stored plan in which one player's places have gone to another."""
    night = read_plan(text, str)
    if {str(player), str(into)} <= set(night.everyone):
        raise Refused(f"Both were at {night.name}, so they cannot be one person")
    return write_plan(night, lambda id: into if int(id) == player else int(id))


def _checked(value: Any, kind: type) -> Any:  # noqa: ANN401
    if type(value) is not kind:
        raise TypeError(value)
    return value
