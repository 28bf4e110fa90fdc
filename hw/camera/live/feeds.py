"""Frames from a real camera: a webcam through OpenCV, or a Pi's own through rpicam-vid."""

import os
import select
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryFile
from typing import cast

import cv2
import numpy as np

from hw.camera.live.frames import Bgr, Frame, Jpeg, Yuv420
from hw.camera.live.messages import FRAMES_A_SECOND, HEIGHT, WIDTH, NoPicture, Request, State
from hw.camera.picture import Picture

# A frame that comes within this many seconds of being asked for had been waiting in a queue.
QUEUED = 0.004
LONGEST_QUEUE = 8
FIRST_FRAME_WITHIN, FRAME_WITHIN = 10.0, 3.0

_MJPG = cv2.VideoWriter.fourcc(*"MJPG")
_WEBCAM_RATE = 15  # Nearly every webcam offers this rate, and few offer less.
# Left to itself, rpicam-vid may choose a smaller mode that uses only the middle of the lens.
_WHOLE_SENSOR = "2304:1296"
_BACKENDS = {"linux": cv2.CAP_V4L2, "win32": cv2.CAP_MSMF, "darwin": cv2.CAP_AVFOUNDATION}


class WebcamFeed:
    """`port` is the path of a device on Linux, or a camera's number anywhere."""

    def __init__(self, port: str) -> None:
        is_a_number = port.isdecimal()
        self._device = None if is_a_number else Path(port)
        if self._device and not self._device.is_char_device():
            raise NoPicture(State.UNPLUGGED)
        if self._device and not os.access(self._device, os.R_OK | os.W_OK):
            raise NoPicture(State.FORBIDDEN)
        backend = _BACKENDS.get(sys.platform, cv2.CAP_ANY)
        self._capture = capture = cv2.VideoCapture(int(port) if is_a_number else port, backend)
        self._has_begun = False
        if not capture.isOpened():
            raise NoPicture(self._why_not())
        # Uncompressed frames of this size are more than USB 2 can carry.
        capture.set(cv2.CAP_PROP_FOURCC, _MJPG)
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, WIDTH)
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, HEIGHT)
        capture.set(cv2.CAP_PROP_FPS, _WEBCAM_RATE)
        if backend == cv2.CAP_V4L2 and capture.get(cv2.CAP_PROP_FOURCC) == _MJPG:
            capture.set(cv2.CAP_PROP_CONVERT_RGB, 0)  # Each frame then comes as its JPEG.

    def newest(self, request: Request) -> Frame:
        for _ in range(LONGEST_QUEUE):
            asked = time.monotonic()
            if not self._capture.grab():
                raise NoPicture(self._why_not())
            if time.monotonic() - asked > QUEUED:
                break
        came, data = self._capture.retrieve()
        if not came:
            raise NoPicture(self._why_not())
        self._has_begun, pixels = True, cast(Picture, data)
        return Bgr(pixels) if pixels.ndim == 3 else Jpeg(pixels)

    def close(self) -> None:
        self._capture.release()

    def _why_not(self) -> State:
        if self._device is None:
            return State.UNAVAILABLE
        if not self._device.exists():
            return State.UNPLUGGED
        return State.FROZEN if self._has_begun else State.BUSY


class PiFeed:
    """It takes raw frames, because a Pi would make each JPEG with its own processor."""

    def __init__(self, program: str) -> None:
        options = (
            *("--timeout", 0, "--nopreview", "--codec", "yuv420", "--flush", "--output", "-"),
            *("--width", WIDTH, "--height", HEIGHT, "--framerate", FRAMES_A_SECOND),
            *("--mode", _WHOLE_SENSOR),
        )
        # Nobody reads its complaints until it has ended, and a full pipe would stop it.
        self._complaints = TemporaryFile()  # noqa: SIM115
        try:
            self._process = subprocess.Popen(
                [program, *map(str, options)],
                bufsize=0,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=self._complaints,
            )
        except OSError:
            self._complaints.close()
            raise NoPicture(State.NO_PROGRAM) from None
        assert self._process.stdout
        self._pipe = self._process.stdout.fileno()
        self._patience = FIRST_FRAME_WITHIN

    def newest(self, request: Request) -> Frame:
        planes = np.empty((HEIGHT * 3 // 2, WIDTH), np.uint8)
        for _ in range(LONGEST_QUEUE):
            self._fill(planes.reshape(-1).data)
            if not self._has_more(within=QUEUED):
                break
        self._patience = FRAME_WITHIN
        return Yuv420(planes)

    def close(self) -> None:
        with self._complaints, self._process:
            self._process.kill()

    def _has_more(self, within: float) -> bool:
        return bool(select.select([self._pipe], [], [], within)[0])

    def _fill(self, room: memoryview) -> None:
        while room:
            if not self._has_more(within=self._patience):
                raise NoPicture(State.FROZEN)
            if not (count := os.readv(self._pipe, [room])):
                raise NoPicture(self._why_it_ended())
            room = room[count:]

    def _why_it_ended(self) -> State:
        self._complaints.seek(0)
        said = self._complaints.read().lower()
        if b"failed to acquire camera" in said:
            return State.BUSY
        if b"permission denied" in said:
            return State.FORBIDDEN
        return State.UNPLUGGED if b"no cameras available" in said else State.STOPPED
