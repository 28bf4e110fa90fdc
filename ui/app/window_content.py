"""What the window shows: the device's screen, alone or inside the simulator."""

from __future__ import annotations

import logging
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from companion.base.errors import Refused
from hw.events import Clock
from hw.key_names import MODIFIERS
from ui.app.key_input import KeyInput, WindowKey
from ui.paint import theme
from ui.paint.box import FILL, Box, Point
from ui.paint.pen import Pen, Ruler
from ui.paint.shapes import Action
from ui.screens.common import routes
from ui.shell.screen import Screen
from ui.shell.shell import Shell
from ui.widgets.keys import keycaps

if TYPE_CHECKING:
    from hw.sim.simulator import Simulator
    from ui.app.simulator.demo import Demo
    from ui.app.simulator.panel import SimPanel

_FOOT_HEIGHT = 28

log = logging.getLogger(__name__)


class WindowContent:
    def __init__(self, shell: Shell, clock: Clock) -> None:
        self.shell = self._real = shell  # While there is a demo, `shell` is the demo's.
        self.full_screen: Action | None = None  # The window sets this if it is on a desktop.
        self._clock = clock
        self._panel: SimPanel | None = None  # It is made when it is first shown.
        self._demo: Demo | None = None
        self._keys = KeyInput(lambda: self.shell, clock, self._window_keys, is_a_pc=self.is_a_pc)
        self._list_of_keys: Screen | None = None
        self._shown: object = None
        self.touched = False  # This is set once a person has touched the screen or a key.

    def _new_panel(self, simulator: Simulator, *, in_demo: bool) -> SimPanel:
        from ui.app.simulator.panel import SimPanel  # The app starts sooner without this.

        demo_key = self._end_demo if in_demo else self._start_demo
        return SimPanel(self.shell, simulator, self._clock, demo_key, in_demo=in_demo)

    @property
    def panel(self) -> SimPanel | None:
        simulator = self._real.devices.simulator
        if not (simulator and self._real.settings.now.simulator_panel):
            return None
        self._panel = self._panel or self._new_panel(simulator, in_demo=False)
        return self._panel

    @property
    def is_a_pc(self) -> bool:
        return self._real.devices.simulator is not None

    @property
    def size(self) -> tuple[int, int]:
        if self.panel is None:
            return theme.WIDTH, theme.HEIGHT
        from ui.app.simulator.panel import SIZE

        return SIZE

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
        self.shell.new_pen = partial(
            Pen, ruler, four_colours=settings.four_colours, large_text=settings.large_text
        )
        pen = self.shell.new_pen()
        pen.is_on_a_pc = self.is_a_pc
        if panel := self.panel:
            self._shown = panel.live()
            box = panel.paint(pen, box)
        elif self.is_a_pc and len(self.shell.stack.screens) == 1:
            box, foot = box.split_rows(FILL, _FOOT_HEIGHT, gap=0)
            self._draw_window_keys(pen, foot)
        self.shell.paint(pen, box)
        return pen

    # The keys that belong to the window, and not to any screen.

    def _window_keys(self) -> dict[str, WindowKey]:
        keys = {"?": WindowKey("Keyboard", self._list_the_keys)}
        if self.is_a_pc:
            keys["F2"] = WindowKey("Simulator", self._toggle_panel)
        if self.full_screen:
            keys["F11"] = WindowKey("Full screen", self.full_screen)
        buttons = self.shell.devices.rig.keyboard.buttons
        return {name: key for name, key in keys.items() if name not in buttons}

    def _draw_window_keys(self, pen: Pen, foot: Box) -> None:
        """They lie under Home, where a mouse can click them too."""
        pen.fill(foot, theme.DEEP, 0)
        rest = foot.inset(theme.PAD, theme.HAIR + 1)
        for name, (meaning, action) in self._window_keys().items():
            start, rest = rest, keycaps(pen, rest, [name])
            words, rest = rest.moved(x=theme.HAIR).split_columns(
                pen.measure(meaning, theme.NOTE) + theme.GAP, FILL, gap=theme.WIDE
            )
            pen.text(words, meaning, theme.NOTE, theme.SOFT)
            pen.target(start._replace(w=words.right - start.x), meaning, action, theme.TIGHT)
        self.shell.dimmer.paint(pen, foot)

    def _list_the_keys(self) -> None:
        stack = self.shell.stack
        if stack.top is self._list_of_keys:
            stack.back()
            return
        listed = ((name, key.meaning) for name, key in self._window_keys().items() if name != "?")
        stack.open(routes.Keyboard(tuple(listed)))
        self._list_of_keys = stack.top

    def _toggle_panel(self) -> None:
        if self._demo:
            self._end_demo()
        self._real.settings.change(simulator_panel=self.panel is None)

    def act(self, action: Action | None) -> None:
        self.touched = True
        self._keys.catch_up()
        self.shell.typed.clear()
        # A finger has no use for the highlight, but a simulated button may be steering it.
        if not self._is_a_simulated_button(action):
            self.shell.highlight.hide()
        self.shell.act(action)

    def _is_a_simulated_button(self, action: Action | None) -> bool:
        if self._panel is None:
            return False
        from ui.app.simulator.buttons import ButtonAction

        return isinstance(action, ButtonAction)

    def ignore(self, spot: Point, why: str) -> None:
        self.shell.ignore(spot, why)

    def key_meaning(self) -> object:
        return self.shell.key_meaning()

    def poll(self) -> None:
        self._keys.poll()
        if self._demo:
            self._poll_demo(self._demo)
        if self._panel:
            self._panel.poll()
        self.shell.poll()
        if (panel := self.panel) and panel.live() != self._shown:
            self.shell.on_change()

    def type(self, text: str) -> None:
        """What the last key typed."""
        self._keys.text(text)

    def drop(self, file: Path) -> None:
        """A file has been dropped on the window."""

        def take() -> None:
            stack = self.shell.stack
            if len(stack.screens) == 1:
                stack.open(routes.CountAHand())
            if not stack.top.dropped(file):
                raise Refused("To count a photo, drop it on Home, Count a hand or By cards")

        self.act(take)

    def key(self, name: str, *, down: bool, us_key: str = "", on_pad: bool = False) -> None:
        """A key of a keyboard, by its name in `hw.key_names`."""
        # Switching to another window and back is not taking over from a demo.
        self.touched |= down and name not in (*MODIFIERS, "Tab") and not name.startswith("Key ")
        self._keys.key(name, down=down, us_key=us_key, on_pad=on_pad)

    # The demo that the panel starts.

    def _start_demo(self) -> None:
        from ui.app.simulator.demo import Demo

        real = self._real
        real.interpreter.enter_pending()
        self._demo = demo = Demo(real, self._clock, Random())
        self.shell, self.touched = demo.shell, False
        self.shell.on_change = real.on_change
        self._panel = self._new_panel(demo.simulator, in_demo=True)

    def _end_demo(self) -> None:
        # The demo's shell is in the middle of this very input, so the next poll closes it.
        self.shell.settings.change(simulator_panel=False)

    def _poll_demo(self, demo: Demo) -> None:
        # Nobody can see the real game, so whatever a real reader sends meanwhile is not for it.
        self._real.devices.use_camera(playing=False, shown=False)
        self._real.devices.rig.poll()
        if demo.shell.settings.now.simulator_panel:
            demo.players.until_touched(self)
            return
        demo.close()
        self._demo, self.shell, self._panel = None, self._real, None
        self.shell.act(None)
