"""A player's page, for one game. It reads the store only when that has changed."""

from functools import partial

from companion.base.dates import Span
from companion.base.errors import StoreError
from companion.base.wording import plural
from companion.engine.state import Kind
from companion.present.view import Key
from companion.store.tables.careers import Career, Careers, OlderGames
from companion.store.tables.standings import Standing, columns
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.screens.common import routes
from ui.screens.history.career import draw_career
from ui.screens.history.standings import no_results
from ui.shell.screen import Navigator, Screen
from ui.widgets.lists import Pager, empty_state
from ui.widgets.plates import draw_bar

_RIVALS = 6
_FIGURES_WIDTH = 270
_RESULT_WIDTH = 150
_BAR_HEIGHT = 14


def draw_figures(pen: Pen, box: Box, kind: Kind, standing: Standing, pager: Pager) -> None:
    figures, rivals = box.split_columns(_FIGURES_WIDTH, FILL)
    pen.fill(figures, theme.PANEL)
    shown = columns(kind)
    rows = figures.inset(theme.WIDE, theme.GAP).rows(max(len(shown), _RIVALS + 1), 0)
    for row, column in zip(rows, shown, strict=False):
        title, figure = row.split_columns(Share(5 / 2), FILL)
        pen.text(title, column.title, theme.BODY, theme.SOFT)
        pen.text(figure, column.in_words(standing.tally), theme.FIGURE, align="right")
    _rivals(pen, rivals, standing, pager)


def _rivals(pen: Pen, box: Box, standing: Standing, pager: Pager) -> None:
    results = sorted(standing.head_to_head.items(), key=lambda result: -sum(result[1]))
    shown, box = pager.beside(pen, box, results, _RIVALS)
    pen.fill(box, theme.PANEL)
    heading, *rows = box.inset(theme.WIDE, theme.GAP).split_rows(
        theme.NEWS.line, *[FILL] * _RIVALS, gap=theme.TIGHT
    )
    pen.text(heading, "Head to head", theme.NEWS)
    for row, (name, (won, lost)) in zip(rows, shown, strict=False):
        words, bar, _ = row.split_rows(FILL, _BAR_HEIGHT, theme.HAIR, gap=theme.HAIR)
        outcome = f"won {won}, lost {lost}"
        width = max(_RESULT_WIDTH, pen.measure(outcome, theme.BODY.smallest))
        rival, result = words.split_columns(FILL, width)
        pen.text(rival, f"Against {name}", theme.BODY)
        pen.text(result, outcome, theme.BODY, theme.SOFT, align="right")
        draw_bar(pen, bar, won / (won + lost), theme.GOOD)


class PlayerScreen(Screen):
    def __init__(self, nav: Navigator, route: routes.Player, careers: Careers) -> None:
        super().__init__(nav)
        self._route, self._careers = route, careers
        self._at_figures = False
        self._pager = Pager()
        self._career: Career | None = None
        self._edition: object = None
        self._read()
        self._older: OlderGames | None = None
        self._trouble = ""
        if self._career and self._career.unexamined:
            self._older = careers.older_games(self._career)

    def _read(self) -> None:
        careers, route = self._careers, self._route
        if self._edition == careers.edition:
            return
        self._career = careers.of(route.name, route.kind)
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
        when = route.when if self._at_figures else None
        period = when.in_words if isinstance(when, Span) else "tonight" if when else "all time"
        standing = career.standing if career else None
        if when is not None:
            standing = self._careers.standing(route.name, route.kind, when)
        detail = f"{route.kind.title}, {period}"
        tabs = [
            Key("Form", partial(setattr, self, "_at_figures", False), on=not self._at_figures),
            Key("Figures", partial(setattr, self, "_at_figures", True), on=self._at_figures),
        ]
        if not (career and standing):
            body = self.bar(pen, box, route.name, detail, tabs)
            title = no_results(route.kind, when)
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
