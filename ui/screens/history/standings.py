"""Standings by game, for tonight, for all time or for any dates."""

from collections.abc import Sequence
from functools import partial

from companion.base.dates import ALL_TIME, Span
from companion.engine.setup import is_placeholder
from companion.engine.state import Kind
from companion.evening.summary import Summary
from companion.games import KINDS
from companion.present.review.tallies import Column
from companion.present.view import Key
from companion.store.tables.standings import Standing, Standings, When, columns
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.common.keys import in_pages
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import key_row
from ui.widgets.lists import Pager, empty_state
from ui.widgets.plates import draw_bar

_ROWS = 5
_FEWEST_TABS, _MOST_TABS = 4, 6
_RANK_WIDTH, _NAME_WIDTH, _RATE_WIDTH, _PER_CENT_WIDTH = 34, 150, 170, 52
_MOST_FIGURES = 5  # A row has room for this many figures. The rest are on the player's own page.
_BAR_HEIGHT = 14
_NOBODY_TONIGHT = "Players are ranked here as soon as a game has been won."
_NOBODY_NAMED = "Players who have been given names are ranked here, once a game has been won."


def no_results(kind: Kind, when: When) -> str:
    period = "in those dates" if isinstance(when, Span) else "tonight" if when else "yet"
    return f"No {kind.title} results {period}"


class StandingsScreen(Screen):
    def __init__(
        self,
        nav: Navigator,
        kind: Kind | None,
        played: Sequence[Kind],
        standings: Standings,
        last: Summary | None,
        tonight: str,
        seasons: Sequence[str],
    ) -> None:
        super().__init__(nav)
        self._standings, self._evening, self._seasons = standings, tonight, seasons
        self._kind = kind or (last.setup.kind if last else next(iter(KINDS.values())))
        named = (each for each in played if each.unnamed)
        self._every = [*KINDS.values(), *sorted(named, key=lambda each: each.key)]
        # The games that were played last have the tabs, in their standing order.
        wanted = [*dict.fromkeys(each.key for each in (self._kind, *played, *self._every))]
        tabs = max(_FEWEST_TABS, min(_MOST_TABS, len(played)))
        self._tabs = [each for each in self._every if each.key in wanted[:tabs]]
        self._when: When = tonight if last and last.evening == tonight else None
        self._pager = Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        when, figures = self._when, columns(self._kind)[:_MOST_FIGURES]
        standings = self._standings.of(self._kind, when, people=True, shown=figures)
        hint = "Tap a player for more" if standings else ""
        detail = when.in_words if isinstance(when, Span) else hint
        body = self.bar(pen, box, "Standings", detail, self._bar_keys())
        body, tabs = body.split_rows(FILL, theme.KEY_HEIGHT)
        key_row(pen, tabs, self._game_keys(), self.nav.perform)
        if not standings:
            why = _NOBODY_TONIGHT if isinstance(when, str) else _NOBODY_NAMED
            empty_state(pen, body, no_results(self._kind, when), why)
            return
        shown, body = self._pager.beside(pen, body, standings, _ROWS)
        head, *rows = body.split_rows(2 * theme.NOTE.line, *[FILL] * _ROWS, gap=theme.TIGHT)
        _, _, rate, *cells = _cells(head, len(figures))
        pen.text(rate, "Win rate", theme.NOTE, theme.SOFT)
        for cell, column in zip(cells, figures, strict=True):
            pen.centred(cell, column.title, theme.NOTE, theme.SOFT, lines=2)
        with pen.naming([standing.player for standing in standings]):
            for row, standing in zip(rows, shown, strict=False):
                self._row(pen, row, standing, figures)

    def _bar_keys(self) -> list[Key]:
        when, choose = self._when, partial(setattr, self, "_when")
        span = when if isinstance(when, Span) else ALL_TIME
        dates = routes.Dates(span, lambda span: choose(None if span == ALL_TIME else span))
        seasons = [Key(name, routes.Season(name)) for name in self._seasons]
        which = in_pages("Which season?", seasons) if seasons[1:] else None
        return [
            Key("Tonight", partial(choose, self._evening), on=when == self._evening),
            Key("All time", partial(choose, None), on=when is None),
            Key("Dates", dates, on=span != ALL_TIME),
            Key("Rivals", routes.Rivals(self._kind), rare=True),
            *([Key("Season", which or seasons[0].effect, rare=True)] if seasons else []),
        ]

    def _game_keys(self) -> list[Key]:
        def key(kind: Kind) -> Key:
            return Key(kind.title, partial(self._show, kind), on=kind.key == self._kind.key)

        others = tuple(key(kind) for kind in self._every if kind not in self._tabs)
        more = Key("More games", in_pages("Which game?", others), rare=True)
        return [*map(key, self._tabs), more]

    def _show(self, kind: Kind) -> None:
        """A game that has no tab takes the last one."""
        self._kind = kind
        if kind not in self._tabs:
            self._tabs[-1] = kind

    def _row(self, pen: Pen, box: Box, standing: Standing, figures: Sequence[Column]) -> None:
        route = routes.Player(self._kind, standing.player, self._when)
        pen.fill(box, theme.PANEL, theme.KEY_RADIUS)
        if is_placeholder(standing.player):
            pen.excuse(box, "Only a player with a name has a page")
        else:
            pen.target(box, standing.player, partial(self.nav.open, route), theme.KEY_RADIUS)
        rank, name, rate, *cells = _cells(box, len(figures))
        medal = rank.middle(h=rank.w)
        face, ink = (theme.IVORY, theme.INK) if standing.rank == 1 else (theme.KEY, theme.IVORY)
        pen.disc(medal, face)
        pen.centred(medal, str(standing.rank), theme.KEY_LABEL, ink)
        pen.text(name, standing.player, theme.NAME.at(theme.NEWS_TEXT), lines=2)
        bar, per_cent = rate.split_columns(FILL, _PER_CENT_WIDTH, gap=theme.HAIR)
        draw_bar(pen, bar.middle(h=_BAR_HEIGHT), standing.win_rate, theme.GOOD)
        pen.text(per_cent, f"{standing.win_rate:.0%}", theme.STRONG, align="right")
        for cell, column in zip(cells, figures, strict=True):
            pen.centred(cell, column.in_words(standing.tally), theme.BODY)


def _cells(row: Box, figures: int) -> list[Box]:
    inside = row.inset(theme.GAP, 0)
    return inside.split_columns(_RANK_WIDTH, _NAME_WIDTH, _RATE_WIDTH, *[FILL] * figures)
