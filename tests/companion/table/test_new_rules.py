from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from companion import Unreadable, replay
from companion.engine.game import Game
from companion.present.house_rules import with_choice, with_rules
from companion.store import Store
from companion.table.correction import before_changing, replayed
from companion.table.table import Table
from tests.chance import any_game
from tests.companion.helpers import enter, start
from tests.tables import euchre, sides, twenty_five


def under(table, **rules):
    return with_rules(table.game.setup, rules)


def test_a_higher_target_reopens_a_won_game_and_undo_closes_it(table, store):
    start(table, twenty_five(), stake=1)
    enter(table, *["trick Bo"] * 5)
    longer = under(table, target=45)
    assert before_changing(table.game, longer, print) is None
    table.change_rules(replayed(table.game, longer)[0])
    assert (table.game.winners, store.payments.pots("2026-03-06"), store.games.count()) == (
        (),
        [],
        1,
    )
    enter(table, "trick Cy", "undo", "undo")
    assert (table.game.winners, table.game.setup.target) == (("Bo",), 25)
    enter(table, "undo")
    assert sides(table.game) == [0, 20, 0]


def test_undo_brings_back_what_was_dropped_even_after_a_change_of_stake(table):
    start(table, twenty_five())
    enter(table, *["trick Bo"] * 4, "trick Cy")
    table.change_rules(replayed(table.game, under(table, target=20))[0])
    table.change_terms(replace(table.game.setup, info=replace(table.game.setup.info, stake=2)))
    enter(table, "undo")
    assert (sides(table.game), table.game.setup.info.stake) == ([0, 20, 5], 2)


def test_each_change_of_rules_is_undone_after_a_restart_and_a_mend(data):
    with Store.to_write(data) as store:
        start(table := Table(store), replay("game: 25\nplayers: Ann, Bo, Cy\ntarget: 45"))
        enter(table, *["trick Bo"] * 8, "trick Cy", "undo")
        for target in (30, 20):
            table.change_rules(replayed(table.game, under(table, target=target))[0])
        assert (table.number, len(table.game.entries)) == (1, 4)
    for target, tricks in ((30, 6), (45, 8)):
        (data / "games.sqlite3").unlink()
        with Store.to_write(data) as store:
            (table := Table(store)).resume()
            enter(table, "undo")
            assert (table.game.setup.target, len(table.game.entries)) == (target, tricks)
    with Store.to_write(data) as store:
        (table := Table(store)).resume()
        enter(table, "redo")
        assert (sides(table.game), table.undo_restores_rules) == ([0, 40, 5], False)


def test_a_game_whose_every_entry_was_dropped_is_not_thrown_away(table):
    start(table, replay("game: euchre\nbenny: yes\nplayers: Ann, Bo, Cy, Di"))
    enter(table, "turn JK")
    table.change_rules(replayed(table.game, under(table))[0])
    start(table, twenty_five())
    table.resume(1)
    enter(table, "undo")
    assert len(table.game.entries) == 1


def test_what_no_longer_fits_is_named_first(table):
    start(table, euchre(deck=32))
    enter(table, "make Bo spades", "play 9H 7H")
    question = before_changing(table.game, under(table), print)
    assert question.title == "1 entry would no longer fit"
    assert "Cy played 7♥ — " in question.note


@pytest.mark.parametrize(
    ("record", "line"),
    [
        ("game: auction\njoker: yes", "bid Bo 20 clubs\nplay JK"),
        ("game: euchre\nbenny: yes", "turn JK"),
        ("game: euchre\nno-trump: yes", "make Bo notrump"),
        ("game: cribbage\nfive-card: yes", "turn 9D\nshow Bo 2H 4H 8H"),
    ],
)
def test_an_entry_that_only_a_house_rule_can_spell_is_dropped_with_it(table, record, line):
    players = "Ann, Bo" if "cribbage" in record else "Ann, Bo, Cy, Di"
    start(table, replay(f"{record}\nplayers: {players}"))
    enter(table, *line.split("\n"))
    new, misfits = replayed(table.game, under(table))
    table.change_rules(new)
    assert (len(misfits), len(table.game.entries)) == (1, line.count("\n"))


def test_a_change_of_score_is_asked_about(table):
    start(table, euchre())
    enter(table, "make Bo spades alone", "euchred")
    question = before_changing(table.game, under(table, **{"loner-euchred": 4}), print)
    assert question.note == "The score would be Ann & Cy 4 · Bo & Di 0"


def test_any_game_under_any_other_rule_is_stored_so_that_it_opens():
    chance = Random(16)
    with Store.in_memory() as store:
        table = Table(store)
        for _ in range(60):
            game = any_game(chance, tries=40)
            table.start(game.setup)
            for made in game.log.done:
                table.take(made.edit)
            option = chance.choice([o for o in game.setup.kind.options if not o.seats_players])
            with suppress(Unreadable):
                setup = with_choice(table.game.setup, option, chance.choice(option.values))
                new, misfits = replayed(table.game, setup)
                assert len(new.entries) + len(misfits) == len(game.entries)
                table.change_rules(new)
                assert table.game.states == Game.start(setup, new.log).states
