"""One table of a round: its number, who sits there, who deals, and its score."""

from collections.abc import Sequence
from math import ceil
from statistics import median

from companion.base.seating import in_name_order
from companion.base.wording import listed
from companion.evening.nights.progress import Sitting
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.theme import TextStyle
from ui.widgets.badges import BADGE_HEIGHT, Marker, draw_tags

FOOT_HEIGHT = 28
_MOST_ROWS = 3
_DISC, _SMALL_DISC = 54, 32
_NARROW = 300  # A card that is less wide than this has the small disc.
_TALLEST_SIDE = 60
_LARGEST_NAME, _LARGEST_SCORE = 34, 46
_NAME_SHARE, _SCORE_SHARE = 0.72, 0.84  # Each is this much of the height of a side's row.
_NUMBER_SHARE = 0.58
_SCORE_WIDTH = 1 / 8  # A score is no larger than this much of the width of its card.
_SIZE_STEP = 4
_DEALER_WIDTH = BADGE_HEIGHT + theme.HAIR
_TABLE_SHARE, _LEAST_TABLE, _RAIL = 0.44, 0.2, 6


def draw_table(pen: Pen, box: Box, sitting: Sitting) -> None:
    """A row for each side. The dealer is marked until there is a score."""
    seating, game = sitting.setup.seating, sitting.scored
    is_narrow = box.w < _NARROW
    gap = theme.TIGHT if is_narrow else theme.GAP
    disc, words = box.inset(theme.TIGHT + gap, theme.TIGHT).split_columns(
        _SMALL_DISC if is_narrow else min(_DISC, box.h / 2), FILL, gap=gap
    )
    _number(pen, disc, sitting)
    if seating.sides > _MOST_ROWS:
        _many_sides(pen, words, sitting)
        return
    sides = range(seating.sides)
    rows = words.middle(h=min(words.h, len(sides) * _TALLEST_SIDE)).rows(len(sides), 0)
    figure = theme.FIGURE.at(min(_LARGEST_SCORE, rows[0].h * _SCORE_SHARE, box.w * _SCORE_WIDTH))
    if game and not game.scores:
        figure = figure.at(min(figure.size, theme.NEWS_TEXT))  # It is a word.
    score_width = max(pen.measure(game.figure_of(s), figure) for s in sides) if game else 0
    dealer_width = 0 if game else _DEALER_WIDTH
    cells = [row.split_columns(dealer_width, FILL, score_width, gap=theme.TIGHT) for row in rows]
    largest = min(_LARGEST_NAME, rows[0].h * _NAME_SHARE)
    style = _shared_style(pen, sitting.sides, cells[0][1].w, largest)
    for side, (button, name, score) in enumerate(cells):
        pen.text(name, sitting.sides[side], style, theme.SIDES[side])
        if game:
            colour = theme.IVORY if game.winner in (None, side) else theme.SOFT
            weight = figure._replace(bold=game.winner == side)
            pen.text(score, game.figure_of(side), weight, colour, align="right")
        elif side == sitting.setup.dealer:
            draw_tags(pen, button, [Marker.DEALER_BUTTON], theme.IVORY)


def draw_tile(pen: Pen, box: Box, sitting: Sitting, *, is_chosen: bool) -> None:
    """In a hall a table is only its number, which fades once its result is in.

    It is round, with a rail, so that it is never taken for a key of the pad beside it.
    """
    size = min(box.w, box.h)
    table = box.middle(size, size)
    ink, note = (theme.INK, theme.INK) if is_chosen else (theme.IVORY, theme.GOOD)
    if sitting.is_finished and not is_chosen:
        pen.disc(table, theme.PANEL)
    else:
        pen.disc(table, theme.WOOD)
        pen.disc(table.inset(theme.TIGHT), theme.IVORY if is_chosen else theme.FELT)
    if not sitting.scored:
        pen.centred(table, str(sitting.table), theme.FIGURE, ink)
        return
    both = table.middle(h=theme.STRONG.line + theme.NOTE.line).inset(theme.TIGHT, 0)
    number, under = both.split_rows(FILL, theme.NOTE.line, gap=0)
    pen.centred(number, str(sitting.table), theme.STRONG, ink)
    words = "live" if sitting.is_live else "–".join(map(str, sitting.result))
    if sitting.is_finished and (sitting.is_of_a_drive or not pen.fits(words, theme.NOTE, under.w)):
        pen.sign(under.inset(0, theme.HAIR), "✔", note)
    else:
        pen.centred(under, words, theme.NOTE, note)


def draw_from_above(pen: Pen, box: Box, sitting: Sitting) -> None:
    """Four players in their places round the table, with the dealer at the bottom."""
    inside = box.inset(theme.GAP)
    names = sitting.setup.seating.names
    on_left, on_right = (pen.measure(name, theme.NAME.at(_LARGEST_NAME)) for name in names[1::2])
    room = inside.w - 2 * theme.GAP
    size = min(inside.h * _TABLE_SHARE, max(inside.w * _LEAST_TABLE, room - on_left - on_right))
    # The table moves off centre to give a long name the room that a short one can spare.
    to_its_left = median(((room - size) / 2, on_left, room - size - on_right))
    table = inside.middle(size, size)._replace(x=inside.x + to_its_left + theme.GAP)
    top, bottom, left, right = inside.without(table.inset(-theme.GAP))
    pen.disc(table, theme.WOOD)
    pen.disc(table.inset(_RAIL), theme.FELT)
    pen.centred(table, str(sitting.table), theme.BANNER.at(size / 2 // _SIZE_STEP * _SIZE_STEP))
    largest = min(_LARGEST_NAME, top.h * 3 / 4)
    across = size + 2 * (min(left.w, right.w) + theme.GAP)
    widths = across - 2 * (_DEALER_WIDTH + theme.TIGHT), left.w, across, right.w
    styles = [_shared_style(pen, [name], w, largest) for name, w in zip(names, widths, strict=True)]
    near = table.middle(w=across)._replace(h=min(top.h, theme.NAME.at(largest).line))
    pen.text(left, names[1], styles[1], theme.SIDES[1], align="right")
    pen.centred(near._replace(y=top.bottom - near.h), names[2], styles[2], theme.SIDES[0])
    pen.text(right, names[3], styles[3], theme.SIDES[1])
    seat = near._replace(y=bottom.y).middle(w=min(widths[0], pen.measure(names[0], styles[0])))
    pen.centred(seat, names[0], styles[0], theme.SIDES[0])
    button = seat._replace(x=seat.x - _DEALER_WIDTH - theme.TIGHT, w=_DEALER_WIDTH)
    draw_tags(pen, button, [Marker.DEALER_BUTTON], theme.IVORY)


def can_be_drawn_from_above(sitting: Sitting) -> bool:
    seating = sitting.setup.seating
    is_named = sitting.sides == (seating.team(0), seating.team(1))
    return sitting.game is None and len(seating) == 4 and is_named


def draw_foot(
    pen: Pen, box: Box, out: Sequence[str], *, legend: bool, are_teams: bool = False
) -> None:
    """The line under the tables says who sits out and, if there is room, what the D means."""
    sit = "sit" if out[1:] or are_teams else "sits"
    words = f"{listed(sorted(out, key=in_name_order))} {sit} out" if out else ""
    meaning = "deals first"
    widths = _DEALER_WIDTH, pen.measure(meaning, theme.LABEL)
    resting, button, rest = box.inset(theme.TIGHT, 0).split_columns(FILL, *widths, gap=theme.TIGHT)
    if legend and pen.measure(words, theme.STRONG) <= resting.w:
        draw_tags(pen, button, [Marker.DEALER_BUTTON], theme.IVORY)
        pen.text(rest, meaning, theme.LABEL, theme.SOFT)
    else:
        resting = resting.joined(rest)
    pen.text(resting, words, theme.STRONG)


def _number(pen: Pen, box: Box, sitting: Sitting) -> None:
    if sitting.is_live:
        box, word = box.middle(h=min(box.h, box.w + theme.NOTE.line)).split_rows(
            FILL, theme.NOTE.line, gap=0
        )
        pen.centred(word, "live", theme.NOTE._replace(bold=True), theme.GOOD)
    size = min(box.w, box.h)
    disc = box.middle(size, size)
    pen.disc(disc, theme.KEY)
    pen.centred(disc, str(sitting.table), theme.FIGURE.at(size * _NUMBER_SHARE))


def _many_sides(pen: Pen, box: Box, sitting: Sitting) -> None:
    """Imported records can bring a game of any kind, with up to nine scores."""
    game = sitting.game
    assert game
    lines = ceil(pen.measure(game.score_line, theme.LABEL) / box.w) + 1
    both = box.middle(h=min(box.h, theme.STRONG.line + lines * theme.LABEL.line))
    top, under = both.split_rows(theme.STRONG.line, FILL, gap=0)
    pen.text(top, game.outcome, theme.STRONG)
    pen.text(under, game.score_line, theme.LABEL, theme.SOFT, lines=int(under.h // theme.NOTE.line))


def _shared_style(pen: Pen, names: Sequence[str], width: float, largest: float) -> TextStyle:
    """One size for all these names, which is the size that the longest allows."""
    widest = max(pen.measure(name, theme.NAME) for name in names)
    size = min(largest, theme.NAME.size * width / widest)
    return theme.NAME.at(size // 2 * 2)  # Each size opens the font again, so odd ones are not used.
