"""Replaying a whole record into a game, and writing a game as a record."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from companion.base import limits
from companion.base.errors import CompanionError, Unreadable, on_line, quoted
from companion.engine.entries import Entry, Result
from companion.engine.game import Game
from companion.engine.grammar import read_line, write_entry
from companion.engine.log import Log, LogEdit, LogStep
from companion.engine.shared_tuple import SharedTuple
from companion.engine.state import Setup
from companion.engine.words import content, unnumbered, unwrapped, words
from companion.record.files import lines
from companion.record.header import Field, field_key, read_field, write_header
from companion.record.keys import ALL_KEYS, REQUIRED
from companion.record.later_keys import is_only_a_title
from companion.record.players import check_partners
from companion.record.slips import is_entry, read_header_with, slips_in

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


def read_entries(text: str) -> Game:
    """The same, but with nothing to undo, which is quicker. An import keeps only the entries."""
    with suppress(CompanionError):  # Going a step at a time finds the line of the mistake.
        setup, rest = _header(list(enumerate(lines(text), 1)))
        steps = [step for _, line in rest for step in read_line(line, setup)]
        edits = [step for step in steps if isinstance(step, LogEdit)]
        if len(edits) == len(steps) <= limits.ENTRIES_A_GAME:
            entries = (entry for edit in edits for entry in edit.new_entries)
            return Game.start(setup, Log(SharedTuple(entries)))
    return read_record(text)


def _header(numbered: list[tuple[int, str]]) -> tuple[Setup, list[tuple[int, str]]]:
    """Return the setup and the lines after the header.

    Above the `game:` and `players:` lines, whatever is not a field of the header is a title.
    """
    fields: list[Field] = []
    titles: list[tuple[int, str]] = []
    header_keys = {field_key(line) for _, line in numbered[:_MOST_TITLE_LINES] if ":" in line}
    has_begun, end = False, len(numbered)
    for number, line in numbered:
        with on_line(number):
            key = field_key(line)
            has_begun = has_begun or key in REQUIRED
            if not has_begun and is_only_a_title(line, header_keys):
                continue
            if (has_begun or key in ALL_KEYS) and (field := read_field(line, number)):
                fields.append(field)
            elif has_begun and content(line):
                end = number - 1
                break
            elif not has_begun and (title := unwrapped(line).partition("#")[0].strip()):
                titles.append((number, title))
            if len(titles) > _MOST_TITLE_LINES:
                raise Unreadable(f"The header has no 'game:' line in {_MOST_TITLE_LINES} lines")
    slips = [slip for number, title in titles for slip in slips_in(title, number)]
    missing = set(REQUIRED) - {field.key for field in fields}
    if missing and numbered[end:] and missing.isdisjoint(slip.key for slip in slips):
        # The line that cut the header short may be the missing one, without its colon.
        number, line = numbered[end]
        if slips := slips_in(line, number):
            raise slips[0].error
        reason = f"The header has no '{missing.pop()}:' line above {quoted(line.strip())}"
        raise Unreadable(reason, fields[0].line)
    setup = read_header_with(slips, fields, [line for _, line in numbered[end:]])
    for number, title in titles:
        # One word, such as "March", is a title. So is "Result 10-7".
        said = words(unnumbered(title))
        if said[1:] and said[0].lower() != Result.word and is_entry(title, setup):
            raise Unreadable(f"{quoted(title)} is above the header, where a title goes", number)
        with on_line(number):
            check_partners(title, setup.seating)
    return setup, numbered[end:]


def _steps(line: str, number: int, setup: Setup) -> list[LogStep]:
    try:
        return read_line(line, setup)
    except Unreadable:
        if (key := field_key(line)) in ALL_KEYS:
            raise Unreadable(f"'{key}:' belongs in the header, above the entries") from None
        if slips := slips_in(line, number):
            raise slips[0].error from None
        raise


def write_record(setup: Setup, entries: Iterable[Entry]) -> str:
    body = (write_entry(entry, setup.seating) for entry in entries)
    return "\n".join((*write_header(setup), "", *body)).rstrip() + "\n"
