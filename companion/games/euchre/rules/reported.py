"""Judging the final scores of a game of Euchre that was scored elsewhere."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product

from companion.base.errors import Refused
from companion.base.wording import listed, plural
from companion.engine.state import Setup
from companion.games.euchre.rules.options import HANDS, hands_in_a_game, is_three_handed
from companion.games.euchre.rules.scoring import (
    euchre_points,
    first_out,
    makers_points,
    sole_leader,
)


def reported_winner(setup: Setup, scores: Sequence[int]) -> int | None:
    """The winning side, or None for a draw. Scores that no game could end on are refused."""
    if hands := hands_in_a_game(setup):
        _check_hands(setup, scores, hands)
        return sole_leader(scores)
    _check_target(setup, scores)
    # Two go out together only by a euchre, and then the maker is the one who is left behind.
    return first_out(scores, makers=scores.index(min(scores)))


def cut_short(setup: Setup, scores: Sequence[int]) -> Setup | None:
    """The rules of a game that stopped early on these scores, after as many hands as can be."""
    whole = hands_in_a_game(setup)
    is_too_low = sum(scores) < whole if whole else max(scores) < setup.target
    if not is_too_low:
        return None
    lengths = (n for n in HANDS.values if isinstance(n, int))
    hands = max((n for n in lengths if _can_be_made(setup, scores, n)), default=None)
    return replace(setup, options={**setup.options, HANDS.name: hands}) if hands else None


def _one_sides_points(setup: Setup) -> tuple[int, ...]:
    """What a hand can give to one side alone. A euchre by partners is one of these."""
    made = {makers_points(setup, march=march) for march in (False, True)}
    if not is_three_handed(setup):
        made.add(makers_points(setup, march=True, alone=True))
        made |= {euchre_points(setup), euchre_points(setup, alone=True)}
    return tuple(sorted(made))


def _last_hands(setup: Setup) -> Iterator[list[int]]:
    """What each possible hand adds to each side's score."""
    sides = range(setup.seating.sides)
    for one in sides:
        for points in _one_sides_points(setup):
            yield [points if side == one else 0 for side in sides]
        yield [0 if side == one else euchre_points(setup) for side in sides]


def _check_target(setup: Setup, scores: Sequence[int]) -> None:
    target = setup.target
    if max(scores) < target:
        raise Refused(f"Nobody has reached {target}, so the game is not over")
    # Single points can make any scores below the target, so only the last hand is in question.
    for added in _last_hands(setup):
        if all(0 <= score - points < target for score, points in zip(scores, added, strict=True)):
            return
    if sum(score >= target for score in scores) == 1:
        most = target - 1 + max(_one_sides_points(setup))
        raise Refused(f"A game to {target} ends on {most} at most, and not on {max(scores)}")
    if is_three_handed(setup):
        raise Refused(f"Only a euchre, at 2 each, can take two players to {target} together")
    raise Refused(f"The game ends when one side reaches {target}, so both cannot be there")


def _check_hands(setup: Setup, scores: Sequence[int], hands: int) -> None:
    points = _one_sides_points(setup)
    most, total = max(points), sum(scores)
    if total < hands:
        raise Refused(f"Every hand scores, so the points must add up to {hands} or more")
    if max(scores) > hands * most or not _can_be_made(setup, scores, hands):
        each = listed(points, "or")
        if is_three_handed(setup):
            each += ", or 2 each for a euchre"
        said = "–".join(map(str, scores))
        raise Refused(f"{plural(hands, 'hand')} cannot end {said}: a hand scores {each}")


def _can_be_made(setup: Setup, scores: Sequence[int], hands: int) -> bool:
    # With three players a euchre moves two scores, so each way to share the euchres out is tried.
    times = range(hands + 1 if is_three_handed(setup) else 1)
    points, euchre = _one_sides_points(setup), euchre_points(setup)
    for euchred in product(times, repeat=len(scores)):
        if (euchres := sum(euchred)) <= hands:
            rest = (s - euchre * (euchres - own) for s, own in zip(scores, euchred, strict=True))
            if hands - euchres in map(sum, product(*(_hands_to_make(s, points) for s in rest))):
                return True
    return False


@cache
def _hands_to_make(score: int, points: tuple[int, ...]) -> frozenset[int]:
    """Each number of hands in which a side can make exactly this score."""
    if score <= 0:
        return frozenset([0] if score == 0 else [])
    return frozenset(n + 1 for last in points for n in _hands_to_make(score - last, points))
