"""Finding cameras, and getting frames from stand-ins for a webcam and for rpicam-vid."""

import os
import sys
from contextlib import closing
from types import SimpleNamespace

import cv2
import pytest

from hw.camera.live import cameras, feeds
from hw.camera.live.cameras import RealCamera, find_cameras
from hw.camera.live.frames import Bgr, Jpeg
from hw.camera.live.messages import NoPicture, State
from tests.hw.fake_cameras import FakeRpicam, FakeWebcam, list_node, plain

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are Linux's")

RED, BLUE = (200, 30, 30), (20, 40, 250)


def why_not(action):
    with pytest.raises(NoPicture) as raised:
        action()
    return raised.value.why


def colour_of(frame):
    assert (frame.picture().shape, frame.glance().shape) == ((720, 1280, 3), (90, 160))
    return pytest.approx(tuple(map(int, frame.picture()[300, 600])), abs=3)


def test_of_a_pis_many_nodes_only_the_cameras_are_listed_and_each_once(tmp_path):
    for number in range(10, 32):
        list_node(tmp_path, number, "bcm2835-isp-capture0", "bcm2835-isp")
    assert find_cameras(tmp_path) == []
    list_node(tmp_path, 0, "rp1-cfe-csi2_ch0", "rp1-cfe")
    list_node(tmp_path, 1, "rp1-cfe-embedded", "rp1-cfe", index=1)
    list_node(tmp_path, 8, "HD Webcam: HD Webcam", "uvcvideo", by_id="usb-HD-video-index0")
    list_node(tmp_path, 9, "HD Webcam: HD Webcam", "uvcvideo", 1, by_id="usb-HD-video-index1")
    list_node(tmp_path, 40, "Its twin", "uvcvideo")
    assert [(camera.port, camera.name) for camera in find_cameras(tmp_path)] == [
        ("pi", "The Pi's own camera"),
        ("/dev/v4l/by-id/usb-HD-video-index0", "HD Webcam"),
        ("/dev/video40", "Its twin"),
    ]


@pytest.fixture
def webcam(tmp_path, monkeypatch):
    monkeypatch.setattr(cv2, "VideoCapture", webcam := FakeWebcam(tmp_path / "video0"))
    return webcam


def test_a_webcam_is_asked_for_mjpg_and_only_its_newest_frame_is_taken_undecoded(
    webcam, monkeypatch
):
    # On the real clock, a busy machine's pause would pass for the wait for a new frame.
    monkeypatch.setattr(feeds, "time", SimpleNamespace(monotonic=lambda: webcam.waited))
    with closing(RealCamera(str(webcam.device)).open()) as feed:
        webcam.queue = [plain(BLUE)] * 3
        frame = feed.newest(None)
        assert (type(frame), colour_of(frame), webcam.retrieved) == (Jpeg, RED, 1)
        size = [webcam.settings[s] for s in (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT)]
        assert size == [1280, 720]
    assert not webcam.is_open


def test_a_webcam_that_has_no_mjpg_still_gives_its_colours(tmp_path, monkeypatch):
    monkeypatch.setattr(cv2, "VideoCapture", FakeWebcam(tmp_path / "video0", formats=["YUYV"]))
    frame = RealCamera(str(tmp_path / "video0")).open().newest(None)
    assert (type(frame), colour_of(frame)) == (Bgr, RED)


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_elsewhere_a_camera_is_opened_by_its_number(system, webcam, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    second = find_cameras()[1]
    assert (colour_of(second.open().newest(None)), second.name, webcam.port) == (RED, "Camera 2", 1)
    webcam.is_busy = True
    assert why_not(second.open) is State.UNAVAILABLE


def test_each_way_that_a_webcam_fails_is_told_apart(webcam, monkeypatch):
    camera = RealCamera(str(webcam.device))
    feed = camera.open()
    feed.newest(None)
    webcam.is_stuck = True
    assert why_not(lambda: feed.newest(None)) is State.FROZEN
    webcam.device.unlink()
    assert why_not(lambda: feed.newest(None)) is why_not(camera.open) is State.UNPLUGGED
    webcam.plug_in()
    webcam.is_busy = True
    assert why_not(camera.open) is State.BUSY
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert why_not(camera.open) is State.FORBIDDEN


def test_a_port_that_is_an_ordinary_file_is_never_opened_as_a_film(webcam, tmp_path):
    (tmp_path / "film.avi").touch()
    assert why_not(RealCamera(str(tmp_path / "film.avi")).open) is State.UNPLUGGED
    assert not webcam.is_open


@pytest.fixture
def rpicam(tmp_path, monkeypatch):
    rpicam = FakeRpicam(tmp_path / "bin", [plain(BLUE)])
    monkeypatch.setenv("PATH", rpicam.path)
    return rpicam


def test_the_pis_camera_gives_raw_frames_until_it_freezes_and_is_ended(rpicam, monkeypatch):
    monkeypatch.setattr(feeds, "FRAME_WITHIN", 0.3)
    with closing(RealCamera("pi").open()) as feed:
        assert colour_of(feed.newest(None)) == BLUE
        assert rpicam.options == (
            "--timeout 0 --nopreview --codec yuv420 --flush --output -"
            " --width 1280 --height 720 --framerate 8 --mode 2304:1296"
        )
        rpicam.freeze()
        assert why_not(lambda: [feed.newest(None) for _ in range(3)]) is State.FROZEN
    with pytest.raises(ProcessLookupError):
        os.kill(rpicam.pid, 0)


@pytest.mark.parametrize(
    ("complaint", "state"),
    [
        ("ERROR: *** no cameras available ***", State.UNPLUGGED),
        ("ERROR: *** failed to acquire camera /base/imx708@1a ***\nINFO Pipeline", State.BUSY),
        ("Failed to open /dev/media0: Permission denied\nno cameras available", State.FORBIDDEN),
        ("Segmentation fault", State.STOPPED),
    ],
)
def test_what_rpicam_vid_says_as_it_ends_is_put_into_words(rpicam, complaint, state):
    rpicam.complain(complaint)
    with closing(RealCamera("pi").open()) as feed:
        assert why_not(lambda: feed.newest(None)) is state


def test_a_missing_rpicam_vid_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(cameras, "PI_PROGRAM", str(tmp_path / "rpicam-vid"))
    assert why_not(RealCamera("pi").open) is State.NO_PROGRAM
