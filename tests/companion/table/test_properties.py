"""Properties that must hold for any entries, made in any order."""

from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from companion import Refused, replay
from companion.engine.game import Game, NoLongerFits
from companion.engine.log import UndoRedo, add, insert, remove, swap
from companion.games import plugin_of
from companion.games.cribbage.shown.keys import CribbageDraft
from companion.record.replay import write_record
from companion.store import Store
from companion.table.table import Table
from tests.chance import any_entry, any_game, any_setup

chances = st.integers(0, 10**9).map(Random)
AWKWARD = ("Mary Ann", "Mary", 'The "Boss"', "a,b", "#1", "2", "alone", "Zoë: x", "Mary hearts")


def any_step(chance, game):
    entry, roll = any_entry(chance, game.setup), chance.random()
    if roll < 0.15:
        return chance.choice(list(UndoRedo))
    if roll < 0.3 and game.entries:
        at = chance.randrange(len(game.entries))
        return chance.choice([swap(at, entry), insert(at, entry), remove(at)])
    return add(entry)


@settings(max_examples=120)
@given(chances)
def test_a_step_is_refused_whole_or_gives_what_undo_resume_and_replay_reproduce(chance):
    with Store.in_memory() as store:
        table = Table(store)
        table.start(any_setup(chance, AWKWARD))
        for _ in range(60):
            before, written = table.game, len(store.games.step_texts(table.number))
            step = any_step(chance, before)
            try:
                table.take(step)
            except Refused:
                assert table.game is before
                assert len(store.games.step_texts(table.number)) == written
                continue
            back, forth = (
                (UndoRedo.REDO, step) if step is UndoRedo.UNDO else (UndoRedo.UNDO, UndoRedo.REDO)
            )
            assert table.game.after(back).states == before.states
            assert table.game.after(back).after(forth).states == table.game.states
        resumed = Table(store)
        resumed.resume()
        assert resumed.game == table.game
        assert (
            replay(write_record(table.game.setup, table.game.entries)).states == table.game.states
        )


@settings(max_examples=200)
@given(chances)
def test_a_corrected_log_is_the_game_entered_right_the_first_time(chance):
    game = any_game(chance)
    for _ in range(10 if game.entries else 0):
        at, entry = chance.randrange(len(game.entries)), any_entry(chance, game.setup)
        head, tail = game.entries[:at], game.entries[at:]
        change, meant = chance.choice(
            [
                (swap(at, entry), (*head, entry, *tail[1:])),
                (insert(at, entry), (*head, entry, *tail)),
                (remove(at), (*head, *tail[1:])),
            ]
        )
        dropped = 0
        try:
            corrected = game.after(change)
        except NoLongerFits as trouble:
            corrected, dropped = game.after(trouble.edit), len(trouble.misfits)
        except Refused:
            assert not game.before(at).allows(add(entry))
            continue
        afresh = Game.start(game.setup)
        for each in meant:
            afresh = afresh.after(add(each)) if afresh.allows(add(each)) else afresh
        assert corrected.states == afresh.states
        assert len(corrected.entries) == len(meant) - dropped


@settings(max_examples=150)
@given(chances)
def test_nothing_scores_after_a_win(chance):
    game = any_game(chance, tries=400)
    for before, entry in zip(game.states, game.entries, strict=False):
        assert not before.over or entry.looks_back
    for at, state in enumerate(game.states):
        there = [side for side, score in enumerate(state.scores) if score >= game.setup.target]
        there = [side for side in there if side not in state.gone]
        if state.unscored:
            assert (at, set(state.scores), state.over) == (1, {0}, True)
            continue
        if not game.setup.kind.takes_cards:
            # Only a hand, a result or the table's word ends such a game.
            has_a_result = state.drawn or state.winner is not None
            assert not has_a_result or state.just_ended or state is game.state
            if has_a_result and not game.states[at - 1].over:
                assert state.just_ended or state.reported or game.entries[at - 1].word == "finish"
        elif game.setup.kind.name == "auction":
            # A hand is played out, so several sides may reach the target, and one of them wins.
            assert state.winner in (None, *there)
            if not game.setup.options["bid-to-go-out"]:
                assert state.winner is not None or not (there and state.just_ended and state.call)
            elif state.winner is not None and not state.reported:
                made = next(mark for mark in state.last_marks if mark.what in ("made", "set"))
                assert (made.what, state.seating.side(made.seat)) == ("made", state.winner)
        elif game.setup.options.get("hands", "none") != "none":
            scored = sum(mark.what == "make" for mark in state.marks)
            ended = state.drawn or state.winner is not None
            assert state.reported or ended == (scored == game.setup.options["hands"])
            assert not ended or state.drawn == (state.scores.count(max(state.scores)) > 1)
            assert state.winner is None or state.scores[state.winner] == max(state.scores)
        elif game.setup.kind.name == "euchre" and len(there) == 2:
            # A euchre has taken both defenders out, which only three players can do.
            assert (len(state.scores), state.scores[state.winner]) == (3, max(state.scores))
        else:
            assert there == ([] if state.winner is None else [state.winner])
            assert min(state.scores) >= 0
        assert state.reported or sum(state.scores) == sum(mark.points for mark in state.marks)


@settings(max_examples=100)
@given(chances)
def test_every_state_can_be_presented(chance):
    game = any_game(chance)
    for at, state in enumerate(game.states):
        draft = plugin_of(game.setup.kind).presenter.new_draft(by_cards=chance.random() < 0.5)
        if isinstance(draft, CribbageDraft):
            draft = replace(draft, showing=chance.random() < 0.2)
        if not state.over:
            view = plugin_of(game.setup.kind).presenter.view(game.before(at), draft)
            assert tuple(side.score for side in view.sides) == state.scores
