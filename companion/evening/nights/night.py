"""The plan of a card night: its chart, who is here, and the round that it has reached."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from itertools import chain, count

from companion.base import limits
from companion.base.dates import evening_of
from companion.base.errors import Refused, Unreadable
from companion.base.money import NOTHING, Money
from companion.base.seating import folded
from companion.base.wording import listed
from companion.engine.options import Value
from companion.engine.setup import resized, set_up
from companion.engine.state import GameInfo, Kind, Setup
from companion.evening.charts import (
    LARGEST_WHOLE,
    Round,
    can_stay_seated,
    draw_up,
    mend,
    move_along,
    move_up,
)
from companion.evening.nights.kitty import Kitty
from companion.evening.nights.tally_card import TallyCard
from companion.evening.nights.teams import Names, Teams, in_groups, teamed_up
from companion.evening.summary import Summary, round_of
from companion.games import by_wins, format_of
from companion.present.night_format import Format, Teaming

NOT_DRAWN = Round((), ())


class Movement(StrEnum):
    CHART = auto()
    ALONG = auto()
    UP = auto()  # Winners move up, so each round is drawn only when the one before is over.


@dataclass(frozen=True, kw_only=True)
class CardNight:
    """The scores are no part of it. They are in ordinary games that bear the night's name."""

    name: str
    kind: Kind
    options: Mapping[str, Value]
    date: str | None = None
    season: str | None = None
    here: tuple[str, ...] = ()  # Once the night has begun, fixed partners stand together here.
    teaming: Teaming | None = None
    teams: tuple[Names, ...] = ()  # See `Teams`.
    movement: Movement = Movement.CHART
    seated: tuple[str, ...] = ()  # They stay at one table, and so do their fixed partners.
    rounds: tuple[Round, ...] = ()
    # In these rounds, a mended chart does not have these players where it once did.
    off_card: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    round: int = 1  # This is the one being played, counted from 1.
    ended: bool = False
    minutes: int = 0  # A round's clock runs for this long. With 0 there is no clock.
    time_up: int | None = None  # While the clock runs, this is the Unix time at which it ends.
    # These have been handed in. A team's card is under the first of those who entered.
    cards: Mapping[str, TallyCard] = field(default_factory=dict)
    entry: Money = NOTHING
    entrants: tuple[str, ...] = ()  # They pay the entry, and play for the prizes.
    passed_over: tuple[str, ...] = ()  # Their entries stay in, but they win no prize.
    prizes: tuple[int, ...] = (100,)  # These are per cent of the entries, from first place down.
    paid_at_door: bool = True  # The host then holds the entries, and Settle up has none of it.
    kitty: Kitty = field(default_factory=Kitty)
    paid: tuple[str, ...] = ()  # They have been ticked off at the door.
    loners: Mapping[str, int] = field(default_factory=dict)  # The host has counted these.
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
            rounds=(NOT_DRAWN,) * last_round,
            round=last_round,
            ended=True,
            is_a_copy=True,
        )

    @cached_property
    def format(self) -> Format:
        format = format_of(self.kind)
        if self.teaming:
            return replace(format, title=format.title_in_teams, at_table=self.teaming.players)
        if format.is_a_drive:  # Its games were imported, and nothing is known of any teams.
            return by_wins(self.kind)
        if self.by_totals:
            return format
        return replace(format, ranked_by=format.once_ranked_by or format.ranked_by)

    @property
    def evening(self) -> str:
        return evening_of(self.date)

    def money(self, amount: int) -> Money:
        return Money(amount, self.entry.currency)

    @cached_property
    def rules(self) -> Setup:
        """The setup of a full table with nameless players."""
        return self._setup_for(resized((), self.format.at_table))

    def _setup_for(self, names: Names, info: GameInfo | None = None) -> Setup:
        sides = len(names) // self.team_size
        teams = {each.name: sides for each in self.kind.options if each.seats_players}
        return set_up(
            self.kind, names, 0, {**self.options, **(teams if self.teaming else {})}, info
        )

    @cached_property
    def everyone(self) -> tuple[str, ...]:
        seated = (name for each in self.rounds for table in each.tables for name in table)
        named = (*self.here, *self.entrants, *self.passed_over, *seated, *chain(*self.teams))
        return tuple(dict.fromkeys((*named, *self.seated, *self.paid, *self.loners, *self.cards)))

    @property
    def team_size(self) -> int:
        return self.teaming.size if self.teaming else 1

    @property
    def sides_here(self) -> tuple[Names, ...]:
        """Each fixed team, or else each player alone. Before the start, the last may be short."""
        if self.teaming and not self.rounds:
            return teamed_up(self.here, self.team_size, self.teams)
        return self.in_sides(self.here)

    def in_sides(self, names: Sequence[str]) -> tuple[Names, ...]:
        """These names, among which any fixed partners stand together."""
        return in_groups(names, self.team_size)

    @property
    def sides_at_a_table(self) -> int:
        """This counts as `sides_here` does, so it is 4 where partners change."""
        return self.format.at_table // self.team_size

    def side_of(self, name: str) -> Names:
        """Someone who is here, with any fixed partners."""
        return next((side for side in self.sides_here if name in side), (name,))

    @cached_property
    def line_up(self) -> Teams:
        return Teams(self.team_size, self.teams if self.rounds else self.sides_here)

    def called(self, side: Names) -> str:
        """Players by their names, or a team that has none by its number."""
        return self.line_up.called(side) if self.teaming else listed(side, "&")

    def entered_as(self, side: Names) -> Names:
        """Whose results these are. A stand-in's count for the team, if there are teams."""
        return self.line_up.entered_as(side) if self.teaming else side

    def is_playing(self, names: Names) -> bool:
        """Whether this player is still here, or anyone is who plays for this team."""
        return names in self._playing

    @cached_property
    def _playing(self) -> set[Names]:
        return set(map(self.entered_as, self.sides_here))

    @property
    def movements(self) -> tuple[Movement, ...]:
        """A row has just two sides, so only two can move along it to each table."""
        return tuple(m for m in Movement if m is not Movement.ALONG or self.sides_at_a_table == 2)

    def seconds_left(self, now: int) -> int | None:
        """It is None unless the clock has been started. The device's own may have been set back."""
        return self.time_up and min(max(0, self.time_up - now), 60 * self.minutes)

    @property
    def regulars(self) -> tuple[Names, ...]:
        """The sides who are here, as they entered. A stand-in was only for the night."""
        return tuple(map(self.entered_as, self.sides_here))

    def is_drawn(self, round: int) -> bool:
        return 0 < round <= len(self.rounds) and bool(self.rounds[round - 1].tables)

    def setup_at(self, round: int, table: int) -> Setup:
        if (round, table) not in self._setups:
            info = GameInfo(event=self.name, round=round, table=table, season=self.season)
            names = self.rounds[round - 1].tables[table - 1]
            self._setups[round, table] = self._setup_for(names, info)
        return self._setups[round, table]

    @cached_property
    def _setups(self) -> dict[tuple[int, int], Setup]:
        return {}

    def sat_out(self, names: Names, rounds: Iterable[int]) -> list[int]:
        """Those of these rounds that the chart made this player sit out, or this team."""
        out = ((n, self.rounds[n - 1].out) for n in rounds if n <= len(self.rounds))
        return [n for n, idle in out if names in map(self.entered_as, self.in_sides(idle))]

    # Each change gives a new night. The rounds before `start` stand.

    def among(self, names: Collection[str]) -> CardNight:
        """Before the start, whatever was said of anyone else is forgotten."""
        here, seated, paid, passed_over = (
            tuple(name for name in some if name in names)
            for some in (self.here, self.seated, self.paid, self.passed_over)
        )
        return replace(self, here=here, seated=seated, paid=paid, passed_over=passed_over)

    def begun(self, rounds: int) -> CardNight:
        """The chart is drawn for those who are here, in their order."""
        if len(short := self.sides_here[-1] if self.here else ()) not in (0, self.team_size):
            raise Refused(f"{listed(short)} {'need' if short[1:] else 'needs'} a partner")
        if len(self.sides_here) < 2:
            raise Refused("It takes two teams")
        teams = self.sides_here if self.teaming else ()
        here = tuple(chain(*sorted(self.sides_here, key=lambda side: self.here.index(side[0]))))
        night = replace(self, here=here, teams=teams, round=1, ended=False, entrants=here)
        return replace(night.among(here), rounds=(NOT_DRAWN,) * rounds).redrawn(1)

    def redrawn(self, start: int, rounds: int | None = None) -> CardNight:
        played = self.rounds[: start - 1]
        to_come = (rounds or len(self.rounds)) - len(played)
        names, seated, as_one = self._for_the_chart(played)
        if self.movement is Movement.UP or not to_come:
            night = replace(self, rounds=(*played, *[NOT_DRAWN] * to_come))
            return night if played else night.moved_up(1, ())
        later = _chart(self.movement, names, self.sides_at_a_table, to_come, as_one, seated)
        off_card = self.off_card if start > len(self.rounds) else {}  # A round may only be added.
        seats = map(self._seats, later, count(start))
        return replace(self, rounds=(*played, *seats), off_card=off_card)

    def refitted(self, start: int) -> CardNight:
        """Someone has come or gone. A hall has printed cards, so it keeps what seats it can."""
        if self.movement is Movement.CHART and len(self.here) > LARGEST_WHOLE:
            names, seated, rounds = self._for_the_chart(self.rounds)
            played, planned = rounds[: start - 1], rounds[start - 1 :]
            if later := mend(names, self.sides_at_a_table, planned, played, seated):
                seats = map(self._seats, later, count(start))
                return self._mended_to((*self.rounds[: start - 1], *seats))
        return self.redrawn(start)

    def _mended_to(self, rounds: tuple[Round, ...]) -> CardNight:
        off = defaultdict(set, {name: {*each} for name, each in self.off_card.items()})
        for number, (old, new) in enumerate(zip(self.rounds, rounds, strict=True), 1):
            for name, _ in new.places.items() - old.places.items():
                off[name].add(number)
        off_card = {name: tuple(sorted(off[name])) for name in self.here if name in off}
        return replace(self, rounds=rounds, off_card=off_card)

    def moved_up(self, round: int, winners: Sequence[int | None]) -> CardNight:
        """This round is drawn from who won at each table in the one before."""
        played, later = self.rounds[: round - 1], self.rounds[round:]
        names, seated, as_one = self._for_the_chart(played)
        this = move_up(names, self.sides_at_a_table, as_one, winners, seated)
        return replace(self, rounds=(*played, self._seats(this, round), *later))

    def _for_the_chart(self, played: Sequence[Round]) -> tuple[Names, Names, tuple[Round, ...]]:
        """Who is here, who stays seated and the rounds so far, with each team as one name."""
        seated = tuple(name for name in self.seated if name in self.here)
        if not self.teaming:
            return self.here, seated, tuple(played)
        teams = self.line_up
        seated = tuple(dict.fromkeys(teams.key(self.side_of(name)) for name in seated))
        return tuple(map(teams.key, self.sides_here)), seated, tuple(map(teams.as_one, played))

    def _seats(self, round: Round, number: int) -> Round:
        return self.line_up.as_players(round, self.here, number - 1) if self.teaming else round

    def with_round(self, number: int, round: Round) -> CardNight:
        return replace(self, rounds=(*self.rounds[: number - 1], round, *self.rounds[number:]))

    def swapped(self, round: int, others: Mapping[str, str]) -> CardNight:
        """Some people sat in one another's seats, in this round alone."""
        return self.with_round(round, self.rounds[round - 1].with_names(others))

    def staying_seated(self, name: str, *, stays: bool) -> CardNight:
        """The chart has still to be drawn again for it."""
        night = replace(self, seated=(*without(self.seated, name), *([name] if stays else [])))
        most = can_stay_seated(len(self.sides_here), self.sides_at_a_table)
        if stays and len({self.side_of(each) for each in night.seated if each in self.here}) > most:
            raise Refused("No more can stay seated, because the others must be able to move")
        return night

    def can_win(self, names: Names) -> bool:
        """Whether this player, or anyone in this team, is in the running for a prize."""
        able = (name in self.entrants and name not in self.passed_over for name in names)
        return not self.entry.amount or any(able)

    def with_entry(self, name: str, *, is_entered: bool) -> CardNight:
        others = without(self.entrants, name)
        entrants = (*others, name) if is_entered else others
        return replace(self.not_passing_over(name), entrants=entrants)

    def is_passed_over(self, side: Names) -> bool:
        return bool(self.entry.amount) and set(side) <= set(self.passed_over)

    def passing_over(self, *names: str) -> CardNight:
        return replace(self, passed_over=tuple(dict.fromkeys((*self.passed_over, *names))))

    def not_passing_over(self, *names: str) -> CardNight:
        return replace(self, passed_over=without(self.passed_over, *names))

    def check(self) -> None:
        """Raise `Unreadable` unless this night could have been made by the app."""
        format = format_of(self.kind)
        is_sound = (
            (self.teaming in format.teamings if self.teaming else not format.is_a_drive)
            and len(set(map(folded, self.here))) == len(self.here)
            and len(self.here) in limits.NIGHT_PLAYERS
            and 1 <= self.round <= len(self.rounds) <= limits.NIGHT_ROUNDS
            and all(map(self._is_sound, self.rounds))
            and self._are_whole_teams(self.sides_here)
            and self.movement in self.movements
            and self.minutes in limits.ROUND_MINUTES
            and self.entry.amount >= 0
            and sum(self.prizes) == 100
            and min(self.prizes) > 0
            and self.kitty.is_sound
            and min(self.loners.values(), default=0) >= 0
            and all(card.is_sound for card in self.cards.values())
        )
        if not (is_sound and self.rules):
            raise Unreadable("Its players, rounds or prizes make no sense")

    def _is_sound(self, round: Round) -> bool:
        names, full = round.everyone, self.format.at_table
        # Where three teams share a table, a table of two makes up the number.
        sizes = {full, 2 * self.team_size} if self.teaming else {full}
        if not sizes.issuperset(map(len, round.tables)):
            return False
        playing = chain(*map(self.line_up.sides_at, round.tables))
        return self._are_whole_teams([*playing, *self.in_sides(round.out)]) and (
            len(set(map(folded, names))) == len(names) <= limits.NIGHT_PLAYERS[-1]
        )

    def _are_whole_teams(self, sides: Sequence[Names]) -> bool:
        if not self.teaming:
            return True
        places = {self.line_up.place_of(side) for side in sides if len(side) == self.team_size}
        return len(places - {None}) == len(sides)


@lru_cache(maxsize=2)
def _chart(
    movement: Movement,
    names: Names,
    at_table: int,
    rounds: int,
    played: tuple[Round, ...],
    seated: Names,
) -> tuple[Round, ...]:
    """It is remembered, so that it can be drawn on a thread before the night is changed."""
    if movement is Movement.ALONG:
        return move_along(names, rounds, played, seated)
    return draw_up(names, at_table, rounds, played, seated)


def by_round(games: Sequence[Summary]) -> dict[int, list[Summary]]:
    found = defaultdict(list)
    for game in games:
        found[round_of(game)].append(game)
    return found


def without(names: Names, *gone: str) -> Names:
    return tuple(name for name in names if name not in gone)
