"""How a game ended: each side's score, and the review if the game was scored here."""

from math import ceil
from typing import Any

from companion.engine.game import Game
from companion.engine.state import State
from companion.present.words import result_tags
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.widgets.plates import Plate, draw_plate
from ui.widgets.review import ReviewPanels

_MOST_IN_A_LINE = 3
_TALLEST_PLATE = 104
_FINAL_SCORE = theme.SCORE.at(60)


def has_a_score_line(game: Game) -> bool:
    """Two scores fit in the top bar, which leaves all the room under it for the review."""
    return game.setup.seating.sides == 2 and not game.state.reported


def draw_score_line(pen: Pen, bar: Box, game: Game) -> Box:
    """Draw the two scores at the right of the bar, best first, and give the room that is left."""
    state = game.state
    first, second = _best_first(state)
    parts = (
        (str(state.scores[first]), _FINAL_SCORE, pen.side(first)),
        # A dash beside a minus sign would be hard to read.
        ("to" if min(state.scores) < 0 else "–", theme.TITLE, theme.SOFT),
        (str(state.scores[second]), _FINAL_SCORE, pen.side(second)),
    )
    widths = (pen.measure(words, style) + theme.TIGHT for words, style, _ in parts)
    rest, _, *cells = bar.split_columns(FILL, theme.GAP, *widths, gap=0)
    for cell, (words, style, colour) in zip(cells, parts, strict=True):
        pen.centred(cell, words, style, colour)
    return rest


def draw_outcome(
    pen: Pen, box: Box, game: Game, panels: ReviewPanels | None, *, under_the_scores: bool = False
) -> None:
    """With no panels, the review's place says that it is on its way.

    `under_the_scores` says that the bar above has a score line, so that no plates are needed.
    """
    if game.state.reported:
        _only_the_scores(pen, box, game)
        return
    if not under_the_scores:
        box = draw_plates(pen, box, game)
    if why := why_it_was_won(game.state):
        above, box = box.split_rows(theme.STRONG.line, FILL, gap=theme.TIGHT)
        pen.centred(above, why, theme.KEY_LABEL, theme.GOLD)
    if panels:
        (panels.side_by_side if under_the_scores else panels.one_at_a_time)(pen, box, game)
    else:
        pen.fill(box, theme.PANEL)
        pen.centred(box.inset(theme.PAD), "How it went…", theme.BODY, theme.SOFT)


def result_plate(game: Game, side: int) -> Plate:
    """How a side finished. Every side's score is sized for the longest of them."""
    state = game.state
    digits = max(2, *(len(str(score)) for score in state.scores))
    tags = result_tags(state, side)
    names = tuple(map(state.seating.team, range(state.seating.sides)))
    score = None if state.unscored else state.scores[side]
    return Plate(names[side], side, score, tags, digits=digits, neighbours=names)


def _best_first(state: State[Any]) -> list[int]:
    return sorted(
        state.setup.best_first(state.scores),
        key=lambda side: (side != state.winner, side in state.gone),
    )


def _only_the_scores(pen: Pen, box: Box, game: Game) -> None:
    sides = game.setup.seating.sides
    plates, note = box.split_rows(FILL, theme.BODY.line, gap=theme.TIGHT)
    rows = ceil(sides / _MOST_IN_A_LINE)
    for side, cell in enumerate(plates.grid(ceil(sides / rows), rows)[:sides]):
        draw_plate(pen, cell, result_plate(game, side))
    what = "winner" if game.state.unscored else "final score"
    pen.centred(note, f"Only the {what} was entered", theme.BODY, theme.SOFT)


def draw_plates(pen: Pen, box: Box, game: Game) -> Box:
    """Draw each side's last score, whose colour is the key to the charts, and give the rest."""
    sides = game.setup.seating.sides
    columns = ceil(sides / _MOST_IN_A_LINE)
    rows = ceil(sides / columns)
    scores, rest = box.split_columns(Share(2 * columns), Share(3))
    tallest = rows * (_TALLEST_PLATE + theme.GAP) * (2 if sides == 2 else 1)
    cells = scores._replace(h=min(scores.h, tallest)).grid(columns, rows, theme.TIGHT)
    for cell, side in zip(cells, _best_first(game.state), strict=False):
        draw_plate(pen, cell, result_plate(game, side))
    return rest


def why_it_was_won(state: State[Any]) -> str:
    """The last call, if the scores alone do not show who won."""
    if state.winner is None or state.reported:
        return ""
    return "" if state.setup.leaders(state.scores) == [state.winner] else state.call
