"""The review of a finished game: the device's panels, each also in words for a screen reader."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from companion.base.seating import Seating
from companion.engine.game import Game
from companion.games import review_of
from companion.present.review.reviewer import Breakdown, Review
from companion.present.review.timeline import per_cent
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.widgets.breakdown import lines_of
from ui.widgets.review import breakdown_of, charts_of

_CHART_HEIGHT = 190
_LINE_HEIGHT = 22


class ShownPanel(NamedTuple):
    title: str
    height: int
    draw: Callable[[Pen, Box], None]
    in_words: str


def review_panels(game: Game) -> list[ShownPanel]:
    state, seating = game.state, game.setup.seating
    if not state.over or state.abandoned or state.reported:
        return []
    review = review_of(game)
    chart, *_ = charts_of(game, review)
    shown = [ShownPanel(chart.title, _CHART_HEIGHT, chart.draw, _chart_in_words(game, review))]
    if breakdown := review.breakdown:
        (panel,) = breakdown_of(game, review)
        height = _LINE_HEIGHT * (sum(lines_of(seating, breakdown)) + 1)
        words = ". ".join(_breakdown_in_words(seating, breakdown))
        shown.append(ShownPanel(panel.title, height, panel.draw, words))
    return shown


def _chart_in_words(game: Game, review: Review) -> str:
    said, winner = ["A chart of the game, deal by deal"], game.state.winner
    if review.has_chances and winner is not None:
        lowest = min(moment.chances[winner] for moment in review.moments if moment.chances)
        said.append(f"At its lowest, the winner's chance was {per_cent(lowest)}")
    if review.turning_point:
        said.append(f"The moment it turned: {review.turning_point.words}")
    return ". ".join(said)


def _breakdown_in_words(seating: Seating, breakdown: Breakdown) -> Iterator[str]:
    for title, points, usual in breakdown.sources:
        each = seating.each_side(points)
        if usual:
            each = [f"{one} against a usual {n:.0f}" for one, n in zip(each, usual, strict=True)]
        yield f"{title}: {', '.join(each)}"
    if players := breakdown.players:
        for name, figures in zip(seating.names, players.seats, strict=True):
            pairs = zip(players.titles, figures, strict=True)
            yield f"{name}: {', '.join(f'{title.lower()} {figure}' for title, figure in pairs)}"
    yield from breakdown.notes
