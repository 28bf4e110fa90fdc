"""What `companion doctor` says of the camera."""

import sys

import pytest

from tests.hw.fake_cameras import FakeRpicam, list_node
from ui.cli.checks import Verdict, camera

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are Linux's")


def test_a_webcam_is_missing_then_forbidden_then_well(pi):
    assert pi.findings()["Camera"].verdict is Verdict.ABSENT
    list_node(pi.root, 2, "Spare", "uvcvideo")
    pi.reader_on("/dev/video0", "camera")
    assert pi.fails_only("Camera", "Plug the camera in, or choose Spare")
    list_node(pi.root, 0, "HD Webcam", "uvcvideo")
    pi.forbidden = {"video0"}
    assert pi.fails_only("Camera", "usermod -aG video companion")
    pi.forbidden = set()
    assert (pi.failures(), pi.findings()["Camera"].detail[:10]) == ({}, "HD Webcam.")


def test_the_pis_camera_needs_its_program_and_its_ribbon_and_is_never_turned_on(pi, monkeypatch):
    rpicam = FakeRpicam(pi.root / "bin", [])
    monkeypatch.setenv("PATH", str(pi.root))
    pi.reader_on("pi", "camera")
    assert pi.fails_only("Camera", "apt install rpicam-apps-lite")
    monkeypatch.setenv("PATH", str(rpicam.folder))
    assert pi.fails_only("Camera", "reseat its ribbon")
    list_node(pi.root, 0, "unicam-image", "unicam")
    assert pi.failures() == {} and not (rpicam.folder / "started").exists()
    monkeypatch.setattr(camera, "why_cards_cannot_be_read", lambda: "It needs onnxruntime")
    assert pi.fails_only("Camera", "64-bit")
