from companion.exchange.export_folder import export
from companion.exchange.importing import Importer
from companion.games import KINDS, plugin_of
from tests.companion.helpers import figures, wins
from tests.tables import SEEDS, refused


def test_history_follows_a_rename_and_a_merge(store):
    Importer(store).take("game: 25\nplayers: Ann, Bo, Cy\nadjust Ann +25")
    Importer(store).take("game: 25\nplayers: Anne, Bo, Cy\nadjust Anne +25")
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
        Importer(store).take((SEEDS / game / "by-taps.txt").read_text("utf-8"))

    def row(kind, name):
        (found,) = (r for r in store.standings.of(KINDS[kind]) if r.player == name)
        return [column.figure(found.tally) for column in plugin_of(KINDS[kind]).tallies.columns]

    assert row("25", "Bo") == [5, 0]
    # The columns are points, makes, euchred, euchres, marches and loners. Ann's second make was
    # scored because an opponent reneged.
    assert [row("euchre", name) for name in ("Ann", "Di")] == [
        [4, 2, 1, 0, 0, 0],
        [10, 1, 0, 2, 1, 1],
    ]
    # The columns are points, spread, skunks, pegging, hand, crib, best hand and lost to muggins.
    assert row("cribbage", "Ann") == [2, 13, 0, 14 / 4, 35 / 4, 6, 12, 2]


def test_muggins_is_lost_by_whoever_counted(store):
    Importer(store).take("game: cribbage\nplayers: A, B, C\nshow B 4\nmuggins A 2\nadjust A +121")
    lost = {
        name: tally.get("lost_to_muggins") for name, tally in figures(store, "cribbage").items()
    }
    assert lost == {"A": None, "B": 2, "C": None}


def test_a_skunk_counts_three_and_ties_go_to_wins_then_spread(store):
    for n, (winner, loser, score) in enumerate(
        [("A", "X", 90)] * 2 + [("B", "X", 100)] * 3 + [("C", "X", 91)] * 3
    ):
        header = f"game: cribbage\nplayers: {winner}, {loser}\nid: {n}\n"
        Importer(store).take(f"{header}adjust {loser} +{score}\nadjust {winner} +121")
    table = [(row.player, row.tally["points"]) for row in store.standings.of(KINDS["cribbage"])]
    assert table == [("C", 6), ("B", 6), ("A", 6), ("X", 0)]


def test_summaries_can_be_rebuilt_from_the_entries(store):
    for file in SEEDS.glob("*/*.txt"):
        Importer(store).take(file.read_text("utf-8"))
    before = store.games.history(), [figures(store, kind) for kind in KINDS]
    store.db.write("DELETE FROM tallies")
    store.db.write("UPDATE games SET winner = NULL")
    assert store.games.rebuild_summaries() == []
    assert (store.games.history(), [figures(store, kind) for kind in KINDS]) == before


def test_a_game_that_todays_rules_refuse_keeps_its_result_and_still_exports(store, tmp_path):
    Importer(store).take("game: euchre\nplayers: A, B, C, D\npass\nadjust A +10")
    store.db.write("""UPDATE games SET options = '{"stick-the-dealer": true}'""")
    assert "dealer is stuck" in store.games.rebuild_summaries()[0]
    assert wins(store, "euchre")["A"] == 1
    assert export(store, tmp_path / "out") == (1, [])
    assert "\npass\nadjust A +10\n" in next((tmp_path / "out").glob("*.txt")).read_text()
