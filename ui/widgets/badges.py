"""Badges: a sign on a disc, and the line of a plate that gives a player's part in the deal."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from companion.present.view import Role
from companion.present.words import ONE_TO_WIN, ROLE_WORDS
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Align
from ui.paint.theme import Colour


class Marker(Enum):
    """A badge that is not a role."""

    ONE_TO_WIN = ONE_TO_WIN
    DEALER_BUTTON = "D"  # Where the word does not fit, the dealer has a button with its initial.


Tag = Role | Marker | str
BADGE_HEIGHT = theme.TAG.line
_SIGN_SHARE = 0.48
_BADGES = {*Marker, Role.DEALER, Role.ALONE, Role.MAKER, Role.BIDDER, Role.CRIB}
_BADGE = theme.TAG._replace(bold=True)


class Badge(NamedTuple):
    sign: str
    colour: Colour = theme.IVORY
    ink: Colour = theme.INK

    def draw(self, pen: Pen, box: Box) -> None:
        side = min(box.w, box.h)
        pen.disc(box.middle(side, side), self.colour)
        pen.sign(box.middle(side * _SIGN_SHARE, side * _SIGN_SHARE), self.sign, self.ink)


WELL, AMISS = Badge("✔", theme.GOOD), Badge("✕", theme.ALERT)
NEITHER = Badge("○", theme.KEY, theme.IVORY)


def fitting_tags(pen: Pen, tags: Sequence[Tag], width: float) -> list[Tag]:
    """As many tags as fit at their full size."""
    return next((choice for choice in _choices(tags) if _row_width(pen, choice) <= width), [])


def draw_tags(pen: Pen, box: Box, tags: Sequence[Tag], ink: Colour, align: Align = "left") -> None:
    shown = fitting_tags(pen, tags, box.w)
    row = box.middle(_row_width(pen, shown) if align == "centre" else box.w, BADGE_HEIGHT)
    cells = row.split_columns(*(_width(pen, tag) for tag in shown), gap=theme.TIGHT)
    for cell, tag in zip(cells, shown, strict=True):
        if tag in _BADGES:
            pen.disc(cell.inset(1), theme.IVORY)
            pen.centred(cell, _words(tag), _BADGE, theme.INK)
        else:
            # At some window sizes, text is drawn a little wider than it was measured.
            pen.centred(cell.inset(-theme.HAIR, 0), _words(tag), theme.TAG, ink)


def _words(tag: Tag) -> str:
    if isinstance(tag, Role):
        return ROLE_WORDS[tag]
    return tag.value if isinstance(tag, Marker) else tag


def _choices(tags: Sequence[Tag]) -> Iterator[list[Tag]]:
    """The tags to try, best first. Plain words are dropped before any badge is shortened."""
    badges = [tag for tag in tags if tag in _BADGES]
    plain = [tag for tag in tags if tag not in _BADGES]
    for count in range(len(plain), -1 if badges else 0, -1):
        yield [*badges, *plain[:count]]
    short: list[Tag] = [Marker.DEALER_BUTTON if tag is Role.DEALER else tag for tag in badges]
    if short:
        yield short
    if Marker.ONE_TO_WIN in badges:
        # The plate's filled face and its pips say this too.
        yield from _choices([tag for tag in badges if tag is not Marker.ONE_TO_WIN])
    yield from ([tag] for tag in short)


def _row_width(pen: Pen, tags: Sequence[Tag]) -> float:
    return sum(_width(pen, tag) + theme.TIGHT for tag in tags) - theme.TIGHT


def _width(pen: Pen, tag: Tag) -> float:
    if tag in _BADGES:
        return max(BADGE_HEIGHT, pen.measure(_words(tag), _BADGE) + theme.GAP)
    return pen.measure(_words(tag), theme.TAG)
