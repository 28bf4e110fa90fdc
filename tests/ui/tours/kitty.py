from dataclasses import replace
from itertools import product

from companion.base.money import Money
from companion.evening.nights.kitty import Kitty, SidePrize
from companion.evening.nights.night import Movement
from companion.evening.nights.prizes import paying
from companion.present.night_format import Teaming
from companion.table.host import Host
from tests.ui.nights import LONGEST, hosted
from ui.screens.common import routes

TERMS = ("entry", "prizes", "paid_at_door", "kitty", "paid", "passed_over")


def a_hall(names, count):
    crowd = [f"{name[:22].rstrip()} {mark}" for name, mark in product(names[:8], "ABCDEFGHIJKLMNO")]
    return crowd[:: len(crowd) // count][:count]


def night_in(app):
    return Host(app.store, app.table).progress(LONGEST)


def change(app, **plan):
    Host(app.store, app.table).change(replace(night_in(app).night, **plan))
    app.shell.act(None)
    return app


def open_terms(app):
    def changed(chosen):
        change(app, **{term: getattr(chosen, term) for term in TERMS})

    progress = night_in(app)
    night = replace(progress.night, entrants=paying(progress.night, progress.ranking))
    app.shell.act(lambda: app.shell.stack.open(routes.EntryAndPrizes(night, changed)))
    return app


def open_podium(app):
    change(app, ended=True).shell.act(lambda: app.shell.stack.open(routes.Night(LONGEST)))
    return app


def a_fundraiser(app, n):
    names, results = a_hall(n, 60), [[(16 - table, table % 3) for table in range(15)]]
    terms = {"entry": Money(500, "£"), "paid_at_door": True, "kitty": Kitty().for_next_time()}
    open_terms(hosted(app, "euchre", names, 2, results, **terms))
    yield "kitty-entry"
    app.tap("Who has paid")
    yield "kitty-door-untouched"
    app.tap("All paid", min(names))
    yield "kitty-door"
    app.tap("Done", "More ways to share", "Places paid")
    yield "kitty-how-many"
    app.tap("Top quarter", "The house keeps")
    yield "kitty-house"
    app.tap("20%", "Side prizes", "Most loners", "1", "0")
    yield "kitty-amount"
    app.tap("Done", "Lowest score", "5", "Done")
    yield "kitty-side-prizes"
    app.tap("Done", "1st prize", "5", "0", "Done")
    yield "kitty-prizes"
    app.tap("Wins no prize", min(names))
    yield "kitty-no-prize"
    app.tap(min(names), "Done", "Done")
    yield "kitty-own-sharing"
    app.tap("More ways to share", "2nd prize", "2", "0", "0", "Done")
    yield "kitty-short"
    open_podium(app)
    yield "kitty-podium"
    app.tap("Play-off")
    yield "kitty-play-off"
    app.tap("1st")
    yield "kitty-who-won"
    app.tap("They share it", "Most loners")
    yield "kitty-loners"


def a_drive_with_a_jackpot(app, n):
    kitty = Kitty(10, side_prizes={SidePrize.LOWEST_SCORE: 600}, is_rounded=True)
    terms = {"entry": Money(500, "€"), "paid_at_door": True, "kitty": kitty, "prizes": (70, 30)}
    plan = {"teaming": Teaming(3, 2), "movement": Movement.UP}
    names = a_hall(n, 24)
    open_terms(hosted(app, "25", names, 4, [[(1, 0)], [(0, 1)], [(1, 0)]], **terms, **plan))
    app.tap("Who has paid", "By player", min(names), "By team")
    yield "drive-door"
    app.tap("Done", "More ways to share", "Jackpot and others", "Jackpot", "2", "0", "Done")
    app.tap("Brought forward", "1", "4", "0", "Done", "Wins for the jackpot: +")
    yield "drive-jackpot"
    open_podium(app)
    yield "drive-podium"
    app.tap("▼")
    yield "drive-podium-kept"


def doubles_for_side_prizes(app, n):
    kitty = Kitty(side_prizes={SidePrize.BEST_ROUND: 500, SidePrize.LOWEST_SCORE: 250})
    terms = {"entry": Money(1250, "£"), "kitty": kitty, "prizes": (50, 30, 20)}
    results = [[(121, 80), (121, 95), (121, 100), (121, 110)]]
    names = a_hall(n, 16)
    hosted(app, "cribbage", names, 2, results, teaming=Teaming(2, 2), season="Winter", **terms)
    open_podium(change(app, passed_over=tuple(names[:2])))
    yield "doubles-podium"


TOURS = (a_fundraiser, a_drive_with_a_jackpot, doubles_for_side_prizes)
