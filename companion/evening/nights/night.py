"""The plan of a card night: its chart, who is here, and the round that it has reached."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from companion.base import limits
from companion.base.dates import evening_of
from companion.base.errors import Refused, Unreadable
from companion.base.money import NOTHING, Money
from companion.base.seating import folded
from companion.engine.options import Value
from companion.engine.setup import resized, set_up
from companion.engine.state import GameInfo, Kind, Setup
from companion.evening.charts import Round, draw_up
from companion.evening.summary import Summary, round_of
from companion.games import format_of
from companion.present.night_format import Format


@dataclass(frozen=True, kw_only=True)
class CardNight:
    """The scores are no part of it. They are in ordinary games that bear the night's name."""

    name: str
    kind: Kind
    options: Mapping[str, Value]
    date: str | None = None
    season: str | None = None
    here: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()
    round: int = 1  # This is the one being played, counted from 1.
    ended: bool = False
    entry: Money = NOTHING
    entrants: tuple[str, ...] = ()  # They pay the entry, and play for the prizes.
    passed_over: tuple[str, ...] = ()  # Their entries stay in, but they win no prize.
    prizes: tuple[int, ...] = (100,)  # These are per cent of the entries, from first place down.
    paid_at_door: bool = True  # The host then holds the entries, and Settle up has none of it.
    by_totals: bool = True  # Only a night that ended before this was the rule is ranked otherwise.
    # This counts the changes made where the night is run, to tell the newer of two exports.
    revision: int = 0
    is_a_copy: bool = False

    @classmethod
    def of_games(cls, games: Sequence[Summary]) -> CardNight:
        """A night that is known only from the records of its games."""
        first = games[0].setup
        names = (name for game in games for name in game.setup.seating.names)
        last_round = max(round_of(game) for game in games)
        return cls(
            name=first.info.event or "",
            kind=first.kind,
            options=first.options,
            date=first.info.date,
            season=first.info.season,
            here=tuple(dict.fromkeys(names)),
            rounds=(Round((), ()),) * last_round,
            round=last_round,
            ended=True,
            is_a_copy=True,
        )

    @property
    def format(self) -> Format:
        format = format_of(self.kind)
        if self.by_totals:
            return format
        return replace(format, ranked_by=format.once_ranked_by or format.ranked_by)

    @property
    def evening(self) -> str:
        return evening_of(self.date)

    @property
    def rules(self) -> Setup:
        """The setup of a table with nameless players."""
        return set_up(self.kind, resized((), self.format.at_table), options=self.options)

    @property
    def everyone(self) -> tuple[str, ...]:
        seated = (name for each in self.rounds for table in each.tables for name in table)
        return tuple(dict.fromkeys((*self.here, *self.entrants, *self.passed_over, *seated)))

    def setup_at(self, round: int, table: int) -> Setup:
        if (round, table) not in self._setups:
            info = GameInfo(event=self.name, round=round, table=table, season=self.season)
            names = self.rounds[round - 1].tables[table - 1]
            self._setups[round, table] = set_up(self.kind, names, 0, self.options, info)
        return self._setups[round, table]

    @cached_property
    def _setups(self) -> dict[tuple[int, int], Setup]:
        return {}

    def sat_out(self, name: str, rounds: Iterable[int]) -> list[int]:
        """Those of these rounds that the chart made this player sit out."""
        return [n for n in rounds if n <= len(self.rounds) and name in self.rounds[n - 1].out]

    # Each change gives a new night. The rounds before `start` stand.

    def redrawn(self, start: int, rounds: int | None = None) -> CardNight:
        played = self.rounds[: start - 1]
        to_come = (rounds or len(self.rounds)) - len(played)
        later = draw_up(self.here, self.format.at_table, to_come, played) if to_come else ()
        return replace(self, rounds=(*played, *later))

    def joined_by(self, name: str, start: int) -> CardNight:
        night = self._with_arrival(name)
        if start > len(self.rounds):
            raise Refused(f"There is no round left for {name}. Add a round first")
        return night.redrawn(start)

    @property
    def one_short(self) -> tuple[str, ...]:
        """Those who are sitting out this round, if one more player would make them a table."""
        idle = tuple(name for name in self.rounds[self.round - 1].out if name in self.here)
        return idle if len(idle) == self.format.at_table - 1 else ()

    def joined_at_once_by(self, name: str) -> CardNight:
        """A latecomer makes up one more table in this round. The other tables stand."""
        night, this = self._with_arrival(name), self.rounds[self.round - 1]
        if any(folded(name) in map(folded, table) for table in this.tables):
            raise Refused(f"{name} has already had a seat in round {self.round}")
        table = (*self.one_short, name)
        this = Round((*this.tables, table), tuple(out for out in this.out if out not in table))
        rounds = (*self.rounds[: self.round - 1], this, *self.rounds[self.round :])
        return replace(night, rounds=rounds).redrawn(self.round + 1)

    def _with_arrival(self, name: str) -> CardNight:
        if self._is_here(name):
            raise Refused(f"{name} is already here")
        if len(self.here) == limits.NIGHT_PLAYERS[-1]:
            raise Refused(f"A card night is for at most {len(self.here)} players")
        self._check_room_for(name)
        entrants = tuple(dict.fromkeys((*self.entrants, name)))
        return replace(self, here=(*self.here, name), entrants=entrants)

    def _check_room_for(self, name: str) -> None:
        if name not in self.everyone and len(self.everyone) >= limits.NIGHT_NAMES:
            raise Refused(f"At most {limits.NIGHT_NAMES} people can come and go in one night")

    def left_by(self, name: str, start: int) -> CardNight:
        if len(self.here) == limits.NIGHT_PLAYERS[0]:
            raise Refused(f"It takes {len(self.here)} players. Find a stand-in, or end the night")
        return replace(self, here=_without(self.here, name)).redrawn(start)

    def with_stand_in(self, name: str, absent: str, start: int) -> CardNight:
        """A newcomer takes over every place in the chart, so nobody else has to move.

        Someone who is sitting out can stand in too. The later rounds are then drawn again.
        """
        if not self._is_here(name):
            self._check_room_for(name)
            rounds = (each.with_names({absent: name}) for each in self.rounds[start - 1 :])
            here = tuple(name if other == absent else other for other in self.here)
            return replace(self, here=here, rounds=(*self.rounds[: start - 1], *rounds))
        if start > len(self.rounds) or name not in (this := self.rounds[start - 1]).out:
            raise Refused(f"{name} already has a seat")
        if absent in this.out:
            raise Refused(f"{absent} is sitting out, and needs no stand-in")
        this = this._replace(out=_without(this.out, name)).with_names({absent: name})
        rounds_now = (*self.rounds[: start - 1], this, *self.rounds[start:])
        return replace(self, rounds=rounds_now).left_by(absent, start + 1)

    def with_entry(self, name: str, *, is_entered: bool) -> CardNight:
        others = _without(self.entrants, name)
        entrants = (*others, name) if is_entered else others
        return replace(self.not_passing_over(name), entrants=entrants)

    def passing_over(self, *names: str) -> CardNight:
        return replace(self, passed_over=tuple(dict.fromkeys((*self.passed_over, *names))))

    def not_passing_over(self, name: str) -> CardNight:
        return replace(self, passed_over=_without(self.passed_over, name))

    def _is_here(self, name: str) -> bool:
        return folded(name) in map(folded, self.here)

    def check(self) -> None:
        """Raise `Unreadable` unless this night could have been made by the app."""
        size = self.format.at_table
        is_sound = (
            len(set(map(folded, self.here))) == len(self.here)
            and len(self.here) in limits.NIGHT_PLAYERS
            and 1 <= self.round <= len(self.rounds) <= limits.NIGHT_ROUNDS
            and all(_is_sound(each, size) for each in self.rounds)
            and self.entry.amount >= 0
            and sum(self.prizes) == 100
            and min(self.prizes) > 0
        )
        if not (is_sound and self.rules):
            raise Unreadable("Its players, rounds or prizes make no sense")


def by_round(games: Sequence[Summary]) -> dict[int, list[Summary]]:
    found = defaultdict(list)
    for game in games:
        found[round_of(game)].append(game)
    return found


def _is_sound(round: Round, at_table: int) -> bool:
    names = [*round.out, *(name for table in round.tables for name in table)]
    is_full = all(len(table) == at_table for table in round.tables)
    return is_full and len(set(map(folded, names))) == len(names) <= limits.NIGHT_PLAYERS[-1]


def _without(names: tuple[str, ...], gone: str) -> tuple[str, ...]:
    return tuple(name for name in names if name != gone)
