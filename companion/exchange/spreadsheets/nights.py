"""Gathering a club's rows into card nights, and those into seasons."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from companion.base import limits
from companion.base.dates import evening_of
from companion.base.errors import CompanionError, Refused
from companion.base.seating import clean_name, folded
from companion.engine.state import Setup
from companion.exchange.night_imports import NightImports, with_its_date
from companion.exchange.other_names import OtherNames
from companion.exchange.spreadsheets.found import Fault, Found, Reported
from companion.exchange.spreadsheets.judging import Judged
from companion.store import Store
from companion.store.tables.refereed import Refereed


class Nights:
    def __init__(self, store: Store, every_game: Sequence[Judged], found: Found) -> None:
        self._store, self._found = store, found
        self._imports = NightImports(store.card_nights, OtherNames(store.players))
        # A couple may have a Season column too, but their games are no card nights.
        players = {name for _, game in every_game for name in game.setup.seating.names}
        self._is_a_club = len(players) >= limits.NIGHT_PLAYERS[0]
        self._evenings = defaultdict[str, set[str]](set)
        for reported, _ in every_game:
            self._evenings[folded(reported.event)].add(evening_of(reported.date))
        self._kinds: dict[tuple[str, str], str] = {}
        self._taken = defaultdict[tuple[str, int], set[object]](set)

    def placed(self, games: Sequence[Judged]) -> list[Refereed]:
        kept = []
        for reported, game in games:
            try:
                kept.append(game.under(self._placed(reported, game.setup)))
            except CompanionError as error:
                self._found.faults.append(Fault.of(reported.where, error))
        return kept

    def _placed(self, game: Reported, setup: Setup) -> Setup:
        if not (name := self._name_of(game)):
            return setup
        if game.round > limits.NIGHT_ROUNDS or game.table > limits.NIGHT_PLAYERS[-1]:
            rounds, tables = limits.NIGHT_ROUNDS, limits.NIGHT_PLAYERS[-1]
            raise Refused(f"A card night has up to {rounds} rounds, and {tables} tables")
        season = clean_name(game.season, "season's name") if game.season else None
        info = replace(setup.info, event=name, round=game.round, table=game.table, season=season)
        setup = self._imports.on_its_own_night(replace(setup, info=info))
        self._check(setup)
        return setup

    def _name_of(self, game: Reported) -> str:
        """A name that comes round every week, or is only a number, gains the night's date."""
        evening = evening_of(game.date)
        if not ((game.event or game.season) and (self._is_a_club or game.id)):
            return ""
        if not game.event or (game.event.isdecimal() and not game.id):
            name = clean_name(game.season or "Card night", "night's name")
            return with_its_date(name, evening or game.event)
        name = clean_name(game.event, "night's name")
        is_weekly = len(self._evenings[folded(name)]) > 1 and not game.id
        return with_its_date(name, evening) if is_weekly else name

    def _check(self, setup: Setup) -> None:
        info, kind, store = setup.info, setup.kind, self._store
        for what, name in (("night", info.event), ("season", info.season)):
            if name and self._kinds.setdefault((what, folded(name)), kind.name) != kind.name:
                raise Refused(f"{name} is a {what} of another game")
        if info.season:
            store.seasons.check_kind(info.season, kind)
        if played := store.card_nights.already_played(setup):
            raise store.card_nights.clash_with(played)
        taken = self._taken[folded(info.event or ""), info.round]
        claims = {*setup.seating.names, *filter(None, [info.table])}
        if info.round and not taken.isdisjoint(claims):
            raise Refused(f"A row above has this table or one of its players in round {info.round}")
        taken |= claims
