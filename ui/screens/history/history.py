"""Past and unfinished games, by evening."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.base.dates import evening_in_words
from companion.base.errors import StoreError
from companion.base.wording import dotted, plural
from companion.engine.game import Game
from companion.engine.state import Kind
from companion.evening.nights.progress import Progress
from companion.evening.nights.words import outcome_of
from companion.evening.summary import Status, Summary
from companion.games import listing_of
from companion.present.view import Key, Route
from companion.present.words import place_in_words, skunk_in_words
from companion.store.tables.finding import Finder, PaperNight, Search
from companion.store.tables.games import Games
from companion.table.table import Table
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.theme import Colour
from ui.screens.common import routes
from ui.screens.common.keys import before_deleting
from ui.shell.screen import Navigator, Screen
from ui.widgets.bar import BACK, bar_with_corner, headline
from ui.widgets.cards import SHAPE, draw_card
from ui.widgets.keys import key_row
from ui.widgets.lists import Pager, empty_state
from ui.widgets.outcome import draw_outcome, draw_score_line, has_a_score_line
from ui.widgets.review import ReviewPanels
from ui.widgets.sides import fitted_scores

_ROWS = 6
_EVENING_WIDTH = 104
_TITLE_WIDTH = 112


class _Item(NamedTuple):
    """What a row says of a game, or of a whole card night."""

    label: str
    route: Route
    title: str
    outcome: str
    colour: Colour
    detail: str | None  # With None, the scores are given.
    names: tuple[str, ...]
    kind: Kind
    time: str


def _game_item(game: Summary) -> _Item:
    seating = game.setup.seating
    return _Item(
        label=f"Game {game.number}",
        route=routes.PastGame(game),
        title=game.setup.kind.title,
        outcome=game.outcome,
        colour=theme.SOFT if game.winner is None else theme.SIDES[seating.colours[game.winner]],
        detail=None,
        names=seating.names,
        kind=game.setup.kind,
        time=game.time,
    )


def _night_item(progress: Progress, time: str) -> _Item:
    night = progress.night
    players = sum(len(ranked.names) for ranked in progress.ranking) or len(night.here)
    if night.cards or not night.ended:  # Some cards or tables may still be out.
        players = max(players, len(night.here))
    return _Item(
        label=night.name,
        route=routes.Night(night.name),
        title="Card night",
        outcome=outcome_of(progress),
        colour=theme.IVORY if night.ended else theme.SOFT,
        detail=f"{night.name} · {plural(players, 'player')}",
        names=tuple(name for each in progress.placed if each.rank == 1 for name in each.names),
        kind=night.kind,
        time=time,
    )


class HistoryScreen(Screen):
    def __init__(
        self, nav: Navigator, finder: Finder, progress_of: Callable[[str], Progress], tonight: str
    ) -> None:
        super().__init__(nav)
        self._finder, self._progress_of, self._tonight = finder, progress_of, tonight
        self._pager = Pager()
        self._show(Search(), 0)

    def _show(self, search: Search, row: int) -> None:
        """The pages are shifted, so that this row is at the top of one."""
        self._search, self._shift = search, -row % _ROWS
        self._pager.page = (row + self._shift) // _ROWS

    def paint(self, pen: Pen, box: Box) -> None:
        pager, search = self._pager, self._search
        while not (games := self._page()) and pager.page:
            pager.page -= 1  # The last game of the last page has been deleted.
        find = Key("Find", routes.Find(search, games[0].evening[:4] if games else "", self._show))
        if search.in_words:
            keys = [find, Key("Show all", partial(self._show, Search(), 0))]
        else:
            keys = [
                *([find._replace(rare=True)] if pager.page or games[_ROWS:] else []),
                Key("Add a result", routes.AddResult(), rare=True),
                Key("Settle up", routes.SettleUp(self._tonight)),
                Key("Standings", routes.Standings()),
            ]
        with pen.naming([search.player] if search.player else []):
            body = self.bar(pen, box, "History", search.in_words, keys)
        if not games and search.in_words:
            empty_state(pen, body, "No game is like that", "Tap Find to change what is looked for.")
        elif not games:
            words = "Every game is kept here. To bring in an old tally, tap Add a result."
            empty_state(pen, body, "No games yet", words)
        body = pager.arrows(pen, body, more=len(games) > _ROWS)
        evening = None
        for row, game in zip(body.rows(_ROWS, theme.TIGHT), games, strict=False):
            heading, row = row.split_columns(_EVENING_WIDTH, FILL)
            if game.evening != evening:
                evening = game.evening
                words = "Tonight" if evening == self._tonight else evening_in_words(evening)
                pen.text(heading, words, theme.KEY_LABEL, lines=3)
            item = self._item(game)
            with pen.naming(item.names):
                self._row(pen, row, game, item)

    def _item(self, row: Summary | PaperNight) -> _Item:
        if isinstance(row, PaperNight):
            progress = self._progress_of(row.name)
            return _night_item(
                progress, (progress.night.date or "").partition(" ")[2][: len("20:30")]
            )
        if self._search.has_nights_as_one and (event := row.setup.info.event):
            return _night_item(self._progress_of(event), row.time)
        return _game_item(row)

    def _page(self) -> list[Summary | PaperNight]:
        """One game more than a page is read, to learn whether there is another page."""
        skip = max(0, self._pager.page * _ROWS - self._shift)
        return self._finder.page(self._search, _ROWS + 1, skip)

    def _row(self, pen: Pen, box: Box, game: Summary | PaperNight, item: _Item) -> None:
        pen.fill(box, theme.PANEL, theme.KEY_RADIUS)
        pen.target(box, item.label, partial(self.nav.open, item.route), theme.KEY_RADIUS)
        inside = box.inset(theme.GAP, theme.TIGHT)
        emblem, what, outcome = inside.split_columns(
            inside.h * SHAPE, _TITLE_WIDTH, FILL, gap=theme.PAD
        )
        draw_card(pen, emblem.inset(0, theme.HAIR), listing_of(item.kind).emblem[0])
        title, time = what.rows(2, 0)
        if pen.fits(item.title, theme.KEY_LABEL, title.w):
            pen.text(title, item.title, theme.KEY_LABEL)
            pen.text(time, item.time, theme.NOTE, theme.SOFT)
        else:
            pen.text(what.inset(0, -theme.TIGHT), item.title, theme.KEY_LABEL, lines=3)
        top, scores = outcome.rows(2, 0)
        pen.text(top, item.outcome, theme.STRONG, item.colour)
        detail = item.detail
        if not detail and isinstance(game, Summary):
            detail = fitted_scores(pen, game.setup, game.scores, theme.LABEL, scores.w)
        pen.text(scores, detail or "", theme.LABEL, theme.SOFT)


class PastGameScreen(Screen):
    def __init__(self, nav: Navigator, summary: Summary, games: Games, table: Table) -> None:
        super().__init__(nav)
        self._summary, self._table = summary, table
        self._game: Game | None = None
        self._panels = ReviewPanels()
        try:
            self._game = games.load(summary)
        except StoreError as error:
            self._trouble = f"{summary.score_line}\n{error.reason}\nIt can still be exported."

    def paint(self, pen: Pen, box: Box) -> None:
        summary, game = self._summary, self._game
        unfinished = summary.status is Status.UNFINISHED
        keys = [
            Key("Delete", self._ask, rare=True),
            Key(
                "Settle up",
                routes.SettleUp(summary.evening, summary.setup.info.currency),
                "that night",
            ),
            Key("Log", routes.Log(game) if game else None),
            Key(
                "Continue it" if unfinished else "Reopen",
                self._open if game else None,
                suggested=unfinished,
            ),
        ]
        if game and game.state.reported and len(game.log.done) == 1 and not game.setup.info.event:
            # There is no play to read, or to go back into.
            keys[-2:] = [Key("Change it", routes.AddResult(instead_of=summary))]
        with pen.naming(summary.setup.seating.names, summary.setup.seating.colours):
            result, foot = self._bar(pen, box).split_rows(FILL, theme.TALL_KEY)
            if game:
                is_in_bar = has_a_score_line(game)
                draw_outcome(pen, result, game, self._panels, under_the_scores=is_in_bar)
            else:
                pen.fill(result, theme.PANEL)
                lines = int(result.h // theme.BODY.line)
                pen.centred(
                    result.inset(theme.WIDE), self._trouble, theme.BODY, theme.ALERT, lines=lines
                )
        key_row(pen, foot, keys, self.nav.perform)

    def _bar(self, pen: Pen, box: Box) -> Box:
        summary, game = self._summary, self._game
        words, body = bar_with_corner(pen, box, BACK, self.corner)
        if game and has_a_score_line(game):
            words = draw_score_line(pen, words, game)
        title = dotted(summary.outcome, skunk_in_words(game.state) if game else "")
        place = place_in_words(summary.setup.info)
        detail = dotted(summary.setup.kind.title, evening_in_words(summary.evening), place)
        headline(pen, words, title, detail, self.nav.notice, notice_colour=self.nav.notice_colour)
        return body

    def _open(self) -> None:
        self._table.resume(self._summary.number)
        self.nav.to_game()

    def _ask(self) -> None:
        note = "It will be removed from History, Standings and Settle up."
        self.nav.ask(before_deleting("Delete this game?", note, self._delete))

    def _delete(self) -> None:
        self._table.delete(self._summary.number)
        self.nav.back()
