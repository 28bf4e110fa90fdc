"""Tests of finding a Pi's hardware, on folders that imitate a Pi's system folders."""

import errno
import os
import struct
import sys
from types import SimpleNamespace

import pytest

from hw.gpio.pins import is_pi, pi_pins
from hw.readers import link
from hw.system.displays import Backlight


def test_a_pi_is_known_by_its_model(tmp_path):
    model = tmp_path / "model"
    assert not is_pi(model)
    model.write_bytes(b"Some Other Board\0")
    assert not is_pi(model)
    model.write_bytes(b"Raspberry Pi 5 Model B Rev 1.0\0")
    assert is_pi(model)


@pytest.fixture
def chips(tmp_path, monkeypatch):
    """Make files that answer as chips with the given labels. None makes a chip that refuses."""

    def chip_info(chip, *_):
        if not (label := chip.read()):
            raise PermissionError(errno.EACCES, "Permission denied")
        return struct.pack("32s32sI", b"gpiochip", label, 54)

    def fit(labels):
        monkeypatch.setattr(pytest.importorskip("fcntl"), "ioctl", chip_info)
        monkeypatch.setitem(sys.modules, "_lgpio", None)
        monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", SimpleNamespace(LGPIOFactory=dict))
        for number, label in labels.items():
            (tmp_path / f"gpiochip{number}").write_text(label or "")
        return tmp_path

    return fit


def test_the_headers_chip_is_found_by_its_label(chips):
    assert pi_pins(chips({0: "gpio-brcmstb@107d508500", 1: None, 4: "pinctrl-rp1"})) == {"chip": 4}


def test_a_chip_that_will_not_open_is_logged(chips, caplog):
    assert pi_pins(chips({0: None})) is None
    assert "gpiochip0: Permission denied" in caplog.text


def test_a_missing_lgpio_is_logged(chips, monkeypatch, caplog):
    devices = chips({0: "pinctrl-rp1"})
    monkeypatch.delitem(sys.modules, "gpiozero.pins.lgpio")
    monkeypatch.setitem(sys.modules, "lgpio", None)
    assert pi_pins(devices) is None
    assert "lgpio" in caplog.text


@pytest.fixture
def panel(tmp_path):
    folder = tmp_path / "backlight" / "10-0045"
    folder.mkdir(parents=True)
    (folder / "max_brightness").write_text("31\n")
    (folder / "brightness").write_text("31\n")
    return folder


@pytest.mark.parametrize(("fraction", "level"), [(-1, 0), (0, 0), (0.001, 1), (0.5, 16), (7, 31)])
def test_the_backlight_is_set_within_its_range(panel, fraction, level):
    assert Backlight(panel.parent).set(fraction)
    assert (panel / "brightness").read_text() == str(level)


def test_a_backlight_that_is_missing_or_goes_wrong_says_no(panel, tmp_path):
    backlight = Backlight(panel.parent)
    assert backlight.set(1)
    panel.rename(tmp_path / "gone")
    assert not backlight.set(1)
    for root in (tmp_path / "missing", panel.parent):
        assert not Backlight(root).set(1)


@pytest.mark.parametrize(("serial0", "header"), [("ttyS0", "serial0"), ("ttyAMA10", "ttyAMA0")])
@pytest.mark.skipif(os.name != "posix", reason="it needs links")
def test_each_port_is_listed_once_by_its_steadiest_name(tmp_path, monkeypatch, serial0, header):
    hwids = {"ttyUSB0": "USB", "ttyACM0": "USB", "ttyS4": "n/a", "ttyAMA0": "n/a", serial0: "soc"}
    for name in hwids:
        (tmp_path / name).touch()
    (tmp_path / "serial0").symlink_to(serial0)
    (tmp_path / "serial/by-id").mkdir(parents=True)
    (tmp_path / "serial/by-id/usb-reader").symlink_to("../../ttyUSB0")
    listed = [SimpleNamespace(device=str(tmp_path / name), hwid=hwids[name]) for name in hwids]
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: listed)
    assert link.find_ports(tmp_path) == [
        str(tmp_path / name) for name in ("serial/by-id/usb-reader", header, "ttyACM0")
    ]
