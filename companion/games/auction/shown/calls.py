"""What is said aloud at Auction 45s."""

from collections.abc import Iterator

from companion.base.wording import spoken
from companion.engine.game import Game
from companion.games.auction.rules.deal import TRICK_POINTS, AuctionState, tricks_of
from companion.games.auction.rules.entries import Bid, Pass, Took
from companion.games.auction.rules.scoring import who_must_bid
from companion.games.auction.shown.keys import AuctionDraft
from companion.present.calls import points
from companion.present.tricks.calls import TrickCalls, offered


class AuctionCalls(TrickCalls[AuctionDraft]):
    when_cue_is_dropped = "Cleared"

    def of_entry(self, game: Game) -> Iterator[str]:
        state: AuctionState = game.state
        match game.entries[-1]:
            case Bid():
                yield from self.of_deal(state)
            case Pass():
                yield "All pass"
            case Took():
                pass  # The outcome says what was taken.
            case _:
                yield from super().of_entry(game)
        if state.just_ended and state.just_ended.deal.bidder is not None:
            yield from _outcome(state, state.just_ended)

    def of_trick(self, game: Game, seat: int) -> Iterator[str]:
        yield from super().of_trick(game, seat)
        state: AuctionState = game.state
        bidder = state.deal.bidder
        is_bidders = bidder is not None and state.seating.side(bidder) == state.seating.side(seat)
        if is_bidders and not state.just_ended:
            taken = TRICK_POINTS * tricks_of(state, seat)
            yield f"That's {spoken(taken)} on a bid of {spoken(state.deal.bid)}"

    def of_deal(self, state: AuctionState) -> Iterator[str]:
        if state.deal.bidder is not None:
            yield f"{state.seating[state.deal.bidder]} bids {spoken(state.deal.bid)}"
        yield from super().of_deal(state)

    def cue(self, game: Game, draft: AuctionDraft) -> str:
        state: AuctionState = game.state
        if draft.bidder is not None:
            bidder = state.seating[draft.bidder]
            return f"{bidder}, {spoken(draft.bid)}?" if draft.bid else f"{bidder}, how much?"
        if draft.wants_a_suit(state.deal):
            return offered(draft.suit) if draft.suit else "Which suit?"
        if state.deal.tricks.finished:
            return "Who played the best trump?"
        return super().cue(game, draft)

    def needs(self, state: AuctionState) -> dict[int, int]:
        """A bid can be lost, and the bidder goes out first, so no side is sure of what it needs."""
        return {}


def _outcome(state: AuctionState, ended: AuctionState) -> Iterator[str]:
    mark = state.marks[len(ended.marks)]
    bidder = state.seating[mark.seat]
    if mark.points > 0:
        yield f"{bidder} makes the bid, and scores {points(mark.points)}"
    else:
        yield f"{bidder} is set, and loses {points(-mark.points)}"
    if state.over and sum(score >= state.setup.target for score in state.scores) > 1:
        yield state.call  # This says why one of those sides has won.
    if waiting := who_must_bid(state, ended):
        yield waiting
