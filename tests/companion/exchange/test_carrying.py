"""Games that are exported, perhaps again and again, are the same on the next device."""

import json

import pytest

from companion.base.money import Money
from companion.engine.state import GameInfo
from companion.evening.pot import Payment
from companion.exchange.backup_files import write_backup
from companion.exchange.export_folder import export
from companion.store import Store
from companion.table.host import Host
from companion.table.table import Table
from tests.commands import run
from tests.companion.helpers import NIGHT, enter, start
from tests.nights import FRIDAY, end, hosting, play_round
from tests.tables import twenty_five

EVENING = "2026-03-06"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def second(tmp_path):
    return tmp_path / "second"


def carry(store, out, to):
    export(store, out)
    return run("import", out, COMPANION_DATA=str(to))


def bo_wins(table):
    start(table, twenty_five(), stake=50, currency="£")
    enter(table, *["trick Bo"] * 5)


def owing(folder):
    with Store.to_read(folder) as store:
        return [payment for pot in store.payments.pots(EVENING) for payment in pot.owing]


def rename(store, old, new):
    store.players.rename(store.players.find(old), new)


def test_what_was_paid_is_not_owed_again_and_is_not_counted_twice(store, table, out, second):
    bo_wins(table)
    store.payments.mark_paid(EVENING, "£", Payment("Ann", "Bo", 20))
    assert carry(store, out, second).out == "Imported 1 game and 1 payment\n"
    assert owing(second) == [("Ann", "Bo", 30), ("Cy", "Bo", 50)]
    store.payments.mark_paid(EVENING, "£", Payment("Ann", "Bo", 20))
    rename(store, "Ann", "Annie")
    for said in ("Imported 0 games and 1 payment; 1 already", "Imported 0 games; 1 already"):
        done = carry(store, out, second)
        assert (done.returncode, done.out) == (0, f"{said} stored\n")
        assert owing(second) == [("Ann", "Bo", 10), ("Cy", "Bo", 50)]
    assert done.err == "Annie in these files is Ann here\n"


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        ({"night": "soon"}, "cannot be read"),
        ({"night": "2020-01-01"}, "no game of that night"),
        ({"payments": [{"payer": "Ann", "payee": "ann", "amount": "1"}]}, "two different players"),
        ({"payments": [{"payer": "Ann", "payee": "Bo", "amount": "-1"}]}, "not an amount"),
        ({"payments": [{"payer": "Ann", "payee": "Zed", "amount": "1"}]}, "Zed is no player"),
        ({"payments": 7}, "wrong kind of value"),
    ],
    ids=str,
)
def test_payments_that_make_no_sense_are_left_out(store, table, out, second, wrong, reason):
    bo_wins(table)
    store.payments.mark_paid(EVENING, "£", Payment("Ann", "Bo", 50))
    export(store, out)
    (file,) = out.glob("payments-*")
    file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | wrong), "utf-8")
    done = run("import", out, COMPANION_DATA=str(second))
    assert (done.out, reason in done.err) == ("Imported 1 game; 1 left out\n", True)
    assert len(owing(second)) == 2


def visible(folder):
    return {file.name: file.read_bytes() for file in folder.glob("[!.]*")}


def change_everything(store, table):
    table.delete(1)
    store.games.redate(2, GameInfo(date="2026-03-13 20:00"))
    store.payments.unmark(EVENING, "£", Payment("Ann", "Bo", 50))
    Host(store, table).delete(FRIDAY)
    rename(store, "Cy", "Cyril")


def test_exporting_again_leaves_what_a_first_export_would(store, table, out, tmp_path):
    for _ in range(3):
        bo_wins(table)
    store.payments.mark_paid(EVENING, "£", Payment("Ann", "Bo", 50))
    play_round(hosting(store), (5, 6), (9, 2))
    export(store, out)
    change_everything(store, table)
    for folder in (out, tmp_path / "fresh"):
        export(store, folder)
    assert visible(out) == visible(tmp_path / "fresh")
    assert len(list(out.glob(".*"))) == 1


def test_exporting_again_touches_nothing_of_anyone_elses(store, table, out, second):
    with Store.to_write(second) as other:
        bo_wins(Table(other, lambda: NIGHT))
        other.payments.mark_paid(EVENING, "£", Payment("Cy", "Bo", 50))
        export(other, out)
    theirs = visible(out)
    bo_wins(table)
    export(store, out)
    (edited,) = (out / name for name in visible(out).keys() - theirs if name.endswith(".txt"))
    edited.write_text(f"# What a night\n{edited.read_text()}")
    (out / "00001-2026-03-06-25-abcdef.txt").write_text("My own notes")
    before = visible(out)
    table.delete(1)
    export(store, out)
    sheets = {"games.csv": b"", "results.csv": b""}
    assert visible(out) | sheets == before | sheets


def test_exporting_again_keeps_an_edited_file_beside_the_fresh_one(store, table, out):
    bo_wins(table)
    export(store, out)
    fresh = visible(out)
    edited = [*out.glob("*.txt"), out / "games.csv"]
    for file in edited:
        file.write_bytes(fresh[file.name] + b"# What a night")
    for _ in range(2):
        export(store, out)
        kept = {file.name.split("-", 2)[2]: file.read_bytes() for file in out.glob("edited-*")}
        assert kept == {file.name: fresh[file.name] + b"# What a night" for file in edited}
        assert visible(out).items() > fresh.items()


def test_a_list_of_files_cannot_name_anything_else(store, table, out, tmp_path):
    bo_wins(table)
    export(store, out)
    for file in (outside := tmp_path / "00001-a.txt", inside := out / "letter.txt"):
        file.touch()
    next(out.glob(".export-*")).write_text('{"../00001-a.txt": null, "letter.txt": null}')
    export(store, out)
    assert (outside.exists(), inside.exists()) == (True, True)


@pytest.mark.parametrize("is_ours", [True, False])
def test_an_earlier_releases_export_is_replaced_only_if_it_is_of_these_games(
    store, table, out, second, is_ours
):
    for _ in range(3):
        bo_wins(table)
    with Store.to_write(second) as other:
        bo_wins(Table(other, lambda: NIGHT))
        export(store if is_ours else other, out)
    next(out.glob(".export-*")).unlink()
    table.delete(2)
    store.games.redate(3, GameInfo(date="2026-03-13 20:00"))
    export(store, out)
    assert len(list(out.glob("*.txt"))) == (2 if is_ours else 3)


def prizes(folder):
    with Store.to_read(folder) as store:
        progress = store.card_nights.progress(FRIDAY)
        return progress.prizes, len(progress.ranking), len(store.players.all())


@pytest.mark.parametrize("has_the_list_of_players", [True, False])
def test_a_player_who_is_renamed_keeps_their_prize(store, out, second, has_the_list_of_players):
    def carry_the_night():
        export(store, out)
        for file in () if has_the_list_of_players else out.glob("players-*"):
            file.unlink()
        assert run("import", out, COMPANION_DATA=str(second)).returncode == 0

    host = hosting(store, "cribbage", 4, entry=Money(200, "£"))
    play_round(host, (121, 60), (121, 118))
    winner = host.progress(FRIDAY).leaders[0]
    carry_the_night()
    rename(store, winner, "Renamed")
    play_round(host, (121, 119), (121, 120))
    end(host)
    assert host.progress(FRIDAY).prizes == {"Renamed": 800}
    carry_the_night()
    assert prizes(second) == ({winner: 800}, 4, 4)


def test_results_that_come_back_under_an_old_name_go_to_the_same_player(data, out, second):
    with Store.to_write(data) as store:
        winner = hosting(store, "cribbage", 4, entry=Money(200, "£")).progress(FRIDAY)
        winner = winner.sittings(1)[0].setup.seating[0]
        carry(store, out, second)
        rename(store, winner, "Renamed")
    with Store.to_write(second) as other:
        play_round(Host(other, Table(other, lambda: NIGHT)), (121, 60), (121, 118))
        assert carry(other, out.with_name("back"), data).returncode == 0
    with Store.to_write(data) as store:
        end(Host(store, Table(store)))
    assert prizes(data) == ({"Renamed": 800}, 4, 4)


def test_a_newcomer_with_a_renamed_players_old_name_is_not_taken_for_them(
    store, table, out, second
):
    bo_wins(table)
    carry(store, out, second)
    rename(store, "Bo", "Bob")
    bo_wins(table)
    done = carry(store, out, second)
    assert (done.returncode, "Rename Bo to Bob" in done.err) == (1, True)
    with Store.to_write(second) as other:
        rename(other, "Bo", "Bob")
    assert carry(store, out, second).out == "Imported 1 game; 1 already stored\n"


def test_an_import_of_an_old_export_does_not_bring_back_a_removed_name(data, out):
    with Store.to_write(data) as store:
        bo_wins(Table(store))
        export(store, out)
        store.players.make_anonymous(store.players.find("Bo"))
        store.games.delete(1)
    assert run("import", out).returncode == 0
    assert run("history", "--json").objects[0]["winners"] == ["Anonymous 1"]


def winners(folder):
    games = run("history", "--json", COMPANION_DATA=str(folder)).objects
    return sorted(name for game in games for name in game["winners"])


def test_two_anonymous_players_are_not_taken_for_one(store, table, out, second):
    with Store.to_write(second) as other:
        for device in (store, other):
            bo_wins(Table(device))
            device.players.make_anonymous(device.players.find("Bo"))
    for _ in range(2):
        carry(store, out, second)
        assert winners(second) == ["Anonymous 1", "Anonymous 2"]


def test_two_devices_exports_in_one_folder_name_one_player_and_one_payment(
    store, table, out, second, tmp_path
):
    bo_wins(table)
    store.payments.mark_paid(EVENING, "£", Payment("Ann", "Bo", 50))
    carry(store, out, second)
    rename(store, "Ann", "Annie")
    with Store.to_read(second) as other:
        export(other, shared := tmp_path / "shared")
    done = carry(store, shared, third := tmp_path / "third")
    assert (done.returncode, done.out) == (0, "Imported 1 game and 1 payment; 1 already stored\n")
    assert owing(third) == [("Cy", "Bo", 50)]


def test_another_devices_record_of_the_same_game_is_not_written_over(store, table, out, second):
    start(table, twenty_five())
    enter(table, "trick Bo")
    carry(store, out, second)
    run("play", text="trick Bo\n" * 4, COMPANION_DATA=str(second))
    for device in (second, store.folder, second, store.folder):
        run("export", out, COMPANION_DATA=str(device))
        assert sorted(file.read_text().count("trick Bo") for file in out.glob("*.txt")) == [1, 5]


@pytest.mark.parametrize("is_of_an_earlier_release", [False, True])
def test_records_that_are_later_than_a_restored_backup_are_kept(
    store, table, out, second, is_of_an_earlier_release
):
    bo_wins(table)
    write_backup(store.folder, file := out.with_name("backup"))
    bo_wins(table)
    export(store, out)
    if is_of_an_earlier_release:
        next(out.glob(".export-*")).unlink()
    store.restore(file)
    export(store, out)
    assert len(list(out.glob("*.txt"))) == 2
