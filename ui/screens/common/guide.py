"""One page on using the device."""

from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.shell.screen import Screen

_TIPS = (
    ("♠", "Start in two taps", "Tap a game, and then Start. Tap a seat first to give it a name."),
    ("✔", "Score as you play", "Tap who took the trick, or the points pegged. Each tap is saved."),
    ("↶", "Nothing is final", "Undo takes back the last tap. For an earlier one, open ☰ and Log."),
    (
        "♥",
        "Settle an argument",
        "Tap Cards and enter them, and the device rules on tricks and counts.",
    ),
    (
        "★",
        "See it from afar",
        "Big scores fills the screen with them. Any touch brings the table back.",
    ),
    (
        "●",
        "Read the colours",
        "Gold is the likeliest next key. An ivory ring shows whose turn it is.",
    ),
)
_SIGN = 44


class GuideScreen(Screen):
    def paint(self, pen: Pen, box: Box) -> None:
        done = Key("Got it", self.nav.back, suggested=True)
        body = self.bar(
            pen, box, "How to use it", "You play with real cards, and it keeps score", [done]
        )
        for cell, (sign, title, words) in zip(body.grid(2, len(_TIPS) // 2), _TIPS, strict=True):
            pen.fill(cell, theme.PANEL)
            disc, cell = cell.inset(theme.PAD, theme.GAP).split_columns(_SIGN, FILL, gap=theme.PAD)
            disc = disc.middle(h=_SIGN)
            pen.disc(disc, theme.IVORY)
            pen.sign(disc.inset(theme.PAD), sign, theme.INK)
            heading, under = cell.split_rows(theme.NEWS.line, FILL, gap=0)
            pen.text(heading, title, theme.NEWS)
            pen.text(under, words, theme.BODY, theme.SOFT, lines=3)
