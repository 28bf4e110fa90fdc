"""A chart is drawn on a thread, so that the screen never freezes for it."""

from collections.abc import Callable

from companion.base.errors import CompanionError
from hw.events import Clock
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.services.tasks import Tasks
from ui.shell.screen import Navigator, Screen

_UNNOTICED = 0.2  # Most charts take fewer seconds than this, and then nothing flashes up.


def once_drawn(under: Screen, draw: Callable[[], object], then: Callable[[], object]) -> None:
    """`draw` must use no store. Its chart is remembered, so `then` need not wait for the same."""
    under.nav.open(routes.Drawing(under, draw, then))


class DrawingScreen(Screen):
    is_menu = True

    def __init__(self, nav: Navigator, route: routes.Drawing, tasks: Tasks, clock: Clock) -> None:
        super().__init__(nav)
        self._route, self._clock, self._since = route, clock, clock()
        self._is_wanted = True
        tasks.start(route.draw, self._drawn, self._failed)

    def live(self) -> bool:
        return self._clock() > self._since + _UNNOTICED

    def paint(self, pen: Pen, box: Box) -> None:
        self._route.under.paint(pen, box)
        pen.cover(box, theme.SCRIM if self.live() else theme.faded(theme.SCRIM, 0), "", None)
        if self.live():
            pen.centred(box, "Drawing the seats…", theme.TITLE)

    def closed(self) -> None:
        self._is_wanted = False

    def _drawn(self, _: object) -> None:
        if self._is_wanted:
            self.nav.leave(self)
            self._route.then()

    def _failed(self, error: CompanionError) -> None:
        self.nav.leave(self)
        self.nav.say(error.reason)
