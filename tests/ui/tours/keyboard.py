"""A table that has a keyboard."""

from tests.ui.tours.common import header


def keyboard(app, n):
    app.load(header("cribbage", n[:2])).tap("Count the hands").type("12")
    yield "typing a count"
    app.type("\n5h 5s jd 4")
    yield "typing cards"
    app.type("x")
    yield "typing nonsense"
    app.key("F1")
    yield "the keyboard"


def seat_keys(app, n):
    app.set(simulator_panel=False).devices.pc_keys_in_use = True
    assert app.devices.is_a_laptop
    for game, seats in (("cribbage", 4), ("euchre", 4), ("auction", 4), ("25", 9)):
        app.load(header(game, n[:seats]))
        yield f"the keys of the seats at {game}"


TOURS = (keyboard, seat_keys)
