"""The check of the camera. It never turns one on."""

import shutil

from hw.camera.child import why_cards_cannot_be_read
from hw.camera.live.cameras import PI_PORT, PI_PROGRAM, find_cameras
from hw.readers import CAMERA, ReaderConfig
from ui.cli.checks import Finding, Machine, absent, failed, ok
from ui.cli.checks.access import join
from ui.devices.hardware import SIMULATED_PORT

_TRY_IT = "Settings > Card reader shows its picture"


def check_camera(machine: Machine, reader: ReaderConfig) -> Finding:
    port = reader.port
    if reader.protocol != CAMERA or not port or port == SIMULATED_PORT:
        return absent("No camera is chosen")
    if why := why_cards_cannot_be_read():
        return failed(why, "Install Table Companion again, on a 64-bit system")
    if port.isdecimal():
        return ok(f"Camera {int(port) + 1}. {_TRY_IT}")  # Only opening it would tell any more.
    found = {camera.port: camera.name for camera in find_cameras(machine.root)}
    if port == PI_PORT:
        if not shutil.which(PI_PROGRAM):
            return failed(f"{PI_PROGRAM} is missing", "Run `sudo apt install rpicam-apps-lite`")
        if port not in found:
            return failed("The Pi's own camera is not there", "Shut down, and reseat its ribbon")
        devices = machine.find("dev/media*")
    else:
        devices = [machine.root / port.lstrip("/")]
        if not devices[0].exists():
            others = " or ".join(found.values())
            choose = f", or choose {others} in Settings > Card reader" if others else ""
            return failed(f"{port} is not there", f"Plug the camera in{choose}")
    if not all(map(machine.may_use, devices)):
        return failed("No permission to use the camera", join("video"))
    return ok(f"{found.get(port, port)}. {_TRY_IT}")
