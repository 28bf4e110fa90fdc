"""Games: their setup, their steps, and the summary that is written with each step."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from companion.base.dates import evening_of
from companion.base.errors import CompanionError, Refused, StoreError
from companion.base.seating import folded
from companion.engine.game import Game
from companion.engine.log import Log, LogStep
from companion.engine.state import GameInfo, Kind, Setup
from companion.evening.summary import Summary
from companion.games import is_known, kind_of, name_in
from companion.store.db.database import Database
from companion.store.db.failures import Damaged
from companion.store.db.memo import Known
from companion.store.db.seals import (
    DETAILS,
    EARLIER_RULES,
    PLACES,
    PLAYERS,
    SEATS,
    SETUP,
    STEPS,
    SUMMARY,
)
from companion.store.tables.players import Players
from companion.store.tables.refereed import Outcome, Refereed
from companion.store.tables.rows import (
    BAD_DATA,
    TITLE,
    Row,
    read_setup,
    read_step,
    read_summary,
    write_added,
    write_details,
    write_step,
)
from companion.store.tables.seasons import Seasons

# This condition leaves out rematches that have no entries yet, since they have not been played.
PLAYED = "(entries > 0 OR rematch_of IS NULL)"
EVENT = "(SELECT folded FROM details WHERE game = number)"
_HIGHEST_NUMBER = """
    SELECT max(coalesce(max(number), 0), coalesce((SELECT max(seq) FROM sqlite_sequence
    WHERE typeof(seq) = 'integer' AND seq < 1e12), 0)) FROM games
"""
_PARTS = tuple(part.name for part in (SETUP, SUMMARY, SEATS, DETAILS, PLACES, STEPS, EARLIER_RULES))
_SEALS_OF_A_NIGHT = f"""
    SELECT game, (SELECT group_concat(seal) FROM seals WHERE part IN {_PARTS} AND key = +game)
    FROM details WHERE folded = ? AND round = coalesce(?, round) ORDER BY game
"""


class UnreadableGame(StoreError):
    """One stored game makes no sense to this release. The database itself is sound."""


class Games:
    def __init__(self, db: Database, players: Players, known: Known | None = None) -> None:
        self._db, self._known = db, known or Known()
        self._players = players
        self._seasons = Seasons(db)

    def add(self, game: Game, steps: Iterable[LogStep] = (), rematch_of: int | None = None) -> int:
        """Store a new game with the steps that led to it, and return its number."""
        return self._add(Refereed.of(game, steps), rematch_of)

    def add_imported(self, game: Refereed) -> None:
        with self._db.transaction():
            self.mark_imported(self._add(game, None))

    def mark_imported(self, number: int) -> None:
        self._db.write("INSERT INTO imports VALUES (?)", number)

    def _add(self, game: Refereed, rematch_of: int | None) -> int:
        setup, info = game.setup, game.setup.info
        if self.number_of(info.id) is not None:
            raise Refused(f"A game with the id {info.id} is already stored")
        if info.season:
            self._seasons.check_kind(info.season, setup.kind)
        with self._db.transaction():
            # The number is written out, because no seal covers the sequence that it comes from.
            number, *summary = game.outcome.row(self.highest_number() + 1)
            self._db.write(
                f"INSERT INTO games ({SETUP.columns}, entries, scores, winner, abandoned) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                *(number, info.id, setup.kind.key, json.dumps(setup.options), setup.dealer),
                *(info.date, evening_of(info.date), info.match, info.first_to),
                *(info.stake, rematch_of, *summary),
            )
            self._write_steps(number, game.steps)
            self._write_details(number, info)
            if info.event and info.season and not self._seasons.of_night(info.event):
                self._seasons.place(info.event, info.season, setup.kind)
            self._write_seats(number, setup)
            if places := setup.seating.places:
                self._db.write("INSERT INTO places VALUES (?, ?)", number, json.dumps(places))
            self.add_tallies(number, setup.kind.key, game.outcome.tallies)
        return int(number)

    def append(self, number: int, step: LogStep, after: Game) -> None:
        with self._db.transaction():
            self._db.write(
                "INSERT INTO steps SELECT ?1, coalesce(max(sequence), 0) + 1, ?2 FROM steps "
                "WHERE game = ?1",
                *(number, write_step(step, after.setup)),
            )
            self._db.write("DELETE FROM imports WHERE game = ?", number)
            self.summarise(number, after)

    def _write_steps(self, number: int, steps: str) -> None:
        # One statement for all of the rows is far quicker, because of the seals' triggers.
        sql = "INSERT INTO steps SELECT ?, key + 1, value FROM json_each(?)"
        self._db.write(sql, number, steps)

    def change_rules(self, number: int, replayed: Game) -> None:
        """Store a game as it is under other house rules, and keep what that replaces."""
        setup = replayed.setup
        with self._db.transaction():
            self._db.write(
                "INSERT INTO earlier_rules SELECT number, (SELECT count(*) + 1 FROM earlier_rules "
                "WHERE game = number), options, ?, ? FROM games WHERE number = ?",
                *(json.dumps(self.step_texts(number)), len(replayed.entries), number),
            )
            steps = write_added(replayed.entries, setup)
            self._rewrite(number, json.dumps(setup.options), json.dumps(steps))
            self._summarise_anew(number, replayed)

    def kept_by_new_rules(self, number: int) -> int | None:
        """How many entries the game's last change of rules left, if it has had one."""
        self._db.check(EARLIER_RULES, key=number)
        sql = "SELECT kept FROM earlier_rules WHERE game = ? ORDER BY sequence DESC"
        kept: int | None = self._db.value(sql, number)
        return kept

    def restore_rules(self, number: int) -> None:
        """Take back the game's last change of rules."""
        self._db.check(EARLIER_RULES, key=number)
        sql = "SELECT sequence, options, steps FROM earlier_rules WHERE game = ? ORDER BY 1"
        *_, (sequence, options, steps) = self._db.rows(sql, number)
        with self._db.transaction():
            sql = "DELETE FROM earlier_rules WHERE game = ? AND sequence = ?"
            self._db.write(sql, number, sequence)
            self._rewrite(number, options, steps)
            self._summarise_anew(number, self.replayed(number))

    def _summarise_anew(self, number: int, game: Game) -> None:
        """New rules can give the game another name, and so put it in other standings."""
        self._db.write("UPDATE games SET kind = ? WHERE number = ?", game.setup.kind.key, number)
        self.summarise(number, game)

    def _rewrite(self, number: int, options: str, steps: str) -> None:
        self._db.write("UPDATE games SET options = ? WHERE number = ?", options, number)
        self._db.write("DELETE FROM steps WHERE game = ?", number)
        self._db.write("DELETE FROM imports WHERE game = ?", number)
        self._write_steps(number, steps)

    def redate(self, number: int, info: GameInfo) -> None:
        sql = "UPDATE games SET date = ?, night = ?, match = ? WHERE number = ?"
        self._db.write(sql, info.date, evening_of(info.date), info.match, number)

    def change_terms(self, number: int, info: GameInfo) -> None:
        """Store a game's match and stake. If the stake has changed, call `summarise` too."""
        with self._db.transaction():
            sql = "UPDATE games SET match = ?, first_to = ?, stake = ? WHERE number = ?"
            self._db.write(sql, info.match, info.first_to, info.stake, number)
            self._db.write("DELETE FROM details WHERE game = ?", number)
            self._write_details(number, info)

    def _write_details(self, number: int, info: GameInfo) -> None:
        if (row := write_details(number, info)) != write_details(number, GameInfo()):
            self._db.write("INSERT INTO details VALUES (?, ?, ?, ?, ?, ?)", *row)

    def reseat(self, number: int, game: Game) -> None:
        """Store who sits in each seat, as this game's setup now has it, and update the summary."""
        with self._db.transaction():
            self._write_seats(number, game.setup)
            self.summarise(number, game)

    def _write_seats(self, number: int, setup: Setup) -> None:
        ensure, firsts = self._players.ensure, setup.info.substitutes
        seats = [
            (number, seat, ensure(name), ensure(firsts[seat]) if seat in firsts else None)
            for seat, name in enumerate(setup.seating.names)
        ]
        self._db.write_many("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?)", seats)

    def summarise(self, number: int, game: Game) -> None:
        """Store the game's scores and result, and replace what it adds to the standings."""
        outcome = Outcome.of(game)
        with self._db.transaction():
            self.write_summary(outcome.row(number))
            self._db.write("DELETE FROM tallies WHERE game = ?", number)
            if outcome.winner is not None:
                self.add_tallies(number, game.setup.kind.key, outcome.tallies)

    def add_tallies(self, number: int, kind: str, tallies: str) -> None:
        """`tallies` is a JSON list of `SeatsTally`."""
        # The statement looks the players up, so that a replay never copies a damaged seat.
        self._db.write(
            "INSERT INTO tallies SELECT ?1, ?2, one.player, coalesce(other.player, 0), "
            "json_extract(value, '$[2]'), json_extract(value, '$[3]') FROM json_each(?3) "
            "CROSS JOIN seats one ON (one.game, one.seat) = (?1, json_extract(value, '$[0]')) "
            "LEFT JOIN seats other ON (other.game, other.seat) = (?1, json_extract(value, '$[1]'))",
            *(number, kind, tallies),
        )

    def write_summary(self, row: Row) -> None:
        number, *values = row
        sql = "UPDATE games SET entries = ?, scores = ?, winner = ?, abandoned = ? WHERE number = ?"
        self._db.write(sql, *values, number)

    def rebuild_summaries(self) -> list[str]:
        """Replay every game and write its summary again.

        A game that cannot be opened keeps its old summary. Return a message for each such game.
        """
        troubles = []
        with self._db.transaction():
            for summary in self.history():
                try:
                    game = self.load(summary)
                except StoreError as error:
                    troubles.append(f"{summary.setup.info.id}: {error.reason}")
                else:
                    self.summarise(summary.number, game)
        return troubles

    def delete(self, *numbers: int) -> None:
        with self._db.transaction():
            self._db.write_many("DELETE FROM games WHERE number = ?", [(n,) for n in numbers])
            self._seasons.forget_deleted_nights()

    def number_of(self, id: str | None) -> int | None:
        number: int | None = self._db.value("SELECT number FROM games WHERE id = ?", id)
        return number

    def highest_number(self) -> int:
        """The highest number that any game has had, even a deleted one."""
        return int(self._db.value(_HIGHEST_NUMBER))

    def numbers(self) -> list[int]:
        return [n for (n,) in self._db.rows(f"SELECT number FROM games WHERE {PLAYED} ORDER BY 1")]

    def is_imported(self, number: int) -> bool:
        """Whether it came from a record, and has not been played on here."""
        return bool(self._db.value("SELECT 1 FROM imports WHERE game = ?", number))

    def count(self) -> int:
        return int(self._db.value(f"SELECT count(*) FROM games WHERE {PLAYED}"))

    def has_steps(self, number: int) -> bool:
        """Those that a change of rules has dropped count, since Undo can bring them back."""
        sql = (
            "SELECT 1 FROM steps WHERE game = ?1 UNION ALL "
            "SELECT 1 FROM earlier_rules WHERE game = ?1 AND steps != '[]' LIMIT 1"
        )
        return bool(self._db.value(sql, number))

    def step_of(self, number: int) -> int:
        """A number that every step raises. So does a change of rules, though that drops steps."""
        sql = (
            "SELECT (SELECT count(*) FROM steps WHERE game = ?1) + (SELECT "
            "total(json_array_length(steps) + 1) FROM earlier_rules WHERE game = ?1)"
        )
        return int(self._db.value(sql, number))

    def steps(self, summary: Summary) -> list[LogStep]:
        return [read_step(text, summary.setup) for text in self.step_texts(summary.number)]

    def step_texts(self, number: int) -> list[str]:
        self._db.check(STEPS, key=number)
        sql = "SELECT step FROM steps WHERE game = ? ORDER BY sequence"
        return [text for (text,) in self._db.rows(sql, number)]

    def log(self, summary: Summary) -> Log:
        """The entries as they were stored, whether or not today's rules accept them."""
        log = Log()
        try:
            for step in self.steps(summary):
                log = log.after(step)
        except (ValueError, TypeError, LookupError, Refused) as error:
            raise UnreadableGame(f"The log of this game cannot be read: {error}") from error
        return log

    def load(self, summary: Summary) -> Game:
        try:
            return Game.start(summary.setup, self.log(summary))
        except Damaged:
            raise
        except CompanionError as error:
            raise UnreadableGame(f"This game cannot be opened. {error.reason}") from error

    def replayed(self, number: int) -> Game:
        summary = self.summary(number)
        assert summary
        return self.load(summary)

    def summary(self, number: int | None) -> Summary | None:
        if number is None:
            return None
        self._db.check(PLAYERS)
        return self._summary(number)

    def latest(self, kind: str | None = None) -> Summary | None:
        """The game last begun here or, failing that, the imported game of the latest evening.

        The last game of a kind is the model for the next, so a card night's are passed over.
        """
        return self.summary(self._latest_number(kind))

    def _latest_number(self, kind: str | None) -> int | None:
        where, values = (f"kind = ? AND {EVENT} IS NULL", (kind,)) if kind else ("1", ())
        sql = f"SELECT number FROM games WHERE {where}"
        number: int | None = self._db.value(
            f"{sql} AND number NOT IN imports ORDER BY number DESC LIMIT 1", *values
        ) or self._db.value(f"{sql} ORDER BY night DESC, number DESC LIMIT 1", *values)
        return number

    def left_unfinished(self, kind: str) -> int | None:
        """The number of the latest game of a kind, if it is under way. Its rules are not loaded."""
        sql = "SELECT number FROM games WHERE number = ? AND entries AND winner IS NULL"
        number: int | None = self._db.value(f"{sql} AND NOT abandoned", self._latest_number(kind))
        return number

    def stored_kinds(self, evening: str | None = None) -> dict[str, str | None]:
        """The key of each kind that has a game, the latest first, and any name that it was given.

        It only says where to look, so it does not wait for every game's seal to be checked.
        """
        where, values = ("1", ()) if evening is None else ("night = ?", (evening,))
        latest = f"SELECT max(number) FROM games WHERE {where} GROUP BY kind"
        sql = f"SELECT kind, {TITLE} FROM games WHERE number IN ({latest}) ORDER BY number DESC"
        return dict(self._db.rows(sql, *values))

    def kinds(self, evening: str | None = None) -> list[Kind]:
        """The kinds that have a game, the latest first. Any that this release lacks is left out."""
        stored = self.stored_kinds(evening).items()
        return [kind_of(key, title) for key, title in stored if is_known(key)]

    def history(self, limit: int = -1) -> list[Summary]:
        return self.newest_first(PLAYED, (), limit)

    def newest_first(self, where: str, values: Sequence[str], limit: int) -> list[Summary]:
        """List games, with the newest evening first, and the latest game first within it."""
        return self._summaries(f"{where} ORDER BY night DESC, number DESC LIMIT ?", *values, limit)

    def kinds_by_evening(self, before: str, evenings: int) -> list[set[str]]:
        """The kinds of game that were won on each of the last evenings before this one.

        It only puts keys in order, so it does not wait for every game's seal to be checked.
        """
        nights = "SELECT DISTINCT night FROM games WHERE night < ?1 ORDER BY night DESC LIMIT ?2"
        sql = f"SELECT json_group_array(DISTINCT kind) FROM games WHERE night IN ({nights})"
        found = self._db.rows(f"{sql} AND winner NOT NULL GROUP BY night", before, evenings)
        return [set(json.loads(kinds)) for (kinds,) in found]

    def of_match(self, setup: Setup) -> list[Summary]:
        """The games of this setup's match, in order. Any other that has no entries is left out."""
        where = "match = ? AND kind = ? AND (entries > 0 OR id = ?) ORDER BY number"
        return self._summaries(where, setup.info.match, setup.kind.key, setup.info.id)

    def of_event(self, name: str, round: int | None = None) -> list[Summary]:
        """The games of a card night, or of one round of it.

        With phones at every table it is asked for at every tap. So a game is read again only if its
        seals have changed, and otherwise is the very same object.
        """
        self._db.check(PLAYERS)
        others = self._db.seal_of(PLAYERS), self._seasons.of_night(name)
        found = (
            self._known.get(number, (seals, others), partial(self._summary, number))
            for number, seals in self._db.rows(_SEALS_OF_A_NIGHT, folded(name), round)
        )
        return [*filter(None, found)]

    def seal_of_the_finished(self, evening: str) -> float:
        theirs = f"games CROSS JOIN seals ON part IN {_PARTS} AND key = +number"
        sql = f"SELECT total(seal) FROM {theirs} WHERE night = ? AND winner NOT NULL"
        return float(self._db.value(sql, evening))

    def kind_of_event(self, name: str) -> str | None:
        sql = "SELECT kind FROM details JOIN games ON number = game WHERE folded = ? LIMIT 1"
        key: str | None = self._db.value(sql, folded(name))
        return key and name_in(key)

    def _summaries(self, where: str, *values: object) -> list[Summary]:
        self._db.check(PLAYERS)
        numbers = self._db.rows(f"SELECT number FROM games WHERE {where}", *values)
        return [summary for (number,) in numbers if (summary := self._summary(number))]

    def _summary(self, number: int) -> Summary | None:
        db = self._db
        db.check(SETUP, SUMMARY, SEATS, DETAILS, PLACES, key=number)
        setups, summaries = (
            db.rows(f"SELECT {part.columns} FROM games WHERE number = ?", number)
            for part in (SETUP, SUMMARY)
        )
        if not setups:
            return None
        seats = db.rows(
            "SELECT now.name, first.name FROM seats JOIN players now ON now.id = player "
            "LEFT JOIN players first ON first.id = substitute_for WHERE game = ? ORDER BY seat",
            number,
        )
        details = db.rows(f"SELECT {DETAILS.columns} FROM details WHERE game = ?", number)
        places = db.value("SELECT places FROM places WHERE game = ?", number)
        try:
            *_, rematch_of = setups[0]
            setup = read_setup(setups[0], seats, next(iter(details), None))
            if places:
                seating = replace(setup.seating, places=tuple(json.loads(places)))
                setup = replace(setup, seating=seating)
            if setup.info.event and (season := self._seasons.of_night(setup.info.event)):
                setup = replace(setup, info=replace(setup.info, season=season))
            return read_summary(summaries[0], setup, rematch_of)
        except Damaged:
            raise
        except BAD_DATA as error:
            raise UnreadableGame(f"A stored game cannot be read: {error!r}") from error
