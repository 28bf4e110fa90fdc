"""Whether there is a screen to open a window on. Without one, Kivy would run unseen."""

import os
import sys
from pathlib import Path

from hw.pi import is_pi

NO_DISPLAY = "There is no display to open the app on. `companion play` keeps score in a terminal"


def display_trouble() -> str | None:
    driver = os.environ.get("SDL_VIDEODRIVER", "")
    if sys.platform in ("win32", "darwin") or driver == "offscreen":
        return None
    if driver != "kmsdrm" and (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return None
    on_console = driver == "kmsdrm" or is_pi()
    return None if on_console and any(Path("/dev/dri").glob("card*")) else NO_DISPLAY


def video_driver() -> str | None:
    """Choose the one SDL video driver to allow, or None on Windows and macOS.

    Left to itself, SDL could fall back to an invisible window when the display will not open.
    """
    if sys.platform in ("win32", "darwin"):
        return None
    if os.environ.get("DISPLAY"):
        return "x11"
    return "wayland" if os.environ.get("WAYLAND_DISPLAY") else "kmsdrm"
