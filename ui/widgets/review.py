"""The review of a game, as panels: its chances, its scores, and where its points came from."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.engine.game import Game
from companion.games import review_of
from companion.present.review.reviewer import Review
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.widgets.breakdown import draw_breakdown
from ui.widgets.chance_chart import draw_chance_chart
from ui.widgets.score_chart import draw_score_chart

_HEADING = 26
_ARROW = 12
_CHART, _BREAKDOWN = Share(7), Share(5)


class Panel(NamedTuple):
    name: str
    title: str
    draw: Callable[[Pen, Box], None]


def charts_of(game: Game, review: Review) -> list[Panel]:
    """With no model of the chances there is only the chart of the scores."""
    charts = [("Chances", "Chance of winning", draw_chance_chart)] if review.has_chances else []
    scores = "The scores: lowest wins" if game.setup.lowest_wins else "The scores"
    return [
        Panel(name, title, partial(draw, state=game.state, review=review))
        for name, title, draw in (*charts, ("Scores", scores, draw_score_chart))
    ]


def breakdown_of(game: Game, review: Review) -> list[Panel]:
    if review.breakdown is None:
        return []
    draw = partial(draw_breakdown, seating=game.setup.seating, breakdown=review.breakdown)
    return [Panel("Points", "Where the points came from", draw)]


def draw_panel(pen: Pen, box: Box, panel: Panel, next_name: str = "") -> None:
    pen.fill(box, theme.PANEL)
    heading, body = box.inset(theme.PAD, theme.GAP).split_rows(_HEADING, FILL, gap=theme.HAIR)
    if next_name:
        width = pen.measure(next_name, theme.NOTE)
        heading, name, arrow = heading.split_columns(FILL, width, _ARROW, gap=theme.HAIR)
        pen.text(name, next_name, theme.NOTE, theme.SOFT, align="right")
        pen.sign(arrow.middle(h=_ARROW), "❯", theme.SOFT)
    fits = pen.fits(panel.title, theme.KEY_LABEL, heading.w)
    pen.text(heading, panel.title if fits else panel.name, theme.KEY_LABEL)
    panel.draw(pen, body)


class ReviewPanels:
    """Works out a game's review once, and remembers which panel a tap has turned to."""

    def __init__(self) -> None:
        self._known: tuple[Game, Review] | None = None
        self._taps = 0

    def side_by_side(self, pen: Pen, box: Box, game: Game) -> None:
        review = self._review_of(game)
        for panel in breakdown_of(game, review):
            box, beside = box.split_columns(_CHART, _BREAKDOWN)
            draw_panel(pen, beside, panel)
        self._in_turn(pen, box, charts_of(game, review))

    def one_at_a_time(self, pen: Pen, box: Box, game: Game) -> None:
        review = self._review_of(game)
        self._in_turn(pen, box, charts_of(game, review) + breakdown_of(game, review))

    def _in_turn(self, pen: Pen, box: Box, panels: list[Panel]) -> None:
        shown, following = (panels[(self._taps + step) % len(panels)] for step in (0, 1))
        draw_panel(pen, box, shown, following.name if panels[1:] else "")
        if panels[1:]:
            pen.target(box, f"Show the {following.name.lower()}", self._turn)

    def _turn(self) -> None:
        self._taps += 1

    def _review_of(self, game: Game) -> Review:
        if self._known is None or self._known[0] is not game:
            self._known, self._taps = (game, review_of(game)), 0
        return self._known[1]
