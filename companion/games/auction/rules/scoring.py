"""What a hand of Auction 45s scores, and who wins the game."""

from collections.abc import Sequence

from companion.base.errors import Refused
from companion.base.wording import listed
from companion.engine.state import Setup, first_to_the_target
from companion.games.auction.rules.deal import (
    DOUBLED,
    HAND_POINTS,
    TRICK_POINTS,
    AuctionState,
    bids_in,
    needed_for,
)
from companion.games.auction.rules.options import BID_TO_GO_OUT, SIXTY


def bidders_points(setup: Setup, bid: int, took: int) -> int:
    if took < needed_for(bid):
        return -bid
    return DOUBLED if bid == DOUBLED or (bid == HAND_POINTS and setup[SIXTY]) else took


def scored(state: AuctionState, bidder: int, fives: Sequence[int]) -> AuctionState:
    """Score the hand. `fives` has the side that took each 5, in the order in which they count."""
    seating, bid = state.seating, state.deal.bid
    bidders = seating.side(bidder)
    points = bidders_points(state.setup, bid, TRICK_POINTS * fives.count(bidders))
    after = state.scoring(bidder, points, "made" if points > 0 else "set", worth=bid)
    for side in range(seating.sides):
        if side != bidders and side in fives:
            after = after.scoring(side, TRICK_POINTS * fives.count(side), "took")

    out = [side for side, score in enumerate(after.scores) if score >= state.setup.target]
    call = f"{seating[bidder]} " + (f"made {bid}" if points > 0 else f"is set {bid}")
    if state.setup[BID_TO_GO_OUT]:
        if points > 0 and bidders in out:
            return after.won_by(bidders).calling("Only the bidder goes out" if out[1:] else call)
        return after.calling(call)
    if bidders in out:
        return after.won_by(bidders).calling("The bidder goes out first" if out[1:] else call)
    if out:
        first = min(out, key=lambda side: _reached_at(state, side, fives))
        why = f"{seating.team(first)} reached {state.setup.target} first"
        return after.won_by(first).calling(why if out[1:] else call)
    return after.calling(call)


def _reached_at(state: AuctionState, side: int, fives: Sequence[int]) -> int:
    """How many of the hand's fives had been taken when this side reached the target."""
    needed = state.setup.target - state.scores[side]
    return next(n for n in range(len(fives) + 1) if TRICK_POINTS * fives[:n].count(side) >= needed)


def ending(state: AuctionState, side: int) -> AuctionState:
    """A hand is always played out, so an adjustment wins at once only between hands."""
    can_win = state.untouched and not state.setup[BID_TO_GO_OUT]
    return first_to_the_target(state, side) if can_win else state


def who_must_bid(state: AuctionState, ended: AuctionState) -> str:
    """Name any side that reached the target in the hand just ended, and has not won by it."""
    target, scores = state.setup.target, enumerate(zip(ended.scores, state.scores, strict=True))
    teams = [state.seating.team(side) for side, (was, now) in scores if was < target <= now]
    return f"{listed(teams)} must make a bid to go out" if teams and not state.over else ""


def reported_winner(setup: Setup, scores: Sequence[int]) -> int:
    out = [side for side, score in enumerate(scores) if score >= setup.target]
    most = setup.target - TRICK_POINTS + bidders_points(setup, max(bids_in(setup)), HAND_POINTS)
    if any(score % TRICK_POINTS for score in scores):
        raise Refused(f"Every score is a multiple of {TRICK_POINTS}")
    if setup[BID_TO_GO_OUT]:
        if not out:
            raise Refused(f"A game ends with a side on {setup.target} or more")
    elif not out or max(scores) > most:
        raise Refused(f"A game ends with a side on {setup.target} to {most}")
    if out[1:]:
        raise Refused(
            f"More than one side has {setup.target}, so the scores do not say who won. "
            "Adjust them to where they stood before the last hand, and enter that hand"
        )
    return out[0]
