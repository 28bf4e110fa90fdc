"""What the live camera costs: to a tap while cards are played, and to a core at a still table."""

import os
import time
from contextlib import closing
from pathlib import Path
from unittest import mock

from companion.base.cards import parse_cards
from companion.store import Store
from hw.camera.following.area import Area
from hw.camera.live.cameras import PI_PORT, RealCamera
from hw.camera.live.link import CameraLink
from hw.camera.live.lookout import SETTLING
from hw.camera.live.messages import FRAMES_A_SECOND, State, Wish
from hw.readers import CAMERA
from hw.sim.camera import DrawnCamera
from hw.sim.filming import Film
from hw.sim.tabletop import Lying, bearing_of, in_front
from tests.bench import processes
from tests.bench.folders import new_store, scratch
from tests.bench.rows import ratio, row
from tests.bench.timing import medians, p99
from tests.hw.fake_cameras import FakeRpicam
from tests.waiting import wait_until

BETWEEN_CARDS, STILL_SECONDS = 1.5, 20
TRICK = tuple(
    Lying(card, in_front(bearing_of(seat, 4)), (seat + 1) * BETWEEN_CARDS)
    for seat, card in enumerate(parse_cards("5H QS 9C TD"))
)


def pictures(*times):
    film = Film()
    for now in times:
        yield film.frame([lying for lying in TRICK if lying.since <= now], now, dim=False).picture()


def touch_to_frame():
    """A stand-in for rpicam-vid plays a trick over and over, at a card every second and a half."""
    frames = range(round((len(TRICK) + 1) * BETWEEN_CARDS * FRAMES_A_SECOND))
    rpicam = FakeRpicam(scratch() / "playing", pictures(*(n / FRAMES_A_SECOND for n in frames)))

    def measured(what, reader):
        def measure():
            folder = new_store(0)
            with Store.to_write(folder) as store:
                store.settings.change(reader=reader)
            return p99(processes.window("app", what, folder)["frame"])

        return measure

    with mock.patch.dict(processes.environment, PATH=rpicam.path):
        on, off = medians(measured("camera", [CAMERA, PI_PORT]), measured("touch", []), runs=3)
    ratio(
        "Touch to frame with cards played under the camera, against none, p99", on, off, "ms", 1.2
    )


def processor_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def still_table(what, camera):
    """It counts the camera's process, and the thread of the app's that asks it for news."""
    events = []
    with closing(CameraLink(Wish(camera, Area()), time.monotonic, events.append)) as link:
        wait_until(lambda: any(getattr(event, "on_table", None) for event in events))
        time.sleep(SETTLING + 1)
        pid = link._lookout._process.pid
        before = processor_seconds(pid) + time.process_time()
        time.sleep(STILL_SECONDS)
        share = 100 * (processor_seconds(pid) + time.process_time() - before) / STILL_SECONDS
        assert link.state is State.ON
    row(f"A still table, of a core, from {what}", f"{share:.1f}%", "", "", "5%", share < 5)


def rows():
    drawn = DrawnCamera()
    for card, spot, _ in TRICK:
        drawn.lay(card, spot, 0)
    still_table("a webcam's JPEG frames", drawn)
    with mock.patch.dict(os.environ, PATH=FakeRpicam(scratch() / "still", pictures(60, 61)).path):
        still_table("a Pi's raw frames", RealCamera(PI_PORT))
    touch_to_frame()
