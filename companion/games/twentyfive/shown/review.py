"""Twenty-Five in review. The chances are exact if each trick is as likely to be anyone's."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, comb
from operator import mul
from typing import NamedTuple

from companion.base.wording import ordinal
from companion.engine.game import Game
from companion.engine.state import Mark
from companion.engine.tricks import TRICKS_PER_DEAL
from companion.games.twentyfive.rules import JINK, TRICK_POINTS, TwentyFiveDeal, TwentyFiveState
from companion.present.review.reviewer import (
    Breakdown,
    PlayerFigures,
    Reviewer,
    other_points,
    source,
)
from companion.present.review.timeline import Chances

# With jinks there is no formula, and every position has to be visited. This many is enough for
# five sides that play to 45, or three that play to 120.
MOST_POSITIONS = 7500


class Runner(NamedTuple):
    needs: int  # This many more tricks win the game.
    can_jink: bool  # No other side has taken a trick of this deal.


def _sides_in(state: TwentyFiveState) -> set[int]:
    return {state.seating.side(seat) for seat in state.playing}


def _runner(state: TwentyFiveState, side: int) -> Runner:
    tricks = state.deal.tricks
    needs = ceil((state.setup.target - state.scores[side]) / TRICK_POINTS)
    return Runner(needs, tricks.won_by(state.seating.members(side)) == len(tricks.taken))


def _in_a_race(needs: int, rivals: tuple[int, ...]) -> float:
    """Add up, for each number of tricks that the rivals take meanwhile, the chance of a win.

    The last trick is the winner's, and the winner's others can fall anywhere among the rivals'.
    """
    share = 1 / (len(rivals) + 1)
    return sum(
        comb(needs - 1 + theirs, theirs) * ways * share ** (needs + theirs)
        for theirs, ways in enumerate(_ways_to_fall_short(rivals))
    )


@lru_cache(maxsize=1024)
def _ways_to_fall_short(needs: tuple[int, ...]) -> Sequence[float]:
    """In how many orders these sides can take 0, 1, 2… tricks between them, with no winner."""
    if not needs:
        return [1.0]
    others, most = _ways_to_fall_short(needs[:-1]), needs[-1] - 1
    return [
        sum(map(mul, others[max(0, tricks - most) :], _choices(tricks)[-most - 1 :]))
        for tricks in range(len(others) + most)
    ]


@lru_cache(maxsize=256)
def _choices(tricks: int) -> Sequence[float]:
    """In how many ways 0, 1, 2… of these tricks can be chosen."""
    return [float(comb(tricks, chosen)) for chosen in range(tricks + 1)]


@lru_cache(maxsize=4 * MOST_POSITIONS)
def _with_jinks(own: Runner, rivals: tuple[Runner, ...], left: int) -> float:
    """Give the next trick to each side in turn. `left` is the tricks that this deal has to go."""
    runners, total = (own, *rivals), 0.0
    is_last = left == 1
    for taker, (needs, can_jink) in enumerate(runners):
        if needs == 1 or (can_jink and is_last):
            if taker == 0:
                total += 1
            continue
        after = [Runner(runner.needs, is_last) for runner in runners]
        after[taker] = Runner(needs - 1, can_jink or is_last)
        total += _with_jinks(after[0], tuple(sorted(after[1:])), left - 1 or TRICKS_PER_DEAL)
    return total / len(runners)


def _tricks_of(state: TwentyFiveState, seat: int) -> list[Mark]:
    return [mark for mark in state.marks if (mark.seat, mark.what) == (seat, "trick")]


class TwentyFiveReviewer(Reviewer[TwentyFiveDeal]):
    def has_a_model(self, state: TwentyFiveState) -> bool:
        if not state.setup[JINK]:
            return True
        tricks, rivals = state.setup.target // TRICK_POINTS, len(_sides_in(state)) - 1
        return tricks * comb(tricks + rivals - 1, rivals) <= MOST_POSITIONS

    def estimate(self, state: TwentyFiveState) -> Chances:
        runners = {side: _runner(state, side) for side in _sides_in(state)}
        left = TRICKS_PER_DEAL - len(state.deal.tricks.taken)
        jinks_matter = state.setup[JINK] and any(
            needs > (left if can_jink else TRICKS_PER_DEAL) for needs, can_jink in runners.values()
        )

        def chance(side: int) -> float:
            rivals = tuple(sorted(runner for other, runner in runners.items() if other != side))
            if jinks_matter:
                return _with_jinks(runners[side], rivals, left)
            return _in_a_race(runners[side].needs, tuple(rival.needs for rival in rivals))

        sides = range(state.seating.sides)
        return tuple(chance(side) if side in runners else 0.0 for side in sides)

    def headline(self, game: Game, at: int, marks: Sequence[Mark]) -> str | None:
        state = game.states[at + 1]
        match marks:
            case [*_, Mark(seat, "jink")]:
                return f"{state.seating[seat]}'s jink"
            case [Mark(seat, "trick")]:
                return f"{state.seating[seat]}'s {ordinal(len(_tricks_of(state, seat)))} trick"
        return None

    def breakdown(self, game: Game) -> Breakdown | None:
        state = game.state
        tricks = [_tricks_of(state, seat) for seat in range(len(state.seating))]
        figures = tuple((len(own), sum(mark.points for mark in own)) for own in tricks)
        jinks = [
            f"A jink: {state.seating.team(mark.seat)} {mark.points:+}"
            for mark in state.marks
            if mark.what == "jink"
        ]
        played = source(state, "Play", "trick", "jink")
        notes = (*jinks, *other_points(state, [played], "Adjusted"))
        if not (notes or state.seating.in_teams):
            return None  # The scores already say how many tricks each player took.
        return Breakdown(players=PlayerFigures(("Tricks", "Points"), figures), notes=notes)
