"""A hand that has just been counted from its cards, with its call and the scores."""

from typing import Any

from companion.engine.state import State
from companion.present.view import Ruling
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.play.context import Context
from ui.widgets.hand import CallStepper, draw_call, draw_counted_cards
from ui.widgets.keys import key_row
from ui.widgets.plates import Plate, draw_plate

_SCORES_WIDTH = 230


def draw_ruling(
    context: Context, pen: Pen, box: Box, ruling: Ruling, state: State[Any], stepper: CallStepper
) -> None:
    cards, below, keys = box.split_rows(FILL, FILL, theme.KEY_HEIGHT, gap=theme.TIGHT + theme.HAIR)
    call, scores = below.split_columns(FILL, _SCORES_WIDTH)
    draw_counted_cards(pen, cards, ruling.hand, stepper)
    draw_call(pen, call, ruling.hand, stepper)
    for side, (cell, turn) in enumerate(context.score_cells(scores)):
        with pen.turned(cell, turn) as inside:
            draw_plate(pen, inside, Plate(state.seating.team(side), side, state.scores[side]))
    key_row(pen, keys, ruling.keys, context.perform)
