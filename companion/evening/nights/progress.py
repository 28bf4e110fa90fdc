"""A card night together with its games: how each table stands, and who is ahead."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from companion.engine.state import Setup
from companion.evening.nights.night import CardNight, by_round
from companion.evening.nights.prizes import prizes
from companion.evening.nights.ranking import Ranked, ranking
from companion.evening.summary import Status, Summary


class Sitting(NamedTuple):
    """One table in one round."""

    round: int
    table: int
    setup: Setup
    game: Summary | None = None

    @property
    def is_finished(self) -> bool:
        return bool(self.game and self.game.is_finished)

    @property
    def is_live(self) -> bool:
        """Whether it is being scored on this device."""
        return bool(self.game and self.game.status is Status.UNFINISHED and self.game.entries)


@dataclass(frozen=True)
class Progress:
    night: CardNight
    games: Sequence[Summary]

    @cached_property
    def ranking(self) -> list[Ranked]:
        return ranking(self.night.format, [game for each in self._rounds.values() for game in each])

    @cached_property
    def prizes(self) -> dict[str, int]:
        return prizes(self.night, self.ranking)

    @cached_property
    def climbs(self) -> dict[str, int]:
        """How many places each player has risen in the latest round that has a result."""
        latest = max((p.round for ranked in self.ranking for p in ranked.card), default=0)
        earlier = [game for n, games in self._rounds.items() if n < latest for game in games]
        before = {ranked.player: ranked.rank for ranked in ranking(self.night.format, earlier)}
        return {now.player: before.get(now.player, now.rank) - now.rank for now in self.ranking}

    @cached_property
    def _rounds(self) -> dict[int, list[Summary]]:
        """If a table was both scored live and imported, the game that was stored last counts."""
        kept: list[Summary] = []
        taken: set[tuple[int, object]] = set()
        for game in reversed(self.games):
            info = game.setup.info
            claims = {(info.round, who) for who in (info.table, *game.setup.seating.names) if who}
            if not (info.round and game.is_finished):
                kept.append(game)
            elif taken.isdisjoint(claims):
                kept.append(game)
                taken |= claims
        return by_round(kept[::-1])

    def sittings(self, round: int) -> list[Sitting]:
        """The round's tables. Where a game is stored, its own players are the ones who sat."""
        night = self.night
        charted = len(night.rounds[round - 1].tables) if round <= len(night.rounds) else 0
        found = {n: Sitting(round, n, night.setup_at(round, n)) for n in range(1, charted + 1)}
        games = self._rounds.get(round, [])
        # A finished game comes last, and so takes the place of one that was left unfinished.
        for game in sorted(games, key=lambda game: (not game.setup.info.table, game.is_finished)):
            table = game.setup.info.table or max(found, default=0) + 1
            found[table] = Sitting(round, table, game.setup, game)
        return [found[table] for table in sorted(found)]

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
    def last_round(self) -> int:
        """The last round to show. Once the night has ended, that is the last one played."""
        played = max(filter(self.has_begun, self._rounds), default=1)
        return played if self.night.ended else max(played, len(self.night.rounds))

    @cached_property
    def on_few_rounds(self) -> list[Ranked]:
        """Those who are ranked by their average over less than half of the rounds played."""
        if "average" not in self.night.format.ranked_by:
            return []
        return [ranked for ranked in self.ranking if 2 * ranked.totals.rounds < self.rounds_played]

    @cached_property
    def rounds_played(self) -> int:
        return len({played.round for ranked in self.ranking for played in ranked.card})

    @property
    def leaders(self) -> list[str]:
        return [ranked.player for ranked in self.ranking if ranked.rank == 1]
