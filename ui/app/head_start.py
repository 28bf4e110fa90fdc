"""Making the most of the time that Python takes to import the app."""

import ctypes
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

from ui.app.collector import put_off_collection
from ui.app.display import video_driver

_SDL_INIT_VIDEO = 0x20


@contextmanager
def head_start() -> Iterator[None]:
    """While the block imports, no garbage is collected, and a desktop's graphics driver loads.

    The block must not change the environment, which the driver is reading on another thread.
    """
    put_off_collection()
    loading = Thread(target=_load_graphics, name="graphics")
    # With no desktop, SDL must first be told which display to take, so it waits for the window.
    if video_driver() == "x11" and os.environ.get("DISPLAY"):
        os.environ["SDL_VIDEODRIVER"] = "x11"
        loading.start()
    try:
        yield
    finally:
        if loading.is_alive():
            loading.join()


def _load_graphics() -> None:
    """Start SDL and OpenGL, which Kivy then finds ready.

    Kivy would hold up every other thread while it did this, and ctypes does not. If anything goes
    wrong here, Kivy tries again as it opens the window, and reports it.
    """
    kivy = find_spec("kivy")
    if kivy is None or kivy.origin is None:
        return
    # Importing this module would open the window. Loading its file only links to Kivy's SDL.
    module = Path(kivy.origin).parent / "core" / "window" / f"_window_sdl2{EXTENSION_SUFFIXES[0]}"
    with suppress(OSError):
        sdl = ctypes.CDLL(os.fspath(module))
        # SDL would keep a request to stop for a window that is not there yet.
        sdl.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
        if sdl.SDL_InitSubSystem(_SDL_INIT_VIDEO) == 0:
            sdl.SDL_GL_LoadLibrary(None)
