"""Reading and writing one line of a record. Whole records are handled by `companion.record`."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from companion.base import limits
from companion.base.cards import Card
from companion.base.errors import Unreadable, quoted
from companion.base.seating import Seating, folded
from companion.base.wording import listed
from companion.engine.entries import Entry, Play
from companion.engine.fields import MISSED, Line, Syntax
from companion.engine.log import LogEdit, LogStep, UndoRedo, add
from companion.engine.state import Setup
from companion.engine.words import Quoted, content, unnumbered, words

_MOST_WORDS_IN_A_NAME = limits.NAME_CHARACTERS // 2
_UNDO_AND_REDO = tuple(step.value for step in UndoRedo)


def read_line(line: str, setup: Setup) -> list[LogStep]:
    """Read a line as steps. A comment gives none, and `play 5H 6H` gives one for each card."""
    said = _words_of(line)
    if "." in line:
        said = _without_full_stops(said, setup.seating)
    if not said:
        return []
    first, rest = said[0].lower(), said[1:]
    if first in _UNDO_AND_REDO and not rest:
        return [UndoRedo(first)]
    if not setup.kind.takes_cards and _has_thousands(content(line)):
        raise Unreadable("A comma could be inside a number or between two. Write 1,250 as 1250")
    is_a_play = rest and setup.kind.vocabulary.get(first) is Play
    if is_a_play and (cards := _cards_played(rest, setup.has_joker)):
        return [*cards]
    return [add(read_entry(said, setup))]


def _has_thousands(line: str) -> bool:
    """Where spaces part some of the numbers, a comma with none may be part of one."""
    return bool(re.search(r"\d,\d{3}\b", line) and re.search(r"\d,?\s+\W?\d", line))


@lru_cache(maxsize=limits.LINES_REMEMBERED)
def _cards_played(said: tuple[str, ...], has_joker: bool) -> tuple[LogEdit, ...]:
    """Most lines of most records are these, and they are the same whoever is playing."""
    if "by" in map(str.lower, said):
        return ()
    cards = (None if word == MISSED else Card.parse(word, joker=has_joker) for word in said)
    return tuple(add(Play(card)) for card in cards)


@lru_cache(maxsize=limits.LINES_REMEMBERED)
def _words_of(line: str) -> tuple[str, ...]:
    return tuple(words(unnumbered(content(line))))


def _without_full_stops(said: Sequence[str], seating: Seating) -> tuple[str, ...]:
    """Drop the full stop after a word, unless it belongs to a name such as Ann B."""

    def bare(word: str) -> str:
        while word.endswith(".") and not isinstance(word, Quoted):
            if any(folded(word) in folded(name).split() for name in seating.names):
                break
            word = word[:-1]
        return word

    return tuple(word for word in map(bare, said) if word or isinstance(word, Quoted))


def read_entry(said: Sequence[str], setup: Setup) -> Entry:
    known, word = setup.kind.vocabulary, said[0].lower()
    if word in _UNDO_AND_REDO:
        raise Unreadable(f"Nothing follows {word}")
    if word not in known:
        from difflib import get_close_matches  # Only a mistake needs this, so start-up skips it.

        close = get_close_matches(word, [*known, *_UNDO_AND_REDO], 1)
        hint = f"Did you mean {close[0]}?" if close else f"Its entries are {listed(known)}"
        raise Unreadable(f"{quoted(said[0])} is not an entry of {setup.kind.title}. {hint}")
    readings, errors = [], []
    for rest in _with_names_joined(said[1:], setup.seating):
        try:
            line = Line(word, rest, setup.seating, setup.has_joker, setup.options)
            readings.append(_read_fields(known[word], line))
        except Unreadable as error:
            errors.append(error)
    if len(readings) > 1:
        raise Unreadable("Two players' names fit this line: put the name in double quotes")
    if not readings:
        raise errors[0]
    return readings[0]


def _with_names_joined(said: Sequence[str], seating: Seating) -> Iterator[list[str]]:
    """Yield each way to join words into a player's name, and then the words as they are.

    People often leave the quotes off a name that has a space in it, such as Mary Ann.
    """
    start = 2 if len(said) > 2 and said[1].lower() == "by" else 0
    if said and not isinstance(said[start], Quoted):
        for end in range(min(len(said), start + _MOST_WORDS_IN_A_NAME), start + 1, -1):
            if seating.find(name := " ".join(said[start:end])) is not None:
                yield [*said[:start], name, *said[end:]]
    yield list(said)


def _read_fields(entry: type[Entry], line: Line) -> Entry:
    values = {}
    for each in entry.declared_fields():
        syntax, later_keywords = each.syntax, each.later_keywords
        if not (each.is_required or _comes_next(syntax, line, later_keywords)):
            continue
        if syntax.keyword and line.take(f"'{syntax.keyword}'").lower() != syntax.keyword:
            raise Unreadable(f"This {entry.word} needs '{syntax.keyword}'")
        values[each.name] = syntax.read(line, later_keywords)
        if syntax.ends_line:
            break
    if line.words:
        raise Unreadable(f"{quoted(line.words[0])} is not expected in this {entry.word}")
    return entry(**values)


def _comes_next(syntax: Syntax, line: Line, later_keywords: Collection[str]) -> bool:
    """Whether the line gives this optional field."""
    if syntax.keyword:
        return line.next_word == syntax.keyword
    word = line.next_word
    return bool(line.words) and word not in later_keywords and syntax.starts(word)


def write_entry(entry: Entry, seating: Seating) -> str:
    said = [entry.word]
    for name, syntax, default, _ in entry.declared_fields():
        if (value := getattr(entry, name)) != default:
            said += filter(None, (syntax.keyword, *syntax.write(value, seating)))
    return " ".join(said)
