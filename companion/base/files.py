"""Files: reading them as text or JSON, and saving each whole, so that no failure leaves half."""

import errno
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from companion.base.errors import CompanionError, Unreadable

T = TypeVar("T")

_UNICODE = ("utf-8", "utf-16le", "utf-16be", "utf-32le", "utf-32be")
DRAFTS = ".companion-*.part"


class Decoded(NamedTuple):
    text: str
    is_unicode: bool  # If not, it was read as Windows-1252, which other code pages can pass for.


def decode(data: bytes) -> Decoded:
    """Read Unicode or Windows-1252, and refuse anything else."""
    # These are imported here, because Beautiful Soup is slow to import.
    import logging

    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It warns even of an empty file.
    found = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    # Some editors end a file with zero bytes, or with Ctrl-Z.
    text = (found.unicode_markup or "").rstrip("\0\x1a")
    is_known = found.original_encoding in (*_UNICODE, "windows-1252")
    if text and ("\0" in text or found.contains_replacement_characters or not is_known):
        raise Unreadable("This is not plain text in a known encoding: save it as UTF-8")
    return Decoded(text, found.original_encoding in _UNICODE)


@contextmanager
def reading_json(text: str, shape: type[T], what: str) -> Iterator[T]:
    """Give JSON of this shape. Any error, the block's too, says that `what` cannot be read."""
    import msgspec  # This is imported here, because most starts read no JSON.

    try:
        yield msgspec.convert(json.loads(text), shape)
    except (CompanionError, ValueError, RecursionError) as error:
        if isinstance(error, CompanionError):
            why = error.reason
        elif isinstance(error, json.JSONDecodeError):
            why = f"It is cut short or broken at line {error.lineno}, column {error.colno}"
        else:
            why = "Something in it is missing, or is the wrong kind of value"
            if isinstance(error, msgspec.ValidationError):
                why += f" ({error})"
        raise Unreadable(f"{what} cannot be read. {why}") from error


def save_whole(path: Path, data: bytes) -> None:
    with draft_of(path) as draft, draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """Give a file to write and sync, which then replaces the path. An `OSError` names the path."""
    # Following a link replaces the file that it leads to, and leaves it a link.
    target = Path(os.path.realpath(path))
    draft = target.parent / DRAFTS.replace("*", os.urandom(8).hex())
    try:
        if reason := _why_not(target):
            raise OSError(errno.EACCES, reason)
        yield draft
        # There may be no old file, and a USB stick's format may have no permissions to copy.
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _why_not(target: Path) -> str | None:
    """Check what a rename would not: it takes the place of a device or a read-only file as well."""
    if not target.exists():
        return None if target.parent.is_dir() else "Its folder does not exist"
    if not target.is_file():
        return "It is a folder" if target.is_dir() else "It is not an ordinary file"
    return None if os.access(target, os.W_OK) else "It is read-only"


def sync_folder(folder: Path) -> None:
    """Put a folder's list of names on the disk, so that its new files outlast a pulled stick."""
    if os.name != "posix":
        return  # Windows cannot open a folder.
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    except OSError as error:
        # Some network and virtual file systems have no way to sync a folder.
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise OSError(error.errno, error.strerror, str(folder)) from error
    finally:
        os.close(handle)
