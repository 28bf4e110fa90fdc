"""House rules. A game declares each one once, and setup, records and the store all use that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from companion.base.errors import Unreadable, quoted
from companion.base.wording import listed

Value = bool | int | str
Choices = Mapping[str, Value]  # Any option that is left out has its usual value.
V = TypeVar("V", bound=Value, covariant=True)

TARGET = "target"  # Every game has an option of this name.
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

    def usual(self, chosen: Mapping[str, Value]) -> V:
        """The value that this option has beside these others, if it is left out."""
        return self.default_given(chosen) if self.default_given else self.default

    @cached_property
    def _by_spelling(self) -> dict[str, V]:
        return {written(value): value for value in self.values}

    def parse(self, text: str) -> V:
        if (wanted := _SYNONYMS.get(text.lower(), text.lower())) in self._by_spelling:
            return self._by_spelling[wanted]
        allowed = list(self._by_spelling)
        if len(allowed) > 5:
            allowed[2:-1] = ["…"]
        raise Unreadable(f"{self.name} must be {listed(allowed, 'or')}, not {quoted(text)}")

    def word(self, value: Value) -> str:
        """A value as the setup screen says it."""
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


def teams(most: int) -> Option[int | str]:
    numbers = range(2, most + 1)
    return Option(
        _TEAMS,
        "none",
        ("none", *numbers),
        "Teams",
        "Equal teams, seated alternately, share their tricks.",
        {"none": "No teams", **{number: f"{number} teams" for number in numbers}},
        seats_players=True,
    )


def team_sides(players: int, options: Mapping[str, Value]) -> int:
    number = options[_TEAMS]
    if not isinstance(number, int):
        return players
    if players % number or players == number:
        raise Unreadable(f"{players} players cannot make {number} equal teams of two or more")
    return number
