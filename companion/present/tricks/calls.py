"""The calls that the games of tricks share."""

from collections.abc import Iterator
from typing import Any

from companion.base.cards import NO_TRUMPS, Trumps
from companion.base.wording import capital
from companion.engine.entries import Play, Trick, Trump, TurnUp
from companion.engine.game import Game
from companion.engine.state import State
from companion.engine.tricks import Tricks
from companion.present.calls import Calls
from companion.present.presenter import DraftT
from companion.present.tricks.edits import is_undecided


class TrickCalls(Calls[DraftT]):
    def of_entry(self, game: Game) -> Iterator[str]:
        seating = game.setup.seating
        tricks: Tricks = game.state.latest.deal.tricks
        match entry := game.entries[-1]:
            case TurnUp(card):
                yield f"{capital(card.name)} is turned"
            case Trump(suit):
                yield are_trumps(suit)
            case Play() | Trick():
                if isinstance(entry, Play):
                    seat, played = tricks.plays[-1]
                    if played is None:
                        yield f"{seating[seat]}'s card was missed"
                    else:
                        verb = "leads" if len(tricks.table) == 1 else "plays"
                        yield f"{seating[seat]} {verb} {played.name}"
                if not tricks.table:
                    yield from self.of_trick(game, tricks.taken[-1].seat)
            case _:
                yield from super().of_entry(game)

    def of_trick(self, game: Game, seat: int) -> Iterator[str]:
        """This seat has just taken a trick."""
        yield f"Trick to {game.setup.seating[seat]}"

    def of_deal(self, state: State[Any]) -> Iterator[str]:
        if state.deal.trump:
            yield are_trumps(state.deal.trump)

    def cue(self, game: Game, draft: DraftT) -> str:
        return "Who took that trick?" if is_undecided(game.state) else ""


def are_trumps(trumps: Trumps) -> str:
    return "No trumps" if trumps is NO_TRUMPS else f"{capital(trumps.word)} are trumps"


def offered(trumps: Trumps) -> str:
    """The suit that a player's presses have stepped round to."""
    return f"{capital(trumps.word)}?"
