"""The tally cards that are in, laid beside the tables at which their players sat."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain
from typing import NamedTuple

from companion.evening.nights.night import CardNight, by_round
from companion.evening.nights.tally_card import Figure, Idle, TallyCard
from companion.evening.nights.teams import Names, in_groups
from companion.evening.summary import Summary


class Seated(NamedTuple):
    """One table in one round."""

    round: int
    number: int
    players: tuple[Names, ...]  # Each side's players.
    holders: tuple[tuple[Names, ...], ...]  # Each side's cards: one a player, or one a fixed team.
    game: Summary | None  # Its stored result, which stands whatever the cards say.


class Written(NamedTuple):
    """A round that only the cards tell of. Whatever they leave open is None, or empty."""

    round: int
    partners: Names = ()
    opponents: Names = ()
    points: int | None = None
    against: int | None = None
    won: bool | None = None


class Filled(NamedTuple):
    """What one card adds to the results that are stored."""

    lines: tuple[Written, ...] = ()
    points: int = 0
    played: int = 0
    sat_out: tuple[int, ...] = ()  # These are the rounds with unknown seats that it marks so.
    sat_out_unseen: int = 0  # A total says only how many of them there were.


class Pile:
    """A card's holder is a player, or those who entered as a fixed team."""

    def __init__(self, night: CardNight, games: Sequence[Summary]) -> None:
        self.night = night
        self._games = by_round([game for game in games if game.is_finished])
        self._entered_as = cache(night.entered_as)

    @cached_property
    def _keys(self) -> dict[Names, str]:
        """Someone can enter again with a new partner, and that team's card needs another name."""
        night = self.night
        if not night.teaming:
            return {(name,): name for name in night.everyone}
        keys: dict[Names, str] = {}
        for team in (team[: night.team_size] for team in night.teams):
            if free := [name for name in team if name not in keys.values()]:
                keys[team] = free[0]
        return keys

    @cached_property
    def cards(self) -> dict[Names, TallyCard]:
        cards = self.night.cards
        return {holder: cards[key] for holder, key in self._keys.items() if key in cards}

    def with_card(self, holder: Names, card: TallyCard | None) -> CardNight:
        """The plan with this card last in the pile. With None, the card is taken back."""
        key = self._keys[holder]
        others = {name: each for name, each in self.night.cards.items() if name != key}
        return replace(self.night, cards=others | {key: card} if card else others)

    def with_last_round(self, round: int) -> CardNight:
        """The card of someone who has left gains no rounds."""
        cards = dict(self.night.cards)
        for holder, card in self.cards.items():
            last = round if self.night.is_playing(holder) else min(round, card.last_round)
            cards[self._keys[holder]] = replace(card, last_round=last)
        return replace(self.night, cards=cards)

    @cached_property
    def agreed_last_round(self) -> int | None:
        """How many rounds were played, unless the host must say. A leaver's card does not tell."""
        night, planned = self.night, len(self.night.rounds)
        said = [card.last_round for names, card in self.cards.items() if night.is_playing(names)]
        if said:
            return min(max(said), planned)
        is_untouched = night.round == 1 and not self._games
        return planned if is_untouched or night.round == planned else None

    @property
    def last_round(self) -> int:
        return self.agreed_last_round or self.night.round

    def rounds_of(self, card: TallyCard) -> range:
        return range(1, min(card.last_round, len(self.night.rounds)) + 1)

    @cached_property
    def tables(self) -> list[Seated]:
        """Every table of the night whose players are known."""
        found = []
        for round, drawn in enumerate(self.night.rounds, 1):
            games = self._games.get(round, [])
            stored = {game.setup.info.table for game in games}
            for game in games:
                sides = game.setup.seating.teams
                found.append(self._seated(round, game.setup.info.table, sides, game))
            for number, names in enumerate(drawn.tables, 1):
                if number not in stored:
                    count = len(names) // self.night.team_size if self.night.teaming else 2
                    sides = tuple(names[side::count] for side in range(count))
                    found.append(self._seated(round, number, sides, None))
        return found

    def _seated(
        self, round: int, number: int, sides: Sequence[Names], game: Summary | None
    ) -> Seated:
        if self.night.teaming:
            holders = [(self._entered_as(side),) for side in sides]
            return Seated(round, number, tuple(sides), tuple(holders), game)
        return Seated(round, number, tuple(sides), tuple(in_groups(s, 1) for s in sides), game)

    @cached_property
    def _seats(self) -> dict[Names, dict[int, tuple[Seated, int]]]:
        seats = defaultdict[Names, dict[int, tuple[Seated, int]]](dict)
        for table in self.tables:  # In each round, those with a stored result come first.
            for side, holders in enumerate(table.holders):
                for holder in holders:
                    seats[holder].setdefault(table.round, (table, side))
        return seats

    def seat(self, holder: Names, round: int) -> tuple[Seated, int] | None:
        """The table and the side."""
        return self._seats[holder].get(round)

    def is_unseen(self, holder: Names, round: int) -> bool:
        """Whether only their card can say if they played, as when winners moved up unseen."""
        return not (self.night.is_drawn(round) or self.seat(holder, round))

    def idle_in(self, holder: Names, round: int) -> Idle | None:
        """Why they did not play, if the chart says that they did not."""
        if self.seat(holder, round) or self.is_unseen(holder, round):
            return None
        return Idle.SAT_OUT if self.night.sat_out(holder, [round]) else Idle.MISSED

    def stored(self, table: Seated, side: int) -> int | None:
        game, player = table.game, table.players[side][0]
        return self.night.format.points(game.as_played[player]) if game else None

    def figure(self, holder: Names, round: int) -> Figure | None:
        card = self.cards.get(holder)
        return card.figure(round) if card else None

    def claims(self, table: Seated) -> list[dict[Names, int]]:
        """For each side, the points that its cards give it at this table."""
        return [
            {each: n for each in side if isinstance(n := self.figure(each, table.round), int)}
            for side in table.holders
        ]

    def holders(self, last_round: int) -> list[Names]:
        """Everyone who may have a card for the rounds up to this one."""
        rounds = range(1, last_round + 1)
        return [
            holder
            for holder in self._keys
            if holder in self.cards or any(self.idle_in(holder, n) is None for n in rounds)
        ]

    def still_out(self, last_round: int) -> list[Names]:
        """Nobody needs a card whose every round has a stored result."""
        rounds = range(1, last_round + 1)
        holders = (holder for holder in self._keys if holder not in self.cards)
        return [holder for holder in holders if self._open_rounds(holder, rounds)]

    def _open_rounds(self, holder: Names, rounds: Iterable[int]) -> list[int]:
        seats, is_drawn = self._seats[holder], self.night.is_drawn
        return [n for n in rounds if (not seats[n][0].game if n in seats else not is_drawn(n))]

    def filled(self, holder: Names) -> Filled:
        if not (card := self.cards.get(holder)):
            return Filled()
        covered = self.rounds_of(card)
        rounds = self._open_rounds(holder, covered)
        unseen = [n for n in rounds if self.is_unseen(holder, n)]
        if card.total is None:
            figures = ((n, card.figure(n)) for n in rounds)
            lines = [self._line(holder, n, own) for n, own in figures if isinstance(own, int)]
            out = [n for n in unseen if card.figure(n) is Idle.SAT_OUT]
            points = sum(line.points or 0 for line in lines)
            return Filled(tuple(lines), points, len(lines), tuple(out), len(out))
        sat_out = min(card.sat_out, len(unseen))
        if not (played := len(rounds) - min(sat_out + card.missed, len(unseen))):
            return Filled(sat_out_unseen=sat_out)
        seats = filter(None, (self.seat(holder, n) for n in covered))
        rest = max(0, card.total - sum(self.stored(*seat) or 0 for seat in seats))
        lines = [self._line(holder, n, None) for n in rounds]
        return Filled(tuple(lines), rest, played, (), sat_out)

    def _line(self, holder: Names, round: int, own: int | None) -> Written:
        """The other cards at the table fill in what this one does not say."""
        by_wins = self.night.format.in_game_points
        if not (seat := self.seat(holder, round)):
            return Written(
                round, points=own, won=bool(own) if by_wins and own is not None else None
            )
        table, side = seat
        theirs = list(self._agreed[round, table.number])
        agreed = theirs.pop(side)
        points = agreed if own is None else own
        against = None if None in theirs else max(filter(None, theirs), default=0)
        won: bool | None = None
        if not by_wins:
            won = None if points is None or against is None else points > against
        elif points is not None:
            won = points > 0
        elif any(theirs):
            won, points = False, 0
        elif against == 0:
            won = True
        players = table.players
        opponents = chain(*zip(*players[:side], *players[side + 1 :], strict=False))
        partners = (name for name in players[side] if self.night.teaming or name not in holder)
        return Written(round, tuple(partners), tuple(opponents), points, against, won)

    @cached_property
    def _agreed(self) -> dict[tuple[int, int], list[int | None]]:
        """Each side's points at the tables with no result, where its cards give just one figure."""
        found = {}
        for table in self.tables:
            if not table.game:
                said = ({*side.values()} for side in self.claims(table))
                found[table.round, table.number] = [s.pop() if len(s) == 1 else None for s in said]
        return found
