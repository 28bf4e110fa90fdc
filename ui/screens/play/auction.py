"""Auction 45s: the bid is made in the middle of the table, and totals lie along its foot."""

from dataclasses import replace
from functools import partial

from companion.engine.log import add
from companion.games.auction.rules.deal import bids_in
from companion.games.auction.rules.entries import Bid
from companion.games.auction.shown.presenter import AuctionView
from companion.present.view import Question, seat_keys
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import KeyAsked
from ui.screens.play import trick_cards
from ui.screens.play.layouts import Context
from ui.screens.play.tricks import (
    draw_gathering,
    draw_seats,
    draw_trumps,
    ranking_key,
    which_wins_key,
)
from ui.widgets.keys import draw_key, draw_keys, even_row, performing
from ui.widgets.table import clear_middle, draw_rail, places, seats_round

_LARGEST_PLATE = (244, 96)
_TRUMPS = 144
_CHOICES_WIDTH = 264
_PASS_WIDTH = 170
_CARDS_WIDTH, _CAPTION_WIDTH = 96, 104


def paint(context: Context, pen: Pen, box: Box, view: AuctionView) -> None:
    # Scanned cards stay on show after the last trick, but the picker gives way to the table.
    if view.picking and (view.wants_a_card or context.picker_key):
        keys = (view.passing, *view.keys) if view.passing else view.keys
        trick_cards.paint(context, pen, box, replace(view, keys=keys))
        return
    table, foot = box.split_rows(FILL, theme.TALL_KEY - theme.TIGHT)
    at = places(table, seats_round(len(view.seats)), _LARGEST_PLATE, flat=context.lying_flat)
    draw_rail(pen, table, at)
    draw_seats(context, pen, at, view)
    middle = table.middle(_CHOICES_WIDTH, theme.LABEL.line + theme.TALL_KEY)
    if view.wants_the_best:
        _asking(pen, middle, view.prompt)
    elif view.trumps:
        draw_trumps(context, pen, clear_middle(table, at, _TRUMPS), view, view.trumps_note)
    else:
        _bidding(context, pen, middle, view)
    draw_gathering(context, pen, table, at)
    if view.totals and not view.flag:
        _totals(context, pen, foot, view)
    else:
        last = view.missed if view.picking and view.missed else which_wins_key(context)
        usual = (*view.keys[::-1], ranking_key(context), last)
        even_row(pen, foot, context.keys_or_flag(view, usual), context.perform)


def _asking(pen: Pen, box: Box, question: str) -> None:
    """The question that holds up the score takes the middle of the table."""
    pen.fill(box, theme.DEEP)
    pen.text(box.inset(theme.TIGHT), question, theme.NEWS, align="centre", lines=2)


def _bidding(context: Context, pen: Pen, box: Box, view: AuctionView) -> None:
    """The middle of the table asks for each part of the bid in turn."""
    caption, row = box.split_rows(FILL, theme.TALL_KEY, gap=0)
    if view.passing:
        words = "Tap the highest bidder, or"
        draw_key(pen, row.middle(w=_PASS_WIDTH), view.passing, context.perform)
        _ask_for_a_bid(context, pen)
    else:
        words = "The winning bid" if view.bids else "Trumps (optional)"
        keys = view.bids or view.suits
        draw_keys(pen, row.columns(len(keys), theme.TIGHT), keys, context.perform)
    pen.centred(caption.moved(y=-theme.HAIR), words, theme.LABEL, theme.SOFT)


def _ask_for_a_bid(context: Context, pen: Pen) -> None:
    """A bid that is typed before its bidder asks whose it is."""

    def ask_who(points: int) -> None:
        bidders = seat_keys(context.setup.seating, lambda seat: add(Bid(seat, points)))
        context.perform(Question(f"Who bid {points}?", bidders))

    bids = tuple(
        KeyAsked(str(points), partial(ask_who, points), meaning=f"a bid of {points}")
        for points in bids_in(context.setup)
    )
    how = "Press the bidder's number, and then type the bid · Space: all pass"
    pen.asked = pen.asked._replace(numbers=bids, seats_first=True, how=how)


def _ask_for_a_trick(context: Context, pen: Pen, view: AuctionView) -> None:
    """A seat's number takes the trick, unless it is also a total."""
    takers = tuple(
        KeyAsked(key, performing(context.perform, seat.effect), meaning=f"a trick to {seat.name}")
        for seat in view.seats
        for key in pen.seat_keys.get(seat.name, ())
    )
    if takers:
        how = "Type a player's number for a trick, or the bidder's total, and then Enter"
        pen.asked = pen.asked._replace(numbers=(*pen.asked.numbers, *takers), how=how)


def _totals(context: Context, pen: Pen, box: Box, view: AuctionView) -> None:
    cards, caption, totals = box.split_columns(_CARDS_WIDTH, _CAPTION_WIDTH, FILL)
    draw_key(pen, cards, view.keys[-1], context.perform)
    pen.text(caption, "The bidder's side took", theme.LABEL, align="right", lines=2)
    draw_keys(pen, totals.columns(len(view.totals), theme.TIGHT), view.totals, context.perform)
    _ask_for_a_trick(context, pen, view)
