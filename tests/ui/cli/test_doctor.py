"""Tests of `companion doctor`, on folders that imitate a Pi's /dev, /proc and /sys."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from companion.store import Store
from companion.store.database import FILE_NAME, SUSPECT
from hw.config import Config
from hw.readers.config import ReaderConfig
from hw.rig import Rig
from hw.sim.simulator import Simulator
from ui.cli.checks import Machine, Verdict, access, games, screen, wires
from ui.cli.doctor import doctor, examine

pytest.importorskip("termios", reason="this system has no ptys")

from tests.hw.pty_reader import pty_reader, wait_until

KEYBOARD = 'N: Name="Keyboard"\nH: Handlers=kbd event0\nB: PROP=0\n'
PANEL = 'N: Name="Goodix"\nH: Handlers=kbd mouse0 event1 \nB: PROP=2\n'
A_SOUND_PI = {
    "proc/device-tree/model": "Raspberry Pi 5 Model B",
    "proc/bus/input/devices": f"{KEYBOARD}\n{PANEL}",
    "sys/class/drm/card1-DSI-1/status": "connected\n",
    "sys/class/drm/card1-DSI-1/modes": "800x480\n",
    "sys/class/tty/console/active": "ttyAMA10 tty1\n",
    **dict.fromkeys(["dev/dri/card1", "dev/input/event1", "dev/gpiochip0", "dev/ttyAMA0"], ""),
}
MODES, CONSOLES = "sys/class/drm/card1-DSI-1/modes", "sys/class/tty/console/active"


class Pi:
    def __init__(self, root, data):
        self.root, self.data, self.forbidden = root, data, set()
        for path, text in A_SOUND_PI.items():
            self.write(path, text)
        self.configure()

    def configure(self, *lines):
        self.write("config.toml", "\n".join(['display.touch = "mtdev"', *lines]))

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def reader_on(self, port, protocol="pn532"):
        self.configure(f'reader.protocol = "{protocol}"', f'reader.port = "{port}"')

    def findings(self):
        return dict(examine(Machine(self.root), self.root / "config.toml", self.data))

    def failures(self):
        found = self.findings().items()
        return {name: f"{f.detail}. {f.cure}" for name, f in found if f.verdict is Verdict.FAILED}

    def fails_only(self, name, words):
        failures = self.failures()
        return list(failures) == [name] and words in failures[name]


@pytest.fixture
def pi(tmp_path, data, monkeypatch):
    pi = Pi(tmp_path / "pi", data)
    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    # Access is denied by file name, because file modes do not stop a test that runs as root.
    monkeypatch.setattr(Machine, "may_use", lambda _, path: path.name not in pi.forbidden)
    monkeypatch.setattr(access, "user", lambda: "companion")
    monkeypatch.setattr(games, "user", lambda: "companion")
    monkeypatch.setattr(access, "groups", lambda: set(access.GROUPS))
    monkeypatch.setattr(access, "_logind_says", lambda _: 's "yes"')
    monkeypatch.setattr(screen, "find_library", str)
    monkeypatch.setattr(wires, "find_spec", str)
    monkeypatch.setattr(wires, "pi_pins", lambda _: SimpleNamespace(close=lambda: None))
    return pi


def stored(folder):
    with Store.to_write(folder) as store:
        store.settings.change(muted=True)
    return folder / FILE_NAME


def contents(folder):
    """Read every file in a folder, except the scratch files that SQLite makes for any reader."""
    files = (p for p in folder.rglob("*") if p.is_file() and not p.name.endswith(("-shm", "-wal")))
    return {path: path.read_bytes() for path in files}


def test_a_new_table_with_no_reader_is_well_and_is_left_as_it_was(pi):
    assert pi.failures() == {}
    assert pi.findings()["Display"].detail == "DSI-1, 800x480"
    assert pi.findings()["Touch"].detail == "Goodix"
    assert not pi.data.exists()


@pytest.mark.parametrize(
    ("path", "text", "name", "words"),
    [
        (MODES, "720x1280\n", "Display", "rotation to 90 or 270"),
        ("sys/class/drm/card1-DSI-1/status", "disconnected", "Display", "reseat"),
        ("proc/bus/input/devices", KEYBOARD, "Touch", "ribbon"),
    ],
)
def test_each_fault_has_its_cure(pi, path, text, name, words):
    pi.write(path, text)
    assert pi.fails_only(name, words)


@pytest.mark.parametrize(
    ("file", "name", "words"),
    [
        ("card1", "Display", "usermod -aG video companion"),
        ("event1", "Touch", "usermod -aG input companion"),
        ("gpiochip0", "GPIO", "usermod -aG gpio companion"),
        ("ttyAMA0", "Serial port", "usermod -aG dialout companion"),
        (FILE_NAME, "Data folder", "chown -R companion:"),
    ],
)
def test_each_missing_permission_has_its_cure(pi, file, name, words):
    stored(pi.data)
    pi.reader_on("/dev/ttyAMA0")
    pi.forbidden = {file, "ttyAMA0"}
    assert words in pi.failures()[name]


@pytest.mark.parametrize(
    ("module", "function", "answer", "name", "words"),
    [
        (access, "groups", {"video", "input", "dialout"}, "Groups", "-aG render,gpio companion"),
        (access, "_logind_says", 's "challenge"', "Power", "install.sh"),
        (wires, "find_spec", None, "GPIO", "apt install python3-lgpio"),
        (wires, "pi_pins", None, "GPIO", "cannot be opened"),
        (shutil, "disk_usage", SimpleNamespace(free=games.MEGABYTE), "Data folder", "only 1 MB"),
    ],
)
def test_each_lack_has_its_cure(pi, monkeypatch, module, function, answer, name, words):
    monkeypatch.setattr(module, function, lambda *_: answer)
    assert pi.fails_only(name, words)


def test_an_upright_display_is_well_once_it_is_turned(pi):
    pi.write(MODES, "720x1280\n")
    pi.configure("display.rotation = 270")
    assert pi.failures() == {}


def test_a_wide_display_must_not_be_turned(pi):
    pi.configure("display.rotation = 90")
    assert pi.fails_only("Display", "rotation to 0 or 180")


def test_missing_libraries_are_named_by_package(pi, monkeypatch):
    monkeypatch.setattr(screen, "find_library", lambda name: name not in ("EGL", "mtdev"))
    assert pi.failures()["Display"].endswith("apt install libegl1")
    assert pi.failures()["Touch"].endswith("apt install libmtdev1")


@pytest.mark.parametrize(
    ("port", "words"), [("/dev/serial0", "--uart"), ("/dev/ttyUSB0", "Plug the reader in")]
)
def test_a_missing_port_is_one_failure(pi, port, words):
    pi.reader_on(port)
    assert pi.fails_only("Serial port", words)


def test_serial0_on_a_pi_5_is_the_wrong_socket(pi):
    pi.write("dev/ttyAMA10", "")
    (pi.root / "dev/serial0").symlink_to("ttyAMA10")
    pi.reader_on("/dev/serial0")
    assert pi.fails_only("Serial port", "Choose ttyAMA0")


def test_a_login_console_on_the_readers_port(pi):
    pi.write(CONSOLES, "ttyAMA0 tty1\n")
    pi.reader_on("/dev/ttyAMA0")
    assert pi.fails_only("Serial port", "--uart")


def test_the_reader_from_settings_is_checked_beside_the_running_app(pi):
    pi.reader_on("/dev/ttyUSB0")
    with Store.to_write(pi.data) as app:
        app.settings.change(reader=["rdm6300", "/dev/ttyAMA0"])
        assert pi.failures() == {}
        assert "RDM6300, held by the app" in pi.findings()["Reader"].detail
        app.settings.change(muted=True)
    assert not games.app_is_running(pi.data)


@pytest.mark.parametrize(
    ("plugged_in", "verdict", "detail"),
    [("pn532", Verdict.OK, "PN532, connected"), ("lines", Verdict.FAILED, "PN532, not answering")],
)
def test_a_pn532_is_asked(plugged_in, verdict, detail):
    with Simulator(Config(), protocol=plugged_in) as sim, pty_reader(sim) as port:
        finding = wires.check_reader(ReaderConfig("pn532", port), app_running=False)
    assert (finding.verdict, finding.detail) == (verdict, detail)


def test_a_port_that_some_other_program_holds():
    with Simulator(Config()) as sim, pty_reader(sim) as port:
        reader = ReaderConfig("pn532", port)
        with Rig(Config(reader=reader), pins=None) as other:
            wait_until(lambda: other.status[-1].ok)
            finding = wires.check_reader(reader, app_running=False)
    assert finding.verdict is Verdict.FAILED
    assert "in use by another program" in finding.detail


def test_a_damaged_database_is_left_untouched_and_the_cure_works(pi):
    database = stored(pi.data)
    assert pi.findings()["Database"].detail == "0 games, 1 backup"
    database.write_bytes(database.read_bytes()[:-4096] + b"\xff" * 4096)
    before = contents(pi.data)
    assert pi.fails_only("Database", f"touch {pi.data / SUSPECT}")
    assert contents(pi.data) == before

    (pi.data / SUSPECT).touch()
    Store.to_write(pi.data).close()
    assert pi.failures() == {}


def test_a_database_that_has_gone_from_beside_its_backups(pi):
    stored(pi.data).unlink()
    assert pi.fails_only("Database", "Missing, with 1 backup")


def test_a_newer_database(pi):
    with closing(sqlite3.connect(stored(pi.data))) as db:
        db.execute("PRAGMA user_version = 999")
    assert pi.fails_only("Database", "Upgrade Table Companion")


def test_a_file_where_the_folder_should_be(pi):
    pi.data.write_text("")
    assert pi.fails_only("Data folder", "is not a folder")


def test_the_command_exits_1_only_for_a_failure(tmp_path, monkeypatch):
    monkeypatch.setattr(Machine, "is_pi", False)
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    monkeypatch.setenv("COMPANION_CONFIG", str(tmp_path / "config.toml"))
    well = CliRunner().invoke(doctor)
    assert (well.exit_code, "Cure" in well.output) == (0, False)

    (tmp_path / "config.toml").write_text("[lihgts]")
    unwell = CliRunner().invoke(doctor)
    assert unwell.exit_code == 1
    failure, cure = unwell.output.splitlines()[:2]
    assert failure.startswith("FAIL  Configuration")
    assert cure.strip().startswith("Cure: Correct the file")
