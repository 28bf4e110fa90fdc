"""The camera's real process, with the real nets, and a stand-in for rpicam-vid."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from companion.base.cards import parse_cards
from hw.camera.following.area import Area
from hw.camera.live import link as links
from hw.camera.live.cameras import RealCamera
from hw.camera.live.link import CameraLink
from hw.camera.live.messages import State, Wish
from hw.sim.filming import Film
from hw.sim.tabletop import Lying, in_a_row
from tests.commands import COMMAND, run
from tests.hw.fake_cameras import FakeRpicam
from tests.waiting import wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture(scope="module")
def pictures():
    film, (card,) = Film(), parse_cards("5H")
    lying = [Lying(card, in_a_row(0, 1), -9)]
    return [film.frame(lying, 0, dim=False).picture() for _ in range(2)]


@pytest.fixture
def rpicam(tmp_path, monkeypatch, pictures):
    rpicam = FakeRpicam(tmp_path / "bin", pictures)
    monkeypatch.setenv("PATH", rpicam.path)
    return rpicam


def stat_of(pid):
    """The fields after the name, the first of which is the state."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return ["X"]


def have_ended(*pids):
    return all(stat_of(pid)[0] in "XZ" for pid in pids)


def test_scan_prints_a_card_and_a_killed_parent_leaves_no_camera_on(rpicam):
    command = [*COMMAND, "scan", "--protocol", "camera", "--port", "pi"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as scan:
        try:
            assert (scan.stderr.readline(), scan.stdout.readline()) == (b"pi: on\n", b"5H\n")
            reader = int(stat_of(rpicam.pid)[1])
            assert os.getpriority(os.PRIO_PROCESS, reader) >= 10
            assert "onnxruntime" in Path(f"/proc/{reader}/maps").read_text()
            libraries = Path(f"/proc/{scan.pid}/maps").read_text()
            assert [name for name in ("numpy", "cv2", "onnxruntime") if name in libraries] == []
        finally:
            scan.kill()
    wait_until(lambda: have_ended(reader, rpicam.pid))


def test_scan_names_a_camera_that_is_not_there(tmp_path):
    done = run("scan", "--protocol", "camera", "--port", tmp_path / "video9")
    assert (done.returncode, "video9: unplugged" in done.err) == (2, True)


def test_a_process_that_hangs_is_said_ended_and_started_again(rpicam, monkeypatch):
    monkeypatch.setattr(links, "RESTART_EVERY", 0)
    skipped, states = [0], []
    wish = Wish(RealCamera("pi"), Area())
    link = CameraLink(
        wish, lambda: time.monotonic() + skipped[0], lambda _: states.append(link.state)
    )

    def skip_until(state):
        skipped[0] += 1
        link.tend()
        return state in states

    with closing(link):
        wait_until(lambda: link.state is State.ON)
        first = rpicam.pid, int(stat_of(rpicam.pid)[1])
        os.kill(first[1], signal.SIGSTOP)
        wait_until(lambda: skip_until(State.FROZEN))
        wait_until(lambda: skip_until(State.STOPPED))
        wait_until(lambda: link.state is State.ON and have_ended(*first))
        second = rpicam.pid, int(stat_of(rpicam.pid)[1])
    wait_until(lambda: have_ended(*second))
    assert not set(first) & set(second)


def test_a_computer_that_cannot_read_cards_says_so_and_starts_nothing(monkeypatch):
    monkeypatch.setattr(links, "why_cards_cannot_be_read", lambda: "It needs a 64-bit system")
    with closing(CameraLink(Wish(RealCamera("pi")), time.monotonic, lambda _: None)) as link:
        wait_until(lambda: link.state is not State.STARTING)
        assert (link.state, link._lookout._process) == (State.NO_READER, None)
