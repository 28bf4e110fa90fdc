"""The line under a game: what the buttons do now, and any fault or the state of the match."""

from collections.abc import Callable

from companion.base.wording import plural
from companion.table.interpreter import Interpreter
from companion.table.table import Table
from ui.hardware.controls import Controls
from ui.hardware.devices import Devices
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen

FOOTER = 20


class StatusLine:
    def __init__(
        self,
        interpreter: Interpreter,
        table: Table,
        controls: Controls,
        devices: Devices,
        banner: Callable[[], str],
    ) -> None:
        self._interpreter, self._table = interpreter, table
        self._controls, self._devices, self._banner = controls, devices, banner

    def draw(self, pen: Pen, body: Box) -> Box:
        over, match = self._interpreter.game.state.over, self._table.match
        buttons = self._interpreter.buttons if self._devices.has_buttons else ""
        if buttons and not over and (without := self._controls.buttons.count(None)):
            buttons += f" · No button for {plural(without, 'player')}"
        faults, banner = self._devices.faults, self._banner()
        aside = faults[0] if faults else banner or ("" if over else match.words)
        if not (faults or banner) and 6.8 * len(buttons + aside) > body.w:
            aside = aside and match.briefly
        if not (buttons or aside):
            return body
        footer, body = body._replace(h=body.h + theme.GAP - 2).cut_bottom(FOOTER, 3)
        left, right = footer.cut_left(min(6.8 * len(buttons), footer.w - 6.8 * min(len(aside), 52)))
        pen.text(left, buttons, 14, theme.SOFT)
        pen.text(right, aside, 14, theme.ALERT if faults else theme.GOLD, align="right")
        return body
