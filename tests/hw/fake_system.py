"""Stand-ins for the programs of a Pi's system. With them on PATH, no real one can be found.

Each accepts only the options that the real one has, and answers in the real one's words. They keep
their state in files, and a stick is "mounted" by moving its folder.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from tests.hw.fake_wifi import FakeWifi

_PROGRAMS = {
    "busctl": """
        [ "$1 $2 $3" = "--json=short get-property org.freedesktop.timedate1" ] || exit 2
        shift 5
        for name; do echo "{\\"type\\":\\"-\\",\\"data\\":$(cat $name)}"; done""",
    "timedatectl": """
        [ "$1" = --no-ask-password ] || exit 2
        case $2 in
        set-ntp) echo $3 > NTP; [ $3 = true ] || touch stopping ;;
        set-timezone) echo "\\"$3\\"" > Timezone ;;
        set-time)
            [ ! -e stopping ] || { rm stopping
                fail "Failed to set time: Previous request is not finished, refusing."; }
            [ $(cat NTP) = false ] ||
                fail "Failed to set time: Automatic time synchronization is enabled"
            echo "$3" > setting && mv setting set-to ;;
        *) exit 2 ;;
        esac""",
    "lsblk": """
        for place in "$PWD"/media/companion/*; do
            [ ! -d "$place" ] || edits="$edits s|@${place##*/}\\"|$place\\"|;"
        done
        sed "$edits"' s|"@[a-z0-9]*"|null|g' disks""",
    "udisksctl": """
        [ "$2 $3" = "--no-user-interaction --block-device" ] || exit 2
        name=${4##*/}
        case $1 in
        mount) mv volumes/$name media/companion/ ;;
        unmount) mv media/companion/$name volumes/ ;;
        *) exit 2 ;;
        esac""",
    "sync": '[ "$1" = --file-system ] && [ -d "$2" ]',
    "ip": '[ "$*" = "-json address" ] && cat links',
    "systemctl": '[ "$1" = show ] && cat "$3"',
}
_PREAMBLE = """#!/bin/sh
PATH=/usr/bin:/bin
cd "${0%/bin/*}"
fail() { echo "$1" >&2; exit 1; }
echo "${0##*/} $*" >> calls
[ ! -e before-${0##*/} ] || . ./before-${0##*/}
"""
GB = 10**9


def part(name, fstype="vfat", label=None, size=16 * GB, mounted=None, **more):
    """A disk or a partition, as lsblk lists it."""
    return {
        "name": name,
        "path": f"/dev/{name}",
        "tran": None,
        "ro": False,
        "size": size,
        "fstype": fstype,
        "parttype": None,
        "label": label,
        "uuid": f"{name}-{label}",
        "model": None,
        "mountpoints": [mounted or f"@{name}"],
        **more,
    }


def disk(name, *parts, tran="usb", fstype=None, **more):
    return part(name, fstype, tran=tran, children=parts, **{"model": "Cruzer Blade"} | more)


def link(name, *addresses, flags=("BROADCAST", "UP")):
    """A link to a network, as `ip` lists it."""
    listed = [{"local": address, "scope": "global"} for address in addresses]
    return {"ifname": name, "flags": flags, "operstate": "UP", "addr_info": listed}


SD_CARD = disk(
    "mmcblk0",
    part("mmcblk0p1", label="bootfs", mounted="/boot/firmware"),
    part("mmcblk0p2", "ext4", "rootfs", mounted="/"),
    tran="mmc",
)


class FakeSystem(ExitStack):
    """A Pi with no network and no RTC, whose clock starts at `wrong_time`."""

    def __init__(self, root, wrong_time=datetime(2026, 2, 27, 23, 5)):
        if sys.platform != "linux":
            pytest.skip("the stand-ins imitate Linux")
        super().__init__()
        self.root, self.disks = Path(root), [SD_CARD]
        for folder in ("bin", "volumes", "media/companion"):
            (self.root / folder).mkdir(parents=True)
        for name, script in _PROGRAMS.items():
            (self.root / "bin" / name).write_text(_PREAMBLE + script)
            (self.root / "bin" / name).chmod(0o755)
        self.set(Timezone="Etc/UTC", CanNTP=True, NTP=True, NTPSynchronized=False)
        self.set(TimeUSec=1_772_233_500_000_000, RTCTimeUSec=0, links=[])
        self.wifi, self._run = FakeWifi(), subprocess.run
        self._list_disks()
        self.boot = "first"
        self._offset = wrong_time.replace(tzinfo=UTC).timestamp()
        self.clock = lambda: 0
        self.callback(time.tzset)
        self.enter_context(patch.dict(os.environ, PATH=str(self.root / "bin"), TZ="Etc/UTC"))
        self.enter_context(patch("hw.system.sticks.MEDIA", (self.root / "media",)))
        self.enter_context(patch("hw.system.clock.boot_id", lambda: self.boot))
        self.enter_context(patch("subprocess.run", self._run_program))
        self.enter_context(patch("hw.system.wifi.COUNTRY_FILE", self.root / "wanted-country"))
        self.enter_context(patch("hw.system.wifi.time", SimpleNamespace(sleep=self._as_root)))
        self.enter_context(patch("hw.sound.outputs.ALSA", self.root / "asound"))
        for module in ("clock", "sticks"):
            self.enter_context(patch(f"hw.system.{module}._BETWEEN_TRIES", 0))
        time.tzset()

    def set(self, **values):
        for name, value in values.items():
            (self.root / name).write_text(json.dumps(value))

    def get(self, name):
        return json.loads((self.root / name).read_text())

    def before(self, program, script):
        """Run this first whenever the program is called. It may `fail "with these words"`."""
        (self.root / f"before-{program}").write_text(f"{script}\n:")

    def calls(self, *programs):
        log = self.root / "calls"
        lines = log.read_text().splitlines() if log.exists() else []
        return [line for line in lines if line.startswith(programs or "")]

    # The clock.

    def now(self):
        if (set_to := self.root / "set-to").exists():
            self.jump_to(datetime.strptime(set_to.read_text(), "%Y-%m-%d %H:%M:%S UTC\n"))
            set_to.unlink()
        return datetime.fromtimestamp(int(self._offset + self.clock()))

    def jump_to(self, utc):
        self._offset = utc.replace(tzinfo=UTC).timestamp() - self.clock()

    def synchronise(self, utc):
        self.jump_to(utc)
        self.set(NTPSynchronized=True)

    # Wi-Fi.

    def _run_program(self, command, **options):
        """These are asked so often that processes would slow the tests."""
        if command[0] in ("nmcli", "iw"):
            return self.wifi.run(command, options["input"])
        return self._run(command, **options)

    def _as_root(self, _seconds):
        """The unit that sets the country runs while the app waits for it."""
        self.wifi.country = (asked := self.root / "wanted-country").read_text()
        asked.unlink()

    # Sticks.

    def plug_in(self, name="sda", label="CARDS", **more):
        """Plug in an ordinary stick, and give the folder that holds its files."""
        self.attach(disk(name, part(f"{name}1", label=label, **more)))
        (self.root / f"volumes/{name}1").mkdir(exist_ok=True)
        return self.root / f"volumes/{name}1"

    def attach(self, *disks):
        self.disks += disks
        self._list_disks()

    def pull_out(self):
        self.disks = [SD_CARD]
        self._list_disks()

    def _list_disks(self):
        self.set(listing={"blockdevices": self.disks}, none={"blockdevices": [SD_CARD]})
        (self.root / "listing").replace(self.root / "disks")

    @property
    def mounted(self):
        return [place.name for place in (self.root / "media/companion").iterdir()]
