"""A player's or a side's name plate, with its score, its part in the deal and its tricks."""

from typing import NamedTuple

from companion.present.view import Progress, Role
from ui.paint import theme
from ui.paint.box import FILL, Box, Share, around
from ui.paint.pen import Pen
from ui.paint.shapes import Align
from ui.paint.theme import Colour, TextStyle
from ui.widgets.badges import BADGE_HEIGHT, Marker, Tag, draw_tags, fitting_tags
from ui.widgets.cards import SHAPE
from ui.widgets.keys import keycaps

_PIP_HEIGHT = 14
_LEAST_PIP = 8
_BAR_HEIGHT, _LEAST_BAR = 8, 40
_ROOM_FOR_A_NAME = 96  # With less than this beside the score, the name goes above it.
# A plate stacks its words if it is at least this tall, both for its width and in units.
_UPRIGHT, _UPRIGHT_HEIGHT = 0.65, 90
TEAM_DISC = 20
_SEAT_KEY = 24
# A crowded plate has these margins above and below, and gives its name the most that it can of
# these heights while a score of the least size still fits under it.
_ABOVE, _BELOW = 2, 5
_NAME_HEIGHTS, _SCORE_HEIGHT = (28, 32), 44


class Plate(NamedTuple):
    name: str
    side: int
    score: int | None = None
    tags: tuple[Tag, ...] = ()  # As many of these are shown as there is room for, from the first.
    pips: Progress | None = None
    on_turn: bool = False
    one_to_win: bool = False
    in_team: bool = False
    sitting_out: bool = False
    crowded: bool = False  # It is one of so many that its name needs the whole of its width.
    digits: int = 2  # The score is sized for at least this many, so that neighbours can match.
    neighbours: tuple[str, ...] = ()  # It is laid out to suit these names too, so scores line up.

    @property
    def name_style(self) -> TextStyle:
        return theme.FAR_NAME if self.crowded else theme.NAME

    @property
    def zeros(self) -> str:
        """What the score is sized for."""
        return "0" * max(self.digits, len(str(self.score)))

    @property
    def all_tags(self) -> tuple[Tag, ...]:
        return (Marker.ONE_TO_WIN, *self.tags) if self.one_to_win else self.tags

    def inks(self, pen: Pen) -> tuple[Colour, Colour]:
        """The colours of the name and of the other words. Both are dark on a filled plate."""
        if self.sitting_out and not self.one_to_win:
            return theme.DIM, theme.DIM
        return (theme.INK, theme.INK) if self.one_to_win else (pen.side(self.side), theme.IVORY)


def draw_plate(pen: Pen, box: Box, plate: Plate) -> None:
    plate_frame(pen, box, plate)
    if plate.crowded:
        crowded_words(pen, box.inset(theme.GAP + theme.HAIR, 0), plate)
        return
    plate_words(
        pen,
        box.inset(theme.PAD, theme.HAIR if box.h < theme.BAR else theme.TIGHT + theme.HAIR),
        plate,
    )


def plate_frame(pen: Pen, box: Box, plate: Plate) -> None:
    """An ivory ring shows whose turn it is."""
    colour = pen.side(plate.side)
    pen.fill(box, colour if plate.one_to_win else theme.DEEP)
    if plate.on_turn:
        pen.outline(box, theme.IVORY, width=theme.RING)
    elif not plate.one_to_win:
        pen.outline(box, theme.KEY if plate.sitting_out else colour)


def plate_words(pen: Pen, box: Box, plate: Plate) -> None:
    if plate.name in pen.seat_keys:
        _words(pen, box, plate)  # A pen from memory would not know of a laptop's keys.
    else:
        pen.from_memory(_words, box, plate)


def _words(pen: Pen, box: Box, plate: Plate) -> None:
    if plate.score is None:
        tags_height = theme.LABEL.line if plate.tags else 0
        both = box.middle(h=min(box.h, theme.NAME.line + tags_height))
        name, tags = both.split_rows(FILL, tags_height, gap=0)
        pen.centred(_beside_its_keys(pen, name, plate), plate.name, theme.NAME, plate.inks(pen)[0])
        draw_tags(pen, tags, plate.tags, plate.inks(pen)[1], "centre")
        return
    if box.h > box.w * _UPRIGHT and not plate.pips and box.h >= _UPRIGHT_HEIGHT:
        _upright(pen, box, plate)
        return
    style = score_style(
        pen, plate.zeros, Box(0, 0, min(box.w / 2, box.w - _ROOM_FOR_A_NAME), box.h * 0.8)
    )
    room = box.w - pen.measure(plate.zeros, style)
    # A long name is put above the score, where it has the whole width, if there is height for that.
    names = (plate.name, *plate.neighbours)
    name_fits = box.h < theme.BAR or all(
        pen.fits(name, theme.FAR_NAME, room - theme.TIGHT) for name in names
    )
    if room >= _ROOM_FOR_A_NAME and name_fits and box.w > 1.6 * box.h:
        words, score = box.split_columns(FILL, pen.measure(plate.zeros, style), gap=theme.TIGHT)
        details_height = min(words.h / 2 + theme.GAP, _details_height(plate))
        words = words.middle(h=min(words.h, theme.NAME.line + details_height))
        name, details = words.split_rows(
            FILL, min(details_height, words.h - theme.LABEL.line), gap=0
        )
    else:
        name_height = max(box.h * 0.34, min(_NAME_HEIGHTS[0], box.h - _SCORE_HEIGHT))
        name, below = box.split_rows(min(theme.NAME.line, name_height), FILL, gap=0)
        style = score_style(pen, plate.zeros, below._replace(w=below.w * 0.55))
        details, score = below.split_columns(FILL, pen.measure(plate.zeros, style), gap=0)
    plate_name(pen, name, plate, details.w)
    plate_details(pen, details, plate)
    pen.text(score, str(plate.score), style, plate.inks(pen)[1], align="right")


def crowded_words(pen: Pen, box: Box, plate: Plate, *, with_slot: bool = False) -> Box:
    """The name goes right across the top. Gives the place for a card, at the left beneath it."""
    _, box, _ = box.split_rows(_ABOVE, FILL, _BELOW, gap=0)
    least, most = _NAME_HEIGHTS
    name, below = box.split_rows(max(least, min(most, box.h - _SCORE_HEIGHT)), FILL, gap=0)
    slot_width = below.h * SHAPE if with_slot else 0
    slot, below = below.split_columns(slot_width, FILL, gap=theme.GAP)
    style = score_style(pen, plate.zeros, below._replace(w=below.w / 2, h=below.h - theme.TIGHT))
    details, score = below.split_columns(FILL, pen.measure(plate.zeros, style), gap=0)
    plate_name(pen, name, plate, details.w)
    plate_details(pen, details, plate)
    pen.text(score, str(plate.score), style, plate.inks(pen)[1], align="right")
    return slot


def _upright(pen: Pen, box: Box, plate: Plate) -> None:
    """A narrow plate has its name, its score and its tags one above another."""
    box = box.inset(-theme.TIGHT - theme.HAIR, 0)
    name, score, tags = box.split_rows(Share(1), Share(2), theme.LABEL.line, gap=0)
    name_ink, ink = plate.inks(pen)
    pen.centred(name, plate.name, theme.NAME, name_ink)
    pen.centred(score, str(plate.score), score_style(pen, plate.zeros, score), ink)
    draw_tags(pen, tags.inset(theme.HAIR, 0), plate.tags, ink, "centre")


def score_style(pen: Pen, digits: str, room: Box, most: TextStyle = theme.SCORE) -> TextStyle:
    """The largest score that fits. It is sized for these digits, so that 5 and 25 are alike."""
    size = min(most.size, room.h * 1.25, most.size * room.w / pen.measure(digits, most))
    return most.at(size // theme.TIGHT * theme.TIGHT)


def plate_name(pen: Pen, box: Box, plate: Plate, room_for_tags: float) -> None:
    if needs_a_button(pen, plate, room_for_tags):
        box, button = box.split_columns(FILL, BADGE_HEIGHT, gap=0)
        draw_tags(pen, button, (Marker.DEALER_BUTTON,), plate.inks(pen)[1])
    if plate.name in pen.seat_keys:
        box = _beside_its_keys(pen, box, plate)  # A team's number would be taken for a key.
    elif plate.in_team:
        disc, box = box.split_columns(TEAM_DISC, FILL, gap=theme.TIGHT)
        team_disc(pen, disc, plate)
    pen.text(box, plate.name, plate.name_style, plate.inks(pen)[0])


def _beside_its_keys(pen: Pen, box: Box, plate: Plate) -> Box:
    """Draw the keys that press this plate, if they are to be shown, and give the room left."""
    if not (keys := pen.seat_keys.get(plate.name)):
        return box
    caps, rest = box.split_columns(len(keys) * (_SEAT_KEY + theme.TIGHT), FILL, gap=theme.HAIR)
    keycaps(pen, caps.middle(h=min(caps.h, _SEAT_KEY)), keys)
    return rest


def needs_a_button(pen: Pen, plate: Plate, room_for_tags: float) -> bool:
    """A dealer whose tag has no room among the others gets a button somewhere else."""
    shown = fitting_tags(pen, plate.all_tags, room_for_tags)
    return Role.DEALER in plate.tags and not {Role.DEALER, Marker.DEALER_BUTTON} & {*shown}


def team_disc(pen: Pen, box: Box, plate: Plate) -> None:
    """Partners share a number as well as a colour."""
    disc = box.middle(h=box.w)
    pen.disc(disc, plate.inks(pen)[0])
    number = theme.IVORY if plate.one_to_win else theme.INK
    pen.centred(disc, str(plate.side + 1), theme.NOTE._replace(bold=True), number)


def _details_height(plate: Plate) -> float:
    if plate.pips:
        return theme.LABEL.line + theme.TIGHT + _PIP_HEIGHT
    return theme.LABEL.line if plate.tags else 0


def plate_details(pen: Pen, box: Box, plate: Plate, align: Align = "left") -> None:
    """The tags, with the pips under them."""
    box = box.middle(h=min(box.h, _details_height(plate)))
    gap = max(0, box.h - theme.LABEL.line - _PIP_HEIGHT)
    words, pips = box.split_rows(FILL, _PIP_HEIGHT if plate.pips else 0, gap=gap)
    draw_tags(pen, words, plate.all_tags, plate.inks(pen)[1], align)
    # Beside a score, a very short bar would look like a minus sign.
    if plate.pips and pips.w >= _LEAST_BAR:
        margin = theme.TIGHT if align == "centre" else 0
        draw_pips(pen, pips.inset(margin, 0), plate.pips, plate.inks(pen)[0])


def draw_pips(pen: Pen, box: Box, pips: Progress, colour: Colour) -> None:
    """A filled pip for each that is done and a ring for each to come, or a bar if they are many."""
    pitch = min(box.w / pips.out_of, box.h * 1.3)
    if pitch < _LEAST_PIP:
        draw_bar(pen, box.middle(h=_BAR_HEIGHT), pips.done / pips.out_of, colour)
        return
    radius = round(pitch * 0.4)
    for place in range(pips.out_of):
        pip = around(box.x + radius + place * pitch, box.centre[1], radius)
        if place < pips.done:
            pen.disc(pip, colour)
        else:
            pen.outline(
                pip, colour if colour == theme.INK else theme.LINE, radius, max(1.5, radius / 7)
            )


def draw_bar(pen: Pen, box: Box, share: float, colour: Colour) -> None:
    pen.disc(box, theme.KEY)
    if share:
        pen.disc(box._replace(w=max(box.h, box.w * share)), colour)
