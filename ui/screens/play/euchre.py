"""Euchre: each side's score beside the table, with trumps in its middle."""

from companion.games.euchre.shown.presenter import EuchreView
from companion.present.view import SideView
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.play import trick_cards
from ui.screens.play.layouts import Context
from ui.screens.play.tricks import (
    draw_gathering,
    draw_seats,
    draw_trumps,
    ranking_key,
    which_wins_key,
)
from ui.widgets.badges import Marker, draw_tags
from ui.widgets.keys import draw_key, even_row, performing
from ui.widgets.plates import Plate, draw_bar, draw_pips, plate_frame, score_style
from ui.widgets.table import draw_rail, places, seats_round

_PANEL_WIDTH = 226
_LARGEST_PLATE = (150, 64)
_SCORED_PLATE = (236, 96)
_STAGE_WIDTH = 156
_PASS_KEY = (170, 64)
_CORNER_KEY_WIDTH = 124
_RENEGE_WIDTH = 92
_PROGRESS_HEIGHT = 12
_TRICKS_HEIGHT = 44
_MOST_SEGMENTS = 15


def paint(context: Context, pen: Pen, box: Box, view: EuchreView) -> None:
    if view.picking:
        trick_cards.paint(context, pen, box, view)
        return
    above, foot = box.split_rows(FILL, theme.TALL_KEY - theme.TIGHT)
    table = above if len(view.sides) == len(view.seats) else _panels(context, pen, above, view)
    _table(context, pen, table, view)
    _keys(context, pen, foot, view)


def _panels(context: Context, pen: Pen, box: Box, view: EuchreView) -> Box:
    """Draw each partnership's score, and give the room that is left for the table."""
    panels, table = box.split_columns(_PANEL_WIDTH, FILL, gap=theme.PAD)
    cells = panels.rows(len(view.sides), theme.TIGHT + theme.HAIR)
    # Lying flat, the first side's panel is the one nearer to its seat at the bottom.
    for cell, side in zip(cells[::-1] if context.lying_flat else cells, view.sides, strict=True):
        with pen.turned(cell, context.facing_seat(side.side)) as inside:
            _panel(pen, inside, side, has_target=not view.stage)
        pen.target(cell, side.name, performing(context.perform, side.effect))
    return table


def _table(context: Context, pen: Pen, table: Box, view: EuchreView) -> None:
    """Three players have no panels, so each has their score on their own plate."""
    scored = len(view.sides) == len(view.seats)
    largest = _SCORED_PLATE if scored else _LARGEST_PLATE
    at = places(table, seats_round(len(view.seats)), largest, flat=context.lying_flat)
    draw_rail(pen, table, at)
    draw_seats(context, pen, at, view, scored=scored)
    middle = table.inset(largest[0], at[0].box.h).inset(theme.GAP)
    if view.suits:
        draw_trumps(context, pen, middle, view, "")
    elif view.passing:
        # It is far from the results, so that a second tap on one cannot pass the next hand.
        draw_key(pen, middle.middle(*_PASS_KEY), view.passing, context.perform)
    else:
        words = "If all pass twice, the dealer must name trumps"
        pen.centred(middle, words, theme.BODY, theme.SOFT, lines=3)
    (top_left, top_right), (bottom_left, bottom_right) = (
        row.split_columns(_CORNER_KEY_WIDTH, FILL, _CORNER_KEY_WIDTH)[::2]
        for row in table.split_rows(theme.KEY_HEIGHT, FILL, theme.KEY_HEIGHT)[::2]
    )
    corners = (bottom_right,) if scored else (top_right, top_left)
    for cell, key in zip(corners, view.extras, strict=False):
        pen.fill(cell, theme.PANEL, theme.KEY_RADIUS)
        draw_key(pen, cell, key, context.perform)
    if view.stage:
        cell = bottom_left._replace(w=_STAGE_WIDTH)
        pen.fill(cell, theme.DEEP, theme.KEY_RADIUS)
        pen.centred(cell, view.stage, theme.STRONG)
    draw_gathering(context, pen, table, at)


def _keys(context: Context, pen: Pen, box: Box, view: EuchreView) -> None:
    if view.flag:
        even_row(pen, box, view.flag.keys, context.perform)
        return
    keys, renege, results = box.split_columns(_PANEL_WIDTH, _RENEGE_WIDTH, FILL)
    even_row(pen, keys, view.keys, context.perform)
    draw_key(pen, renege, view.renege, context.perform)
    # Until there is a maker, the results' room holds keys that cannot change the score.
    tools = ranking_key(context), which_wins_key(context)
    even_row(pen, results, view.results or tools, context.perform)


def _panel(pen: Pen, box: Box, side: SideView, *, has_target: bool) -> None:
    plate = Plate(side.name, side.side, side.score, one_to_win=side.one_to_win)
    name_ink, ink = plate.inks(pen)
    plate_frame(pen, box, plate)
    name, middle, progress = box.inset(theme.PAD, theme.GAP).split_rows(
        theme.NAME.line, FILL, _PROGRESS_HEIGHT if has_target else 0, gap=theme.TIGHT
    )
    pen.text(name, side.name, theme.NAME, name_ink)
    if middle.w > middle.h:
        score, tricks = middle.columns(2, theme.TIGHT)
    else:
        score, tricks = middle.split_rows(FILL, _TRICKS_HEIGHT, gap=0)
    pen.centred(score, str(side.score), score_style(pen, "0" * len(str(side.score)), score), ink)
    caption, pips = tricks.middle(h=_TRICKS_HEIGHT).rows(2, 0)
    pen.text(caption, "Tricks", theme.LABEL, ink)
    if side.tricks:
        draw_pips(pen, pips, side.tricks, name_ink)
    if side.one_to_win:
        draw_tags(pen, progress, (Marker.ONE_TO_WIN,), ink, "centre")
    elif has_target:
        _progress(pen, progress, side)


def _progress(pen: Pen, box: Box, side: SideView) -> None:
    done, out_of = side.progress
    if out_of > _MOST_SEGMENTS:
        draw_bar(pen, box, done / out_of, pen.side(side.side))
        return
    for point, segment in enumerate(box.columns(out_of, theme.HAIR + 1)):
        pen.fill(segment, pen.side(side.side) if point < done else theme.KEY, theme.TIGHT)
