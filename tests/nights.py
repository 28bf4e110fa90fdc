"""Card nights for tests, run through the host as the screens run them."""

from dataclasses import replace

from companion.evening.nights.night import CardNight
from companion.games import FORMATS, KINDS
from companion.table.host import Host
from companion.table.table import Table
from tests.companion.helpers import NIGHT
from tests.tables import NAMES

FRIDAY = "Friday"


def hosting(store, game="euchre", players=9, rounds=3, **plan):
    plan.setdefault("paid_at_door", False)  # An entry then shows in the pot.
    host = Host(store, Table(store, lambda: NIGHT))
    options = FORMATS[game].options
    night = CardNight(name=FRIDAY, kind=KINDS[game], options=options, here=NAMES[:players], **plan)
    host.start(night, rounds)
    return host


def play_round(host, *results):
    """Report each table's result, and move on to the next round if there is one."""
    progress = host.progress(FRIDAY)
    night = progress.night
    for sitting, scores in zip(progress.sittings(night.round), results, strict=True):
        host.report(sitting, scores)
    host.move_on(replace(night, round=min(night.round + 1, len(night.rounds))))


def end(host):
    host.move_on(replace(host.progress(FRIDAY).night, ended=True))
