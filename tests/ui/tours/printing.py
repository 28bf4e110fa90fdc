"""Printing a night from the screen."""

from unittest.mock import patch

from companion.base.money import Money
from companion.evening.nights.night import CardNight
from companion.games import FORMATS, KINDS
from companion.table.host import Host
from tests.hw.fake_system import link
from tests.ui.device_tours import with_a_folder
from tests.ui.nights import LONGEST
from ui.screens.common import routes
from ui.services.board import RUNNING


def opened(app, route):
    app.shell.act(lambda: app.shell.stack.open(route))
    return app.settle()


def started(app, name, game, names, rounds, **plan):
    host, options = Host(app.store, app.table), FORMATS[game].options
    night = CardNight(name=name, kind=KINDS[game], options=options, here=tuple(names), **plan)
    host.start(night, rounds)
    return host


def printing(app, n):
    with with_a_folder(app, on_a_pi=True) as (app, pi):
        pi.set(NTPSynchronized=True, links=[link("wlan0", "192.168.100.123")])
        app.board_server.stands = RUNNING
        name = LONGEST if len(n[0]) > len("Ann") else "Euchre 6 Mar 2026"
        host = started(app, name, "euchre", n[:8], 7, entry=Money(500, "€"))
        host.report(host.progress(name).sitting(1, 1), (9, 4))
        opened(app, routes.PrintNight(name))
        yield "print-no-stick"
        pi.plug_in()
        app.idle(3)
        yield "print"
        app.tap("Save to the stick").settle()
        yield "print-saved"
        with patch("companion.store.board_keys.random_key", return_value="w3hx8cn5tqe7gb"):
            app.tap("To my phone").idle(2)
        yield "print-to-a-phone"
        app.set(dim_after=0).clock.now += 300
        app.idle(1)
        yield "print-to-a-phone-ended"
        started(app, "Hall", "cribbage", ("שרה", *(f"Player {i}" for i in range(2, 121))), 1)
        opened(app.tap("Back").settle(), routes.PrintNight("Hall"))
        yield "print-a-name-will-not"
        opened(app, routes.NightCodes("Hall")).tap("Use phones").idle(2)
        yield "codes-of-sixty-tables"
        app.tap("Go to", "41 to 60")
        yield "codes-which-table"
        app.tap("Close")


TOURS = (printing,)
