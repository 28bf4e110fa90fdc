"""Reading a record's header into a `Setup`, and writing a `Setup` as a header."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.base import limits
from companion.base.dates import read_date
from companion.base.errors import Unreadable, on_line
from companion.base.money import Money
from companion.base.seating import Seating, clean_name, folded
from companion.engine.options import Value, written
from companion.engine.setup import checked_names, find_option, resized, set_up
from companion.engine.stakes import stake_of
from companion.engine.state import GameInfo, Kind, Setup, changed
from companion.engine.words import (
    is_number,
    number,
    quoting,
    unnumbered,
    unquoted,
    unwrapped,
    without_comment,
    words,
)
from companion.games import find_kind, rules_in_name
from companion.record.players import read_players
from companion.record.titles import FREE_TEXT_KEYS, INFO_KEYS, KEYS, REQUIRED

_FIELD = re.compile(r"([^\W\d][\w -]*?)\s*:\s*(.*)")
# In `id: Friday #2`, the `#` is a number sign, and does not start a comment.
_NUMBERED_TEXT = re.compile(r'[^"#]*(?:(?:#\d|# \d+\s*$|(?<=\w)#\w)[^"#]*)+')
_AMOUNT = re.compile(
    r"[£€$]? ?(\d+)(?:[.,]00?)? ?(?:[£€$]|chips?|euros?|pounds?|dollars?|points?|games?|wins?)?"
    r"(?: each| a head)?",
    re.I,
)


class Field(NamedTuple):
    """One `key: value` line of a header, with its line number."""

    line: int
    key: str
    value: str


@lru_cache(maxsize=limits.LINES_REMEMBERED)
def field_key(line: str) -> str | None:
    """The key of a `key: value` line, even if its value cannot be read."""
    found = _FIELD.match(unnumbered(unwrapped(line)))
    return found and re.sub(r"[\s_-]+", "-", found[1].lower())


def read_field(line: str, number: int) -> Field | None:
    key = field_key(line)
    return None if key is None else Field(number, key, _value_of(line, key))


@lru_cache(maxsize=limits.LINES_REMEMBERED)
def _value_of(line: str, key: str) -> str:
    value = unnumbered(unwrapped(line)).partition(":")[2]
    numbered = _NUMBERED_TEXT.match(value) if key in FREE_TEXT_KEYS else None
    value = numbered[0] if numbered else without_comment(value)
    return value.strip().strip(",; \t")


def read_header(fields: list[Field], entries: Sequence[str] = ()) -> Setup:
    """Read a header. Its entries, if they are known yet, show how the last name is spelt."""
    given: dict[str, Field] = {}
    for field in fields:
        if field.key in given and field.key != "substitute":
            raise Unreadable(f"The header gives {field.key} twice", field.line)
        given[field.key] = field
    for key in REQUIRED:
        if key not in given:
            raise Unreadable(f"The header has no '{key}:' line", fields[0].line if fields else 1)

    has_stops = given["game"].value.endswith(".")
    # An export adds no full stops, so any that it holds is part of a name.
    is_exported = {"dealer", "id"} <= given.keys()
    with on_line(given["game"].line):
        kind = find_kind(unquoted(given["game"].value))
    with on_line(given["players"].line):
        names = given["players"].value
        keeps_stop = not has_stops and (is_exported or _is_spelt_with_its_stop(names, entries))
        # `Ann, Bo, Cy and Di` is four at Euchre, although three can play it too.
        likely = range(kind.usual_players, kind.players.stop)
        players = read_players(names, likely, may_end_in_a_stop=not keeps_stop)
        seating = Seating(checked_names(kind, players), len(players))
    options = rules_in_name(given["game"].value)
    info, dealer = GameInfo(), 0
    for line, key, value in fields:
        if has_stops if key in FREE_TEXT_KEYS else key not in ("dealer", "substitute"):
            value = value.removesuffix(".")
        with on_line(line):
            if key in KEYS and not value:
                continue  # A blank value counts as left out, except for a game's options.
            if key == "dealer":
                dealer = _seat(value, seating)
            elif key in INFO_KEYS:
                info = _with_info(info, key, value, seating, has_stops=has_stops)
            elif key not in KEYS:
                options[key] = _read_option(kind, len(players), (*options.items(),), key, value)
    if info.season and not info.event:
        reason = "A season is made of card nights, so name this game's night with 'event:'"
        raise Unreadable(reason, given["season"].line)
    if is_exported:
        options |= _former_rules(kind, [key for key in given if key not in KEYS])
    return set_up(kind, players, dealer, options, info)


def _former_rules(kind: Kind, stated: list[str]) -> dict[str, Value]:
    """An export states every option in order, so one from an earlier release is known by them."""
    is_in_order = stated == [option.name for option in kind.options[: len(stated)]]
    later = (option for option in kind.options if stated[-1:] == [option.came_after])
    return {o.name: o.formerly for o in later if is_in_order and o.formerly is not None}


@lru_cache(maxsize=limits.LINES_REMEMBERED)
def _read_option(
    kind: Kind, players: int, earlier: tuple[tuple[str, Value], ...], key: str, text: str
) -> Value:
    """It is checked against the options above it, so that a clash is blamed on the right line."""
    value = find_option(kind, key).parse(
        unquoted(text) if key in FREE_TEXT_KEYS else _without_units(text)
    )
    set_up(kind, resized((), players), options={**dict(earlier), key: value})
    return value


def _is_spelt_with_its_stop(names: str, entries: Sequence[str]) -> bool:
    """Whether entries write the last name as `Geo.`, and not because they all end in a stop."""
    if not names.endswith("."):
        return False
    said = [line for entry in entries if (line := folded(entry.partition("#")[0]))]
    name = re.escape(folded(re.split(r"[\s,;]", names)[-1][:-1]))
    stops = [stop for line in said for stop in re.findall(rf"(?<= ){name}(\.?)(?!\S)", line)]
    return bool(stops) and all(stops) and not all(line.endswith(".") for line in said)


def _seat(name: str, seating: Seating) -> int:
    seat = seating.find(unquoted(name))
    return seating.seat_of(unquoted(name.removesuffix("."))) if seat is None else seat


def _without_units(value: str) -> str:
    """Read `£5`, `5.00` or `45 points` as a bare number, and leave any other value as it is."""
    amount = _AMOUNT.fullmatch(" ".join(unquoted(value).split()))
    return amount[1] if amount else unquoted(value)


def _with_info(
    info: GameInfo, key: str, value: str, seating: Seating, *, has_stops: bool
) -> GameInfo:
    match key:
        case "date":
            return changed(info, date=read_date(unquoted(value)))
        case "id":
            return changed(info, id=clean_name(unquoted(value), "game id"))
        case "match":
            return changed(info, match=clean_name(unquoted(value), "match name"))
        case "event":
            return changed(info, event=clean_name(unquoted(value), "night's name"))
        case "season":
            return changed(info, season=clean_name(unquoted(value), "season's name"))
        case "round":
            return changed(info, round=_place(key, value, limits.NIGHT_ROUNDS))
        case "table":
            return changed(info, table=_place(key, value, limits.NIGHT_PLAYERS[-1]))
        case "stake" if not is_number(unquoted(value)):
            stake = Money.parse(unquoted(value))
            return changed(info, stake=stake.amount, currency=stake.currency)
        case "substitute":
            said = words(value.removesuffix(".") if has_stops else value)
            if len(said) != 3 or said[1].lower() != "for":
                raise Unreadable('Write it as substitute: Eve for "Mary Ann"')
            seats = {**info.substitutes, _seat(said[0], seating): clean_name(said[2])}
            return changed(info, substitutes=seats)
    amount = number(_without_units(value))
    if amount < 0:
        raise Unreadable(f"{key} cannot be below 0")
    return changed(info, stake=amount) if key == "stake" else changed(info, first_to=amount)


def _place(key: str, value: str, most: int) -> int:
    """Read a round or a table. People also write `3 of 11`."""
    place = number(re.sub(r"(?i) *(?:of|/) *\d+$", "", unquoted(value)))
    if not 1 <= place <= most:
        raise Unreadable(f"{key} must be from 1 to {most}, not {place}")
    return place


def write_header(setup: Setup) -> Iterator[str]:
    names, info = [quoting(name) for name in setup.seating.names], setup.info
    yield f"game: {setup.kind.name}"
    yield f"players: {', '.join(names)}"
    yield f"dealer: {names[setup.dealer]}"
    for name, value in setup.options.items():
        yield f"{name}: {quoting(written(value))}"
    optional = {
        "date": info.date,
        "id": info.id and quoting(info.id),
        "match": info.match and quoting(info.match),
        "first-to": info.first_to,
        "stake": (info.stake or info.currency) and stake_of(setup),
        "event": info.event and quoting(info.event),
        "round": info.round,
        "table": info.table,
        "season": info.season and quoting(info.season),
    }
    yield from (f"{key}: {value}" for key, value in optional.items() if value)
    for seat, first in sorted(info.substitutes.items()):
        yield f"substitute: {names[seat]} for {quoting(first)}"
