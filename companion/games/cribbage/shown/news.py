"""Saying what the last entry of a game of Cribbage did."""

from companion.base.cards import Card
from companion.base.wording import sentences
from companion.engine.entries import Play, TurnUp
from companion.engine.game import Game
from companion.games.cribbage.rules.count import count
from companion.games.cribbage.rules.deal import CribbageState
from companion.games.cribbage.rules.entries import Crib, Go, Heels, Muggins, Peg, Show
from companion.games.cribbage.rules.options import FIVE_CARD, FLUSHES
from companion.games.cribbage.rules.pegboard import three_for_last
from companion.games.cribbage.rules.pegging import pegs
from companion.games.cribbage.rules.play import closed, player
from companion.games.cribbage.rules.show import (
    claim_of,
    played_in,
    size_of_count,
    stands_low,
    whose,
)
from companion.games.cribbage.shown.count_words import counted_hand, fame_of
from companion.games.cribbage.shown.reference import dealt
from companion.present.calls import side_does
from companion.present.presenter import opening_news, plain_news, who_deals
from companion.present.view import CountedHand, News


def news(game: Game) -> News:
    state: CribbageState = game.state
    if not game.entries:
        return _of_the_start(state)
    before, seating = game.states[-2], state.seating
    match entry := game.entries[-1]:
        case Peg(seat, points):
            return News(f"{side_does(state, seat, 'peg')} {points}")
        case Muggins(seat, points):
            return News(f"Muggins: {side_does(state, seat, 'peg')} {points}")
        case Heels() | TurnUp() if state.deal.heels and not before.deal.heels:
            return News(f"{seating[state.dealer]} pegs two for his heels")
        case TurnUp(card):
            return News(f"{card.face} is the starter")
        case Play(None):
            return News(f"{seating[before.turn or 0]}'s card was missed")
        case Go() if player(before) is None:
            return News("Go", "The last card's point is already pegged")
        case Play() | Go():
            return _of_the_play(before, state, entry)
        case Show() | Crib():
            told = _of_a_count(before, state, entry)
            return told._replace(why=told.why or _go_before_the_count(game))
    return plain_news(game)


def _of_the_start(state: CribbageState) -> News:
    told = opening_news(state, dealt(state.setup))
    if last := three_for_last(state):
        name = state.seating[last.seat]
        return told._replace(why=f"{name} pegs {last.points} for last, as non-dealer")
    return told


def _of_the_play(before: CribbageState, state: CribbageState, entry: Play | Go) -> News:
    card = entry.card if isinstance(entry, Play) else None
    if card and not before.deal.pegging.fits(card):
        # The goes were only spoken, and this card leads a new series.
        fresh = closed(before)
        if fresh.over:
            return News(last_point(fresh))
        return News(_of_the_play(fresh, state, entry).what, last_point(fresh))
    seat = state.deal.pegging.played[-1].seat if card else player(before)
    assert seat is not None
    points, call = pegs([*before.deal.pegging.cards, card]) if card else (0, "go")
    said, scored = f"{state.seating[seat]}: {call}", state.marks[len(before.marks) :]
    # A mark beyond the card's own can only be the point for last card.
    if len(scored) > bool(points):
        last_card = last_point(state, card)
        return News(said, last_card) if points else News(last_card, said)
    return News(said, f"That pegs {points}" if points else "")


def last_point(state: CribbageState, card: Card | None = None) -> str:
    """The call for the point that has just closed a series. Give the card if one closed it."""
    what = "last card" if card and player(state) is None else "the go"
    return f"One to {state.seating[state.marks[-1].seat]} for {what}"


def _of_a_count(before: CribbageState, state: CribbageState, entry: Show | Crib) -> News:
    own, *others = state.marks[len(before.marks) :]
    name, what = state.seating[own.seat], own.what
    if claim_of(entry, own.worth) == own.worth:
        cheer = f"Congratulations, {name}" if fame_of(own.worth) else ""
        why = sentences((cheer, who_deals(state)))
        return News(f"{whose(before)} is {own.worth}", why)
    claimed = f"{name} claimed {entry.claims}, and the {what} is {own.worth}"
    if stands_low(state.setup, entry.claims, own.worth):
        return News(f"The claim stands: {name} pegs {own.points}", claimed)
    if not others:
        return News(f"{whose(before)} is {own.worth}", f"{name} claimed {entry.claims}")
    taken = others[-1]
    shares = f"{name} pegs {own.points}, {state.seating[taken.seat]} {taken.points}"
    return News(f"{taken.what.capitalize()}: {shares}", claimed)


def _go_before_the_count(game: Game) -> str:
    """At five-card, one card can both end the play and complete the first hand."""
    step = game.log.done[-1].edit if game.log.done else None
    if step and step.only_adds and isinstance(step.new_entries[0], Go):
        return last_point(game.states[-2])
    return ""


def last_number(game: Game) -> int | None:
    """The number that the last entry gave for a hand or a crib, if it gave one."""
    last = game.entries[-1] if game.entries else None
    return last.points if isinstance(last, Show | Crib) else None


def deal_in_brief(state: CribbageState) -> News:
    """The crib of the deal that has just ended, and the hands that were counted before it."""
    marks, seating = state.marks[len(state.latest.opening.marks) :], state.seating
    crib = sum(mark.worth for mark in marks if mark.what == "crib")
    hands = (f"{seating[mark.seat]} {mark.worth}" for mark in marks if mark.what == "hand")
    return News(f"{seating[state.latest.dealer]}'s crib was {crib}", f"Hands: {', '.join(hands)}")


def last_count(game: Game) -> CountedHand:
    """The cards and the call of the last entry, which must be a count by cards."""
    before, entry = game.states[-2], game.entries[-1]
    assert isinstance(entry, Show | Crib)
    starter = game.state.latest.deal.starter
    cards = (*(entry.cards[: size_of_count(before)] or played_in(before)), starter)
    crib, setup = isinstance(entry, Crib), game.setup
    counted = count(cards, crib=crib, flushes=setup[FLUSHES], five_card=setup[FIVE_CARD])
    return counted_hand(counted)
