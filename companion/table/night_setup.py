"""A card night that has not started. A hall's names, and who has paid, must outlast a power cut."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from companion.base.errors import Unreadable
from companion.evening.nights.night import CardNight
from companion.store import Store
from companion.store.db.seals import PLAYERS
from companion.store.tables.night_plans import read_unstarted_plan, write_plan


class NightSetup(NamedTuple):
    night: CardNight  # It has no name until one is typed.
    rounds: int = 0  # With 0, the number follows the game and the size of the party.


def keep_setup(store: Store, setup: NightSetup | None) -> None:
    with store.transaction():
        plan = write_plan(setup.night, store.players.ensure) if setup else ""
        store.settings.change(next_night=plan, next_nights_rounds=setup.rounds if setup else 0)


def kept_setup(store: Store) -> NightSetup | None:
    """Its players have the names that they have now. Anyone who has been deleted is left out."""
    plan, rounds = store.settings.now.next_night, store.settings.now.next_nights_rounds
    seals = plan, rounds, store.db.seal_of(PLAYERS)
    return store.known.get(NightSetup, seals, lambda: _read(store, plan, rounds)) if plan else None


def _read(store: Store, plan: str, rounds: int) -> NightSetup | None:
    names = {player.id: player.name for player in store.players.all()}
    with suppress(Unreadable):  # It must never bar the way to setting up another.
        night = read_unstarted_plan(plan, lambda id: names.get(id, ""))
        night = replace(night.among({*names.values()}), teams=(*filter(all, night.teams),))
        return NightSetup(night, rounds)
    return None
