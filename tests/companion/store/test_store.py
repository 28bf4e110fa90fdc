import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import replay
from companion.archive import export, import_record
from companion.cards import Card
from companion.errors import StoreError
from companion.games import KINDS
from companion.pot import settle
from companion.record.grammar import read_line
from companion.setup import Occasion
from companion.store import Store, backups
from companion.store.database import FILE_NAME, SUSPECT
from companion.table import Table
from tests.tables import SEEDS, cribbage, euchre, refused, sides, twenty_five

NIGHT = datetime(2026, 3, 6, 20)
FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def store(data):
    with Store.to_write(data) as store:
        yield store


@pytest.fixture
def table(store):
    return Table(store, lambda: NIGHT)


def enter(table, *lines):
    for line in lines:
        for step in read_line(line, table.game.setup):
            table.take(step)


def start(table, game, **occasion):
    table.start(replace(game.setup, occasion=Occasion(**occasion)))


def figures(store, kind, night=None):
    return {row.player: dict(row.tally) for row in store.standings.of(KINDS[kind], night)}


def wins(store, kind="25"):
    return {row.player: row.tally["wins"] for row in store.standings.of(KINDS[kind])}


def test_every_commit_is_synced(store):
    assert store.db.value("PRAGMA journal_mode") == "wal"
    assert store.db.value("PRAGMA synchronous") == 2


def test_a_second_writer_is_refused_and_a_reader_is_not(table, data):
    start(table, twenty_five())
    enter(table, "trick Bo")
    with pytest.raises(StoreError, match="already keeping score"):
        Store.to_write(data)
    with Store.to_read(data) as reader:
        enter(table, "trick Bo")
        assert reader.games.latest().scores == (0, 5, 0)


def test_reading_creates_nothing(data):
    with Store.to_read(data) as reader:
        assert reader.games.history() == []
    assert not data.exists()


def test_undo_and_redo_survive_a_restart(data):
    with Store.to_write(data) as store:
        start(table := Table(store), twenty_five())
        enter(table, "trick Bo", "trick Cy", "undo")
    with Store.to_write(data) as store:
        (table := Table(store)).resume()
        enter(table, "redo")
        assert sides(table.game) == [0, 5, 5]
        enter(table, "undo", "undo")
        assert table.game.entries == ()


def test_a_failed_write_changes_nothing(table, store):
    start(table, twenty_five())
    store.db.rows("PRAGMA query_only = ON")
    with pytest.raises(StoreError, match="Not saved"):
        enter(table, "trick Bo")
    with pytest.raises(StoreError, match="Not saved"):
        start(table, euchre())
    store.db.rows("PRAGMA query_only = OFF")
    enter(table, "trick Cy")
    table.resume()
    assert sides(table.game) == [0, 0, 5]


def test_a_rematch_moves_the_deal_on_and_undo_goes_back_to_the_game_before(table, store):
    start(table, twenty_five())
    enter(table, "adjust Bo +25")
    table.rematch()
    assert (table.game.dealer, len(store.games.history())) == ("Bo", 1)
    enter(table, "undo")
    assert table.game.winners == ("Bo",)
    enter(table, "undo")
    assert table.game.winners == ()


def test_one_undo_too_many_does_not_cost_the_rematch(table):
    start(table, twenty_five())
    enter(table, "adjust Bo +25")
    table.rematch()
    enter(table, "trick Cy", "undo", "undo")
    table.rematch()
    enter(table, "redo")
    assert sides(table.game) == [0, 0, 5]


def test_a_match_ends_and_the_next_game_begins_another(table):
    start(table, cribbage(), match="cup", first_to=2)
    said = []
    for winner in ("Ann", "Bo", "Ann"):
        enter(table, f"adjust {winner} +121")
        said.append(table.match.words)
        table.rematch()
    assert said == ["Ann leads 1–0, first to 2", "Level at 1–1, first to 2", "Match to Ann, 2–1"]
    assert table.match.words == "First to 2"


def test_undoing_a_win_undoes_its_pot_and_its_match_point(table, store):
    start(table, twenty_five(6, teams=3), match="cup", stake=2)
    enter(table, "adjust Bo +25")
    assert store.standings.chips("2026-03-06") == {
        "Bo": 4,
        "Eve": 4,
        "Ann": -2,
        "Cy": -2,
        "Di": -2,
        "Fay": -2,
    }
    assert table.match.of_side(1) == 1
    enter(table, "undo", "abandon")
    assert (store.standings.chips("2026-03-06"), table.match.of_side(1), wins(store)) == ({}, 0, {})


def test_a_substitute_takes_over_the_score_the_stake_and_the_match(table, store):
    start(table, cribbage(), match="cup", first_to=2, stake=1)
    enter(table, "adjust Bo +121")
    table.rematch()
    enter(table, "peg Bo 4")
    with refused("already playing"):
        table.substitute(1, "ann")
    table.substitute(1, "Eve")
    assert table.game.scores == {"Ann": 0, "Eve": 4}
    enter(table, "adjust Eve +121")
    assert table.match.words == "Match to Eve, 2–0"
    assert store.standings.chips("2026-03-06") == {"Bo": 1, "Eve": 1, "Ann": -2}


@given(st.lists(st.integers(-50, 50), max_size=12))
def test_settling_up_brings_everyone_to_nothing(balances):
    left = {f"P{n}": chips for n, chips in enumerate([*balances, -sum(balances)])}
    payments = settle(left)
    for payer, payee, chips in payments:
        assert chips > 0
        left[payer] += chips
        left[payee] -= chips
    assert not any(left.values())
    assert len(payments) < len(left)


def test_history_follows_a_rename_and_a_merge(store):
    import_record(store, "game: 25\nplayers: Ann, Bo, Cy\nadjust Ann +25")
    import_record(store, "game: 25\nplayers: Anne, Bo, Cy\nadjust Anne +25")
    players = store.players
    with refused("merge them"):
        players.rename(players.find("Anne"), "ann")
    with refused("same game"):
        players.merge(players.find("Bo"), players.find("Cy"))
    players.merge(players.find("Anne"), players.find("Ann"))
    players.rename(players.find("Ann"), "Annie")
    assert [game.winners for game in store.games.history()] == [("Annie",)] * 2
    assert wins(store) == {"Annie": 2, "Bo": 0, "Cy": 0}
    assert store.standings.of(KINDS["25"])[0].head_to_head == {"Bo": (2, 0), "Cy": (2, 0)}
    store.games.delete(1)
    assert wins(store) == {"Annie": 1, "Bo": 0, "Cy": 0}


def test_each_games_own_standings(store):
    for game in ("twentyfive", "euchre", "cribbage"):
        import_record(store, (SEEDS / game / "by-taps.txt").read_text("utf-8"))

    def row(kind, name):
        (found,) = (r for r in store.standings.of(KINDS[kind]) if r.player == name)
        return [column.figure(found.tally) for column in KINDS[kind].tallies.columns]

    assert row("25", "Bo") == [5, 0]
    # Makes, euchred, euchres, marches, loners. Ann's second make was scored by a renege.
    assert [row("euchre", name) for name in ("Ann", "Di")] == [[2, 1, 0, 0, 0], [1, 0, 2, 1, 1]]
    # Points, spread, skunks, pegging, hand, crib, best hand, lost to muggins.
    assert row("cribbage", "Ann") == [2, 13, 0, 14 / 4, 35 / 4, 6, 12, 2]


def test_muggins_is_lost_by_whoever_counted(store):
    import_record(store, "game: cribbage\nplayers: A, B, C\nshow B 4\nmuggins A 2\nadjust A +121")
    lost = {
        name: tally.get("lost_to_muggins") for name, tally in figures(store, "cribbage").items()
    }
    assert lost == {"A": None, "B": 2, "C": None}


def test_only_a_game_set_up_here_and_never_played_is_thrown_away(table, store):
    import_record(store, "game: cribbage\nplayers: A, B\nid: planned")
    table.resume()
    start(table, euchre(), id="a slip")
    start(table, twenty_five(), id="meant")
    assert {game.setup.occasion.id for game in store.games.history()} == {"planned", "meant"}


def test_a_reader_does_not_take_a_lost_database_for_an_empty_one(data):
    filled(data, 1).write_bytes(b"")
    (data / "writer.lock").write_text("not ours")
    with pytest.raises(StoreError, match="restore a backup"):
        Store.to_read(data)
    with Store.to_write(data) as store:
        assert len(store.games.history()) == 1


def test_a_skunk_counts_three_and_ties_go_to_wins_then_spread(store):
    for n, (winner, loser, score) in enumerate(
        [("A", "X", 90)] * 2 + [("B", "X", 100)] * 3 + [("C", "X", 91)] * 3
    ):
        header = f"game: cribbage\nplayers: {winner}, {loser}\nid: {n}\n"
        import_record(store, f"{header}adjust {loser} +{score}\nadjust {winner} +121")
    table = [(row.player, row.tally["points"]) for row in store.standings.of(KINDS["cribbage"])]
    assert table == [("C", 6), ("B", 6), ("A", 6), ("X", 0)]


def test_summaries_can_be_rebuilt_from_the_entries(store):
    for file in SEEDS.glob("*/*.txt"):
        import_record(store, file.read_text("utf-8"))
    before = store.games.history(), [figures(store, kind) for kind in KINDS]
    store.db.write("DELETE FROM tallies")
    store.db.write("UPDATE games SET winner = NULL")
    assert store.games.rebuild_summaries() == []
    assert (store.games.history(), [figures(store, kind) for kind in KINDS]) == before


def test_a_game_that_todays_rules_refuse_keeps_its_result_and_still_exports(store, tmp_path):
    import_record(store, "game: euchre\nplayers: A, B, C, D\npass\nadjust A +10")
    store.db.write("""UPDATE games SET options = '{"stick-the-dealer": true}'""")
    assert "dealer is stuck" in store.games.rebuild_summaries()[0]
    assert wins(store, "euchre")["A"] == 1
    assert export(store, tmp_path / "out") == (1, [])
    assert "\npass\nadjust A +10\n" in next((tmp_path / "out").glob("*.txt")).read_text()


def test_a_clock_that_jumps_back_loses_no_order(store):
    times = (NIGHT - timedelta(days=4000 * n) for n in range(9))
    table = Table(store, lambda: next(times))
    for winner in ("Ann", "Bo", "Cy"):
        start(table, twenty_five(), match="cup")
        enter(table, f"trick {winner}")
    (resumed := Table(store)).resume()
    assert sides(resumed.game) == [0, 0, 5]
    assert len(store.games.history()) == 3


def filled(data, games=30):
    with Store.to_write(data) as store:
        record = (SEEDS / "euchre" / "by-cards.txt").read_text("utf-8")
        for n in range(games):
            import_record(store, f"id: {n}\n{record}")
    return data / FILE_NAME


def test_backups_rotate(data):
    path = filled(data, 1)
    for _ in range(7):
        backups.back_up(path)
    assert [copy.stem[-1] for copy in backups.copies(path)] == list("87654")


@pytest.mark.parametrize("keep", [0, 0.01, 0.3, 0.6, 0.99, None], ids=str)
def test_a_truncated_database_is_set_aside_and_the_newest_good_backup_restored(data, keep):
    path = filled(data)
    backups.back_up(path).write_bytes(b"a backup that went bad" * 100)
    whole = path.read_bytes()
    cut = b"not a database at all" * 999 if keep is None else whole[: int(len(whole) * keep)]
    path.write_bytes(cut)
    with Store.to_write(data) as store:
        assert "Restored 30 games from the backup" in store.recovered
        assert all(store.games.load(game).winners for game in store.games.history())
    assert (data / "damaged-1" / FILE_NAME).read_bytes() == cut
    with Store.to_write(data) as store:
        assert store.recovered == ""


def test_games_newer_than_the_backup_are_rescued_from_the_damaged_file(data):
    path = filled(data, 3)
    with Store.to_write(data) as store:
        start(table := Table(store), twenty_five())
        enter(table, "trick Bo")
        page = store.db.value("SELECT rootpage FROM sqlite_schema WHERE name = 'totals'")
    backups.copies(path)[0].unlink()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with pytest.raises(StoreError, match="damaged"):
        backups.back_up(path)
    assert (data / SUSPECT).exists()
    with Store.to_write(data) as store:
        assert "Restored 3 games" in store.recovered
        assert "Rescued 1 newer game" in store.recovered
        (table := Table(store)).resume()
        assert sides(table.game) == [0, 5, 0]


def test_a_database_from_a_newer_version_is_refused_untouched(data):
    path = filled(data, 1)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    for opening in (Store.to_write, Store.to_read):
        with pytest.raises(StoreError, match="newer Table Companion"):
            opening(data)
    assert path.read_bytes() == before
    assert not (data / "damaged-1").exists()


def test_a_version_1_database_opens_whole(data):
    """The fixture is what the first release wrote. Never make it again: add one beside it."""
    data.mkdir()
    shutil.copy(FIXTURES / "version-1.sqlite3", data / FILE_NAME)
    with Store.to_write(data) as store:
        assert store.recovered == ""
        records = sorted((FIXTURES / "version-1").glob("*.txt"))
        stored = [store.games.load(store.games.summary(n)) for n in store.games.numbers()]
        assert [g.states for g in stored] == [replay(r.read_text("utf-8")).states for r in records]
        assert len(stored) == 9
        assert wins(store, "cribbage") == {"Ann": 2, "Bo": 0, "Zoë": 1}
        assert store.standings.chips("2026-03-06") == {"Zoë": 2, "Ann": -2}
        assert (store.tags.card("04A1B2C3"), store.tags.owner("0C000621A5")) == (
            Card.parse("5H"),
            "Bo",
        )
        assert (store.settings.now.four_colours, store.settings.now.reader) == (
            True,
            ["lines", "COM3"],
        )
        assert [player.name for player in store.players.all() if player.retired] == ["Di"]
        (table := Table(store)).resume()
        enter(table, "redo")
        assert table.game.scores == {"Ann": 0, "Bo": 5, "Cy": 10}
