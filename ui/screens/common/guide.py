"""One page on using the device."""

from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.shell.screen import Screen

_TIPS = (
    ("♠", "Start in two taps", "Tap a game, and then Start. To name a player, tap their seat."),
    (
        "✔",
        "Score as you play",
        "Tap who took the trick, or the points. Gold is the usual next tap.",
    ),
    ("↶", "Nothing is final", "Undo takes back the last tap. For an earlier one, open ☰ and Log."),
    ("♥", "Settle an argument", "Tap Cards and enter them, to have tricks and hands checked."),
    (
        "★",
        "See it from afar",
        "Tap “Big scores” for huge numbers. Any touch brings the table back.",
    ),
    (
        "●",
        "Buttons and a reader",
        "If they are fitted, the bottom line says what each button does.",
    ),
)
_SIGN = 44


class GuideScreen(Screen):
    def paint(self, pen: Pen, box: Box) -> None:
        done = Key("Got it", self.nav.back, suggested=True)
        body = self.bar(
            pen, box, "How to use it", "Play with real cards. This page stays in Settings", [done]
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
