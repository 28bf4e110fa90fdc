"""One player's night, ruled like the paper card that it replaces."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.base.wording import dotted, listed, ordinal, plural
from companion.evening.nights.night import CardNight
from companion.evening.nights.pile import Written
from companion.evening.nights.ranking import NOT_KNOWN, Ranked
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


Line = Played | Written


class _Column(NamedTuple):
    title: str
    width: float | Share
    line: Callable[[Line], object]
    total: str = ""
    sat_out: str = ""  # This is what it has for a round that was sat out.


def _columns(night: CardNight, ranked: Ranked) -> list[_Column]:
    format, totals = night.format, ranked.totals
    lines: tuple[Line, ...] = (*ranked.card, *ranked.written)
    partner = _Column("Partner", FILL, lambda line: " & ".join(line.partners))
    changes_partners = not night.teaming and any(line.partners for line in lines)
    several = format.at_table > 2 or any(line.opponents[1:] for line in lines)
    spread = _Column("Spread", _FIGURE_WIDTH, _spread, ranked.in_words("spread"))
    earned = points_in_words(totals.average) if totals.sat_out else ""
    wins = "" if "wins" in ranked.unknown else plural(totals.wins, "win")
    opponents = partial(_opponents, night)

    def points(line: Line) -> object:
        figure = format.points(line) if isinstance(line, Played) else line.points
        return NOT_KNOWN if figure is None else figure

    def result(line: Line) -> str:
        return _result(line) if isinstance(line, Played) else _as_written(format, line)

    return [
        _Column("Round", _ROUND_WIDTH, lambda line: line.round, "Total"),
        *([partner] if changes_partners else []),
        _Column("Opponents" if several else "Opponent", Share(2), opponents, "", "Sat out"),
        *(
            []
            if format.is_a_drive
            else [_Column("Result", _RESULT_WIDTH, result, wins, "Own average" if earned else "")]
        ),
        _Column(
            heading(format, "points"), _FIGURE_WIDTH, points, ranked.in_words("points"), earned
        ),
        *([spread] if "spread" in format.ranked_by else []),
    ]


def _opponents(night: CardNight, line: Line) -> str:
    if not line.opponents:
        return "Not known"
    if night.teaming:
        # They are listed as they sat, and so two teams take turns.
        teams = len(line.opponents) // night.team_size
        sides = (night.entered_as(line.opponents[n::teams]) for n in range(teams))
        return " · ".join(map(night.called, sides))
    first, *rest = line.opponents
    return f"{first} and {len(rest)} more" if rest[1:] else listed(line.opponents, "&")


def _as_written(format: Format, line: Written) -> str:
    if line.won is None:
        return ""
    if format.in_game_points:
        return "Won" if line.won else "Lost"
    word = "Won" if line.won else "Drew" if line.points == line.against else "Lost"
    return f"{word} {line.points}–{line.against}"


def _result(played: Played) -> str:
    if not played.is_scored:
        return "Won" if played.won else "Lost"
    if played.is_a_skunk:
        word = "Skunk" if played.won else "Skunked"
    else:
        word = "Won" if played.won else "Lost" if played.spread else "Drew"
    return f"{word} {played.score}–{played.against}"


def _spread(line: Line) -> str:
    return Totals(spread=line.spread).in_words("spread") if isinstance(line, Played) else NOT_KNOWN


class ScorecardScreen(NightScreen):
    def __init__(self, nav: Navigator, host: Host, name: str, player: str) -> None:
        super().__init__(nav, host, name)
        self._player, self._pager = player, Pager()

    def paint_night(self, pen: Pen, box: Box) -> None:
        if not (ranked := self._ranked()):
            body = self.bar(pen, box, self._player)
            empty_state(pen, body, "No results yet", "Each game will have a line on this card.")
            return
        body = self.bar(pen, box, ranked.player, self._standing(ranked))
        lines, body = self._pager.beside(pen, body, self._lines(ranked), _LINES)
        pen.fill(body, theme.IVORY, theme.KEY_RADIUS)
        columns = _columns(self.night, ranked)
        head, *rows, foot = body.inset(theme.TIGHT).rows(_LINES + 2, 0)
        for band in (head, foot):
            pen.fill(band, theme.COURT, theme.GAP)
        for row in rows[:-1]:
            pen.fill(row.inset(theme.GAP, 0)._replace(y=row.bottom, h=1), theme.CARD_EDGE, 0)
        _write(pen, head, columns, [column.title for column in columns], _HEADING)
        for row, line in zip(rows, lines, strict=False):
            if not isinstance(line, int):
                _write(pen, row, columns, [column.line(line) for column in columns], theme.BODY)
            else:
                texts = [line, *(column.sat_out for column in columns[1:])]
                _write(pen, row, columns, texts, theme.BODY)
        _write(pen, foot, columns, [column.total for column in columns], theme.STRONG)

    def _ranked(self) -> Ranked | None:
        """A team is found by what it is called, or by anyone who has played for it."""
        night, ranking, who = self.night, self.progress.ranking, self._player
        theirs = [team[: night.team_size] for team in night.teams if who in team]
        now = night.entered_as(night.side_of(who))
        found = (
            *(each for each in ranking if each.player == who or each.names == now),
            *(each for each in ranking if each.names in theirs),
        )
        return next(iter(found), None)

    def _standing(self, ranked: Ranked) -> str:
        ranking, format = self.progress.ranking, self.night.format
        is_shared = sum(each.rank == ranked.rank for each in ranking) > 1
        place = f"{'Joint ' if is_shared else ''}{ordinal(ranked.rank)} of {len(ranking)}"
        figure = format.ranked_by[0]
        source = "from the tally card" if ranked.written else ""
        return dotted(place, f"{heading(format, figure)}: {ranked.in_words(figure)}", source)

    def _lines(self, ranked: Ranked) -> list[Line | int]:
        """The games, and among them the number of each round that was sat out."""
        lines: list[Line | int] = [*ranked.card, *ranked.written, *ranked.sat_out]
        return sorted(lines, key=lambda line: line if isinstance(line, int) else line.round)


def _write(
    pen: Pen, row: Box, columns: Sequence[_Column], texts: Sequence[object], style: TextStyle
) -> None:
    cells = row.inset(theme.GAP, 0).split_columns(*(column.width for column in columns))
    for cell, column, text in zip(cells, columns, texts, strict=True):
        is_a_figure = column.width in (_ROUND_WIDTH, _FIGURE_WIDTH)
        if is_a_figure or pen.fits(str(text), style, cell.w) or " · " not in str(text):
            pen.text(cell, str(text), style, theme.INK, align="centre" if is_a_figure else "left")
        else:
            pen.text(cell, str(text), theme.NOTE.smallest, theme.INK, lines=2)
