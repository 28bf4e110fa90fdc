"""Printing from the screen: to a file, to a stick, and to the host's phone."""

import re
import time
from datetime import datetime

import pytest
import zxingcpp

from companion.exchange.importing import Importer
from companion.store import board_keys, phone_keys
from companion.store.phone_keys import Job
from tests.hw.fake_system import link
from tests.ui.device_tours import with_a_folder
from tests.ui.gallery import SHORT
from tests.ui.harness import App
from tests.ui.nights import LONGEST, hosted
from tests.ui.pages import POINTS, pages_of, words
from tests.ui.tours.printing import opened
from tests.ui.web.boards import serving
from ui.screens.common import routes
from ui.services.board import RUNNING

HOST = "192.0.2.20"
PRINT = routes.PrintNight(LONGEST)


@pytest.fixture
def app(data, tmp_path, monkeypatch):
    for module in ("addresses", "phone_codes"):
        monkeypatch.setattr(f"ui.screens.settings.{module}.addresses", lambda: [HOST])
    monkeypatch.setattr(time, "timezone", 0)
    monkeypatch.setattr(App, "now", lambda _: datetime.now())  # The board goes by the real clock.
    with App(data, size=None) as app:
        app.board_server.stands = RUNNING
        yield hosted(app.set(backup_folder=str(tmp_path)), "euchre", SHORT[:8], 3, [[(9, 4)]])


def saved(folder, name):
    (file,) = folder.glob(f"{name}-*.pdf")
    return pages_of(file.read_bytes())


@pytest.mark.parametrize(
    ("key", "name", "has"),
    [
        ("Tally cards", "tally-cards", "Round Table Deal Partner"),
        ("Table cards", "table-cards", "Your tally card has your next table"),
        ("The chart", "chart", "8 players, 3 rounds"),
        ("The results", "results", "Results so far"),
    ],
)
def test_each_is_saved_as_a_file_and_the_screen_says_where(app, tmp_path, key, name, has):
    opened(app, PRINT).tap(key, "Save a file").settle()
    assert app.says(f"Saved {key.lower()}") and app.says(f"{name}-20")
    assert has in words(saved(tmp_path, name)[0])


def test_the_paper_is_kept_for_the_next_time(app, tmp_path):
    opened(app, PRINT).tap("A4", "US Letter", "Back")
    opened(app, PRINT).tap("Save a file").settle()
    assert saved(tmp_path, "tally-cards")[0].get_width() / POINTS == pytest.approx(215.9, abs=0.1)


def test_a_saved_file_can_be_opened(app, tmp_path, monkeypatch):
    launched = []
    monkeypatch.setattr("click.launch", lambda file: launched.append(file) or 1)
    opened(app, PRINT).tap("Save a file").settle().tap("Open it").settle()
    assert launched == [*map(str, tmp_path.glob("*.pdf"))]
    assert app.says("No program here opens a PDF")


def test_a_pi_saves_to_its_stick():
    with App(size=None) as app, with_a_folder(app, on_a_pi=True) as (app, pi):
        pi.set(NTPSynchronized=True, links=[link("wlan0", HOST)])
        opened(hosted(app, "euchre", SHORT[:8], 3), PRINT)
        assert app.says("Plug in a USB stick") and "The results" not in app.keys
        stick = pi.plug_in()
        app.idle(3).tap("Save to the stick").settle()
        assert app.says("is on the stick") and "Open it" not in app.keys
        (file,) = stick.parent.parent.rglob("tally-cards-*.pdf")
        assert "Ann" in words(pages_of(file.read_bytes())[0])


def test_a_name_that_will_not_print_is_pointed_out(app):
    assert not opened(app, PRINT).says("will not print")
    app.assembly._host.arrive(LONGEST, ("李明",), 3)
    assert opened(app.tap("Back"), PRINT).says("Write these in by hand: 李明")


def test_a_night_that_is_known_only_from_its_games_has_only_results(app, tmp_path):
    Importer(app.store).take("game: cribbage\nplayers: Ann, Bo\nevent: Old\nresult 121 99")
    opened(app, routes.PrintNight("Old"))
    assert not {"Tally cards", "Table cards", "The chart"} & set(app.keys)
    app.tap("Save a file").settle()
    assert "Ann won the night" in words(saved(tmp_path, "results")[0])


def test_with_phones_on_the_table_cards_have_their_codes_and_need_a_network(
    app, data, tmp_path, monkeypatch
):
    opened(app, routes.NightCodes(LONGEST)).tap("Use phones").idle(2)
    app.tap("Table cards", "Save a file").settle()
    pages, keys = saved(tmp_path, "table-cards"), phone_keys.night_keys(data)
    codes = {c.text for page in pages for c in zxingcpp.read_barcodes(page.render(2).to_pil())}
    assert codes == {f"http://{HOST}:8025/{keys.key(Job.TABLE, n)}/" for n in range(1, 5)}
    monkeypatch.setattr("ui.screens.settings.phone_codes.addresses", list)
    assert app.tap("Table cards", "Save a file").settle().says("need a network")
    assert app.tap("To my phone").idle(2).says("need a network")


def path_shown(app):
    return re.search(r":8025(/\w+/)", " ".join(app.texts))[1]


def test_the_phone_gets_the_pdf_until_the_screen_is_left_and_the_board_is_as_it_was(app, data):
    with serving(data) as served:
        opened(app, PRINT).tap("The chart", "To my phone").idle(2)
        assert app.says("5 minutes left") and app.board_server.is_started
        path = path_shown(app)
        with served.open(path) as answer:
            assert "8 players, 3 rounds" in words(pages_of(answer.read())[0])
        app.tap("Done").settle()
        assert served.get(path).status == 404
    assert not (app.board_server.is_started or (data / board_keys.PDF_FILE).exists())


def test_a_board_that_was_on_stays_on(app, data):
    opened(app, routes.Board()).tap("Show the board").settle()
    opened(app, PRINT).tap("To my phone").idle(2).tap("Back").settle()
    assert app.board_server.is_started and board_keys.is_on(data)


def test_an_address_that_has_run_out_is_not_shown_and_can_be_made_again(app, monkeypatch):
    first = path_shown(opened(app, PRINT).tap("To my phone").idle(2))
    monkeypatch.setattr(board_keys.Offer, "seconds_left", lambda *_: 0)
    assert app.idle(3).says("Ended") and not app.says("http")
    app.tap("Make a new address")
    monkeypatch.setattr(board_keys.Offer, "seconds_left", lambda *_: 300)
    assert path_shown(app.idle(2)) != first
