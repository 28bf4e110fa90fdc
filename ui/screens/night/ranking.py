"""The whole ranking, with every figure that decides it."""

from functools import partial

from companion.base.wording import ordinal
from companion.evening.nights.ranking import Ranked
from companion.evening.nights.words import heading, name_in_ranking, ranking_rule
from companion.present.view import Key
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.night.base import NightScreen
from ui.screens.night.leaders import ARROW_WIDTH, draw_climb, draw_share_of_lead, ink_of
from ui.screens.night.name_search import NameSearch
from ui.shell.screen import Navigator
from ui.widgets.keys import key_face, key_width
from ui.widgets.lists import Pager, empty_state
from ui.widgets.name_grid import NameGrid

_ROWS = 7
_FEW = 2 * _ROWS  # Among so few, anyone finds their row by turning the page.
_DETAIL_WIDTH, _PLACE_WIDTH = 720, 46
_HEADINGS_HEIGHT = 34
_RANK_WIDTH, _NAME_WIDTH, _FIGURE_WIDTH = 36, 164, 60
_NAME = theme.NAME.at(24)


class RankingScreen(NightScreen):
    def __init__(self, nav: Navigator, host: Host, name: str) -> None:
        super().__init__(nav, host, name)
        self._pager, self._search = Pager(), NameSearch()
        self._grid = NameGrid(nav.perform, 3 if self.night.teaming else 4)
        self._by_name, self._found = False, ""
        self.takes_typing = len(self.progress.ranking) > _FEW

    def paint_night(self, pen: Pen, box: Box) -> None:
        progress, season = self.progress, self.night.season
        places = {ranked.player: ranked for ranked in progress.ranking}
        keys = [Key("The season", routes.Season(season), rare=True)] if season else []
        if len(places) > _FEW:
            keys = [*keys, Key("Find a name", self._toggle, on=self._by_name)]
        names, detail = self._search.among(places), ranking_rule(progress)
        if self._search.text:
            detail = self._search.in_words(names)
        elif self._by_name:
            detail = "Tap a name to see its row"
        if pen.fits(detail, theme.BODY, _DETAIL_WIDTH - sum(key_width(pen, key) for key in keys)):
            body = self.bar(pen, box, "The ranking", detail, keys)
            hint = f"Tap a {'team' if self.night.teaming else 'player'} for their scorecard"
        else:
            body, hint = self.bar(pen, box, "The ranking", "", keys), detail
        if not places:
            empty_state(pen, body, "No results yet", "The ranking starts with the first result.")
        elif self._by_name or self._search.text:
            for cell, name in self._grid.cells(pen, body, names):
                self._name(pen, cell, places[name])
        else:
            self._table(pen, body, hint)

    def _toggle(self) -> None:
        self._by_name = not self._by_name

    def _name(self, pen: Pen, box: Box, ranked: Ranked) -> None:
        key_face(pen, box, theme.PLAIN)
        pen.target(box, ranked.player, partial(self._go_to, ranked.player), theme.KEY_RADIUS)
        name, place = box.inset(theme.GAP, theme.HAIR).split_columns(FILL, _PLACE_WIDTH, gap=0)
        pen.text(name, ranked.player, theme.KEY_LABEL, lines=2)
        pen.text(place, ordinal(ranked.rank), theme.LABEL, theme.SOFT, align="right")

    def _go_to(self, player: str) -> None:
        players = [ranked.player for ranked in self.progress.ranking]
        self._pager.page = players.index(player) // _ROWS
        self._by_name, self._found, self._search.text = False, player, ""

    def typed(self, text: str) -> None:
        if text != "\n":
            self._search.typed(text)
        elif self._search.text:
            self._go_to(self._search.chosen(ranked.player for ranked in self.progress.ranking))

    def corner(self) -> None:
        if self._by_name or self._search.text:
            self._by_name, self._search.text = False, ""
        else:
            super().corner()

    def _table(self, pen: Pen, box: Box, hint: str) -> None:
        progress, format = self.progress, self.night.format
        shown, body = self._pager.beside(pen, box, progress.ranking, _ROWS)
        head, body = body.split_rows(_HEADINGS_HEIGHT, FILL, gap=0)
        rank, _, _, bar, *cells = self._columns(head)
        pen.text(rank.joined(bar), hint, theme.NOTE.smallest, theme.SOFT, lines=2)
        for cell, figure in zip(cells, progress.figures, strict=True):
            pen.centred(cell, heading(format, figure), theme.NOTE.smallest, theme.SOFT, lines=2)
        for row, ranked in zip(body.rows(_ROWS, theme.HAIR + 1), shown, strict=False):
            self._row(pen, row, ranked)

    def _columns(self, row: Box) -> list[Box]:
        """A team's name takes most of the room that a player's bar has."""
        figures = [_FIGURE_WIDTH] * len(self.progress.figures)
        name = (Share(5), Share(1)) if self.night.teaming else (_NAME_WIDTH, FILL)
        return row.inset(theme.GAP, 0).split_columns(
            _RANK_WIDTH, ARROW_WIDTH, *name, *figures, gap=theme.TIGHT + theme.HAIR
        )

    def _row(self, pen: Pen, box: Box, ranked: Ranked) -> None:
        pen.fill(box, theme.PANEL, theme.KEY_RADIUS)
        if ranked.player == self._found:
            pen.outline(box, theme.IVORY, theme.KEY_RADIUS, theme.RING)
        card = partial(self.nav.open, routes.Scorecard(self.name, ranked.player))
        pen.target(box, ranked.player, card, theme.KEY_RADIUS)
        rank, arrow, name, bar, *cells = self._columns(box)
        pen.centred(rank, str(ranked.rank), theme.BODY, theme.SOFT)
        draw_climb(pen, arrow, self.progress.climbs[ranked.player])
        words, ink = name_in_ranking(self.night, ranked), ink_of(self.progress, ranked)
        if ranked.team and not pen.fits(words, _NAME, name.w):
            pen.text(name.inset(0, theme.HAIR), words, theme.KEY_LABEL, ink, lines=2)
        else:
            pen.text(name, words, _NAME, ink)
        draw_share_of_lead(pen, bar, self.progress, ranked)
        for cell, figure in zip(cells, self.progress.figures, strict=True):
            decides = figure == self.night.format.ranked_by[0]
            style, colour = (_NAME, theme.IVORY) if decides else (theme.BODY, theme.SOFT)
            pen.centred(cell, ranked.in_words(figure), style, colour)
