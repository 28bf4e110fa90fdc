"""What the launcher runs. It has no terminal, so a box says why the app would not open."""

import os
import subprocess
import sys
from pathlib import Path

from ui.app.display import load_sdl

TITLE, SHORT_NAME = "Table Companion", "table-companion"
_SDL_MESSAGEBOX_ERROR = 0x10


def open_the_app() -> int:
    # On Windows the app gets a console that is never shown. With none, each program that it
    # starts, such as the voice, would flash one of its own.
    python = Path(sys.executable)
    done = subprocess.run(
        [python.with_name(python.name.replace("pythonw", "python")), "-P", "-m", "ui.cli.main"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        # A Linux desktop knows by this which entry the window belongs to.
        env=os.environ | {"SDL_VIDEO_X11_WMCLASS": SHORT_NAME},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    # The last line has the cause, which may come after a whole traceback.
    if done.returncode > 0 and (reason := done.stderr.strip().rpartition("\n")[2]):
        _show(reason)
    return done.returncode


def _show(reason: str) -> None:
    os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1")
    import kivy  # noqa: F401, since on Windows it says where SDL is.

    sdl = load_sdl()
    sdl.SDL_ShowSimpleMessageBox(_SDL_MESSAGEBOX_ERROR, TITLE.encode(), reason.encode(), None)


if __name__ == "__main__":
    sys.exit(open_the_app())
