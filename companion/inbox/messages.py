"""What can be asked of the writer, and what it answers. Each is data, and is sent as JSON."""

from enum import StrEnum, auto
from typing import Any

from msgspec import Struct


class Request(Struct, tag=True): ...


# From a phone. Each says what its sender was looking at, and is refused if that has changed.


class Place(Struct):
    """One table in one round, with its game as the sender saw it."""

    round: int
    table: int
    names: tuple[str, ...]
    id: str | None
    step: int


class Line(Request):
    """A line of a record, from a program, for the open game."""

    id: str
    step: int
    line: str


class Tap(Request):
    """A step of the open game, written as it is stored."""

    id: str
    step: int
    edit: str


class Rematch(Request):
    id: str
    step: int


class TapAtTable(Request):
    place: Place
    edit: str


class Report(Request):
    place: Place
    scores: tuple[int, ...]
    decided: tuple[tuple[int, ...], ...] = ()  # The host chose it from among these second results.


class Retract(Request):
    """A table's phone undoes the result that it sent itself."""

    place: Place


class KeepResult(Request):
    """The host turns down a table's second results."""

    place: Place
    decided: tuple[tuple[int, ...], ...] = ()


class MoveOn(Request):
    revision: int
    round: int | None  # None ends the night.
    anyway: bool = False  # The host knows that some table has no result.


class Arrive(Request):
    revision: int
    names: tuple[str, ...]  # There is one for each of a team. With none, it goes by a number.
    start: int | None  # With None, they make up one more table at once.


class Leave(Request):
    revision: int
    name: str
    start: int


class SetClock(Request):
    revision: int
    minutes: int
    is_running: bool


class AskToJoin(Request):
    name: str


class Admit(Request):
    names: tuple[str, ...]
    is_accepted: bool


PhoneRequest = (
    Line
    | Tap
    | Rematch
    | TapAtTable
    | Report
    | Retract
    | KeepResult
    | MoveOn
    | Arrive
    | Leave
    | SetClock
    | AskToJoin
    | Admit
)


class FromAPhone(Struct):
    key: str
    phone: str  # This tells one phone from another.
    until: float  # After this Unix time its sender has stopped waiting, so it must not be done.
    request: PhoneRequest


# From `companion import`. It sends a little at a time, so that no tap waits for long.


class Records(Request):
    """The texts of some files of one folder."""

    texts: list[str]


class EndOfFolder(Request): ...


class SheetGames(Request):
    """Some games of a spreadsheet, as records. None is stored until `AddSheet`."""

    records: list[str]


class AddSheet(Request):
    name: str


class TakeBack(Request): ...


class GoOn(Request):
    """Do the next part of `AddSheet` or `TakeBack`."""


ImportRequest = Records | EndOfFolder | SheetGames | AddSheet | TakeBack | GoOn


class Outcome(StrEnum):
    DONE = auto()  # It is on the disk.
    STALE = auto()
    REFUSED = auto()
    FORBIDDEN = auto()
    FAILED = auto()  # Nothing is keeping score, or the disk said no.


RESULT_IS_IN = "The result is in"  # A `Report` is answered so only if it gave this round's result.


class Answer(Struct):
    outcome: Outcome
    words: str = ""
    found: Any = None  # What was asked for, if anything was.
