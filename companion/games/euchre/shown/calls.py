"""What is said aloud at Euchre."""

from collections.abc import Iterator

from companion.base.wording import spoken
from companion.engine.entries import Play, Trick
from companion.engine.game import Game
from companion.games.euchre.rules.deal import EuchreState, made_and_lost
from companion.games.euchre.rules.entries import (
    Down,
    Euchred,
    MadeIt,
    MakeTrumps,
    March,
    NameTrumps,
    Pass,
    Renege,
)
from companion.games.euchre.rules.options import hands_in_a_game, is_three_handed
from companion.games.euchre.rules.play import certain_result
from companion.games.euchre.shown.making import EuchreDraft, suit_is_wanted
from companion.games.euchre.shown.words import scorers
from companion.present.calls import points
from companion.present.tricks.calls import TrickCalls, are_trumps, offered


class EuchreCalls(TrickCalls[EuchreDraft]):
    def of_entry(self, game: Game) -> Iterator[str]:
        state: EuchreState = game.state
        match entry := game.entries[-1]:
            case MakeTrumps() | NameTrumps():
                yield from self.of_deal(state)
            case Down():
                yield "Turned down"
            case Pass():
                yield "All pass"
            case Euchred() | MadeIt() | March() | Renege():
                yield entry.tell(state.seating)
                if isinstance(entry, Renege) and game.states[-2].just_ended:
                    yield "That hand is scored again"
                yield _points_of_the_hand(state)
            case _:
                yield from super().of_entry(game)
                ended = state.just_ended if isinstance(entry, Play | Trick) else None
                if result := ended and certain_result(ended):
                    yield result.tell(state.seating)
                    yield _points_of_the_hand(state)

    def of_trick(self, game: Game, seat: int) -> Iterator[str]:
        yield from super().of_trick(game, seat)
        if not game.state.just_ended:
            yield _tricks(game.state)

    def of_deal(self, state: EuchreState) -> Iterator[str]:
        deal = state.deal
        if deal.maker is None:
            return
        maker = state.seating[deal.maker]
        if deal.trump:
            yield f"{are_trumps(deal.trump)}, " + (
                f"{maker} alone" if deal.alone else f"made by {maker}"
            )
        else:
            yield f"{maker} {'goes alone' if deal.alone else 'makes trumps'}"
        if deal.tricks.taken:
            yield _tricks(state)

    def cue(self, game: Game, draft: EuchreDraft) -> str:
        state: EuchreState = game.state
        if suit_is_wanted(state, draft):
            return offered(draft.suit) if draft.suit else "Which suit?"
        result = certain_result(state)
        winners = "defenders" if isinstance(result, Euchred) else "makers"
        decided = f"That decides it for the {winners}" if result else ""
        return super().cue(game, draft) or decided

    def needs(self, state: EuchreState) -> dict[int, int]:
        """In a game of so many hands, no score wins."""
        return {} if hands_in_a_game(state.setup) else super().needs(state)


def _tricks(state: EuchreState) -> str:
    made, lost = made_and_lost(state)
    return f"Makers {points(made)}, defenders {points(lost)}"


def _points_of_the_hand(state: EuchreState) -> str:
    mark = state.marks[-1]
    each = " each" if is_three_handed(state.setup) and mark.what == "euchre" else ""
    worth = f"{spoken(mark.worth).capitalize()} {'point' if mark.worth == 1 else 'points'}"
    return f"{worth}{each} to {scorers(state)}"
