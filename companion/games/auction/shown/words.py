"""What the top bar and the bottom line say during a hand of Auction 45s."""

from companion.base.wording import dotted, sentences
from companion.engine.entries import Play, Trick, Trump
from companion.engine.game import Game
from companion.engine.tricks import TRICKS_PER_DEAL
from companion.games.auction.rules.deal import (
    BIDS,
    TRICK_POINTS,
    AuctionState,
    needed_for,
    tricks_of,
)
from companion.games.auction.rules.entries import Bid
from companion.games.auction.rules.scoring import who_must_bid
from companion.games.auction.shown.best import as_played, likeliest_best
from companion.games.auction.shown.keys import AuctionDraft
from companion.present.presenter import opening_news, plain_news, who_deals, who_dealt
from companion.present.tricks.edits import when_taken
from companion.present.tricks.presenter import press_for_a_trick, trick_news, whose_card
from companion.present.view import News


def news(game: Game, draft: AuctionDraft) -> News:
    state: AuctionState = game.state
    deal, seating = state.deal, state.seating
    # What the presses have stepped to is news, because the scoreboard shows nothing else.
    if draft.bidder is not None:
        return News(f"{seating[draft.bidder]} " + (f"bids {draft.bid}?" if draft.bid else "bids"))
    if draft.suit:
        return News(f"{draft.suit.word.capitalize()} for trumps?")
    if not game.entries:
        return opening_news(state, "five each")
    if state.just_ended and state.just_ended.deal.bidder is not None:
        by_a_card = isinstance(as_played(game).entries[-1], Play)
        return _score_news(state, state.just_ended, by_a_card=by_a_card)
    match game.entries[-1]:
        case Play() | Trick() if deal.tricks.finished:
            # The reason is left out, so that there is always room to ask about the best trump.
            taker = seating[deal.tricks.taken[-1].seat]
            return News(f"Trick {TRICKS_PER_DEAL} to {taker}. Now the best trump")
        case Play() | Trick():
            return trick_news(when_taken(game))
        case Trump(suit) if deal.bidder is not None:
            return News(Bid(deal.bidder, deal.bid, suit).tell(seating))
    return plain_news(game)


def hand_in_brief(game: Game) -> News:
    """Who bid what in the hand that has just ended, and what the bid scored."""
    state, ended = game.state, game.state.latest
    deal = ended.deal
    if deal.bidder is None:
        return News(game.tell(len(game.entries) - 1), who_dealt(state))
    bid = Bid(deal.bidder, deal.bid, deal.trump).tell(state.seating)
    return News(bid, dotted(_score_news(state, ended, by_a_card=False).what, who_dealt(state)))


def _score_news(state: AuctionState, ended: AuctionState, *, by_a_card: bool) -> News:
    bid, *others = state.marks[len(ended.marks) :]
    seating = state.seating
    how = f"made {bid.worth}, and scores" if bid.points > 0 else "is set, and loses"
    rest = ", ".join(f"{seating.team(mark.seat)} +{mark.points}" for mark in others)
    why = (trick_news(state).what, rest) if by_a_card else (rest, who_deals(state))
    if waiting := who_must_bid(state, ended):
        why = (waiting, "")  # There is no room for both, and the table expects a winner.
    return News(f"{seating[bid.seat]} {how} {abs(bid.points)}", sentences(why))


def prompt(state: AuctionState, draft: AuctionDraft) -> str:
    deal, seating = state.deal, state.seating
    if deal.bidder is None:
        return "Who won the bid?" if draft.bidder is None else "How much?"
    if deal.tricks.finished:
        return "Who played the best trump?"
    if draft.wants_a_suit(deal):
        return f"Which suit did {seating[deal.bidder]} name?"
    if draft.by_cards:
        return whose_card(state)
    return f"Who took trick {len(deal.tricks.taken) + 1} of {TRICKS_PER_DEAL}?"


def hint(state: AuctionState, draft: AuctionDraft) -> str:
    deal = state.deal
    if deal.bidder is None or draft.wants_a_suit(deal):
        return ""
    if deal.tricks.taken or draft.by_cards:
        taken = TRICK_POINTS * tricks_of(state, deal.bidder)
        return f"The bidder has {taken} of {needed_for(deal.bid)}"
    return "Or tap the total at the end" if state.seating.sides == 2 else ""


def bid_in_words(state: AuctionState) -> str:
    deal = state.deal
    return "" if deal.bidder is None else f"{state.seating[deal.bidder]} bid {deal.bid}"


def buttons(state: AuctionState, draft: AuctionDraft) -> str:
    deal = state.deal
    if deal.bidder is None:
        if draft.bid:
            return f"Press again to change the bid · Next: bid {draft.bid}"
        then = "go on without cards" if draft.by_cards else "all pass"
        offer = f" · Next: {then}" if draft.bidder is None else ""
        return f"The bidder presses for {BIDS[0]}, and again for more{offer}"
    if deal.tricks.finished:
        best = likeliest_best(state)
        offer = f" · Next: {state.seating[best]}" if best is not None else ""
        return f"Press if you played the best trump{offer}"
    if draft.wants_a_suit(deal):
        then = f"{draft.suit.word} are trumps" if draft.suit else "go on without cards"
        return f"Press until your suit shows · Next: {then}"
    naming = " · Hold to name trumps" if deal.awaits_a_suit else ""
    return press_for_a_trick(state, draft) + naming
