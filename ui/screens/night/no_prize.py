"""Passing someone over for the prizes, such as the organiser. It works after the end too."""

from functools import partial

from companion.evening.nights.teams import Names
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import done_key
from ui.screens.night.base import NewNightPartScreen
from ui.screens.night.door import sides_of
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_key
from ui.widgets.lists import empty_state
from ui.widgets.name_grid import NameGrid


class NoPrizeScreen(NewNightPartScreen):
    def __init__(self, nav: Navigator, route: routes.NoPrize) -> None:
        super().__init__(nav, route)
        self._grid = NameGrid(nav.perform, 3 if self.night.teaming else 4)

    def paint(self, pen: Pen, box: Box) -> None:
        night = self.night
        hint = "Their entry stays in, and the prizes pass down"
        body = self.bar(pen, box, "Who wins no prize?", hint, [done_key(self.nav)])
        sides = {night.called(side[: night.team_size]): side for side in sides_of(night)}
        if not sides:
            empty_state(pen, body, "Nobody is here yet", "Say who is here first.")
        with pen.naming(night.everyone):
            for cell, name in self._grid.cells(pen, body, sides):
                is_on = night.is_passed_over(sides[name])
                key = Key(name, partial(self._flip, sides[name]), on=is_on, rare=not is_on)
                draw_key(pen, cell, key, self.nav.perform, theme.KEY_LABEL)

    def _flip(self, side: Names) -> None:
        night = self.night
        flip = night.not_passing_over if night.is_passed_over(side) else night.passing_over
        self.change(flip(*side))
