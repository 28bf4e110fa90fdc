"""Where the window opens on a desktop: where it was left, or else in the middle of the screen."""

import ctypes
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ui.app.display import SDL_INIT_VIDEO, load_sdl
from ui.paint import theme

LEAST_SIZE = (400, 240)
_SHARE = 0.8  # A new window takes this much of the screen's width or height.
# On a small screen it takes more, up to this width, so that the simulator can be read.
_ROOMY = 1000
_TITLE_BAR = 32  # Its true height is not known until there is a window.


class Rect(NamedTuple):
    """A place on the desktop, in the desktop's own units."""

    x: int
    y: int
    w: int
    h: int

    def shared_with(self, other: "Rect") -> int:
        w = min(self.x + self.w, other.x + other.w) - max(self.x, other.x)
        h = min(self.y + self.h, other.y + other.h) - max(self.y, other.y)
        return max(0, w) * max(0, h)


class Placing(NamedTuple):
    rect: Rect  # This is where the window is while it is neither maximised nor full screen.
    maximised: bool = False
    full: bool = False

    @property
    def stored(self) -> list[int]:
        return [*self.rect, int(self.maximised), int(self.full)]


def placing(stored: object, screens: Sequence[Rect]) -> Placing:
    """What was stored may be damaged, or be about a screen that is no longer there."""
    match stored:
        case [int(x), int(y), int(w), int(h), int(maximised), int(full)] if (
            w >= LEAST_SIZE[0] and h >= LEAST_SIZE[1]
        ):
            left = Rect(x, y, w, h)
            screen = max(screens, key=left.shared_with)
            rect = _kept_on(screen, left) if left.shared_with(screen) else _new_on(screens[0])
            return Placing(rect, bool(maximised), bool(full))
    return Placing(_new_on(screens[0]))


def _new_on(screen: Rect) -> Rect:
    def widest(w: float, h: float) -> float:
        return min(w, h * theme.WIDTH / theme.HEIGHT)

    most = widest(screen.w, screen.h - 2 * _TITLE_BAR)
    w = round(min(most, max(_ROOMY, _SHARE * widest(screen.w, screen.h))))
    h = round(w * theme.HEIGHT / theme.WIDTH)
    return Rect(screen.x + (screen.w - w) // 2, screen.y + (screen.h - h) // 2, w, h)


def _kept_on(screen: Rect, rect: Rect) -> Rect:
    """Shrink and move it until all of it, with its title bar, is on the screen."""
    w, h = min(rect.w, screen.w), min(rect.h, screen.h - _TITLE_BAR)
    # A place is that of the title bar's corner under X11, and of the picture's elsewhere.
    above, below = (0, _TITLE_BAR) if sys.platform == "linux" else (_TITLE_BAR, 0)
    x = max(screen.x, min(rect.x, screen.x + screen.w - w))
    y = max(screen.y + above, min(rect.y, screen.y + screen.h - h - below))
    return Rect(x, y, w, h)


def screens() -> list[Rect]:
    """The part of each screen that a window may use, the main one first. It may be empty.

    Kivy can say this only once its window is open, and a window that then jumps is ugly and slow.
    """
    found = []
    with suppress(OSError, AttributeError):
        sdl = load_sdl()
        # Kivy asks for this too, and it must come before SDL starts. Sizes then allow for 150%.
        sdl.SDL_SetHint(b"SDL_WINDOWS_DPI_SCALING", b"1")
        if sdl.SDL_InitSubSystem(SDL_INIT_VIDEO) == 0:
            for display in range(sdl.SDL_GetNumVideoDisplays()):
                bounds = (ctypes.c_int * 4)()
                if sdl.SDL_GetDisplayUsableBounds(display, bounds) == 0:
                    found.append(Rect(*bounds))
    return [screen for screen in found if screen.w >= LEAST_SIZE[0] and screen.h > LEAST_SIZE[1]]
