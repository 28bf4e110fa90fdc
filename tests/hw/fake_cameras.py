"""Stand-ins for a webcam, for rpicam-vid, and for the files by which Linux lists cameras."""

import os
import sys
import time

import cv2
import numpy as np

from hw.camera.live.messages import HEIGHT, WIDTH

RPICAM_VID = """#!{python} -IS
import os, sys, time
from itertools import cycle
from pathlib import Path

here = Path(__file__).parent
(here / "started").write_text(f"{{os.getpid()}} {{' '.join(sys.argv[1:])}}")
if (here / "complaint").exists():
    sys.exit((here / "complaint").read_text())
due = time.monotonic()
for frame in cycle([file.read_bytes() for file in sorted(here.glob("*.yuv"))]):
    while (here / "frozen").exists():
        time.sleep(0.05)
    sys.stdout.buffer.write(frame)
    sys.stdout.buffer.flush()
    due = max(due + 1 / int(sys.argv[sys.argv.index("--framerate") + 1]), time.monotonic())
    time.sleep(max(0, due - time.monotonic()))
"""


def plain(colour):
    return np.full((HEIGHT, WIDTH, 3), colour, np.uint8)


def as_yuv420(picture):
    brightness, red, blue = cv2.split(cv2.cvtColor(picture, cv2.COLOR_RGB2YCrCb))
    return b"".join(plane.tobytes() for plane in (brightness, blue[::2, ::2], red[::2, ::2]))


class FakeRpicam:
    """A program that sends these pictures over and over, once its folder is on the PATH."""

    def __init__(self, folder, pictures):
        self.folder = folder
        folder.mkdir()
        for number, picture in enumerate(pictures):
            (folder / f"{number:04}.yuv").write_bytes(as_yuv420(picture))
        self.program = folder / "rpicam-vid"
        self.program.write_text(RPICAM_VID.format(python=sys.executable))
        self.program.chmod(0o755)
        self.path = f"{folder}{os.pathsep}{os.environ['PATH']}"

    @property
    def pid(self):
        return int((self.folder / "started").read_text().split()[0])

    @property
    def options(self):
        return (self.folder / "started").read_text().partition(" ")[2]

    def complain(self, words):
        (self.folder / "complaint").write_text(words)

    def freeze(self):
        (self.folder / "frozen").touch()


class FakeWebcam:
    """It takes the place of `cv2.VideoCapture`, and behaves as that does with Linux's driver."""

    def __init__(self, device, *, formats=("MJPG",)):
        self.device, self._formats = device, [cv2.VideoWriter.fourcc(*f) for f in formats]
        self.picture = plain((200, 30, 30))
        self.queue = []  # These pictures were taken while nobody was asking.
        self.is_busy = self.is_stuck = self.is_open = False
        self.settings, self.retrieved, self.waited = {}, 0, 0
        self.plug_in()

    def plug_in(self):
        self.device.symlink_to(os.devnull)

    def __call__(self, port, backend):
        self.port, self.is_open = port, not self.is_busy
        self.settings = {cv2.CAP_PROP_FOURCC: self._formats[0], cv2.CAP_PROP_CONVERT_RGB: 1}
        return self

    def isOpened(self):
        return self.is_open

    def set(self, setting, value):
        if setting != cv2.CAP_PROP_FOURCC or value in self._formats:
            self.settings[setting] = value

    def get(self, setting):
        return float(self.settings[setting])

    def grab(self):
        if not self.queue:
            time.sleep(0.006)
            self.waited += 0.006
        self._grabbed = self.queue.pop(0) if self.queue else self.picture
        return self.device.exists() and not self.is_stuck

    def retrieve(self):
        self.retrieved += 1
        bgr = self._grabbed[..., ::-1].copy()
        if self.settings[cv2.CAP_PROP_CONVERT_RGB]:
            return True, bgr
        return True, cv2.imencode(".jpg", bgr)[1].reshape(1, -1)

    def release(self):
        self.is_open = False


def list_node(root, number, name, driver, index=0, by_id=None):
    node = root / f"sys/class/video4linux/video{number}"
    (node / "device").mkdir(parents=True)
    (node / "name").write_text(f"{name}\n")
    (node / "index").write_text(f"{index}\n")
    (node / "device/driver").symlink_to(f"../../bus/drivers/{driver}")
    (root / "dev/v4l/by-id").mkdir(parents=True, exist_ok=True)
    (root / f"dev/video{number}").touch()
    if by_id:
        (root / "dev/v4l/by-id" / by_id).symlink_to(f"../../video{number}")
