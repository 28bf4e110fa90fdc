"""Auction 45s in the standings. A bid counts for the player who made it, and not for a partner."""

from companion.games.auction.deal import HAND_POINTS, AuctionState
from companion.present.records import Record, most_in_a_game, most_worth
from companion.present.tallies import Tallies, Tally, counted, mean


def count(state: AuctionState, seat: int) -> Tally:
    bids = [mark for mark in state.marks if mark.seat == seat and mark.what in ("made", "set")]
    made = [mark.worth for mark in bids if mark.what == "made"]
    return Tally(
        bids=len(bids),
        made=len(made),
        set=len(bids) - len(made),
        thirties=sum(bid >= HAND_POINTS for bid in made),
        points_bid=sum(mark.worth for mark in bids),
    )


TALLIES = Tallies(
    count,
    (
        counted("bids", "Bids"),
        counted("made", "Made"),
        counted("set", "Set"),
        counted("thirties", "30s made"),
        mean("average_bid", "Average bid", "points_bid", "bids"),
    ),
    records=(
        Record("bid", "Highest bid made", lambda state, seat: most_worth(state, seat, "made")),
        most_in_a_game("made", "Most bids made", count),
    ),
    scored_together=("took",),
)
