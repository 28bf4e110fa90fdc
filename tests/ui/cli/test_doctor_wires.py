"""What `companion doctor` says of permissions, the pins and the reader."""

import os
import sys
from unittest.mock import Mock

import pytest
import serial

from companion.store import Store
from companion.store.db.folder import has_a_writer
from hw.config import Config
from hw.gpio.pins import header_chip
from hw.readers import ReaderConfig
from hw.readers.link import Unlisted
from hw.rig import Rig
from hw.sim.simulator import Simulator
from tests.ui.cli.fake_pi import CONSOLES
from ui.cli.checks import Verdict, access, wires

pytest.importorskip("termios", reason="this system has no ptys")

from tests.hw.pty_reader import pty_reader
from tests.waiting import wait_until


@pytest.mark.parametrize(
    ("file", "name", "words"),
    [
        ("card1", "Display", "usermod -aG video companion"),
        ("event1", "Touch", "usermod -aG input companion"),
        ("gpiochip0", "GPIO", "usermod -aG gpio companion"),
        ("ttyAMA0", "Serial port", "usermod -aG dialout companion"),
    ],
)
def test_each_missing_permission_has_its_cure(pi, file, name, words):
    pi.reader_on("/dev/ttyAMA0")
    pi.forbidden = {file, "ttyAMA0"}
    assert words in pi.failures()[name]


@pytest.mark.parametrize(
    ("module", "function", "answer", "name", "words"),
    [
        (access, "groups", {"video", "input", "dialout"}, "Groups", "-aG render,gpio companion"),
        (access, "_logind_says", 's "challenge"', "Power", "install.sh"),
        (wires, "find_spec", None, "GPIO", "apt install python3-lgpio"),
    ],
)
def test_each_lack_has_its_cure(pi, monkeypatch, module, function, answer, name, words):
    monkeypatch.setattr(module, function, lambda *_: answer)
    assert pi.fails_only(name, words)


def test_a_missing_reader_is_told_even_if_the_ports_cannot_be_listed(pi, monkeypatch):
    monkeypatch.setattr(wires, "find_ports", Mock(side_effect=Unlisted("No list")))
    pi.reader_on("/dev/ttyUSB0")
    assert pi.failures()["Serial port"].endswith("Plug the reader in")


@pytest.mark.parametrize(("label", "failures"), [("pinctrl-rp1", []), ("other", ["GPIO"])])
def test_the_pins_are_checked_without_disturbing_the_app_around_the_check(
    pi, monkeypatch, label, failures
):
    folders = []
    monkeypatch.setitem(sys.modules, "lgpio", Mock())
    monkeypatch.setattr(wires, "import_module", lambda _: folders.append(os.path.realpath(".")))
    monkeypatch.setattr("hw.gpio.pins._label_of", lambda _: label.encode())
    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", None)  # Importing it now fails.
    monkeypatch.setattr(wires, "header_chip", header_chip)
    assert list(pi.failures()) == failures
    assert folders == [os.path.realpath(".")]


@pytest.mark.parametrize(
    ("windows_says", "on_screen", "cure"),
    [
        ("PermissionError(13, 'Zugriff verweigert', None, 5)", "in use by another", "Close what"),
        ("FileNotFoundError(2, 'Not found', None, 2)", "unplugged", "Plug the reader in"),
        ("OSError(22, 'Timed out', None, 121)", "the port will not open", "Close what"),
    ],
)
def test_on_windows_a_busy_port_is_told_from_a_missing_one(
    monkeypatch, windows_says, on_screen, cure
):
    def refuse(*_, **__):
        raise serial.SerialException(f"could not open port 'COM3': {windows_says}")

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    reader = ReaderConfig("pn532", "COM3")
    with Rig(Config(reader=reader), pins=None, threaded=False) as rig:
        rig.poll()
        assert on_screen in rig.reader_status.detail
    assert wires.check_reader(reader, app_running=False).cure.startswith(cure)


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
    assert not has_a_writer(pi.data)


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
