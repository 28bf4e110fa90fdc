"""Tours of About, the clock, backups and the board, for the gallery and the layout test."""

import os
import shutil
import threading
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from companion.engine.log import add
from companion.exchange.importing import Importer
from companion.games.cribbage.rules.entries import Peg
from companion.store.board_keys import KEY_FILE
from companion.store.db.files import FILE_NAME
from tests import stores
from tests.book import tally_text
from tests.hw.fake_system import FakeSystem, disk, link
from tests.hw.sound.cards import HDMI, HEADPHONES, USB_SPEAKER, plug_in
from tests.ui.harness import TWENTY_FIVE
from tests.ui.nights import hosted
from tests.ui.tours.common import header
from ui.screens.settings.restore import label_of
from ui.services.board import RUNNING, Status
from ui.services.doctor import Check

LINKS = [
    {"operstate": "UNKNOWN", "addr_info": [{"local": "127.0.0.1", "scope": "host"}]},
    {"operstate": "DOWN", "addr_info": [{"local": "192.0.2.9", "scope": "global"}]},
    {
        "operstate": "UP",
        "addr_info": [
            {"local": "2001:db8::7", "scope": "global"},
            {"local": "198.51.100.123", "scope": "global"},
        ],
    },
]
SOUND = [
    Check("Configuration", "ok", "/etc/table-companion/config.toml", ""),
    Check("Display", "ok", "DSI-1, 800x480", ""),
    Check("Touch", "ok", "Goodix Capacitive TouchScreen", ""),
    Check("Groups", "ok", "companion is in video, render, input, gpio, dialout", ""),
    Check("Power", "ok", "May shut down and restart", ""),
    Check("GPIO", "ok", "The header opens. Settings > Hardware test tries each wire", ""),
    Check("Data folder", "ok", "/var/lib/table-companion, 27,310 MB free", ""),
    Check("Database", "ok", "12 games, 5 backups", ""),
    Check("Serial port", "absent", "No reader is chosen", ""),
    Check("Reader", "absent", "Not tried", ""),
]
NO_ANSWER = Check(
    "Reader",
    "failed",
    "The PN532 does not answer",
    "Check its power, that its TX goes to RX and its RX to TX, and that a PN532's switches are set"
    " to HSU",
)


@contextmanager
def with_a_folder(app, *, on_a_pi):
    """Open the app again with its games in a folder, as it is when it is not a demo."""
    with TemporaryDirectory() as root, FakeSystem(Path(root, "system")) as system:
        large = app.store.settings.now.large_text
        app.folder, app.pi = Path(root, "data"), system if on_a_pi else None
        app.restart()
        system.enter_context(patch("socket.gethostname", lambda: "raspberrypi"))
        try:
            yield app.set(large_text=large), system
        finally:
            app.folder = app.pi = None
            app.restart()
            app.set(large_text=large)


@contextmanager
def held_up(target):
    """Make a function wait, as a slow stick would, until the block ends."""
    go = threading.Event()
    with patch(target, side_effect=lambda *_, **__: go.wait(30) and []):
        try:
            yield
        finally:
            go.set()


def add_games(app, names, count):
    for game in range(count):
        players = ", ".join(names[game % 7 :][:3])
        Importer(app.store).take(f"date: 2026-02-{10 + game} 20:00\ngame: 25\nplayers: {players}")


def the_clock(app, n):
    with with_a_folder(app, on_a_pi=True) as (app, pi):
        app.idle(31)
        yield "home-asks-the-time"
        app.tap("Settings")
        yield "settings-on-a-pi"
        app.tap("Clock").settle()
        yield "clock"
        app.tap("February 2026")
        yield "clock-year"
        app.tap("2026", "Time zone")
        yield "zone"
        app.tap("S")
        yield "zone-letter"
        app.tap("U", "United States")
        yield "zone-city"
        app.tap("New York").settle().tap("Month after", "6", "Hour on", "Set the clock").settle()
        yield "clock-set"
        app.tap("1", "Set the clock").settle().idle(7)
        yield "clock-put-back"
        pi.synchronise(datetime(2026, 3, 7, 0, 30))
        app.tap("Use network time").settle()
        yield "clock-by-network"
        pi.boot = "second"
        pi.set(NTPSynchronized=False)
        app.load(TWENTY_FIVE).restart()
        app.idle(31)
        yield "game-doubts-the-date"
        pi.before("busctl", 'fail "Failed to connect to bus"')
        app.restart()
        app.tap("Menu", "Settings", "Clock").settle()
        yield "clock-unreadable"


def importing(app, n):
    with with_a_folder(app, on_a_pi=True) as (app, pi):
        pi.set(links=LINKS, NTPSynchronized=True)
        app.tap("History", "Add a result", "Import").settle()
        yield "import-no-stick"
        stick = pi.plug_in()
        slips = "1/3/2026,121,121\n2/3/2026,12l,96\n"
        (stick / "Our cribbage.csv").write_text(tally_text(730, n) + slips, "utf-8")
        (stick / "Shopping.csv").write_text("Eggs\nMilk\n")
        (stick / "Photos").mkdir()
        app.idle(3)
        yield "import-choose"
        app.tap("Shopping.csv").settle()
        yield "import-no-games"
        app.tap("Back", "Our cribbage.csv").settle()
        yield "import-which-game"
        app.tap("Cribbage").settle()
        yield "import-which-date"
        app.tap("1 Mar 2026").settle()
        yield "import-preview"
        app.tap("Add 730 games").wait(0.3)
        yield "import-adding"
        app.wait(1)
        yield "import-added"
        app.tap("Back", "Take back")
        yield "import-take-back"


def backups(app, n):
    with with_a_folder(app, on_a_pi=True) as (app, pi):
        pi.set(links=LINKS, NTPSynchronized=True)
        add_games(app, n, 9)
        app.tap("Settings", "Backups").settle()
        yield "backups-no-stick"
        pi.attach(disk("sdb"))
        app.idle(2)
        yield "backups-unformatted"
        stick = pi.plug_in()
        pi.plug_in("sdc", "HOLIDAY PHOTOS", ro=True)
        app.idle(2).tap("CARDS", "Restore").settle()
        yield "restore-none"
        with held_up("hw.system.sticks._require_room"):
            app.tap("Back", "Back up")
            yield "backups-busy"
        app.settle()
        yield "backups-done"
        pi.before("udisksctl", '[ $1 = mount ] || fail "target is busy"')
        app.tap("Export").settle()
        yield "backups-stuck"
        pi.before("udisksctl", "")
        add_games(app, n[::-1], 3)
        (good,) = (file for file in stick.parent.parent.glob("media/*/*/*") if file.is_file())
        bad = good.with_name(good.name.replace("2026", "2025"))
        bad.write_text("This is not a backup")
        app.tap("Try again").settle().tap("Restore").settle().tap(label_of(bad.name)).settle()
        yield "restore-damaged"
        app.tap(label_of(good.name)).settle()
        yield "restore"
        with held_up("ui.screens.settings.about.check_up"):
            app.tap("Restore").settle().tap("Close", "Menu", "Settings", "Backups").settle()
            yield "backups-after-a-restore"
            app.tap("Undo the restore").settle()
            yield "restore-undone"
            app.tap("Back", "Back", "About")
            yield "about-checking"
        app.settle().tap("Back")
        port = Check("Serial port", "ok", "/dev/serial0", "")
        findings = [SOUND, [*SOUND[:-2], port, NO_ANSWER]]
        with patch("ui.screens.settings.about.check_up", side_effect=findings):
            app.tap("About").settle()
            yield "about"
            app.tap("Check again").settle()
            yield "about-a-fault"
    with with_a_folder(app, on_a_pi=False) as (app, _):
        documents = app.folder.with_name("Documents")
        for name in ("Card nights", "Letters", *n):
            (documents / name).mkdir(parents=True)
        app.set(backup_folder=str(documents)).tap("Settings", "Backups")
        yield "backups-on-a-pc"
        app.tap("Choose a folder").settle()
        yield "backups-folder"


def phones_and_tv(app, n):
    app.tap("Settings", "Phones and TV")
    yield "phones-in-a-demo"
    with with_a_folder(app, on_a_pi=True) as (app, pi):
        pi.set(NTPSynchronized=True)
        app.tap("Settings", "Phones and TV")
        yield "phones-off"
        app.tap("Show the board").settle()
        yield "phones-no-network"
        pi.set(links=[link("wlan0", "192.168.100.123"), link("docker0", "172.17.0.1")])
        app.idle(1)
        yield "phones-starting"
        port = "Port 8025 is in use by another program. To try again, turn it off and on"
        app.board_server.stands = Status(trouble=port)
        app.idle(1)
        yield "phones-not-running"
        app.board_server.stands = RUNNING
        (app.folder / KEY_FILE).write_text("m" * 14)  # No key is wider.
        app.idle(1)
        yield "phones-widest"
        (app.folder / KEY_FILE).write_text("k7qm2xhv9adw4r")
        app.idle(3)
        yield "phones"
        with patch("companion.store.board_keys.random_key", return_value="w3hx8cn5tqe7gb"):
            app.tap("Download the games").settle()
        yield "phones-download"
        app.tap("Stop it now").settle()
        yield "phones-download-ended"
        app.tap("Back").settle()
        app.tap("New address")
        yield "phones-new-address"
        app.tap("Keep this one").load(header("cribbage", n[:2])).tap("Menu")
        yield "phones-in-the-menu"
        hosted(app.tap("Home"), "euchre", n[:8], 3).tap("Continue", "More")
        yield "phones-at-a-night"


def phones_that_play(app, n):
    with with_a_folder(app, on_a_pi=True) as (app, pi):
        pi.set(NTPSynchronized=True, links=[link("wlan0", "192.168.100.123")])
        app.board_server.stands = RUNNING
        app.load(header("cribbage", n[:2])).tap("Menu", "Score by phone")
        yield "players-code-off"
        with patch("companion.store.board_keys.random_key", return_value="p4ewy7gk2zms9c"):
            app.tap("Let phones score").idle(2)
        yield "players-code"
        app.tap("Back")
        app.shell.act(partial(app.assembly.phones.take, add(Peg(1, 2)), "a phone", may_ask=True))
        yield "from-a-phone"
        app.tap("Menu", "Home", "Card night", "Phones")
        yield "night-codes-off"
        with patch("companion.store.phone_keys.random_key", return_value="m" * 14):
            app.tap("Use phones").idle(2)
        for name in n[:5]:
            app.shell.act(partial(app.assembly._host.door.ask, name))
        yield "night-codes-door"
        app.tap("5 waiting")
        yield "night-names-waiting"
        app.tap("Close", "Host's code")
        yield "night-codes-host"
        app.tap("Table cards").settle()
        yield "print-before-the-start"
        app.tap("Back", "Back")
        yield "night-setup-names-waiting"
        hosted(app.tap("Back"), "euchre", n[:8], 3).tap("Continue", "More", "Phones").idle(2)
        app.tap("▶")
        yield "night-codes"
        host = app.assembly._host
        first = host.progress(host.under_way.name).sitting(1, 1)
        host.report(first, (9, 4))
        host.queries.add(host.fresh(first), (4, 9))
        app.tap("Back")
        yield "night-two-results"
        app.tap("Check table 1")
        yield "night-which-result"


def wifi(app, n):
    with with_a_folder(app, on_a_pi=True) as (app, pi):
        pi.set(NTPSynchronized=True)
        app.tap("Settings")
        app.tap("Wi-Fi").settle()
        yield "wifi-off"
        app.tap("Choose the country")
        yield "wifi-country"
        app.tap("Ireland").settle()
        yield "wifi-none"
        pi.wifi.router("Parish Hall", "forty-five", signal=90)
        pi.wifi.router("St Brigid's Community Centre 5G", "forty-five", signal=50)
        pi.wifi.router("Library guests", signal=20)
        pi.wifi.router("Staff", "x", security="WPA2 802.1X", signal=10)
        app.idle(6).tap("Parish Hall").type("twenty-five")
        yield "wifi-password"
        app.tap("Show it", "Join").settle().tap("#+=")
        yield "wifi-wrong-password"
        app.type("\b" * 11 + "forty-five\n").settle()
        yield "wifi"
        app.tap("Make its own").settle()
        yield "hotspot-off"
        with patch("hw.system.wifi.secrets", Random(25)) as chance:
            chance.randbelow = chance.randrange
            app.tap("Make its own network").settle()
        yield "hotspot"
        app.tap("Back").settle()
        yield "wifi-under-a-hotspot"


def speakers(app, n):
    with with_a_folder(app, on_a_pi=True) as (app, pi), patch.dict(os.environ):
        os.environ["SDL_AUDIODRIVER"] = "alsa"
        plug_in(pi.root / "asound", HEADPHONES, HDMI, USB_SPEAKER)
        app.tap("Settings", "Sound", "Every call")
        yield "sound-on-a-pi"
        app.tap("Speaker")
        yield "which-speaker"


def mends(app, n):
    with with_a_folder(app, on_a_pi=False) as (app, _):
        path = app.folder / FILE_NAME
        app.load(header("25", n)).tap(n[0], n[1]).close()
        stores.overwrite_table(path, "steps")
        app.open()
        yield "mended"
        app.close()
        shutil.copyfile(stores.stock(app.folder.with_name("other")), path)
        app.open()
        app.set(brightness=100)
        yield "another-database"


DEVICE_TOURS = (
    importing,
    the_clock,
    backups,
    phones_and_tv,
    phones_that_play,
    wifi,
    speakers,
    mends,
)
