"""An address of the web board, as a code to scan and as text, with a panel on how it stands."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from companion.store.board_keys import PORT
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.widgets.badges import AMISS, Badge

_QUIET_ZONE = 4  # The standard asks for a blank margin of this many modules.

_ADDRESS_HEIGHT = 60
_ADDRESS = theme.TextStyle(30, theme.GAME_TEXT, bold=True)


class QrCode(NamedTuple):
    side: int  # This counts the modules across, with the margin.
    bars: tuple[Box, ...]  # Each is a run of dark modules in one row, measured in modules.

    def draw(self, pen: Pen, box: Box) -> None:
        pen.fill(box, theme.WHITE, theme.TIGHT)
        # With every edge on a whole unit, bars that touch meet at the same pixel and leave no seam.
        module = int(min(box.w, box.h) // self.side)
        code = box.middle(module * self.side, module * self.side)
        left, top = round(code.x), round(code.y)
        for bar in self.bars:
            pen.fill(Box(*(module * n for n in bar)).moved(left, top), theme.BLACK, 0)


@lru_cache(maxsize=16)
def qr_code(text: str) -> QrCode:
    """This is too slow for a frame the first time, so it belongs in a task."""
    import segno

    rows = [list(row) for row in segno.make_qr(text, error="m").matrix_iter(border=_QUIET_ZONE)]
    bars = []
    for y, row in enumerate(rows):
        for is_dark, run in groupby(range(len(row)), row.__getitem__):
            if is_dark:
                columns = list(run)
                bars.append(Box(columns[0], y, len(columns), 1))
    return QrCode(len(rows), tuple(bars))


class Address(NamedTuple):
    host: str
    text: str
    code: QrCode

    @classmethod
    def of(cls, host: str, key: str) -> "Address":
        text = cls.text_of(host, key)
        return cls(host, text, qr_code(text))

    @staticmethod
    def text_of(host: str, key: str) -> str:
        return f"http://{host}:{PORT}/{key}/"


def draw_address(
    pen: Pen, box: Box, address: Address | None, text: str = "The address to type"
) -> Box:
    """Draw the code and the text, or their empty places, and give the room beside the code."""
    top, foot = box.split_rows(FILL, _ADDRESS_HEIGHT)
    square, side = top.split_columns(top.h, FILL)
    if address:
        address.code.draw(pen, square)
        pen.fill(foot, theme.PANEL)
        pen.centred(foot.inset(theme.PAD, 0), address.text, _ADDRESS)
    else:
        for place, missing in ((square, "The code to scan"), (foot, text)):
            pen.outline(place, theme.LINE)
            inside = place.inset(theme.WIDE, theme.TIGHT)
            pen.centred(inside, f"{missing} will be here", theme.BODY, theme.SOFT, lines=2)
    return side


def draw_standing(pen: Pen, box: Box, badge: Badge, title: str, words: str, gives: str) -> None:
    """`gives` says what anyone who has the address can get from it."""
    pen.fill(box, theme.PANEL)
    head, detail, foot = box.inset(theme.PAD).split_rows(
        theme.TITLE.line, FILL, 3 * theme.LABEL.line, gap=theme.TIGHT
    )
    disc, heading = head.split_columns(head.h, FILL, gap=theme.PAD)
    badge.draw(pen, disc)
    pen.text(heading, title, theme.NEWS)
    pen.text(detail, words, theme.BODY, theme.ALERT if badge is AMISS else theme.IVORY, lines=3)
    pen.text(foot, gives, theme.LABEL, theme.SOFT, lines=3)
