"""A trick under a camera, which sees whose each card is, and when the trick is gathered."""

from collections.abc import Iterable
from typing import Any

from companion.base.cards import Card
from companion.engine.entries import Play
from companion.engine.game import Game
from companion.engine.log import add
from companion.engine.state import State
from companion.engine.tricks import Played, Tricks, known
from companion.present.presenter import AT_ONCE, Lay, Taken
from companion.present.tricks import edits, slips
from companion.present.view import Effect, Key, Question, seat_keys

_MOST_MISSED = 2  # The seat is likelier to be wrong than more cards in a row to be missed.


def out_of_turn(game: Game, lay: Lay, if_none_was_turned: Iterable[Key]) -> Effect | None:
    """What a card does if it comes from a seat that is not on turn."""
    state, seat = game.state, lay.seat
    tricks: Tricks = state.deal.tricks
    if seat is not None and _is_late(state, Played(seat, None), lay):
        return edits.supplying(game, edits.missed_places(game, seat)[-1], lay.card)
    if tricks.table and seat not in _yet_to_play(state) and (question := _whose_of_two(game, lay)):
        return question
    if seat is None:
        return _before_a_doubt(game, lay.card)
    if state.turn in (None, seat) or state.deal.trump is None:
        return None
    missed = _missed_before(state, seat)
    if len(missed) > _MOST_MISSED:
        return None
    if seat in dict(tricks.table):
        # The rest of the trick was missed, unless there has been no time for that.
        return add(*missed) if lay.quiet >= AT_ONCE else None
    if len(missed) == len(_yet_to_play(state)):
        return None  # That seat is sitting this hand out.
    edit = add(*missed, Play(lay.card))
    if tricks.begun or state.deal.turned is None:
        return edit
    assert state.turn is not None
    leader = state.seating[state.turn]
    answers = (
        Key(f"{leader}'s lead", edit, suggested=True),
        *if_none_was_turned,
        Key(f"None: {leader} led {lay.card.face}", add(Play(lay.card)), rare=True),
    )
    note = f"{lay.card.face} seems to be {state.seating[seat]}'s, and {leader} leads."
    return Question("Which card was missed?", answers, note)


def _is_late(state: State[Any], missed: Played, lay: Lay) -> bool:
    """Whether this is a missed card, which was under somebody's hand when the next was seen.

    After a full trick it could be the next lead, and a lead that is missed may mean that the camera
    has been turned. So in those cases it has to follow at once.
    """
    table = state.deal.tricks.table
    if missed not in table or not lay.on_table.issuperset(known(table)):
        return False
    return lay.quiet < AT_ONCE or (missed != table[0] and state.turn is not None)


def _whose_of_two(game: Game, lay: Lay) -> Question | None:
    """A card that follows a gap at once, from nobody in particular, may belong in the gap."""
    state, card = game.state, lay.card
    gaps = [play.seat for play in state.deal.tricks.table if play.card is None]
    if not gaps or state.turn is None or lay.quiet >= AT_ONCE:
        return None
    effects = {s: edits.supplying(game, edits.missed_places(game, s)[-1], card) for s in gaps}
    effects[state.turn] = add(Play(card))
    return Question(f"Whose is {card.face}?", seat_keys(state.seating, effects.get))


def _before_a_doubt(game: Game, card: Card) -> Question | None:
    """Nobody is doubted for a card that the camera did not see them lay."""
    state, usual = game.state, add(Play(card))
    if not game.allows(usual) or game.after(usual).state.flags == state.flags:
        return None
    seats = _yet_to_play(state)[: _MOST_MISSED + 1]
    if not seats[1:]:
        return None
    effects = {seat: add(*_missed_before(state, seat), Play(card)) for seat in seats}
    note = "The camera did not see who laid it."
    return Question(f"Whose is {card.face}?", seat_keys(state.seating, effects.get), note)


def gathered_early(game: Game, taken: Taken) -> Effect | None:
    """If the trick has been gathered before all its cards were seen, mark the rest as missed."""
    state, tricks = game.state, game.state.deal.tricks
    cards = set(known(tricks.table))
    if state.turn is None or cards & taken.on_table or not cards & taken.cards:
        return None
    rest = [edits.FILLER for _ in _yet_to_play(state)]
    if len(tricks.table) < len(rest):
        return None  # A lone lead is likelier to have been taken back than to be all of a trick.
    if taken.last_was_placed or rest[1:]:
        return add(*rest)
    why = "The trick was gathered one card short."
    return slips.whose_was_missed(game, len(tricks.taken), why=why)


def _yet_to_play(state: State[Any]) -> list[int | None]:
    return [play.by for play in _missed_before(state, None)]


def _missed_before(state: State[Any], seat: int | None) -> list[Play]:
    """An unknown card for each who plays to this trick before this seat, or for all who remain."""
    missed = []
    while state.turn not in (None, seat):
        missed.append(Play(None, state.turn))
        state = state.after(missed[-1])
    return missed
