"""Checks of the display and its touch panel."""

import re
from ctypes.util import find_library
from pathlib import Path

from hw.config import DisplayConfig
from ui.app.display import display_trouble
from ui.cli.checks import Finding, Machine, absent, failed, ok
from ui.cli.checks.access import join

LIBRARIES = {"GL": "libgl1", "EGL": "libegl1", "GLESv2": "libgles2", "gbm": "libgbm1"}
# This is the kernel's INPUT_PROP_DIRECT bit, which a touch screen has and a touchpad lacks.
_DIRECT = 0b10


def check_display(machine: Machine, display: DisplayConfig, config_file: Path) -> Finding:
    if not machine.on_console:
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

    for status in machine.find("sys/class/drm/card*-*/status"):
        mode = re.match(r"(\d+)x(\d+)", machine.read(status.with_name("modes")))
        if mode and machine.read(status) == "connected":
            socket = status.parent.name.partition("-")[2]
            upright = int(mode[1]) < int(mode[2])
            if upright != (display.rotation in (90, 270)):
                return failed(
                    f"{socket}, {mode[0]}, would show the game upright",
                    f"Set display.rotation to {'90 or 270' if upright else '0 or 180'}"
                    f" in {config_file}",
                )
            return ok(f"{socket}, {mode[0]}")
    return failed("No display is connected", "Power off, and reseat both ends of its cable")


def check_touch(machine: Machine, display: DisplayConfig) -> Finding:
    if not machine.on_console:
        return absent("Left to the desktop")
    for device in machine.read("proc/bus/input/devices").split("\n\n"):
        name = re.search(r'^N: Name="(.*)"', device, re.MULTILINE)
        node = re.search(r"^H: .*\b(event\d+)", device, re.MULTILINE)
        marks = re.search(r"^B: PROP=([0-9a-f]+)", device, re.MULTILINE)
        if name and node and marks and int(marks[1], 16) & _DIRECT:
            if not machine.may_use(machine.root / "dev/input" / node[1]):
                return failed(f"No permission to use {name[1]}", join("input"))
            if display.touch != "hidinput" and not find_library("mtdev"):
                return failed("The touch library is missing", "sudo apt install libmtdev1")
            return ok(name[1])
    return failed(
        "No touch panel",
        "Power off, and reseat the display's ribbon. An HDMI panel also needs its USB lead",
    )
