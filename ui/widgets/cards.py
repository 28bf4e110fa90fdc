"""Playing cards. A large one has its pips or its court emblem, and a small one is kept plain."""

from collections.abc import Sequence

from companion.base.cards import JACK, JOKER, KING, QUEEN, Card, Suit, Trumps
from ui.paint import theme
from ui.paint.box import FILL, Box, around
from ui.paint.pen import Pen
from ui.paint.theme import Colour, TextStyle

SHAPE = 0.7  # A card's width is this share of its height.
_LARGE, _MEDIUM = 104, 68  # A card needs this height for all its pips, or for a corner index.
_RANK = TextStyle(20, theme.SMALLEST_TEXT, bold=True)
_EMBLEMS = {JACK: "♞", QUEEN: "♛", KING: "♚", JOKER.rank: "☺"}
_JOKER_SIGN = "✦"  # It is not a star, because that marks the card that is winning.
NO_TRUMPS_SIGN = "NT"

# For each rank, how far down the pips are in the two outer columns, and in the middle one.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (0, 1)),
    3: ((), (0, 1 / 2, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (1 / 2,)),
    6: ((0, 1 / 2, 1), ()),
    7: ((0, 1 / 2, 1), (1 / 4,)),
    8: ((0, 1 / 2, 1), (1 / 4, 3 / 4)),
    9: ((0, 1 / 3, 2 / 3, 1), (1 / 2,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


def card_shaped(box: Box) -> Box:
    """The largest box of a card's shape that fits in the middle of this one."""
    h = min(box.h, box.w / SHAPE)
    return box.middle(h * SHAPE, h)


def draw_card(pen: Pen, box: Box, card: Card, *, ruled_on: bool = False, dim: bool = False) -> None:
    """A card that is being ruled on has a gold edge. A dim one is no longer in play."""
    pen.from_memory(_card, box, card, ruled_on, dim)  # A deck is half the work of its screen.


def _card(pen: Pen, box: Box, card: Card, ruled_on: bool, dim: bool) -> None:
    ink = pen.suit_colours[card.suit] if card.suit else theme.INK
    if ruled_on:
        pen.fill(box.inset(-theme.RING), theme.GOLD, _radius(box) + theme.RING)
    elif box.h >= _MEDIUM and not dim:
        pen.fill(box.moved(1, theme.HAIR), theme.SHADOW, _radius(box))
    pen.fill(box, theme.PANEL if dim else theme.IVORY, _radius(box))
    if box.h >= _MEDIUM and not ruled_on:
        # Without an edge, cards that overlap would run together.
        pen.outline(box, theme.CARD_EDGE, _radius(box), 1)
    ink = theme.IDLE.label if dim else ink
    if card.suit is None and card != JOKER:  # Only its rank is known.
        pen.centred(box.inset(theme.HAIR), card.corner, _RANK.at(min(box.w, box.h) * 0.6), ink)
        return
    sign = card.suit.sign if card.suit else _JOKER_SIGN
    if box.h < _MEDIUM:
        _plain(pen, box, card, sign, ink)
        return
    large = box.h >= _LARGE
    _index(pen, box, card, sign, ink, box.w * (0.3 if large else 0.5))
    if large:
        beside = Box(box.x + box.w * 0.3, box.y, box.w * 0.66, box.h)
        _centre(pen, beside.inset(0, box.h * 0.08), card, sign, ink)
    else:
        emblem = around(box.x + box.w * 0.64, box.y + box.h * 0.72, box.w * 0.25)
        pen.sign(emblem, _EMBLEMS.get(card.rank, sign), ink)


def _radius(box: Box) -> float:
    return min(theme.GAP, round(box.w / 7))


def _plain(pen: Pen, box: Box, card: Card, sign: str, ink: Colour) -> None:
    """The rank and the suit, side by side on a wide card and one above the other on the rest."""
    if box.w > 1.3 * box.h:
        size = min(box.h * 0.7, box.w * 0.4)
        style = _RANK.at(size)
        both = box.middle(w=pen.measure(card.corner, style) + size * 0.85)
        rank, suit = both.split_columns(FILL, size * 0.85, gap=0)
    else:
        size = box.h * 0.47
        rank, suit = box.inset(1, box.h * 0.05).rows(2, 0)
    pen.centred(rank, card.corner, _RANK.at(size), ink)
    pen.sign(suit.middle(h=size * 0.75), sign, ink)


def _index(pen: Pen, box: Box, card: Card, sign: str, ink: Colour, width: float) -> None:
    rank = Box(box.x + theme.HAIR, box.y + theme.TIGHT, width, width * 0.85)
    pen.centred(rank, card.corner, _RANK.at(width * 0.95), ink)
    pen.sign(rank.moved(y=rank.h * 0.95).middle(h=width * 0.5), sign, ink)


def _centre(pen: Pen, box: Box, card: Card, sign: str, ink: Colour) -> None:
    if card.rank in _EMBLEMS:
        frame = box.inset(theme.HAIR, 0)
        pen.fill(frame, theme.COURT, theme.TIGHT)
        pen.outline(frame, ink, theme.TIGHT, 1)
        pen.sign(frame.middle(h=frame.w * 0.72), _EMBLEMS[card.rank], ink)
    elif card.rank in _PIPS:
        outer, middle = _PIPS[card.rank]
        radius = box.w * (0.16 if len(outer) < 4 else 0.135)
        field = box.inset(radius * 1.35)
        for x, heights in ((field.x, outer), (field.centre[0], middle), (field.right, outer)):
            for down in heights:
                # As on a real card, the pips in the lower half are upside down.
                pip = around(x, field.y + field.h * down, radius)
                pen.sign(pip, sign, ink, quarters=2 if down > 1 / 2 else 0)
    else:
        pen.sign(box.middle(h=box.w * 0.72), sign, ink)


def card_back(pen: Pen, box: Box) -> None:
    pen.fill(box, theme.IVORY, _radius(box))
    pen.fill(box.inset(theme.HAIR + 1), theme.CARD_BACK, _radius(box) - theme.HAIR)
    pen.outline(box.inset(theme.GAP), theme.COURT, theme.HAIR, 1)


def missed_card(pen: Pen, box: Box) -> None:
    """A card that was played, but that nobody entered."""
    pen.fill(box, theme.IVORY, _radius(box))
    pen.fill(box.inset(theme.HAIR), theme.CARD_BACK, _radius(box) - theme.HAIR)
    pen.sign(box.middle(h=min(box.h, box.w) * 0.6), "?", theme.WHITE)


def empty_slot(pen: Pen, box: Box, words: str = "", *, wanted: bool = False) -> None:
    """The place for a card. The one that is wanted next has an ivory edge."""
    pen.outline(box, theme.IVORY if wanted else theme.LINE, _radius(box))
    pen.centred(box.inset(1), words, theme.NOTE, theme.SOFT, lines=2)


def card_row(pen: Pen, box: Box, cards: Sequence[Card]) -> None:
    """Cards side by side from the left, narrowed if that is the only way to fit them all."""
    w = min(box.h * SHAPE, (box.w + theme.HAIR) / max(1, len(cards)) - theme.HAIR)
    for cell, card in zip(box.split_columns(*[w] * len(cards), gap=theme.HAIR), cards, strict=True):
        draw_card(pen, cell, card)


def suit_disc(pen: Pen, box: Box, suit: Trumps) -> None:
    """Trumps, as a disc that is as large as the box allows."""
    disc = around(*box.centre, round(min(box.w, box.h) / 2))
    pen.disc(disc, theme.IVORY)
    if isinstance(suit, Suit):
        pen.sign(disc.middle(h=disc.h * 0.56), suit.sign, pen.suit_colours[suit])
    else:
        pen.centred(disc.inset(disc.w / 8), NO_TRUMPS_SIGN, _RANK.at(disc.h * 0.42), theme.INK)
