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


TOURS = (keyboard,)
