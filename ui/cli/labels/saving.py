"""Saving a file whole or not at all."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from companion.base.errors import Unreadable
from ui.cli.common import printable


def save_whole(path: Path, data: bytes) -> None:
    """Write a file beside the path and then rename it, so that a failure spoils nothing."""
    try:
        # Following a link replaces the file that it leads to, and leaves it a link.
        target = Path(os.path.realpath(path))
        if not (reason := _why_not(target)):
            _replace(target, data)
            return
    except OSError as error:
        reason = error.strerror or str(error)
    raise Unreadable(f"{printable(str(path))} cannot be written: {reason}")


def _why_not(target: Path) -> str | None:
    """Check what a rename would not: it takes the place of a device or a read-only file as well."""
    if not target.exists():
        return None if target.parent.is_dir() else "Its folder does not exist"
    if target.is_dir():
        return "It is a folder. Name a file, such as labels.pdf"
    if not target.is_file():
        return "It is not an ordinary file"
    return None if os.access(target, os.W_OK) else "It is read-only"


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".companion-{token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # There may be no old file, and a USB stick's format may have no permissions to copy.
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
