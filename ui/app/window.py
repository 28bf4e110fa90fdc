"""The Kivy window. Import this only after `prepare_kivy`."""

import os
import time
from collections.abc import Callable
from pathlib import Path

from kivy.clock import Clock
from kivy.core.window import Window

from hw.key_names import is_on_the_pad, key_name, us_key
from hw.touch.pointers import Pointers
from ui.app.desktop import WindowMemory, toggle_full_screen
from ui.app.display import has_a_desktop
from ui.app.loop import sleeper, until_closed
from ui.app.placing import Placing
from ui.app.window_content import WindowContent
from ui.render.canvas import CanvasWidget, Content


def attach(content: WindowContent, clock: Callable[[], float] = time.monotonic) -> CanvasWidget:
    """Make the widget that shows this content, and let the shell ask for it to be redrawn."""
    widget = CanvasWidget(content, clock)
    content.shell.on_change = widget.repaint
    return widget


def run(
    content: WindowContent,
    pointers: Pointers | None,
    each_frame: Callable[[WindowContent], object] | None = None,
    placed: Placing | None = None,
) -> None:
    """If the window was `placed`, the app remembers where it is moved to."""
    memory = placed and WindowMemory(content.shell.settings, placed)
    if has_a_desktop():
        content.full_screen = toggle_full_screen
    content.shell.devices.pointers = pointers
    widget, waiting = attach(content), sleeper()
    content.shell.on_change = widget.repaint_soon
    content.shell.devices.rig.on_input = waiting.wake

    def frame(_: float) -> None:
        if each_frame:
            each_frame(content)
        content.poll()

    def key(code: int, place: int, *, down: bool) -> None:
        content.key(
            key_name(code, place), down=down, us_key=us_key(place), on_pad=is_on_the_pad(place)
        )

    def drop(name: bytes) -> bool:
        content.drop(Path(os.fsdecode(name)))
        return True  # Otherwise Kivy goes on to a handler of its own, which warns that it is old.

    Window.bind(
        on_textinput=lambda _, text: content.type(text),
        on_key_down=lambda _, code, place, *rest: key(code, place, down=True),
        on_key_up=lambda _, code, place, *rest: key(code, place, down=False),
        on_drop_file=lambda _, name, *rest: drop(name),
    )
    Clock.schedule_interval(frame, 0)
    until_closed(widget, waiting, pointers, content.shell.after_the_frame)
    content.shell.interpreter.enter_pending()
    if memory:
        memory.keep()


def show_alone(content: Content, pointers: Pointers | None) -> None:
    until_closed(CanvasWidget(content, time.monotonic), sleeper(), pointers)
