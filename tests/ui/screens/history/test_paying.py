"""Settle up, and typing a part of a payment."""

import pytest

from tests.ui.drawn import texts_in
from tests.ui.harness import CRIBBAGE, App
from ui.paint.box import Box

BALANCES, PAYMENTS = Box(0, 100, 340, 380), Box(340, 100, 460, 380)


@pytest.fixture
def app():
    with App(size=None) as app:
        yield app


def owing(app, stake):
    """Ann owes Bo this much."""
    return app.load(f"{CRIBBAGE}stake: {stake}\nresult 100 121").tap("Settle up")


def test_a_part_payment_may_be_the_whole_sum(app):
    owing(app, "50p").tap("Part: Ann pays Bo", "5", "0")
    assert app.says("That is all of it")
    app.tap("Mark 50p paid")
    assert texts_in(app, BALANCES) == ["All settled"]
    assert texts_in(app, PAYMENTS) == ["Ann paid Bo", "50p", "Undo"]
