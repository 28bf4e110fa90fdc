"""Importing records, so that no game is stored twice and none is left out in silence."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from itertools import product

from companion.base.dates import evening_of
from companion.base.errors import Refused, StoreError, quoted
from companion.base.seating import folded, visible
from companion.base.wording import listed
from companion.engine.entries import Entry
from companion.engine.options import Option, Value
from companion.engine.state import Setup
from companion.evening.nights.season import Season
from companion.evening.pot import Payment
from companion.evening.rivalry import Opening
from companion.evening.summary import Summary
from companion.exchange import side_files
from companion.exchange.night_imports import NightImports
from companion.exchange.other_names import OtherNames
from companion.record.replay import read_without_undo, write_record
from companion.store import Store
from companion.store.tables.finding import Likeness
from companion.store.tables.night_plans import MARK
from companion.store.tables.refereed import Refereed
from companion.store.tables.seasons import usual_season

# The table gives an id of this form to a game that is started without one.
_TABLE_ID = re.compile(r"[0-9a-f]{32}")
_TEXT_ID = re.compile(r"text-[0-9a-f]{27}")

_Outline = tuple[str, int, tuple[int, ...]]  # A game's kind, its number of entries and its scores.


class Imported(Enum):
    ADDED = auto()
    KNOWN = auto()
    PLAN = auto()  # It was the plan of a card night, and not a game.
    PAYMENTS = auto()  # It was an evening's payments. `new_payments` counts those that were added.
    PLAYERS = auto()  # It said who the players of an export are.
    OPENINGS = auto()  # It had opening balances. `new_openings` counts those that were added.
    SEASONS = auto()  # It said how each season is scored.
    RENAMED = auto()  # It is stored, and a player has been given another name since its export.


def referee(text: str) -> Refereed | str:
    """Do the part of an import that needs no store. An export's other files stay as text."""
    if side_files.is_ours(text):
        return text
    return Refereed.of_entries(read_without_undo(text))


def likeness(game: Refereed) -> str | None:
    """What two records share if they are taken for one game, unless a device's id proves it."""
    setup = game.setup
    if id := setup.info.id:
        return None if _is_ours(id) else id
    said = setup.info.date, _particulars(setup), _place(setup), game.steps
    return hashlib.sha256(repr(said).encode()).hexdigest()


def _is_ours(id: str) -> bool:
    return bool(_TABLE_ID.fullmatch(id) or _TEXT_ID.fullmatch(id))


class Importer:
    """Imports the files of one folder, and reads each stored game at most once to match them.

    An export's list of players must come first, and `finish` last.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self.names = OtherNames(store.players)
        self.new_payments = self.new_openings = 0
        self.remark = ""  # This says what was made of the last file, if that is not plain.
        self._nights = NightImports(store.card_nights, self.names)
        self._dates_played: dict[str, set[str | None]] = {}

    def take(self, file: Refereed | str) -> Imported:
        """Store a whole file. Raise `Refused` if a record's id belongs to a different game."""
        self.remark = ""
        found = referee(file) if isinstance(file, str) else file
        if isinstance(found, Refereed):
            return self._take_game(found.under(self.names.in_setup(found.setup)))
        key = side_files.first_key(found)
        if key == MARK:
            return Imported.PLAN if self._nights.take_plan(found) else Imported.KNOWN
        if key == side_files.PAYMENTS:
            return self._take_payments(*side_files.read_payments(found))
        if key == side_files.OPENINGS:
            return self._take_openings(side_files.read_openings(found))
        if key == side_files.SEASONS:
            return self._take_seasons(side_files.read_seasons(found))
        self.names.take_players(side_files.read_players(found))
        return Imported.PLAYERS

    def finish(self) -> None:
        self.names.remember()

    def _take_payments(self, evening: str, paid: list[side_files.Paid]) -> Imported:
        """A payment has no id. It is new if the file has more like it than are stored."""
        payments, players, here = self._store.payments, self._store.players, self.names.here
        named = [(currency, Payment(here(a), here(b), n)) for currency, (a, b, n) in paid]

        def alike(currency: str, payment: Payment) -> tuple[object, ...]:
            return currency, folded(payment.payer), folded(payment.payee), payment.amount

        stored, new = Counter(alike(*each) for each in payments.paid(evening)), []
        for currency, payment in named:
            stored[key := alike(currency, payment)] -= 1
            # Two who have been merged here owe each other nothing.
            if stored[key] < 0 and payment.payer != payment.payee:
                new.append((currency, payment))
        # With no game to set it against, a payment would show as a debt the other way.
        if new and not any(pot.shares for pot in payments.pots(evening)):
            raise Refused("Left out: no game of that night was for a stake. Import its games too")
        for name in (name for _, payment in new for name in payment[:2]):
            if not players.find(name):
                raise Refused(f"Left out: {name} is no player here. Import that night's games too")
        with self._store.db.transaction() if new else nullcontext():
            for currency, payment in new:
                payments.mark_paid(evening, currency, payment)
        self.new_payments += len(new)
        return Imported.PAYMENTS

    def _take_openings(self, openings: list[Opening]) -> Imported:
        """A balance that is here already stands, since it may have been put right here."""
        stored, new, kept = self._store.openings, [], []
        for kind, theirs, wins in openings:
            sides = tuple(tuple(map(self.names.here, side)) for side in theirs)
            (opening := Opening(kind, sides, wins)).check()
            if not any(here := stored.of(kind, sides)):
                new.append(opening)
            elif here != wins:
                kept.append(" v ".join(map(listed, sides)))
        for opening in new:
            stored.save(opening)
        self.new_openings += len(new)
        if kept:
            self.remark = f"The opening balance here differs, and was kept: {listed(kept)}"
        return Imported.OPENINGS

    def _take_seasons(self, seasons: list[Season]) -> Imported:
        """A season whose scoring has been changed here keeps that."""
        for season in seasons:
            here, kind = self._store.seasons.find(season.name) or (None, None)
            if here and kind and here == usual_season(here.name, kind):
                self._store.seasons.change(here.name, season._replace(name=here.name))
        return Imported.SEASONS

    def _take_game(self, game: Refereed) -> Imported:
        setup = game.setup
        if self._was_imported(game) or (setup.info.id is None and self._was_played(game)):
            return Imported.KNOWN
        if (own := self._nights.on_its_own_night(setup)) != setup:
            self.remark = (
                f"{setup.info.event} is stored with another date. This is {own.info.event}"
            )
            return self._take_game(game.under(own))
        stored = self._stored(setup.info.id)
        if stored and self._is_its_bare_result(stored, game):
            self._add(game, in_place_of=stored)
            return Imported.ADDED
        if stored and not self._has_gone_on(game, stored):
            return self._compare(game, stored)
        if not setup.info.id:
            setup = replace(setup, info=replace(setup.info, id=_id_from_text(setup, game.entries)))
        game = game.under(stored.setup if stored else self._nights.placed(setup))
        if (info := game.setup.info).event and not setup.info.event:
            self.remark = f"Taken as round {info.round}, table {info.table} of {info.event}"
        if self._nights.has_its_result_already(game):
            return Imported.KNOWN
        self._add(game, in_place_of=stored)
        self._nights.note_result(game)
        return Imported.ADDED

    def _add(self, game: Refereed, in_place_of: Summary | None) -> None:
        with self._store.db.transaction():
            if in_place_of:
                # An import's transaction goes on after a refusal, so none may follow the deletion.
                if season := game.setup.info.season:
                    self._store.seasons.check_kind(season, game.setup.kind)
                self._store.games.delete(in_place_of.number)
            self._store.games.add_imported(game)

    def _is_its_bare_result(self, stored: Summary, game: Refereed) -> bool:
        """Whether only its row of an export's spreadsheet has come in, which lacks the play."""
        if stored.entries != 1 or not self._store.batches.has(stored.number):
            return False
        theirs = Likeness.of(stored.setup, stored.scores, stored.winner)
        ours = Likeness.of(game.setup, game.outcome.scores, game.outcome.winner)
        return theirs in (ours, ours._replace(scores=()))

    def _has_gone_on(self, game: Refereed, stored: Summary) -> bool:
        """Whether a night's table was imported half played, and has since been finished there."""
        is_open = stored.setup.info.event and not stored.is_finished and game.outcome.is_over
        if not (is_open and self._store.games.is_imported(stored.number)):
            return False
        return self._differences(game.setup, game.entries, stored) == ["entries"]

    def _stored(self, id: str | None) -> Summary | None:
        return self._store.games.summary(self._store.games.number_of(id))

    def _compare(self, game: Refereed, stored: Summary) -> Imported:
        """Account for a record that differs from the stored game with its id."""
        id = game.setup.info.id or ""
        differences = self._differences(game.setup, game.entries, stored)
        only_names_differ = _is_ours(id) and differences == ["players"]
        if only_names_differ and self._were_renamed(game.setup, stored.setup):
            seatings = game.setup.seating.names, stored.setup.seating.names
            for there, here in zip(*seatings, strict=True):
                if folded(there) != folded(here):
                    self.names.learn(there, here)
            self.remark = "Already stored, under other names"
            return Imported.RENAMED
        if (info := stored.setup.info).event and info.table and differences == ["entries"]:
            raise Refused(
                f"Left out: round {info.round}, table {info.table} of {info.event} is stored as "
                f"{stored.score_line}. If this record is right, correct it under All rounds"
            )
        raise Refused(
            f"Left out: a stored game has this id, {quoted(id)}, and differs in its "
            f"{listed(differences)}. If this is another game, give it another id. "
            "If it is a later record of that one, delete the stored game first"
        )

    def _differences(self, setup: Setup, entries: Sequence[Entry], stored: Summary) -> list[str]:
        ours, theirs = _particulars(setup), _particulars(stored.setup)
        found = [name for name in ours if ours[name] != theirs[name]]
        # A game that named no card night may have been given its place in one.
        if setup.info.event and _place(setup) != _place(stored.setup):
            found.append("card night")
        if setup.info.date not in _ways_to_date(stored.setup):
            found.append("date")
        if self._store.games.log(stored).entries != entries:
            found.append("entries")
        return found

    def _were_renamed(self, setup: Setup, stored: Setup) -> bool:
        """Whether every name that differs is one that no player has any longer."""
        ours, theirs = _everyone(setup), _everyone(stored)
        return len(ours) == len(theirs) and not any(
            name != other and self._store.players.find(name)
            for name, other in zip(ours, theirs, strict=True)
        )

    def _was_imported(self, game: Refereed) -> bool:
        id = game.setup.info.id
        if id and "#" not in id and self._store.games.number_of(id) is None:
            return False  # Every reading has this id, and most of a large import is new.
        for setup in _readings(game.setup):
            stored = self._stored(setup.info.id or _id_from_text(setup, game.entries))
            # An id that was derived from the text is proof enough, whatever became of the game.
            if stored and not (setup.info.id and self._differences(setup, game.entries, stored)):
                return True
        return False

    def _was_played(self, game: Refereed) -> bool:
        """Whether the same game was entered at the table, which gave it an id and a date."""
        outline = (game.setup.kind.name, game.outcome.entries, game.outcome.scores)
        for number in self._played_unread.pop(outline, ()):
            with suppress(StoreError):  # A game that cannot be read is no copy of this one.
                if stored := self._store.games.summary(number):
                    content = _content(stored.setup, self._store.games.log(stored).entries)
                    dates = self._dates_played.setdefault(content, set())
                    dates.update(_ways_to_date(stored.setup))
        dates = self._dates_played.get(_content(game.setup, game.entries), set())
        return game.setup.info.date in dates

    @cached_property
    def _played_unread(self) -> dict[_Outline, list[int]]:
        found: dict[_Outline, list[int]] = {}
        # Hexadecimal ids sort before "g", so the index of ids passes over the imported games.
        sql = "SELECT number, id, kind, entries, scores FROM games WHERE id < 'g'"
        for number, id, kind, entries, scores in self._store.db.rows(sql):
            with suppress(ValueError, TypeError):
                if _TABLE_ID.fullmatch(id):
                    found.setdefault((kind, entries, tuple(json.loads(scores))), []).append(number)
        return found


def _everyone(setup: Setup) -> list[str]:
    firsts = [name for _, name in sorted(setup.info.substitutes.items())]
    return [folded(visible(name)) for name in (*setup.seating.names, *firsts)]


def _particulars(setup: Setup) -> dict[str, object]:
    """What a header says besides its id and date, under the names that a message uses."""
    info = setup.info
    return {
        "game": setup.kind.name,
        # `play` cannot look ahead to the entries, so it may have stored "Geo." as "Geo".
        "players": [name.rstrip(".") for name in _everyone(setup)],
        "substitutes": sorted(info.substitutes),
        "dealer": setup.dealer,
        "house rules": sorted((o.name, setup[o]) for o in _telling_options(setup)),
        "match": (folded(visible(info.match or "")), info.first_to),
        "stake": (info.stake, info.currency),
    }


def _telling_options(setup: Setup) -> list[Option[Value]]:
    """The options that tell two games apart.

    An older record cannot state an option that came after it, while its stored game has the former
    value. So such an option is no sign of another game.
    """
    return [option for option in setup.kind.options if option.formerly is None]


def _place(setup: Setup) -> tuple[str, int, int]:
    return folded(setup.info.event or ""), setup.info.round, setup.info.table


def _content(setup: Setup, entries: Sequence[Entry]) -> str:
    return hashlib.sha256(repr((_particulars(setup), _place(setup), *entries)).encode()).hexdigest()


def _ways_to_date(stored: Setup) -> set[str | None]:
    """Each date that a record of this game could give: the exact one, only the day, or none."""
    date = stored.info.date
    return {date, date and date.split()[0], evening_of(date), None}


def _readings(setup: Setup) -> Iterator[Setup]:
    """Yield a header as it reads now, and each way that the first release may have stored it.

    That release took any `#` for a comment, midnight for a time, and a closing full stop for part
    of the last name. It took an `event:` line above the header for a title.
    """
    info, (*others, last) = setup.info, setup.seating.names

    def cut(text: str | None) -> list[str | None]:
        return [text, text.partition("#")[0].strip() or None] if text and "#" in text else [text]

    dates: list[str | None] = [info.date, f"{info.date} 00:00"] if info.date else [None]
    for id, match, date, name in product(cut(info.id), cut(info.match), dates, (last, f"{last}.")):
        yield replace(
            setup,
            seating=replace(setup.seating, names=(*others, name)),
            info=replace(info, id=id, match=match, date=date),
        )
    if info.event or info.round or info.table:
        yield from _readings(
            replace(setup, info=replace(info, event=None, round=0, table=0, season=None))
        )


def _id_from_text(setup: Setup, entries: Sequence[Entry]) -> str:
    """Derive an id from a game's content, so that importing it twice stores it once.

    The id does not depend on how the record was spelt. Options at their defaults are left out, so
    that the id stays the same when a release adds an option.
    """
    chosen = {
        o.name: setup[o] for o in _telling_options(setup) if setup[o] != o.usual(setup.options)
    }
    text = folded(write_record(replace(setup, options=chosen), entries))
    return f"text-{hashlib.sha256(text.encode()).hexdigest()[:27]}"
