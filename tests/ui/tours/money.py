from tests.ui.tours.common import header


def money(app, n):
    terms = ("stake: £1.50", "match: cup", "first-to: 2")
    app.load(header("25", n, *terms, f'adjust "{n[4]}" +25'))
    app.load(header("euchre", n[:4], *terms, "result 10 3")).tap("Menu", "Change players")
    yield "setup-going-on"
    app.tap(n[1], n[5])
    yield "setup-new-sides"
    app.tap("Back", "Menu", "Match and stake")
    yield "match-under-way"
    app.tap("Done").load(header("cribbage", n[:2], "stake: 2", "result 121 70"))
    app.load(header("cribbage", n[:2], *terms, "result 121 70"))
    app.load(header("cribbage", n[:2], *terms, "result 121 70"))
    yield "match-won"
    app.tap("Settle up")
    app.tap(next(key for key in app.keys if key.startswith("Mark paid")))
    app.tap(next(key for key in app.keys if key.startswith("Pay part")), "2", "0")
    yield "part-payment"
    app.tap("Mark 20p paid")
    yield "settle-up-money"
    app.tap(("▼", -1))
    yield "settle-up-paid"
    app.load(header("25", n[:8], *(f'trick "{n[seat]}"' for seat in (1, 1, 1, 1, 0))))
    app.tap("Menu")
    yield "menu-with-terms"
    app.tap("House rules", "Play to: −", "Done")
    yield "rules-no-longer-fit"
    app.tap("Drop 1 entry", "Menu", "Change players")
    yield "setup-latecomer"
    app.tap("Someone joins").type(f"{n[8]}\n")
    yield "latecomer-seat"


TOURS = (money,)
