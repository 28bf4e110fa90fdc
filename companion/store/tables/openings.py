"""Opening balances: the games that the same sides had won before any were stored."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from companion.base.seating import Sides, in_any_order, side_key
from companion.engine.entries import Won
from companion.engine.setup import set_up_sides
from companion.engine.state import Kind, Setup, State
from companion.evening.rivalry import Opening
from companion.games import kind_of
from companion.store.db.database import Database
from companion.store.db.seals import OPENINGS, PLAYERS
from companion.store.tables.players import Players
from companion.store.tables.tallies import NamedTally, standings_tallies


class Openings:
    def __init__(self, db: Database, players: Players) -> None:
        self._db, self._players = db, players

    def all(self) -> list[Opening]:
        """Two can be for the same sides, once players have been merged. They are added up."""
        found: dict[object, Opening] = {}
        for each in self._by_id().values():
            kind, sides, _ = found.setdefault((each.kind.key, in_any_order(each.sides)), each)
            found[kind.key, in_any_order(sides)] = Opening(kind, sides, self.of(kind, sides))
        return [*found.values()]

    def of(self, kind: Kind, sides: Sides) -> tuple[int, ...]:
        """Each side's wins, in this order of the sides."""
        wins = Counter[frozenset[str]]()
        for each in self._between(kind, sides).values():
            wins.update(dict(zip(map(side_key, each.sides), each.wins, strict=True)))
        return tuple(wins[side_key(side)] for side in sides)

    def save(self, opening: Opening) -> None:
        """It takes the place of any that these sides had. With no wins, it removes that."""
        opening.check()
        kind, sides, wins = opening
        with self._db.transaction():
            old = [(id,) for id in self._between(kind, sides)]
            self._db.write_many("DELETE FROM openings WHERE id = ?", old)
            id = self._db.value("SELECT coalesce(max(id), 0) + 1 FROM openings")
            rows = [
                (id, kind.key, kind.title, side, self._players.ensure(name), wins[side])
                for side, names in enumerate(sides if any(wins) else ())
                for name in names
            ]
            self._db.write_many("INSERT INTO openings VALUES (?, ?, ?, ?, ?, ?)", rows)

    def last_table(self, kind: Kind | None = None) -> Setup | None:
        """The sides whose balance was given last. They are likely to play next."""
        theirs = [each for each in self._by_id().values() if not kind or each.kind.key == kind.key]
        return set_up_sides(theirs[-1].kind, theirs[-1].sides) if theirs else None

    def tallies(self, kind: Kind) -> Iterator[NamedTally]:
        """Each of its wins adds what a game would whose winner is all that is known."""
        for opening in self._by_id().values():
            if opening.kind.key == kind.key:
                start = State.start(set_up_sides(kind, opening.sides))
                for side, wins in enumerate(opening.wins):
                    for seat, other, name, value in standings_tallies(start.after(Won(side))):
                        rival = None if other is None else start.seating[other]
                        yield start.seating[seat], rival, name, value * wins

    def _between(self, kind: Kind, sides: Sides) -> dict[int, Opening]:
        wanted = kind.key, in_any_order(sides)
        found = self._by_id().items()
        return {
            id: each for id, each in found if (each.kind.key, in_any_order(each.sides)) == wanted
        }

    def _by_id(self) -> dict[int, Opening]:
        self._db.check(OPENINGS, PLAYERS)
        kinds, names = {}, defaultdict[int, dict[tuple[int, int], list[str]]](dict)
        for id, key, title, side, wins, name in self._db.rows(
            "SELECT o.id, kind, title, side, wins, name FROM openings o "
            "JOIN players p ON p.id = player ORDER BY o.id, side, name"
        ):
            kinds[id] = kind_of(key, title)
            names[id].setdefault((side, wins), []).append(name)
        return {
            id: Opening(kinds[id], tuple(map(tuple, sides.values())), tuple(n for _, n in sides))
            for id, sides in names.items()
        }
