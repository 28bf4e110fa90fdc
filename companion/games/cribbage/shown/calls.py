"""What is said aloud at Cribbage. A counted hand has its words in `count_words.py`."""

from collections.abc import Iterator

from companion.base.wording import capital, spoken
from companion.engine.entries import Play, TurnUp
from companion.engine.game import Game
from companion.engine.state import Mark
from companion.games.cribbage.rules.deal import CribbageState
from companion.games.cribbage.rules.entries import Crib, Go, Heels, Muggins, Peg, Show
from companion.games.cribbage.rules.pegging import LIMIT, pegs, total_of
from companion.games.cribbage.rules.play import closed
from companion.games.cribbage.rules.show import claim_of, whose
from companion.games.cribbage.shown.count_words import fame_of
from companion.games.cribbage.shown.keys import CribbageDraft
from companion.games.cribbage.shown.news import last_count, last_point
from companion.present.calls import Calls, points, side_does

NEARLY_OUT = 5  # A side that needs no more than this is told so.


class CribbageCalls(Calls[CribbageDraft]):
    when_cue_is_dropped = "Back to the play"

    def of_entry(self, game: Game) -> Iterator[str]:
        before, state = game.states[-2:]
        match entry := game.entries[-1]:
            case Peg(seat, pegged):
                yield f"{side_does(state, seat, 'peg')} {spoken(pegged)}"
            case Muggins(seat, pegged):
                yield f"Muggins: {spoken(pegged)} to {state.seating.team(seat)}"
            case Heels() | TurnUp():
                if isinstance(entry, TurnUp):
                    yield f"The starter is {entry.card.name}"
                if state.deal.heels and not before.deal.heels:
                    yield f"Two for his heels, to {state.seating[state.dealer]}"
            case Play(None):
                yield "A card was missed"
            case Play() | Go():
                yield from _of_the_play(before, state, entry)
            case Show() | Crib():
                yield from _of_a_count(game, entry)
            case _:
                yield from super().of_entry(game)

    def of_deal(self, state: CribbageState) -> Iterator[str]:
        deal = state.deal
        if not (state.untouched or deal.shown):
            yield f"It is {state.seating[state.dealer]}'s crib"
        if deal.pegging.total and not (deal.tapped or deal.shown):
            yield f"The count is {spoken(deal.pegging.total)}"

    def cue(self, game: Game, draft: CribbageDraft) -> str:
        if draft.points:
            return capital(spoken(draft.points))
        return f"Now {whose(game.state)}" if draft.in_show(game.state) else ""

    def needs(self, state: CribbageState) -> dict[int, int]:
        to_go = enumerate(state.setup.target - score for score in state.scores)
        return {side: holes for side, holes in to_go if holes <= NEARLY_OUT}


def _of_the_play(before: CribbageState, state: CribbageState, entry: Play | Go) -> Iterator[str]:
    card = entry.card if isinstance(entry, Play) else None
    if card and not before.deal.pegging.fits(card):
        # The goes were only spoken, and this card leads a new series.
        before = closed(before)
        yield "Go"
        yield last_point(before)
        if before.over:
            return
    marks = list(state.marks[len(before.marks) :])
    if card:
        cards = [*before.deal.pegging.cards, card]
        pegged, call = pegs(cards)
        if not pegged:
            yield capital(call)
        elif pegged == 2 and total_of(cards) in (15, LIMIT):
            # "Fifteen two" and "thirty-one for two" have said the points already.
            yield f"{capital(call)}, to {state.seating[marks.pop(0).seat]}"
        else:
            yield capital(call)
            yield f"{state.seating[marks.pop(0).seat]} pegs {spoken(pegged)}"
    elif not marks:  # The go that ends a series is called by its point.
        yield "Go"
    if marks:
        yield last_point(state, card)


def _of_a_count(game: Game, entry: Show | Crib) -> Iterator[str]:
    before, state = game.states[-2:]
    own, *others = state.marks[len(before.marks) :]
    if entry.points is not None or not own.worth:
        yield f"{whose(before)} is {points(own.worth)}"
    else:
        yield f"{whose(before)}: {last_count(game).call}"
    if fame := fame_of(own.worth):
        yield fame.why
    if (claim := claim_of(entry, own.worth)) != own.worth:
        name = state.seating[own.seat]
        yield f"{name} claimed {points(claim)}, and pegs {points(own.points)}"
    yield from (_taken_by_an_opponent(state, mark) for mark in others if mark.points)


def _taken_by_an_opponent(state: CribbageState, mark: Mark) -> str:
    return f"{capital(mark.what)}: {spoken(mark.worth)} to {state.seating.team(mark.seat)}"
