"""The loop that takes input and draws frames until the window is closed."""

import ctypes
import os
import signal
import threading
import time
from collections.abc import Callable

from kivy.base import EventLoop, runTouchApp, stopTouchApp
from kivy.clock import Clock
from kivy.core.window import Window, _window_sdl2

from hw.events import StatusChanged
from hw.touch.fingers import Phase, Spot, Touch
from hw.touch.pointers import Pointers
from ui.app.garbage import IdleCollector
from ui.paint import theme
from ui.paint.box import Point
from ui.render.canvas import CanvasWidget
from ui.render.surfaces import draw_once_more, surface_for_window

_SDL_USEREVENT = 0x8000
_SDL_EVENT_WORDS = 14  # An SDL_Event is 56 bytes, and its first word is its type.

FRAME = 1 / 60  # With no input, the app looks for something to do this often, in seconds.


class Sleeper:
    """`wake` may be called from any thread. This one is woken only by that call."""

    def __init__(self) -> None:
        self._woken = threading.Event()

    def sleep(self, seconds: float) -> None:
        self._woken.wait(seconds)
        self._woken.clear()

    def wake(self) -> None:
        self._woken.set()


class DesktopSleeper(Sleeper):
    """It sleeps on SDL's own queue of events, so a click or a key wakes it too."""

    def __init__(self) -> None:
        # Kivy has no call for this. SDL is reached through Kivy's module, which links to it.
        sdl = ctypes.CDLL(_window_sdl2.__file__)
        self._wait, self._push = sdl.SDL_WaitEventTimeout, sdl.SDL_PushEvent

    def sleep(self, seconds: float) -> None:
        self._wait(None, round(1000 * seconds))

    def wake(self) -> None:
        self._push((ctypes.c_uint32 * _SDL_EVENT_WORDS)(_SDL_USEREVENT))


def sleeper() -> Sleeper:
    # Without a desktop SDL cannot truly wait. It would poll every millisecond, and warm a Pi.
    return DesktopSleeper() if os.environ.get("SDL_VIDEODRIVER") == "x11" else Sleeper()


def deliver_touches(pointers: Pointers, widget: CanvasWidget) -> None:
    """Call this every frame. Each touch keeps its own place, however late it is delivered."""

    def pixels(spot: Spot) -> Point:
        return spot[0] * (widget.width - 1), widget.height - spot[1] * (widget.height - 1)

    for event in pointers.poll():
        match event:
            case Touch(finger, Phase.DOWN, spot):
                widget.finger_down(finger, pixels(spot))
            case Touch(finger, Phase.UP, spot):
                widget.finger_up(finger, pixels(spot))
            case Touch(finger, Phase.LOST):
                widget.finger_up(finger, None)
            case StatusChanged():
                widget.repaint_soon()
    for finger, _, spot in pointers.down:
        widget.finger_at(finger, pixels(spot))
    pointer = pointers.pointer
    widget.show_pointer(pixels(pointer) if pointer else None)


def until_closed(
    widget: CanvasWidget,
    waiting: Sleeper,
    pointers: Pointers | None,
    after_each_frame: Callable[[], object] = lambda: None,
) -> None:
    Window.clearcolor = theme.DEEP
    Window.set_title("Table Companion")
    # The app stops only between frames, so that a step is never left half saved.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: Clock.schedule_once(lambda _: stopTouchApp()))

    widget.surface = surface_for_window(widget.draw_whole)
    draw_once_more()  # With no desktop, the first frame is lost as the display changes mode.
    widget.size = Window.size
    collector = IdleCollector(time.monotonic)
    if pointers:
        pointers.on_input = waiting.wake
        pointers.start()
    runTouchApp(widget, embedded=True)
    try:
        while not EventLoop.quit and EventLoop.status == "started":
            began = time.monotonic()
            Window.mainloop()  # This collects keys, and a desktop's clicks.
            if pointers:
                deliver_touches(pointers, widget)
            EventLoop.idle()  # This acts on what was collected, and draws.
            after_each_frame()
            collector.poll(showing=widget.pen)
            waiting.sleep(max(0, began + FRAME - time.monotonic()))
    finally:
        stopTouchApp()
