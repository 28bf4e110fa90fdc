"""A player's page, for one game. It reads the store only when that has changed."""

from functools import partial

from companion.base.errors import StoreError
from companion.base.wording import plural
from companion.present.view import Key
from companion.store.careers import Career, Careers
from companion.store.older_games import OlderGames
from companion.store.standings import Standing
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.screens.common import routes
from ui.screens.history.career import draw_career
from ui.screens.history.figures import draw_figures
from ui.shell.screen import Navigator, Screen
from ui.widgets.empty import empty_state
from ui.widgets.pager import Pager


class PlayerScreen(Screen):
    def __init__(self, nav: Navigator, route: routes.Player, careers: Careers) -> None:
        super().__init__(nav)
        self._route, self._careers = route, careers
        self._at_figures = False
        self._pager = Pager()
        self._career: Career | None = None
        self._standing: Standing | None = None  # This is for the period chosen in Standings.
        self._edition: int | None = None
        self._read()
        self._older: OlderGames | None = None
        self._trouble = ""
        if self._career and self._career.unexamined:
            self._older = careers.older_games(self._career)

    def _read(self) -> None:
        careers, route = self._careers, self._route
        if self._edition == careers.edition:
            return
        self._career = career = careers.of(route.name, route.kind)
        self._standing = career.standing if career else None
        if route.night is not None:
            self._standing = careers.standing(route.name, route.kind, route.night)
        self._edition = careers.edition

    def chore(self) -> Action | None:
        return partial(self._look_through, self._older) if self._older else None

    def _look_through(self, older: OlderGames) -> None:
        self._older = None  # A step that fails is not tried again at every frame.
        try:
            older.step()
        except StoreError as error:
            self._trouble = f"The older games' records could not be added. {error.reason}."
        else:
            self._older = older if older.left else None

    def paint(self, pen: Pen, box: Box) -> None:
        self._read()
        route, career = self._route, self._career
        tonight = self._at_figures and route.night is not None
        standing = self._standing if self._at_figures else career and career.standing
        detail = f"{route.kind.title}, {'tonight' if tonight else 'all time'}"
        tabs = [
            Key("Form", partial(setattr, self, "_at_figures", False), on=not self._at_figures),
            Key("Figures", partial(setattr, self, "_at_figures", True), on=self._at_figures),
        ]
        if not (career and standing):
            body = self.bar(pen, box, route.name, detail, tabs)
            title = f"No {route.kind.title} " + ("tonight" if tonight else "yet")
            empty_state(pen, body, title, "A game counts here once it has been won or drawn.")
            return
        others = {each.name for each in (*career.opponents, *career.partners)}
        with pen.naming([route.name, *sorted(others)]):
            body = self.bar(pen, box, route.name, f"{detail} · ranked {standing.rank}", tabs)
            if self._at_figures:
                draw_figures(pen, body, route.kind, standing, self._pager)
            else:
                draw_career(pen, body, career, self._waiting(), self.nav.open)

    def _waiting(self) -> str:
        if self._older:
            return f"Looking through {plural(self._older.left, 'older game')}. This is done once."
        return self._trouble
