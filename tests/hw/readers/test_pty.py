"""Tests of the reader's thread on pseudo-terminals, and of the commands that open a port."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from companion.base.cards import parse_cards
from companion.base.errors import Unreadable
from hw.config import Config
from hw.events import Scan
from hw.readers import ReaderConfig
from hw.rig import Rig
from hw.sim.simulator import READERS, Simulator
from ui.cli.scan import scan

pytest.importorskip("termios", reason="this system has no ptys")

from tests.hw.pty_reader import pty_reader
from tests.waiting import wait_until

FIVE, JACK = parse_cards("5H JS")

SCAN = """
import signal
from companion.base.cards import Card
from ui.cli import scan

signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits "ignore".
scan.known_card = {"047BCB51": Card.parse("QD")}.get
scan.scan()
"""


def next_scans(rig):
    scans = []

    def arrived():
        scans.extend(event for event in rig.poll() if isinstance(event, Scan))
        return scans

    wait_until(arrived)
    return scans


def connected(rig):
    return rig.status[-1].ok


@pytest.mark.parametrize("protocol", READERS)
def test_cards_read_through_noise_and_a_replug(protocol):
    with (
        Simulator(Config(), protocol=protocol) as sim,
        pty_reader(sim) as port,
        Rig(Config(reader=ReaderConfig(protocol, port)), pins=None) as rig,
    ):
        sim.noisy = True
        wait_until(lambda: connected(rig))
        sim.lay(FIVE)
        assert next_scans(rig) == [Scan(sim.tag_of(FIVE))]
        sim.unplugged = True
        wait_until(lambda: not connected(rig))
        sim.unplugged = False
        wait_until(lambda: connected(rig))
        sim.lift()
        sim.lay(JACK)
        assert next_scans(rig) == [Scan(sim.tag_of(JACK))]


@pytest.mark.parametrize("protocol", READERS)
def test_the_thread_reads_a_virtual_port_too(protocol):
    with (
        Simulator(Config(), protocol=protocol) as sim,
        Rig(Config(reader=sim.reader), pins=None) as rig,
    ):
        sim.lay(FIVE)
        assert next_scans(rig) == [Scan(sim.tag_of(FIVE))]


def test_a_port_is_held_exclusively_until_the_rig_closes():
    with Simulator(Config()) as sim, pty_reader(sim) as port:
        config = Config(reader=ReaderConfig("pn532", port))
        with Rig(config, pins=None) as first:
            wait_until(lambda: connected(first))
            with Rig(config, pins=None) as second:
                wait_until(lambda: "in use by another program" in second.status[-1].detail)
                first.close()
                sim.lay(FIVE)
                assert next_scans(second) == [Scan(sim.tag_of(FIVE))]


@pytest.mark.skipif(not shutil.which("nfc-list"), reason="libnfc-bin is not installed")
def test_libnfc_lists_a_tag_on_the_virtual_pn532():
    with Simulator(Config()) as sim, pty_reader(sim) as port:
        sim.lay_tag("047BCB51962280")
        device = {"LIBNFC_DEVICE": f"pn532_uart:{port}", "LIBNFC_AUTO_SCAN": "false"}
        listing = subprocess.run(
            ["nfc-list", "-t", "1"],
            env=os.environ | device,
            capture_output=True,
            text=True,
            timeout=30,
        )
    words = " ".join(listing.stdout.split())
    assert "1 ISO14443A passive target(s) found" in words
    assert "UID (NFCID1): 04 7b cb 51 96 22 80" in words
    assert listing.stderr == ""


def test_scan_prints_each_card_at_once_and_outlasts_its_reader():
    master, slave = os.openpty()
    arguments = ["--protocol", "lines", "--port", os.ttyname(slave), "--baud", "2400"]
    with subprocess.Popen(
        [sys.executable, "-c", SCAN, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as command:
        try:
            assert command.stderr.readline().endswith(", connected\n")
            os.write(master, b"10h\r\nCard UID: 04 7B CB 51\r\nhello\x1b[2J\r\n9eb36e66\r\n")
            printed = [command.stdout.readline() for _ in range(3)]
            assert printed == ["TH\n", "047BCB51 QD\n", "9EB36E66\n"]
            assert command.stderr.readline() == "Not a card: hello?[2J\n"
            os.close(master)
            assert command.stderr.readline().endswith(", unplugged\n")
            command.send_signal(signal.SIGINT)
            assert command.wait(10) == 0
        finally:
            command.kill()
            os.close(slave)


def test_scan_refuses_a_port_that_is_not_there(tmp_path):
    with pytest.raises(Unreadable, match="missing: no such port"):
        scan(["--protocol", "pn532", "--port", str(tmp_path / "missing")], standalone_mode=False)
