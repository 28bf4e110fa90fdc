"""A card night together with its games: how each table stands, and who is ahead."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple, TypeVar

from companion.base.errors import Refused
from companion.engine.state import Setup
from companion.evening.nights.comings_and_goings import one_short
from companion.evening.nights.night import CardNight, by_round
from companion.evening.nights.pile import Pile
from companion.evening.nights.play_offs import after_play_offs
from companion.evening.nights.prizes import prizes
from companion.evening.nights.ranking import Ranked, ranking
from companion.evening.summary import Status, Summary, score_line

G = TypeVar("G")


class Sitting(NamedTuple):
    """One table in one round."""

    round: int
    table: int
    setup: Setup
    game: Summary | None = None
    sides: tuple[str, ...] = ()  # This is what each side is called.
    is_of_a_drive: bool = False

    @property
    def result(self) -> tuple[int, ...]:
        """Its final scores, if it has them. At a drive the winners have 1, and the others 0."""
        if not (self.game and self.game.is_finished):
            return ()
        winner = self.game.winner
        return (self.won_by(winner) if winner is not None else ()) or self.game.scores

    def won_by(self, side: int) -> tuple[int, ...]:
        """The result of a drive's game. It is empty at any other night."""
        sides = range(self.setup.seating.sides if self.is_of_a_drive else 0)
        return tuple(int(each == side) for each in sides)

    def in_words(self, result: Sequence[int]) -> str:
        if not result:
            return " v ".join(self.sides)
        # Even at a drive there may be no winner, because an imported game can be of any kind.
        for side, name in enumerate(self.sides):
            if tuple(result) == self.won_by(side):
                return f"{name} won"
        return score_line(self.setup, result, called=self.sides)

    @property
    def so_far(self) -> str:
        """Its result, its score if it is being played, or else who sits there."""
        if self.game and self.is_live:
            return self.game.score_line
        return self.in_words(self.result) if self.result or not self.game else self.game.outcome

    @property
    def is_finished(self) -> bool:
        return bool(self.game and self.game.is_finished)

    @property
    def is_live(self) -> bool:
        """Whether it is being scored hand by hand, on this device or a phone."""
        return bool(self.game and self.game.status is Status.UNFINISHED and self.game.entries)

    @property
    def scored(self) -> Summary | None:
        """Its game, if that has a score to show."""
        return self.game if self.is_finished or self.is_live else None

    def is_contradicted_by(self, scores: Sequence[int]) -> bool:
        """A game that is half scored can end on any scores that are no lower than it has."""
        so_far = self.game.scores if self.game and self.is_live and not self.is_of_a_drive else ()
        return self.is_finished or any(new < old for new, old in zip(scores, so_far, strict=False))

    @property
    def game_in_play(self) -> Summary | None:
        """A table whose game was abandoned begins another."""
        return self.game if self.game and self.game.status is not Status.ABANDONED else None

    @property
    def blank_setup(self) -> Setup:
        return replace(self.setup, info=replace(self.setup.info, id=None, date=None))


class Place(NamedTuple):
    """What a result takes up. With no round, it takes up nothing."""

    round: int
    table: int
    players: Iterable[str]


def those_that_count(games: Sequence[G], place_of: Callable[[G], Place]) -> list[G]:
    """If a table was both scored live and imported, the game that was stored last counts."""
    kept: list[G] = []
    taken = defaultdict[int, set[object]](set)
    for game in reversed(games):
        round, table, players = place_of(game)
        claims = {table, *players} if table else {*players}
        if not round or taken[round].isdisjoint(claims):
            kept.append(game)
            taken[round] |= claims
    return kept[::-1]


def _place_of(game: Summary) -> Place:
    info = game.setup.info
    return Place(info.round if game.is_finished else 0, info.table, game.setup.seating.names)


@dataclass(frozen=True)
class Progress:
    night: CardNight
    games: Sequence[Summary]

    def following(self, games: Sequence[Summary]) -> "Progress":
        """The same night a little later. Most taps finish no game, and so leave its ranking."""
        later = Progress(self.night, games)
        if [g for g in games if g.is_finished] == [g for g in self.games if g.is_finished]:
            kept = vars(self).keys() & {"ranking", "figures", "prizes", "climbs"}
            vars(later).update({name: vars(self)[name] for name in kept})
        return later

    @cached_property
    def scores(self) -> list[object]:
        """All that is shown of its games, to tell whether that has changed."""
        return [(game.setup, game.scores, game.status, not game.entries) for game in self.games]

    @cached_property
    def ranking(self) -> list[Ranked]:
        ranked = ranking(self.night, self._counted)
        return after_play_offs(self.night, ranked) if self.night.kitty.play_offs else ranked

    @cached_property
    def figures(self) -> list[str]:
        """Each figure that decides the ranking, after those that show how it came about."""
        ranked_by = self.night.format.ranked_by
        every = ["rounds", "sat_out", *(["points"] if "average" in ranked_by else []), *ranked_by]
        for seldom in ("sat_out", "head_to_head"):
            if seldom in every and not any(getattr(each.totals, seldom) for each in self.ranking):
                every.remove(seldom)
        return every

    @cached_property
    def prizes(self) -> dict[str, int]:
        return prizes(self.night, self.ranking)

    @cached_property
    def climbs(self) -> dict[str, int]:
        """How many places each player has risen in the latest round that has a result."""
        if any(ranked.written for ranked in self.ranking):  # Cards come in all at once.
            return {ranked.player: 0 for ranked in self.ranking}
        latest = max((p.round for ranked in self.ranking for p in ranked.card), default=0)
        earlier = [game for n, games in self._rounds.items() if n < latest for game in games]
        night = replace(self.night, cards={}) if self.night.cards else self.night
        before = {ranked.player: ranked.rank for ranked in ranking(night, earlier)}
        return {now.player: before.get(now.player, now.rank) - now.rank for now in self.ranking}

    @cached_property
    def _rounds(self) -> dict[int, list[Summary]]:
        return by_round(those_that_count(self.games, _place_of))

    @property
    def _counted(self) -> list[Summary]:
        return [game for each in self._rounds.values() for game in each]

    def sittings(self, round: int) -> list[Sitting]:
        """The round's tables. Where a game is stored, its own players are the ones who sat."""
        if round not in self._sittings:
            self._sittings[round] = self._tables_of(round)
        return self._sittings[round]

    @cached_property
    def _sittings(self) -> dict[int, list[Sitting]]:
        return {}

    def _tables_of(self, round: int) -> list[Sitting]:
        night = self.night
        charted = len(night.rounds[round - 1].tables) if round <= len(night.rounds) else 0

        def sitting(table: int, setup: Setup, game: Summary | None = None) -> Sitting:
            sides = tuple(map(night.called, setup.seating.teams))
            return Sitting(round, table, setup, game, sides, night.format.is_a_drive)

        found = {n: sitting(n, night.setup_at(round, n)) for n in range(1, charted + 1)}
        games = self._rounds.get(round, [])
        # A finished game comes last, and so takes the place of one that was left unfinished.
        for game in sorted(games, key=lambda game: (not game.setup.info.table, game.is_finished)):
            table = game.setup.info.table or max(found, default=0) + 1
            found[table] = sitting(table, game.setup, game)
        return [found[table] for table in sorted(found)]

    def sitting(self, round: int, table: int) -> Sitting | None:
        return next((each for each in self.sittings(round) if each.table == table), None)

    def sitting_of(self, round: int, player: str) -> Sitting | None:
        theirs = (each for each in self.sittings(round) if player in each.setup.seating.names)
        return next(theirs, None)

    def side_in(self, round: int, player: str) -> tuple[str, ...]:
        """A player with any fixed partners, as they sat or sat out in this round."""
        night = self.night
        tables = (each.setup.seating.teams for each in self.sittings(round))
        sides = (*chain(*tables), *night.in_sides(night.rounds[round - 1].out))
        if not (side := next((side for side in sides if player in side), None)):
            raise Refused(f"{player} has no seat in round {round}")
        return side if night.teaming else (player,)

    def rules_for(self, sitting: Sitting, scores: Sequence[int]) -> Setup:
        """The rules by which a table ended on these scores, which differ if time ran out."""
        setup = self.full_length(sitting)
        if len(scores) != setup.seating.sides:
            raise Refused("Each side needs a score")
        if sitting.is_of_a_drive:
            if tuple(scores) not in map(sitting.won_by, range(len(scores))):
                raise Refused("A drive's result is only who won")
            return setup
        try:
            setup.kind.reported_winner(setup, scores)
        except Refused:
            if short := self.night.format.cut_short(setup, scores):
                return short
            raise
        return setup

    def full_length(self, sitting: Sitting) -> Setup:
        """A table's rules, as they were before any result said that it had run out of time."""
        own, format, night = sitting.setup, self.night.format, self.night.rules.options
        full = replace(own, options={**own.options, **{key: night[key] for key in format.options}})
        scores = sitting.game.scores if sitting.game else ()
        was_cut_short = scores and format.cut_short(full, scores) == own
        return full if was_cut_short else own

    def waiting_for(self, round: int) -> list[Sitting]:
        return [sitting for sitting in self.sittings(round) if not sitting.is_finished]

    def sitting_out(self, round: int) -> list[str]:
        """Someone who has gone home sat out earlier rounds, but is not sitting out this one."""
        night = self.night
        out = night.rounds[round - 1].out if round <= len(night.rounds) else ()
        return [name for name in out if round < night.round or name in night.here]

    def has_begun(self, round: int) -> bool:
        return any(game.entries for game in self._rounds.get(round, ()))

    @property
    def last_begun(self) -> int:
        """The last round that has any score, or 0. It and those before cannot be drawn again."""
        return max(filter(self.has_begun, range(1, self.last_round + 1)), default=0)

    @property
    def next_to_draw(self) -> int:
        """The first round after this one that can still be drawn again."""
        return max(self.night.round, self.last_begun) + 1

    @property
    def one_short(self) -> tuple[str, ...]:
        """Those with whom a latecomer could still make a table in this round."""
        return one_short(self.night) if self.last_begun <= self.night.round else ()

    @property
    def last_round(self) -> int:
        """The last round to show. Once the night has ended, that is the last one played."""
        played = max(filter(self.has_begun, self._rounds), default=1)
        on_cards = max((card.last_round for card in self.night.cards.values()), default=0)
        played = max(played, min(on_cards, len(self.night.rounds)))
        return played if self.night.ended else max(played, len(self.night.rounds))

    @cached_property
    def placed(self) -> list[Ranked]:
        """The podium's ranking, after any play-offs, and without anyone who cannot win a prize."""
        able = [ranked for ranked in self.ranking if self.night.can_win(ranked.names)]
        return after_play_offs(self.night, able or self.ranking)

    @cached_property
    def is_over_on_cards(self) -> bool:
        """Every card is in, and no round is left that the host is following on the device."""
        night = self.night
        if not night.cards:
            return False
        pile = Pile(night, self._counted)
        last = pile.last_round
        return not pile.still_out(last) and (last > night.round or last == len(night.rounds))

    @property
    def leaders(self) -> list[str]:
        return [ranked.player for ranked in self.placed if ranked.rank == 1]

    @property
    def with_winners_moved_up(self) -> CardNight:
        """The plan with this round drawn, if it was waiting only for the last one's results."""
        night, round = self.night, self.night.round
        if night.is_drawn(round) or not night.is_drawn(round - 1) or self.waiting_for(round - 1):
            return night
        charted = self.sittings(round - 1)[: len(night.rounds[round - 2].tables)]
        return night.moved_up(round, [each.game.winner if each.game else None for each in charted])
