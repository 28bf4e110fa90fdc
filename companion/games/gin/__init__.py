"""Gin."""

from companion.engine.by_hand import HandState
from companion.engine.state import Setup
from companion.games.gin.rules import (
    BONUSES,
    FOR_GIN,
    GIN,
    MOST_DEADWOOD,
    MOST_TO_KNOCK,
    UNDERCUT,
    Gin,
    Knock,
    Pass,
)
from companion.present.by_hand.declaring import Count, declared
from companion.present.by_hand.form import Ask, Form, Given, Shortcut, who


def form(state: HandState, given: Given) -> Form:
    out = given.get(0)

    def deadwood(seat: int, unknown: str, most: int) -> Ask:
        name = unknown if out is None else state.seating[seat]
        return Ask(name, f"{name}'s deadwood", range(most + 1), (seat,))

    own = deadwood(out or 0, "The knocker", MOST_TO_KNOCK)._replace(words={0: "Gin"})
    other = deadwood(1 - (out or 0), "The other", MOST_DEADWOOD)
    nobody = Shortcut("Nobody", Pass())
    return Form([who(state, "Went out", "Who went out?"), own, other], entry, shortcut=nobody)


def entry(numbers: tuple[int, ...]) -> Knock | Gin:
    seat, own, other = numbers
    return Knock(seat, own, other) if own else Gin(seat, other)


def rules(setup: Setup) -> list[str]:
    bonuses = "At the end the winner adds 100, and each player 25 for each hand that they won."
    return [
        "Deadwood is what your unmatched cards add up to. With 10 or less you may knock, "
        "and score the difference once the other has laid off.",
        f"If theirs is as low or lower, they undercut you, "
        f"and score the difference and {setup[UNDERCUT]}.",
        f"With no deadwood you go gin, and score all of theirs and {setup[FOR_GIN]}.",
        *([bonuses] if setup[BONUSES] else []),
    ]


PLUGIN = declared(
    GIN,
    form,
    rules,
    counts=[Count("gin", "Gins"), Count("undercut", "Undercuts")],
    sources={"Knocks": ["knock"], "Gin": ["gin"], "Undercut": ["undercut"], "Bonus": ["bonus"]},
    other_names=["Gin Rummy"],
)
