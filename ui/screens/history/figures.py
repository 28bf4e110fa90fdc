"""The second half of a player's page: all their figures, and their results against the others."""

from companion.engine.state import Kind
from companion.store.standings import Standing, columns
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.widgets.pager import Pager
from ui.widgets.plates import draw_bar

_RIVALS = 6
_FIGURES_WIDTH = 270
_RESULT_WIDTH = 150
_BAR_HEIGHT = 14


def draw_figures(pen: Pen, box: Box, kind: Kind, standing: Standing, pager: Pager) -> None:
    figures, rivals = box.split_columns(_FIGURES_WIDTH, FILL)
    pen.fill(figures, theme.PANEL)
    shown = columns(kind)
    rows = figures.inset(theme.WIDE, theme.GAP).rows(max(len(shown), _RIVALS + 1), 0)
    for row, column in zip(rows, shown, strict=False):
        title, figure = row.split_columns(Share(5 / 2), FILL)
        pen.text(title, column.title, theme.BODY, theme.SOFT)
        pen.text(figure, column.in_words(standing.tally), theme.FIGURE, align="right")
    _rivals(pen, rivals, standing, pager)


def _rivals(pen: Pen, box: Box, standing: Standing, pager: Pager) -> None:
    results = sorted(standing.head_to_head.items(), key=lambda result: -sum(result[1]))
    shown, box = pager.beside(pen, box, results, _RIVALS)
    pen.fill(box, theme.PANEL)
    heading, *rows = box.inset(theme.WIDE, theme.GAP).split_rows(
        theme.NEWS.line, *[FILL] * _RIVALS, gap=theme.TIGHT
    )
    pen.text(heading, "Head to head", theme.NEWS)
    for row, (name, (won, lost)) in zip(rows, shown, strict=False):
        words, bar, _ = row.split_rows(FILL, _BAR_HEIGHT, theme.HAIR, gap=theme.HAIR)
        outcome = f"won {won}, lost {lost}"
        width = max(_RESULT_WIDTH, pen.measure(outcome, theme.BODY.smallest))
        rival, result = words.split_columns(FILL, width)
        pen.text(rival, f"Against {name}", theme.BODY)
        pen.text(result, outcome, theme.BODY, theme.SOFT, align="right")
        draw_bar(pen, bar, won / (won + lost), theme.GOOD)
