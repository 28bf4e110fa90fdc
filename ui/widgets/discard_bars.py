"""A pair of bars for each discard: the hand that it keeps, and what it puts in the crib."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.cribbage.odds.discard import Discard
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.widgets.cards import draw_card

HAND_COLOUR, OWN_CRIB_COLOUR, THEIR_CRIB_COLOUR = theme.GOOD, theme.SIDES[1], theme.SIDES[5]
_HAND_SHARE, _CRIB_SHARE = 0.64, 0.34  # The two bars differ in thickness as well as in colour.
_THICKEST_ROW = 44
_LEGEND_HEIGHT, _SWATCH_WIDTH = 24, 20
_CARD_WIDTH, _LONE_CARD_WIDTH, _TALLEST_CARD = 42, 64, 40
_NET_WIDTH, _MARK_WIDTH = 52, 50


class _Scale(NamedTuple):
    """Where no points lie on the screen, and the width of one point."""

    zero: float
    point: float


def draw_discards(
    pen: Pen, box: Box, ranked: Sequence[Discard], yours: Discard | None, *, own_crib: bool
) -> None:
    """One's own crib adds to the end of the hand's bar. The other side's points the other way."""
    pen.fill(box, theme.PANEL)
    head, body = box.inset(theme.GAP, theme.TIGHT).split_rows(_LEGEND_HEIGHT, FILL, gap=0)
    laid_width = _LONE_CARD_WIDTH if len(ranked[0].cards) == 1 else 2 * _CARD_WIDTH + theme.HAIR
    widths = (laid_width, FILL, _NET_WIDTH, _MARK_WIDTH)
    lay, legend, net, _ = head.split_columns(*widths, gap=theme.TIGHT)
    pen.centred(lay, "Lay", theme.NOTE, theme.SOFT)
    pen.text(net, "In all", theme.NOTE, theme.SOFT, align="right")
    track = legend.inset(theme.TIGHT, 0)
    _legend(pen, track, own_crib)
    scale = _scale(track, ranked, own_crib)
    for row, choice in zip(body.rows(len(ranked), 0), ranked, strict=True):
        if choice == yours:
            pen.fill(row.inset(-theme.TIGHT, 0), theme.KEY, theme.TIGHT)
        laid, _, net, mark = row.split_columns(*widths, gap=theme.TIGHT)
        cells = laid.middle(h=min(_TALLEST_CARD, row.h - theme.HAIR))
        for cell, card in zip(
            cells.columns(len(choice.cards), theme.HAIR), choice.cards, strict=True
        ):
            draw_card(pen, cell, card)
        _bars(pen, row, choice, scale, own_crib)
        is_best = choice.net == ranked[0].net
        colour = theme.GOLD if is_best and choice != yours else theme.IVORY
        figure = f"{choice.net:z.1f}".replace("-", "−")
        pen.text(net, figure, theme.LABEL._replace(bold=True), colour, align="right")
        verdict = "Best" if is_best else ""
        pen.centred(mark, "Yours" if choice == yours else verdict, theme.NOTE, colour)


def _scale(track: Box, ranked: Sequence[Discard], own_crib: bool) -> _Scale:
    left = 0 if own_crib else max(choice.crib for choice in ranked)
    right = max(choice.net if own_crib else choice.hand for choice in ranked)
    point = (track.w - theme.HAIR) / (left + right)
    zero = track.x if own_crib else track.x + left * point + theme.HAIR
    return _Scale(zero, point)


def _bars(pen: Pen, row: Box, choice: Discard, scale: _Scale, own_crib: bool) -> None:
    hand = row._replace(x=scale.zero, w=choice.hand * scale.point)
    width = choice.crib * scale.point
    start = hand.right + theme.HAIR if own_crib else hand.x - theme.HAIR - width
    _hand_bar(pen, hand)
    _crib_bar(pen, row._replace(x=start, w=width), own_crib)


def _hand_bar(pen: Pen, box: Box) -> None:
    pen.fill(box.middle(h=min(box.h, _THICKEST_ROW) * _HAND_SHARE), HAND_COLOUR, theme.HAIR)


def _crib_bar(pen: Pen, box: Box, own_crib: bool) -> None:
    colour = OWN_CRIB_COLOUR if own_crib else THEIR_CRIB_COLOUR
    pen.fill(box.middle(h=min(box.h, _THICKEST_ROW) * _CRIB_SHARE), colour, theme.HAIR)


def _legend(pen: Pen, box: Box, own_crib: bool) -> None:
    left, right = box.columns(2, 0)
    hand, crib = (left, right) if own_crib else (right, left)
    swatch, words = hand.split_columns(_SWATCH_WIDTH, FILL, gap=theme.TIGHT)
    _hand_bar(pen, swatch)
    pen.text(words, "Hand", theme.NOTE, theme.SOFT)
    swatch, words = crib.split_columns(_SWATCH_WIDTH, FILL, gap=theme.TIGHT)
    _crib_bar(pen, swatch, own_crib)
    pen.text(words, "Your crib" if own_crib else "Their crib", theme.NOTE, theme.SOFT)
