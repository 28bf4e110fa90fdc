"""A score sheet, for any game."""

from companion.engine.by_hand import MOST_POINTS, HandState, Score
from companion.engine.state import Setup
from companion.games.sheet.rules import SHEET, Finish
from companion.present.by_hand.declaring import declared
from companion.present.by_hand.form import Form, Given, each_side


def form(state: HandState, given: Given) -> Form:
    return Form(each_side(state, "score", range(-MOST_POINTS, MOST_POINTS + 1)), Score)


def rules(setup: Setup) -> list[str]:
    return [
        "Play any game that you like. After each hand, type every score in turn, and tap Next.",
        "A score can be below 0: tap the minus before or after its figures.",
        "Give the game a name, and it has its own place on Home and its own standings.",
    ]


PLUGIN = declared(SHEET, form, rules, ending=Finish())
