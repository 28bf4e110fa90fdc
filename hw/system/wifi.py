"""A Pi's Wi-Fi, through NetworkManager: its country, joining a network, and making its own.

Only NetworkManager keeps a password. It is handed over on standard input, because anyone on the
computer can read a command line, and a command that fails is logged.
"""

import os
import re
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from companion.base.errors import Refused
from companion.base.files import save_whole
from companion.base.wording import printable
from hw.system.network import HOTSPOT_ADDRESS
from hw.system.programs import Failed, run

# Only root may set the country. Writing this file starts the unit that does, and that removes it.
COUNTRY_FILE = Path("/run/table-companion/wifi-country")
HOTSPOT_UUID = "6f1c0c5e-25c4-4b45-9e31-7ab1ec0a9a10"
LONGEST_NAME, LONGEST_PASSWORD = 32, 64  # These are in bytes.

_SHORTEST_PASSWORD = 8
_PLAIN_LETTERS = "abcdefghjkmnpqrstuvwxyz"  # None of them can be taken for a digit.
_PASSWORD = "802-11-wireless-security.psk"
_FIRST_TRY, _JOINING = 15, 60  # seconds
_TRIES, _BETWEEN_TRIES = 120, 0.25


class WrongPassword(Refused):
    """The network did not take the password, or none is known."""


class Lock(Enum):
    """How a network lets people in. Each value is NetworkManager's word for that."""

    OPEN = ""
    ENHANCED_OPEN = "owe"
    PASSWORD = "wpa-psk"
    WPA3_PASSWORD = "sae"
    OTHER = "other"  # It wants a user name too, or has the long-broken WEP.

    @property
    def has_a_password(self) -> bool:
        return self in (Lock.PASSWORD, Lock.WPA3_PASSWORD)


class Network(NamedTuple):
    ssid: bytes
    lock: Lock = Lock.PASSWORD
    signal: int | None = None  # This is in per cent. A hidden network has none.

    @property
    def name(self) -> str:
        return printable(self.ssid.decode(errors="replace"))


@dataclass(frozen=True)
class Hotspot:
    name: str
    password: str = field(repr=False)


class WifiState(NamedTuple):
    country: str  # While this is empty, the radio may not be used.
    joined: str = ""
    saved: frozenset[str] = frozenset()
    hotspot: Hotspot | None = None  # It is None while it is off.


class _Saved(NamedTuple):
    uuid: str
    name: str
    is_active: bool


def read() -> WifiState:
    if "wifi" not in _nmcli("--fields", "TYPE", "device", wish="look at the Wi-Fi").split():
        raise Refused("This device has no Wi-Fi")
    saved = _saved()
    active = next((each for each in saved if each.is_active), None)
    is_on = _nmcli("radio", "wifi", wish="look at the Wi-Fi").strip() == "enabled"
    country = _country() if is_on else ""
    names = frozenset(each.name for each in saved if each.uuid != HOTSPOT_UUID)
    if active and active.uuid == HOTSPOT_UUID:
        hotspot = Hotspot(active.name, _setting(HOTSPOT_UUID, _PASSWORD))
        return WifiState(country, saved=names, hotspot=hotspot)
    return WifiState(country, joined=active.name if active else "", saved=names)


def _nmcli(*words: str, wish: str, text: str = "", wait: int = _JOINING) -> str:
    options = ("--terse", "--escape", "no", "--wait", str(wait))
    return run("nmcli", *options, *words, wish=wish, patience=2 * _JOINING, text=text)


def _saved() -> list[_Saved]:
    listing = _nmcli("--fields", "TYPE,UUID,STATE", "connection", wish="look at the Wi-Fi")
    rows = (line.split(":") for line in listing.splitlines())
    return [
        _Saved(uuid, printable(_setting(uuid, "802-11-wireless.ssid")), state == "activated")
        for kind, uuid, state in rows
        if kind == "802-11-wireless"
    ]


def _setting(uuid: str, name: str) -> str:
    asking = ("--show-secrets", "--get-values", name, "connection", "show", "uuid", uuid)
    return _nmcli(*asking, wish="look at the Wi-Fi").removesuffix("\n")


# The country, which says what channels may be used.


def _country() -> str:
    # 00 is the whole world's rules. 98 is a blend of the country's with the router's.
    found = re.search(r"^country (\w\w):", run("iw", "reg", "get", wish="look at the Wi-Fi"), re.M)
    return found[1] if found and found[1] != "00" else ""


def set_country(code: str) -> None:
    """This turns the radio on too."""
    with suppress(OSError):
        save_whole(COUNTRY_FILE, code.encode())
        for _ in range(_TRIES):
            if not COUNTRY_FILE.exists() and _country():
                return
            time.sleep(_BETWEEN_TRIES)
    raise Refused("The country could not be set. Set it with `sudo raspi-config`")


# Other people's networks.


def networks() -> list[Network]:
    """Those in reach, each once, with the strongest first."""
    listing = ("--fields", "SSID-HEX,SECURITY,SIGNAL", "device", "wifi", "list")
    rows = (line.split(":") for line in _nmcli(*listing, wish="look for networks").splitlines())
    found = (Network(bytes.fromhex(ssid), _lock(how), int(signal)) for ssid, how, signal in rows)
    strongest: dict[bytes, Network] = {}
    for network in sorted(found, key=lambda each: each.signal or 0, reverse=True):
        if network.ssid and b"\0" not in network.ssid:
            strongest.setdefault(network.ssid, network)
    return list(strongest.values())


def _lock(security: str) -> Lock:
    words = set(security.split())
    if words & {"802.1X", "WEP"}:
        return Lock.OTHER
    if words & {"WPA1", "WPA2"}:
        return Lock.PASSWORD
    if "WPA3" in words:
        return Lock.WPA3_PASSWORD
    return Lock.ENHANCED_OPEN if "OWE" in words else Lock.OPEN


def check_password(lock: Lock, password: str) -> None:
    size = len(password.encode())
    is_a_key = re.fullmatch("[0-9a-fA-F]{64}", password)
    if lock is Lock.PASSWORD and not (_SHORTEST_PASSWORD <= size < LONGEST_PASSWORD or is_a_key):
        raise Refused(f"A password has {_SHORTEST_PASSWORD} to {LONGEST_PASSWORD - 1} characters")


def join(network: Network, password: str = "") -> None:
    """With no password, a network is joined as it was before. If it fails, nothing has changed."""
    saved = _saved()
    known = [each.uuid for each in saved if each.name == network.name and each.uuid != HOTSPOT_UUID]
    try:
        if known and not password:
            _bring_up(known[0], network.name)
        else:
            _join_afresh(network, password)
            _delete(known)
    except Refused:
        _go_back_to(saved)
        raise


def _join_afresh(network: Network, password: str) -> None:
    """It is saved only once it has worked, so that a power cut leaves no wrong password behind."""
    uuid, wish = str(uuid4()), "join a network"
    lock = ("wifi-sec.key-mgmt", network.lock.value) if network.lock.value else ()
    _nmcli(
        *("connection", "add", "save", "no", "type", "wifi", "connection.uuid", uuid),
        *("con-name", network.name, "ssid", os.fsdecode(network.ssid), "autoconnect", "no"),
        *("wifi.hidden", "yes" if network.signal is None else "no", *lock),
        wish=wish,
    )
    try:
        _bring_up(uuid, network.name, password)
        _nmcli("connection", "modify", "uuid", uuid, "autoconnect", "yes", wish=wish)
    except Refused:
        _delete([uuid])
        raise


def _bring_up(uuid: str, name: str, password: str = "") -> None:
    up, wish = ("connection", "up", "uuid", uuid), f"join {name}"
    if password:
        # Each byte is escaped, because nmcli would drop spaces at the ends and act on a backslash.
        line = f"{_PASSWORD}:" + "".join(f"\\{byte:03o}" for byte in password.encode())
        # Given a wrong password, nmcli offers it again and again until its time is up. By then the
        # profile has it, and a try with nothing more to offer says what is wrong.
        with suppress(Failed):
            _nmcli(*up, "passwd-file", "/dev/stdin", wish=wish, text=line, wait=_FIRST_TRY)
            return
    try:
        _nmcli(*up, wish=wish)
    except Failed as error:
        if "Secrets were required" in error.complaint:
            raise WrongPassword(f"That is not the password of {name}") from None
        if "could not be found" in error.complaint:
            raise Refused(f"{name} is not in reach") from None
        raise


def _go_back_to(saved: list[_Saved]) -> None:
    for each in saved:
        if each.is_active:
            with suppress(Refused):
                _bring_up(each.uuid, each.name)


def forget(name: str) -> None:
    _delete([each.uuid for each in _saved() if each.name == name and each.uuid != HOTSPOT_UUID])


def _delete(uuids: list[str]) -> None:
    for uuid in uuids:
        _nmcli("connection", "delete", "uuid", uuid, wish="forget a network")


# Its own network.


def start_hotspot() -> None:
    """It keeps its name and password from last time, and comes back after a power cut."""
    saved, wish = _saved(), "make its own network"
    is_new = not any(each.uuid == HOTSPOT_UUID for each in saved)
    if is_new:
        _add_hotspot(wish)
    has_a_password = not is_new and _setting(HOTSPOT_UUID, _PASSWORD)
    try:
        _bring_up(HOTSPOT_UUID, "its own network", "" if has_a_password else _new_password())
        _nmcli("connection", "modify", "uuid", HOTSPOT_UUID, "autoconnect", "yes", wish=wish)
    except Refused:
        _go_back_to(saved)
        raise Refused("It could not make its own network. The reason has been logged") from None


def _new_password() -> str:
    """Its twelve letters are in fours, to be copied by eye."""
    return "-".join("".join(secrets.choice(_PLAIN_LETTERS) for _ in range(4)) for _ in range(3))


def _add_hotspot(wish: str) -> None:
    name = f"Table Companion {1000 + secrets.randbelow(9000)}"  # A hall may have several.
    _nmcli(
        *("connection", "add", "type", "wifi", "connection.uuid", HOTSPOT_UUID, "con-name", name),
        *("autoconnect", "no", "connection.autoconnect-priority", "999"),
        *("ssid", name, "wifi.mode", "ap", "wifi.band", "bg"),
        *("ipv4.method", "shared", "ipv4.addresses", f"{HOTSPOT_ADDRESS}/24"),
        *("ipv6.method", "disabled", "wifi-sec.key-mgmt", "wpa-psk", "wifi-sec.proto", "rsn"),
        *("wifi-sec.pairwise", "ccmp", "wifi-sec.group", "ccmp"),
        # A Pi's driver cannot run a hotspot with protected management frames.
        *("wifi-sec.pmf", "disable"),
        wish=wish,
    )


def stop_hotspot() -> None:
    """NetworkManager then joins any saved network that is in reach."""
    wish = "turn its own network off"
    _nmcli("connection", "modify", "uuid", HOTSPOT_UUID, "autoconnect", "no", wish=wish)
    _nmcli("connection", "down", "uuid", HOTSPOT_UUID, wish=wish)


def renew_hotspot() -> None:
    """It gets a new name too, so that no phone goes on trying the old password."""
    _delete([HOTSPOT_UUID])
    start_hotspot()
