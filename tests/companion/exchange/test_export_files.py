"""The names and the contents of an export's files, which other programs rely on."""

import csv
import hashlib
import io
import json

import pytest

from companion.base.errors import StoreError, Unreadable
from companion.base.money import Money
from companion.evening.pot import Payment
from companion.exchange import side_files
from companion.exchange.export import files, is_sheet
from companion.exchange.export_folder import export, has_nothing_to_import
from companion.exchange.importing import Importer
from companion.store import Store
from tests.nights import hosting
from tests.tables import says, why_no_folder

TWO = "game: cribbage\nplayers: Ann, Zoë\n"


@pytest.fixture
def store():
    with Store.in_memory() as store:
        place = "event: Monday\nround: 2\ntable: 3\nmatch: cup\n"
        header = f"{TWO}id: a\ndate: 2026-03-06 20:15\nstake: 50p\n{place}"
        Importer(store).take(f"{header}result 121 100")
        Importer(store).take(f"{TWO}id: b\npeg Ann 2")
        yield store


def mark(text):
    return hashlib.sha256(text.encode()).hexdigest()[:6]


def exported(store):
    return {name: data.decode() for name, data in files(store, [])}


def sheet(store):
    return list(csv.reader(io.StringIO(exported(store)["games.csv"].removeprefix("\ufeff"))))


def test_the_sheet_has_a_row_for_each_game_and_names_its_record(store):
    heads, won, unfinished = sheet(store)
    assert dict(zip(heads, zip(won, unfinished, strict=True), strict=True)) == {
        "date": ("2026-03-06 20:15", ""),
        "game": ("Cribbage", "Cribbage"),
        "status": ("won", "unfinished"),
        "winners": ("Ann", ""),
        "players": ("Ann, Zoë", "Ann, Zoë"),
        "scores": ("Ann 121 · Zoë 100", "Ann 2 · Zoë 0"),
        "stake": ("0.5", "0"),
        "match": ("cup", ""),
        "id": ("a", "b"),
        "file": (
            f"00001-2026-03-06-cribbage-{mark('a')}.txt",
            f"00002-undated-cribbage-{mark('b')}.txt",
        ),
        "currency": ("£", ""),
        "event": ("Monday", ""),
        "round": ("2", ""),
        "season": ("", ""),
        "table": ("3", ""),
    }
    assert exported(store)["games.csv"].startswith("\ufeffdate,")


def test_no_cell_is_taken_for_a_formula_and_partners_both_win(store):
    Importer(store).take("game: euchre\nplayers: A, B, C, D\nid: =1; +2;@3\nresult 10 3")
    assert {"'=1; '+2;'@3", "A, C"} <= set(sheet(store)[3])


@pytest.mark.parametrize(("evening", "named"), [("2026-03-06", "2026-03-06"), ("", "undated")])
def test_an_evenings_payments_are_one_file_that_is_named_by_what_it_holds(store, evening, named):
    store.payments.mark_paid(evening, *(paid := ("£", Payment("Zoë", "Ann", 50))))
    ((name, text),) = (each for each in exported(store).items() if each[0].startswith("payments"))
    row = {"payer": "Zoë", "payee": "Ann", "amount": "£0.50"}
    assert json.loads(text) == {"payments": [row], "night": evening or None}
    assert name == f"payments-{named}-{mark(text[:-1])}.json"
    assert text.startswith('{\n "payments"') and "Zoë" in text
    assert side_files.read_payments(text) == (evening, [paid])


def test_the_players_are_one_file_that_is_named_by_what_it_holds(store):
    ((name, text),) = (each for each in exported(store).items() if each[0].startswith("players"))
    assert json.loads(text) == {"players": store.players.identities()}
    assert name == f"players-{mark(text[:-1])}.json"
    assert text.startswith('{\n "players"') and "Zoë" in text


def test_a_plan_is_one_file_that_is_named_by_its_night(store):
    host = hosting(store, "cribbage", 4, rounds=1, entry=Money(50, "£"), prizes=(70, 30))
    text = exported(store)[f"card-night-2026-03-06-{mark('Friday')}.json"]
    four = ["Ann", "Bo", "Cy", "Di"]
    assert json.loads(text) == {
        "card_night": "Friday",
        "game": "cribbage",
        "date": "2026-03-06 20:00",
        "options": dict(host.under_way.options),
        "here": four,
        "entrants": four,
        "rounds": [{"tables": [four[:2], four[2:]], "out": []}],
        "round": 1,
        "ended": False,
        "entry": "50p",
        "prizes": [70, 30],
        "passed_over": [],
        "paid_at_door": False,
        "by_totals": True,
        "revision": 1,
        "is_a_copy": False,
        "kitty": {
            **dict.fromkeys(("house_share", "house_sum", "one_in"), 0),
            "is_rounded": None,
            "amounts": [],
            "side_prizes": {},
            "play_offs": [],
            "jackpot_wins": 0,
            "brought_forward": 0,
        },
        "teaming": None,
        "movement": "chart",
        "minutes": 0,
        "time_up": None,
        **{each: [] for each in ("teams", "seated", "cards", "paid", "loners", "off_card")},
    }


@pytest.mark.parametrize("row", [("Ann", "ann", "5"), ("Ann", "Bo", "0")])
def test_a_payment_needs_an_amount_and_two_players(row):
    rows = [dict(zip(("payer", "payee", "amount"), row, strict=True))]
    why = "Each needs an amount, and two different players"
    with says(f"This list of payments cannot be read. {why}", Unreadable):
        side_files.read_payments(json.dumps({"payments": rows, "night": None}))


def test_a_list_of_players_with_an_empty_identity_says_so():
    with pytest.raises(Unreadable, match=r"^This list of players cannot be read\. .*\bidentity\b"):
        side_files.read_players('{"players": {"Ann": [""]}}')


def test_a_game_that_cannot_be_read_is_named_and_the_later_ones_still_go(store, tmp_path):
    out = tmp_path / "new" / "out"
    assert export(store, out) == (2, [])
    store.db.write("UPDATE games SET kind = 'snap' WHERE number = 1")
    count, troubles = export(store, out)
    assert (count, len(list(out.glob("*.txt"))), len(list(out.glob(".export-*")))) == (1, 2, 1)
    assert [trouble.reason for trouble in troubles] == [
        "Game 1 was not exported. A stored game cannot be read: KeyError('snap')",
        "results.csv was left as it was, because games are missing",
        "games.csv was left as it was, because games are missing",
    ]
    store.games.delete(1)
    assert export(store, out) == (1, []) and len(list(out.glob("*.txt"))) == 1


def test_a_file_in_the_place_of_the_folder_is_named(store, tmp_path):
    (file := tmp_path / "out").touch()
    with says(f"Cannot export: {why_no_folder(file)}", StoreError):
        export(store, file)


def test_only_the_sheet_and_the_hidden_list_have_nothing_to_import(store, tmp_path):
    export(store, tmp_path)
    passed_over = sorted(filter(has_nothing_to_import, tmp_path.iterdir()))
    assert [file.name for file in passed_over] == [
        f".export-{store.db.mark.name}",
        "games.csv",
        "results.csv",
    ]
    assert not is_sheet(passed_over[1].rename(tmp_path / "other.csv"))


def test_an_edited_record_is_kept_under_a_name_that_says_so(store, tmp_path):
    export(store, tmp_path)
    (record := min(tmp_path.glob("*.txt"))).write_text("mine")
    export(store, tmp_path)
    assert (tmp_path / f"edited-{mark('mine')}-{record.name}").read_text() == "mine"


@pytest.mark.parametrize(
    "sheet",
    ["a,list\nof,shopping", "file\nnot-numbered", f"file\n{'x' * 2**18}"],
    ids=["other heads", "other files", "too long a cell"],
)
def test_a_sheet_that_no_export_wrote_vouches_for_no_file(store, tmp_path, sheet):
    (tmp_path / "games.csv").write_text(sheet)
    (theirs := tmp_path / "00001-undated-cribbage-000000.txt").touch()
    assert export(store, tmp_path) == (2, []) and theirs.exists()
