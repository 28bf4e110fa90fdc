"""House rules. A game declares each one once, and setup, records and the store all use that."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from companion.base.errors import Unreadable, quoted
from companion.base.seating import clean_name
from companion.base.wording import listed
from companion.engine.words import is_number, number

Value = bool | int | str
Choices = Mapping[str, Value]  # Any option that is left out has its usual value.
V = TypeVar("V", bound=Value, covariant=True)

TARGET = "target"  # Every game has an option of this name.
CALLED = "called"  # A game that has an option of this name goes by that name.
_TEAMS = "teams"

_SYNONYMS = {"true": "yes", "on": "yes", "y": "yes", "false": "no", "off": "no", "n": "no"}


def written(value: Value) -> str:
    """A value as the record spells it."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


@dataclass(frozen=True, eq=False)
class Option(Generic[V]):
    name: str
    default: V
    values: tuple[V, ...]
    label: str
    help: str
    words: Mapping[Value, str] | None = None
    # This is true of an option that decides who partners whom. The setup screen shows such an
    # option beside the seats, and not among the house rules.
    seats_players: bool = False
    # Given the number of players and the options, this says whether the option has any effect.
    # The setup screen leaves out one that has none.
    matters: Callable[[int, Mapping[str, Value]], bool] = lambda players, chosen: True
    # Given the other options, this returns the default, if that depends on them.
    default_given: Callable[[Mapping[str, Value]], V] | None = None
    # Games that were stored before there was such an option were played this way. It is given only
    # if that is not the default.
    formerly: V | None = None
    came_after: str = ""  # An export from that time ends its options with this one.
    any_of: range = range(0)  # These numbers are allowed too, and `values` are only the usual ones.

    @property
    def is_a_name(self) -> bool:
        """Whether its value is any text that the table likes."""
        return self.name == CALLED

    @property
    def is_a_house_rule(self) -> bool:
        """Whether a set of house rules may change it."""
        return not (self.seats_players or self.is_a_name)

    def usual(self, chosen: Mapping[str, Value]) -> V:
        """The value that this option has beside these others, if it is left out."""
        return self.default_given(chosen) if self.default_given else self.default

    @cached_property
    def _by_spelling(self) -> dict[str, V]:
        return {written(value): value for value in self.values}

    def parse(self, text: str) -> Value:
        if self.is_a_name:
            return clean_name(text, "game's name")
        if (wanted := _SYNONYMS.get(text.lower(), text.lower())) in self._by_spelling:
            return self._by_spelling[wanted]
        figures = re.sub(r",(?=\d{3}$)", "", text)
        if is_number(figures) and self.any_of and number(figures) in self.any_of:
            return number(figures)
        allowed = list(self._by_spelling)
        if self.any_of:
            allowed = [value for value in allowed if not is_number(value)]
            allowed.append(f"a number from {self.any_of[0]} to {self.any_of[-1]:,}")
        elif len(allowed) > 5:
            allowed[2:-1] = ["…"]
        raise Unreadable(f"{self.name} must be {listed(allowed, 'or')}, not {quoted(text)}")

    def word(self, value: Value) -> str:
        """A value as the setup screen says it."""
        if self.is_a_name:
            return str(value)
        return (self.words or {}).get(value, written(value).capitalize())

    def choice_in_words(self, value: Value) -> str:
        """A value with enough of the option's label to be understood alone, such as "No jink"."""
        if isinstance(value, bool):
            return self.label if value else f"No {self.label.lower()}"
        return f"{self.label}: {self.word(value)}"


def switch(name: str, default: bool, label: str, help: str) -> Option[bool]:
    """The label must read well after "No", as "Jink" does."""
    return Option(name, default, (False, True), label, help)


def target(default: int, values: range | tuple[int, ...]) -> Option[int]:
    return Option(TARGET, default, tuple(values), "Play to", "The score that wins the game.")


def called(default: str) -> Option[str]:
    help = "A game with a name gets its own place on Home, and its own standings."
    return Option(CALLED, default, (default,), "Name", help)


def teams(most: int, share: str = "tricks") -> Option[int | str]:
    numbers = range(2, most + 1)
    return Option(
        _TEAMS,
        "none",
        ("none", *numbers),
        "Teams",
        f"Equal teams, seated alternately, share their {share}.",
        {"none": "No teams", **{count: f"{count} teams" for count in numbers}},
        seats_players=True,
    )


def team_sides(players: int, options: Mapping[str, Value]) -> int:
    count = options[_TEAMS]
    if not isinstance(count, int):
        return players
    if players % count or players == count:
        raise Unreadable(f"{players} players cannot make {count} equal teams of two or more")
    return count
