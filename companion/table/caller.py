"""The caller, which follows a game and says what a scorer would. It only finds the words."""

from collections.abc import Iterable, Iterator
from typing import Any

from companion.base.wording import spoken
from companion.engine.entries import Adjust, ChangeDealer, Redeal
from companion.engine.game import Game
from companion.engine.log import LogEdit, LogStep, UndoRedo
from companion.engine.state import State
from companion.evening.match import Match
from companion.games import plugin_of
from companion.present.calls import Call, side_does, the_ending, the_score
from companion.present.presenter import who_deals
from companion.present.view import Draft, Question


class Caller:
    """It remembers enough of what it has said to repeat nothing, and to correct what is undone."""

    def __init__(self) -> None:
        self._cue = ""
        self._flag: tuple[str, ...] = ()
        self._half_entered = False
        self._has_stepped = False  # The log has changed since the last cue.
        self._score_is_fresh = False  # Nothing has been entered since the score was last given.

    def opening(self, game: Game) -> list[Call]:
        """A game has begun, or has been resumed. Nothing that led up to it is said."""
        self._cue, self._flag, self._half_entered = "", (), False
        self._score_is_fresh = True
        state, calls = game.state, plugin_of(game.setup.kind).calls
        if state.over:
            return _scores(the_ending(state))
        score = the_score(state) if any(state.scores) else ""
        title = f"{'' if game.entries else 'A new game of '}{game.setup.kind.title}"
        return [
            *_scores([title, score, who_deals(state)]),
            *_scores(_needing(state)),
            *map(Call, calls.of_deal(state)),
        ]

    def step(self, before: Game, step: LogStep, after: Game) -> list[Call]:
        old, new, self._has_stepped = before.state, after.state, True
        if self._half_entered:
            # The next player's first press is news, although the last one's was counted alike.
            self._cue, self._half_entered = "", False
        if step is UndoRedo.UNDO:
            return self._of_an_undo(before, after)
        self._score_is_fresh = False
        edit = before.log.edit_for(step)
        if edit.only_adds:
            places = range(len(before.entries) + 1, len(after.entries) + 1)
            return [call for length in places for call in _of_an_entry(after.before(length))]
        if _only_restates_the_bid(edit, after):
            return _of_an_entry(after)
        changed = Call(after.log.done[-1].tell(new.seating))
        is_news = (old.scores, old.deal_number, old.over) != (new.scores, new.deal_number, new.over)
        return [changed, *(_scores(_summing_up(new)) if is_news else ())]

    def waiting(self, game: Game, draft: Draft) -> list[Call]:
        """What the game is waiting for, if that has changed since it was last said."""
        plugin = plugin_of(game.setup.kind)
        flag = plugin.presenter.flag(game, draft)
        cue = "" if game.state.over else plugin.calls.cue(game, draft)
        doubt = (flag.title, flag.note) if flag else ()
        half_entered = draft != draft.cleared
        is_dropped = bool(self._cue) and not (cue or self._half_entered or self._has_stepped)
        was_cleared = self._half_entered and not half_entered
        said = [
            "Cleared" if was_cleared else "",
            plugin.calls.when_cue_is_dropped if is_dropped else "",
            *(doubt if doubt != self._flag else ()),
            cue if cue != self._cue else "",
        ]
        self._cue, self._flag, self._half_entered = cue, doubt, half_entered
        self._has_stepped = False
        return [Call(words) for words in said if words]

    def _of_an_undo(self, before: Game, after: Game) -> list[Call]:
        """What was taken back, and then whatever was called that is no longer so."""
        old, new, calls = before.state, after.state, plugin_of(after.setup.kind).calls
        said = [Call(f"Undone: {after.log.undone[-1].tell(new.seating)}", is_urgent=True)]
        if new.over:
            return [*said, *_scores(the_ending(new))]
        self._score_is_fresh |= _gave_the_score(before) or calls.needs(old) != calls.needs(new)
        score = the_score(new) if self._score_is_fresh and old.scores != new.scores else ""
        is_another_deal = old.dealer != new.dealer and not old.over
        back = [Call(f"Back to {new.seating[new.dealer]}'s deal")] if is_another_deal else []
        return [
            *said,
            *_scores(["The game goes on" if old.over else "", score]),
            *back,
            *(Call(words) for words in calls.of_deal(new) if words not in calls.of_deal(old)),
        ]


def of_a_question(question: Question) -> list[Call]:
    return [Call(words) for words in (question.title, question.note) if words]


def of_a_match(match: Match) -> list[Call]:
    """How a match stands after one of its games. A mere tally of wins is left to the screen."""
    return _scores([match.words]) if match.setup.info.first_to else []


def _gave_the_score(game: Game) -> bool:
    """Whether the game's last edit is of a kind that is followed by the score."""
    state, edit = game.state, game.log.done[-1].edit
    is_play = edit.only_adds and not isinstance(game.entries[-1], Adjust | Redeal)
    return bool(state.just_ended) or state.over or not is_play


def _of_an_entry(game: Game) -> list[Call]:
    old, new = game.states[-2:]
    said = [*map(Call, plugin_of(game.setup.kind).calls.of_entry(game))]
    entry, ended = game.entries[-1], new.just_ended
    if new.over or isinstance(entry, Adjust) or (ended and new.scores != ended.opening.scores):
        return [*said, *_scores(_summing_up(new))]
    if ended or isinstance(entry, Redeal | ChangeDealer):
        # A misdeal takes back whatever the deal had scored.
        score = the_score(new) if new.scores != old.scores else ""
        return [*said, *_scores([score]), Call(who_deals(new))]
    return [*said, *_scores(_needing(new, since=old))]


def _summing_up(state: State[Any]) -> Iterable[str]:
    if state.over:
        return the_ending(state)
    return the_score(state), *_needing(state), who_deals(state)


def _needing(state: State[Any], since: State[Any] | None = None) -> Iterator[str]:
    """Who is close to winning. Given an earlier state, it is only those who have scored since."""
    for side, needed in plugin_of(state.setup.kind).calls.needs(state).items():
        if since is None or since.scores[side] != state.scores[side]:
            yield f"{side_does(state, side, 'need')} {spoken(needed)}"


def _only_restates_the_bid(edit: LogEdit, after: Game) -> bool:
    """Naming the suit and going alone are corrections in the log, but bids to the players."""
    return edit.new_entries == after.entries[-1:] and any(e.is_bid for e in edit.new_entries)


def _scores(sentences: Iterable[str]) -> list[Call]:
    return [Call(words, is_score=True) for words in sentences if words]
