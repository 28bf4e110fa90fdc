"""Storing games, finding them again, and saying why one cannot be read."""

from dataclasses import replace

import pytest

from companion import replay
from companion.base.errors import StoreError
from companion.engine.game import Game
from companion.engine.log import add
from companion.games import KINDS
from companion.store import Store
from companion.store.db import seals
from companion.store.db.failures import Damaged
from companion.store.tables.careers import Careers
from companion.store.tables.games import UnreadableGame
from companion.store.tables.settings import Settings, SettingsStore
from companion.table.table import Table
from tests.companion.helpers import NIGHT, enter, start
from tests.nights import FRIDAY, hosting, play_round
from tests.tables import euchre, says, twenty_five

THREE, TWO = "game: 25\nplayers: Ann, Bo, Cy\n", "game: cribbage\nplayers: Ann, Bo\n"
TONIGHT = "2026-03-06"


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def stored(store, record):
    game = replay(record)
    return store.games.add(game, map(add, game.entries))


def test_a_game_reads_back_with_all_that_its_header_said(store):
    header = "id: x\ndate: 2026-03-07 01:30\ndealer: Bo\nmatch: cup\nfirst-to: 2\nstake: 50p\n"
    record = f"{TWO}{header}event: Friday\nround: 2\ntable: 3\ntarget: 61\nresult 40 61"
    summary = store.games.summary(stored(store, record))
    assert (summary.setup, summary.evening) == (replay(record).setup, TONIGHT)
    assert (summary.number, summary.scores, summary.winner, summary.entries) == (1, (40, 61), 1, 1)
    assert store.games.kind_of_event("FRIDAY") == "cribbage"
    with says("A game with the id x is already stored"):
        stored(store, record)


def test_a_step_names_seats_by_number_in_the_stored_format(store):
    start(table := Table(store), twenty_five())
    enter(table, "trick Bo", "undo", "redo")
    assert store.games.step_texts(1) == ['[[null,"trick 2",false]]', "undo", "redo"]
    assert store.db.rows("SELECT sequence FROM steps") == [(1,), (2,), (3,)]


def test_history_is_read_a_page_at_a_time_with_the_latest_evening_first(store):
    for day in (6, 1, 6, 3):
        stored(store, f"{THREE}id: {store.games.count()}\ndate: 2026-03-0{day}\ntrick Bo")
    assert [game.number for game in store.games.history()] == [3, 1, 4, 2]
    assert [game.number for game in store.games.history(2, 1)] == [1, 4]


def test_changes_of_rules_are_taken_back_one_at_a_time(store):
    games, game = store.games, replay(f"{THREE}id: x\n" + "trick Bo\n" * 4)
    number = games.add(game, map(add, game.entries))
    for target, kept in ((15, 3), (10, 2)):
        setup = replace(game.setup, options={**game.setup.options, "target": target})
        games.change_rules(number, Game.start(setup).enter(*["trick Bo"] * kept))
    for target, kept, score in ((10, 2, 10), (15, 3, 15)):
        summary = games.summary(number)
        assert (summary.setup.options["target"], summary.scores[1]) == (target, score)
        assert (games.kept_by_new_rules(number), summary.winner) == (kept, 1)
        games.restore_rules(number)
    assert (games.kept_by_new_rules(number), games.replayed(number).scores["Bo"]) == (None, 20)
    assert store.standings.of(KINDS["25"]) == []


def test_a_game_that_makes_no_sense_is_named_as_that_and_not_as_damage(store):
    number = stored(store, f"{THREE}id: x\ntrick Bo")
    store.db.write("UPDATE steps SET step = 'nonsense'")
    why = "The log of this game cannot be read: 'nonsense' is not a valid UndoRedo"
    with says(f"This game cannot be opened. {why}", UnreadableGame):
        store.games.replayed(number)
    assert store.games.rebuild_summaries() == [f"x: This game cannot be opened. {why}"]
    store.db.write("UPDATE games SET kind = 'snap'")
    with says("A stored game cannot be read: KeyError('snap')", UnreadableGame):
        store.games.summary(number)


def test_players_who_are_level_share_a_rank_and_fewer_games_for_the_same_wins_is_better(store):
    for n, players in enumerate(("Ann, Bo", "Cy, Ann", "Di, Bo")):
        stored(store, f"game: cribbage\nplayers: {players}\nid: {n}\nresult 121 100")
    standings = store.standings.of(KINDS["cribbage"])
    assert [(each.player, each.rank, each.win_rate) for each in standings] == [
        *(("Cy", 1, 1), ("Di", 1, 1), ("Ann", 3, 0.5), ("Bo", 4, 0))
    ]
    assert standings[2].head_to_head == {"Bo": (1, 0), "Cy": (0, 1)}


def test_a_night_takes_only_its_own_game_and_one_result_for_each_table(store):
    play_round(host := hosting(store, "cribbage", 4), (121, 100), (121, 90))
    nights, first = store.card_nights, host.progress(FRIDAY).sittings(1)[0]
    with says("Friday is not a night of Euchre. Give this one another name"):
        nights.check_kind(FRIDAY, KINDS["euchre"])
    assert nights.already_played(first.setup) == first.game
    assert nights.already_played(host.progress(FRIDAY).sittings(2)[0].setup) is None
    assert nights.clash_with(first.game).reason == (
        "Round 1 of Friday already has a result for this table or one of its players: "
        "Ann 121 · Bo 100. If this is another night, give it another name"
    )


def test_nights_are_listed_with_the_latest_first_and_deleted_with_their_games(store):
    play_round(hosting(store, "cribbage", 4), (121, 100), (121, 90))
    stored(store, f"{TWO}id: x\nevent: Monday\nresult 121 100")
    assert store.card_nights.names() == ["Monday", FRIDAY]
    store.card_nights.delete("FRIDAY")
    assert (store.card_nights.plan(FRIDAY), store.games.numbers()) == (None, [3])


def test_a_new_device_starts_with_the_usual_settings():
    usual = Settings()
    assert (usual.brightness, usual.dim_after, usual.volume, usual.sounds) == (100, 5, 80, "off")
    assert {name for name, value in vars(usual).items() if value} == {
        *("brightness", "dim_after", "volume", "sounds", "motion", "simulator_panel")
    }
    assert (usual.current_game, usual.reader, usual.baud) == (None, None, None)


def test_a_house_rule_is_remembered_beside_those_chosen_before(store):
    store.settings.choose_rules("25", {"target": 45, "rules": "basic"})
    store.settings.choose_rules("euchre", {"target": 7})
    store.settings.choose_rules("25", {"target": 25})
    store.db.write("INSERT INTO settings VALUES ('of a later release', '1')")
    assert SettingsStore(store.db).now.chosen_rules == {
        "25": {"target": 25, "rules": "basic"},
        "euchre": {"target": 7},
    }


def test_a_setting_goes_back_if_the_writes_that_it_came_with_fail(store):
    with pytest.raises(StoreError), store.transaction():
        store.settings.change(brightness=10)
        store.db.write("no such statement")
    assert store.settings.now.brightness == 100


def career(store):
    return Careers(store.db, store.players, store.games, store.standings).of("Ann", KINDS["euchre"])


def summary(store):
    return store.games.summary(store.games.number_of("side"))


# Each way of reading, with the parts whose damage it must notice.
READINGS = {
    "a summary": (summary, "players setup summary seats details"),
    "history": (lambda store: store.games.history(), "players setup summary"),
    "a log": (lambda store: store.games.step_texts(3), "steps"),
    "the players": (lambda store: store.players.all(), "players"),
    "the latest players": (lambda store: store.players.most_recent_first(), "players"),
    "identities": (lambda store: store.players.identities(), "players identities"),
    "who has played": (lambda store: store.players.has_played(1), "card_nights"),
    "a merge": (lambda store: store.players.merge(1, 6), "card_nights tallies"),
    "the standings": (lambda store: store.standings.of(KINDS["euchre"]), "players totals"),
    "tonight": (
        lambda store: store.standings.of(KINDS["euchre"], TONIGHT),
        "players setup tallies",
    ),
    "a career": (career, "players totals setup summary tallies"),
    "the pots": (lambda store: store.payments.pots(TONIGHT), "players setup tallies payments"),
    "what was paid": (lambda store: store.payments.paid(TONIGHT), "players payments"),
    "the evenings": (lambda store: store.payments.evenings_with_payments(), "payments"),
    "a plan": (lambda store: store.card_nights.plan(FRIDAY), "card_nights players"),
    "a tag's card": (lambda store: store.tags.card("0A"), "tags"),
    "a tag's deck": (lambda store: store.tags.deck_card("0A"), "tags"),
    "a tag's owner": (lambda store: store.tags.owner("0A"), "tags players"),
    "a tag in use": (lambda store: store.tags.give(1, "0A"), "tags"),
    "the decks": (lambda store: store.tags.decks(), "tags"),
    "the settings": (lambda store: store.settings.reload(), "settings"),
}


@pytest.fixture(scope="module")
def evening():
    """A card night, a game for money, a payment, a tag and a setting."""
    with Store.in_memory() as store:
        play_round(hosting(store, "cribbage", 4), (121, 80), (100, 121))
        start(table := Table(store, lambda: NIGHT), euchre(), id="side", stake=50, currency="£")
        enter(table, "result 10 7")
        store.payments.square(TONIGHT)
        store.tags.give(store.players.ensure("Eve"), "0A")
        store.players.ensure("Fay")
        yield store


@pytest.mark.parametrize(
    ("reading", "part"),
    [(name, part) for name, (_, parts) in READINGS.items() for part in parts.split()],
)
def test_nothing_is_read_from_rows_that_do_not_match_their_seal(evening, reading, part):
    read, connection = READINGS[reading][0], evening.db.connection
    connection.execute("UPDATE seals SET seal = seal + 1 WHERE part = ?", [part])
    try:
        with pytest.raises(Damaged, match=r"^Cannot read the games: the stored games are damaged"):
            read(evening)
    finally:
        connection.execute("UPDATE seals SET seal = seal - 1 WHERE part = ?", [part])


@pytest.mark.parametrize(
    "reading", ["a summary", "a log", "what was paid", "a plan", "a tag's card"]
)
def test_damage_to_one_game_evening_or_tag_does_not_hide_another(evening, reading):
    read, parts = READINGS[reading]
    connection, others = evening.db.connection, set(parts.split()) - {"players"}
    connection.executemany("INSERT INTO seals VALUES (?, 'other', 1)", zip(others))
    try:
        read(evening)
        assert not seals.is_intact(connection, next(p for p in seals.PARTS if p.name in others))
    finally:
        connection.execute("DELETE FROM seals WHERE key = 'other'")
