"""Finding this computer's cameras, without turning any of them on."""

import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from hw.camera.live.messages import Feed

PI_PORT = "pi"
PI_PROGRAM = "rpicam-vid"

# A Pi has a score of other nodes, for its codecs and image processor. These need a camera.
_PI_RECEIVERS = ("unicam", "rp1-cfe")
_UNLISTED = 3  # Where cameras cannot be listed, this many are offered by their numbers.


@dataclass(frozen=True)
class RealCamera:
    port: str
    name: str = field(default="", compare=False)

    def open(self) -> Feed:
        from hw.camera.live import feeds  # Only the camera's process loads OpenCV.

        return feeds.PiFeed(PI_PROGRAM) if self.port == PI_PORT else feeds.WebcamFeed(self.port)


def find_cameras(root: Path = Path("/")) -> list[RealCamera]:
    """Each camera once, under a port that stays the same when it is plugged in again."""
    if sys.platform != "linux":
        return [RealCamera(str(number), f"Camera {number + 1}") for number in range(_UNLISTED)]
    stable = {link.resolve().name: link for link in (root / "dev/v4l/by-id").glob("*")}
    nodes = (root / "sys/class/video4linux").glob("video*")
    found: list[RealCamera] = []
    for node in sorted(nodes, key=lambda node: (len(node.name), node.name)):
        with suppress(OSError):  # It may be unplugged at this very moment.
            name = (node / "name").read_text("utf-8", "replace").strip()
            if name.startswith(_PI_RECEIVERS):
                found.append(RealCamera(PI_PORT, "The Pi's own camera"))
            elif _is_a_webcam(node):
                device = stable.get(node.name, root / "dev" / node.name)
                found.append(RealCamera(f"/{device.relative_to(root)}", name.partition(":")[0]))
    return list(dict.fromkeys(found))


def _is_a_webcam(node: Path) -> bool:
    """A webcam's second node carries only the times of its frames."""
    driver = (node / "device/driver").resolve().name
    return driver == "uvcvideo" and (node / "index").read_text("ascii").strip() == "0"
