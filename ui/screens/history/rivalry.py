"""A rivalry's page, year by year, and the list of a game's rivalries."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from companion.base.wording import dotted, plural
from companion.engine.setup import set_up_sides
from companion.engine.state import Kind, Setup
from companion.evening.rivalry import Opening, Rivalry
from companion.evening.summary import score_line
from companion.present.view import Key, Question, Route
from companion.store.tables.openings import Openings
from companion.store.tables.rivalries import Rivalries, Rivals
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.lists import Pager, empty_state
from ui.widgets.sides import side_names

_YEARS, _RIVALRIES = 5, 6
_HEAD_HEIGHT, _FOOT_ROW = 100, 30
_LABEL_WIDTH = 104
_BAR_HEIGHT = 14
_HALF_A_FIGURE = 32
_TOTAL = theme.TextStyle(60, theme.NEWS_TEXT, bold=True)
_SMALL_TOTAL = theme.FIGURE._replace(least=theme.SMALLEST_TEXT)
_MOST_WITH_LARGE_TOTALS, _MOST_WITH_NOTES = 4, 3


def opening_balance(
    nav: Navigator, setup: Setup, openings: Openings, then: Route | None = None
) -> routes.SideNumbers:
    kind, sides = setup.kind, setup.seating.teams
    wins = openings.of(kind, sides)
    was = "–".join(map(str, wins))

    def save(numbers: tuple[int, ...]) -> None:
        openings.save(Opening(kind, sides, numbers))
        if then:
            nav.open(then)
        if any(wins):
            nav.tell(f"The opening balance was {was}")

    def remove() -> None:
        nav.back()
        save((0,) * len(sides))

    answers = Key("Keep it", lambda: None), Key("Remove it", remove)
    removing = Question(f"Remove the opening balance of {was}?", answers)
    return routes.SideNumbers(
        f"Opening balance at {kind.title}",
        "The games that each had won before this",
        setup.seating,
        wins if any(wins) else [None] * len(sides),
        save,
        label="Save",
        keys=(Key("Remove", removing, rare=True),) if any(wins) else (),
    )


class _Line(NamedTuple):
    label: str
    wins: Sequence[int]
    skunks: Sequence[int] = ()


class RivalryScreen(Screen):
    is_menu = True

    def __init__(
        self, nav: Navigator, setup: Setup, rivalries: Rivalries, openings: Openings
    ) -> None:
        super().__init__(nav)
        self._setup, self._rivalries, self._openings = setup, rivalries, openings
        self._pager = Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        setup, rivalry = self._setup, self._rivalries.of(self._setup)
        balance = opening_balance(self.nav, setup, self._openings)
        key = Key("Opening balance", balance, "wins before this", rare=True)
        draws = plural(rivalry.draws, "draw") if rivalry.draws else ""
        detail = dotted(plural(sum(rivalry.wins) + rivalry.draws, "game"), draws)
        lines = [_Line(year or "No date", *figures) for year, *figures in rivalry.years]
        lines += [_Line("Before", rivalry.opening)] if any(rivalry.opening) else []
        with pen.naming(setup.seating.names):
            body = self.bar(pen, box, f"{setup.kind.title}: the tally", detail, [key])
            shown, body = self._pager.beside(pen, body, lines, _YEARS)
            has_skunks = bool(setup.kind.skunk_lines(setup))
            foot_height = _FOOT_ROW * (2 if has_skunks else 1) + theme.GAP
            head, years, foot = body.split_rows(_HEAD_HEIGHT, FILL, foot_height, gap=theme.TIGHT)
            self._head(pen, head, rivalry)
            for row, line in zip(years.rows(_YEARS, theme.TIGHT), shown, strict=False):
                self._year(pen, row, line)
            if not lines:
                pen.centred(years, "No games yet. An opening balance counts earlier ones.", lines=2)
            self._foot(pen, foot, rivalry, has_skunks=has_skunks)

    def _cells(self, row: Box) -> tuple[Box, list[Box], Box | None]:
        """The label, each side's cell, and the room for a bar, which only two sides have."""
        label, rest = row.inset(theme.PAD, 0).split_columns(_LABEL_WIDTH, FILL, gap=0)
        if (sides := self._setup.seating.sides) > 2:
            return label, rest.columns(sides, theme.TIGHT), None
        one, bar, other = rest.split_columns(Share(3), Share(2), Share(3))
        return label, [one, other], bar

    def _head(self, pen: Pen, box: Box, rivalry: Rivalry) -> None:
        pen.fill(box, theme.DEEP)
        label, cells, bar = self._cells(box.inset(0, theme.TIGHT))
        pen.text(label, "All time", theme.STRONG)
        names = side_names(pen, rivalry.seating, theme.KEY_LABEL, cells[0].w)
        total = _TOTAL if len(cells) <= _MOST_WITH_LARGE_TOTALS else _SMALL_TOTAL
        for side, cell in enumerate(cells):
            name, wins = cell.split_rows(theme.STRONG.line, FILL, gap=0)
            pen.centred(name, names[side], theme.KEY_LABEL, theme.SIDES[side])
            pen.centred(wins, str(rivalry.wins[side]), total, theme.SIDES[side])
        if bar:
            _draw_shares(pen, bar, rivalry.wins)

    def _year(self, pen: Pen, box: Box, line: _Line) -> None:
        pen.fill(box, theme.PANEL, theme.KEY_RADIUS)
        label, cells, bar = self._cells(box)
        pen.text(label, line.label, theme.STRONG)
        has_notes = any(line.skunks) and len(cells) <= _MOST_WITH_NOTES
        for side, (cell, wins) in enumerate(zip(cells, line.wins, strict=True)):
            is_ahead = wins == max(line.wins) > min(line.wins)
            style = theme.NEWS._replace(least=theme.SMALLEST_TEXT, bold=is_ahead)
            pen.centred(cell, str(wins), style, theme.SIDES[side] if is_ahead else theme.IVORY)
            if has_notes and line.skunks[side]:
                _, note = cell.split_columns(cell.w / 2 + _HALF_A_FIGURE, FILL, gap=0)
                skunks = plural(line.skunks[side], "skunk")
                fits = pen.fits(skunks, theme.NOTE, note.w)
                pen.text(
                    note, skunks if fits else f"{line.skunks[side]} sk", theme.NOTE, theme.SOFT
                )
        if bar:
            _draw_shares(pen, bar, line.wins)

    def _foot(self, pen: Pen, box: Box, rivalry: Rivalry, *, has_skunks: bool) -> None:
        pen.fill(box, theme.DEEP)
        sides = range(rivalry.seating.sides)

        def run(side: int) -> str:
            if not (found := rivalry.longest_runs.get(side)):
                return "–"
            if len(sides) > _MOST_WITH_NOTES:
                return str(found.games)
            return f"{found.games} wins ({date.fromisoformat(found.ended):%b %Y})"

        lines = {"Skunks": [*map(str, rivalry.skunks)]} if has_skunks else {}
        lines["Longest run"] = [*map(run, sides)]
        rows = box.inset(0, theme.TIGHT).rows(len(lines), 0)
        for row, (title, figures) in zip(rows, lines.items(), strict=True):
            label, cells, _ = self._cells(row)
            pen.text(label, title, theme.LABEL, theme.SOFT)
            for cell, figure in zip(cells, figures, strict=True):
                pen.centred(cell, figure, theme.LABEL)


def _draw_shares(pen: Pen, box: Box, wins: Sequence[int]) -> None:
    """One bar in the sides' colours, each as long as its share of the wins."""
    if not any(wins):
        return
    shares = (Share(won) if won else 0 for won in wins)
    parts = box.middle(h=_BAR_HEIGHT).split_columns(*shares, gap=theme.HAIR)
    for side, part in enumerate(parts):
        if part.w:
            pen.fill(part, theme.SIDES[side], min(theme.TIGHT, part.w / 2))


class RivalsScreen(Screen):
    is_menu = True

    def __init__(self, nav: Navigator, kind: Kind, rivalries: Rivalries) -> None:
        super().__init__(nav)
        self._kind, self._rivalries, self._pager = kind, rivalries, Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        every = self._rivalries.all(self._kind)
        detail = "Tap one to see it year by year" if every else ""
        old = Key("Add an old tally", routes.AddResult(kind=self._kind), rare=True)
        body = self.bar(pen, box, f"Rivals at {self._kind.title}", detail, [old])
        if not every:
            words = "Sides whose players have names are listed here, once one of them has won."
            empty_state(pen, body, "No rivals yet", words)
        shown, body = self._pager.beside(pen, body, every, _RIVALRIES)
        for row, rivals in zip(body.rows(_RIVALRIES, theme.TIGHT), shown, strict=False):
            self._row(pen, row, rivals)

    def _row(self, pen: Pen, box: Box, rivals: Rivals) -> None:
        setup = set_up_sides(self._kind, rivals.sides)
        label = score_line(setup, ())
        pen.fill(box, theme.PANEL, theme.KEY_RADIUS)
        pen.target(box, label, partial(self.nav.open, routes.Rivalry(setup)), theme.KEY_RADIUS)
        words, bar = box.inset(theme.PAD, theme.HAIR).split_columns(Share(4), FILL, gap=theme.PAD)
        with pen.naming(setup.seating.names):
            line = " · ".join(setup.seating.each_side(rivals.wins))
            pen.text(words, line, theme.KEY_LABEL, lines=2)
        _draw_shares(pen, bar, rivals.wins)
