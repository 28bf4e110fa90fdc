"""Hearts: a hand holds 26 points that nobody wants, unless they can take them all."""

from companion.engine.by_hand import (
    HandState,
    Points,
    Score,
    by_the_hand,
    check_count,
    check_shared_out,
    play_to,
    scored,
)
from companion.engine.options import Option

IN_A_HAND = 26
QUEEN = 13
MOON = Option(
    "moon",
    "add",
    ("add", "subtract"),
    "The moon",
    "For taking all 26, the others each get 26, or the shooter loses 26.",
)


def apply(state: HandState, entry: Score) -> HandState:
    check_count(entry.points, len(state.seating), "player")
    check_shared_out(entry.points, IN_A_HAND, "point")
    if IN_A_HAND not in entry.points:
        return scored(state, (Points(seat, n, "taken") for seat, n in enumerate(entry.points)))
    shooter = entry.points.index(IN_A_HAND)
    if state.setup[MOON] == "add":
        others = (Points(s, IN_A_HAND, "others' moon") for s in state.playing if s != shooter)
        points, why = [Points(shooter, 0, "moon", "moon"), *others], "Everyone else gets 26"
    else:
        points, why = [Points(shooter, -IN_A_HAND, "moon", "moon")], "That takes 26 off"
    return scored(state, points, f"{state.seating[shooter]} shot the moon", why)


def passing(state: HandState) -> str:
    """Cards go left and right in turn, one seat further each time. Then one hand is held."""
    players = len(state.seating)
    turn = state.deal_number % players
    if turn == 0:
        return "No passing"
    seats = (turn + 1) // 2
    if 2 * seats == players:
        return "Pass across"
    way = "left" if turn % 2 else "right"
    return f"Pass {way}" if seats == 1 else f"Pass two seats {way}"


HEARTS = by_the_hand(
    "hearts",
    "Hearts",
    players=range(3, 7),
    usual_players=4,
    options=(play_to(100, 25, 50, 75, 100, 125, 150, 200), MOON),
    entries=(Score,),
    apply=apply,
    lowest_wins=lambda setup: True,
)
