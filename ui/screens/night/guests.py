"""Ticking who has come to a card night."""

from dataclasses import replace
from functools import partial

from companion.base import limits
from companion.base.errors import Refused
from companion.base.seating import folded
from companion.base.wording import plural
from companion.present.view import Key
from companion.store.tables.players import Players
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import done_key
from ui.screens.night.base import NewNightPartScreen
from ui.shell.screen import Navigator
from ui.widgets.keys import key_face
from ui.widgets.lists import Pager, empty_state

_COLUMNS, _ROWS = 4, 6
_TICK = 16


class GuestsScreen(NewNightPartScreen):
    def __init__(self, nav: Navigator, route: routes.Guests, host: Host, players: Players) -> None:
        super().__init__(nav, route)
        self._host, self._players = host, players
        self._known = {*self.night.here, *players.most_recent_first()}
        self._pager = Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        self._catch_up()
        here, fewest = self.night.here, limits.NIGHT_PLAYERS[0]
        naming = routes.Naming("Who is here?", self._add, here=lambda: self.night.here, many=True)
        keys = [
            *([Key("Clear", partial(self._have, ()), rare=True)] if here else []),
            Key("Type names", naming, suggested=len(self._known) < fewest),
            done_key(self.nav, suggested=len(here) >= fewest),
        ]
        count = plural(len(here), "player")
        if len(here) < fewest:
            count += f". At least {fewest} are needed"
        body = self.bar(pen, box, "Who is here?", count, keys)
        if not self._known:
            empty_state(pen, body, "No names yet", "Type them once, and tick them from then on.")
        known = sorted(self._known, key=folded)
        names, body = self._pager.beside(pen, body, known, _COLUMNS * _ROWS)
        with pen.naming(known):
            for cell, name in zip(body.grid(_COLUMNS, _ROWS), names, strict=False):
                self._guest(pen, cell, name)

    def _guest(self, pen: Pen, box: Box, name: str) -> None:
        is_here = name in self.night.here
        tone = theme.CHOSEN if is_here else theme.QUIET
        key_face(pen, box, tone)
        flip = self._remove if is_here else self._add
        pen.target(box, name, partial(flip, name), theme.KEY_RADIUS)
        tick, words = box.inset(theme.GAP, theme.HAIR).split_columns(_TICK, FILL)
        pen.sign(tick.middle(h=_TICK), "✔" if is_here else "○", tone.note)
        pen.text(words, name, theme.KEY_LABEL, tone.label, lines=2)

    def _catch_up(self) -> None:
        """The host's phone may have accepted someone."""
        if kept := self._host.setting_up:
            self.night = kept.night
            self._known.update(kept.night.here)

    def _have(self, here: tuple[str, ...]) -> None:
        self.change(replace(self.night, here=here))

    def _add(self, name: str) -> None:
        self._catch_up()
        here = self.night.here
        name = next((known for known in self._known if folded(known) == folded(name)), name)
        if name in here:
            raise Refused(f"{name} is already here. For another, add an initial")
        if len(here) == limits.NIGHT_PLAYERS[-1]:
            raise Refused(f"A card night is for at most {len(here)} players")
        self._players.ensure(name)  # A name is typed once, whatever becomes of this night.
        self._known.add(name)
        self._have((*here, name))

    def _remove(self, name: str) -> None:
        self._have(tuple(other for other in self.night.here if other != name))
