"""Auction 45s: the winning bid, five tricks, and the best trump."""

from companion.base.cards import Card, Suit
from companion.base.errors import Refused
from companion.base.wording import listed
from companion.engine.entries import Entry, Play, Trick, Trump, TurnUp
from companion.engine.tricks import TRICKS_PER_DEAL, Played
from companion.games.auction.rules.deal import (
    HAND_POINTS,
    TOTALS,
    TRICK_POINTS,
    AuctionState,
    best_trump,
    better_trump,
    bids_in,
    possible_totals,
    tricks_for_the_best,
    tricks_of,
)
from companion.games.auction.rules.entries import Best, Bid, Pass, Took
from companion.games.auction.rules.options import BEST_TRUMP
from companion.games.auction.rules.scoring import scored


def order(state: AuctionState, bidder: int) -> tuple[int, ...]:
    return state.seating.round_from(state.seating.left(bidder))


def turn(state: AuctionState) -> int | None:
    deal = state.deal
    if deal.bidder is None or deal.tricks.finished:
        return None
    return deal.tricks.turn(order(state, deal.bidder))


def apply(state: AuctionState, entry: Entry) -> AuctionState:
    deal = state.deal
    if isinstance(entry, TurnUp):
        raise Refused("No card is turned at Auction 45s: the bidder names trumps")
    if deal.bidder is None:
        return _bidding(state, entry)
    match entry:
        case Bid() | Pass():
            raise Refused(f"{state.seating[deal.bidder]} has already bid {deal.bid}")
        case Trump(suit):
            return _name_trumps(state, suit)
        case Play() | Trick() if deal.tricks.finished:
            raise Refused("All five tricks are in: say who played the best trump")
        case Play(card, by):
            return _play(state, deal.bidder, card, by)
        case Trick(seat):
            return state.with_deal(tricks=deal.tricks.given_to(seat))
        case Best(seat, trick):
            _check_best(state, seat)
            if trick is not None:
                _check_its_trick(state, seat, trick)
            return _ended(state.with_deal(closed=True), deal.bidder, seat, trick)
        case Took(points):
            return _took(state.with_deal(closed=True), deal.bidder, points)
    raise Refused("That is not part of Auction 45s")


def _bidding(state: AuctionState, entry: Entry) -> AuctionState:
    match entry:
        case Pass():
            return state.next_deal()
        case Bid(seat, points, suit):
            if points not in (bids := bids_in(state.setup)):
                raise Refused(f"A bid is {listed(bids, 'or')}, not {points}")
            return state.with_deal(bidder=seat, bid=points, trump=suit)
    raise Refused("Nobody has bid yet")


def _name_trumps(state: AuctionState, suit: Suit) -> AuctionState:
    deal = state.deal
    if deal.trump and deal.trump is not suit and deal.tricks.plays:
        raise Refused(f"Cards have been played with {deal.trump.word} as trumps")
    return state.with_deal(trump=suit)


def _play(state: AuctionState, bidder: int, card: Card | None, by: int | None) -> AuctionState:
    deal, seating = state.deal, state.seating
    if deal.trump is None:
        raise Refused("Trumps are not known: name the bidder's suit first")
    ranks = state.setup.ranking(deal.trump)
    play = Played(deal.tricks.player(by, order(state, bidder), seating), card)
    tricks = deal.tricks.after(play, len(seating), ranks)
    state = state.flagging(tuple(deal.tricks.reneges(play, ranks, seating)))
    state = state.with_deal(tricks=tricks)
    if state.deal.every_card_is_in:
        best = best_trump(state, tricks.taken)
        return _ended(state, bidder, best.seat if best else None)
    if tricks.table:
        return state
    return state.calling(f"{seating[tricks.taken[-1].seat]}: {tricks.taken[-1].reason}")


def _check_best(state: AuctionState, seat: int | None) -> None:
    deal, seating = state.deal, state.seating
    if deal.closed:
        raise Refused("That hand has been scored, and nobody has bid since")
    if not deal.tricks.finished:
        raise Refused("The best trump is named after the fifth trick")
    if seat is None:
        if best := best_trump(state, deal.tricks.taken):
            raise Refused(f"A trump was played: {best.card.name}")
    elif not tricks_of(state, seat):
        raise Refused(f"{seating.team(seat)} took no trick, and the best trump always takes one")
    elif best := better_trump(state, seat):
        raise Refused(f"{seating[best.seat]} played the best trump, {best.card.name}")
    elif deal.every_card_is_in and not best_trump(state, deal.tricks.taken):
        raise Refused("No trump was played")


def _check_its_trick(state: AuctionState, seat: int | None, trick: int) -> None:
    if seat is None:
        raise Refused("If no trump was played, it has no trick")
    if not 1 <= trick <= TRICKS_PER_DEAL:
        raise Refused(f"The best trump falls in trick 1 to {TRICKS_PER_DEAL}, not {trick}")
    seating, taker = state.seating, state.deal.tricks.taken[trick - 1].seat
    if seating.side(taker) != seating.side(seat):
        raise Refused(f"{seating[taker]} took trick {trick}, and the best trump takes its trick")
    if trick not in tricks_for_the_best(state, seat):
        raise Refused(f"The cards show that the best trump was not in trick {trick}")


def _ended(
    state: AuctionState, bidder: int, best: int | None, trick: int | None = None
) -> AuctionState:
    """Score the hand. `best` played the best trump, which counts last if its trick is not known."""
    takers = [taken.seat for taken in state.deal.tricks.taken]
    if best is not None:
        if state.deal.every_card_is_in:
            (trick,) = tricks_for_the_best(state, best)
        with_its_trick = trick if state.setup[BEST_TRUMP] == "trick" else None
        takers.insert(with_its_trick or TRICKS_PER_DEAL, best)
    return scored(state, bidder, [state.seating.side(s) for s in takers]).next_deal(ended=state)


def _took(state: AuctionState, bidder: int, points: int) -> AuctionState:
    seating = state.seating
    if seating.sides != 2:
        raise Refused("With more than two sides, say who took each trick")
    if points not in TOTALS:
        raise Refused(f"A side takes 0 to {HAND_POINTS}, in fives, and not {points}")
    if points not in (possible := possible_totals(state, bidder)):
        raise Refused(f"By the tricks so far, {seating.team(bidder)} took {listed(possible, 'or')}")
    ours, theirs = seating.side(bidder), seating.side(seating.left(bidder))
    fives = [ours] * (points // TRICK_POINTS) + [theirs] * ((HAND_POINTS - points) // TRICK_POINTS)
    return scored(state, bidder, fives).next_deal(ended=state)
