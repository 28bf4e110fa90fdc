"""The Kivy window. Import this only after `prepare_kivy`."""

import gc
import os
import signal
import time
from collections.abc import Callable

from kivy.base import runTouchApp, stopTouchApp
from kivy.clock import Clock
from kivy.core.window import Window

from ui import theme
from ui.paint.page import Page, Scene
from ui.stage import Stage

_KEYS = {8: "Backspace", 13: "Enter", 271: "Enter", 27: "Escape", 32: "Space"}
_KEYS |= {code + n: str(n) for n in range(1, 10) for code in (ord("0"), 256)}  # and the keypad


def attach(stage: Stage, clock: Callable[[], float] = time.monotonic) -> Page:
    """Make the page that shows this stage, and let the stage ask for it to be redrawn."""
    page = Page(stage, clock)
    stage.shell.on_change = page.repaint
    return page


def run(stage: Stage, each_frame: Callable[[Stage], object] | None = None) -> None:
    page = attach(stage)

    def frame(_: float) -> None:
        if each_frame:
            each_frame(stage)
        stage.poll()

    Window.bind(
        on_textinput=lambda _, text: stage.type(text),
        on_key_down=lambda _, code, *rest: stage.key(_KEYS.get(code, ""), down=True),
        on_key_up=lambda _, code, *rest: stage.key(_KEYS.get(code, ""), down=False),
    )
    Clock.schedule_interval(frame, 0)
    _until_closed(page)
    stage.shell.scorer.settle()


def apologise(scene: Scene) -> None:
    _until_closed(Page(scene, time.monotonic))


def _until_closed(page: Page) -> None:
    Window.clearcolor = theme.FELT
    Window.set_title("Table Companion")
    # Stopping between frames never cuts a step in two.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: Clock.schedule_once(lambda _: stopTouchApp()))

    def draw_again() -> None:
        Clock.schedule_once(
            lambda _: Clock.schedule_once(lambda _: Window.canvas.ask_update(), 0.02)
        )

    # With no desktop, the first frame is lost as the display changes mode, and nothing would ask
    # for a second. The same goes for any frame that the display holds back.
    if os.environ.get("SDL_VIDEODRIVER") == "kmsdrm":
        page.changed = draw_again
    draw_again()
    page.size = Window.size
    gc.freeze()  # or a full collection now and then walks all of Kivy, and costs a tap a frame
    runTouchApp(page)
