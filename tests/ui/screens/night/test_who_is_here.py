"""Getting a hall's names in: pasted, from a file, from an earlier night, or as numbers."""

import sys

import pytest

from companion.base.errors import StoreError
from companion.engine.setup import placeholder
from companion.present.night_format import Teaming
from companion.store.tables.players import Players
from companion.table.host import Host
from tests.hw.fake_system import FakeSystem
from tests.ui.drawn import gold_keys, key, signs_in, texts_in, top_bar
from tests.ui.gallery import SHORT
from tests.ui.hall import copied, crowd, guests_of, opened, pasted, setting_up
from tests.ui.harness import App
from tests.ui.nights import LONGEST, hosted
from ui.screens.common import routes

PAIRS = Teaming(2, 3)


@pytest.fixture
def app(data):
    with App(data, size=None) as app:
        yield app


def people(app):
    return [player.name for player in app.store.players.people()]


def is_ticked(app, name):
    return signs_in(app, key(app, name)) == ["✔"]


def test_a_night_of_nine_has_one_more_key(app):
    guests_of(app, here=SHORT)
    assert app.keys == ["Back", "Clear", "Add many", "Type names", "Done", *SHORT]
    assert (top_bar(app), gold_keys(app)) == (["Who is here?", "9 players"], ["Done"])


def test_a_list_is_shown_before_it_is_added_and_can_be_taken_back(app):
    pasted(guests_of(app, here=("Ann",)), "1. ANN\n2. Bo\n3. Cy\n4. Di")
    assert (top_bar(app), people(app)) == (["4 names read", "3 new"], ["Ann"])
    assert [texts_in(app, key(app, name)) for name in ("Ann", "Bo")] == [["Ann"], ["new", "Bo"]]
    app.tap("Di", "Add 3")
    assert setting_up(app).here == ("Ann", "Bo", "Cy") and is_ticked(app, "Cy")
    app.tap("Undo")
    assert (setting_up(app).here, people(app), app.keys[-1]) == (("Ann",), ["Ann"], "Ann")


def test_going_back_from_a_list_adds_nothing(app):
    pasted(guests_of(app), "Ann\nBo").tap("Back")
    assert (setting_up(app).here, people(app)) == ((), [])


@pytest.mark.parametrize(
    ("answer", "here"), [("Only the list", ("Bo", "Cy")), ("Keep them too", ("Ann", "Bo", "Cy"))]
)
def test_those_who_are_ticked_already_are_asked_about(app, answer, here):
    pasted(guests_of(app, here=("Ann", "Bo")), "Bo\nCy").tap("Add 2")
    assert app.says("1 who is ticked is not on the list")
    assert setting_up(app.tap(answer)).here == here


def test_a_name_that_is_there_twice_is_left_to_the_host(app):
    pasted(guests_of(app), "Ann\nBo\nAnn")
    assert app.says("Ann is there twice") and not is_ticked(app.tap("Close"), "Ann 2")
    assert setting_up(app.tap("Ann 2", "Add 3")).here == ("Ann", "Bo", "Ann 2")


def test_past_120_those_with_no_room_are_named_and_partners_are_not_parted(app):
    names = crowd(SHORT, 119)
    pasted(guests_of(app), "\n".join((*names, "Abe & Ada")))
    assert app.says("There is no room for Abe") and app.says("There is no room for Ada")
    app.tap("Close", "Abe", "Ada")
    assert top_bar(app) == ["A card night is for at most 120 players"]
    assert setting_up(app.tap("Add 120")).here == (*names, "Abe")


def test_if_one_name_cannot_be_saved_then_none_is(app, monkeypatch):
    identify = Players.identify

    def until_full(players, player, identities):
        if player == 100:
            raise StoreError("Not saved: the disk is full")
        identify(players, player, identities)

    monkeypatch.setattr(Players, "identify", until_full)
    pasted(guests_of(app), "\n".join(crowd(SHORT, 120))).tap("Add 120")
    assert top_bar(app) == ["Not saved: the disk is full"]
    assert (people(app), setting_up(app).here) == ([], ())


def test_columns_with_no_heading_are_asked_about(app):
    pasted(guests_of(app), "Daly, Ann\nRyan, Bo")
    assert texts_in(app, key(app, "Surname first")) == ["Surname first", "Ann Daly"]
    assert setting_up(app.tap("Surname first", "Add 2")).here == ("Ann Daly", "Bo Ryan")


def test_listed_partners_stay_together_and_the_host_is_told_if_they_may_not(app):
    pasted(guests_of(app, "25", teaming=PAIRS), "Eve\nAnn & Bo\nFay").tap("Add 4")
    assert setting_up(app).sides_here == (("Ann", "Bo"), ("Eve", "Fay"))
    pasted(guests_of(app), "Ann & Bo").tap("Add 2")
    assert app.says("Ann & Bo. Partners change at this night, unless")
    assert setting_up(app).teams == (("Ann", "Bo"),)


@pytest.mark.parametrize("way", [(), ("Type names",), ("Add many",)])
def test_the_keyboard_pastes_too(app, way):
    with copied("Ann\nBo"):
        guests_of(app).tap(*way).shortcut("Left Ctrl", "V").tap("Add 2")
    assert setting_up(app).here == ("Ann", "Bo") and app.says("2 players")


def test_the_windows_own_clipboard_is_read():
    with App() as app:
        guests_of(app).tap("Add many", "Paste")
        assert top_bar(app) == ["Nothing has been copied. Copy the names first"]
        from kivy.core.clipboard.clipboard_sdl2 import ClipboardSDL2

        ClipboardSDL2().copy("Áine\nBo")
        assert app.tap("Add many", "Paste").keys[-2:] == ["Áine", "Bo"]


def test_a_file_is_read_from_any_folder_of_a_pc(app, tmp_path):
    (folder := tmp_path / "Documents").mkdir()
    (folder / "names.txt").write_text("Ann\nBo\n")
    (folder / "empty.csv").write_text("")
    (folder / "letter.doc").write_text("Dear Bo")
    guests_of(app.set(backup_folder=str(folder))).tap("Add many", "From a file").settle()
    assert app.keys == ["Back", "Up", "empty.csv", "names.txt"]
    assert app.tap("empty.csv").settle().says("There are no names in it")
    app.tap("names.txt").settle().tap("Add 2")
    assert setting_up(app).here == ("Ann", "Bo") and is_ticked(app, "Bo")


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins imitate Linux")
def test_a_pi_reads_a_stick_and_offers_no_paste(data, tmp_path):
    with FakeSystem(tmp_path / "system") as pi, App(data, size=None, pi=pi) as app:
        (pi.plug_in() / "names.csv").write_text("Name,Paid\nAnn,Y\n")
        assert "Paste" not in guests_of(app).tap("Add many").keys
        app.tap("From a file").idle(3).tap("names.csv").settle().tap("Add 1")
        assert setting_up(app).here == ("Ann",)


def test_the_last_night_ticks_exactly_those_who_came_with_their_partners(app):
    hosted(app, "25", SHORT[:6], 3, [[(1, 0)]], teaming=Teaming(2, 2))
    Host(app.store, app.table).leave(LONGEST, "Ann", 2)
    guests_of(app, "25", teaming=PAIRS, here=("Zoe", "Di", "Ann", "Eve"))
    app.tap("Add many", "The last night", "6 Mar 2026")
    assert setting_up(app).sides_here == (("Ann", "Bo"), ("Cy", "Di"), ("Eve", "Fay"))
    assert setting_up(app.tap("Undo")).sides_here == (("Zoe", "Di"), ("Ann", "Eve"))


def test_the_last_night_names_whoever_has_retired_since(app):
    hosted(app, "euchre", SHORT[:5], 1).store.players.retire(app.store.players.find("Bo"))
    guests_of(app).tap("Add many", "The last night", "6 Mar 2026")
    assert app.says("Bo. They have retired") and "Bo" not in setting_up(app).here


def test_numbers_come_after_the_names_and_are_never_among_them(app):
    guests_of(app, here=("Ann",)).tap("Add many", "Numbers", "5", "9", "Done")
    assert setting_up(app).here == ("Ann", *(f"Player {n}" for n in range(1, 60)))
    assert (top_bar(app)[1], app.keys[-2:]) == ("60 players, 59 by number", ["Done", "Ann"])
    app.tap("Add many", "Numbers", "1", "2", "0")
    assert top_bar(app) == ["Type a number from 0 to 119"]
    assert setting_up(app.tap("Done")).here[-1] == "Player 12"
    assert guests_of(app).keys[-2:] == ["Done", "Ann"] and people(app) == ["Ann"]


def test_a_numbered_night_is_not_in_the_standings_of_all_time(app):
    hosted(app, "euchre", ["Ann", *map(placeholder, range(7))], 2, [[(9, 2)]])
    opened(app, routes.Standings()).tap("All time")
    assert app.says("Ann") and not app.says("Player 1")


def test_numbered_teams_are_whole_and_leave_a_lone_name_to_find_a_partner(app):
    guests_of(app, "25", teaming=PAIRS, here=("Ann",)).tap("Add many", "Numbers")
    assert top_bar(app)[0] == "How many more pairs?"
    app.tap("2", "Done")
    assert [*map(setting_up(app).called, setting_up(app).sides_here)] == ["Team 1", "Team 2", "Ann"]
    assert top_bar(app) == ["5 players, 2 pairs", "Ann needs a partner"]


def test_the_bar_pairs_people_as_they_are_ticked_and_an_untick_parts_only_one_pair(app):
    guests_of(app, "25", teaming=PAIRS, here=SHORT).tap("Clear")
    said = [top_bar(app.tap(name))[1] for name in ("Ann", "Bo", "Cy", "Di", "Bo", "Eve")]
    assert said == [
        *("Ann needs a partner", "Ann & Bo are a pair", "Cy needs a partner"),
        *("Cy & Di are a pair", "Ann needs a partner", "Ann & Eve are a pair"),
    ]
    assert texts_in(app, key(app, "Di")) == ["with Cy", "Di"]


def test_undo_does_not_put_out_someone_whom_a_phone_has_let_in_since(app):
    pasted(guests_of(app), "Ann\nBo").tap("Add 2")
    host = app.assembly._host
    host.admit(host.door.ask("Cy"), is_accepted=True)
    assert "Undo" not in app.keys and is_ticked(app, "Cy")


def test_a_keyboard_ticks_a_name_by_its_first_letters(app):
    with app.store.transaction():
        for name in (*crowd(SHORT, 300), "Órla"):
            app.store.players.ensure(name)
    guests_of(app).type("orl\n")
    assert setting_up(app).here == ("Órla",) and is_ticked(app, "Órla")
    app.type("mary\n")
    assert setting_up(app).here == ("Órla",) and "Mary Brady" in app.keys
