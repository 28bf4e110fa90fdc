"""Hearts."""

from companion.engine.by_hand import HandState, Score
from companion.engine.state import Setup
from companion.games.hearts.rules import HEARTS, IN_A_HAND, MOON, QUEEN, passing
from companion.present.by_hand.declaring import Count, declared
from companion.present.by_hand.form import Form, Given, Shortcut, each_player


def form(state: HandState, given: Given) -> Form:
    seats = range(len(state.seating))
    moons = [Score(tuple(IN_A_HAND if seat == one else 0 for seat in seats)) for one in seats]
    return Form(
        each_player(state, "points", range(IN_A_HAND + 1)),
        Score,
        total=IN_A_HAND,
        shortcut=Shortcut("Shot the moon", moons, "Who shot the moon?"),
        doubt=doubt,
    )


def doubt(points: tuple[int, ...]) -> str:
    missing = f"Nobody has the queen of spades, which is {QUEEN} by itself."
    return missing if max(points) < QUEEN else ""


def rules(setup: Setup) -> list[str]:
    moon = "everyone else gets 26" if setup[MOON] == "add" else "loses 26"
    return [
        "Pass three cards before each hand, where the screen says. Follow suit if you can. "
        "There are no trumps.",
        "Each heart that you take is 1 point, and the queen of spades is 13.",
        f"Whoever takes all 26 has shot the moon, and {moon}.",
    ]


PLUGIN = declared(
    HEARTS,
    form,
    rules,
    reminder=passing,
    counts=[Count("moon", "Moons")],
    sources={"Taken": ["taken"], "From moons": ["moon", "others' moon"]},
)
