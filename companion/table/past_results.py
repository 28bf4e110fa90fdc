"""Games that were played away from the device. Each is stored as a game with one entry."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from companion.base.dates import evening_of
from companion.base.seating import in_any_order
from companion.engine.entries import Result, Won
from companion.engine.game import Game
from companion.engine.log import add
from companion.engine.setup import is_placeholder, resized, set_up
from companion.engine.state import GameInfo, Kind, Setup
from companion.evening.summary import Summary
from companion.games import find_kind
from companion.store import Store
from companion.store.tables.finding import Search
from companion.store.tables.refereed import Refereed
from companion.table.table import Table

_GAMES_LOOKED_BACK = 30


class PastResults:
    def __init__(self, store: Store, table: Table) -> None:
        self._store, self._table = store, table

    def usual_table(self, kind: Kind | None = None, names: Sequence[str] = ()) -> Setup:
        """The game and the sides that have come up most of late. Failing any, these names play."""
        games = self._store.finder.rows(Search(kind=kind), _GAMES_LOOKED_BACK)
        tables = [game.setup for game in games if not game.setup.info.event]
        named = [each for each in tables if not any(map(is_placeholder, each.seating.names))]

        def key(setup: Setup) -> object:
            return setup.kind.key, in_any_order(setup.seating.teams)

        times = Counter(map(key, named))
        if usual := max(named, key=lambda setup: times[key(setup)], default=None):
            return replace(usual, seating=replace(usual.seating, places=()), info=GameInfo())
        if with_a_balance := self._store.openings.last_table(kind):
            return with_a_balance
        kind = kind or (tables[0].kind if tables else find_kind("cribbage"))
        players = len(names) if len(names) in kind.players else kind.usual_players
        return set_up(kind, resized(names, players))

    def add(
        self, setup: Setup, evening: str, result: Result | Won, instead_of: Summary | None = None
    ) -> Summary:
        """It counts as imported, so that it never takes the place of the game in progress.

        A result that is put right keeps its id, so that its spreadsheet does not bring it back.
        """
        info = instead_of.setup.info if instead_of else GameInfo(uuid4().hex)
        if evening != evening_of(info.date):
            info = replace(info, date=evening or None)
        game = Game.start(replace(setup, info=replace(info, substitutes={}))).after(add(result))
        games = self._store.games
        with self._store.transaction():
            if instead_of:
                self._table.delete(instead_of.number)
            games.add_imported(Refereed.of_entries(game))
        self._store.back_up_soon()
        added = games.summary(games.number_of(info.id))
        assert added
        return added
