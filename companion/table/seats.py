"""Learning where the players sit under a camera, from the cards that they play.

There are two clues: the way that an arm comes in, and the place where a card lies. Each is used
only while it puts the seats well apart, clockwise, and agrees with the play so far. So cards that
are thrown to the middle teach nothing by their places, and nor does a round with a card missed.
Until a player has laid a card, they are expected about where they would be if all sat evenly.
"""

import cmath
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import median
from typing import NamedTuple

from companion.base.cards import Card
from companion.base.sightings import Sighting
from companion.engine.entries import Play, TurnUp
from companion.engine.game import Game

_REMEMBERED = 10  # This many of each player's latest cards count.
_AGREEING = 0.75
_MISPLACED = 0.1
_UNEVEN = 0.6  # Nobody is expected further than this many seats from their even place.


class _Clue(NamedTuple):
    point: Callable[[Sighting], complex | None]
    fewest: int  # Every player must have laid this many cards.
    apart: float  # No two seats may be nearer than this.


class _Way(NamedTuple):
    seat: int
    bearing: float


def _way_in(sighting: Sighting) -> complex | None:
    return None if sighting.came_from is None else cmath.rect(1, sighting.came_from)


_CLUES = (_Clue(_way_in, fewest=1, apart=0.4), _Clue(lambda s: s.place, fewest=3, apart=0.8))


class SeatFinder:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._names: Sequence[str] = ()
        self._deal: object = None
        self._sightings: dict[Card, Sighting] = {}
        self._earlier: list[tuple[int, Sighting]] = []
        self._latest: list[tuple[int, Sighting]] = []

    def note(self, game: Game, sighting: Sighting) -> None:
        """This card has just been entered."""
        self._follow(game)
        self._sightings[sighting.card] = sighting
        self._follow(game)

    def whose(self, game: Game, sighting: Sighting) -> int | None:
        """The seat that laid this card, unless there is any doubt of it."""
        self._follow(game)
        seats = {self._by(clue, game, sighting) for clue in _CLUES} - {None}
        return seats.pop() if len(seats) == 1 else None

    def is_too_far(self, game: Game, seat: int, sighting: Sighting) -> bool:
        """Whether this would be the seat's first card, and comes from about another's place."""
        self._follow(game)
        played = _ways((*self._earlier, *self._latest))
        turned = (e.card for e in game.entries[game.deal_began() :] if isinstance(e, TurnUp))
        dealt = ((game.state.dealer, self._sightings[c]) for c in turned if c in self._sightings)
        ways = [*_ways(dealt), *played]
        if sighting.came_from is None or not ways or any(way.seat == seat for way in played):
            return False
        seats = len(self._names)
        # A table that has proved to sit unevenly, or all on one side, is not asked again.
        is_even = all(_seats_off(ways[-1], each, seats) <= _UNEVEN for each in ways)
        return is_even and _seats_off(ways[-1], _Way(seat, sighting.came_from), seats) > _UNEVEN

    def _follow(self, game: Game) -> None:
        """The owners of this deal's cards are taken from the log, so that a mend teaches too."""
        names = game.setup.seating.names
        if names != self._names:
            self.forget()
            self._names = names
        if (deal := (game.setup.info.id, game.state.latest.deal_number)) != self._deal:
            self._earlier = [*self._earlier, *self._latest][-_REMEMBERED * len(names) :]
            self._deal, self._sightings = deal, {}
        self._latest = [
            (seat, self._sightings[entry.card])
            for at in range(game.latest_deal_began(), len(game.entries))
            if isinstance(entry := game.entries[at], Play) and entry.card in self._sightings
            if entry.card and (seat := game.player_at(at)) is not None
        ]

    def _by(self, clue: _Clue, game: Game, sighting: Sighting) -> int | None:
        points: dict[int, list[complex]] = {seat: [] for seat in game.state.playing}
        for seat, each in (*self._earlier, *self._latest):
            if seat in points and (point := clue.point(each)) is not None:
                points[seat] = [*points[seat], point][-_REMEMBERED:]
        point = clue.point(sighting)
        seats = {seat: _middle(its) for seat, its in points.items() if len(its) >= clue.fewest}
        if point is None or len(seats) < max(2, len(points) - 1):
            return None
        if len(seats) < len(points):
            # One seat is yet to be learned, so a card has to come from just where another's did.
            if min(abs(point - at) for at in seats.values()) > clue.apart / 2:
                return None
            points = {seat: points[seat] for seat in seats}
        if not _go_clockwise(list(seats.values()), clue.apart):
            return None
        verdicts = [(seat, _nearest(seats, each)) for seat, its in points.items() for each in its]
        right = sum(seat == found for seat, found in verdicts)
        wrong = sum(found not in (seat, None) for seat, found in verdicts)
        is_trusted = right >= _AGREEING * len(verdicts) and wrong <= _MISPLACED * len(verdicts)
        return _nearest(seats, point) if is_trusted else None


def _ways(cards: Iterable[tuple[int, Sighting]]) -> list[_Way]:
    return [_Way(seat, each.came_from) for seat, each in cards if each.came_from is not None]


def _seats_off(one: _Way, other: _Way, seats: int) -> float:
    """By how many seats two players' arms are nearer or further apart than at an even table."""
    round_the_table = (other.bearing - one.bearing) / math.tau * seats
    return abs(math.remainder(round_the_table - (other.seat - one.seat), seats))


def _middle(points: Sequence[complex]) -> complex:
    return complex(median(p.real for p in points), median(p.imag for p in points))


def _go_clockwise(places: Sequence[complex], apart: float) -> bool:
    """Whether these go once round their own middle, each well apart from the next."""
    middle = sum(places) / len(places)
    steps = list(zip(places, (*places[1:], places[0]), strict=True))
    turn = sum((cmath.phase(b - middle) - cmath.phase(a - middle)) % math.tau for a, b in steps)
    return all(abs(b - a) >= apart for a, b in steps) and math.isclose(turn, math.tau)


def _nearest(seats: Mapping[int, complex], point: complex) -> int | None:
    """The nearest seat, if the next is at least twice as far."""
    (near, seat), (far, _), *_ = sorted((abs(point - at), seat) for seat, at in seats.items())
    return seat if 2 * near <= far else None
