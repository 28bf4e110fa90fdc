"""Putting the app together: its parts, and the two screens that it can start at."""

from companion.present.view import Route
from companion.store import Store
from companion.table.interpreter import Interpreter
from companion.table.table import Table
from hw.events import Clock
from ui.hardware.controls import Controls
from ui.hardware.devices import Devices
from ui.screens.home import HomeScreen
from ui.screens.play.game import GameScreen
from ui.screens.play.status import StatusLine
from ui.shell.motion import Motion
from ui.shell.screen import Navigator, Screen
from ui.shell.shell import Shell
from ui.shell.stack import CurrentGame, Home, ScreenStack


class Assembly:
    def __init__(self, store: Store, table: Table, devices: Devices, clock: Clock) -> None:
        self._store, self._table, self._devices = store, table, devices
        self._interpreter = interpreter = Interpreter(table, clock)
        self._controls = controls = Controls(interpreter, devices, store)
        self.banner = ""  # The game's screen shows these words at its foot, as in a demo.
        self._motion = Motion(store.settings, clock)
        interpreter.listeners.append(self._motion.hear)
        stack = ScreenStack(self._screen, interpreter, clock)
        self.shell = Shell(table, interpreter, controls, devices, store.settings, stack, clock)

    def _screen(self, nav: Navigator, route: Route) -> Screen:
        store, table, devices = self._store, self._table, self._devices
        interpreter, controls = self._interpreter, self._controls
        match route:
            case Home():
                return HomeScreen(nav, table, devices, store.settings)
            case CurrentGame():
                status = StatusLine(interpreter, table, controls, devices, lambda: self.banner)
                return GameScreen(
                    nav, interpreter, table, store.settings, devices, status, self._motion
                )
        # The app starts at home or in a game, so it need not wait for the other screens to load.
        from ui.app.routing import screen_for

        return screen_for(route, nav, store, table, interpreter, controls, devices)
