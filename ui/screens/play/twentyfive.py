"""Twenty-Five: one tap on whoever took the trick."""

from companion.present.tricks.presenter import TrickView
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
from ui.widgets.keys import even_row
from ui.widgets.table import clear_middle, draw_rail, places, seats_round

_LARGEST_PLATE = (236, 96)
_LOW_PLATE = (236, 80)  # Rows of these leave length for a name on the plates at the ends.
_TRUMPS = 144
_SUITS_WIDTH = 240


def paint(context: Context, pen: Pen, box: Box, view: TrickView) -> None:
    if view.picking:
        trick_cards.paint(context, pen, box, view)
        return
    table, keys = box.split_rows(FILL, theme.KEY_HEIGHT)
    seats = seats_round(len(view.seats))
    is_hemmed_in = context.lying_flat and seats.ends and seats.top[1:]
    largest = _LOW_PLATE if is_hemmed_in else _LARGEST_PLATE
    at = places(table, seats, largest, flat=context.lying_flat)
    draw_rail(pen, table, at)
    draw_seats(context, pen, at, view)
    middle = clear_middle(table, at, _TRUMPS)
    if view.trumps is None:
        between_rows = table.inset(0, at[0].box.h).middle(
            _SUITS_WIDTH, theme.LABEL.line + theme.KEY_HEIGHT
        )
        caption, middle = between_rows.split_rows(FILL, theme.KEY_HEIGHT, gap=0)
        pen.centred(caption.moved(y=-theme.HAIR), "Trumps (optional)", theme.LABEL, theme.SOFT)
    draw_trumps(context, pen, middle, view, view.trumps_note)
    draw_gathering(context, pen, table, at)
    usual = (ranking_key(context), which_wins_key(context), *view.keys)
    even_row(pen, keys, context.keys_or_flag(view, usual), context.perform)
