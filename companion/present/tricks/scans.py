"""Telling a card that is played to a trick from one that is repeated or swept over the reader."""

from dataclasses import replace
from typing import Any, TypeVar

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.engine.entries import Play, TurnUp
from companion.engine.game import Game
from companion.engine.log import add, remove
from companion.engine.state import State
from companion.engine.tricks import Tricks, known
from companion.present.presenter import ALREADY_PLAYED, GATHERED, Pace, ignoring
from companion.present.tricks import edits
from companion.present.tricks.slips import TrickDraft, TrickOfGame
from companion.present.view import Effect

# If the last card of a trick comes this many seconds after the one before, it may be the next lead.
LONG_PAUSE = 6.0

DraftT = TypeVar("DraftT", bound=TrickDraft)


def noticing(game: Game, draft: DraftT, card: Card, pace: Pace) -> DraftT:
    """Note a long pause before a card that would end a trick, or that cannot be part of it."""
    state, tricks = game.state, game.state.deal.tricks
    is_repeat = card in known(tricks.plays)
    if pace.quiet >= LONG_PAUSE and tricks.table and (is_repeat or _is_last_to_play(state)):
        return replace(draft, paused_in=TrickOfGame(state.deal_number, len(tricks.taken)))
    return draft


def not_a_play(game: Game, draft: DraftT, card: Card, pace: Pace) -> tuple[DraftT, Effect] | None:
    """What this scan does, if it is not the next card of the game."""
    state, tricks = game.state, game.state.deal.tricks
    if card in known(tricks.plays):
        if _shows_a_sweep(tricks, card) and (swept := _in_burst(game, pace)):
            return draft, remove(*swept)
        return ignoring(draft, card, ALREADY_PLAYED)
    if card == state.deal.turned and not tricks.begun and _is_turned_again(game, card):
        return ignoring(draft, card, "is the turned card")
    if pace.follows_a_press and _is_last_to_play(state) and (swept := _in_burst(game, pace)):
        return draft, remove(*swept)
    if not tricks.table and _is_swept_up(tricks, pace):
        return ignoring(draft, card, GATHERED)
    if edits.is_undecided(state) and {*known(tricks.table)} & {*pace.burst}:
        # The trick is being swept up, and this is a card that it lacks.
        seat, *others = (seat for seat, played in tricks.table if played is None)
        if others:
            return ignoring(draft, card, GATHERED)
        return draft, edits.supplying(game, edits.missed_places(game, seat)[-1], card)
    return None


def _is_turned_again(game: Game, card: Card) -> bool:
    """The turned card can be led by someone who took it up, but not straight after it is turned."""
    return isinstance(game.entries[-1], TurnUp) or not game.allows(add(Play(card)))


def _is_last_to_play(state: State[Any]) -> bool:
    try:
        return state.after(edits.FILLER).turn is None
    except Refused:
        return False


def _is_swept_up(tricks: Tricks, pace: Pace) -> bool:
    """Whether a new card is a missed one, crossing the reader with the rest of its trick."""
    plays = tricks.taken[-1].plays if tricks.taken else ()
    shown, missed = set(known(plays)), len(plays) - len(known(plays))
    return bool(shown & set(pace.burst)) and len(set(pace.burst) - shown) < missed


def _shows_a_sweep(tricks: Tricks, card: Card) -> bool:
    """Whether this card is of the last trick, and those on the table could be its missed ones."""
    plays = tricks.taken[-1].plays if tricks.taken else ()
    return card in known(plays) and len(tricks.table) <= len(plays) - len(known(plays))


def _in_burst(game: Game, pace: Pace) -> range:
    """The places of the cards on the table, if they and no others came just before this scan."""
    first = len(game.entries) - len(game.state.deal.tricks.table)
    came_with_it = game.entries[first:] == tuple(map(Play, pace.burst))
    return range(first, len(game.entries) if came_with_it else first)
