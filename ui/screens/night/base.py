"""What the screens of a card night have in common."""

from companion.evening.nights.night import CardNight
from companion.evening.nights.progress import Progress
from companion.table.host import Host
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.lists import empty_state


class NightScreen(Screen):
    """It keeps only the night's name, and so always shows what is stored."""

    is_menu = True

    def __init__(self, nav: Navigator, host: Host, name: str) -> None:
        super().__init__(nav)
        self.host, self.name, self.night_shown = host, name, name

    @property
    def progress(self) -> Progress:
        return self.host.progress(self.name)

    @property
    def night(self) -> CardNight:
        return self.progress.night

    def paint(self, pen: Pen, box: Box) -> None:
        # A night that is known only from its games goes when the last of them is deleted.
        if self.host.find(self.name):
            with pen.naming(self.night.everyone):
                self.paint_night(pen, box)
        else:
            body = self.bar(pen, box, "Card night")
            empty_state(pen, body, "Nothing is left of it", "Its last game has been deleted.")

    def paint_night(self, pen: Pen, box: Box) -> None:
        raise NotImplementedError


class NewNightPartScreen(Screen):
    is_menu = True

    def __init__(self, nav: Navigator, route: routes.NewNightPart) -> None:
        super().__init__(nav)
        self.night, self._changed = route.night, route.changed
        self.rounds = len(route.night.rounds) or route.rounds

    def change(self, night: CardNight) -> None:
        self.night = night
        self._changed(night)


def has_a_chart(night: CardNight) -> bool:
    """A night that is known only from imported games has none, and can only be looked at."""
    return any(each.tables for each in night.rounds)
