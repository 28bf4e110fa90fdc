"""A trick followed card by card, with each card in front of its player or beside their name."""

from collections.abc import Sequence
from math import copysign

from companion.present.presenter import CARD_WAS_MISSED
from companion.present.tricks.presenter import TrickView
from companion.present.view import Key, Role, SeatView
from ui.paint import theme
from ui.paint.box import FILL, Box, around
from ui.paint.pen import Pen
from ui.screens.play.layouts import Context
from ui.screens.play.tricks import (
    draw_gathering,
    draw_seats,
    draw_suit_keys,
    ranking_key,
    seat_plate,
)
from ui.widgets.cards import SHAPE, card_shaped, draw_card, empty_slot, missed_card, suit_disc
from ui.widgets.keys import draw_key, even_row, performing
from ui.widgets.plates import Plate
from ui.widgets.spread import holds_score, plate_with_slot, spread_of
from ui.widgets.table import Edges, Place, draw_rail, places, seats_round
from ui.widgets.trumps import fits_trump_keys

_PLATE_WHILE_SCANNING = (200, 80)
_CROWDED_PLATE = (164, 80)
_TRUMPS = 84
_TALLEST_CARD = 100
_STAR = 10
_WIDE_CORNER = 200
_MOST_KEYS = 5
_NOTHING_MISSED = Key(CARD_WAS_MISSED, None, why_not="No card has been played. Show it again")


def paint(context: Context, pen: Pen, box: Box, view: TrickView) -> None:
    if context.picker_key:
        _while_scanning(context, pen, box, view, context.picker_key)
    else:
        _while_picking(context, pen, box, view)


def _while_scanning(context: Context, pen: Pen, box: Box, view: TrickView, picker_key: Key) -> None:
    table, keys = box.split_rows(FILL, theme.KEY_HEIGHT)
    seats = seats_round(len(view.seats))
    crowded = seats.ends and len(seats.top) > 1
    at = places(
        table, seats, _CROWDED_PLATE if crowded else _PLATE_WHILE_SCANNING, flat=context.lying_flat
    )
    draw_rail(pen, table, at)
    felt = table.inset(0, at[0].box.h + theme.TIGHT + theme.HAIR)
    if view.suits and view.trumps is None and not any(seat.card for seat in view.seats):
        draw_suit_keys(context, pen, felt, view)
    else:
        cells, trumps = _card_places(felt, seats, at)
        for cell, place, seat in zip(cells, at, view.seats, strict=True):
            pen.stroke((cell.centre, place.box.centre), pen.side(seat.side), theme.EDGE + 1)
        for cell, seat in zip(cells, view.seats, strict=True):
            pen.fill(cell, theme.PANEL, theme.GAP)
            _seats_card(pen, cell, seat)
        _trumps(pen, trumps, view, view.bid)
    draw_seats(context, pen, at, view)
    draw_gathering(context, pen, table, at)
    usual = (view.missed or _NOTHING_MISSED, *view.keys[:-1], picker_key, *view.keys[-1:])
    if len(usual) < _MOST_KEYS:
        usual = (usual[0], ranking_key(context), *usual[1:])
    even_row(pen, keys, context.keys_or_flag(view, usual), context.perform)


def _card_places(felt: Box, seats: Edges, at: Sequence[Place]) -> tuple[list[Box], Box]:
    """A place for each seat's card, on its own side of the table, and a place for trumps.

    If the top row has no middle seat, trumps take that place. Otherwise they lie in the very
    middle, and the middle cards stand a little to one side of them.
    """
    h = min(_TALLEST_CARD, (felt.h - theme.GAP) / 2)
    middle, trumps_in_a_row = felt.centre[0], len(seats.top) % 2 == 0
    # With nobody at the ends, and few at the top, there is room to spread the cards out.
    roomy = not seats.ends and len(seats.top) <= 2
    step = h * SHAPE + (2 * theme.WIDE if roomy else theme.GAP)
    found = {}
    for row, y, at_top in ((seats.top, felt.y, True), (seats.bottom, felt.bottom - h, False)):
        for place, seat in enumerate(row):
            if trumps_in_a_row and not at_top:
                x = (place - len(row) // 2) * (step + theme.WIDE)
            else:
                on_the_left = (len(row) + 1) // 2 if at_top else len(row) // 2
                steps = place - on_the_left + 1 / 2
                x = steps * step + copysign(_TRUMPS / 2, steps)
            found[seat] = Box(middle + x, y, 0, h).middle(w=h * SHAPE)
    for seat in seats.ends:
        plate = at[seat].box
        x = plate.right + step / 2 if plate.x < middle else plate.x - step / 2
        found[seat] = Box(x, felt.y, 0, felt.h).middle(h * SHAPE, h)
    trumps = felt._replace(h=h) if trumps_in_a_row else felt
    return [found[seat] for seat in range(len(at))], trumps.middle(w=_TRUMPS - theme.GAP)


def _seats_card(pen: Pen, box: Box, seat: SeatView) -> None:
    """The card that is winning has a gold edge, and a star for those who cannot see gold."""
    if seat.card:
        draw_card(pen, box, seat.card, ruled_on=seat.winning)
    elif seat.missed:
        missed_card(pen, box)
    elif Role.GONE in seat.roles:
        # A narrow plate has no room to say so in words.
        pen.sign(box.middle(h=theme.GAME_TEXT), "✕", theme.DIM)
    else:
        empty_slot(pen, box, wanted=seat.on_turn)
    if seat.winning:
        # On a narrow card the star moves out to the corner, so as not to hide the rank.
        inwards = _STAR - theme.HAIR if box.w > theme.TARGET else theme.HAIR
        star = around(box.right - inwards, box.y + inwards, _STAR)
        pen.disc(star, theme.GOLD)
        pen.sign(star.inset(theme.TIGHT), "★", theme.INK)


def _trumps(pen: Pen, box: Box, view: TrickView, note: str) -> None:
    """The turned card while it is on the table, and after that the trump suit."""
    if view.trumps and not view.turned:
        note_height = theme.NOTE.line if note else 0
        both = box.middle(h=min(box.h, box.w + note_height))
        disc, under = both.split_rows(FILL, note_height, gap=0)
        suit_disc(pen, disc, view.trumps)
        if note:
            pen.fill(under, theme.PANEL, theme.GAP)
            pen.centred(under, note, theme.NOTE)
        return
    both = box.middle(h=min(box.h, box.w / SHAPE + theme.NOTE.line))
    pen.fill(both, theme.PANEL, theme.GAP)
    face, under = both.split_rows(FILL, theme.NOTE.line, gap=0)
    if view.turned:
        draw_card(pen, card_shaped(face), view.turned)
    else:
        empty_slot(pen, card_shaped(face), "" if view.turning else "?", wanted=view.turning)
    pen.centred(under, "Turned" if view.turned or view.turning else "Trumps", theme.NOTE)


def _while_picking(context: Context, pen: Pen, box: Box, view: TrickView) -> None:
    """The deck is spread in the middle of the table, and the players sit round it."""
    box, deck = box.inset(-theme.TIGHT, 0), context.setup.deck
    spread = spread_of(box, len(view.seats), deck)
    trumps, *for_keys = spread.free
    draw_rail(pen, box, spread.at)
    spread.draw_deck(pen, deck, context.pick, seen=view.seen)
    suits_are_wanted = view.suits and view.trumps is None and not view.turning
    if suits_are_wanted and fits_trump_keys(trumps.inset(theme.GAP, 0), view.suits):
        draw_suit_keys(context, pen, trumps.inset(theme.GAP, 0), view)
    else:
        note = view.bid or context.setup.ranking_name
        _trumps(pen, trumps.middle(w=min(trumps.w, _TRUMPS)), view, note)
    for place, seat in zip(spread.at, view.seats, strict=True):
        plate = seat_plate(view, seat)
        with pen.turned(place.box, _turn_for(context, pen, place, plate)) as inside:
            slot = plate_with_slot(pen, inside, plate)
            _seats_card(pen, slot, seat)
        pen.target(place.box, seat.name, performing(context.perform, seat.effect))
    draw_gathering(context, pen, box, spread.at)
    # The last key is always the way back to taps, so the keys are laid from the last.
    usual = (*view.keys[:-1], *filter(None, [view.missed]), *view.keys[-1:])
    keys = context.keys_or_flag(view, usual)
    for cell, key in zip(_key_cells(for_keys, len(keys))[::-1], reversed(keys), strict=False):
        pen.fill(cell, theme.PANEL, theme.KEY_RADIUS)
        draw_key(pen, cell, key, context.perform)


def _turn_for(context: Context, pen: Pen, place: Place, plate: Plate) -> int:
    """A plate at an end lies on its side if that is the only way to show a long score."""
    if holds_score(pen, place.box, plate.score or 0):
        return context.facing(place.edge)
    return place.edge


def _key_cells(free: Sequence[Box], keys: int) -> list[Box]:
    """A tall space holds a column of keys. A corner holds one, or two if it is wide."""
    if len(free) == 1:
        return free[0].rows(max(keys, 3), theme.TIGHT)
    return [
        cell.middle(h=theme.TALL_KEY)
        for corner in free
        for cell in corner.columns(2 if corner.w > _WIDE_CORNER else 1)
    ]
