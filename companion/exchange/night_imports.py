"""Importing a card night's plan, and the games that were scored on another device."""

from dataclasses import replace
from datetime import date

from companion.base import limits
from companion.base.dates import evening_of
from companion.base.errors import Refused
from companion.base.seating import clean_name, folded, side_key
from companion.engine.state import Setup
from companion.evening.match import has_same_sides
from companion.evening.nights.night import CardNight
from companion.exchange.other_names import OtherNames
from companion.store.tables.card_nights import CardNights
from companion.store.tables.night_plans import read_plan_file
from companion.store.tables.refereed import Refereed


class NightImports:
    """It reads each evening's nights once, however many records are imported."""

    def __init__(self, nights: CardNights, names: OtherNames) -> None:
        self._nights, self._names = nights, names
        self._waiting: dict[str, list[Setup]] = {}

    def take_plan(self, text: str) -> bool:
        """Store a plan, unless it or a later one is stored. Say whether it was taken."""
        plan = read_plan_file(text, clean_name)
        self._nights.check_kind(plan.name, plan.kind)
        if stored := self._nights.plan(plan.name):
            if stored.date != plan.date:
                raise Refused(f"Left out: another card night is called {stored.name}")
            if stored.revision >= plan.revision:
                return False
            self._learn_names(stored, plan)
        plan = read_plan_file(text, lambda name: self._names.here(clean_name(name)))
        self._nights.save(replace(plan, is_a_copy=True))
        self._waiting.clear()
        return True

    def _learn_names(self, stored: CardNight, later: CardNight) -> None:
        """A played round stands. So a name that has left it, and the whole plan, was changed."""
        before, now = (set(map(folded, plan.everyone)) for plan in (stored, later))
        progress = self._nights.progress(stored.name)
        for game in progress.games if progress else ():
            _, round, table = _place(game.setup)
            tables = later.rounds[round - 1].tables if 0 < round <= len(later.rounds) else ()
            if game.is_finished and 0 < table <= len(tables):
                for here, there in zip(game.setup.seating.names, tables[table - 1], strict=False):
                    if folded(here) in before - now and folded(there) not in before:
                        self._names.learn(there, here)

    def on_its_own_night(self, setup: Setup) -> Setup:
        """A club may call every week's night Friday. A later one gains its date in its name."""
        info, night = setup.info, evening_of(setup.info.date)
        if not (info.event and info.round and night):
            return setup
        # A result may be entered on the morning after, or later still at its table of the chart.
        evenings = self._nights.evenings_of(info.event, info.round)
        days = (date.fromisoformat(night) - date.fromisoformat(each) for each in evenings)
        if min((abs(apart.days) for apart in days), default=0) <= 1:
            return setup
        progress = self._nights.progress(info.event) if self._nights.plan(info.event) else None
        charted = progress.sittings(info.round) if progress else ()
        if any(s.table == info.table and has_same_sides(s.setup, setup) for s in charted):
            return setup
        return replace(setup, info=replace(info, event=with_its_date(info.event, night)))

    def placed(self, setup: Setup) -> Setup:
        """An ordinary game joins a night if a table that has no result has its sides and rules."""
        info = setup.info
        for table in () if info.event else self._tables_of(evening_of(info.date)):
            has_its_rules = (table.kind, table.options) == (setup.kind, setup.options)
            if has_its_rules and has_same_sides(table, setup):
                event, round, number = _place(table)
                return replace(setup, info=replace(info, event=event, round=round, table=number))
        return setup

    def note_result(self, game: Refereed) -> None:
        if game.outcome.is_over and game.setup.info.event:
            for tables in self._waiting.values():
                tables[:] = [table for table in tables if _place(table) != _place(game.setup)]

    def _tables_of(self, evening: str) -> list[Setup]:
        """The tables that have no result, in the rounds so far of the nights under way."""
        if evening not in self._waiting:
            under_way = (plan for plan in self._nights.plans(evening) if not plan.ended)
            nights = filter(None, (self._nights.progress(plan.name) for plan in under_way))
            self._waiting[evening] = [
                sitting.setup
                for progress in nights
                for round in range(1, progress.night.round + 1)
                for sitting in progress.waiting_for(round)
            ]
        return self._waiting[evening]

    def has_its_result_already(self, game: Refereed) -> bool:
        """Whether its table reported this result by hand. Raise `Refused` if it gave another."""
        if not (stored := self._nights.already_played(game.setup)):
            return False
        theirs = stored.setup.seating.each_player(stored.scores)
        ours = game.setup.seating.each_player(game.outcome.scores)
        if ours:
            agrees = _by_name(theirs) == _by_name(ours)
        else:
            agrees = side_key(game.winners) == side_key(stored.winners)
        if game.outcome.is_over and agrees:
            return True
        raise self._nights.clash_with(stored)


def with_its_date(name: str, evening: str) -> str:
    return f"{name[: limits.NAME_CHARACTERS - len(evening) - 1].strip()} {evening}".strip()


def _place(setup: Setup) -> tuple[str | None, int, int]:
    return setup.info.event, setup.info.round, setup.info.table


def _by_name(scores: dict[str, int]) -> dict[str, int]:
    return {folded(name): score for name, score in scores.items()}
