"""Entries to and from lines of text, field by field."""

from collections.abc import Iterator
from dataclasses import MISSING, fields
from difflib import get_close_matches

from companion import limits
from companion.cards import Card, Suit
from companion.entries import EVERY_GAME, Entry, Play
from companion.errors import Unreadable, quoted
from companion.kind import Kind
from companion.log import Step, Travel, add
from companion.record.words import Quoted, content, is_number, number, quoting, words
from companion.seating import Seating, folded
from companion.setup import Setup
from companion.wording import listed

_NEEDS = {"seat": "a player", "points": "a number", "change": "+N or -N", "claims": "a number"}
_LONGEST_NAME = limits.NAME_CHARACTERS // 2  # in words


def vocabulary(kind: Kind) -> dict[str, type[Entry]]:
    return {entry.__name__.lower(): entry for entry in (*EVERY_GAME, *kind.entries)}


def read_line(line: str, setup: Setup) -> list[Step]:
    """The steps that a line stands for: none for a comment, several for several cards."""
    said = words(content(line))
    if len(said) == 1 and said[0].lower() in ("undo", "redo"):
        return [Travel(said[0].lower())]
    if len(said) > 2 and said[0].lower() == "play" and "by" not in map(str.lower, said):
        return [add(Play(Card.parse(word))) for word in said[1:]]
    return [add(read_entry(said, setup.kind, setup.seating))] if said else []


def read_entry(said: list[str], kind: Kind, seating: Seating) -> Entry:
    known, word = vocabulary(kind), said[0].lower()
    if word in ("undo", "redo"):
        raise Unreadable(f"Nothing follows {word}")
    if word not in known:
        close = get_close_matches(word, [*known, "undo", "redo"], 1)
        hint = f"Did you mean {close[0]}?" if close else f"Its entries are {listed(known)}"
        raise Unreadable(f"{quoted(said[0])} is not an entry of {kind.title}. {hint}")
    readings, errors = [], []
    for rest in _with_names_joined(said[1:], seating):
        try:
            readings.append(_read_fields(known[word], _Rest(word, rest, seating)))
        except Unreadable as error:
            errors.append(error)
    if len(readings) > 1:
        raise Unreadable("Two players' names fit this line: put the name in double quotes")
    if not readings:
        raise errors[0]
    return readings[0]


def _with_names_joined(said: list[str], seating: Seating) -> Iterator[list[str]]:
    """People leave the quotes off Mary Ann, so try each name that the words could spell."""
    start = 2 if len(said) > 2 and said[1].lower() == "by" else 0
    if said and not isinstance(said[start], Quoted):
        for end in range(min(len(said), start + _LONGEST_NAME), start + 1, -1):
            if seating.find(name := " ".join(said[start:end])) is not None:
                yield [*said[:start], name, *said[end:]]
    yield list(said)


def _read_fields(entry: type[Entry], rest: "_Rest") -> Entry:
    values = {}
    for field in fields(entry):
        if field.default is MISSING or rest.offers(field.name):
            values[field.name] = rest.read(field.name)
            if field.name == "points":
                break  # a number on trust stands in place of the cards and the claim
    if rest.words:
        raise Unreadable(f"{quoted(rest.words[0])} is not expected in this {rest.entry}")
    return entry(**values)


class _Rest:
    """The words of a line that have yet to be read."""

    def __init__(self, entry: str, words: list[str], seating: Seating) -> None:
        self.entry = entry
        self.words = words
        self.seating = seating

    def offers(self, field: str) -> bool:
        """Whether the next word begins this optional field."""
        if not self.words:
            return False
        word = self.words[0].lower()
        match field:
            case "suit":
                return word != "alone"
            case "points":
                return is_number(word)
            case "cards":
                return word != "claims"
        return word == field

    def read(self, field: str) -> object:
        if field in ("alone", "by", "claims"):
            self.words.pop(0)
        if field == "alone":
            return True
        if not self.words:
            needs = _NEEDS.get("seat" if field == "by" else field, f"a {field}")
            raise Unreadable(f"This {self.entry} needs {needs}")
        match field:
            case "seat" | "by":
                return self.seating.seat_of(self.words.pop(0))
            case "suit":
                return Suit.parse(self.words.pop(0))
            case "card":
                return Card.parse(self.words.pop(0))
            case "cards":
                return self._cards()
            case "change":
                return self._change()
        return number(self.words.pop(0))

    def _cards(self) -> tuple[Card, ...]:
        cards = []
        while self.offers("cards"):
            cards.append(Card.parse(self.words.pop(0)))
        if len(cards) not in (4, 5):
            raise Unreadable(f"Give four cards, or five with the starter last, not {len(cards)}")
        return tuple(cards)

    def _change(self) -> int:
        word = self.words.pop(0)
        if len(word) == 1 and not word.isdigit() and self.words:
            word += self.words.pop(0)
        if word.isdigit():
            raise Unreadable(f"Say which way: +{word} or -{word}")
        return number(word)


def write_entry(entry: Entry, seating: Seating) -> str:
    return " ".join((type(entry).__name__.lower(), *_written(entry, seating)))


def _written(entry: Entry, seating: Seating) -> Iterator[str]:
    for field in fields(entry):
        value = getattr(entry, field.name)
        if value is None or value is False:
            continue
        if field.name in ("alone", "by", "claims"):
            yield field.name
        match field.name:
            case "seat" | "by":
                begins = f"{folded(seating[value])} "
                longer = any(folded(name).startswith(begins) for name in seating.names)
                yield quoting(seating[value], always=longer)
            case "suit":
                yield value.word
            case "cards":
                yield from map(str, value)
            case "change":
                yield f"{value:+}"
            case "card" | "points" | "claims":
                yield str(value)
