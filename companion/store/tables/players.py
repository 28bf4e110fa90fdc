"""The people who play. Games point to them, so history follows a new name."""

import re
from collections.abc import Container, Iterable
from itertools import count
from typing import NamedTuple
from uuid import uuid4

from companion.base.errors import Refused
from companion.base.seating import clean_name, folded
from companion.engine.setup import is_placeholder
from companion.store.db.database import Database
from companion.store.db.seals import CARD_NIGHTS, IDENTITIES, PLAYERS, TALLIES
from companion.store.tables.night_plans import read_stored_plan, with_player_merged


class Player(NamedTuple):
    id: int
    name: str
    retired: bool


def is_anonymous(name: str) -> bool:
    return bool(re.fullmatch(r"Anonymous \d+", name))


class Players:
    def __init__(self, db: Database) -> None:
        self._db = db

    def all(self) -> list[Player]:
        self._db.check(PLAYERS)
        rows = self._db.rows("SELECT id, name, retired FROM players ORDER BY retired, folded")
        return [Player(id, name, bool(retired)) for id, name, retired in rows]

    def people(self) -> list[Player]:
        """Everyone but "Player 2" and the like, which only hold a seat that nobody has named."""
        return [player for player in self.all() if not is_placeholder(player.name)]

    def unnamed_seats(self) -> list[Player]:
        """The placeholders that have sat in a stored game."""
        seats = [player for player in self.all() if is_placeholder(player.name)]
        unplayed = self._unplayed(seat.id for seat in seats)
        return [seat for seat in seats if seat.id not in unplayed]

    def most_recent_first(self) -> list[str]:
        """The people who have not retired, by name. Anyone who has not played here comes last."""
        self._db.check(PLAYERS)
        rows = self._db.rows(
            "SELECT name FROM players LEFT JOIN "
            "(SELECT player, max(game) FILTER (WHERE game NOT IN imports) AS here, "
            "max(game) AS anywhere FROM seats GROUP BY player) ON player = id WHERE NOT retired "
            "ORDER BY here DESC NULLS LAST, anywhere DESC NULLS LAST, folded"
        )
        return [name for (name,) in rows if not is_placeholder(name)]

    def find(self, name: str) -> int | None:
        found: int | None = self._db.value("SELECT id FROM players WHERE folded = ?", folded(name))
        return found

    def ensure(self, name: str) -> int:
        self._db.check(PLAYERS)
        if found := self.find(name):
            return found
        new = int(self._db.value("SELECT coalesce(max(id), 0) + 1 FROM players"))
        with self._db.transaction():
            sql = "INSERT INTO players (id, name, folded) VALUES (?, ?, ?)"
            self._db.write(sql, new, clean_name(name), folded(name))
            self.identify(new, [uuid4().hex])
        return new

    def identities(self) -> dict[str, list[str]]:
        """What each player is known by in exports, whatever they are called."""
        self._db.check(PLAYERS, IDENTITIES)
        found: dict[str, list[str]] = {}
        sql = "SELECT name, identity FROM identities JOIN players ON id = player ORDER BY 1, 2"
        for name, identity in self._db.rows(sql):
            found.setdefault(name, []).append(identity)
        return found

    def identify(self, player: int, identities: Iterable[str]) -> None:
        rows = ((identity, player) for identity in identities)
        self._db.write_many("INSERT OR IGNORE INTO identities VALUES (?, ?)", rows)

    def rename(self, player: int, name: str) -> None:
        name = clean_name(name)
        if is_placeholder(name):
            raise Refused(f"“{name}” is kept for a seat that nobody has named")
        if self.find(name) not in (None, player):
            raise Refused(f"There is already a {name}. If they are one person, merge them")
        sql = "UPDATE players SET name = ?, folded = ? WHERE id = ?"
        self._db.write(sql, name, folded(name), player)

    def retire(self, player: int, *, retired: bool = True) -> None:
        self._db.write("UPDATE players SET retired = ? WHERE id = ?", retired, player)

    def has_played(self, player: int) -> bool:
        """Whether any game, card night, payment or opening balance names them."""
        return not self._unplayed([player])

    def _is_in_the_book(self, player: int) -> bool:
        sql = (
            "SELECT 1 FROM seats WHERE ?1 IN (player, substitute_for) "
            "UNION ALL SELECT 1 FROM payments WHERE ?1 IN (payer, payee) "
            "UNION ALL SELECT 1 FROM openings WHERE player = ?1 LIMIT 1"
        )
        return bool(self._db.value(sql, player))

    def _at_card_nights(self) -> set[int]:
        plans = self._db.rows("SELECT plan FROM card_nights")
        return {int(id) for (plan,) in plans for id in read_stored_plan(plan, str).everyone}

    def _unplayed(self, players: Iterable[int]) -> list[int]:
        """The plans are slow to read, so that is done once, and only if need be."""
        self._db.check(CARD_NIGHTS)
        rest = [player for player in players if not self._is_in_the_book(player)]
        at_nights = self._at_card_nights() if rest else set()
        return [player for player in rest if player not in at_nights]

    def delete(self, player: int) -> None:
        if self.has_played(player):
            raise Refused("They have played, so they can only be made anonymous")
        self._forget(player)

    def _forget(self, player: int) -> None:
        with self._db.transaction():
            self._db.write("DELETE FROM tags WHERE player = ?", player)
            self._db.write("DELETE FROM totals WHERE ?1 IN (player, rival)", player)
            self._db.write("DELETE FROM players WHERE id = ?", player)

    def delete_the_unused(self, players: Iterable[int]) -> None:
        """Of these, delete any who has neither played nor been given a tag."""
        for player in self._unplayed(players):
            if not self._db.value("SELECT 1 FROM tags WHERE player = ?", player):
                self._forget(player)

    def unused_anonymous_name(self, also_taken: Container[str] = ()) -> str:
        names = (f"Anonymous {number}" for number in count(1))
        return next(name for name in names if not (self.find(name) or folded(name) in also_taken))

    def make_anonymous(self, player: int) -> None:
        """Their games stay, under a name that is nobody's. Their own name and their tag go."""
        with self._db.transaction():
            self.rename(player, self.unused_anonymous_name())
            self.retire(player)
            self._db.write("DELETE FROM tags WHERE player = ?", player)

    def merge(self, player: int, into: int) -> None:
        """Give all of one player's games to another, and forget the first name."""
        db = self._db
        met = (
            "SELECT 1 FROM seats WHERE player IN (?1, ?2) GROUP BY game HAVING count(*) > 1 UNION "
            "SELECT 1 FROM openings WHERE player IN (?1, ?2) GROUP BY id HAVING count(*) > 1"
        )
        if player == into or db.value(met, player, into):
            raise Refused("They have sat in the same game, so they cannot be one person")
        with db.transaction():
            self._merge_in_card_nights(player, into)
            # Out and in again, so that the triggers move the totals too.
            theirs = "FROM tallies WHERE player = ? OR rival = ?"
            db.check(TALLIES)
            tallies = db.rows(f"SELECT * {theirs}", player, player)
            db.write(f"DELETE {theirs}", player, player)
            moved = (
                (game, kind, *(into if who == player else who for who in (one, rival)), name, value)
                for game, kind, one, rival, name, value in tallies
            )
            db.write_many("INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?)", moved)
            db.write("DELETE FROM totals WHERE player = ? OR rival = ?", player, player)
            db.write("UPDATE seats SET player = ? WHERE player = ?", into, player)
            db.write("UPDATE seats SET substitute_for = ? WHERE substitute_for = ?", into, player)
            db.write("UPDATE openings SET player = ? WHERE player = ?", into, player)
            db.write("UPDATE tags SET player = ? WHERE player = ?", into, player)
            db.write("UPDATE identities SET player = ? WHERE player = ?", into, player)
            db.write("UPDATE payments SET payer = ? WHERE payer = ?", into, player)
            db.write("UPDATE payments SET payee = ? WHERE payee = ?", into, player)
            db.write("DELETE FROM payments WHERE payer = payee")
            db.write("DELETE FROM players WHERE id = ?", player)

    def _merge_in_card_nights(self, player: int, into: int) -> None:
        self._db.check(CARD_NIGHTS)
        for name, plan in self._db.rows("SELECT folded, plan FROM card_nights"):
            merged = with_player_merged(plan, player, into)
            self._db.write("UPDATE card_nights SET plan = ? WHERE folded = ?", merged, name)
