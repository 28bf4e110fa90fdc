"""What a Pi shows when its games cannot be opened. It has no terminal to say so in."""

from companion.present.view import Key
from hw import power
from ui.paint import theme
from ui.paint.box import FILL, Box, Point
from ui.paint.pen import Pen, Ruler
from ui.paint.shapes import Action
from ui.widgets.keys import even_row


class Apology:
    size = (theme.WIDTH, theme.HEIGHT)

    def __init__(self, reason: str) -> None:
        self._reason = reason

    def picture(self, box: Box, ruler: Ruler) -> Pen:
        pen = Pen(ruler)
        pen.glow(box, theme.FELT, theme.FELT_EDGE)
        title, reason, foot = box.inset(theme.TALL_KEY).split_rows(
            theme.TALL_KEY, FILL, theme.TALL_KEY
        )
        pen.centred(title, "Table Companion cannot start", theme.TITLE)
        pen.centred(reason, f"{self._reason}.", theme.BODY, lines=int(reason.h // theme.BODY.line))
        keys = (Key("Shut down", power.shut_down), Key("Restart", power.restart))
        even_row(pen, foot, keys, lambda effect: self.act(effect if callable(effect) else None))
        return pen

    def ignore(self, spot: Point, why: str) -> None:
        """Both keys end the app, so a bounce on one needs no word."""

    def act(self, action: Action | None) -> None:
        if action:
            action()

    def key_meaning(self) -> object:
        return None
