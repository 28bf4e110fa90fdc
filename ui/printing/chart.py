"""Who sits where at a night, and the words that its text and its printed pages share."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

from companion.base.seating import in_name_order
from companion.base.wording import plural
from companion.engine.setup import is_placeholder
from companion.evening.charts import Round
from companion.evening.charts.homes import home_tables
from companion.evening.charts.rounds import table_sizes
from companion.evening.nights.night import CardNight, Movement
from companion.evening.nights.teams import Names

_ALONG = "Everyone moves one seat clockwise"


class Seat(NamedTuple):
    table: int
    deals: bool
    partners: Names  # Fixed partners are not named, since the card is theirs too.
    opponents: Names  # A fixed team is named as one.
    dealer: str


@dataclass
class Entrant:
    """A player, or a fixed team. Rounds are counted from 1."""

    players: Names  # These are the last who sat for it.
    called: str = ""
    seats: dict[int, Seat] = field(default_factory=dict)
    out: set[int] = field(default_factory=set)
    home: int = 0  # Where winners move up, whoever stays seated has this table all night.

    @property
    def lacks_a_name(self) -> bool:
        return any(map(is_placeholder, self.players))


@dataclass(frozen=True)
class Chart:
    night: CardNight

    @property
    def title(self) -> str:
        return self.night.name or self.night.format.title

    @cached_property
    def names(self) -> Names:
        seated = chain(*(each.everyone for each in self.night.rounds))
        return tuple(dict.fromkeys((*seated, *self.night.here)))

    @cached_property
    def drawn(self) -> dict[int, Round]:
        return {number: each for number, each in enumerate(self.night.rounds, 1) if each.tables}

    @property
    def tables(self) -> int:
        return max((len(each.tables) for each in self.night.rounds), default=0)

    @property
    def sizes(self) -> list[int]:
        """How many players or teams each table has, for those who are here now."""
        return table_sizes(len(self.night.sides_here), self.night.sides_at_a_table)

    @property
    def round_word(self) -> str:
        return "game" if self.night.format.is_a_drive else "round"

    @property
    def size(self) -> str:
        who = plural(len(self.entrants), "team" if self.night.teaming else "player")
        return f"{who}, {plural(len(self.night.rounds), self.round_word)}"

    @property
    def changes_partners(self) -> bool:
        return not self.night.teaming and self.night.format.at_table > 2

    @property
    def how_to_sit(self) -> str:
        words, teaming = "The first name at each table deals first.", self.night.teaming
        if teaming and teaming.size > 2:
            return f"{words} The teams take alternate seats."
        if teaming or self.changes_partners:
            return f"{words} Partners are named together, and sit opposite."
        return words

    def sides(self, table: Names) -> list[Names]:
        """The first dealer's side, and then the others, clockwise."""
        sides = len(table) // self.night.team_size if self.night.teaming else 2
        return [table[side::sides] for side in range(sides)]

    def sides_out(self, round: Round) -> tuple[Names, ...]:
        return self.night.in_sides(round.out)

    def _entrants_at(self, table: Names) -> list[Names]:
        return self.sides(table) if self.night.teaming else [(name,) for name in table]

    @cached_property
    def entrants(self) -> list[Entrant]:
        """Everyone who has or had a place, in name order."""
        night, found = self.night, dict[Names, Entrant]()

        def entrant(players: Names) -> Entrant:
            each = found.setdefault(night.entered_as(players), Entrant(players))
            each.players = players
            return each

        for round, each in self.drawn.items():
            for number, table in enumerate(each.tables, 1):
                there = self._entrants_at(table)
                called = tuple(map(night.called, there))
                for place, players in enumerate(there):
                    others = (*called[place + 1 :], *called[:place])
                    sides = (others[1::2], others[::2]) if self.changes_partners else ((), others)
                    entrant(players).seats[round] = Seat(number, not place, *sides, called[0])
            for players in self.sides_out(each):
                entrant(players).out.add(round)
        for players in night.sides_here:
            entrant(players).home = self._homes.get(players, 0)
        for one in found.values():
            one.called = night.called(one.players)
        return sorted(found.values(), key=lambda one: in_name_order(one.called))

    @cached_property
    def _homes(self) -> dict[Names, int]:
        """The table of each who stays seated, where the chart does not show it in advance."""
        night = self.night
        if night.movement is not Movement.UP:
            return {}

        def key(players: Names) -> str:
            return repr(night.entered_as(players))

        def by_keys(round: Round) -> Round:
            return Round(tuple((*map(key, self._entrants_at(t)),) for t in round.tables), ())

        here = {key(players): players for players in night.sides_here}
        seated = [key(night.side_of(name)) for name in night.seated if name in night.here]
        played = [*map(by_keys, self.drawn.values())]
        homes = home_tables([*here], night.sides_at_a_table, played, seated)
        return {here[name]: table + 1 for name, table in homes.items()}

    # How people find their next table.

    @property
    def rule(self) -> str:
        """It is empty if there is only the chart to go by."""
        if self.night.movement is Movement.UP:
            words = "Winners go up one table, and from the last to table 1. Losers stay."
            return words + self._besides
        return f"{_ALONG}." if self.night.movement is Movement.ALONG else ""

    @property
    def _besides(self) -> str:
        partners = " Everyone changes partners." if self.changes_partners else ""
        some_sit_out = self.drawn and sum(self.sizes) < len(self.night.sides_here)
        return partners + (" The host says who sits out." if some_sit_out else "")

    def rule_at(self, table: int) -> str:
        """Before the start, nobody knows which table will be the last."""
        if self.night.movement is Movement.CHART:
            return "Your tally card has your next table."
        if not self.drawn:
            return self.rule
        return self._up_from(table) if self.night.movement is Movement.UP else self._along(table)

    def _up_from(self, table: int) -> str:
        last = len(self.sizes)
        if last == 1:
            return f"Everyone stays here.{self._besides}"
        onward = f"table {table + 1 if table < last else 1}"
        who = next((self.night.called(side) for side, at in self._homes.items() if at == table), "")
        stays = f"{who} {'stay' if self.night.teaming else 'stays'} seated."
        if not who:
            words = f"Winners go to {onward}. Losers stay."
        elif not self.changes_partners and self.sizes[table - 1] > 2:
            instead = "If they win, the team longest here goes instead. If level, ask the host."
            words = f"Winners go to {onward}. {stays} {instead}"
        else:
            words = f"{stays} The other side goes to {onward}, win or lose."
        return words + self._besides

    def _along(self, table: int) -> str:
        """It is read off the chart, since those who stay seated and a spare chair bend it."""
        rounds = [number for number in self.drawn if number >= self.night.round]
        here = [one for one in self.entrants if one.players in self.night.sides_here]
        moves = {
            tuple(
                sorted(
                    one.seats[then].table if then in one.seats else 0
                    for one in here
                    if now in one.seats and one.seats[now].table == table
                )
            )
            for now, then in pairwise(rounds)
        }
        if len(moves) != 1 or len(onward := moves.pop()) != 2:
            return f"{_ALONG}. Your tally card has your next table."
        ways = {0: "sits out", table: "stays at this table"}
        one, other = (ways.get(to, f"goes to table {to}") for to in onward)
        return f"Move one seat clockwise: one side {one}, and the other {other}."
