"""The screens that look after the device itself: About, the clock, backups, Wi-Fi and the board."""

from collections.abc import Callable
from datetime import datetime

from companion.store import Store
from companion.table.host import Host
from companion.table.table import Table
from hw.events import Clock
from ui.screens.common import routes
from ui.screens.settings.about import AboutScreen
from ui.screens.settings.backups import BackupsScreen
from ui.screens.settings.board import BoardScreen, NoBoardScreen
from ui.screens.settings.clock import ClockScreen
from ui.screens.settings.download import DownloadScreen, PdfScreen
from ui.screens.settings.folder import FolderScreen
from ui.screens.settings.hotspot import HotspotScreen
from ui.screens.settings.phone_codes import NightCodesScreen, PlayersCodeScreen
from ui.screens.settings.restore import RestoreScreen, UndoRestoreScreen
from ui.screens.settings.wifi import WifiCountryScreen, WifiScreen
from ui.screens.settings.wifi_password import WifiPasswordScreen
from ui.screens.settings.zone import ZoneScreen
from ui.services.backups import BackupService
from ui.services.board import BoardSwitch
from ui.services.clock import Timekeeper
from ui.services.tasks import Tasks
from ui.services.wifi import WifiService
from ui.shell.screen import Navigator, Screen


class DeviceScreens:
    """Only a Pi has a timekeeper, and only a Pi mounts sticks for itself. A demo has no board."""

    def __init__(
        self,
        nav: Navigator,
        store: Store,
        table: Table,
        host: Host,
        tasks: Tasks,
        timekeeper: Timekeeper | None,
        board: BoardSwitch | None,
        now: Callable[[], datetime],
        clock: Clock,
    ) -> None:
        self._nav, self._store, self._tasks, self._timekeeper = nav, store, tasks, timekeeper
        self._table, self._board, self._now, self._clock = table, board, now, clock
        self._host = host
        self._on_a_pi = on_a_pi = timekeeper is not None
        self._service = BackupService(store, tasks, nav.say, now, clock, uses_sticks=on_a_pi)
        self._wifi = WifiService(tasks, nav.say, clock)

    def screen_for(self, route: routes.Device) -> Screen:
        nav, store, on_a_pi = self._nav, self._store, self._on_a_pi
        match route:
            case routes.About():
                return AboutScreen(nav, self._tasks, store.folder, store.settings, store.suspect)
            case routes.Board(turn_on) if self._board:
                screen = BoardScreen(nav, self._board, self._tasks, self._clock, on_a_pi=on_a_pi)
                if turn_on and not screen.is_on:
                    screen.flip_the_board()
                return screen
            case routes.PlayersCode() if self._board:
                return PlayersCodeScreen(
                    nav, self._board, self._tasks, self._clock, on_a_pi=on_a_pi
                )
            case routes.NightCodes(night) if self._board:
                return NightCodesScreen(
                    nav, night, self._host, self._board, self._tasks, self._clock, on_a_pi=on_a_pi
                )
            case routes.Board() | routes.PlayersCode() | routes.NightCodes():
                return NoBoardScreen(nav)
            case routes.Download() if self._board:
                return DownloadScreen(nav, route, self._board, self._tasks, self._now)
            case routes.PrintNight():
                from ui.screens.night.printing import PrintScreen

                return PrintScreen(nav, route, self._host, self._service, self._board, self._tasks)
            case routes.PdfToPhone() if self._board:
                return PdfScreen(
                    nav, route, self._board, self._tasks, self._clock, self._now, on_a_pi=on_a_pi
                )
            case routes.Clock() if self._timekeeper:
                return ClockScreen(nav, self._timekeeper)
            case routes.TimeZone() if self._timekeeper:
                return ZoneScreen(nav, self._timekeeper)
            case routes.Wifi():
                return WifiScreen(nav, self._wifi)
            case routes.WifiCountry():
                return WifiCountryScreen(nav, self._wifi)
            case routes.WifiPassword(network):
                return WifiPasswordScreen(nav, self._wifi, network)
            case routes.Hotspot():
                return HotspotScreen(nav, self._wifi)
            case routes.Backups():
                return BackupsScreen(nav, self._service)
            case routes.BackupFolder():
                return FolderScreen(nav, self._service, self._tasks)
            case routes.Restore():
                return RestoreScreen(nav, self._service)
            case routes.UndoRestore():
                return UndoRestoreScreen(nav, self._service)
            case routes.Import():
                from ui.app.routes.import_screens import import_screen
                from ui.services.imports import ImportService

                imports = ImportService(store, self._table, self._tasks, self._service)
                return import_screen(route, nav, imports)
        raise TypeError(f"There is no screen for {route!r}")
