"""The system's clock and time zone, through systemd-timedated, and each country's zones."""

import json
import os
import time
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from companion.base.errors import Refused
from hw.system.programs import Failed, run

TABLES = Path("/usr/share/zoneinfo")

_TIMEDATED = ("org.freedesktop.timedate1", "/org/freedesktop/timedate1")
_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
_RTC_AGREES_WITHIN = 120_000_000  # microseconds
_SLOW = 120  # seconds. To turn network time on or off, systemd reads every unit again.
_TRIES, _BETWEEN_TRIES = 25, 0.2


class Country(NamedTuple):
    code: str
    name: str
    zones: tuple[str, ...]


def city_of(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


@cache
def countries() -> list[Country]:
    zones = defaultdict(list)
    for code, _, zone, *_ in _rows("zone.tab"):
        zones[code].append(zone)
    named = [Country(code, name, tuple(zones[code])) for code, name in _rows("iso3166.tab")]
    return [country for country in named if country.zones]


def _rows(table: str) -> list[list[str]]:
    try:
        lines = (TABLES / table).read_text("utf-8").splitlines()
    except OSError:
        raise Refused("There is no list of time zones. Run `sudo apt install tzdata`") from None
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def different_first(zones: tuple[str, ...], year: int) -> list[str]:
    """Put one zone for each different time first. Most of the others differ only in their past."""
    from zoneinfo import ZoneInfo  # Every start imports this module, and few choose a zone.

    firsts: dict[tuple[timedelta | None, ...], str] = {}
    for zone in zones:
        winter_and_summer = (datetime(year, month, 1, tzinfo=ZoneInfo(zone)) for month in (1, 7))
        firsts.setdefault(tuple(when.utcoffset() for when in winter_and_summer), zone)
    return list(dict.fromkeys((*firsts.values(), *zones)))


class ClockState(NamedTuple):
    zone: str
    has_network_time: bool
    network_time_is_on: bool
    synchronised: bool
    kept_by_rtc: bool


def read() -> ClockState:
    zone, has, on, synchronised = _properties("Timezone", "CanNTP", "NTP", "NTPSynchronized")
    return ClockState(zone, has, on, on and synchronised, _rtc_agrees())


def _rtc_agrees() -> bool:
    """Whether a real-time clock kept the time while the power was off.

    A Pi 5 has one even with no battery, but it then starts again from 1970. Another kind cannot be
    read at all once it has lost its power.
    """
    with suppress(Failed):
        system, rtc = _properties("TimeUSec", "RTCTimeUSec")
        return bool(abs(system - rtc) < _RTC_AGREES_WITHIN)
    return False


def _properties(*names: str) -> list[Any]:
    command = ("busctl", "--json=short", "get-property", *_TIMEDATED, _TIMEDATED[0], *names)
    return [json.loads(line)["data"] for line in run(*command, wish="read the clock").splitlines()]


def set_time(when: datetime) -> None:
    """Set the clock, and any RTC with it. It is refused while network time is on."""
    _set("set-time", f"{when.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC", "set the clock")


def set_zone(zone: str) -> None:
    _set("set-timezone", zone, "set the time zone")


def set_network_time(*, on: bool) -> None:
    _set("set-ntp", str(on).lower(), "set the clock")


def _set(verb: str, value: str, wish: str) -> None:
    for tries_left in reversed(range(_TRIES)):
        try:
            run("timedatectl", "--no-ask-password", verb, value, wish=wish, patience=_SLOW)
            return
        except Failed as error:
            # timedated agrees to stop network time at once, but is busy until it has stopped.
            if not (tries_left and "Previous request is not finished" in error.complaint):
                raise
        time.sleep(_BETWEEN_TRIES)


def follow_zone(zone: str) -> None:
    """Make this process tell the time in a zone. It would otherwise keep the one it began in."""
    if zone and zone != os.environ.get("TZ"):
        os.environ["TZ"] = zone
        time.tzset()


def boot_id() -> str:
    """Something that is different each time the computer starts."""
    return _BOOT_ID.read_text("ascii").strip()
