"""What the window shows: the device's screen, alone or inside the simulator."""

import logging
from functools import partial

from hw.events import Clock
from ui.app import sim_panel
from ui.paint import theme
from ui.paint.box import Box, Point
from ui.paint.pen import Pen, Ruler
from ui.paint.shapes import Action
from ui.shell.shell import Shell

log = logging.getLogger(__name__)


class WindowContent:
    def __init__(self, shell: Shell, clock: Clock) -> None:
        self.shell = shell
        self._panel = (
            sim_panel.SimPanel(shell, shell.devices.simulator, clock)
            if shell.devices.simulator
            else None
        )
        self._shown: object = None
        self.touched = False  # This is set once a person has touched the screen or a key.

    @property
    def panel(self) -> sim_panel.SimPanel | None:
        return self._panel if self.shell.settings.now.simulator_panel else None

    @property
    def size(self) -> tuple[int, int]:
        return sim_panel.SIZE if self.panel else (theme.WIDTH, theme.HEIGHT)

    def picture(self, box: Box, ruler: Ruler) -> Pen:
        try:
            return self._picture(box, ruler)
        except Exception as error:
            log.exception("A screen cannot be drawn")
            stuck_at_home = len(self.shell.stack.screens) == 1 and not self.shell.table.has_game
            if stuck_at_home:
                raise
            self.shell.give_up_screen(error)
            return self.picture(box, ruler)

    def _picture(self, box: Box, ruler: Ruler) -> Pen:
        settings = self.shell.settings.now
        pen = Pen(ruler, four_colours=settings.four_colours, large_text=settings.large_text)
        if panel := self.panel:
            self._shown = panel.live()
            box = panel.paint(pen, box)
        self.shell.paint(pen, box)
        return pen

    def act(self, action: Action | None) -> None:
        self.touched = True
        self.shell.act(action)

    def ignore(self, spot: Point, why: str) -> None:
        self.shell.ignore(spot, why)

    def key_meaning(self) -> object:
        return self.shell.key_meaning()

    def poll(self) -> None:
        if self._panel:
            self._panel.poll()
        self.shell.poll()
        if (panel := self.panel) and panel.live() != self._shown:
            self.shell.on_change()

    def type(self, text: str) -> None:
        if self.shell.stack.top.takes_typing:
            self.shell.act(partial(self.shell.stack.top.typed, text))

    def key(self, name: str, *, down: bool) -> None:
        """A named key of a PC's keyboard. Letters arrive through `type`."""
        shell = self.shell
        self.touched |= bool(name)
        if name == "Escape":
            if down:
                shell.act(shell.escape)
        elif down and shell.stack.top.takes_typing:
            if typed := {"Backspace": "\b", "Enter": "\n"}.get(name):
                self.type(typed)
        elif self.panel and shell.devices.simulator and name in sim_panel.SHORTCUTS:
            (shell.devices.simulator.push if down else shell.devices.simulator.release)(
                sim_panel.SHORTCUTS[name]
            )
