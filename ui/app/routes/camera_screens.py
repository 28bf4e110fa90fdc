"""The screens that show a camera's picture, or a photo."""

from companion.store.tables.settings import SettingsStore
from ui.devices.hardware import Devices
from ui.screens.common import routes
from ui.screens.settings.camera import CameraScreen
from ui.screens.tools.read_a_hand import ReadAHandScreen
from ui.services.tasks import Tasks
from ui.shell.screen import Navigator, Screen


def camera_screen(
    route: routes.Camera, nav: Navigator, devices: Devices, settings: SettingsStore, tasks: Tasks
) -> Screen:
    match route:
        case routes.CameraSetup():
            return CameraScreen(nav, devices, settings)
        case routes.ReadAHand():
            return ReadAHandScreen(nav, route, devices, tasks)
    raise TypeError(f"There is no screen for {route!r}")
