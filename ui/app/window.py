"""The Kivy window. Import this only after `prepare_kivy`."""

import os
import signal
import time
from collections.abc import Callable

from kivy.base import EventLoop, runTouchApp, stopTouchApp
from kivy.clock import Clock
from kivy.core.window import Window

from ui.app.collector import IdleCollector
from ui.app.waking import Sleeper, sleeper
from ui.app.window_content import WindowContent
from ui.paint import theme
from ui.render.canvas import CanvasWidget, Content

_KEYS = {8: "Backspace", 13: "Enter", 271: "Enter", 27: "Escape", 32: "Space"}
_KEYPAD_ZERO = 256
_KEYS |= {zero + n: str(n) for n in range(1, 10) for zero in (ord("0"), _KEYPAD_ZERO)}

FRAME = 1 / 60  # With no input, the app looks for something to do this often, in seconds.


def attach(content: WindowContent, clock: Callable[[], float] = time.monotonic) -> CanvasWidget:
    """Make the widget that shows this content, and let the shell ask for it to be redrawn."""
    widget = CanvasWidget(content, clock)
    content.shell.on_change = widget.repaint
    return widget


def run(
    content: WindowContent, each_frame: Callable[[WindowContent], object] | None = None
) -> None:
    widget, waiting = attach(content), sleeper()
    content.shell.on_change = widget.repaint_soon
    content.shell.devices.rig.on_input = waiting.wake

    def frame(_: float) -> None:
        if each_frame:
            each_frame(content)
        content.poll()

    Window.bind(
        on_textinput=lambda _, text: content.type(text),
        on_key_down=lambda _, code, *rest: content.key(_KEYS.get(code, ""), down=True),
        on_key_up=lambda _, code, *rest: content.key(_KEYS.get(code, ""), down=False),
    )
    Clock.schedule_interval(frame, 0)
    _until_closed(widget, waiting)
    content.shell.interpreter.enter_pending()


def apologise(content: Content) -> None:
    _until_closed(CanvasWidget(content, time.monotonic), sleeper())


def _until_closed(widget: CanvasWidget, waiting: Sleeper) -> None:
    Window.clearcolor = theme.DEEP
    Window.set_title("Table Companion")
    # The app stops only between frames, so that a step is never left half saved.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: Clock.schedule_once(lambda _: stopTouchApp()))

    def draw_again() -> None:
        Clock.schedule_once(
            lambda _: Clock.schedule_once(lambda _: Window.canvas.ask_update(), 0.02)
        )

    # With no desktop, the first frame is lost as the display changes mode, and nothing would ask
    # for a second. The same goes for any frame that the display holds back.
    if os.environ.get("SDL_VIDEODRIVER") == "kmsdrm":
        widget.changed = draw_again
    draw_again()
    widget.size = Window.size
    collector = IdleCollector(time.monotonic)
    runTouchApp(widget, embedded=True)
    try:
        while not EventLoop.quit and EventLoop.status == "started":
            began = time.monotonic()
            Window.mainloop()  # This collects clicks and keys, and the next line acts and draws.
            EventLoop.idle()
            collector.poll(showing=widget.pen)
            waiting.sleep(max(0, began + FRAME - time.monotonic()))
    finally:
        stopTouchApp()
