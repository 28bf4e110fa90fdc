"""The whole ranking, with every figure that decides it."""

from functools import partial

from companion.evening.nights.ranking import Ranked
from companion.evening.nights.words import heading, name_in_ranking, ranking_rule
from companion.present.view import Key
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.night.base import NightScreen
from ui.screens.night.leaders import ARROW_WIDTH, draw_climb, draw_share_of_lead, ink_of
from ui.shell.screen import Navigator
from ui.widgets.lists import Pager, empty_state

_ROWS = 7
_HEADINGS_HEIGHT = 34
_RANK_WIDTH, _NAME_WIDTH, _FIGURE_WIDTH = 30, 170, 60
_NAME = theme.NAME.at(24)


class RankingScreen(NightScreen):
    def __init__(self, nav: Navigator, host: Host, name: str) -> None:
        super().__init__(nav, host, name)
        self._pager = Pager()

    def paint_night(self, pen: Pen, box: Box) -> None:
        progress, format = self.progress, self.night.format
        season = self.night.season
        keys = [Key("The season", routes.Season(season), rare=True)] if season else []
        body = self.bar(pen, box, "The ranking", ranking_rule(progress), keys)
        if not progress.ranking:
            empty_state(pen, body, "No results yet", "The ranking starts with the first result.")
            return
        shown, body = self._pager.beside(pen, body, progress.ranking, _ROWS)
        head, body = body.split_rows(_HEADINGS_HEIGHT, FILL, gap=0)
        rank, _, _, bar, *cells = self._columns(head)
        pen.text(rank.joined(bar), "Tap a player for their scorecard", theme.NOTE, theme.SOFT)
        for cell, figure in zip(cells, self.progress.figures, strict=True):
            pen.centred(cell, heading(format, figure), theme.NOTE.smallest, theme.SOFT, lines=2)
        for row, ranked in zip(body.rows(_ROWS, theme.HAIR + 1), shown, strict=False):
            self._row(pen, row, ranked)

    def _columns(self, row: Box) -> list[Box]:
        figures = [_FIGURE_WIDTH] * len(self.progress.figures)
        return row.inset(theme.GAP, 0).split_columns(
            _RANK_WIDTH, ARROW_WIDTH, _NAME_WIDTH, FILL, *figures, gap=theme.TIGHT + theme.HAIR
        )

    def _row(self, pen: Pen, box: Box, ranked: Ranked) -> None:
        pen.fill(box, theme.PANEL, theme.KEY_RADIUS)
        card = partial(self.nav.open, routes.Scorecard(self.name, ranked.player))
        pen.target(box, ranked.player, card, theme.KEY_RADIUS)
        rank, arrow, name, bar, *cells = self._columns(box)
        pen.centred(rank, str(ranked.rank), theme.BODY, theme.SOFT)
        draw_climb(pen, arrow, self.progress.climbs[ranked.player])
        words = name_in_ranking(self.night, ranked)
        pen.text(name, words, _NAME, ink_of(self.progress, ranked))
        draw_share_of_lead(pen, bar, self.progress, ranked)
        for cell, figure in zip(cells, self.progress.figures, strict=True):
            decides = figure == self.night.format.ranked_by[0]
            style, colour = (_NAME, theme.IVORY) if decides else (theme.BODY, theme.SOFT)
            pen.centred(cell, ranked.totals.in_words(figure), style, colour)
