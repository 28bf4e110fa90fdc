"""A step costs no more late in a long game than early in it, and a full game can be abandoned."""

import cProfile
import gc
import pstats
import tracemalloc
from functools import cache

import pytest

from companion import replay
from companion.base.limits import ENTRIES_A_GAME
from companion.engine.entries import Abandon, Redeal
from companion.engine.log import add, insert, swap
from companion.exchange.export_folder import export
from companion.exchange.importing import Importer
from companion.games import plugin_of
from companion.store import Store
from tests.long_games import GAMES, WAYS, many_deals, one_deal, record, with_undo_and_redo
from tests.tables import euchre, refused

EARLY, LATE, STRETCH = 100, 1_000, 64


def calls(work):
    with cProfile.Profile() as profile:
        work()
    return pstats.Stats(profile).total_calls


def memory(work):
    """The bytes that the result of the work holds on to."""
    tracemalloc.start()
    try:
        _result = work()
        gc.collect()  # This also empties Python's own lists of spare objects.
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


def stretch_after(game, lines):
    """The work of entering some lines, while keeping the game and the prompt after each."""
    presenter = plugin_of(game.setup.kind).presenter

    def work():
        games = [game]
        for line in with_undo_and_redo(lines):
            games.append(games[-1].enter(line))
            presenter.prompt(games[-1], presenter.new_draft())
        return games

    return work


@pytest.mark.parametrize("shape", [many_deals, one_deal])
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", GAMES)
def test_late_steps_take_no_more_work_or_memory_than_early_ones(name, way, shape):
    header, lines = shape(name, way, LATE + STRETCH)
    game = replay(record(header, lines[:LATE]))
    early = stretch_after(replay(record(header, lines[:EARLY])), lines[EARLY:][:STRETCH])
    late = stretch_after(game, lines[LATE:])
    assert calls(late) < 1.2 * calls(early)
    assert memory(late) < 1.5 * memory(early)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", GAMES)
def test_a_view_takes_no_more_work_after_many_deals(name, way):
    header, lines = many_deals(name, way, 500)
    game = replay(record(header, lines))
    presenter = plugin_of(game.setup.kind).presenter
    draft = presenter.new_draft(by_cards=way == "by-cards")
    ends = [at for at, line in enumerate(lines) if line.startswith("deal ")]

    def views(began, ended):
        return lambda: [presenter.view(game.before(at), draft) for at in range(began, ended)]

    assert calls(views(*ends[-2:])) < 1.2 * calls(views(*ends[1:3]))


def test_undo_and_redo_without_end_pile_nothing_up():
    game = euchre().enter("pass", "pass")

    def to_and_fro(times):
        later = game
        for _ in range(times):
            later = later.enter("undo", "redo")
        assert later == game
        return later

    assert memory(lambda: to_and_fro(1_000)) < memory(lambda: to_and_fro(10)) + 4_000


@cache
def full_game():
    return euchre().enter(*["pass"] * ENTRIES_A_GAME)


def test_a_full_game_refuses_more_and_says_what_can_be_done():
    for edit in (add(Redeal()), add(Redeal(), Abandon()), insert(0, Redeal())):
        assert full_game().refusal(edit) == (
            "A game holds at most 5,000 entries. Abandon this one, and start another"
        )


def test_a_full_game_can_be_abandoned_and_then_undone_or_corrected():
    game = full_game().enter("abandon")
    assert (game.state.abandoned, game.enter("undo").states) == (True, full_game().states)
    assert game.enter("undo", "redo") == game
    assert game.after(swap(ENTRIES_A_GAME - 1, Redeal())).state.abandoned
    with refused("The game was abandoned"):
        game.enter("abandon")
    with refused("at most 5,000 entries"):
        game.after(swap(ENTRIES_A_GAME, Redeal()))


def test_the_export_of_a_full_game_that_was_abandoned_imports_again(tmp_path):
    text = "game: euchre\nplayers: Ann, Bo, Cy, Di\n" + "pass\n" * ENTRIES_A_GAME + "abandon"
    with Store.to_write(tmp_path / "first") as store:
        Importer(store).take(text)
        export(store, tmp_path / "export")
    (exported,) = (tmp_path / "export").glob("*.txt")
    with Store.to_write(tmp_path / "second") as store:
        Importer(store).take(exported.read_text("utf-8"))
        game = store.games.load(store.games.latest())
    assert (len(game.entries), game.state.abandoned) == (ENTRIES_A_GAME + 1, True)
