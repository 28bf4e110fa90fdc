"""Getting a hall's names in, and finding one's seat among them."""

from companion.engine.setup import placeholder
from companion.evening.nights.night import Movement
from companion.present.night_format import Teaming
from tests.ui.hall import crowd, guests_of, opened, pasted
from tests.ui.nights import LONGEST, hosted
from ui.screens.common import routes


def many_names(app, n):
    hosted(app, "euchre", n, 2)
    guests_of(app).tap("Add many")
    yield "guests-add-many"
    app.tap("The last night")
    yield "guests-earlier-nights"
    app.tap("6 Mar 2026", "Add many", "Numbers", "4", "0")
    yield "guests-numbers"
    app.tap("Done")
    yield "guests-some-by-number"
    slips = [n[0], "Margaret Bernadette Fitzgerald-Moran", "Parish drive, 6 March"]
    pasted(app, "\n".join((*n, *crowd(n, 51), *slips)))
    yield "names-doubts"
    app.tap("Close")
    yield "names-read"
    app.tap("Add 61")
    yield "names-and-the-others"
    app.tap("Only the list")
    yield "guests-sixty"
    pasted(app, f"{n[0]}, {n[1]}\n{n[2]}, {n[3]}")
    yield "names-in-columns"
    app.tap("Partners")
    yield "names-in-pairs"


def many_known(app, n):
    with app.store.transaction():
        for name in crowd(n, 320):
            app.store.players.ensure(name)
    guests_of(app, "25", teaming=Teaming(2, 3)).tap(*app.keys[-3:])
    yield "guests-needs-a-partner"
    app.tap(app.keys[-4])
    yield "guests-a-pair"


def seats_in_a_hall(app, n):
    opened(hosted(app, "euchre", crowd(n, 119), 3), routes.Seats(LONGEST, 1))
    yield "seats-120"
    app.tap(app.keys[-1])
    yield "seats-one-table"


def seats_at_a_drive(app, n):
    hosted(app, "25", crowd(n, 84), 3, teaming=Teaming(2, 3), movement=Movement.UP)
    opened(app, routes.Seats(LONGEST, 1))
    yield "seats-drive"
    app.tap("By table")
    yield "seats-drive-by-table"
    app.tap("▶")
    yield "seats-not-drawn"


def seats_by_number(app, _):
    hosted(app, "25", [*map(placeholder, range(120))], 3, teaming=Teaming(3, 3))
    opened(app, routes.Seats(LONGEST, 1))
    yield "seats-numbered"
    app.tap("By table")
    yield "seats-numbered-by-table"


TOURS = (many_names, many_known, seats_in_a_hall, seats_at_a_drive, seats_by_number)
