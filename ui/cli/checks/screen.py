"""Checks of the display and its touch panel."""

from ctypes.util import find_library
from pathlib import Path

from hw.config import DisplayConfig
from hw.system.displays import CARD_VARIABLE, chosen_display, connected_displays
from hw.touch.survey import needs_a_panel, plugged_in
from ui.app.display import GET_XWAYLAND, WAYLAND_ALONE, display_trouble, has_wayland_alone
from ui.cli.checks import Finding, Machine, absent, failed, ok
from ui.cli.checks.access import join

LIBRARIES = {"GL": "libgl1", "EGL": "libegl1", "GLESv2": "libgles2", "gbm": "libgbm1"}
_RELOAD = "sudo modprobe -r goodix_ts edt_ft5x06 && sudo modprobe -a goodix_ts edt_ft5x06"


def check_display(machine: Machine, display: DisplayConfig, config_file: Path) -> Finding:
    if not machine.on_console:
        if has_wayland_alone():
            return failed(WAYLAND_ALONE, GET_XWAYLAND)
        if display_trouble():
            return failed("No display", "Run it on a desktop, or keep score with `companion play`")
        return ok("A window on the desktop")

    cards = machine.find("dev/dri/card*")
    if not cards:
        return failed(
            "No graphics device",
            "Put dtoverlay=vc4-kms-v3d in /boot/firmware/config.txt, and restart",
        )
    if not all(map(machine.may_use, cards)):
        return failed("No permission to use the display", join("video"))
    if missing := [package for name, package in LIBRARIES.items() if not find_library(name)]:
        return failed("Graphics libraries are missing", f"sudo apt install {' '.join(missing)}")
    return _check_choice(machine, display, config_file)


def _check_choice(machine: Machine, display: DisplayConfig, config_file: Path) -> Finding:
    connected, chosen = connected_displays(machine.root), chosen_display(machine.root)
    if not connected:
        return failed("No display is connected", "Power off, and reseat both ends of its cable")
    best = next((other for other in connected if other.is_built_in), chosen or connected[0])
    if chosen is None or chosen.is_built_in != best.is_built_in:
        return failed(
            f"{best.socket} is passed over, as {CARD_VARIABLE} names another card",
            "Start the app again, without that variable",
        )

    width, height = chosen.size
    described = f"{chosen.socket}, {width}x{height}"
    if (width < height) != (display.rotation in (90, 270)):
        turns = "90 or 270" if width < height else "0 or 180"
        return failed(
            f"{described}, would show the game upright",
            f"Set display.rotation to {turns} in {config_file}",
        )
    others = " or ".join(other.socket for other in connected if other != chosen)
    if others and not chosen.is_built_in:
        # Nothing in Linux says which monitor a USB touch panel lies over.
        return ok(f"{described}, as it comes first. For {others}, swap the leads and restart")
    return ok(f"{described}, and not {others}" if others else described)


def check_touch(machine: Machine, display: DisplayConfig) -> Finding:
    if not machine.on_console:
        return absent("Left to the desktop")
    devices = plugged_in(machine.root)
    usable = [device for device in devices if machine.may_use(device.path)]
    if panel := next((device for device in usable if device.is_panel), None):
        return ok(panel.name)
    if closed := next((device for device in devices if device not in usable), None):
        return failed(f"No permission to use {closed.name}", join("input"))
    if not needs_a_panel(machine.root, display, usable):
        return absent(f"No panel, but a mouse: {usable[0].name}" if usable else "None is expected")
    shown_on = chosen_display(machine.root)
    if shown_on and shown_on.is_built_in:
        cure = f"Run `{_RELOAD}`. If that fails, power off and reseat the display's ribbon"
        return failed("No touch panel", cure)
    return failed(
        "No touch panel or mouse",
        'Plug in the panel\'s USB lead or a mouse. To do without, set display.touch to "none"',
    )
