"""What a scorer says aloud about a game. Each game adds the calls for its own entries."""

from collections.abc import Iterator
from typing import Any, Generic, NamedTuple

from companion.base.wording import listed, spoken
from companion.engine.entries import Abandon, Adjust, ChangeDealer, Result, Won
from companion.engine.game import Game
from companion.engine.state import State
from companion.present.presenter import DraftT, side_views


class Call(NamedTuple):
    """One short sentence."""

    words: str
    # A score is said to its end, unless it has changed in the meantime.
    is_score: bool = False
    is_urgent: bool = False  # It is no score, but it means that the last one heard is wrong.

    @property
    def is_always_heard(self) -> bool:
        """Whether a table that wants only the scores hears it."""
        return self.is_score or self.is_urgent


class Calls(Generic[DraftT]):
    """It holds no state. A game that has no subclass is called in the words of its log."""

    when_cue_is_dropped = ""  # This is said if the table backs out of what `cue` announced.

    def of_entry(self, game: Game) -> Iterator[str]:
        """What the last entry did. The score of a deal, and the winner, are said elsewhere."""
        seating = game.setup.seating
        match game.entries[-1]:
            case Adjust(seat, change):
                way = "off" if change < 0 else "to"
                yield f"Adjusted: {spoken(abs(change))} {way} {seating.team(seat)}"
            case Abandon() | ChangeDealer() | Result() | Won():
                pass  # Who has won, or who deals, is all that there is to say.
            case _:
                yield game.tell(len(game.entries) - 1)

    def of_deal(self, state: State[Any]) -> Iterator[str]:
        """How a deal stands, for a table that comes back in the middle of it."""
        return iter(())

    def cue(self, game: Game, draft: DraftT) -> str:
        """What the table is in the middle of, if that needs saying. It is said when it changes."""
        return ""

    def needs(self, state: State[Any]) -> dict[int, int]:
        """Each side that is near enough to winning to be told so, with how many it needs."""
        return {side.side: 1 for side in side_views(state) if side.one_to_win}


def points(number: int) -> str:
    return spoken(number) if number else "nothing"


def side_does(state: State[Any], seat: int, verb: str) -> str:
    """A side and a verb that agrees with it: "Ann pegs", or "Ann & Cy peg"."""
    return f"{state.seating.team(seat)} {verb}{'' if state.seating.in_teams else 's'}"


def the_score(state: State[Any]) -> str:
    sides = [side for side in range(state.seating.sides) if side not in state.gone]
    if len(level := {state.scores[side] for side in sides}) == 1:
        score = level.pop()
        return f"All square on {spoken(score)}" if score else "Nobody has scored"
    each = state.seating.each_side([points(score) for score in state.scores])
    return ", ".join(each[side] for side in sides)


def the_ending(state: State[Any]) -> Iterator[str]:
    if state.winner is None:
        yield "The game is drawn" if state.drawn else "The game is abandoned"
        yield the_score(state)
        return
    wins = f"{side_does(state, state.winner, 'win')} the game"
    if state.unscored:
        yield wins
    # A bidder can go out with the lower score, and "to" would then sound like a slip.
    elif state.seating.sides == 2 and state.winner in state.setup.leaders(state.scores):
        won, lost = state.scores[state.winner], state.scores[1 - state.winner]
        yield f"{wins}, {points(won)} to {points(lost)}"
    else:
        yield wins
        yield the_score(state)
    for times, how in ((1, "skunked"), (2, "double skunked")):
        if losers := [state.seating.team(s) for s, n in state.skunks.items() if n == times]:
            verb = "are" if losers[1:] or state.seating.in_teams else "is"
            yield f"{listed(losers)} {verb} {how}"
