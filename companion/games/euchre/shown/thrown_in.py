"""A hand that is thrown in once its score is certain, with nobody telling the device.

Its next sign is the turned card of the new deal, which must not be taken for a lead.
"""

from collections.abc import Iterator

from companion.base.cards import Card
from companion.engine.entries import Play, TurnUp
from companion.engine.game import Game
from companion.engine.log import LogEdit, add, swap
from companion.engine.tricks import known
from companion.games.euchre.rules.entries import Euchred, MadeIt
from companion.games.euchre.rules.play import certain_result
from companion.games.euchre.shown.making import make_by
from companion.present.presenter import Lay
from companion.present.tricks.edits import giving, replaying
from companion.present.view import Key, Question

# After this many quiet seconds, a card is the next deal's. More are needed if there is a sign that
# the hand is being played out.
_SHUFFLE, _SHUFFLE_IN_MID_TRICK = 10.0, 20.0


def long_enough(game: Game, quiet: float) -> bool:
    """Whether the cards can have been gathered, shuffled and dealt in this many seconds."""
    in_mid_trick = game.state.deal.tricks.table or was_taken_as_turned(game)
    return quiet >= (_SHUFFLE_IN_MID_TRICK if in_mid_trick else _SHUFFLE)


def is_turned_for_the_next(game: Game, lay: Lay) -> bool:
    """A camera also sees whether the table has been cleared, and who has laid the card."""
    state = game.state
    if lay.beside or not lay.on_table.isdisjoint(known(state.deal.tricks.plays)):
        return False
    is_next_dealers, is_on_turn = lay.seat == state.eldest, lay.seat == state.turn
    if is_next_dealers != is_on_turn:
        return is_next_dealers and lay.quiet >= _SHUFFLE / 2
    return lay.quiet >= _SHUFFLE


def turning(game: Game, card: Card) -> LogEdit | None:
    """Score the hand and turn this card, if the score is certain."""
    if was_taken_as_turned(game) and card != game.state.deal.turned:
        # The card before was only a slow one of the old hand.
        return swap(len(game.entries) - 1, TurnUp(card))
    result = certain_result(game.state)
    return replaying(game, len(game.entries), (result, TurnUp(card))) if result else None


def was_taken_as_turned(game: Game) -> bool:
    """Whether the last input scored a hand, and turned a card for the next."""
    match game.log.done[-1].edit.new_entries if game.log.done else ():
        case (Euchred() | MadeIt(), TurnUp()):
            return True
    return False


def playing_on(game: Game, card: Card) -> LogEdit | None:
    """A second card with no bid between shows that the hand was being played out after all."""
    if not was_taken_as_turned(game):
        return None
    at, turned = len(game.entries) - 2, game.state.deal.turned
    old_hand = game.before(at)
    if card == turned or not all(old_hand.allows(add(Play(each))) for each in (turned, card)):
        return None
    return replaying(game, at, (Play(turned), Play(card)))


def _lead(game: Game) -> tuple[Card, LogEdit] | None:
    """A lone lead to a hand that is certain, with the edit that makes it the turned card."""
    result, last = certain_result(game.state), game.entries[-1] if game.entries else None
    if not (result and isinstance(last, Play) and last.card):
        return None
    if len(game.state.deal.tricks.table) != 1:
        return None
    return last.card, replaying(game, len(game.entries) - 1, (result, TurnUp(last.card)))


def keys(game: Game) -> Iterator[Key]:
    if lead := _lead(game):
        yield Key(f"{lead[0].face} was turned", lead[1], "thrown in", rare=True)


def press(game: Game, seat: int, *, held: bool) -> Question | None:
    """A press after such a lead is likelier to be the next hand's maker than this trick's taker."""
    if not (lead := _lead(game)):
        return None
    (card, edit), name = lead, game.setup.seating[seat]
    said, ordered = f"{card.face} is turned", edit + add(make_by(game.state, seat, held=held))
    # Nobody can make trumps once the game is over, and only the dealer if the Benny is turned.
    if game.allows(ordered):
        edit, said = ordered, f"{said}, and {name} orders it up"
    answers = (
        Key("Yes", edit, said, suggested=True),
        Key("No", giving(game.state, seat), f"{name} took this trick"),
    )
    return Question("Was that hand thrown in?", answers)
