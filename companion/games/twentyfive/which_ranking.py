"""Asking a table which ranking it plays, at the first card for which that matters."""

from typing import Any

from companion.base.errors import Refused
from companion.engine.entries import Play
from companion.engine.game import Game
from companion.engine.log import LogEdit
from companion.engine.options import Choices
from companion.engine.state import State, changed
from companion.engine.tricks import Tricks, known
from companion.games.twentyfive.options import BASIC, IRISH, RULES
from companion.present.house_rules import with_choice
from companion.present.presenter import Choosing
from companion.present.trick_edits import is_undecided
from companion.present.trick_takers import who_can_take
from companion.present.view import Key, Question


def which_ranking(
    game: Game, edit: LogEdit, chosen: Choices, choosing: Choosing
) -> Question | None:
    """A game is on the Irish ranking only if someone chose it, but on the basic one by default."""
    is_settled = game.setup[RULES] == IRISH or chosen.get(RULES.name) == BASIC
    if is_settled or game.state.over or not _rankings_differ(game, edit):
        return None
    keys = (
        Key("Irish", choosing(RULES, IRISH), "A♥ is always a trump.\nLow cards win in black."),
        Key("Basic", choosing(RULES, BASIC), "A♥ is a heart.\nHigh cards win in every suit."),
    )
    played = [entry.card for entry in edit.new_entries if isinstance(entry, Play) and entry.card]
    card = played[-1].face if played else "this trick"
    note = f"The two differ on {card}. You can change your answer under House rules."
    return Question("Which ranking does your table play?", keys, note)


def _rankings_differ(game: Game, edit: LogEdit) -> bool:
    """Whether the table would be told anything else about this edit under the Irish ranking."""
    after, first = game.after(edit), edit.begins(len(game.entries))
    if not any(isinstance(entry, Play) for entry in after.entries[first:]):
        return False
    began = after.before(first).deal_began()
    irish = changed(after.states[began], setup=with_choice(game.setup, RULES, IRISH))
    for at, entry in enumerate(after.entries[began:], began):
        try:
            irish = irish.after(entry)
        except Refused:
            return True
        if _judgement(irish) != _judgement(after.states[at + 1]):
            return True
    return False


def _judgement(state: State[Any]) -> object:
    """All that the ranking has decided about the trick on show."""
    deal = state.latest.deal
    tricks: Tricks = deal.tricks
    cards = known(tricks.table or (tricks.taken[-1].plays if tricks.taken else ()))
    if not cards:
        return None
    ranking = state.setup.ranking(deal.trump)
    trumps = [card for card in cards if card in ranking.trumps]
    takers = who_can_take(state, tricks.table) if is_undecided(state) else []
    return ranking.contenders(cards), trumps, takers, state.flags[len(state.latest.opening.flags) :]
