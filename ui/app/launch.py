"""Opening the app: configuration, store, hardware, and then the window."""

import logging
import os
import time
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from companion.base.errors import CompanionError, StoreError, Unreadable
from companion.store import Store, data_folder
from companion.table.table import Table
from hw.config import Config, DisplayConfig, load_config
from hw.pi import is_pi
from ui.app.apology import Apology
from ui.app.assembly import Assembly
from ui.app.display import NO_DISPLAY, display_trouble, video_driver
from ui.app.window_content import WindowContent
from ui.hardware.devices import Devices, config_file
from ui.shell.shell import Shell

_ICON = Path(__file__).with_name("icon.png")


def launch(*, simulated: bool, size: tuple[int, int] | None = None) -> None:
    require_display()
    try:
        config, warning = load_config(config_file()), ""
    except Unreadable as error:  # A Pi has no terminal, so the warning is shown on screen.
        config, warning = Config(), f"{error.reason}. The defaults are in use."
        logging.getLogger(__name__).error("%s", warning)
    if simulated := simulated or not is_pi():
        from hw.sim.seats import with_every_seat

        config = with_every_seat(config)
    try:
        store = Store.to_write(data_folder())
    except StoreError as error:
        if is_pi():
            _window(config.display, Apology.size).apologise(Apology(error.reason))
        raise
    with store, Devices(config, store.settings.now, simulated=simulated) as devices:
        shell = Assembly(store, Table(store), devices, time.monotonic).shell
        shell.start(store.recovered, warning)
        show(shell, size)


def require_display() -> None:
    warnings = logging.StreamHandler()
    # Without a level on the handler, Kivy's logger would print its debug messages too.
    warnings.setLevel(logging.WARNING)
    logging.basicConfig(format="%(name)s: %(message)s", handlers=[warnings])
    if trouble := display_trouble():
        raise CompanionError(trouble)


def show(
    shell: Shell,
    size: tuple[int, int] | None = None,
    each_frame: Callable[[WindowContent], object] | None = None,
) -> None:
    content = WindowContent(shell, time.monotonic)
    _window(shell.devices.config.display, size or content.size).run(content, each_frame)


def _window(display: DisplayConfig, size: tuple[int, int]) -> ModuleType:
    prepare_kivy(display, size)
    try:
        from kivy.core.window import Window
    except SystemExit:
        Window = None
    if Window is None:
        raise CompanionError(NO_DISPLAY)

    from ui.app import window

    return window


def prepare_kivy(display: DisplayConfig, size: tuple[int, int]) -> None:
    """Configure Kivy. Call this first, because Kivy reads it all as its window opens."""
    # By default, Kivy reads the command line, takes over logging and writes to the home folder.
    os.environ.update(
        KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_LOG_MODE="PYTHON"
    )
    os.environ.update(
        KIVY_WINDOW="sdl2", KIVY_TEXT="sdl2", KIVY_IMAGE="tex,sdl2", KIVY_CLIPBOARD="dummy"
    )
    if driver := video_driver():
        os.environ.setdefault("SDL_VIDEODRIVER", driver)
    from kivy.config import Config as kivy

    full = is_pi() if display.fullscreen is None else display.fullscreen
    graphics = {
        "width": size[0],
        "height": size[1],
        "fullscreen": "auto" if full else 0,
        "rotation": display.rotation,
        "show_cursor": int(not (full and is_pi())),
        "maxfps": 0,  # The app does its own waiting between frames, so that an input can end it.
        "vsync": 1,
        "multisamples": 0,
        "allow_screensaver": 0,
    }
    kivy.setall("graphics", graphics)
    kivy.setall("kivy", {"exit_on_escape": 0, "window_icon": os.fspath(_ICON)})
    # With more than one source of touches, a Pi delivers each touch twice.
    for source in kivy.options("input"):
        kivy.remove_option("input", source)
    # With no desktop, SDL reports touches only as finger events, which Kivy ignores. So they are
    # read through mtdev instead.
    on_console = os.environ.get("SDL_VIDEODRIVER") == "kmsdrm"
    touch = "mtdev" if display.touch == "sdl" and on_console else display.touch
    if touch == "sdl":
        kivy.set("input", "mouse", "mouse,disable_multitouch")
    else:
        kivy.set("input", "%(name)s", f"probesysfs,provider={touch}")
