"""What the window shows: the device's screen, alone or inside the simulator."""

import logging
from functools import partial

from hw.events import Clock
from ui import sim_panel, theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.shell import Shell

log = logging.getLogger(__name__)


class Stage:
    def __init__(self, shell: Shell, clock: Clock) -> None:
        self.shell = shell
        self._panel = sim_panel.SimPanel(shell, shell.simulator, clock) if shell.simulator else None
        self._shown: object = None
        self.touched = False  # by a person, ever

    @property
    def panel(self) -> sim_panel.SimPanel | None:
        return self._panel if self.shell.settings.simulator_panel else None

    @property
    def size(self) -> tuple[int, int]:
        return sim_panel.SIZE if self.panel else (theme.WIDTH, theme.HEIGHT)

    def picture(self, box: Box) -> Pen:
        try:
            return self._picture(box)
        except Exception as error:
            log.exception("A screen cannot be drawn")
            stuck_at_home = len(self.shell.screens) == 1 and not self.shell.table.has_game
            if stuck_at_home:
                raise
            self.shell.give_up_screen(error)
            return self.picture(box)

    def _picture(self, box: Box) -> Pen:
        pen = Pen(four_colours=self.shell.settings.four_colours)
        if panel := self.panel:
            self._shown = panel.live()
            box = panel.paint(pen, box)
        self.shell.paint(pen, box)
        return pen

    def act(self, action: Action | None) -> None:
        self.touched = True
        self.shell.act(action)

    def moment(self) -> object:
        return self.shell.moment()

    def poll(self) -> None:
        if self._panel:
            self._panel.poll()
        self.shell.poll()
        if (panel := self.panel) and panel.live() != self._shown:
            self.shell.on_change()

    def type(self, text: str) -> None:
        if self.shell.screen.takes_typing:
            self.shell.act(partial(self.shell.screen.typed, text))

    def key(self, name: str, *, down: bool) -> None:
        """A named key of a PC's keyboard. Letters arrive through `type`."""
        shell = self.shell
        self.touched |= bool(name)
        if name == "Escape":
            if down:
                shell.act(
                    shell.close_sheet
                    if shell.choice or shell.scorer.choice
                    else shell.screen.corner
                )
        elif down and shell.screen.takes_typing:
            if typed := {"Backspace": "\b", "Enter": "\n"}.get(name):
                self.type(typed)
        elif self.panel and shell.simulator and name in sim_panel.SHORTCUTS:
            (shell.simulator.push if down else shell.simulator.release)(sim_panel.SHORTCUTS[name])
