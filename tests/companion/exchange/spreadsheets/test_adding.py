"""No game goes in twice, a file goes in whole or not at all, and it can be taken back."""

import csv
import io
from datetime import date, timedelta

import pytest

from companion.base.errors import Refused, StoreError
from companion.engine.log import UndoRedo
from companion.evening.rivalry import Opening
from companion.exchange import export
from companion.exchange.export_folder import export as export_to
from companion.exchange.importing import Importer
from companion.exchange.intake import Intake
from companion.exchange.spreadsheets import reading
from companion.exchange.spreadsheets.files import open_file
from companion.exchange.spreadsheets.found import Answers
from companion.games import KINDS
from companion.store import Store
from companion.store.tables.games import Games
from companion.table.table import Table
from tests import stores
from tests.book import add_result, import_file, play_a_season, tally_text
from tests.tables import NAMES, SEEDS

HEADS = "Date,Winner,Loser,Score\n"
ROW = "2026-03-01,Ann,Bo,121-98\n"


@pytest.fixture
def add(save, store):
    def add(text, **answers):
        reading = import_file(save(text), store, game="cribbage", **answers)
        return len(reading.new), reading.known

    return add


def test_rows_that_are_alike_are_two_games_and_only_further_rows_are_added(add, store):
    assert [add(HEADS + ROW * times) for times in (2, 2, 3, 1)] == [(2, 0), (0, 2), (1, 2), (0, 1)]
    assert add("Bo;ANN;Date\n98;121;1 March 2026\n") == (0, 1)
    store.players.rename(store.players.find("Ann"), "Annie")
    assert (add(HEADS + ROW * 3), store.games.count()) == ((0, 3), 3)


LATER = "2026-03-02,Bo,Ann,121-77\n"


def test_new_rows_follow_a_player_who_was_merged_or_renamed(add, read, store):
    add(HEADS + ROW)
    store.players.merge(store.players.find("Ann"), store.players.ensure("Annie"))
    store.players.rename(store.players.find("Bo"), "Robert")
    # The new row is on top, so the two have changed seats.
    assert (
        "As in its earlier games: Ann is Annie and Bo is Robert" in read(HEADS + LATER + ROW).notes
    )
    assert [add(HEADS + LATER + ROW) for _ in range(2)] == [(1, 1), (0, 2)]
    assert [player.name for player in store.players.all()] == ["Annie", "Robert"]
    assert [game.winners for game in store.games.history()] == [("Robert",), ("Annie",)]


def test_a_merged_name_is_not_followed_if_the_two_meet_in_the_file(add, read, store):
    add(HEADS + ROW)
    store.players.merge(store.players.find("Ann"), store.players.ensure("Annie"))
    assert read(HEADS + ROW + "2026-03-02,Annie,Ann,121-77\n").new_players == ["Ann"]


def test_it_warns_of_games_that_would_count_twice_or_have_yet_to_be_played(add, read, store):
    add(HEADS + ROW)
    assert read(HEADS + ROW * 2).warnings == []
    store.openings.save(Opening(KINDS["cribbage"], (("Bo",), ("Ann",)), (398, 412)))
    later = ROW.replace("2026-03-01", str(date.today() + timedelta(2)))
    balance, corrected, ahead = read(HEADS + later).warnings
    assert "opening balance of Bo v Ann, 398–412" in balance
    assert ("no longer in it: 1 game" in corrected, ahead) == (True, "Dated after today: row 2")


def test_a_corrected_row_is_noticed_in_a_second_download_of_the_file(add, tmp_path, store):
    add(HEADS + ROW)
    name = store.batches.last.name.replace(".", " (1).")
    (file := tmp_path / name).write_text(HEADS + ROW.replace("98", "99"))
    (warning,) = reading.read(open_file(file), Answers(game="cribbage"), store).warnings
    assert "no longer in it: 1 game" in warning


def test_undated_games_are_known_only_from_a_file_of_the_same_name(save, store):
    files = (save("Winner,Loser\nAnn,Bo\n", name) for name in ("a.csv", "b.csv", "A (1).csv"))
    assert [import_file(file, store, game="gin").known for file in files] == [0, 0, 1]


def test_a_game_that_is_here_by_other_means_is_not_added_again(add, store):
    add_result(store, "Bo, Ann", "result 98 121", "2026-03-02 01:00")
    add_result(store, "Ann, Bo", "won Ann")
    assert add(HEADS + ROW + "2026-03-01,Ann,Bo,121-77\n" * 2 + "2026-03-01,Bo,Ann,\n") == (2, 2)


def test_taking_back_leaves_the_store_as_it_was(data, save):
    stores.stock(data)
    with Store.to_write(data) as store:
        before = stores.everything(store)
        import_file(save(tally_text(250, ("Ann", "Newcomer"))), store, game="cribbage")
        assert store.games.count() == len(before["games"]) + 250
        assert list(store.batches.taking_back()) == [100, 200, 250]
        assert stores.everything(store) == before
        with pytest.raises(Refused, match="no import"):
            next(store.batches.taking_back())


def test_taking_back_spares_later_games_and_any_that_has_been_changed(add, store):
    add(HEADS + ROW * 2)
    (table := Table(store)).resume(1)
    table.take(UndoRedo.UNDO)
    add_result(store, "Ann, Cy", "won Cy")
    list(store.batches.taking_back())
    assert [game.number for game in store.games.history()] == [3, 1]


@pytest.mark.parametrize("steps", [1, 2])
def test_an_import_that_a_power_cut_ends_is_gone_at_the_next_start(data, read, steps):
    games = read(tally_text(250)).new
    with Store.to_write(running := data.with_name("running")) as store:
        adding = store.batches.adding("tally.csv", games)
        assert [next(adding) for _ in range(steps)][-1] == store.games.count() == 100 * steps
        stores.cut_the_power(running, data)
    with Store.to_write(data) as store:
        assert (store.games.count(), store.players.all(), store.batches.last) == (0, [], None)


def test_a_step_that_fails_claims_no_later_game(store, read, monkeypatch):
    adding = store.batches.adding("tally.csv", read(tally_text(250)).new)
    next(adding)
    with monkeypatch.context() as patched, pytest.raises(StoreError):
        patched.setattr(Games, "mark_imported", lambda *_: store.db.write("nonsense"))
        next(adding)
    add_result(store, "Ann, Bo", "won Ann")
    store.batches.drop_the_unfinished()
    assert [game.setup.info.id for game in store.games.history()] == ["past-101"]


def test_a_clubs_rows_become_nights_of_a_season(add, store):
    rows = [
        f"2026-01-{day},Winter,Friday,{round},{winner},{loser},121-100"
        for day in ("09", "16")
        for round in range(1, 7)
        for winner, loser in (("Ann", "Bo"), ("Cy", "Di") if round > 1 else ("Di", "Cy"))
    ]
    assert add("\n".join(("Date,Season,Event,Round,Winner,Loser,Score", *rows))) == (24, 0)
    table = store.season_tables.of("winter")
    assert [night.name for night in table.nights] == ["Friday 2026-01-09", "Friday 2026-01-16"]
    assert [placed[:3] for placed in table.ranking[:2]] == [("Ann", 1, 24), ("Bo", 2, 0)]
    list(store.batches.taking_back())
    assert store.seasons.all() == []


def test_a_player_twice_in_a_round_is_a_fault(read):
    rows = "1,Ann,Bo", "1,Cy,Di", "1,Ann,Di"
    reading = read("\n".join(("Event,Round,Winner,Loser", *(f"Cup,{row}" for row in rows))))
    assert [fault.where.row for fault in reading.faults] == [4]


def test_a_couples_season_column_makes_no_card_nights(read):
    (game,) = read("Date,Season,Winner,Loser\n2026-03-01,2026,Ann,Bo\n").new
    assert (game.setup.info.event, game.setup.info.season) == (None, None)


@pytest.fixture
def exported(tmp_path):
    """An export of every kind of game, and the results that it should bring."""
    with Store.in_memory() as store:
        for number, seed in enumerate(sorted(SEEDS.glob("*/*.txt"))):
            Importer(store).take(f"id: seed-{number}\n" + seed.read_text("utf-8"))
        play_a_season(store, NAMES[:5], 2, rounds=2, game="euchre")
        add_result(store, "=Ann, 007", "won 007")
        add_result(store, "Jan 2, Player 2, Cy, Di", 'won "Jan 2"', game="euchre")
        add_result(store, "Ann, Bo", "result 61 45", more="target: 61")
        add_result(store, "Ann, Bo", "result -4 -4", game="sheet", more="called: Golf")
        night = "event: Gin 6 Mar 2026\nround: 1"
        add_result(store, '"Roe, Ann", Bo', "result 110 4", game="gin", more=night)
        add_result(store, "Ann, Bo", "result 9 20", game="sheet", more="called: 500\nwins: lowest")
        add_result(store, "Ann, Bo", "result 9 20", game="sheet", more="called: 500")
        export_to(store, tmp_path / "out")
        return tmp_path / "out", results_in(store)


def results_in(store):
    return {
        game.setup.info.id: (
            (game.setup.kind.key, game.setup.seating, game.scores, game.winner),
            (game.setup.info.date, game.setup.info.event, game.setup.info.season),
        )
        for game in store.games.history()
        if game.is_finished
    }


@pytest.mark.parametrize("sheet", export.SHEETS)
def test_our_own_spreadsheets_bring_every_result_and_give_way_to_the_records(
    exported, store, sheet
):
    folder, results = exported
    assert import_file(folder / sheet, store).faults == []
    # Both sides ended this one past the target, which only the play can explain.
    (kind, seating, _, winner), when = results["seed-1"]
    assert results_in(store) == results | {"seed-1": ((kind, seating, (), winner), when)}
    assert [len(import_file(folder / each, store).new) for each in export.SHEETS] == [0, 0]
    importer = Importer(store)
    for record in sorted(folder.glob("*.txt")):
        importer.take(record.read_text("utf-8"))
    assert results_in(store) == results
    assert store.standings.of(KINDS["cribbage"])[0].tally["hands"] > 0


def test_a_row_does_not_give_way_to_a_record_that_is_refused(add, store):
    add_result(store, "Cy, Di", "won Cy", game="gin", more="event: Gin night\nseason: Winter")
    add(HEADS + ROW.replace("121-98", ""))
    before = results_in(store)
    header = f"game: cribbage\nplayers: Ann, Bo\ndate: 2026-03-01\nid: {next(iter(before))}\n"
    (taken,) = Intake(store).take([f"{header}event: Friday\nseason: Winter\nresult 121 98"])
    assert taken.words.startswith("Winter is a season of Gin")
    assert results_in(store) == before


def test_the_second_spreadsheet_has_a_row_for_each_player(store):
    add_result(store, "Ann, 007", "result 121 60", more="stake: 50p")
    add_result(store, "Jan 2, =Bo, Cy, true", "won Cy", game="euchre")
    text = dict(export.files(store, []))["results.csv"].decode("utf-8-sig")
    heads = "player", "team", "partners", "won", "score", "spread", "skunk", "winnings"
    rows = [tuple(row[head] for head in heads) for row in csv.DictReader(io.StringIO(text))]
    won = rows[0][-1]
    assert float(won) >= 0.5
    assert rows == [
        ("Ann", "1", "", "1", "121", "61", "2", won),
        ("'007", "2", "", "0", "60", "-61", "-2", f"-{won}"),
        ("'Jan 2", "1", "Cy", "1", "", "", "", ""),
        ("'=Bo", "2", "'true", "0", "", "", "", ""),
        ("Cy", "1", "'Jan 2", "1", "", "", "", ""),
        ("'true", "2", "'=Bo", "0", "", "", "", ""),
    ]


def test_an_export_keeps_a_results_file_of_the_users_own(store, tmp_path):
    (tmp_path / "results.csv").write_text("my own")
    export_to(store, tmp_path)
    assert [file.read_text() for file in tmp_path.glob("edited-*results.csv")] == ["my own"]
