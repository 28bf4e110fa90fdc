"""A season: a named run of card nights at one game, and the table that they add up to."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from companion.base.seating import folded
from companion.base.wording import sentences
from companion.engine.setup import is_placeholder
from companion.engine.state import Kind
from companion.present.night_format import points_in_words


class Season(NamedTuple):
    name: str
    best: int = 0  # Only this many of each player's best nights count. With 0, all do.
    least: int = 0  # A night's total below this earns nothing.

    @property
    def rule(self) -> str:
        best = "night counts" if self.best == 1 else f"{self.best} nights count"
        rules = [f"Each player's best {best}"] if self.best else []
        rules += [f"A night under {self.least} earns nothing"] if self.least else []
        return sentences(rules) or "Every night counts"


class NightTotals(NamedTuple):
    name: str
    evening: str
    totals: Mapping[str, Fraction]  # Each is what the night's own ranking gives that player.


class Card(NamedTuple):
    """One player's night."""

    night: str
    evening: str
    total: Fraction
    counts: bool

    @property
    def in_words(self) -> str:
        total = points_in_words(self.total)
        return total if self.counts else f"({total})"


class Placed(NamedTuple):
    player: str
    rank: int  # Players who are level share a rank.
    points: Fraction
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class SeasonTable:
    season: Season
    kind: Kind
    nights: Sequence[NightTotals]  # The earliest is first.

    @cached_property
    def ranking(self) -> list[Placed]:
        attended = defaultdict(list)
        for night in self.nights:
            for player, total in night.totals.items():
                if not is_placeholder(player):  # Player 10 is someone else each week.
                    attended[player].append(Card(night.name, night.evening, total, counts=False))
        players = (self._placed(player, cards) for player, cards in attended.items())
        ranked: list[Placed] = []
        for each in sorted(players, key=lambda each: (-each.points, folded(each.player))):
            is_level = ranked and ranked[-1].points == each.points
            ranked.append(each._replace(rank=ranked[-1].rank if is_level else len(ranked) + 1))
        return ranked

    def _placed(self, player: str, cards: Sequence[Card]) -> Placed:
        """Of two nights that are level, the earlier counts."""
        _, best, least = self.season
        earning = [card for card in cards if card.total >= least]
        kept = sorted(earning, key=lambda card: card.total, reverse=True)[: best or None]
        nights, points = {card.night for card in kept}, sum(card.total for card in kept)
        marked = tuple(card._replace(counts=card.night in nights) for card in cards)
        return Placed(player, 0, Fraction(points), marked)
