"""A player's form: a column for each night, with its wins at the bottom."""

from collections.abc import Sequence
from datetime import date

from companion.evening.career import NightsForm
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen

WON, DRAWN, LOST = theme.GOOD, theme.SOFT, theme.mixed(theme.KEY, theme.LINE, 0.35)

_FEWEST_COLUMNS = 6  # Fewer nights than this are drawn no wider.
_BLOCK_SHARE = 0.72  # A column fills this much of its width.
_LOWEST_TOP = 3  # One game alone does not fill the height.
_THINNEST_BLOCK = 8  # Where a game would be thinner than this, like games are drawn as one.
_SWATCH = 12
_LINE = theme.NOTE.line


def draw_form(pen: Pen, box: Box, nights: Sequence[NightsForm]) -> None:
    """If the nights are too many for their figures to be read, the earliest are left out."""
    nights = nights_that_fit(pen, box, nights)
    width = box.w / max(len(nights), _FEWEST_COLUMNS)
    plot, _ = box.split_rows(FILL, 2 * _LINE, gap=theme.TIGHT)
    pen.fill(Box(plot.x, plot.bottom, plot.w, 1), theme.LINE, 0)
    a_game = (plot.h - _LINE) / max(_LOWEST_TOP, *(night.played for night in nights))
    month = None
    for night, column in zip(
        nights, box.middle(w=width * len(nights)).columns(len(nights), 0), strict=True
    ):
        bars, day_box, month_box = column.split_rows(FILL, _LINE, _LINE, gap=0)
        top = _stack(pen, bars._replace(h=plot.h).middle(w=width * _BLOCK_SHARE), night, a_game)
        pen.centred(column._replace(y=top - _LINE, h=_LINE), _figures(night), theme.NOTE)
        day = date.fromisoformat(night.night)
        pen.centred(day_box, str(day.day), theme.NOTE, theme.SOFT)
        if month != (month := (day.year, day.month)):
            pen.centred(month_box, f"{day:%b}", theme.NOTE, theme.SOFT)


def nights_that_fit(pen: Pen, box: Box, nights: Sequence[NightsForm]) -> Sequence[NightsForm]:
    def fit(shown: Sequence[NightsForm]) -> bool:
        return all(pen.fits(_figures(night), theme.NOTE, box.w / len(shown)) for night in shown)

    return next((nights[at:] for at in range(len(nights)) if fit(nights[at:])), nights[-1:])


def draw_key_to_form(pen: Pen, box: Box, nights: Sequence[NightsForm]) -> None:
    """Say what each colour means, at the right of the box."""
    meanings = [("won", WON), *[("drawn", DRAWN)] * any(n.drawn for n in nights), ("lost", LOST)]
    widths = [_SWATCH + theme.PAD + pen.measure(word, theme.NOTE) for word, _ in meanings]
    _, *cells = box.split_columns(FILL, *widths, gap=theme.TIGHT)
    for cell, (word, colour) in zip(cells, meanings, strict=True):
        swatch, label = cell.split_columns(_SWATCH, FILL, gap=theme.TIGHT)
        pen.fill(swatch.middle(h=_SWATCH), colour, theme.HAIR)
        pen.text(label, word, theme.NOTE, theme.SOFT)


def _figures(night: NightsForm) -> str:
    return f"{night.won}/{night.played}"


def _stack(pen: Pen, box: Box, night: NightsForm, a_game: float) -> float:
    """Draw a night's games up from the bottom of the box, and give the top of them."""
    top = box.bottom
    for games, colour in ((night.won, WON), (night.drawn, DRAWN), (night.lost, LOST)):
        for size in [1] * games if a_game >= _THINNEST_BLOCK else [games] * bool(games):
            height = size * a_game
            top -= height
            block = box._replace(y=top, h=max(1, height - theme.HAIR))
            pen.fill(block, colour, min(theme.TIGHT, block.h / 2))
    return top
