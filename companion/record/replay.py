"""Replaying a whole record into a game, and writing a game as a record."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.base import limits
from companion.base.errors import CompanionError, Unreadable, on_line, quoted
from companion.base.seating import plain
from companion.engine.entries import Entry
from companion.engine.game import Game
from companion.engine.grammar import read_line, write_entry
from companion.engine.state import Setup
from companion.engine.words import content
from companion.record.files import lines
from companion.record.header import (
    Field,
    looks_like_a_setting,
    read_field,
    read_header,
    write_header,
)


class Replay(NamedTuple):
    """The game as far as its record could be replayed, and the error that stopped it, if any."""

    game: Game | None
    error: CompanionError | None = None


def replay_text(text: str) -> Replay:
    game = None
    try:
        numbered = list(enumerate(lines(text), 1))
        setup, rest = _header(numbered)
        game = Game.start(setup)
        for number, line in rest:
            with on_line(number):
                if (field := read_field(content(line), number)) and field.is_known:
                    raise Unreadable(f"'{field.key}:' belongs in the header, above the entries")
                for step in read_line(line, setup):
                    game = game.after(step)
    except CompanionError as error:
        return Replay(game, error)
    return Replay(game)


def read_record(text: str) -> Game:
    """The game that a whole record leads to. It raises whatever error stops the record."""
    game, error = replay_text(text)
    if error:
        raise error
    assert game
    return game


def _header(numbered: list[tuple[int, str]]) -> tuple[Setup, list[tuple[int, str]]]:
    """Return the setup and the lines after the header. Any lines above the header are a title."""
    meant = (n for n, line in numbered if _starts_header(line))
    start = next(meant, 1) - 1
    fields: list[Field] = []
    end = len(numbered)
    for number, line in numbered[start:]:
        with on_line(number):
            text = content(line)
        if field := read_field(text, number):
            fields.append(field)
        elif text:
            end = number - 1
            break
    setup = read_header(fields)
    for number, title in numbered[:start]:
        if _is_a_setting_or_entry(title, setup):
            raise Unreadable(
                f"{quoted(title.strip())} is above the header, where a title goes", number
            )
    return setup, numbered[end:]


def _starts_header(line: str) -> bool:
    field = read_field(plain(line[: limits.LINE_CHARACTERS]).strip(), 0)
    return bool(field and field.is_known)


def _is_a_setting_or_entry(line: str, setup: Setup) -> bool:
    """Whether a line reads as a setting or an entry. One word, such as "March", is a title."""
    try:
        text = content(line)
        return looks_like_a_setting(text, setup) or (" " in text and bool(read_line(text, setup)))
    except Unreadable:
        return False


def write_record(setup: Setup, entries: Iterable[Entry]) -> str:
    body = (write_entry(entry, setup.seating) for entry in entries)
    return "\n".join((*write_header(setup), "", *body)).rstrip() + "\n"
