"""How a night is seated: whether partners are fixed, how people move, and who cannot."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from companion.base.wording import capital, dotted, plural, some_of, spoken
from companion.evening.nights.night import CardNight, Movement
from companion.evening.nights.teams import partnered
from companion.evening.nights.words import movement_rule
from companion.games import format_of
from companion.present.night_format import Teaming
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import done_key
from ui.screens.night.base import NewNightPartScreen
from ui.screens.setup.choosing import ROW_HEIGHT
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_key, even_row
from ui.widgets.lists import Pager, empty_state
from ui.widgets.name_grid import NameGrid
from ui.widgets.setting import Setting

_MOVEMENTS = {Movement.CHART: "A chart", Movement.ALONG: "Move along", Movement.UP: "Winners up"}
_TEAMS = {2: "Pairs", 3: "Threes"}
_KEYS_WIDTH = 390
_TEAM_ROWS = 7
_NUMBER_WIDTH = 26


def seating_in_words(night: CardNight) -> str:
    seated = sum(name in night.here for name in night.seated)
    staying = f"{seated} seated" if seated else None
    return dotted(_TEAMS.get(night.team_size), _MOVEMENTS[night.movement], staying)


class SeatingScreen(NewNightPartScreen):
    def paint(self, pen: Pen, box: Box) -> None:
        night, perform = self.night, self.nav.perform
        body = self.bar(pen, box, "Seating", night.format.title, [done_key(self.nav)])
        settings: list[Setting[Any]] = [*self._teamings(), self._moving()]
        *rows, keys, _ = body.split_rows(*[ROW_HEIGHT] * (len(settings) + 1), FILL)
        for row, setting in zip(rows, settings, strict=True):
            setting.draw(pen, row, perform)
        seated = [name for name in night.seated if name in night.here]
        staying = routes.StayingSeated(night, self.change)
        teams = Key("Who partners whom", routes.Partners(night, self.change), "to change the teams")
        seats = Key("Staying seated", staying, some_of(seated, 2) if seated else "nobody")
        even_row(pen, keys, [teams, seats] if night.teaming else [seats], perform)

    def _teamings(self) -> list[Setting[int]]:
        night, format = self.night, format_of(self.night.kind)
        sizes = sorted({each.size for each in format.teamings})
        if not format.is_a_drive:
            alone = "Changing" if format.at_table > 2 else "Singles"
            words = {1: alone, 2: "Fixed pairs"}
            about = "A pair stays together, and is ranked as one."
            return [self._setting("Partners", about, words, night.team_size, self._size)]
        size, teams = night.team_size, night.sides_at_a_table
        words = {each: _TEAMS[each] for each in sizes}
        fitting = sorted(each.at_table for each in format.teamings if each.size == size)
        tables = {each: capital(spoken(each)) for each in fitting}
        odd = (
            "A table of two makes up the number." if teams > 2 else "An odd team sits out in turn."
        )
        return [
            self._setting("Teams", "They stay together all night.", words, size, self._size),
            self._setting("Teams at a table", odd, tables, teams, partial(self._team_up, size)),
        ]

    @staticmethod
    def _setting(
        label: str, about: str, words: dict[int, str], value: int, choose: Callable[[int], None]
    ) -> Setting[int]:
        return Setting(label, about, [*words], value, words.__getitem__, choose, _KEYS_WIDTH)

    def _moving(self) -> Setting[Movement]:
        night = self.night
        return Setting(
            "Moving",
            movement_rule(night),
            night.movements,
            night.movement,
            _MOVEMENTS.__getitem__,
            lambda movement: self.change(replace(night, movement=movement)),
            _KEYS_WIDTH,
        )

    def _size(self, size: int) -> None:
        self._team_up(size, self.night.sides_at_a_table)

    def _team_up(self, size: int, at_table: int) -> None:
        ways = [each for each in format_of(self.night.kind).teamings if each.size == size]
        wanted = Teaming(size, at_table)
        night = replace(self.night, teaming=wanted if wanted in ways else next(iter(ways), None))
        can_move = night.movement in night.movements
        self.change(night if can_move else replace(night, movement=Movement.CHART))


class StayingSeatedScreen(NewNightPartScreen):
    def __init__(self, nav: Navigator, route: routes.StayingSeated) -> None:
        super().__init__(nav, route)
        self._grid = NameGrid(nav.perform)

    def paint(self, pen: Pen, box: Box) -> None:
        night = self.night
        hint = "They keep one table all night, and the others come to them"
        body = self.bar(pen, box, "Who stays seated?", hint, [done_key(self.nav)])
        if not night.here:
            empty_state(pen, body, "Nobody is here yet", "Say who is here first.")
        for cell, name in self._grid.cells(pen, body, night.here):
            stays = name in night.seated
            flip = partial(self._flip, name)
            key = Key(name, flip, on=stays, rare=not stays)
            draw_key(pen, cell, key, self.nav.perform, theme.KEY_LABEL)

    def _flip(self, name: str) -> None:
        self.change(self.night.staying_seated(name, stays=name not in self.night.seated))


class PartnersScreen(NewNightPartScreen):
    """Each row is a team. Two taps make two people change places."""

    def __init__(self, nav: Navigator, route: routes.Partners) -> None:
        super().__init__(nav, route)
        self._pager, self._first = Pager(), ""

    def paint(self, pen: Pen, box: Box) -> None:
        teams = self.night.sides_here
        title = f"Who partners {self._first}?" if self._first else "Who partners whom?"
        hint = f"{plural(len(teams), 'team')}. Tap someone, and then their partner"
        body = self.bar(pen, box, title, hint, [done_key(self.nav)])
        if not teams:
            empty_state(pen, body, "Nobody is here yet", "Say who is here first.")
        shown, body = self._pager.beside(pen, body, [*enumerate(teams, 1)], 2 * _TEAM_ROWS)
        cells = (cell for half in body.columns(2) for cell in half.rows(_TEAM_ROWS, theme.TIGHT))
        with pen.naming(self.night.here):
            for cell, (number, team) in zip(cells, shown, strict=False):
                pen.fill(cell, theme.PANEL, theme.KEY_RADIUS)
                figure, seats = cell.split_columns(_NUMBER_WIDTH, FILL, gap=0)
                pen.centred(figure, str(number), theme.NOTE, theme.SOFT)
                places = seats.columns(self.night.team_size, theme.HAIR)
                for place, name in zip(places, team, strict=False):
                    key = Key(name, partial(self._tap, name), on=name == self._first)
                    draw_key(pen, place, key, self.nav.perform, theme.KEY_LABEL)

    def _tap(self, name: str) -> None:
        first, self._first = self._first, "" if self._first else name
        if first and name not in self.night.side_of(first):
            teams = partnered(self.night.sides_here, first, name)
            here = tuple(chain(*teams))
            self.change(replace(self.night, here=here, teams=teams))
