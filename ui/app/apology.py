"""What a Pi shows when its games cannot be opened. It has no terminal to say so in."""

from hw import power
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action


class Apology:
    size = (theme.WIDTH, theme.HEIGHT)

    def __init__(self, reason: str) -> None:
        self._reason = reason

    def picture(self, box: Box) -> Pen:
        pen = Pen()
        pen.fill(box, theme.FELT, 0)
        title, body = box.inset(60).cut_top(60)
        keys, reason = body.cut_bottom(64)
        pen.title(title, "Table Companion cannot start", 34, theme.GOLD)
        pen.text(reason, f"{self._reason}.", 22, align="centre", lines=7)
        off, again = keys.columns(2)
        pen.key(off, "Shut down", power.shut_down)
        pen.key(again, "Restart", power.restart)
        return pen

    def act(self, action: Action | None) -> None:
        if action:
            action()

    def key_meaning(self) -> object:
        return None
