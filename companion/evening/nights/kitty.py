"""The terms of a night's kitty: what the house keeps, and how the rest is paid out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from companion.base import limits

MOST_PLACES = 100  # Each place has at least one per cent.
MOST_MONEY = 10 ** (limits.NUMBER_DIGITS + 2) - 1


class SidePrize(StrEnum):
    JACKPOT = auto()
    MOST_LONERS = auto()
    BEST_ROUND = auto()
    LOWEST_SCORE = auto()

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


@dataclass(frozen=True)
class PlayOff:
    """It counts only while just these are level, so a corrected result cannot misplace it.

    Players and teams go by number, which a change of name leaves alone. See `play_offs`.
    """

    level: tuple[int, ...]
    winner: int
    side_prize: SidePrize | None = None  # With none, it was for a place.


@dataclass(frozen=True)
class Kitty:
    """A stored plan that lacks a field gets its default. Sums are counted as the entry is."""

    house_share: int = 0  # This is per cent of the entries.
    house_sum: int = 0
    one_in: int = 0  # With 4, the top quarter is paid, however many come.
    # This is None until it is chosen, and prizes are then to the penny, as they once all were.
    is_rounded: bool | None = None
    # The host has set these, from first place down. A place with 0 has its share of what is left.
    amounts: tuple[int, ...] = ()
    side_prizes: Mapping[SidePrize, int] = field(default_factory=dict)
    jackpot_wins: int = 0  # With 0 there is no jackpot.
    brought_forward: int = 0  # This is the jackpot that earlier nights left.
    play_offs: tuple[PlayOff, ...] = ()

    @property
    def is_sound(self) -> bool:
        sums = (self.house_sum, self.brought_forward, *self.amounts, *self.side_prizes.values())
        return (
            0 <= self.house_share <= 100
            and not (self.house_share and self.house_sum)
            and 0 <= self.one_in <= limits.NIGHT_PLAYERS[-1]
            and all(0 <= each <= MOST_MONEY for each in sums)
            and len(self.amounts) <= MOST_PLACES
            and 0 <= self.jackpot_wins <= limits.NIGHT_ROUNDS
            and len(self.play_offs) <= limits.NIGHT_NAMES
            and all(each.winner in each.level for each in self.play_offs)
        )

    def for_next_time(self, carried_over: int = 0) -> Kitty:
        """Amounts that were set for one night's purse are not kept, and nor are its play-offs."""
        return replace(
            self,
            is_rounded=self.is_rounded is not False,
            amounts=(),
            brought_forward=min(carried_over, MOST_MONEY),
            play_offs=(),
        )
