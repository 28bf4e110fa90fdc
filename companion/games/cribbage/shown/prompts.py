"""Saying what is wanted next at Cribbage, and what the buttons do."""

from companion.engine.game import Game
from companion.games.cribbage.rules.count import HAND_SIZE, HIGHEST_COUNT
from companion.games.cribbage.rules.deal import CribbageState
from companion.games.cribbage.rules.options import FIVE_CARD
from companion.games.cribbage.rules.pegboard import skunk_lines, three_for_last
from companion.games.cribbage.rules.play import last_goes, play_is_over, player
from companion.games.cribbage.rules.show import (
    has_cards_left_over,
    next_to_count,
    self_counting,
    whose,
)
from companion.games.cribbage.shown import slips
from companion.games.cribbage.shown.keys import CribbageDraft
from companion.present.view import News, Remark

HELD_PRESS = 5
SKUNK_WARNING = 20  # A side that is this far behind is told how far away the skunk line is.


def prompt(game: Game, draft: CribbageDraft) -> str:
    state: CribbageState = game.state
    if draft.in_show(state):
        if draft.cards:
            return f"Show the rest of {whose(state)}"
        to_go = state.setup.target - state.score_of(next_to_count(state))
        if to_go > HIGHEST_COUNT and has_cards_left_over(state):
            return f"Show the rest of {whose(state)}, or enter its count"
        needs = f", and needs {to_go} to win" if to_go <= HIGHEST_COUNT else ""
        return f"{whose(state)} is {'next' if state.deal.shown else 'first'}{needs}"
    if slips.awaits_missed_card(game):
        return "Enter that card, or peg the rest by taps"
    turn = player(state)
    if not draft.picking(state) or turn is None:
        return "Peg the play, then count the hands"
    if state.untouched:
        return "Which card is the starter?"
    return f"{state.seating[turn]} {'plays' if state.deal.pegging.total else 'leads'}"


def asking(state: CribbageState) -> News:
    """The question of the show, and what it would take to win."""
    seat = next_to_count(state)
    to_go = state.setup.target - state.score_of(seat)
    needs = f"{state.seating[seat]} needs {to_go} to win" if to_go <= HIGHEST_COUNT else ""
    return News(f"What is {whose(state)} worth?", needs)


def remark(game: Game, draft: CribbageDraft) -> Remark:
    """Words on a play by cards that may not be what it was taken for."""
    state: CribbageState = game.state
    pegging = state.deal.pegging
    if draft.showing and not play_is_over(state):
        if state.setup[FIVE_CARD]:
            so_far = f"The play only reached {pegging.total}"
        else:
            so_far = f"Only {len(pegging.played)} of {HAND_SIZE * len(state.seating)} cards are in"
        return Remark(f"{so_far}. Undo goes back to the play", is_a_doubt=True)
    if card := slips.may_be_anothers(game):
        name = state.seating[pegging.played[-1].seat]
        return Remark(f"If {name} said go, tap who laid {card.face}")
    return Remark()


def buttons(game: Game, draft: CribbageDraft) -> str:
    state: CribbageState = game.state
    if draft.cards:
        return "Show the reader each card · Undo: start this hand again"
    if draft.in_show(state):
        counted = self_counting(state) and not draft.points
        then = "count it for me" if counted else f"peg {draft.points}"
        return f"Press for 1, hold for {HELD_PRESS} · Next: {then}"
    if draft.picking(state) and slips.awaits_missed_card(game):
        return "Enter the missed card, and the later ones come back"
    if draft.picking(state) and (state.deal.pegging.played or state.deal.starter):
        then = "peg the go" if last_goes(state) else "count the hands"
        if card := slips.may_be_anothers(game):
            return f"Press to say go, or hold if {card.face} was yours · Next: {then}"
        return f"Press to say go · Next: {then}"
    then = "go on without cards" if draft.picking(state) and state.untouched else "count the hands"
    return f"Press to peg 1, hold for {HELD_PRESS} · Next: {then}"


def to_lay(game: Game, draft: CribbageDraft) -> str:
    state: CribbageState = game.state
    if draft.points or draft.by_number or slips.awaits_missed_card(game):
        return ""
    if draft.in_show(state):
        return f"Lay out {whose(state)} under the camera" if state.deal.starter else ""
    if state.untouched:
        return "Lay the starter under the camera"
    # No card follows a go that wins the game, so that one has to be said.
    go_may_win = state.setup.target - 1 in state.scores
    if state.deal.tapped or go_may_win or slips.may_be_anothers(game):
        return ""
    return "Lay each card under the camera. No need to tap Go"


def note(state: CribbageState, side: int) -> str:
    """The one fact about a side's place on the pegboard that matters most."""
    score, target = state.scores[side], state.setup.target
    lead = score - max(theirs for other, theirs in enumerate(state.scores) if other != side)
    skunk = skunk_lines(state.setup)[0]
    if (last := three_for_last(state)) and (last.seat, last.points) == (side, score):
        return f"{score} for last"
    if lead > 0 and target - score > HIGHEST_COUNT:
        return f"{lead} ahead"
    if score < skunk and -lead >= SKUNK_WARNING:
        return f"{skunk - score} to clear the skunk"
    return f"{target - score} to go"
