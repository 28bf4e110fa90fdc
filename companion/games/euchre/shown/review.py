"""Euchre in review. The chances come from how often a hand scores each number of points."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import comb
from typing import NamedTuple

from companion.engine.game import Game
from companion.engine.state import Mark
from companion.engine.tricks import TRICKS_PER_DEAL
from companion.games.euchre.rules import options
from companion.games.euchre.rules.deal import EuchreDeal, EuchreState, made_and_lost
from companion.games.euchre.rules.entries import Renege
from companion.games.euchre.rules.play import MAJORITY
from companion.games.euchre.rules.scoring import euchre_points, hands_scored, makers_points
from companion.games.euchre.shown import tallies
from companion.present.review.reviewer import (
    Breakdown,
    PlayerFigures,
    Reviewer,
    other_points,
    source,
)
from companion.present.review.timeline import Chances

# These are Fred Benjamin's rates: the chance that a hand gives a side 1, 2 or 4 points.
DEALERS = {1: 0.45, 2: 0.16, 4: 0.05}
OTHERS = {1: 0.17, 2: 0.12, 4: 0.05}

# Each of these house rules would change the rates, and none have been published for it.
_CHANGES_THE_RATES = (
    *(options.LONER_EUCHRED, options.DEFEND_ALONE, options.CANADIAN_LONER),
    *(options.BENNY, options.DECK_SIZE, options.NO_TRUMP),
)

_FIGURES = {
    "Made trumps": "makes",
    "Was euchred": "euchred",
    "Euchred others": "euchres",
    "Went alone": "loners",
}


class MakersRates(NamedTuple):
    """How often the makers take one point, march, and are euchred."""

    made: float
    march: float
    euchred: float

    @property
    def a_trick(self) -> float:
        """Makers who took each trick this often would march at their rate."""
        return float(self.march ** (1 / TRICKS_PER_DEAL))


# These are from the sheets of two club nights, which East Van Euchre published in 2017 and 2018.
ALONE = MakersRates(0.57, 0.36, 0.06)  # There were 195 such hands.
WITH_A_PARTNER = MakersRates(0.69, 0.15, 0.16)  # There were 662.


# This maps what a hand gives to the dealer's side and to the other, to how often it does so.
_Results = dict[tuple[int, int], float]


def _any_hand() -> _Results:
    theirs = {(0, points): rate for points, rate in OTHERS.items()}
    return {(points, 0): rate for points, rate in DEALERS.items()} | theirs


def _this_hand(state: EuchreState, maker: int) -> _Results:
    """The makers' rates, each changed by how much likelier the tricks so far have made it."""
    setup, alone, (made, lost) = state.setup, state.deal.alone, made_and_lost(state)
    rates = ALONE if alone else WITH_A_PARTNER

    def likelier(*tricks: int) -> float:
        return _to_end_on(tricks, rates, made, lost) / _to_end_on(tricks, rates, 0, 0)

    one_point = rates.made * likelier(*range(MAJORITY, TRICKS_PER_DEAL))
    march = rates.march * likelier(TRICKS_PER_DEAL)
    euchred = rates.euchred * likelier(*range(MAJORITY))
    results = {
        (makers_points(setup, march=False), 0): one_point,
        (makers_points(setup, march=True, alone=alone), 0): march,
        (0, euchre_points(setup, alone=alone)): euchred,
    }
    if state.seating.side(maker) == state.seating.side(state.dealer):
        return results
    return {(defenders, makers): rate for (makers, defenders), rate in results.items()}


def _to_end_on(tricks: Iterable[int], rates: MakersRates, made: int, lost: int) -> float:
    """The chance that makers who have made and lost so many end on one of these numbers."""
    left = TRICKS_PER_DEAL - made - lost
    return sum(
        comb(left, more) * rates.a_trick**more * (1 - rates.a_trick) ** (left - more)
        for more in (total - made for total in tricks)
        if 0 <= more <= left
    )


@cache
def _to_the_target(dealers_need: int, others_need: int) -> float:
    """The chance for the side that is about to deal."""
    if min(dealers_need, others_need) <= 0:
        return float(dealers_need <= 0)
    return 1 - sum(
        rate * _to_the_target(others_need - other, dealers_need - own)
        for (own, other), rate in _any_hand().items()
    )


@cache
def _over_hands(dealers_lead: int, hands: int) -> float:
    """The same in a game of so many more hands, where a draw counts as half a win."""
    if abs(dealers_lead) > hands * max(DEALERS):
        return float(dealers_lead > 0)
    if not hands:
        return 0.5
    return 1 - sum(
        rate * _over_hands(other - own - dealers_lead, hands - 1)
        for (own, other), rate in _any_hand().items()
    )


class EuchreReviewer(Reviewer[EuchreDeal]):
    def has_a_model(self, state: EuchreState) -> bool:
        is_usual = all(state.setup[option] == option.default for option in _CHANGES_THE_RATES)
        return is_usual and not options.is_three_handed(state.setup)

    def estimate(self, state: EuchreState) -> Chances:
        dealers = state.seating.side(state.dealer)
        own, other = state.scores[dealers], state.scores[1 - dealers]
        hands = options.hands_in_a_game(state.setup)

        def after(own_gain: int, other_gain: int) -> float:
            """The deal has passed to the other side."""
            theirs, ours = other + other_gain, own + own_gain
            if hands:
                return 1 - _over_hands(theirs - ours, hands - hands_scored(state) - 1)
            return 1 - _to_the_target(state.setup.target - theirs, state.setup.target - ours)

        results = _any_hand() if state.deal.maker is None else _this_hand(state, state.deal.maker)
        chance = sum(rate * after(*gains) for gains, rate in results.items())
        chance /= sum(results.values())
        return (1 - chance, chance) if dealers else (chance, 1 - chance)

    def headline(self, game: Game, at: int, marks: Sequence[Mark]) -> str | None:
        state = game.states[at + 1]
        seats = {mark.what: mark.seat for mark in marks}
        if "make" not in seats or isinstance(game.entries[at], Renege):
            return None
        maker = state.seating[seats["make"]]
        if "euchred" in seats:
            return f"{maker} was euchred"
        if "march" in seats:
            return f"{maker}'s lone march" if "loner" in seats else f"{maker}'s march"
        return f"{maker} made it"

    def breakdown(self, game: Game) -> Breakdown:
        state = game.state
        sources = (
            source(state, "As makers", "made", "march"),
            source(state, "Defending", "euchre"),
        )
        each = (tallies.tally_of(state, seat) for seat in range(len(state.seating)))
        figures = tuple(tuple(tally[key] for key in _FIGURES.values()) for tally in each)
        players = PlayerFigures(tuple(_FIGURES), figures)
        return Breakdown(sources, players, other_points(state, sources, "Adjusted"))
