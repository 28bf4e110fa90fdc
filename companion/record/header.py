"""Reading a record's header into a `Setup`, and writing a `Setup` as a header."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from companion.base.errors import Unreadable, on_line, quoted
from companion.base.seating import Seating, clean_name
from companion.engine.options import Value, written
from companion.engine.setup import find_option, set_up
from companion.engine.state import GameInfo, Setup
from companion.engine.words import items, number, quoting, unquoted, words
from companion.games import KINDS, find_kind
from companion.record.dates import read_date

_INFO_KEYS = ("date", "id", "match", "first-to", "stake", "substitute")
_KEYS = ("game", "players", "dealer", *_INFO_KEYS)
_ALL_KEYS = {*_KEYS, *(option.name for kind in KINDS.values() for option in kind.options)}
_FIELD = re.compile(r"([^\W\d][\w -]*?)\s*:\s*(.*)")


class Field(NamedTuple):
    """One `key: value` line of a header, with its line number."""

    line: int
    key: str
    value: str

    @property
    def is_known(self) -> bool:
        """Whether the key is a header key. A title or a mistyped entry can also contain a colon."""
        return self.key in _ALL_KEYS


def looks_like_a_setting(title: str, setup: Setup) -> bool:
    """Whether a line above the header was meant to be in it: `dealer Bo`, `Play to: 45`."""
    if re.search("[:=]", title):
        value = re.split("[:=]", title)[-1].strip()
    else:
        key, _, value = title.partition(" ")
        # The keys `game` and `match` are left out, because a line such as "Game 1" is a title.
        if key.lower() not in _ALL_KEYS - {"game", "match"}:
            return False
    values = {written(v) for option in setup.kind.options for v in option.values} | {"yes", "no"}
    return value.isdigit() or value.lower() in values or setup.seating.find(value) is not None


def read_field(text: str, line: int) -> Field | None:
    found = _FIELD.fullmatch(text)
    if not found:
        return None
    return Field(line, re.sub(r"[\s_-]+", "-", found[1].lower()), found[2].strip(",; \t"))


def read_header(fields: list[Field]) -> Setup:
    given: dict[str, Field] = {}
    for field in fields:
        if field.key in given and field.key != "substitute":
            raise Unreadable(f"The header gives {field.key} twice", field.line)
        given[field.key] = field
    for key in ("game", "players"):
        if key not in given:
            raise Unreadable(f"The header has no '{key}:' line", fields[0].line if fields else 1)

    with on_line(given["game"].line):
        kind = find_kind(unquoted(given["game"].value))
    with on_line(given["players"].line):
        players = _players(given["players"].value, kind.players)
        setup = set_up(kind, players)
    options: dict[str, Value] = {}
    info, dealer = GameInfo(), 0
    for line, key, value in fields:
        with on_line(line):
            if key in _KEYS and not value:
                continue  # A blank value counts as left out, except for a game's options.
            if key == "dealer":
                dealer = setup.seating.seat_of(unquoted(value))
            elif key in _INFO_KEYS:
                info = _with_info(info, key, value, setup.seating)
            elif key not in _KEYS:
                options[key] = find_option(kind, key).parse(unquoted(value))
                set_up(kind, players, options=options)
    return set_up(kind, players, dealer, options, info)


def _players(text: str, allowed: range) -> list[str]:
    *names, last = items(text) or [""]
    joined = None if text.endswith('"') else re.fullmatch(r"(?:(.+) )?(?:and|&) (.+)", last, re.I)
    if joined and joined[1] and len(names) + 1 in allowed:
        raise Unreadable(f"Is {quoted(last)} two players or one? Use a comma, or double quotes")
    names += filter(None, joined.groups() if joined else [last])
    if len(names) == 1 and " " in last:
        raise Unreadable("Put commas between the players' names")
    return names


def _with_info(info: GameInfo, key: str, value: str, seating: Seating) -> GameInfo:
    match key:
        case "date":
            return replace(info, date=read_date(unquoted(value)))
        case "id":
            return replace(info, id=clean_name(unquoted(value), "game id"))
        case "match":
            return replace(info, match=clean_name(unquoted(value), "match name"))
        case "substitute":
            said = words(value)
            if len(said) != 3 or said[1].lower() != "for":
                raise Unreadable('Write it as substitute: Eve for "Mary Ann"')
            seats = {**info.substitutes, seating.seat_of(said[0]): clean_name(said[2])}
            return replace(info, substitutes=seats)
    amount = number(unquoted(value))
    if amount < 0:
        raise Unreadable(f"{key} cannot be below 0")
    return replace(info, stake=amount) if key == "stake" else replace(info, first_to=amount)


def write_header(setup: Setup) -> Iterator[str]:
    names, info = [quoting(name) for name in setup.seating.names], setup.info
    yield f"game: {setup.kind.name}"
    yield f"players: {', '.join(names)}"
    yield f"dealer: {names[setup.dealer]}"
    for name, value in setup.options.items():
        yield f"{name}: {written(value)}"
    optional = {
        "date": info.date,
        "id": info.id and quoting(info.id),
        "match": info.match and quoting(info.match),
        "first-to": info.first_to,
        "stake": info.stake,
    }
    yield from (f"{key}: {value}" for key, value in optional.items() if value)
    for seat, first in sorted(info.substitutes.items()):
        yield f"substitute: {names[seat]} for {quoting(first)}"
