"""Where each side's points came from: bars against the usual, each player's figures, and notes."""

from collections.abc import Sequence

from companion.base.seating import Seating
from companion.present.review.reviewer import Breakdown, PlayerFigures, Source
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.widgets.sides import side_names

_SHORTEST_LINE, _TALLEST_LINE = 16, 32
_TITLE_WIDTH, _NAME_WIDTH, _FIGURE_WIDTH = 72, 68, 36
_TEAM_WIDTH = 112
_HEADING_LINES = 2  # Each of the players' figures has a heading of two words.
_TICK = 3
_MOST_SIDES_WITH_BARS = 3  # With more there is no room for a bar each, and a table is drawn.
_NAME = theme.NOTE._replace(bold=True)
_FIGURE = theme.LABEL._replace(bold=True)


def lines_of(seating: Seating, breakdown: Breakdown) -> tuple[int, ...]:
    """How many lines the points, their legend, the players' figures and the notes each take."""
    sources, players, notes = breakdown
    if seating.sides <= _MOST_SIDES_WITH_BARS:
        points = len(sources) * seating.sides
    else:
        points = seating.sides + 1 if sources else 0
    return (
        points,
        1 if any(source.usual for source in sources) else 0,
        len(players.seats) + _HEADING_LINES if players else 0,
        len(notes),
    )


def draw_breakdown(pen: Pen, box: Box, seating: Seating, breakdown: Breakdown) -> None:
    """Every line is of one height, as much as the room allows. The last notes may not fit."""
    sources, players, notes = breakdown
    counts = lines_of(seating, breakdown)
    gaps = theme.TIGHT * (len(sources) + sum(map(bool, counts)))
    if notes and box.h - gaps < _SHORTEST_LINE * sum(counts):
        draw_breakdown(pen, box, seating, breakdown._replace(notes=notes[:-1]))
        return
    line = min(_TALLEST_LINE, (box.h - gaps) / sum(counts))
    heights = [count * line for count in counts]
    heights[0] += theme.TIGHT * len(sources)
    points, legend, figures, foot = box.split_rows(*heights, gap=theme.TIGHT)
    if sources:
        draw = _bars if seating.sides <= _MOST_SIDES_WITH_BARS else _by_side
        draw(pen, points, seating, sources)
    if legend.h:
        tick, words = legend.split_columns(_TICK, FILL)
        pen.fill(tick.inset(0, theme.HAIR), theme.IVORY, 0)
        pen.text(words, "usual for these deals", theme.NOTE, theme.SOFT)
    if players:
        sides = [seating.side(seat) for seat in range(len(seating))]
        _table(pen, figures, seating.names, sides, players, _HEADING_LINES)
    for row, note in zip(foot.rows(len(notes), 0), notes, strict=True):
        pen.text(row, note, theme.LABEL)


def _bars(pen: Pen, box: Box, seating: Seating, sources: Sequence[Source]) -> None:
    room = _TEAM_WIDTH if seating.in_teams else _NAME_WIDTH
    names = side_names(pen, seating, _NAME, room)
    longest = max(1, *(abs(n) for each in sources for n in (*each.points, *(each.usual or ()))))
    name_width = min(room, max(pen.measure(name, _NAME) for name in names))
    for group, source in zip(box.rows(len(sources), theme.GAP), sources, strict=True):
        title, lines = group.split_columns(_TITLE_WIDTH, FILL)
        pen.text(title, source.title, theme.LABEL)
        for side, row in enumerate(lines.rows(seating.sides, 0)):
            name, track, figure = row.split_columns(
                name_width, FILL, _FIGURE_WIDTH, gap=theme.TIGHT
            )
            points, colour = source.points[side], pen.side(side)
            pen.text(name, names[side], _NAME, colour)
            bar = track.inset(0, theme.HAIR)._replace(w=track.w * abs(points) / longest)
            if points:
                # Points that were lost have a hollow bar.
                (pen.fill if points > 0 else pen.outline)(bar, colour, theme.TIGHT)
            if source.usual:
                tick = track._replace(x=track.x + track.w * source.usual[side] / longest, w=0)
                pen.fill(tick.middle(w=_TICK + theme.HAIR), theme.PANEL, 0)
                pen.fill(tick.middle(w=_TICK).inset(0, 1), theme.IVORY, 0)
            pen.text(figure.inset(0, 1), str(points), _FIGURE, align="right")


def _by_side(pen: Pen, box: Box, seating: Seating, sources: Sequence[Source]) -> None:
    titles, sides = tuple(source.title for source in sources), range(seating.sides)
    figures = PlayerFigures(titles, tuple(zip(*(source.points for source in sources), strict=True)))
    _table(pen, box, [seating.team(side) for side in sides], sides, figures, 1)


def _table(
    pen: Pen,
    box: Box,
    names: Sequence[str],
    sides: Sequence[int],
    figures: PlayerFigures,
    heading_lines: int,
) -> None:
    head, *rows = box.split_rows(Share(heading_lines), *[FILL] * len(names), gap=0)
    titles = [title.replace(" ", "\n", heading_lines - 1) for title in figures.titles]
    style = theme.NOTE.smallest
    widths = [
        max(pen.measure(line, style) for line in title.split("\n")) + theme.TIGHT
        for title in titles
    ]
    spare = max(0, min(theme.WIDE, (box.w - _TITLE_WIDTH - sum(widths)) / len(widths)))

    def cells(row: Box) -> list[Box]:
        return row.split_columns(FILL, *(width + spare for width in widths), gap=0)

    for cell, title in zip(cells(head)[1:], titles, strict=True):
        pen.centred(cell, title, style, theme.SOFT, lines=heading_lines)
    for row, name, side, own in zip(rows, names, sides, figures.seats, strict=True):
        pen.fill(row._replace(h=1), theme.KEY, 0)
        label, *rest = cells(row)
        pen.text(label, name, _FIGURE, pen.side(side))
        for cell, figure in zip(rest, own, strict=True):
            pen.centred(cell, str(figure), _FIGURE, theme.IVORY if figure else theme.SOFT)
