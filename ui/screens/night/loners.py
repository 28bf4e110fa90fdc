"""Saying who had most loners. A result that was typed in does not tell."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from companion.base.wording import listed, plural
from companion.evening.nights.ranking import Ranked
from companion.present.view import Key
from companion.store.tables.payments import Payments
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common.keys import done_key
from ui.screens.night.base import NightScreen
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_key, even_row
from ui.widgets.name_grid import NameGrid

_MOST_NAMED = 2


class LonersScreen(NightScreen):
    def __init__(self, nav: Navigator, host: Host, name: str, payments: Payments) -> None:
        super().__init__(nav, host, name)
        self._grid = NameGrid(nav.perform, columns=2 if self.night.teaming else 4)
        finished = [
            each.game
            for round in range(1, self.progress.last_round + 1)
            for each in self.progress.sittings(round)
            if each.game and each.is_finished
        ]
        self._counted = payments.loners_in(game.number for game in finished)
        self._is_a_tie = len(self._with_most(self.night.loners)) > 1

    def paint_night(self, pen: Pen, box: Box) -> None:
        perform, most = self.nav.perform, self._with_most(self.night.loners)
        detail = "Tap each of them" if self._is_a_tie else "Tap a name"
        keys = [done_key(self.nav)] if self._is_a_tie else []
        body = self.bar(pen, box, "Who had most loners?", detail, keys)
        names, foot = body.split_rows(FILL, theme.KEY_HEIGHT)
        able = {ranked.player: ranked for ranked in self.progress.placed}
        for cell, name in self._grid.cells(pen, names, able):
            key = Key(name, partial(self._tap, able[name]), on=able[name] in most)
            draw_key(pen, cell, key, perform, theme.KEY_LABEL)
        keys = [
            Key("Nobody had one", partial(self._decide, {}), rare=True),
            Key("It is a tie", self._tie, on=self._is_a_tie, rare=True),
        ]
        if leaders := self._with_most(self._counted):
            few = len(leaders) <= _MOST_NAMED and not self.night.teaming
            who = listed(r.player for r in leaders) if few else ""
            times = plural(_of(leaders[0], self._counted), "time")
            note = f"{who} went alone {times}" if who else f"The most is {times}"
            keys.append(Key("As scored by hand", partial(self._decide, self._counted), note))
        even_row(pen, foot, keys, perform)

    def _with_most(self, loners: Mapping[str, int]) -> list[Ranked]:
        placed = self.progress.placed
        most = max((_of(ranked, loners) for ranked in placed), default=0)
        return [ranked for ranked in placed if most and _of(ranked, loners) == most]

    def _tie(self) -> None:
        self._is_a_tie = not self._is_a_tie

    def _tap(self, ranked: Ranked) -> None:
        """Only who had most is known, so each of them is stored as having one."""
        if not self._is_a_tie:
            self._decide({ranked.names[0]: 1})
            return
        most = {each.names[0] for each in self._with_most(self.night.loners)} ^ {ranked.names[0]}
        self.host.change(replace(self.night, loners=dict.fromkeys(sorted(most), 1)))

    def _decide(self, loners: Mapping[str, int]) -> None:
        nobody = {ranked.names[0]: 0 for ranked in self.progress.placed}
        self.host.change(replace(self.night, loners=dict(loners) or nobody))
        self.nav.leave(self)


def _of(ranked: Ranked, loners: Mapping[str, int]) -> int:
    return sum(loners.get(name, 0) for name in ranked.names)
