"""One player's results at one game over time: their form, their runs, and who suits them."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import sqrt
from typing import NamedTuple

FEWEST_TO_JUDGE = 3  # Fewer games won and lost than this say nothing of a partner or an opponent.
SHORTEST_RUN = 2
_SURENESS = 1.645  # A true rate is above its lower bound 19 times in 20.


class Played(NamedTuple):
    """A finished game, as it went for one player."""

    number: int
    evening: str
    won: bool
    drawn: bool


class EveningsForm(NamedTuple):
    evening: str
    won: int
    drawn: int
    lost: int

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


class Pairing(NamedTuple):
    """A player's results with one partner, or against one opponent."""

    name: str
    won: int
    lost: int
    drawn: int = 0


def latest_evenings(games: Sequence[Played], evenings: int) -> list[Played]:
    """The games of the last so many evenings. They are given in order, and all have dates."""
    wanted = set(list(dict.fromkeys(game.evening for game in games))[-evenings:])
    return [game for game in games if game.evening in wanted]


def form(games: Iterable[Played]) -> list[EveningsForm]:
    found = []
    for evening, group in groupby(games, lambda game: game.evening):
        results = list(group)
        won, drawn = sum(game.won for game in results), sum(game.drawn for game in results)
        found.append(EveningsForm(evening, won, drawn, len(results) - won - drawn))
    return found


def longest_run(games: Iterable[Played]) -> list[Played]:
    """The first of the longest runs of wins, if there has been a run. A draw ends one."""
    runs = (list(run) for won, run in groupby(games, lambda game: game.won) if won)
    return max((run for run in runs if len(run) >= SHORTEST_RUN), key=len, default=[])


def can_be_judged(pairing: Pairing) -> bool:
    return pairing.won + pairing.lost >= FEWEST_TO_JUDGE


def best_partner(partners: Iterable[Pairing]) -> Pairing | None:
    judged = sorted(each for each in partners if can_be_judged(each) and each.won)
    return max(judged, key=lambda each: _strength(each.won, each.lost), default=None)


def hardest_opponent(opponents: Iterable[Pairing]) -> Pairing | None:
    judged = sorted(each for each in opponents if can_be_judged(each) and each.lost)
    return max(judged, key=lambda each: _strength(each.lost, each.won), default=None)


def _strength(won: int, lost: int) -> tuple[bool, float]:
    """Any winning record comes first, and then the rate that its games can vouch for.

    That is the lower bound of Wilson's interval, by which 15–5 is stronger than 3–0.
    """
    games, z = won + lost, _SURENESS
    doubt = z * sqrt(won * lost / games + z * z / 4)
    return won > lost, (won + z * z / 2 - doubt) / (games + z * z)
