"""The screen that the window opens on: whether there is one, and loading its driver early."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

from hw.gpio.pins import is_pi
from ui.app.garbage import put_off_collection

NO_DISPLAY = "There is no display to open the app on. `companion play` keeps score in a terminal"
DISPLAY_TAKEN = "Another program has the display. If that is a desktop, open the app from there"
WAYLAND_ALONE = "This desktop offers only Wayland, and the app needs X11"
GET_XWAYLAND = "Install XWayland (`sudo apt install xwayland`) or turn it on, and log in again"

SDL_INIT_VIDEO = 0x20
# Since Mesa 24.2 the first of these brings in every driver. Before that, they were all the second.
_MESA = (b"libEGL_mesa.so.0", b"/usr/$LIB/dri/kms_swrast_dri.so")


def display_trouble() -> str | None:
    if has_wayland_alone():
        return f"{WAYLAND_ALONE}. {GET_XWAYLAND}"
    driver = video_driver()
    if driver in (None, "offscreen") or (driver == "x11" and os.environ.get("DISPLAY")):
        return None
    return None if on_console(pi=is_pi()) and any(Path("/dev/dri").glob("card*")) else NO_DISPLAY


def video_driver() -> str | None:
    """Choose the one SDL video driver to allow, or None on Windows and macOS.

    Left to itself, SDL could fall back to an invisible window when the display will not open.
    """
    if sys.platform in ("win32", "darwin"):
        return None
    # Some desktops ask every program for Wayland, which the SDL that comes with Kivy lacks.
    if (asked := _asked_for()) in ("x11", "kmsdrm", "offscreen"):
        return asked
    return "x11" if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY") else "kmsdrm"


def on_console(*, pi: bool) -> bool:
    """Whether the app would drive the display itself. Only a Pi does so without being asked."""
    return video_driver() == "kmsdrm" and (pi or _asked_for() == "kmsdrm")


def has_wayland_alone() -> bool:
    wayland, x11 = os.environ.get("WAYLAND_DISPLAY"), os.environ.get("DISPLAY")
    return video_driver() == "x11" and bool(wayland) and not x11


def _asked_for() -> str:
    return os.environ.get("SDL_VIDEODRIVER", "").lower()


@contextmanager
def loading_graphics() -> Iterator[None]:
    """While the block imports, no garbage is collected, and Linux's graphics driver loads.

    The block must not change the environment, which the driver is reading on another thread.
    """
    put_off_collection()
    on_x11 = video_driver() == "x11" and os.environ.get("DISPLAY")
    if on_x11:
        os.environ["SDL_VIDEODRIVER"] = "x11"
    loading = Thread(target=_load_graphics if on_x11 else _load_mesa, name="graphics")
    if video_driver():
        loading.start()
    try:
        yield
    finally:
        if loading.is_alive():
            loading.join()


def _load_mesa() -> None:
    """With no desktop, SDL must first be told which display to take. So only files are loaded.

    `ctypes.CDLL` would hold up every other thread meanwhile. A missing file is no loss.
    """
    assert sys.platform != "win32"
    for library in _MESA:
        ctypes.CDLL(None).dlopen(library, os.RTLD_NOW)


def _load_graphics() -> None:
    """Start SDL and OpenGL, which Kivy then finds ready.

    Kivy would hold up every other thread while it did this, and ctypes does not. If anything goes
    wrong here, Kivy tries again as it opens the window, and reports it.
    """
    with suppress(OSError):
        sdl = load_sdl()
        if sdl.SDL_InitSubSystem(SDL_INIT_VIDEO) == 0:
            sdl.SDL_GL_LoadLibrary(None)


def load_sdl() -> ctypes.CDLL:
    """Kivy's own copy of SDL, without opening a window. On Windows, import Kivy first."""
    kivy = find_spec("kivy")
    if kivy is None or kivy.origin is None:
        raise OSError("Kivy is not installed")
    # Importing this module would open the window. Loading its file only links to Kivy's SDL.
    module = Path(kivy.origin).parent / "core" / "window" / f"_window_sdl2{EXTENSION_SUFFIXES[0]}"
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else os.fspath(module))
    # SDL would keep a request to stop for a window that is not there yet.
    sdl.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
    return sdl


def has_a_desktop() -> bool:
    return video_driver() in (None, "x11")
