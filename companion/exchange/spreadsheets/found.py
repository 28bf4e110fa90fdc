"""What is found in a file before the rules have seen it, and the questions that it can raise."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.base.errors import CompanionError, Refused, Unreadable
from companion.base.wording import listed

FIGURES = {"scores": "A game's scores", "wins": "Games won that day", "running": "Games won so far"}


class Where(NamedTuple):
    tab: str = ""  # A workbook with several tabs names one.
    row: int | None = None
    unit: str = "row"
    column: int = 0  # This tells apart tables that lie side by side.

    @property
    def in_words(self) -> str:
        place = f"{self.unit} {self.row}" if self.row else ""
        return ", ".join(filter(None, (self.tab, place)))


class Row(NamedTuple):
    where: Where
    cells: Sequence[str]


class Side(NamedTuple):
    names: tuple[str, ...]
    score: int | None = None
    won: bool = False

    @classmethod
    def of_partners(cls, partners: Sequence["Side"]) -> "Side":
        """They share a score, which may be written for only one of them."""
        scores = {each.score for each in partners} - {None}
        names = tuple(name for each in partners for name in each.names)
        if len(scores) > 1:
            raise Unreadable(f"{listed(names)} are partners, but have different scores")
        return cls(names, next(iter(scores), None), any(each.won for each in partners))


class Reported(NamedTuple):
    """One game, as a file tells it. Whatever the file leaves out is empty."""

    where: Where
    sides: tuple[Side, ...]
    date: str = ""
    game: str = ""
    target: str = ""
    spread: int | None = None
    scores_may_swap: bool = False  # They came from one cell, such as 7-10.
    event: str = ""
    round: int = 0
    table: int = 0
    season: str = ""
    # Only a program's export has these. Its winners are sure, under whatever rules were played.
    id: str = ""
    lowest_wins: bool | None = None


class Fault(NamedTuple):
    """A row that cannot be added."""

    where: Where
    reason: str
    is_refused: bool = False  # It was understood, but cannot be true.

    @classmethod
    def of(cls, where: Where, error: CompanionError) -> "Fault":
        return cls(where, error.reason, isinstance(error, Refused))


@dataclass
class Found:
    games: list[Reported] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class Answers(NamedTuple):
    """Each is None until someone has said."""

    game: str | None = None  # This fills in wherever the file names no game.
    day_first: bool | None = None
    blank_dates_repeat: bool | None = None
    commas_in_names: bool | None = None
    players: tuple[str, ...] | None = None  # Of the columns of figures, these are players'.
    figures: str | None = None  # This is a key of `FIGURES`.
    lowest_wins: bool | None = None
    other_games: bool | None = None  # Games that are unknown here become score sheets.


class Ambiguous(Unreadable):
    """The file could be read in more than one way. `about` names a member of `Answers`."""

    def __init__(self, question: str, about: str, choices: Sequence[tuple[str, object]]) -> None:
        super().__init__(question)
        self.about, self.choices = about, choices
