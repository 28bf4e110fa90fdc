"""The window on a desktop: going full screen, and remembering where it was left."""

from contextlib import suppress

from kivy.clock import Clock
from kivy.core.window import Window

from companion.base.errors import StoreError
from companion.store.tables.settings import SettingsStore
from ui.app.placing import Placing, Rect

_AT_REST = 0.5  # A window that has been still for this many seconds is where it will stay.
_WIDEST_FRAME = 100


def toggle_full_screen() -> None:
    Window.fullscreen = False if Window.fullscreen else "auto"


class WindowMemory:
    """It stores the window's place whenever that has changed, so that a crash forgets nothing."""

    def __init__(self, settings: SettingsStore, opened: Placing) -> None:
        self._settings, self._placing = settings, opened
        self._maximised = opened.maximised
        # Some desktops put the title bar where the picture was asked for, and then report the
        # picture's place. Unless that is allowed for, the window creeps down at each launch.
        self._frame: tuple[int, int] | None = None
        self._later = Clock.create_trigger(lambda _: self.keep(), _AT_REST)
        Window.bind(on_move=self._changed, on_resize=self._changed, fullscreen=self._changed)
        Window.bind(on_maximize=lambda _: self._maximise(True))
        Window.bind(on_restore=lambda _: self._maximise(False))
        self._later()

    def _maximise(self, maximised: bool) -> None:
        if not Window.fullscreen:
            self._maximised = maximised
        self._changed()

    def _changed(self, *_: object) -> None:
        self._later.cancel()
        self._later()

    def keep(self) -> None:
        before, full = self._placing, bool(Window.fullscreen)
        rect = before.rect if full or self._maximised else self._rect_to_ask_for()
        self._placing = Placing(rect, self._maximised, full)
        if self._placing != before:
            with suppress(StoreError):  # A full disk is reported when it costs something.
                self._settings.change(window=self._placing.stored)

    def _rect_to_ask_for(self) -> Rect:
        x, y, asked = Window.left, Window.top, self._placing.rect
        if self._frame is None:
            across, down = x - asked.x, y - asked.y
            is_a_frame = 0 <= across < _WIDEST_FRAME and 0 <= down < _WIDEST_FRAME
            self._frame = (across, down) if is_a_frame else (0, 0)
        return Rect(x - self._frame[0], y - self._frame[1], *map(round, Window.system_size))
