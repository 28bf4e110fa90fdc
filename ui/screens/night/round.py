"""The round that is being played: its tables, with the ranking beside them."""

from functools import partial
from math import ceil

from companion.evening.nights.progress import Sitting
from companion.evening.nights.words import news_of
from companion.present.view import Key
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.night.base import NightScreen
from ui.screens.night.leaders import draw_leaders
from ui.screens.night.menu import NightMenu
from ui.screens.night.seats import TABLES_BESIDE_THE_RANKING
from ui.screens.night.table_card import (
    FOOT_HEIGHT,
    can_be_drawn_from_above,
    draw_foot,
    draw_from_above,
    draw_table,
)
from ui.screens.night.table_keys import TableKeys
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_key, even_row, key_face, performing
from ui.widgets.lists import Pager

_RANKING_WIDTH = 316
_RESULT_WIDTH = 72


class RoundScreen(NightScreen):
    def __init__(self, nav: Navigator, host: Host, name: str) -> None:
        super().__init__(nav, host, name)
        self._pager, self._paged_round = Pager(), self.night.round

    def paint_night(self, pen: Pen, box: Box) -> None:
        progress, night, name = self.progress, self.night, self.name
        menu = NightMenu(self.nav, self.host, progress)
        tables = TableKeys(self.nav, self.host, progress)
        title = f"Round {night.round} of {len(night.rounds)}"
        in_the_bar = [Key("Seats", routes.Seats(name, night.round), rare=True), menu.more_key()]
        queries, onward = tables.query_keys(), menu.onward_key()
        news = news_of(progress) if queries else f"{night.format.title}. {news_of(progress)}"
        body = self.bar(pen, box, title, news, [*queries, *in_the_bar])
        body, foot = body.split_rows(FILL, theme.KEY_HEIGHT)
        left, right = body.split_columns(FILL, _RANKING_WIDTH)
        self._tables(pen, left, tables)
        draw_leaders(pen, right, progress, partial(self.nav.open, routes.NightRanking(name)))
        keys = (
            tables.scoring_key(),
            Key("All rounds", routes.AllRounds(name), rare=True),
            Key("Players", routes.NightPlayers(name), rare=True),
            onward._replace(suggested=False) if queries else onward,
        )
        even_row(pen, foot, keys, self.nav.perform)

    def key_meaning(self) -> object:
        """Next round keeps its place, so a bounce must not reach the round after."""
        return self.night.round if self.host.find(self.name) else None

    def _tables(self, pen: Pen, box: Box, keys: TableKeys) -> None:
        round = self.night.round
        if round != self._paged_round:
            self._pager.page, self._paged_round = 0, round
        sittings, waiting = self.progress.sittings(round), self.progress.waiting_for(round)
        out, legend = self.progress.sitting_out(round), not self.progress.has_begun(round)
        box, foot = box.split_rows(FILL, FOOT_HEIGHT if out or legend else 0, gap=theme.HAIR)
        draw_foot(pen, foot, out, legend=legend)
        # Five tables are shown as three and two, and not as four and one.
        each = ceil(len(sittings) / ceil(len(sittings) / TABLES_BESIDE_THE_RANKING))
        shown, box = self._pager.beside(pen, box, sittings, each)
        for cell, sitting in zip(box.rows(each, theme.TIGHT + theme.HAIR), shown, strict=False):
            self._table(pen, cell, sitting, keys, is_awaited=waiting == [sitting])

    def _table(
        self, pen: Pen, box: Box, sitting: Sitting, keys: TableKeys, *, is_awaited: bool
    ) -> None:
        """The last table to report has a ring, and its key is gold."""
        pen.fill(box, theme.PANEL)
        if is_awaited:
            pen.outline(box, theme.IVORY)
        effect, label = keys.tapped(sitting), f"Table {sitting.table}"
        if sitting.scored:
            draw_table(pen, box, sitting)
            pen.target(box, label, performing(self.nav.perform, effect))
            return
        if len(self.progress.sittings(sitting.round)) == 1 and can_be_drawn_from_above(sitting):
            words, key, _ = box.split_rows(FILL, theme.KEY_HEIGHT, theme.HAIR)
            key = key.inset(theme.PAD, 0)
            draw_from_above(pen, words, sitting)
        else:
            words, key, _ = box.split_columns(FILL, _RESULT_WIDTH, theme.GAP, gap=0)
            key = key.middle(h=min(theme.TALL_KEY, box.h - theme.PAD))
            draw_table(pen, words._replace(w=words.w + theme.GAP), sitting)
        if is_awaited:
            draw_key(pen, key, Key("Enter result", effect, suggested=True), self.nav.perform)
        else:
            key_face(pen, key, theme.PLAIN)
            pen.centred(key.inset(theme.TIGHT), "Enter result", theme.LABEL, lines=2)
        pen.target(words if is_awaited else box, label, performing(self.nav.perform, effect))
