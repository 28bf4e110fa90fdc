"""What each system wants in its folder of applications."""

import os
import platform
import plistlib
import re
import shlex
import sys
from collections.abc import Callable
from pathlib import Path

from companion.base.errors import CompanionError
from companion.base.files import save_whole
from ui.cli.launcher.opening import SHORT_NAME, TITLE

_ABOUT = "Keep score at cards"
_ICON = Path(__file__).with_name("icon.png")
# With -P, nothing is imported from whatever the working folder happens to be.
_OPENING = ("-P", "-m", "ui.cli.launcher.opening")


def entry_for(system: str) -> tuple[str, Callable[[Path, str], None]]:
    """The entry's name, and what writes it, given its path and that of the Python to run."""
    if system == "win32":
        return f"{TITLE}.lnk", _write_a_shortcut
    if system == "darwin":
        return f"{TITLE}.app", _write_a_bundle
    return f"{SHORT_NAME}.desktop", _write_a_desktop_entry


def _write_a_shortcut(entry: Path, python: str) -> None:
    assert sys.platform == "win32"
    import pythoncom
    from win32com.shell import shell

    try:
        link = pythoncom.CoCreateInstance(
            shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
        )
        link.SetPath(str(Path(python).with_name("pythonw.exe")))  # It opens no console.
        link.SetArguments(" ".join(_OPENING))
        link.SetDescription(_ABOUT)
        link.SetIconLocation(str(_ICON.with_suffix(".ico")), 0)
        link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(entry), True)
    except pythoncom.com_error as error:
        raise CompanionError(f"{entry} cannot be written: {error.strerror}") from None


def _write_a_bundle(entry: Path, python: str) -> None:
    from PIL import Image

    contents = entry / "Contents"
    program, icon = contents / "MacOS" / SHORT_NAME, contents / "Resources" / "icon.icns"
    for file in (program, icon):
        file.parent.mkdir(parents=True, exist_ok=True)
    save_whole(program, os.fsencode(f"#!/bin/sh\n{_in_a_shell(python)}\n"))
    program.chmod(0o755)
    with Image.open(_ICON) as picture:
        picture.save(icon)
    about = {
        "CFBundleName": TITLE,
        "CFBundleIdentifier": f"local.{SHORT_NAME}",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": program.name,
        "CFBundleIconFile": icon.name,
        # A script names no processor, and Apple silicon would ask for Rosetta to run it.
        "LSArchitecturePriority": [platform.machine()],
        # macOS ends an app that opens the camera without having said why.
        "NSCameraUsageDescription": "It reads the cards on the table. No picture is kept.",
        "NSLocalNetworkUsageDescription": "It shows the game on phones and TVs.",
    }
    save_whole(contents / "Info.plist", plistlib.dumps(about))


def _write_a_desktop_entry(entry: Path, python: str) -> None:
    # A program's own path may not hold = or %, so a shell is the program.
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", _in_a_shell(python)).replace("%", "%%")
    keys = {
        "Type": "Application",
        "Name": TITLE,
        "Comment": _ABOUT,
        "Exec": f'/bin/sh -c "{quoted}"',
        "Icon": str(_ICON),
        "Categories": "Game;CardGame;",
        "StartupWMClass": SHORT_NAME,
    }
    escapes = str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"})
    lines = "".join(f"{key}={value.translate(escapes)}\n" for key, value in keys.items())
    save_whole(entry, os.fsencode(f"[Desktop Entry]\n{lines}"))


def _in_a_shell(python: str) -> str:
    return shlex.join(("exec", python, *_OPENING))
