"""The deck spread in the middle of the table, with each player still in their own place."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from companion.base.cards import DECK, JOKER, Card
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.widgets.badges import BADGE_HEIGHT, Marker, draw_tags
from ui.widgets.cards import SHAPE, card_shaped
from ui.widgets.picker import PICKER_HEIGHT, card_to_pick, picker, picker_width
from ui.widgets.plates import (
    TEAM_DISC,
    Plate,
    crowded_words,
    draw_pips,
    needs_a_button,
    plate_details,
    plate_frame,
    plate_name,
    plate_words,
    team_disc,
)
from ui.widgets.table import RIGHT, Place, places, seats_round

_PLATE = (216, 92)
_LEAST_WIDE_PLATE = 160  # An end of the table that is narrower than this gets a tall plate.
_ROOM_FOR_TAGS, _LEAST_SLOT = 78, 36
_CROWDED_SLOT, _ROOM_FOR_A_NAME = 44, 148
_PIPS_WIDTH = 10
# A tall plate gives these heights to its name, its score and its tags.
_TALL_NAME, _TALL_SCORE, _TALL_DETAILS = 28, 46, 36


class Spread(NamedTuple):
    at: tuple[Place, ...]
    deck: Box
    free: tuple[Box, ...]  # The seats leave these spaces, from the top left to the bottom right.
    joker: Box | None = None  # A joker lies here if it is not in the deck's own box.

    def draw_deck(
        self, pen: Pen, deck: Sequence[Card], pick: Callable[[Card], object], seen: Collection[Card]
    ) -> None:
        picker(pen, self.deck, deck, pick, seen=seen)
        if self.joker:
            card_to_pick(pen, self.joker, JOKER, pick, seen=JOKER in seen, chosen=False)


def spread_of(box: Box, players: int, deck: Sequence[Card]) -> Spread:
    if len(deck) <= len(DECK):
        return _spread_of(box, players, deck)
    # A fourteenth column would squeeze out the ends of the table, so the joker takes the part of
    # the first free space that is nearest to the spades.
    at, cards, (first, *free), _ = _spread_of(box, players, DECK)
    if first.h > first.w:
        joker, first = first.split_rows(theme.TARGET, FILL, gap=theme.TIGHT)
        joker = joker.split_columns(FILL, theme.TARGET)[1]
    else:
        first, joker = first.split_columns(FILL, theme.TARGET, gap=theme.TIGHT)
        joker = joker.split_rows(FILL, theme.TARGET)[1]
    return Spread(at, cards, (first, *free), joker)


def _spread_of(box: Box, players: int, deck: Sequence[Card]) -> Spread:
    top, middle, bottom = box.split_rows(FILL, PICKER_HEIGHT, FILL, gap=theme.TIGHT)
    width = picker_width(deck, box.w - 2 * (_PLATE[0] + theme.TIGHT))
    left, cards, right = middle.split_columns(FILL, width, FILL, gap=theme.TIGHT)
    seats, h = seats_round(players), min(top.h, _PLATE[1])
    if not seats.ends:
        return Spread(places(box, seats, (_PLATE[0], h), curved=False), cards, (left, right))
    w = min(_PLATE[0], cards.columns(len(seats.top), theme.TIGHT)[0].w)
    found, corners = {}, []
    for band, row in ((top, seats.top), (bottom, seats.bottom)):
        row_width = cards.w if len(row) > 1 else w
        first, inner, last = band.split_columns(FILL, row_width, FILL, gap=theme.TIGHT)
        for seat, cell in zip(row, inner.columns(len(row), theme.TIGHT), strict=True):
            found[seat] = cell.middle(w, h)
        corners += [first, last]
    for seat, end in zip(seats.ends, (left, right), strict=True):
        found[seat] = end if end.w < _LEAST_WIDE_PLATE else end.middle(min(end.w, w), h)
    at = tuple(Place(found[seat], seats.edge_of(seat)) for seat in range(players))
    return Spread(at, cards, tuple(corners))


def holds_score(pen: Pen, box: Box, score: int) -> bool:
    """Whether a plate in this box is wide enough to show this score upright."""
    return pen.fits(str(score), theme.SCORE, box.w - 2 * theme.RING)


def plate_with_slot(pen: Pen, box: Box, plate: Plate) -> Box:
    """Draw a plate that has a place for its player's card, and give that place."""
    plate_frame(pen, box, plate)
    if box.h > box.w:
        return _tall_plate(pen, box.inset(theme.RING, theme.GAP), plate)
    inside = box.inset(theme.TIGHT + theme.HAIR, theme.TIGHT)
    if plate.crowded:
        return _crowded_plate(pen, box.inset(theme.TIGHT + theme.HAIR, 0), plate)
    score_width = pen.measure(str(plate.score or 0).zfill(2), theme.SCORE.smallest)
    beside_score = inside.w - score_width - theme.HAIR
    has_tags = plate.score is not None and beside_score >= _ROOM_FOR_TAGS + _LEAST_SLOT
    slot_width = min(inside.h * SHAPE, beside_score - _ROOM_FOR_TAGS if has_tags else beside_score)
    if plate.score is not None and not has_tags:
        slot_width = min(slot_width, max(_LEAST_SLOT, beside_score - 2 * _PIPS_WIDTH))
    slot, words = inside.split_columns(slot_width, FILL, gap=theme.HAIR)
    words = words.inset(min(theme.TIGHT, (words.w - score_width) / 2), theme.HAIR)
    if plate.score is None or has_tags:
        plate_words(pen, words, plate)
    else:
        _narrow_plate(pen, words, plate, score_width)
    return card_shaped(slot.inset(theme.HAIR))


def _crowded_plate(pen: Pen, box: Box, plate: Plate) -> Box:
    """The card lies beside the name if there is width for both, and otherwise under it."""
    if box.w < _CROWDED_SLOT + _ROOM_FOR_A_NAME:
        return card_shaped(crowded_words(pen, box, plate, with_slot=True).inset(1))
    slot, words = box.split_columns(_CROWDED_SLOT, FILL, gap=theme.TIGHT + theme.HAIR)
    crowded_words(pen, words.inset(theme.HAIR, 0), plate)
    return card_shaped(slot.inset(theme.HAIR))


def _narrow_plate(pen: Pen, box: Box, plate: Plate, score_width: float) -> None:
    """It has no line for tags, and its pips stand on end."""
    top, below = box.split_rows(BADGE_HEIGHT, FILL, gap=theme.HAIR)
    plate_name(pen, top, plate, room_for_tags=0)
    beside, score = below.split_columns(FILL, score_width, gap=0)
    if plate.pips and beside.w >= _PIPS_WIDTH:
        with pen.turned(beside._replace(w=_PIPS_WIDTH), RIGHT) as upright:
            draw_pips(pen, upright, plate.pips, plate.inks(pen)[0])
    pen.text(score, str(plate.score), theme.SCORE.smallest, plate.inks(pen)[1], align="right")


def _tall_plate(pen: Pen, box: Box, plate: Plate) -> Box:
    scored = plate.score is not None
    below = (_TALL_SCORE, _TALL_DETAILS) if scored else (0, 0)
    name, slot, score, details = box.split_rows(_TALL_NAME, FILL, *below, gap=theme.HAIR)
    details = details.inset(-theme.HAIR, 0)
    pen.centred(name.inset(-1, 0), plate.name, theme.NAME, plate.inks(pen)[0])
    has_button = scored and needs_a_button(pen, plate, details.w)
    if plate.in_team or has_button:
        # Beside the name, these would leave room for only three letters.
        marks, slot = slot.split_columns(BADGE_HEIGHT, FILL, gap=0)
        disc, button = marks.rows(2, 0)
        if plate.in_team:
            team_disc(pen, disc.middle(w=TEAM_DISC), plate)
        if has_button:
            draw_tags(pen, button, (Marker.DEALER_BUTTON,), plate.inks(pen)[1])
    if scored:
        pen.centred(score, str(plate.score), theme.SCORE.smallest, plate.inks(pen)[1])
        plate_details(pen, details, plate, align="centre")
    return card_shaped(slot.inset(theme.TIGHT, theme.HAIR))
