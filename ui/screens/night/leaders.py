"""The top of the ranking as a panel of bars, with who has risen and who has fallen."""

from companion.evening.nights.progress import Progress
from companion.evening.nights.ranking import Ranked
from companion.evening.nights.words import heading, main_figure, name_in_ranking
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action

ARROW_WIDTH = 14
_LEAST_ROW, _TALLEST_ROW = 33, 56
_RANK_WIDTH = 24
_LEAST_NAME_WIDTH, _LEAST_BAR_WIDTH = 56, 70
_EMPTY_SIZE = (220, 150)
_BAR_HEIGHT = 18
_NAME = theme.NAME.at(24)


def draw_leaders(pen: Pen, box: Box, progress: Progress, open_ranking: Action) -> None:
    pen.fill(box, theme.PANEL)
    ranking, figure = progress.ranking, main_figure(progress)
    if not ranking:
        _draw_empty(pen, box)
        return
    pen.target(box, "Ranking", open_ranking)
    head, body = box.inset(theme.PAD, theme.GAP).split_rows(theme.LABEL.line, FILL, gap=theme.HAIR)
    shown = ranking[: int(body.h // _LEAST_ROW)]
    left, right = head.columns(2)
    title = "Ranking" if shown == ranking else f"Top {len(shown)} of {len(ranking)}"
    pen.text(left, f"{title} ›", theme.LABEL, theme.SOFT)
    pen.text(right, heading(progress.night.format, figure), theme.LABEL, theme.SOFT, align="right")
    names = (name_in_ranking(progress.night, ranked) for ranked in shown)
    name_width = max(_LEAST_NAME_WIDTH, *(pen.measure(name, _NAME) for name in names))
    figure_width = max(pen.measure(ranked.totals.in_words(figure), _NAME) for ranked in shown)
    rows = body._replace(h=min(body.h, _TALLEST_ROW * len(shown))).rows(len(shown), 0)
    for row, ranked in zip(rows, shown, strict=True):
        rank, middle, number, arrow = row.split_columns(
            _RANK_WIDTH, FILL, figure_width, ARROW_WIDTH, gap=theme.TIGHT + theme.HAIR
        )
        name, bar = middle.split_columns(name_width, FILL)
        words, colour = name_in_ranking(progress.night, ranked), ink_of(progress, ranked)
        if bar.w >= _LEAST_BAR_WIDTH:
            pen.text(name, words, _NAME, colour)
        else:  # Long names need the whole width, so their bars go beneath them.
            both = middle.middle(h=theme.STRONG.line + theme.TIGHT)
            name, bar = both.split_rows(FILL, theme.TIGHT, gap=0)
            pen.text(name, words, theme.STRONG, colour)
        pen.centred(rank, str(ranked.rank), theme.TAG, theme.SOFT)
        draw_share_of_lead(pen, bar, progress, ranked)
        pen.text(number, ranked.totals.in_words(figure), _NAME, align="right")
        draw_climb(pen, arrow, progress.climbs[ranked.player])


def ink_of(progress: Progress, ranked: Ranked) -> theme.Colour:
    return theme.IVORY if progress.night.is_playing(ranked.names) else theme.SOFT


def _draw_empty(pen: Pen, box: Box) -> None:
    bars, words = box.middle(*_EMPTY_SIZE).rows(2)
    for place, bar in enumerate(bars.rows(3)):
        pen.fill(bar._replace(w=bar.w * (4 - place) / 4), theme.KEY, theme.TIGHT)
    pen.centred(words, "The ranking starts with the first result", theme.BODY, theme.SOFT, lines=2)


def draw_share_of_lead(pen: Pen, box: Box, progress: Progress, ranked: Ranked) -> None:
    """A bar whose length is this player's share of the leader's figure."""
    figure = progress.night.format.ranked_by[0]
    own, best = (getattr(each.totals, figure) for each in (ranked, progress.ranking[0]))
    if own > 0:
        length = max(theme.GAP, box.w * float(own / best))
        bar = box.middle(h=min(box.h, _BAR_HEIGHT))._replace(w=length)
        pen.fill(bar, theme.GOLD if ranked.rank == 1 else theme.LINE, bar.h / 4)


def draw_climb(pen: Pen, box: Box, places: int) -> None:
    if places:
        sign, colour = ("▲", theme.GOOD) if places > 0 else ("▼", theme.ALERT)
        pen.sign(box.middle(h=theme.PAD), sign, colour)
