"""One player's night, ruled like the paper card that it replaces."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.base.wording import listed, ordinal, plural
from companion.evening.nights.ranking import Ranked
from companion.evening.nights.words import heading
from companion.present.night_format import Format, Played, Totals, points_in_words
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.paint.theme import TextStyle
from ui.screens.night.base import NightScreen
from ui.shell.screen import Navigator
from ui.widgets.lists import Pager, empty_state

_LINES = 9  # A club night fits on one page.
_ROUND_WIDTH, _RESULT_WIDTH, _FIGURE_WIDTH = 56, 160, 104
_HEADING = theme.NOTE._replace(bold=True)


class _Column(NamedTuple):
    title: str
    width: float | Share
    line: Callable[[Played], object]
    total: str = ""
    sat_out: str = ""  # This is what it has for a round that was sat out.


def _columns(format: Format, ranked: Ranked) -> list[_Column]:
    totals = ranked.totals
    partner = _Column("Partner", FILL, lambda played: " & ".join(played.partners))
    in_teams = any(played.partners for played in ranked.card)
    several = any(played.opponents[1:] for played in ranked.card)
    spread = _Column("Spread", _FIGURE_WIDTH, _spread, totals.in_words("spread"))
    earned = points_in_words(totals.average) if totals.sat_out else ""
    points = totals.in_words("points")
    return [
        _Column("Round", _ROUND_WIDTH, lambda played: played.round, "Total"),
        *([partner] if in_teams else []),
        _Column("Opponents" if several else "Opponent", Share(2), _opponents, "", "Sat out"),
        _Column(
            "Result",
            _RESULT_WIDTH,
            _result,
            plural(totals.wins, "win"),
            "Own average" if earned else "",
        ),
        _Column(heading(format, "points"), _FIGURE_WIDTH, format.points, points, earned),
        *([spread] if "spread" in format.ranked_by else []),
    ]


def _opponents(played: Played) -> str:
    first, *rest = played.opponents
    return f"{first} and {len(rest)} more" if rest[1:] else listed(played.opponents, "&")


def _result(played: Played) -> str:
    if not played.is_scored:
        return "Won" if played.won else "Lost"
    if played.is_a_skunk:
        word = "Skunk" if played.won else "Skunked"
    else:
        word = "Won" if played.won else "Lost" if played.spread else "Drew"
    return f"{word} {played.score}–{played.against}"


def _spread(played: Played) -> str:
    return Totals(spread=played.spread).in_words("spread")


class ScorecardScreen(NightScreen):
    def __init__(self, nav: Navigator, host: Host, name: str, player: str) -> None:
        super().__init__(nav, host, name)
        self._player, self._pager = player, Pager()

    def paint_night(self, pen: Pen, box: Box) -> None:
        ranking, format = self.progress.ranking, self.night.format
        ranked = next((each for each in ranking if each.player == self._player), None)
        body = self.bar(pen, box, self._player, self._standing(ranked) if ranked else "")
        if ranked is None:
            empty_state(pen, body, "No results yet", "Each game will have a line on this card.")
            return
        lines, body = self._pager.beside(pen, body, self._lines(ranked), _LINES)
        pen.fill(body, theme.IVORY, theme.KEY_RADIUS)
        columns = _columns(format, ranked)
        head, *rows, foot = body.inset(theme.TIGHT).rows(_LINES + 2, 0)
        for band in (head, foot):
            pen.fill(band, theme.COURT, theme.GAP)
        for row in rows[:-1]:
            pen.fill(row.inset(theme.GAP, 0)._replace(y=row.bottom, h=1), theme.CARD_EDGE, 0)
        _write(pen, head, columns, [column.title for column in columns], _HEADING)
        for row, line in zip(rows, lines, strict=False):
            if isinstance(line, Played):
                _write(pen, row, columns, [column.line(line) for column in columns], theme.BODY)
            else:
                texts = [line, *(column.sat_out for column in columns[1:])]
                _write(pen, row, columns, texts, theme.BODY)
        _write(pen, foot, columns, [column.total for column in columns], theme.STRONG)

    def _standing(self, ranked: Ranked) -> str:
        ranking, format = self.progress.ranking, self.night.format
        is_shared = sum(each.rank == ranked.rank for each in ranking) > 1
        place = f"{'Joint ' if is_shared else ''}{ordinal(ranked.rank)} of {len(ranking)}"
        figure = format.ranked_by[0]
        return f"{place} · {heading(format, figure)}: {ranked.totals.in_words(figure)}"

    def _lines(self, ranked: Ranked) -> list[Played | int]:
        """The games, and among them the number of each round that was sat out."""
        lines: list[Played | int] = [*ranked.card, *ranked.sat_out]
        return sorted(lines, key=lambda line: line.round if isinstance(line, Played) else line)


def _write(
    pen: Pen, row: Box, columns: Sequence[_Column], texts: Sequence[object], style: TextStyle
) -> None:
    cells = row.inset(theme.GAP, 0).split_columns(*(column.width for column in columns))
    for cell, column, text in zip(cells, columns, texts, strict=True):
        is_a_figure = column.width in (_ROUND_WIDTH, _FIGURE_WIDTH)
        pen.text(cell, str(text), style, theme.INK, align="centre" if is_a_figure else "left")
