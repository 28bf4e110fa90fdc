"""Two people, or two teams, sat in each other's seats."""

from functools import partial

from companion.present.view import Key
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.night.base import NightScreen
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_key
from ui.widgets.name_grid import NameGrid


class SwapScreen(NightScreen):
    def __init__(self, nav: Navigator, host: Host, route: routes.SwapSeats) -> None:
        super().__init__(nav, host, route.name)
        self._route, self._grid = route, NameGrid(nav.perform, 3 if self.night.teaming else 4)
        self._first = ""

    def paint_night(self, pen: Pen, box: Box) -> None:
        places = self._places()
        who = "teams" if self.night.teaming else "people"
        title = (
            f"Whose seat did {self._first} take?" if self._first else "Who is in the wrong seat?"
        )
        hint = f"Tap the two {who} who changed places in round {self._route.round}"
        for cell, name in self._grid.cells(pen, self.bar(pen, box, title, hint), places):
            key = Key(name, partial(self._tap, name), places[name][1], on=name == self._first)
            draw_key(pen, cell, key, self.nav.perform, theme.KEY_LABEL)

    def _places(self) -> dict[str, tuple[str, str]]:
        """Each player or team, with one of its players and where it was meant to be."""
        progress, night, round = self.progress, self.night, self._route.round
        places = dict.fromkeys(night.in_sides(progress.sitting_out(round)), "sits out")
        for sitting in progress.sittings(round):
            seating = sitting.setup.seating
            sides = seating.teams if night.teaming else night.in_sides(seating.names)
            places |= dict.fromkeys(sides, f"table {sitting.table}")
        return {night.called(side): (side[0], where) for side, where in places.items()}

    def _tap(self, name: str) -> None:
        places = self._places()
        if self._first == name:
            self._first = ""
        elif self._first not in places:
            self._first = name
        else:
            self._route.swapped(places[self._first][0], places[name][0])
            self.nav.leave(self)
