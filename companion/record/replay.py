"""Replaying a whole record into a game, and writing a game as a record or a report."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from companion.base import limits
from companion.base.errors import CompanionError, Unreadable, on_line, quoted
from companion.engine.entries import Entry
from companion.engine.game import Game
from companion.engine.grammar import read_line, write_entry
from companion.engine.log import Log, LogEdit, LogStep
from companion.engine.shared_tuple import SharedTuple
from companion.engine.state import Setup
from companion.engine.words import content
from companion.record.files import lines
from companion.record.header import Field, field_key, read_field, write_header
from companion.record.slips import Slip, bare, is_a_field, read_header_with
from companion.record.titles import REQUIRED, every_key

# A file with more lines than this above its header is taken to be no record.
_MOST_TITLE_LINES = 200


class Replay(NamedTuple):
    """The game as far as its record could be replayed, and the error that stopped it, if any."""

    game: Game | None
    error: CompanionError | None = None


def replay_text(
    text: str, watch: Callable[[Game, LogStep, Game], object] = lambda before, step, after: None
) -> Replay:
    game = number = None
    try:
        numbered = list(enumerate(lines(text), 1))
        setup, rest = _header(numbered)
        game = Game.start(setup)
        for number, line in rest:
            for step in _steps(line, number, setup):
                before, game = game, game.after(step)
                watch(before, step, game)
    except CompanionError as error:
        error.line = error.line or number
        return Replay(game, error)
    return Replay(game)


def read_record(text: str) -> Game:
    """The game that a whole record leads to. It raises whatever error stops the record."""
    game, error = replay_text(text)
    if error:
        raise error
    assert game
    return game


def read_without_undo(text: str) -> Game:
    """The same game with nothing to undo, which is quicker. An import keeps only the entries."""
    with suppress(CompanionError):  # Going a step at a time finds the line of the mistake.
        setup, rest = _header(list(enumerate(lines(text), 1)))
        read = cache(partial(read_line, setup=setup))  # A game says the same things many times.
        steps = [step for _, line in rest for step in read(line)]
        edits = [step for step in steps if isinstance(step, LogEdit)]
        if len(edits) == len(steps) <= limits.ENTRIES_A_GAME:
            entries = [entry for edit in edits for _, entry, _ in edit.splices if entry]
            return Game.start(setup, Log(SharedTuple(entries)))
    return read_record(text)


def titles_of(text: str) -> list[Slip]:
    """The lines above a record's header that are passed over. A header that is refused has none."""
    if text.startswith("game:"):
        return []
    numbered = list(enumerate(lines(text), 1))
    with suppress(Unreadable):
        if titles := _top(numbered).titles:
            _header(numbered)
            return titles
    return []


class _Top(NamedTuple):
    titles: list[Slip]
    fields: list[Field]
    rest: list[tuple[int, str]]


def _top(numbered: list[tuple[int, str]]) -> _Top:
    """Above the `game:` and `players:` lines, whatever is not a field of the header is a title."""
    fields: list[Field] = []
    titles: list[Slip] = []
    header_keys = {field_key(line) for _, line in numbered[:_MOST_TITLE_LINES] if ":" in line}
    has_begun = False
    for number, line in numbered:
        with on_line(number):
            has_begun = has_begun or field_key(line) in REQUIRED
            if (has_begun or is_a_field(line, header_keys)) and (field := read_field(line, number)):
                fields.append(field)
            elif has_begun and content(line):
                return _Top(titles, fields, numbered[number - 1 :])
            elif not has_begun and re.search(r"\w", bare(line)):
                titles.append(Slip.of(line, number))
            if len(titles) > _MOST_TITLE_LINES:
                raise Unreadable(f"The header has no 'game:' line in {_MOST_TITLE_LINES} lines")
    return _Top(titles, fields, [])


def _header(numbered: list[tuple[int, str]]) -> tuple[Setup, list[tuple[int, str]]]:
    """Return the setup and the lines after the header."""
    titles, fields, rest = _top(numbered)
    missing = set(REQUIRED) - {field.key for field in fields}
    if missing and rest and missing.isdisjoint(title.key for title in titles):
        # The line that cut the header short may be the missing one, without its colon.
        number, line = rest[0]
        if (slip := Slip.of(line, number)).key:
            raise slip.error(slip.key)
        reason = f"The header has no '{missing.pop()}:' line above {quoted(line.strip())}"
        raise Unreadable(reason, fields[0].line)
    return read_header_with(titles, fields, [line for _, line in rest]), rest


def _steps(line: str, number: int, setup: Setup) -> list[LogStep]:
    try:
        return read_line(line, setup)
    except Unreadable:
        if (key := field_key(line)) and key in every_key():
            raise Unreadable(f"'{key}:' belongs in the header, above the entries") from None
        if (slip := Slip.of(line, number)).key:
            raise slip.error(slip.key) from None
        raise


def write_record(setup: Setup, entries: Iterable[Entry]) -> str:
    body = (write_entry(entry, setup.seating) for entry in entries)
    return "\n".join((*write_header(setup), "", *body)).rstrip() + "\n"


def report(game: Game | None, refused: CompanionError | None = None) -> dict[str, object]:
    found: dict[str, object] = {
        "game": None,
        "scores": {},
        "winners": [],
        "dealer": None,
        "turn": None,
        "skunked": {},
        "flags": [],
        "abandoned": False,
        "over": False,
        "refused": refused and {"line": refused.line, "reason": refused.reason},
    }
    if game is None:
        return found
    state, seating = game.state, game.setup.seating
    skunks = state.skunks
    return found | {
        "game": game.setup.kind.name,
        "scores": game.scores,
        "winners": list(game.winners),
        "dealer": game.dealer,
        "turn": game.turn,
        "skunked": {
            name: skunks[seating.side(seat)]
            for seat, name in enumerate(seating.names)
            if seating.side(seat) in skunks
        },
        "flags": [
            {"kind": flag.kind, "player": seating[flag.seat], "reason": flag.reason}
            for flag in state.flags
        ],
        "abandoned": state.abandoned,
        "over": state.over,
    }
