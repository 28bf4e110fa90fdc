"""Reviewing a discard, in each form of the game."""

from tests.ui.tours.common import header


def discard(app, n):
    app.tap("More tools", "Review a discard", "Their crib").pick("5H 7S 8D 8C 9H JC").tap("Lay 5♥")
    yield "discard-one-laid"
    app.tap("Lay J♣")
    yield "discard-best"
    app.tap("Clear").pick("5H 6S 6D 7C JC KH").tap("Lay 5♥", "Lay J♣")
    yield "discard-cost"
    app.tap("My crib")
    yield "discard-own-crib"
    app.tap("Clear", "Their crib").pick("5D 7H 6S 8H 7D 8D").tap("Lay 5♦", "Lay 6♠")
    yield "discard-long-reason"
    app.tap("Clear", "2 players")
    yield "discard-which-game"
    app.tap("3 players").pick("AH 4H 9H QH 9S")
    yield "discard-three-asked"
    app.tap("Lay Q♥")
    yield "discard-three"
    app.load(header("cribbage", n[:4])).tap("Menu", "More tools", "Review a discard", "Their crib")
    app.pick("5H 5S 5D 5C JC").tap("Just show the best")
    yield "discard-four"


TOURS = (discard,)
