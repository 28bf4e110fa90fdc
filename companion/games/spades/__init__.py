"""Spades."""

from companion.base.wording import dotted, plural
from companion.engine.by_hand import HandState
from companion.engine.state import Setup
from companion.games.spades.rules import (
    BID_WORDS,
    BLIND,
    NIL,
    SPADES,
    TRICKS,
    Bids,
    Tricks,
    bags,
    bid_in_words,
)
from companion.present.by_hand.declaring import Count, declared
from companion.present.by_hand.form import Form, Given, each_player

_NILS = {NIL: "Nil", BLIND: "Blind nil"}


def form(state: HandState, given: Given) -> Form:
    if not state.deal.bids:
        asks = each_player(state, "bid", range(BLIND, TRICKS + 1))
        asks = [ask._replace(words=_NILS, likely=range(2, 4)) for ask in asks]
        return Form(asks, Bids, done="Enter the bids")
    asks = each_player(state, "tricks", range(TRICKS + 1))
    for seat, bid in enumerate(state.deal.bids):
        caption = f"{state.seating[seat]} bid {BID_WORDS.get(bid, bid)}"
        asks[seat] = asks[seat]._replace(caption=caption)
    return Form(asks, Tricks, total=TRICKS)


def note(state: HandState, side: int) -> str:
    bid = f"Bid {bid_in_words(state, side)}" if state.deal.bids else ""
    return dotted(bid, plural(bags(state, side), "bag"))


def rules(setup: Setup) -> list[str]:
    return [
        "Spades are trumps. Each player bids, and partners' bids add up to their contract.",
        "A contract that is made scores 10 a trick bid. One that is set loses as much.",
        "A nil wins 100 for taking no trick, and otherwise loses 100. A blind nil is 200. "
        "Its tricks never help the contract.",
        "A trick over the contract, or taken by a nil, is a bag, and scores 1. Ten lose 100.",
    ]


PLUGIN = declared(
    SPADES,
    form,
    rules,
    note=note,
    counts=[Count("nil made", "Nils made"), Count("set", "Times set", shared=True)],
    sources={"Bids": ["made", "set"], "Nils": ["nil made", "nil lost"], "Bags": ["bags"]},
)
