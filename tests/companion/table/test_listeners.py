"""Listeners are told what each input did, after it is on the disk."""

from companion.engine.entries import Trick
from companion.engine.log import UndoRedo, add
from companion.games.cribbage.rules.entries import Peg
from companion.table.interpreter import Interpreter
from tests.companion.helpers import start
from tests.tables import cribbage, euchre, sides, twenty_five


def listening(table, store, game):
    start(table, game)
    for entry in game.entries:
        table.take(add(entry))
    interpreter, heard = Interpreter(table, store.settings, lambda: 0), []
    interpreter.listeners.append(heard.append)
    return interpreter, heard


def test_a_listener_hears_the_entry_with_the_game_before_and_after(table, store):
    interpreter, heard = listening(table, store, twenty_five(bo=20))
    stored = []
    interpreter.listeners.append(lambda _: stored.append(store.games.latest().scores))
    interpreter.press((1,))
    (trick,) = heard
    assert (trick.entries, trick.is_win, trick.is_bid) == ((Trick(1),), True, False)
    assert (sides(trick.before), sides(trick.after), stored) == (
        [0, 20, 0],
        [0, 25, 0],
        [(0, 25, 0)],
    )


def test_a_bid_an_undo_and_a_refusal_are_told_apart(table, store):
    interpreter, heard = listening(table, store, euchre())
    interpreter.press((1,))
    interpreter.undo()
    interpreter.undo()
    bid, undo, refusal = heard
    assert (bid.is_bid, undo.steps, undo.entries) == (True, (UndoRedo.UNDO,), ())
    assert refusal.error.reason == "There is nothing to undo"


def test_presses_that_a_refused_input_pegged_are_told_before_the_refusal(table, store):
    interpreter, heard = listening(table, store, cribbage(ann=120))
    interpreter.press((0,))
    interpreter.press((1,))
    growing, pegged, refusal = heard
    assert (growing.steps, pegged.entries, pegged.is_win) == ((), (Peg(0, 1),), True)
    assert refusal.error.reason.startswith("The game is over")
