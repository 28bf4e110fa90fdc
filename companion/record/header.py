"""A record's header, to and from a `Setup`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from companion.errors import CompanionError, Unreadable, quoted
from companion.games import KINDS, find_kind
from companion.options import Value, written
from companion.record.dates import read_date
from companion.record.words import items, number, quoting, unquoted, words
from companion.seating import Seating, clean_name
from companion.setup import Occasion, Setup, check_players, find_option, set_up
from companion.wording import listed

_OCCASION = ("date", "id", "match", "first-to", "stake", "substitute")
_KEYS = ("game", "players", "dealer", *_OCCASION)
_ALL_KEYS = {*_KEYS, *(option.name for kind in KINDS.values() for option in kind.options)}
_FIELD = re.compile(r"([^\W\d][\w -]*?)\s*:\s*(.*)")


class Field(NamedTuple):
    line: int
    key: str
    value: str

    @property
    def looks_meant(self) -> bool:
        """Whether this is a header line, perhaps misspelt, rather than a title with a colon."""
        return self.key in _ALL_KEYS or bool(get_close_matches(self.key, _ALL_KEYS, 1, cutoff=0.75))


def read_field(text: str, line: int) -> Field | None:
    found = _FIELD.fullmatch(text)
    if not found:
        return None
    return Field(line, re.sub(r"[\s_-]+", "-", found[1].lower()), found[2].strip(",; \t"))


@contextmanager
def on_line(line: int | None) -> Iterator[None]:
    """Say where any error raised inside came from."""
    try:
        yield
    except CompanionError as error:
        error.line = error.line or line
        raise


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
        players = items(given["players"].value)
        if len(players) == 1 and " " in players[0]:
            raise Unreadable("Put commas between the players' names")
        setup = set_up(kind, check_players(kind, players))
    options: dict[str, Value] = {}
    occasion, dealer = Occasion(), 0
    for line, key, value in fields:
        with on_line(line):
            if key == "dealer":
                dealer = _seat(unquoted(value), setup.seating)
            elif key in _OCCASION:
                occasion = _occasion(occasion, key, value, setup.seating)
            elif key not in _KEYS:
                options[key] = find_option(kind, key).parse(unquoted(value))
                set_up(kind, players, options=options)
    return set_up(kind, players, dealer, options, occasion)


def _seat(name: str, seating: Seating) -> int:
    seat = seating.find(name)
    if seat is None:
        raise Unreadable(f"{quoted(name)} is not playing. The players are {listed(seating.names)}")
    return seat


def _occasion(occasion: Occasion, key: str, value: str, seating: Seating) -> Occasion:
    match key:
        case "date":
            return replace(occasion, date=read_date(unquoted(value)))
        case "id":
            return replace(occasion, id=clean_name(unquoted(value), "game id"))
        case "match":
            return replace(occasion, match=clean_name(unquoted(value), "match name"))
        case "substitute":
            said = words(value)
            if len(said) != 3 or said[1].lower() != "for":
                raise Unreadable('Write it as substitute: Eve for "Mary Ann"')
            seats = {**occasion.substitutes, _seat(said[0], seating): clean_name(said[2])}
            return replace(occasion, substitutes=seats)
    amount = number(unquoted(value))
    if amount < 0:
        raise Unreadable(f"{key} cannot be below 0")
    return replace(occasion, stake=amount) if key == "stake" else replace(occasion, first_to=amount)


def write_header(setup: Setup) -> Iterator[str]:
    names, occasion = [quoting(name) for name in setup.seating.names], setup.occasion
    yield f"game: {setup.kind.name}"
    yield f"players: {', '.join(names)}"
    yield f"dealer: {names[setup.dealer]}"
    for name, value in setup.options.items():
        yield f"{name}: {written(value)}"
    optional = {
        "date": occasion.date,
        "id": occasion.id and quoting(occasion.id),
        "match": occasion.match and quoting(occasion.match),
        "first-to": occasion.first_to,
        "stake": occasion.stake,
    }
    yield from (f"{key}: {value}" for key, value in optional.items() if value)
    for seat, first in sorted(occasion.substitutes.items()):
        yield f"substitute: {names[seat]} for {quoting(first)}"
