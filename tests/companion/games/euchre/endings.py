"""Every score on which a game of Euchre can end, found by playing every kind of hand."""

from itertools import product

from companion import Refused
from companion.engine.entries import Result
from companion.engine.state import State
from companion.games.euchre.rules.entries import Euchred, MadeIt, MakeTrumps, March


def _allowed(state, *entries):
    try:
        for entry in entries:
            state = state.after(entry)
    except Refused:
        return None
    return state


def played_endings(setup):
    """Each final score, with its winner."""
    hands = [*product(range(setup.seating.sides), (False, True), (Euchred(), MadeIt(), March()))]
    going, endings = [State.start(setup)], set()
    while going:
        tried = (
            _allowed(state, MakeTrumps(seat, alone=alone), result)
            for state in going
            for seat, alone, result in hands
        )
        states = [state for state in tried if state]
        endings |= {(state.scores, state.winner) for state in states if state.over}
        going = {state.scores: state for state in states if not state.over}.values()
    return endings


def reported_endings(setup, most):
    """The same for each result that is accepted, of those with no score above `most`."""
    every = product(range(most + 1), repeat=setup.seating.sides)
    states = (_allowed(State.start(setup), Result(scores)) for scores in every)
    return {(state.scores, state.winner) for state in states if state}
