"""The host's screen: a round's tables, beside the pad for a result or else the ranking."""

from functools import partial
from math import ceil

from companion.evening.nights.night import Movement
from companion.evening.nights.progress import Sitting
from companion.evening.nights.words import TAKE_YOUR_SEATS, news_of, tables_in_words
from companion.present.view import Key
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.night.base import NightScreen
from ui.screens.night.leaders import draw_leaders
from ui.screens.night.menu import NightMenu
from ui.screens.night.results_desk import ResultsDesk
from ui.screens.night.round_clock import clock_key
from ui.screens.night.table_card import (
    FOOT_HEIGHT,
    can_be_drawn_from_above,
    draw_foot,
    draw_from_above,
    draw_table,
    draw_tile,
)
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_keys
from ui.widgets.lists import Pager, empty_state

_PAD_WIDTH = 372
_MOST_SIDES_NAMED = 12  # With more than these at its tables, a round shows only their numbers.
_GRIDS = ((3, 3), (4, 3), (4, 4), (5, 4), (6, 5), (6, 6))  # Tiles lie in these columns and rows.
_PAGED = (5, 6)


class RoundScreen(NightScreen):
    """It follows the night from round to round, unless it was opened for an earlier one."""

    def __init__(self, nav: Navigator, host: Host, name: str, earlier: int = 0) -> None:
        super().__init__(nav, host, name)
        self._earlier, self._pager, self._paged_to = earlier, Pager(), 0
        self._last_desk = ResultsDesk(nav, host, name, self._round)

    @property
    def _round(self) -> int:
        return self._earlier or self.night.round

    @property
    def _desk(self) -> ResultsDesk:
        if self._last_desk.round != self._round:
            self._last_desk = ResultsDesk(self.nav, self.host, self.name, self._round)
            self._pager.page = 0
        return self._last_desk

    def paint_night(self, pen: Pen, box: Box) -> None:
        progress, night, desk, pad = self.progress, self.night, self._desk, self._desk.pad
        menu, query = NightMenu(self.nav, self.host, progress), desk.query_key()
        title = f"Round {self._round} of {len(night.rounds)}"
        body = self.bar(pen, box, title, self._news(), self._bar_keys(menu, query))
        body, foot = body.split_rows(FILL, theme.KEY_HEIGHT, gap=theme.TIGHT + theme.HAIR)
        self._foot(pen, foot, menu, is_queried=bool(query))
        if not progress.sittings(self._round):
            words = "Collect the tally cards at the end."
            empty_state(pen, body, "Winners move up", words)
            return
        left, right = body.split_columns(FILL, _PAD_WIDTH)
        self._tables(pen, left, pad.sitting.table if pad else 0)
        if pad:
            pad.draw(pen, right, lambda: self.nav.ask(desk.choices(self.host.fresh(pad.sitting))))
        else:
            ranking = partial(self.nav.open, routes.NightRanking(self.name))
            draw_leaders(pen, right, progress, ranking)

    def _news(self) -> str:
        progress, pad = self.progress, self._desk.pad
        if pad and pad.sitting.is_finished:
            return pad.prompt
        if self._earlier:
            waiting = progress.waiting_for(self._earlier)
            return (
                tables_in_words(waiting, "is out", "are out") if waiting else "Tap one to correct"
            )
        if (news := news_of(progress)) != TAKE_YOUR_SEATS:
            return news
        if self.night.movement is Movement.ALONG and self._round == 1:
            return "First dealers sit along one side of the row"
        return f"{news}. {pad.prompt if pad else 'Tap a table to give its result'}"

    def _bar_keys(self, menu: NightMenu, query: Key | None) -> list[Key]:
        seats = Key("Seats", routes.Seats(self.name, self._round), rare=True)
        if self._earlier:
            return [seats]
        if query:
            return [query, seats, menu.more_key()]
        if live := self.host.scored_here(self.progress):
            first = Key(f"Back to table {live.table}", partial(self._desk.score_here, live))
        elif self.night.minutes:
            first = clock_key(self.host, self.night)
        elif self._desk.pad and self.progress.ranking:
            first = Key("Ranking", routes.NightRanking(self.name), rare=True)
        else:
            return [seats, menu.more_key()]
        return [first, seats, menu.more_key()]

    def _foot(self, pen: Pen, box: Box, menu: NightMenu, *, is_queried: bool) -> None:
        swapping = routes.SwapSeats(self.name, self._round, self._desk.swap)
        is_drawn = self.night.is_drawn(self._round)
        swap = Key(
            "Swap seats", swapping if is_drawn else None, rare=True, why_not="None are known"
        )
        if self._earlier:
            players = Key("Ranking", routes.NightRanking(self.name), rare=True)
            onward = Key("Done", self.nav.back, suggested=True)
        else:
            players = Key("Players", routes.NightPlayers(self.name), rare=True)
            onward = menu.onward_key()
        if (pad := self._desk.pad) and pad.is_half_entered:
            why_not = f"Finish the score of table {pad.sitting.table}, or tap Undo"
            onward = Key(onward.label, None, why_not=why_not)
        keys = (
            self._undo_key(),
            swap,
            players,
            onward._replace(suggested=False) if is_queried else onward,
        )
        cells = box.split_columns(Share(4), Share(3), Share(3), Share(4))
        draw_keys(pen, cells, keys, self.nav.perform)

    def _undo_key(self) -> Key:
        if key := self._desk.undo_key():
            return key
        back = None if self._earlier else NightMenu(self.nav, self.host, self.progress).going_back()
        note = f"back to round {self._round - 1}" if back else ""
        return Key("Undo", back, note, rare=True, why_not="To correct a result, tap its table")

    def undo(self) -> bool:
        if effect := self._undo_key().effect:
            self.nav.perform(effect)
        return bool(effect)

    def live(self) -> int | None:
        found = self.host.find(self.name)
        return self.host.seconds_left(found.night) if found else None

    def corner(self) -> None:
        super().corner()
        self._last_desk.leave_the_pad()

    def is_watched(self) -> bool:
        return bool(self.live())

    def key_meaning(self) -> object:
        """The keys keep their places, so a bounce must not reach the next table or round."""
        if not self.host.find(self.name):
            return None
        pad = self._desk.pad
        return self._round, pad and (pad.sitting.table, pad.so_far)

    def _tables(self, pen: Pen, box: Box, chosen: int) -> None:
        progress, round = self.progress, self._round
        sittings, out = progress.sittings(round), progress.sitting_out(round)
        are_named = sum(len(each.sides) for each in sittings) <= _MOST_SIDES_NAMED
        legend = are_named and not progress.has_begun(round) and len(sittings) < _PAGED[0]
        box, foot = box.split_rows(FILL, FOOT_HEIGHT if out or legend else 0, gap=theme.HAIR)
        resting = [self.night.called(side) for side in self.night.in_sides(out)]
        draw_foot(pen, foot, resting, legend=legend, are_teams=bool(self.night.teaming))
        if are_named:
            cells = box.split_rows(*(Share(len(s.sides)) for s in sittings), gap=theme.TIGHT)
        else:
            sittings, cells = self._tiles(pen, box, sittings, chosen)
        for cell, sitting in zip(cells, sittings, strict=False):
            if not are_named:
                draw_tile(pen, cell, sitting, is_chosen=sitting.table == chosen)
            else:
                pen.fill(cell, theme.PANEL)
                is_alone = not sittings[1:] and can_be_drawn_from_above(sitting)
                (draw_from_above if is_alone else draw_table)(pen, cell, sitting)
                if sitting.table == chosen:
                    pen.outline(cell, theme.IVORY)
            tapped = partial(self.nav.perform, self._desk.tapped(sitting))
            pen.target(cell, f"Table {sitting.table}", tapped)

    def _tiles(
        self, pen: Pen, box: Box, sittings: list[Sitting], chosen: int
    ) -> tuple[list[Sitting], list[Box]]:
        """The page follows the table that is on the pad."""
        columns, rows = next((g for g in _GRIDS if len(sittings) <= g[0] * g[1]), _PAGED)
        if chosen and chosen != self._paged_to:
            self._pager.page = ceil(chosen / (columns * rows)) - 1
        self._paged_to = chosen
        shown, box = self._pager.beside(pen, box, sittings, columns * rows)
        return [*shown], box.grid(columns, rows, theme.TIGHT)
