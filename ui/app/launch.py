"""Opening the app: configuration, store, hardware, and then the window."""

import gc
import logging
import os
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, nullcontext
from functools import partial
from pathlib import Path
from types import ModuleType

from companion.base.errors import CompanionError, StoreError, Unreadable
from companion.present.view import Key
from companion.store import Store, data_folder
from companion.table.table import Table
from hw.config import Config, DisplayConfig, load_config
from hw.gpio.pins import is_pi
from hw.system import programs
from hw.system.displays import CARD_VARIABLE, chosen_display, is_taken
from hw.touch.pointers import Pointers
from ui.app.assembly import Assembly
from ui.app.display import DISPLAY_TAKEN, NO_DISPLAY, display_trouble, has_a_desktop, video_driver
from ui.app.placing import LEAST_SIZE, Placing, placing, screens
from ui.app.window_content import WindowContent
from ui.devices.hardware import Devices, config_file
from ui.paint import theme
from ui.paint.box import FILL, Box, Point
from ui.paint.pen import Pen, Ruler
from ui.paint.shapes import Action
from ui.services.board import BoardSwitch, server_for
from ui.shell.shell import Shell
from ui.widgets.keys import even_row

_ICON = Path(__file__).with_name("icon.png")
_ROOT = Path("/")
_ANYWHERE_ON_DISPLAY = 0x1FFF0000  # SDL takes this plus a display's number as a window's position.


class CannotStart:
    size = (theme.WIDTH, theme.HEIGHT)

    def __init__(self, reason: str) -> None:
        self._reason = reason

    def picture(self, box: Box, ruler: Ruler) -> Pen:
        pen = Pen(ruler)
        pen.glow(box, theme.FELT, theme.FELT_EDGE)
        title, reason, foot = box.inset(theme.TALL_KEY).split_rows(
            theme.TALL_KEY, FILL, theme.TALL_KEY
        )
        pen.centred(title, "Table Companion cannot start", theme.TITLE)
        pen.centred(reason, f"{self._reason}.", theme.BODY, lines=int(reason.h // theme.BODY.line))
        keys = (Key("Shut down", programs.shut_down), Key("Restart", programs.restart))
        even_row(pen, foot, keys, lambda effect: self.act(effect if callable(effect) else None))
        return pen

    def ignore(self, spot: Point, why: str) -> None:
        """Both keys end the app, so a bounce on one needs no word."""

    def act(self, action: Action | None) -> None:
        if action:
            action()

    def key_meaning(self) -> object:
        return None


def launch(*, simulated: bool, size: tuple[int, int] | None = None) -> None:
    require_display()
    try:
        config, warning = load_config(config_file()), ""
    except Unreadable as error:  # A Pi has no terminal, so the warning is shown on screen.
        config, warning = Config(), f"{error.reason}. The defaults are in use."
        logging.getLogger(__name__).error("%s", warning)
    asked_for_the_simulator = simulated
    if simulated := simulated or not is_pi():
        from hw.sim.simulator import with_every_seat

        config = with_every_seat(config)
    try:
        store = Store.to_write(folder := data_folder())
    except StoreError as error:
        if is_pi():
            with _pointers(config.display) as pointers:
                prepare_kivy(config.display, CannotStart.size)
                _window().show_alone(CannotStart(error.reason), pointers)
        raise
    with (
        store,
        Devices(config, store.settings.now, simulated=simulated) as devices,
        BoardSwitch(folder, server_for(folder)) as board,
    ):
        assembly = Assembly(store, Table(store), devices, time.monotonic, board=board)
        shell = assembly.shell
        shell.start(store.recovered, warning)
        if asked_for_the_simulator:
            shell.act(partial(store.settings.change, simulator_panel=True))
        with assembly.phones:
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
    display = shell.devices.config.display
    prepare_kivy(display, size or content.size)
    placed = None if size else _place_the_window(display, shell.settings.now.window)
    window = _window()
    with _pointers(display) as pointers:
        window.run(content, pointers, each_frame, placed)


def _place_the_window(display: DisplayConfig, remembered: object) -> Placing | None:
    """A Pi that fills its screen is left as it is, and so is anything that has no desktop."""
    if (is_pi() and display.fullscreen is not False) or not has_a_desktop():
        return None
    if not (found := screens()):
        return None
    from kivy.config import Config as kivy

    placed = placing(remembered, found)
    if display.fullscreen is not None:
        placed = placed._replace(full=display.fullscreen)
    graphics = dict(zip(("left", "top", "width", "height"), placed.rect, strict=True))
    states = {
        "position": "custom",
        "minimum_width": LEAST_SIZE[0],
        "minimum_height": LEAST_SIZE[1],
        "fullscreen": "auto" if placed.full else 0,
        "window_state": "maximized" if placed.maximised else "visible",
    }
    kivy.setall("graphics", graphics | states)
    return placed


def _pointers(display: DisplayConfig) -> AbstractContextManager[Pointers | None]:
    return closing(Pointers(display, _ROOT)) if video_driver() == "kmsdrm" else nullcontext()


def _window() -> ModuleType:
    """Open the window, as Kivy has been prepared to."""
    _skip_stock_styles()
    gc.freeze()  # What exists by now lasts until the end, so no collection need look at it.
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
        os.environ["SDL_VIDEODRIVER"] = driver
    on_console = driver == "kmsdrm"
    from kivy.config import Config as kivy

    full = is_pi() if display.fullscreen is None else display.fullscreen
    graphics = {
        "width": size[0],
        "height": size[1],
        "fullscreen": "auto" if full else 0,
        "rotation": display.rotation,
        "show_cursor": int(not on_console),
        "maxfps": 0,  # The app does its own waiting between frames, so that an input can end it.
        "vsync": 1,
        "multisamples": 0,
        "allow_screensaver": 0,
    }
    kivy.setall("graphics", graphics | (_aim_at_the_display() if on_console else {}))
    kivy.setall("kivy", {"exit_on_escape": 0, "window_icon": os.fspath(_ICON)})
    # Kivy's own readers of /dev/input would deliver each touch a second time, beside the desktop's
    # or those of `Pointers`.
    for source in kivy.options("input"):
        kivy.remove_option("input", source)
    if not on_console:
        kivy.set("input", "mouse", "mouse,disable_multitouch")


def _skip_stock_styles() -> None:
    """Have Kivy find an empty file in place of the styles of its own widgets.

    The app uses none of those widgets, and parsing their styles is most of Kivy's import.
    """
    from kivy import kivy_data_dir, resources

    resources.Cache.append("kv.resourcefind", str(Path(kivy_data_dir, "style.kv")), os.devnull)


def _aim_at_the_display() -> dict[str, object]:
    """Name the chosen display's card to SDL, and give the settings that put the window on it."""
    chosen = chosen_display(_ROOT)
    if chosen is None:
        return {}
    if is_taken(chosen, _ROOT):
        raise CompanionError(DISPLAY_TAKEN)
    os.environ[CARD_VARIABLE] = str(chosen.card)
    place = _ANYWHERE_ON_DISPLAY + chosen.number
    return {"position": "custom", "left": place, "top": place}
