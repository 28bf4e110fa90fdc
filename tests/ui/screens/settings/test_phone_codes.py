"""The codes on the device: turning them on, printing them, and the touches that they save."""

import pypdfium2
import pytest
import zxingcpp

from companion.store import board_keys, phone_keys
from companion.store.phone_keys import Job
from tests.nights import FRIDAY
from tests.ui.harness import CRIBBAGE
from tests.ui.tours.printing import opened
from tests.ui.web.evenings import CROWD
from tests.ui.web.phones.halls import Hall
from ui.screens.common import routes
from ui.services.board import RUNNING

HOST = "192.168.1.20"


@pytest.fixture
def hall(data, tmp_path, monkeypatch):
    monkeypatch.setattr("ui.screens.settings.addresses.addresses", lambda: [HOST])
    monkeypatch.setattr("ui.screens.settings.phone_codes.addresses", lambda: [HOST])
    with Hall(data) as hall:
        hall.app.board_server.stands = RUNNING
        hall.app.set(backup_folder=str(tmp_path))
        yield hall


def address(key):
    return f"http://{HOST}:8025/{key}/"


def test_the_games_menu_has_a_second_code_which_is_off_until_it_is_asked_for(hall):
    with hall.load(CRIBBAGE).device as app:
        assert app.tap("Menu", "Score by phone").idle(2).says("Off")
        assert not board_keys.is_on(hall.folder)
        app.tap("Let phones score").idle(2)
        key = phone_keys.playing_key(hall.folder)
        assert address(key) in app.texts and key != board_keys.read_key(hall.folder)
        assert app.board_server.is_started and hall.at(key).get("").status == 200
        app.tap("Let phones score").idle(2)
        assert hall.at(key).get("").status == 404 and board_keys.is_on(hall.folder)


def with_names_in(app, names):
    app.tap("Card night", "Say who is here", "Type names").type("\n".join(names) + "\n")
    return app.tap("That's everyone", "Done")


def test_the_cards_have_each_tables_code_and_never_the_hosts(hall, tmp_path):
    with hall.device as app:
        with_names_in(app, CROWD[:14]).tap("Phones", "Use phones").idle(2)
        keys = phone_keys.night_keys(hall.folder)
        assert address(keys.key(Job.DOOR)) in app.texts
        shown = [next(t for t in app.tap("▶").texts if "http" in t) for _ in range(4)]
        assert address(keys.key(Job.HOST)) in app.tap("Host's code").texts
        assert app.tap("Table cards", "Save a file").settle().says("Saved")
        app.tap("Back", "Back", "Start the night")
        assert "Take your seats. Tap a table to give its result" in app.texts
    tables = [address(keys.key(Job.TABLE, n)) for n in range(1, 8)]
    assert shown == [*tables[:3], address(keys.key(Job.DOOR))]
    pages = pypdfium2.PdfDocument(next(tmp_path.glob("table-cards-*.pdf")))
    codes = [c.text for page in pages for c in zxingcpp.read_barcodes(page.render(2).to_pil())]
    assert set(codes) == {address(keys.key(Job.DOOR)), *tables}
    assert "Round 1" in hall.thumb(hall.at(keys.key(Job.TABLE, 3))).text


def test_the_host_of_14_players_and_7_rounds_makes_14_touches_once_the_names_are_in(hall):
    with hall.device as app:
        with_names_in(app, CROWD[:14]).tap(*["Rounds: −"] * 7).touches = 0
        app.tap("Phones", "Use phones").idle(2).tap("Table cards", "Save a file").settle()
        app.tap("Back", "Back", "Start the night")
    tables = [hall.thumb(hall.table(n)) for n in (1, 2, 3)]
    for round in range(1, 8):
        for table in tables:
            table.look(f"Round {round} of 7").tap("Enter the result", "9", "4")
            table.tap(table.keys[-2])
        with hall.device as app:
            app.tap("End the night" if round == 7 else "Next round")
    with hall.device as app:
        night = hall.host.progress(hall.host.latest().name)
        assert (night.night.ended, len(night.games), app.touches) == (True, 21, 14)


def test_any_of_sixty_tables_is_three_taps_away(hall):
    hall.start_a_night("cribbage", tuple(f"Player {n}" for n in range(1, 121)), 1)
    board_keys.switch(hall.folder, on=True)
    with hall.device as app:
        opened(app, routes.NightCodes(FRIDAY)).idle(4).tap("Go to", "41 to 60", "57")
        key = phone_keys.night_keys(hall.folder).key(Job.TABLE, 57)
        assert {"Table 57", address(key)} <= set(app.texts)
