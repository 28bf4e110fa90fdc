"""The words round a game: what happened, what is in doubt, and what Undo and the buttons do."""

from companion.base.wording import dotted, sentences
from companion.engine.game import Game
from companion.engine.log import LogEdit, LogStep, UndoRedo
from companion.engine.state import deal_of
from companion.present.view import News, Remark, suggested_key
from companion.table.answers import buttons_for
from companion.table.interpreter import Interpreter

AFTER_A_WIN = "Choose what comes next with the arrow keys, and then Enter"
FROM_A_PHONE = "From a phone"
_MOST_NAMED = 4
_LAST_TRICK = "Press only if the last trick was really yours"


def news(interpreter: Interpreter) -> News:
    """What just happened. That is the last entry, unless an earlier one has been changed."""
    draft = interpreter.draft
    is_at_rest = draft == draft.cleared and not interpreter.revisit
    if is_at_rest and (told := correction(interpreter.game, interpreter.last_step)):
        return told
    # Beside the name of an ignored card, the reason would seem to be about that card.
    return News(interpreter.view.news.what) if draft.ignored else interpreter.view.news


def with_its_source(interpreter: Interpreter, told: News) -> News:
    is_a_phones = interpreter.last_came_from_a_phone
    return News(told.what, sentences((FROM_A_PHONE, told.why))) if is_a_phones else told


def correction(game: Game, last_step: LogStep | None) -> News | None:
    """What the last step did, if it was an undo or changed an earlier entry."""
    log, seating = game.log, game.setup.seating
    if last_step is UndoRedo.UNDO:
        return News(f"Undone: {log.undone[-1].tell(seating)}")
    if isinstance(last_step, LogEdit) and not _made_the_last_entry(game, last_step):
        return News(log.done[-1].tell(seating), _of_an_earlier_deal(game, last_step))
    return None


def _made_the_last_entry(game: Game, edit: LogEdit) -> bool:
    """An earlier entry may have been changed to one that is just like the last."""
    last = len(game.entries) - 1
    places = [splice.at for splice in edit.splices if splice.entry]
    reaches_the_end = any(at is None or at >= last for at in places)
    return reaches_the_end and edit.new_entries[-1:] == game.log.entries[-1:]


def _of_an_earlier_deal(game: Game, edit: LogEdit) -> str:
    """A change to the deal in progress can be seen on the table, and needs no more words."""
    at = edit.begins(len(game.entries))
    if at == len(game.entries):
        return ""
    then = deal_of(game.states[at], game.entries[at])
    if then.deal_number == game.state.deal_number:
        return ""
    return f"That was {game.setup.kind.deal_word} {then.deal_number}. {_score_now(game)}"


def _score_now(game: Game) -> str:
    seating, scores = game.setup.seating, game.state.scores
    best, second, *others = (scores[side] for side in game.setup.best_first(scores))
    if best == second:
        return f"The lead is now shared, at {best}" if others else f"It is now {best} all"
    leader = seating.team(scores.index(best))
    if others or min(best, second) < 0:
        return f"{leader} now {'lead' if seating.in_teams else 'leads'}, with {best}"
    return f"It is now {best}–{second} to {leader}"


def remark(interpreter: Interpreter) -> Remark:
    """A word on scans that are being ignored, or on a card that may be in the wrong place."""
    ignored = interpreter.draft.ignored
    if ignored and ignored.asked and interpreter.question:
        return Remark(f"{ignored.card.face} is waiting for an answer")
    if interpreter.watcher.wants_a_pick:
        waiting = " ".join(card.face for card in interpreter.watcher.held[:_MOST_NAMED])
        return Remark("Pick the card that was laid" + (f". Waiting: {waiting}" if waiting else ""))
    scanner = interpreter.scanner
    if (
        scanner.in_use
        and scanner.is_sweeping(interpreter.draft)
        and not interpreter.game.state.over
    ):
        if ignored:
            return Remark(f"The reader is paused, so {ignored.card.face} was not entered")
        if interpreter.draft.by_cards:
            return Remark("The reader is paused")
    return interpreter.presenter.remark(interpreter.game, interpreter.draft)


def buttons(interpreter: Interpreter) -> str:
    """What the buttons do now."""
    if interpreter.question:
        return buttons_for(interpreter.question)
    if (ruling := interpreter.ruling) and (offer := suggested_key(ruling.keys)):
        return f"Next: {offer.label}"
    if interpreter.game.state.over:
        then = "" if interpreter.table.is_short_of_players else "Next: play again"
        if interpreter.game.setup.info.event:
            then = "Next: back to the night"
        if then and interpreter.next_would_be_a_repeat:
            then = "To go on, press your button, and then Next"
        return dotted(_LAST_TRICK, then) if interpreter.confirming else then
    if interpreter.confirming and interpreter.game.state.untouched:
        gathering = f"Gather the cards. {_LAST_TRICK} · Next: new deal"
        return gathering if interpreter.scanner.is_gathering(interpreter.draft) else _LAST_TRICK
    if interpreter.scanner.is_gathering(interpreter.draft):
        return "Gather the cards. The reader starts again in a moment, or if you press Next"
    if interpreter.confirming:
        return "That trick is scored. If it was really yours, press your button now"
    return interpreter.view.buttons


def to_lay(interpreter: Interpreter) -> str:
    """What to lay under a camera, unless something else has to be seen to first."""
    game = interpreter.game
    is_held_up = interpreter.question or interpreter.revisit or interpreter.watcher.wants_a_pick
    if is_held_up or game.state.over or interpreter.view.flag:
        return ""
    return interpreter.presenter.to_lay(game, interpreter.draft)


def keys(interpreter: Interpreter) -> str:
    """What a PC's keyboard does now, where nothing is being asked for."""
    if (ruling := interpreter.ruling) and (offer := suggested_key(ruling.keys)):
        return f"Space: {offer.label}"
    if interpreter.next_would_be_a_repeat:
        return AFTER_A_WIN
    if interpreter.game.state.over:
        return "Choose with the arrows and Enter · Backspace: undo"
    if interpreter.scanner.is_gathering(interpreter.draft):
        return "Gather the cards. The reader starts again in a moment, or if you press Space"
    return ""


def undo_words(interpreter: Interpreter) -> str:
    """What Undo would take back. It is empty if Undo would do nothing."""
    if interpreter.draft != interpreter.draft.cleared:
        return interpreter.draft.clear_words
    if back := interpreter.presenter.step_back(interpreter.game, interpreter.draft):
        return back.label
    if interpreter.table.undo_restores_rules:
        return "The change of rules"
    if done := interpreter.table.game.log.done:
        return done[-1].tell(interpreter.game.setup.seating)
    return "The rematch" if interpreter.table.undo_leaves_rematch else ""
