"""An address of the web board, as a code to scan and as text, with a panel on how it stands."""

from typing import NamedTuple

from companion.store.web_board import PORT
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.widgets.badge import AMISS, Badge
from ui.widgets.qr import QrCode, qr_code

_ADDRESS_HEIGHT = 60
_ADDRESS = theme.TextStyle(30, theme.GAME_TEXT, bold=True)


class Address(NamedTuple):
    host: str
    text: str
    code: QrCode

    @classmethod
    def of(cls, host: str, key: str) -> "Address":
        text = f"http://{host}:{PORT}/{key}/"
        return cls(host, text, qr_code(text))


def draw_address(pen: Pen, box: Box, address: Address | None) -> Box:
    """Draw the code and the text, or their empty places, and give the room beside the code."""
    top, foot = box.split_rows(FILL, _ADDRESS_HEIGHT)
    square, side = top.split_columns(top.h, FILL)
    if address:
        address.code.draw(pen, square)
        pen.fill(foot, theme.PANEL)
        pen.centred(foot.inset(theme.PAD, 0), address.text, _ADDRESS)
    else:
        for place, missing in ((square, "The code to scan"), (foot, "The address to type")):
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
