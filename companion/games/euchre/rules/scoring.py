"""What a hand of Euchre scores, and when that ends the game."""

from collections.abc import Sequence

from companion.engine.entries import Entry
from companion.engine.state import ADJUSTED, Setup, first_to_the_target
from companion.games.euchre.rules.deal import EuchreState, is_a_maker
from companion.games.euchre.rules.entries import Euchred, March
from companion.games.euchre.rules.options import LONER_EUCHRED, hands_in_a_game, is_three_handed

# In a game of so many hands, each scored hand leaves this mark, whose worth is its number.
_HAND = "hand"


def makers_points(setup: Setup, *, march: bool, alone: bool = False) -> int:
    """What the makers score for taking three tricks or more."""
    if not march:
        return 1
    if is_three_handed(setup):
        return 3
    return 4 if alone else 2


def euchre_points(setup: Setup, *, alone: bool = False, defended_alone: bool = False) -> int:
    """What each defending side scores for holding the makers under three."""
    if defended_alone:
        return 4
    return setup[LONER_EUCHRED] if alone else 2


def hands_scored(state: EuchreState) -> int:
    return next((mark.worth for mark in state.last_marks if mark.what == _HAND), 0)


def defenders(state: EuchreState, maker: int) -> tuple[int, ...]:
    """A seat for each side that is against the maker, from the maker's left."""
    seating = state.seating
    return tuple(s for s in seating.round_from(maker)[: seating.sides] if not is_a_maker(state, s))


def score(state: EuchreState, result: Entry, *, reneged: bool = False) -> EuchreState:
    """Score the hand, and then pass the deal or end the game."""
    setup, deal, maker = state.setup, state.deal, state.deal.maker
    assert maker is not None
    scored = state.noting(maker, "make")
    if hands_in_a_game(setup):
        scored = scored.noting(maker, _HAND, hands_scored(state) + 1)
    if deal.alone:
        scored = scored.noting(maker, "loner")
    if isinstance(result, Euchred):
        defended_alone = deal.lone_defender is not None
        points = euchre_points(setup, alone=deal.alone, defended_alone=defended_alone)
        scored = scored.noting(maker, "euchred")
        for seat in defenders(state, maker):
            scored = scored.scoring(seat, points, "euchre")
    else:
        march = isinstance(result, March)
        points = makers_points(setup, march=march, alone=deal.alone)
        scored = scored.scoring(maker, points, "march" if march and not reneged else "made")
    # A renege that is called next must replace this score, so it starts from before the score.
    return _ending_after_a_hand(scored, maker).next_deal(ended=state)


def ending(state: EuchreState, side: int) -> EuchreState:
    """An adjustment can win at once. A hand cannot until every side has had its points."""
    is_adjusted = state.marks[-1].what == ADJUSTED and not hands_in_a_game(state.setup)
    return first_to_the_target(state, side) if is_adjusted else state


def _ending_after_a_hand(state: EuchreState, maker: int) -> EuchreState:
    if hands := hands_in_a_game(state.setup):
        if hands_scored(state) < hands:
            return state
        winner = sole_leader(state.scores)
        return state.ending_in_a_draw() if winner is None else state.won_by(winner)
    if max(state.scores) < state.setup.target:
        return state
    winner = first_out(state.scores, state.seating.side(maker))
    if sole_leader(state.scores) is None:
        state = state.calling(f"{state.seating[winner]} is first on the maker's left")
    return state.won_by(winner)


def sole_leader(scores: Sequence[int]) -> int | None:
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def first_out(scores: Sequence[int], makers: int) -> int:
    """The side with the highest score. Of two that are level, it is the one on the maker's left."""
    from_the_left = ((makers + step) % len(scores) for step in range(1, len(scores) + 1))
    return max(from_the_left, key=scores.__getitem__)
