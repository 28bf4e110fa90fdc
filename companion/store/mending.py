"""Filling a new database with the newest good rows from a damaged one and its backups."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from companion.store import seals, sense
from companion.store.choosing import Choice, choose
from companion.store.copies import Copy
from companion.store.database import Database
from companion.store.formats import add_missing_tallies
from companion.store.games import Games
from companion.store.players import Players
from companion.store.seals import (
    CARD_NIGHTS,
    DETAILS,
    IMPORTS,
    PAYMENTS,
    PLAYERS,
    SEATS,
    SETTINGS,
    SETUP,
    STEPS,
    SUMMARY,
    TAGS,
    TALLIES,
    Part,
)
from companion.store.summaries import Row


@dataclass
class Mended:
    """What was found, for telling the user."""

    sources: dict[Copy | None, set[int]] = field(default_factory=dict)  # Each gave these games.
    doubtful_games: list[int] = field(default_factory=list)
    lost_games: int = 0
    doubtful_parts: set[Part] = field(default_factory=set)


class Mender:
    def __init__(self, copies: Sequence[Copy], db: Database) -> None:
        """The copies are given newest first, and the database is empty."""
        self._copies, self._db = copies, db
        self._games = Games(db, Players(db))
        self._mended = Mended()

    def mend(self) -> Mended:
        # The totals need no mending, because triggers add them up from the tallies.
        with self._db.transaction():
            for part in (PLAYERS, SETTINGS, TAGS, CARD_NIGHTS, PAYMENTS):
                self._mend_part(part)
            for number in self._numbers(SETUP, SEATS):
                self._mend_game(number)
            add_missing_tallies(self._db.connection)
            most = max((copy.write_count or 0 for copy in self._copies), default=0)
            self._db.write("UPDATE writes SET count = ?", most)
            # A deleted game's number is never used again, because a backup may still hold it.
            highest = max((copy.highest_number for copy in self._copies), default=0)
            self._db.write("DELETE FROM sqlite_sequence")
            self._db.write("INSERT INTO sqlite_sequence VALUES ('games', ?)", highest)
        return self._mended

    def _keys(self, *parts: Part) -> set[object]:
        return {key for copy in self._copies for part in parts for key in copy.keys(part)}

    def _numbers(self, *parts: Part) -> list[int]:
        """Damage can leave text where there should be the number of a game or a player."""
        return sorted(key for key in self._keys(*parts) if isinstance(key, int))

    def _mend_part(self, part: Part) -> None:
        keys = self._numbers(part) if part is PLAYERS else self._keys(part)
        choices = [choose(self._copies, part, key) for key in keys]
        # The sure rows go in first, so that they win any clash of names or cards.
        for rows, source, is_sure in sorted(choices, key=lambda choice: not choice.is_sure):
            self._mended.sources.setdefault(source, set())
            if not is_sure:
                self._mended.doubtful_parts.add(part)
                rows = [row for row in rows if sense.makes_sense(part, row)]
            if part is TAGS:
                self._ensure_players(player for *_, player in rows)
            elif part is PAYMENTS:
                self._ensure_players(
                    player for *_, one, other, _ in rows for player in (one, other)
                )
            self._insert(part, rows)

    def _mend_game(self, number: int) -> None:
        chosen = {part: choose(self._copies, part, number) for part in seals.OF_A_GAME}
        if all(choice.is_sure for choice in chosen.values()):
            is_kept = self._add_as_it_was(number, chosen)
        else:
            is_kept = self._add_by_replaying(number, chosen)
        if is_kept:
            for part, choice in chosen.items():
                if part is not IMPORTS and choice.rows:
                    self._mended.sources.setdefault(choice.source, set()).add(number)
            if not all(chosen[part].is_sure for part in (SETUP, SEATS, STEPS, DETAILS)):
                self._mended.doubtful_games.append(number)
        elif sum(bool(chosen[part].rows) for part in (SETUP, SEATS, STEPS)) > 1:
            # Rows of one part alone are not a game, but another game's with a damaged key.
            self._mended.lost_games += 1

    def _add_as_it_was(self, number: int, chosen: dict[Part, Choice]) -> bool:
        if not (chosen[SUMMARY].rows and self._add(number, chosen, chosen[STEPS].rows)):
            return False
        self._games.write_summary(chosen[SUMMARY].rows[0])
        self._insert(TALLIES, chosen[TALLIES].rows)
        return True

    def _add_by_replaying(self, number: int, chosen: dict[Part, Choice]) -> bool:
        setups, seats = chosen[SETUP].rows, chosen[SEATS].rows
        details = [row for row in chosen[DETAILS].rows if sense.makes_sense(DETAILS, row)]
        chosen = chosen | {DETAILS: chosen[DETAILS]._replace(rows=details)}
        if not (setups and (start := sense.new_game(setups[0], len(seats), *details[:1]))):
            return False
        game, steps = sense.play_on(start, chosen[STEPS].rows)
        if is_added := self._add(number, chosen, steps):
            self._games.summarise(number, game)
        return is_added

    def _add(self, number: int, chosen: dict[Part, Choice], steps: list[Row]) -> bool:
        seats = [
            (number, seat, self._some_player(now), first if isinstance(first, int) else None)
            for seat, (_, _, now, first) in enumerate(chosen[SEATS].rows)
        ]
        if not (seats and self._insert(SETUP, chosen[SETUP].rows[:1])):
            return False
        self._ensure_players(player for row in seats for player in row[2:])
        for part in (IMPORTS, DETAILS):
            self._insert(part, chosen[part].rows)
        self._insert(SEATS, seats)
        self._insert(STEPS, steps)
        return True

    def _some_player(self, id: object) -> int:
        """A seat that has lost its player's number is given a new player."""
        if isinstance(id, int):
            return id
        new: int = self._db.value("SELECT coalesce(max(id), 0) + 1 FROM players")
        self._ensure_players([new])
        return new

    def _ensure_players(self, players: Iterable[object]) -> None:
        """A player whose name is lost keeps their games, under a name that can be changed."""
        for id in players:
            if id is not None and self._insert(
                PLAYERS, [(id, f"Unknown {id}", f"unknown {id}", 0)]
            ):
                self._mended.doubtful_parts.add(PLAYERS)

    def _insert(self, part: Part, rows: list[Row]) -> bool:
        """Insert the rows that clash with none already there. Say whether there were any."""
        values = ", ".join("?" for _ in part.columns.split(", "))
        sql = f"INSERT OR IGNORE INTO {part.table} ({part.columns}) VALUES ({values})"
        return self._db.connection.executemany(sql, rows).rowcount > 0
