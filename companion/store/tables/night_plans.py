"""A card night's plan as JSON. The database names its players by id, and a file by name."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict
from itertools import chain
from typing import Generic, NotRequired, TypedDict, TypeVar

from companion.base import limits
from companion.base.dates import read_date
from companion.base.errors import Refused, Unreadable, quoted
from companion.base.files import reading_json
from companion.base.money import Money
from companion.base.seating import clean_name
from companion.engine.options import Value
from companion.evening.charts import Round
from companion.evening.nights.kitty import Kitty
from companion.evening.nights.night import CardNight, Movement
from companion.evening.nights.tally_card import TallyCard
from companion.games import KINDS
from companion.present.night_format import Teaming

MARK = "card_night"  # This is the first key, by which a file is told from a game's record.
_WHAT = "The plan of this card night"

Who = TypeVar("Who", int, str)


class _Round(TypedDict, Generic[Who]):
    tables: list[list[Who]]
    out: list[Who]


class _Plan(TypedDict, Generic[Who]):
    card_night: str
    game: str
    options: dict[str, Value]
    date: str | None
    here: list[Who]
    rounds: list[_Round[Who]]
    round: int
    ended: bool
    entry: str
    entrants: list[Who]
    prizes: list[int]
    revision: int
    is_a_copy: bool
    # The plans of earlier releases lack these.
    passed_over: NotRequired[list[Who]]
    paid_at_door: NotRequired[bool]
    by_totals: NotRequired[bool]
    season: NotRequired[str]
    teaming: NotRequired[Teaming | None]
    teams: NotRequired[list[list[Who]]]
    movement: NotRequired[Movement]
    seated: NotRequired[list[Who]]
    off_card: NotRequired[list[tuple[Who, list[int]]]]
    minutes: NotRequired[int]
    time_up: NotRequired[int | None]
    cards: NotRequired[list[tuple[Who, TallyCard]]]
    kitty: NotRequired[Kitty]
    paid: NotRequired[list[Who]]
    loners: NotRequired[list[tuple[Who, int]]]


def write_plan(night: CardNight, player: Callable[[str], int | str]) -> str:
    def each(names: Iterable[str]) -> list[int | str]:
        return [*map(player, names)]

    plan = {
        MARK: night.name,
        "game": night.kind.name,
        "options": night.rules.options,  # Defaults too, so that no later release can change them.
        "date": night.date,
        "here": each(night.here),
        "teaming": night.teaming,
        "teams": [*map(each, night.teams)],
        "movement": night.movement,
        "seated": each(night.seated),
        "rounds": [{"tables": [*map(each, r.tables)], "out": each(r.out)} for r in night.rounds],
        "off_card": [(player(name), rounds) for name, rounds in night.off_card.items()],
        "round": night.round,
        "ended": night.ended,
        "minutes": night.minutes,
        "time_up": night.time_up,
        "cards": [(player(name), asdict(card)) for name, card in night.cards.items()],
        "entry": str(night.entry),
        "entrants": each(night.entrants),
        "passed_over": each(night.passed_over),
        "prizes": night.prizes,
        "paid_at_door": night.paid_at_door,
        "kitty": asdict(night.kitty),
        "paid": each(night.paid),
        "loners": [(player(name), loners) for name, loners in night.loners.items()],
        "by_totals": night.by_totals,
        "revision": night.revision,
        "is_a_copy": night.is_a_copy,
        **({"season": night.season} if night.season else {}),
    }
    return json.dumps(plan, ensure_ascii=False)


def read_stored_plan(text: str, name: Callable[[int], str]) -> CardNight:
    with reading_json(text, _Plan[int], _WHAT) as plan:
        return _checked(_night_of(plan, name))


def read_unstarted_plan(text: str, name: Callable[[int], str]) -> CardNight:
    """It has no rounds yet, and may have no name, or too few players."""
    with reading_json(text, _Plan[int], _WHAT) as plan:
        return _night_of(plan, name)


def read_plan_file(text: str, name: Callable[[str], str]) -> CardNight:
    """A plan that names too many people is refused before any of them is looked up."""
    with reading_json(text, _Plan[str], _WHAT) as plan:
        lists = [plan["here"], plan["entrants"], plan.get("passed_over", [])]
        lists += plan.get("seated", []), plan.get("paid", []), [*chain(*plan.get("teams", []))]
        lists.append([name for name, _ in plan.get("cards", [])])
        lists.append([name for name, _ in plan.get("loners", [])])
        lists.append([name for name, _ in plan.get("off_card", [])])
        for round in plan["rounds"]:
            lists += (*round["tables"], round["out"])
        if max(*map(len, lists), len(set[str]().union(*lists))) > limits.NIGHT_NAMES:
            raise Unreadable(f"It names more than {limits.NIGHT_NAMES} people")
        return _checked(_night_of(plan, name))


def _checked(night: CardNight) -> CardNight:
    clean_name(night.name, "night's name")
    night.check()
    return night


def _night_of(plan: _Plan[Who], name: Callable[[Who], str]) -> CardNight:
    def each(players: list[Who]) -> tuple[str, ...]:
        return tuple(map(name, players))

    if plan["game"] not in KINDS:
        raise Unreadable(f"{quoted(plan['game'])} is not a game here")
    return CardNight(
        name=plan["card_night"] and clean_name(plan["card_night"], "night's name"),
        kind=KINDS[plan["game"]],
        options=plan["options"],
        date=plan["date"] and read_date(plan["date"]),
        here=each(plan["here"]),
        teaming=plan.get("teaming"),
        teams=tuple(map(each, plan.get("teams", []))),
        movement=plan.get("movement", Movement.CHART),
        seated=each(plan.get("seated", [])),
        rounds=tuple(
            Round(tuple(map(each, round["tables"])), each(round["out"])) for round in plan["rounds"]
        ),
        off_card={name(player): tuple(rounds) for player, rounds in plan.get("off_card", [])},
        round=plan["round"],
        ended=plan["ended"],
        minutes=plan.get("minutes", 0),
        time_up=plan.get("time_up"),
        cards={name(player): card for player, card in plan.get("cards", [])},
        entry=Money.parse(plan["entry"]),
        entrants=tuple(dict.fromkeys(each(plan["entrants"]))),
        passed_over=each(plan.get("passed_over", [])),
        prizes=tuple(plan["prizes"]),
        paid_at_door=plan.get("paid_at_door", False),
        kitty=plan.get("kitty", Kitty()),
        paid=tuple(dict.fromkeys(each(plan.get("paid", [])))),
        loners={name(player): loners for player, loners in plan.get("loners", [])},
        by_totals=plan.get("by_totals", not plan["ended"]),
        season=clean_name(plan["season"], "season's name") if "season" in plan else None,
        revision=plan["revision"],
        is_a_copy=plan["is_a_copy"],
    )


def with_player_merged(text: str, player: int, into: int) -> str:
    """A stored plan in which one player's places have gone to another."""
    night = read_stored_plan(text, str)
    if {str(player), str(into)} <= set(night.everyone):
        raise Refused(f"Both were at {night.name}, so they cannot be one person")
    return write_plan(night, lambda id: into if int(id) == player else int(id))
