"""Finding a game: narrowing History to a player, a game or some dates, and jumping to a month."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from companion.base.dates import Span
from companion.base.errors import Refused
from companion.base.wording import plural
from companion.engine.state import Kind
from companion.present.view import Key, Question
from companion.store.tables.finding import Finder, Search
from companion.store.tables.players import Players
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import in_pages
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_key, draw_keys, even_row, sign_key

_ARROW_WIDTH = 80
_MONTHS, _MONTH_GRID = range(1, 13), (4, 3)
_MOST_YEARS = 32


class FindScreen(Screen):
    is_menu = True

    def __init__(
        self,
        nav: Navigator,
        route: routes.Find,
        finder: Finder,
        players: Players,
        kinds: Sequence[Kind],
    ) -> None:
        super().__init__(nav)
        self._show, self._finder, self._players, self._kinds = route.show, finder, players, kinds
        self._year = route.year
        self._look_for(route.search)

    def _look_for(self, search: Search) -> None:
        self._search, self._months = search, self._finder.months(search)
        self._years = sorted({month[:4] for month in self._months if month})
        if self._years and self._year not in self._years:
            self._year = self._years[-1]

    def _change(self, search: Search) -> None:
        self._look_for(search)
        self._show(search, 0)  # History has it at once, so that going back loses nothing.

    def paint(self, pen: Pen, box: Box) -> None:
        search, perform = self._search, self.nav.perform
        clear = (
            [Key("Clear", partial(self._change, Search()), rare=True)] if search.in_words else []
        )
        body = self.bar(pen, box, "Find a game", "Narrow the list, or jump to a month", clear)
        narrow, months, show = body.split_rows(theme.TALL_KEY, FILL, theme.TALL_KEY)
        with pen.naming([search.player] if search.player else []):
            even_row(pen, narrow, self._narrowing_keys(), perform)
        pen.fill(months, theme.PANEL)
        if self._years:
            self._draw_year(pen, months.inset(theme.GAP))
        else:
            words = "None of these games has a date" if self._months else "No game is like that"
            pen.centred(months, words, theme.NEWS, theme.SOFT)
        games = sum(month.games for month in self._months.values())
        label = f"Show {plural(games, 'game')}" if games else "No games"
        go = self.nav.back if games else None
        key = Key(label, go, suggested=True, moves_on=True, why_not="Try a wider search")
        draw_key(pen, show, key, perform)

    def _narrowing_keys(self) -> list[Key]:
        search = self._search
        anyone = Key("Anyone", self._anyone, rare=True)
        who = routes.Naming("Whose games?", self._of_player, (anyone,), offered=self._names())
        games = [
            Key(
                kind.title if kind else "Any game",
                partial(self._change, search._replace(kind=kind)),
            )
            for kind in (None, *self._kinds)
        ]
        dates = routes.Dates(search.span, self._within)
        return [
            Key("Player", who, search.player or "anyone"),
            Key(
                "Game", in_pages("Which game?", games), search.kind.title if search.kind else "any"
            ),
            Key("Dates", dates, search.span.in_words),
        ]

    def _names(self) -> list[str]:
        return [player.name for player in self._players.people()]

    def _anyone(self) -> None:
        self._change(self._search._replace(player=None))
        self.nav.back()

    def _of_player(self, name: str) -> None:
        if not self._players.find(name):
            raise Refused(f"Nobody here is called {name}")
        self._change(self._search._replace(player=name))

    def _within(self, span: Span) -> None:
        self._change(self._search._replace(span=span))

    def _draw_year(self, pen: Pen, box: Box) -> None:
        year, years, perform = self._year, self._years, self.nav.perform
        head, grid = box.split_rows(theme.KEY_HEIGHT, FILL)
        undated = self._months.get("")
        back, name, on, no_date = head.split_columns(
            _ARROW_WIDTH, FILL, _ARROW_WIDTH, 2 * _ARROW_WIDTH if undated else 0
        )
        turn, at = partial(setattr, self, "_year"), years.index(year)
        sign_key(pen, back, "❮", partial(turn, years[at - 1]) if at else None, "Year before")
        sign_key(
            pen, on, "❯", partial(turn, years[at + 1]) if years[at + 1 :] else None, "Year after"
        )
        offered = years[max(0, min(at, len(years) - _MOST_YEARS)) :][:_MOST_YEARS]
        keys = tuple(Key(each, partial(turn, each), on=each == year) for each in offered)
        draw_key(pen, name, Key(year, Question("Which year?", keys), rare=True), perform)
        if undated:
            draw_key(pen, no_date, self._month_key("No date", ""), perform)
        days = (date(int(year), month, 1) for month in _MONTHS)
        months = [self._month_key(f"{day:%B}", f"{day:%Y-%m}") for day in days]
        draw_keys(pen, grid.grid(*_MONTH_GRID, theme.TIGHT), months, perform)

    def _month_key(self, label: str, key: str) -> Key:
        if month := self._months.get(key):
            return Key(label, partial(self._jump, month.first_row), plural(month.games, "game"))
        return Key(label, None, why_not=f"No game in {label}")

    def _jump(self, row: int) -> None:
        self._show(self._search, row)
        self.nav.leave(self)
