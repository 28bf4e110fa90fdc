"""USB sticks: found with lsblk, and mounted by udisks2 only for as long as they are in use."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from companion.base.errors import CompanionError, Refused
from hw.system.programs import Failed, run

# udisks2 mounts a stick at USER/LABEL in one of these. A disk mounted elsewhere is the system's.
MEDIA = (Path("/media"), Path("/run/media"))
# The formats that can be used. Those that any computer can read, and any user write to, come first.
_FORMATS = (("vfat", "exfat", "ntfs"), ("ext4", "ext3", "ext2", "f2fs", "btrfs", "xfs"))
_COLUMNS = "NAME,PATH,TRAN,RO,SIZE,FSTYPE,PARTTYPE,LABEL,UUID,MODEL,MOUNTPOINTS"
_EFI = ("c12a7328-f81f-11d2-ba4b-00a0c93ec93b", "0xef")  # A Mac puts one of these on each stick.
_SLOW = 120  # A cheap stick can take this many seconds to finish writing.
_TRIES, _BETWEEN_TRIES = 4, 0.5
_NEARLY_FULL = 1_000_000  # bytes


class StillInUse(Refused):
    """The stick could not be unmounted, so it is not safe to pull out."""


class PulledOut(Refused):
    """The stick has gone."""


@dataclass(frozen=True)
class Stick:
    device: str
    uuid: str | None  # With the device, this tells a stick from another put in its place.
    name: str = field(compare=False)
    size: int = field(compare=False)
    is_formatted: bool = field(compare=False)
    is_read_only: bool = field(compare=False)
    folder: Path | None = field(compare=False)  # where it is mounted


def find_sticks() -> list[Stick]:
    """One for each disk on USB, leaving out any that the system runs from, and empty readers."""
    command = ("lsblk", "--json", "--bytes", "--output", _COLUMNS)
    disks = json.loads(run(*command, wish="look for a stick"))["blockdevices"]
    return [_stick(d) for d in disks if d["tran"] == "usb" and d["size"] and not _is_the_systems(d)]


def _parts(disk: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield disk
    for child in disk.get("children", ()):
        yield from _parts(child)


def _is_the_systems(disk: dict[str, Any]) -> bool:
    places = (place for part in _parts(disk) for place in part["mountpoints"] if place)
    return any(Path(place).parent.parent not in MEDIA for place in places)


def _stick(disk: dict[str, Any]) -> Stick:
    parts = sorted(_parts(disk), key=lambda part: -part["size"])
    usable = [
        part
        for formats in _FORMATS
        for part in parts
        if part["fstype"] in formats and part["parttype"] not in _EFI
    ]
    part = usable[0] if usable else disk
    name = " ".join((part["label"] or disk["model"] or "USB stick").split())
    folder = next((Path(place) for place in part["mountpoints"] if place), None)
    return Stick(part["path"], part["uuid"], name, disk["size"], bool(usable), part["ro"], folder)


@contextmanager
def mounted(stick: Stick, *, to_write: bool) -> Iterator[Path]:
    """Give the stick's top folder. Afterwards it is safe to pull, unless `StillInUse` is raised."""
    try:
        try:
            folder = _mount(stick)
            if to_write:
                _require_room(folder)
            yield folder
            if to_write:
                # Unmounting writes everything too, but only this says if that fails.
                wish = "finish writing to the stick"
                run("sync", "--file-system", str(folder), wish=wish, patience=_SLOW)
        finally:
            unmount(stick)
    except (CompanionError, OSError):
        _as_it_is_now(stick)  # If it has been pulled out, that is the real cause.
        raise


def _as_it_is_now(stick: Stick) -> Stick:
    for found in find_sticks():
        if found == stick:
            return found
    raise PulledOut("The stick was pulled out too soon. Plug it in, and try again")


def _mount(stick: Stick) -> Path:
    if not _as_it_is_now(stick).folder:
        _udisks("mount", stick, "open the stick")
    if folder := _as_it_is_now(stick).folder:
        return folder
    raise Refused("The system would not open the stick")


def unmount(stick: Stick) -> None:
    for _ in range(_TRIES):
        if not _as_it_is_now(stick).folder:
            return
        try:
            _udisks("unmount", stick, "let go of the stick")
            return
        except Failed:
            time.sleep(_BETWEEN_TRIES)
    raise StillInUse("The system has not let go of the stick")


def _udisks(verb: str, stick: Stick, wish: str) -> None:
    options = ("--no-user-interaction", "--block-device", stick.device)
    run("udisksctl", verb, *options, wish=wish, patience=_SLOW)


def _require_room(folder: Path) -> None:
    disk = os.statvfs(folder)
    if disk.f_flag & os.ST_RDONLY:
        raise Refused("The stick is read-only. Unlock it, or repair it on a computer")
    if not os.access(folder, os.W_OK):
        raise Refused("The stick belongs to another user. Format it as FAT32 or exFAT")
    if disk.f_bavail * disk.f_frsize < _NEARLY_FULL:
        raise Refused("The stick is full. Make room on it, or use another")
