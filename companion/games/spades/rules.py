"""Spades: two pairs bid their tricks, and pay for taking too few or too many."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from companion.base.errors import Refused
from companion.base.wording import plural
from companion.engine.by_hand import (
    HandEntry,
    HandState,
    Points,
    by_the_hand,
    check_count,
    check_shared_out,
    play_to,
    scored,
)
from companion.engine.fields import Numbers

TRICKS = 13
NIL, BLIND = 0, -1
NILS = {NIL: 100, BLIND: 200}
BID_WORDS = {NIL: "nil", BLIND: "blind"}
FULL_OF_BAGS, BAG_PENALTY = 10, 100


@dataclass(frozen=True)
class Bids(HandEntry):
    word = "bids"
    bids: Annotated[tuple[int, ...], Numbers(words=(*BID_WORDS.items(),))]


@dataclass(frozen=True)
class Tricks(HandEntry):
    word = "tricks"
    tricks: Annotated[tuple[int, ...], Numbers()]


def contract(state: HandState, side: int) -> int:
    bids = (state.deal.bids[seat] for seat in state.seating.members(side))
    return sum(bid for bid in bids if bid not in NILS)


def bid_in_words(state: HandState, side: int) -> str:
    bids = [state.deal.bids[seat] for seat in state.seating.members(side)]
    nils = [BID_WORDS[bid] for bid in bids if bid in NILS]
    return "two nils" if nils[1:] else " and ".join([str(contract(state, side)), *nils])


def bags(state: HandState, side: int) -> int:
    """The bags that a side is carrying."""
    return next((m.worth for m in state.last_marks if (m.seat, m.what) == (side, "carried")), 0)


def apply(state: HandState, entry: Bids | Tricks) -> HandState:
    check_count(entry.numbers, len(state.seating), "player")
    return _bid(state, entry.bids) if isinstance(entry, Bids) else _take(state, entry.tricks)


def _bid(state: HandState, bids: tuple[int, ...]) -> HandState:
    if state.deal.bids:
        raise Refused("This hand has its bids. The tricks come next")
    if wrong := [bid for bid in bids if not BLIND <= bid <= TRICKS]:
        raise Refused(f"A bid is 1 to {TRICKS}, nil or blind, and not {wrong[0]}")
    state = state.with_deal(bids=bids)
    for side in (0, 1):
        if (bid := contract(state, side)) > TRICKS:
            raise Refused(f"{state.seating.team(side)} bid {bid}, but a hand has {TRICKS} tricks")
    each = (f"{state.seating.team(side)} bid {bid_in_words(state, side)}" for side in (0, 1))
    return state.calling(", ".join(each))


def _take(state: HandState, tricks: tuple[int, ...]) -> HandState:
    if not state.deal.bids:
        raise Refused("The bids come before the tricks")
    check_shared_out(tricks, TRICKS, "trick")
    points, results = list[Points](), []
    for side in (0, 1):
        own = list(_points(state, side, tricks))
        carried = bags(state, side) + sum(each.points for each in own if each.what == "bags")
        if full := carried // FULL_OF_BAGS:
            own.insert(0, Points(side, -BAG_PENALTY * full, "bags", "bagged out"))
        state, points = state.noting(side, "carried", carried % FULL_OF_BAGS), points + own
        total = sum(each.points for each in own)
        verb = "lose" if total < 0 else "score"
        results.append(f"{state.seating.team(side)} {verb} {abs(total)}")
    return scored(state, points, ", ".join(results))


def _points(state: HandState, side: int, tricks: tuple[int, ...]) -> Iterator[Points]:
    bids, bid, seats = state.deal.bids, contract(state, side), state.seating.members(side)
    taken = sum(tricks[seat] for seat in seats if bids[seat] not in NILS)
    if bid and taken >= bid:
        yield Points(side, 10 * bid, "made", f"made {bid}")
    elif bid:
        yield Points(side, -10 * bid, "set", f"set on {bid}")
    over = max(0, taken - bid)
    for seat in seats:
        if (worth := NILS.get(bids[seat])) and tricks[seat]:
            yield Points(seat, -worth, "nil lost", f"{BID_WORDS[bids[seat]]} lost")
            over += tricks[seat]
        elif worth:
            yield Points(seat, worth, "nil made", f"{BID_WORDS[bids[seat]]} made")
    if over:
        yield Points(side, over, "bags", plural(over, "bag"))


SPADES = by_the_hand(
    "spades",
    "Spades",
    players=range(4, 5),
    options=(play_to(500, 100, 200, 250, 300, 400, 500, 750, 1000),),
    entries=(Bids, Tricks),
    apply=apply,
    sides=lambda players, options: 2,
)
