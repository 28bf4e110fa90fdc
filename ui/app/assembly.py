"""Putting the app together: its parts, and the two screens that it can start at."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING

from companion.present.view import Route
from companion.store import Store
from companion.table.host import Host
from companion.table.interpreter import Interpreter
from companion.table.table import Table
from hw.events import Clock
from ui.devices.controls import Controls
from ui.devices.hardware import Devices
from ui.screens.common import routes
from ui.screens.common.keys import to_the_night
from ui.screens.home import HomeScreen
from ui.screens.play.game import GameScreen
from ui.screens.play.status import StatusLine
from ui.services.clock import Timekeeper
from ui.services.tasks import Tasks
from ui.shell.announcer import Announcer
from ui.shell.motion import Motion
from ui.shell.phones import Phones
from ui.shell.screen import Navigator, Screen
from ui.shell.shell import Shell
from ui.shell.stack import CurrentGame, Home, ScreenStack

if TYPE_CHECKING:
    from ui.app.routes.device_screens import DeviceScreens
    from ui.services.board import BoardSwitch


class Assembly:
    def __init__(
        self,
        store: Store,
        table: Table,
        devices: Devices,
        clock: Clock,
        now: Callable[[], datetime] = datetime.now,
        board: BoardSwitch | None = None,
    ) -> None:
        self._store, self._table, self._devices = store, table, devices
        self._clock, self._now, self._board = clock, now, board
        self._host = host = Host(store, table)
        self.tasks = Tasks()
        # A PC's clock is left to its own system.
        on_a_pi = devices.simulator is None
        self._timekeeper = Timekeeper(store, table, self.tasks, now, clock) if on_a_pi else None
        self._interpreter = interpreter = Interpreter(table, store.settings, clock)
        self._controls = controls = Controls(interpreter, devices, store)
        self.banner = ""  # The game's screen shows these words at its foot, as in a demo.
        self._motion = Motion(store.settings, clock)
        interpreter.listeners.append(self._motion.hear)
        stack = ScreenStack(self._screen, interpreter, clock)
        self.shell = Shell(
            table, host, interpreter, controls, devices, store.settings, stack, clock
        )
        announcer = Announcer(interpreter, stack, devices.sound, lambda: self.shell.highlighted)
        interpreter.listeners.append(announcer.hear)
        self.shell.chores += [self.tasks.poll, announcer.poll]
        self.phones = Phones(self.shell, store, host, self._show_the_night_afresh)
        self.shell.last_chore = self.phones.poll
        if self._timekeeper:
            self.shell.chores.append(self._timekeeper.poll)
            self._timekeeper.mention = self._mention_the_clock

    def _show_the_night_afresh(self) -> None:
        stack, table = self.shell.stack, self._table
        of_the_game = stack.game_is_on_top and table.has_game and table.game.setup.info.event
        if name := of_the_game or next(filter(None, (s.night_shown for s in stack.screens)), None):
            to_the_night(stack, name)

    def _mention_the_clock(self) -> bool:
        """Home asks about the clock. Anywhere else, a passing notice keeps out of the way."""
        stack = self.shell.stack
        if stack.notice or self._interpreter.question:
            return False
        if len(stack.screens) > 1:
            stack.say("The date may be wrong. Check it in Settings, at any time")
        return True

    @cached_property
    def _device_screens(self) -> DeviceScreens:
        from ui.app.routes.device_screens import DeviceScreens

        nav, store, tasks = self.shell.stack, self._store, self.tasks
        table, host, keeper = self._table, self._host, self._timekeeper
        return DeviceScreens(
            nav, store, table, host, tasks, keeper, self._board, self._now, self._clock
        )

    def _screen(self, nav: Navigator, route: Route) -> Screen:
        store, table, devices = self._store, self._table, self._devices
        interpreter, controls = self._interpreter, self._controls
        match route:
            case Home():
                return HomeScreen(
                    nav, table, self._host, devices, store.settings, store.games, self._timekeeper
                )
            case CurrentGame():
                status = StatusLine(interpreter, table, controls, devices, lambda: self.banner)
                return GameScreen(
                    nav,
                    interpreter,
                    table,
                    store.settings,
                    store.payments,
                    store.rivalries,
                    devices,
                    status,
                    self._motion,
                )
            case routes.Device():
                return self._device_screens.screen_for(route)
            case routes.Book():
                from ui.app.routes.book_screens import book_screen

                return book_screen(route, nav, store, table)
            case routes.Camera():
                from ui.app.routes.camera_screens import camera_screen

                return camera_screen(route, nav, devices, store.settings, self.tasks)
            case routes.Drawing():
                from ui.screens.night.drawing import DrawingScreen

                return DrawingScreen(nav, route, self.tasks, self._clock)
            case routes.CardNights():
                from ui.app.routes.night_screens import night_screen

                return night_screen(route, nav, self._host, store.players, table.tonight)
        # The app starts at home or in a game, so it need not wait for the other screens to load.
        from ui.app.routes.main_screens import screen_for

        host, timekeeper, clock = self._host, self._timekeeper, self._clock
        return screen_for(
            route, nav, store, table, host, interpreter, controls, devices, timekeeper, clock
        )
