"""What a game asks for, to make its next entry: a row of numbers."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from companion.engine.by_hand import HandState
from companion.engine.entries import Entry

Given = Mapping[int, int]  # These are the numbers so far, by their places in the row.


class Ask(NamedTuple):
    """One number of the row. A short range has a key for each value, and a long one is typed."""

    caption: str  # This heads its cell.
    question: str  # This heads the pad.
    values: range
    seats: tuple[int, ...] = ()  # These seats' buttons count it up. With none, it asks for a seat.
    words: Mapping[int, str] = {}  # These values are shown as words.
    likely: range = range(30)  # Simulated players keep to these.

    @property
    def is_signed(self) -> bool:
        """Whether it can be below 0. A value that is shown as a word is no number."""
        return self.values[0] < 0 and self.values[0] not in self.words

    @property
    def held_press(self) -> int:
        """What a button adds when it is held."""
        return 10 if self.is_signed else 5

    @property
    def in_a_prompt(self) -> str:
        return f"Enter {self.question}" if self.seats else self.question

    def in_words(self, value: int) -> str:
        return self.words.get(value, str(value))


class Shortcut(NamedTuple):
    """A key that makes a whole entry. Given one for each seat, it asks whose."""

    label: str
    entry: Entry | Sequence[Entry]
    question: str = ""


class Form(NamedTuple):
    asks: Sequence[Ask]
    entry: Callable[[tuple[int, ...]], Entry]
    total: int = 0  # If the numbers must add up to this, the last is filled in.
    done: str = "Score the hand"
    shortcut: Shortcut | None = None
    # This gives a reason to ask first, about numbers that the rules allow.
    doubt: Callable[[tuple[int, ...]], str] = lambda numbers: ""


Forming = Callable[[HandState, Given], Form]


def each_side(state: HandState, what: str, values: range) -> list[Ask]:
    seating = state.seating
    return [
        Ask(seating.team(side), f"{seating.team(side)}'s {what}", values, seating.members(side))
        for side in range(seating.sides)
    ]


def each_player(state: HandState, what: str, values: range) -> list[Ask]:
    names = enumerate(state.seating.names)
    return [Ask(name, f"{name}'s {what}", values, (seat,)) for seat, name in names]


def who(state: HandState, caption: str, question: str) -> Ask:
    names = dict(enumerate(state.seating.names))
    return Ask(caption, question, range(len(names)), words=names)
