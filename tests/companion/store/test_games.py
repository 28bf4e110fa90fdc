"""Storing games, finding them again, and saying why one cannot be read."""

from dataclasses import replace

import pytest

from companion import replay
from companion.base.errors import Refused, StoreError
from companion.engine.game import Game
from companion.engine.log import add
from companion.exchange.importing import Importer
from companion.games import KINDS
from companion.store import Store
from companion.store.read_only import Follower
from companion.store.tables.games import UnreadableGame
from companion.store.tables.settings import OF_THIS_DEVICE, Settings, SettingsStore, Sounds
from companion.table.table import Table
from tests.companion.helpers import enter, start
from tests.nights import FRIDAY, hosting, play_round
from tests.tables import says, twenty_five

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


def test_history_has_the_latest_evening_first(store):
    for day in (6, 1, 6, 3):
        stored(store, f"{THREE}id: {store.games.count()}\ndate: 2026-03-0{day}\ntrick Bo")
    assert [game.number for game in store.games.history()] == [3, 1, 4, 2]
    assert [game.number for game in store.games.history(2)] == [3, 1]


def test_a_name_with_a_comma_is_one_kind_among_those_of_an_evening(store):
    header = 'game: sheet\nplayers: Ann, Bo\ncalled: "Oh, Hell"\ndate: 2026-03-01\nid: x\n'
    kind = store.games.summary(stored(store, f"{header}result 9 20")).setup.kind
    assert store.games.kinds_by_evening(TONIGHT, 5) == [{kind.key}]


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


def test_players_who_are_level_share_a_rank(store):
    for n, players in enumerate(("Ann, Bo", "Cy, Ann", "Di, Bo")):
        stored(store, f"game: cribbage\nplayers: {players}\nid: {n}\nresult 121 100")
    standings = store.standings.of(KINDS["cribbage"])
    assert [(each.player, each.rank, each.win_rate) for each in standings] == [
        *(("Cy", 1, 1), ("Di", 1, 1), ("Ann", 3, 0.5), ("Bo", 4, 0))
    ]
    assert standings[2].head_to_head == {"Bo": (1, 0), "Cy": (0, 1)}


def test_the_same_wins_from_fewer_games_rank_higher_but_no_wins_do_not(store):
    for n, players in enumerate(("Ann, Di, Eve", "Bo, Ann, Di")):
        stored(store, f"game: 25\nplayers: {players}\nid: {n}\nresult 25 0 0")
    ranks = {each.player: each.rank for each in store.standings.of(KINDS["25"])}
    assert ranks == {"Bo": 1, "Ann": 2, "Di": 3, "Eve": 3}


def test_players_who_are_all_level_are_all_first(store):
    for n, result in enumerate(("121 100", "100 121")):
        stored(store, f"{TWO}id: {n}\nresult {result}")
    assert [each.rank for each in store.standings.of(KINDS["cribbage"])] == [1, 1]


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
    stored(store, f"{TWO}id: x\ndate: 2026-03-09 20:00\nevent: Monday\nresult 121 100")
    assert store.card_nights.names() == ["Monday", FRIDAY]
    store.card_nights.delete("FRIDAY")
    assert (store.card_nights.plan(FRIDAY), store.games.numbers()) == (None, [3])


def test_a_new_device_starts_with_the_usual_settings():
    usual = Settings()
    assert (usual.brightness, usual.dim_after, usual.volume, usual.sounds) == (100, 5, 80, "off")
    assert {name for name, value in vars(usual).items() if value} == {
        *("brightness", "dim_after", "volume", "sounds", "motion")
    }
    unset = {name for name, value in vars(usual).items() if value is None}
    assert unset == {"current_game", "old_news", "reader", "baud"}


def test_the_sounds_keep_their_stored_names_and_the_last_two_are_spoken():
    spoken = {sounds.value: Settings(sounds=sounds).calls_aloud for sounds in Sounds}
    assert spoken == {"off": False, "buzzer": False, "scores": True, "every call": True}


def test_what_a_restore_leaves_alone_are_all_settings():
    assert set(OF_THIS_DEVICE) < set(vars(Settings()))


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


def test_a_game_is_no_longer_an_imported_one_once_it_is_played_on_here(store):
    games = store.games
    for id in "abc":
        Importer(store).take(f"{THREE}id: {id}\ntrick Bo")
    (table := Table(store)).resume(1)
    enter(table, "trick Cy")
    games.change_rules(2, games.replayed(2))
    assert [games.is_imported(number) for number in (1, 2, 3)] == [False, False, True]


def test_the_steps_of_partners_read_back_as_they_were_imported(store):
    record = "game: euchre\nplayers: Ann, Bo, Cy, Di\nid: x\nadjust Di +3\nmake Bo clubs\nmade"
    Importer(store).take(record)
    assert store.games.replayed(1).entries == replay(record).entries


def test_the_tallies_keep_the_names_that_they_are_stored_under(store):
    four = "game: euchre\nplayers: Ann, Bo, Cy, Di\n"
    stored(store, f"{four}id: won\nresult 10 4")
    stored(store, f"{four}id: drawn\nhands: 8\nresult 6 6")
    names = {name for (name,) in store.db.rows("SELECT name FROM tallies")}
    assert {"beat", "won with", "lost with", "drew with", "record examined"} <= names
    assert store.db.rows("SELECT winner FROM games") == [(0,), (-1,)]


def test_a_follower_reads_another_game_afresh_although_its_steps_are_the_same(store):
    follower = Follower()
    for players in ("Ann, Bo", "Cy, Di"):
        number = stored(store, f"game: cribbage\nplayers: {players}\nid: {players}\nresult 121 9")
        game, last_step = follower.follow(store.games, store.games.summary(number))
        assert (", ".join(game.scores), last_step) == (players, add(game.entries[0]))


def test_a_night_with_no_games_yet_takes_only_its_own_game(store):
    hosting(store, "cribbage", 4)
    with pytest.raises(Refused, match="is not a night of Euchre"):
        store.card_nights.check_kind(FRIDAY, KINDS["euchre"])


def test_a_plan_keeps_the_place_of_a_player_whose_name_is_lost(store):
    hosting(store, "cribbage", 4)
    store.db.write("UPDATE card_nights SET plan = json_set(plan, '$.here[0]', 99)")
    assert store.card_nights.plan(FRIDAY).here == ("Unknown 99", "Bo", "Cy", "Di")


def test_a_plan_that_makes_no_sense_is_a_fault_of_the_store(store):
    hosting(store, "cribbage", 4)
    store.db.write("UPDATE card_nights SET plan = json_set(plan, '$.game', 'snap')")
    with says("The plan of this card night cannot be read. 'snap' is not a game here", StoreError):
        store.card_nights.plan(FRIDAY)
