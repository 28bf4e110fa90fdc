"""Choosing the reader's speed, and seeing what it sends."""

import sys

import pytest

from companion.store.tables.settings import Settings
from hw.config import Config
from hw.readers import ReaderConfig
from hw.readers.link import find_ports
from hw.sim.readers import VirtualReader
from hw.sim.simulator import READERS
from tests.ui.drawn import key, texts_in
from tests.ui.screens.test_layout import faults_of
from ui.devices.hardware import chosen_reader
from ui.paint.box import Box

TRIAL = Box(0, 314, 800, 166)


@pytest.fixture(autouse=True)
def ports(monkeypatch, tmp_path):
    """The screen is offered two ports that lead nowhere, and never a real one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("ui.screens.settings.reader.find_ports", lambda: ["one", "two"])


def speed(app):
    return texts_in(app, key(app, "Speed"))[1]


def test_the_speed_is_kept_for_another_port_but_not_for_another_kind(wired):
    wired.tap("Settings", "Card reader", "Kind of reader: lines", "one")
    assert (speed(wired), faults_of(wired.tap("Speed"))) == ("9600 baud", [])
    wired.tap("115200 baud", "two").restart()
    assert wired.devices.rig.reader == ReaderConfig("lines", "two", 115200)
    assert speed(wired.tap("Settings", "Card reader")) == "115200 baud"
    assert speed(wired.tap("Kind of reader: rdm6300")) == "9600 baud"
    assert "Speed" not in wired.tap("Kind of reader: None").keys


def test_settings_with_no_speed_still_take_the_configured_one():
    config = Config(reader=ReaderConfig("lines", "one", 2400))
    assert chosen_reader(config, Settings(reader=["lines", "two"])).baud == 2400
    assert chosen_reader(config, Settings(reader=["lines", "two"], baud=9600)).baud == 9600


def test_lines_that_cannot_be_read_are_shown_under_the_last_card(wired, monkeypatch):
    to_send = []

    class Scripted(VirtualReader):
        def step(self, heard, tags, now):
            return [to_send.pop(0) for _ in range(len(to_send))]

    monkeypatch.setitem(READERS, "lines", Scripted)
    wired.tap("Settings", "Card reader", "Kind of reader: lines")
    to_send += [b"oldest\n", b"5H\n"]
    wired.wait(0.2)
    to_send += [b"[b]hello\x07\n", b"\xf8\x80\xfe\n", b"Timed out\n", b"Timed out\n"]
    wired.wait(0.2)
    assert texts_in(wired, TRIAL) == [
        "Line reader, connected",
        "the five of hearts",
        "Not a card: [b]hello?",
        "Garbled, so check the speed: ???",
        "Not a card: Timed out",
    ]
    assert faults_of(wired) == []
    assert not wired.tap("Back", "Card reader").says("Not a card")


def test_ports_that_cannot_be_listed_are_said_so_and_the_rest_can_be_chosen(wired, monkeypatch):
    monkeypatch.setattr("ui.screens.settings.reader.find_ports", find_ports)
    monkeypatch.delattr("serial.tools.list_ports", raising=False)
    monkeypatch.setitem(sys.modules, "serial.tools.list_ports", None)
    wired.tap("Settings", "Card reader")
    assert wired.shell.stack.notice == "This computer cannot list its serial ports"
    assert speed(wired.tap("Kind of reader: rdm6300")) == "9600 baud"
