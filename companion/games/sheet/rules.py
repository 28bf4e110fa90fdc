"""A score sheet: it adds up whatever it is given, for any game."""

from dataclasses import dataclass

from companion.base.seating import Seating
from companion.engine.by_hand import (
    HANDS,
    WINS,
    HandState,
    Points,
    Score,
    by_the_hand,
    check_count,
    finished,
    play_to,
    scored,
)
from companion.engine.entries import Entry
from companion.engine.options import Option, called, team_sides, teams

TITLE = "Score sheet"
WAY = Option(WINS, "highest", ("highest", "lowest"), "Who wins", "The best score at the end.")
TARGET = play_to(
    "none",
    *("none", 10, 21, 25, 30, 50, 100, 150, 200, 250, 300, 500, 1000, 2000, 3000, 5000, 10000),
    help="The game ends once any score has reached this.",
)
LENGTH: Option[int | str] = Option(
    HANDS,
    "none",
    ("none", *range(1, 21)),
    "Hands",
    "The game ends after this many.",
    {"none": "No limit"},
    any_of=range(1, 1001),
)


@dataclass(frozen=True)
class Finish(Entry):
    word = "finish"

    def tell(self, seating: Seating) -> str:
        return "Game finished"


def apply(state: HandState, entry: Score | Finish) -> HandState:
    if isinstance(entry, Finish):
        return finished(state)
    check_count(entry.points, state.seating.sides, "team" if state.seating.in_teams else "player")
    return scored(state, (Points(side, n, "hand") for side, n in enumerate(entry.points)))


SHEET = by_the_hand(
    "sheet",
    TITLE,
    players=range(2, 10),
    options=(teams(4, "score"), called(TITLE), WAY, TARGET, LENGTH),
    entries=(Score, Finish),
    apply=apply,
    sides=team_sides,
    lowest_wins=lambda setup: setup[WAY] == "lowest",
    ends_at_will=True,
)
