"""Any one round on the whole screen, by table or by name, so that a full room needs no paging."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from companion.base.seating import folded
from companion.evening.nights.night import CardNight
from companion.evening.nights.progress import Sitting
from companion.evening.nights.words import company_of
from companion.present.view import Key
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.night.base import NightScreen, has_a_chart
from ui.screens.night.table_card import (
    FOOT_HEIGHT,
    can_be_drawn_from_above,
    draw_foot,
    draw_from_above,
    draw_table,
)
from ui.screens.night.table_keys import TableKeys
from ui.shell.screen import Navigator
from ui.widgets.keys import performing
from ui.widgets.lists import Pager, empty_state

TABLES_BESIDE_THE_RANKING = 4
_MOST_ROWS = 4
_MOST_FROM_ABOVE = 4  # With more tables than this, there is no room to draw them as they stand.
_NAME_COLUMNS, _NAME_ROWS = 4, 8
_TALLEST_NAME = 72
_DISC_SHARE = 1 / 6  # The disc with a table's number takes at most this much of a name's width.


def show_if_crowded(nav: Navigator, night: CardNight) -> None:
    """A round whose tables do not all fit beside the ranking begins on this screen."""
    if len(night.rounds[night.round - 1].tables) > TABLES_BESIDE_THE_RANKING:
        nav.open(routes.Seats(night.name, night.round))


class SeatsScreen(NightScreen):
    def __init__(self, nav: Navigator, host: Host, name: str, round: int) -> None:
        super().__init__(nav, host, name)
        self._round, self._by_name, self._pager = round, False, Pager()

    def paint_night(self, pen: Pen, box: Box) -> None:
        progress = self.progress
        self._round = round = min(self._round, progress.last_round)
        sittings = progress.sittings(round)
        out = progress.sitting_out(round)
        title = f"Round {round} of {progress.last_round}"
        body = self.bar(pen, box, title, self._hint(), self._keys())
        if not sittings:
            empty_state(pen, body, "No games", "No record of this round has been imported.")
        elif self._by_name:
            self._names(pen, body, sittings, out)
        else:
            legend = any(sitting.game is None for sitting in sittings)
            body, foot = body.split_rows(FILL, FOOT_HEIGHT if out or legend else 0, gap=theme.HAIR)
            draw_foot(pen, foot, out, legend=legend)
            self._tables(pen, body, sittings)

    def _hint(self) -> str:
        if self._by_name:
            return "Find your name, and then your table"
        if not has_a_chart(self.night):
            return "Tap a table to see its game"
        return "Still to come" if self._round > self.night.round else "Tap a table for its result"

    def _keys(self) -> list[Key]:
        def turning(sign: str, to: int, why_not: str) -> Key:
            exists = 1 <= to <= self.progress.last_round
            return Key(sign, partial(self._turn, to) if exists else None, why_not=why_not)

        flip = partial(setattr, self, "_by_name", not self._by_name)
        order = Key("By table" if self._by_name else "By name", flip, rare=True)
        return [
            *([order] if has_a_chart(self.night) else []),
            turning("◀", self._round - 1, "This is the first round"),
            turning("▶", self._round + 1, "This is the last round"),
        ]

    def _turn(self, round: int) -> None:
        self._round, self._pager.page = round, 0

    def _tables(self, pen: Pen, box: Box, sittings: Sequence[Sitting]) -> None:
        are_pairs = all(len(sitting.setup.seating) == 2 for sitting in sittings)
        most_columns = 4 if are_pairs else 2
        shown, box = self._pager.beside(pen, box, sittings, most_columns * _MOST_ROWS)
        count = min(len(sittings), most_columns * _MOST_ROWS)
        columns = 1 if count <= 2 and are_pairs else max(min(count, 2), ceil(count / _MOST_ROWS))
        cells = box.grid(columns, ceil(count / columns), theme.TIGHT + theme.HAIR)
        keys = TableKeys(self.nav, self.host, self.progress)
        for cell, sitting in zip(cells, shown, strict=False):
            pen.fill(cell, theme.PANEL)
            from_above = count <= _MOST_FROM_ABOVE and can_be_drawn_from_above(sitting)
            (draw_from_above if from_above else draw_table)(pen, cell, sitting)
            if action := performing(self.nav.perform, keys.tapped(sitting)):
                pen.target(cell, f"Table {sitting.table}", action)
            else:
                pen.excuse(cell, "This round is still to come")

    def _names(self, pen: Pen, box: Box, sittings: Sequence[Sitting], out: Sequence[str]) -> None:
        """Everyone in the order of the alphabet, down each column in turn."""
        places: dict[str, Sitting | None] = dict.fromkeys(out)
        places |= {name: sitting for sitting in sittings for name in sitting.setup.seating.names}
        everyone = sorted(places, key=folded)
        names, box = self._pager.beside(pen, box, everyone, _NAME_COLUMNS * _NAME_ROWS)
        columns = max(2, ceil(len(names) / _NAME_ROWS))
        rows = ceil(len(names) / columns)
        box = box._replace(h=min(box.h, rows * _TALLEST_NAME))
        strips = box.columns(columns, theme.TIGHT)
        cells = (cell for strip in strips for cell in strip.rows(rows, theme.HAIR))
        for cell, name in zip(cells, names, strict=False):
            _draw_place(pen, cell, name, places[name])


def _draw_place(pen: Pen, box: Box, name: str, sitting: Sitting | None) -> None:
    pen.fill(box, theme.PANEL, theme.KEY_RADIUS)
    inside = box.inset(theme.TIGHT, 1)
    size = min(inside.h - theme.GAP, inside.w * _DISC_SHARE)
    disc, words = inside.split_columns(size, FILL, gap=theme.TIGHT + theme.HAIR)
    top, under = words.split_rows(Share(4), Share(3), gap=0)
    pen.text(top, name, theme.NAME.at(top.h // 5 * 4))
    if sitting:
        pen.disc(disc.middle(h=size), theme.IVORY)
        pen.centred(disc, str(sitting.table), theme.FIGURE.at(size // 3 * 2), theme.INK)
    pen.text(under, company_of(name, sitting), theme.LABEL.at(under.h // 5 * 4), theme.SOFT)
