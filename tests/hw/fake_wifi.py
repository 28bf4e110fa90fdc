"""A stand-in for nmcli and iw, with the words of NetworkManager 1.52, and for the air."""

import os
import re
from subprocess import CompletedProcess
from typing import NamedTuple

PASSWORD = "802-11-wireless-security.psk"


class _Error(Exception):
    pass


class _Router(NamedTuple):
    password: str
    security: str
    signal: int
    hidden: bool


class FakeWifi:
    def __init__(self):
        self.country, self.devices, self.fault = "", ["wifi", "loopback"], ""
        self.calls, self._air, self._profiles, self._active = [], {}, {}, None

    def router(self, name, password="", *, security=None, signal=80, hidden=False):
        self._air[name] = _Router(
            password, security or ("WPA2" if password else ""), signal, hidden
        )

    @property
    def profiles(self):
        return list(self._profiles.values())

    @property
    def joined(self):
        return self._profiles.get(self._active, {}).get("ssid")

    def run(self, command, text):
        self.calls.append(" ".join(command))
        try:
            lines = "".join(f"{line}\n" for line in self._answer(command, text) or ())
        except _Error as error:
            return CompletedProcess(command, 4, "", f"Error: {error}")
        return CompletedProcess(command, 0, lines, "")

    def _answer(self, command, text):
        if command == ("iw", "reg", "get"):
            return ["global", f"country {self.country or '00'}: DFS-UNSET"]
        assert command[:5] == ("nmcli", "--terse", "--escape", "no", "--wait")
        if self.fault:
            raise _Error(self.fault)
        profiles = self._profiles
        match command[6:]:
            case ["--fields", "TYPE", "device"]:
                return self.devices
            case ["radio", "wifi"]:
                return ["enabled" if self.country else "disabled"]
            case ["--fields", "TYPE,UUID,STATE", "connection"]:
                states = {uuid: "activated" if uuid == self._active else "" for uuid in profiles}
                return [
                    "loopback:1:activated",
                    *(f"802-11-wireless:{u}:{states[u]}" for u in states),
                ]
            case ["--show-secrets", "--get-values", name, "connection", "show", "uuid", uuid]:
                return [profiles[uuid].get(name.removeprefix("802-11-wireless."), "")]
            case ["--fields", "SSID-HEX,SECURITY,SIGNAL", "device", "wifi", "list"]:
                return [
                    f"{'' if it.hidden else os.fsencode(name).hex()}:{it.security}:{it.signal}"
                    for name, it in self._air.items()
                ]
            case ["connection", "add", *pairs]:
                profile = dict(zip(pairs[::2], pairs[1::2], strict=True))
                profiles[profile["connection.uuid"]] = profile
            case ["connection", "modify", "uuid", uuid, name, value]:
                profiles[uuid] |= {name: value, "save": "yes"}
            case ["connection", "up", "uuid", uuid]:
                self._up(uuid, if_wrong="Secrets were required, but not provided")
            case ["connection", "up", "uuid", uuid, "passwd-file", "/dev/stdin"]:
                escaped = re.findall(r"\\(\d{3})", text.removeprefix(f"{PASSWORD}:"))
                profiles[uuid][PASSWORD] = bytes(int(octal, 8) for octal in escaped).decode()
                self._up(uuid, if_wrong="Timeout expired")
            case ["connection", "down" | "delete" as verb, "uuid", uuid]:
                if verb == "delete":
                    del profiles[uuid]
                if self._active == uuid:
                    usual = (u for u, each in profiles.items() if each["autoconnect"] == "yes")
                    self._active = next(usual, None)
            case _:
                raise _Error("invalid argument")
        return None

    def _up(self, uuid, if_wrong):
        profile, self._active = self._profiles[uuid], None
        if profile.get("wifi.mode") != "ap":
            router = self._air.get(profile["ssid"])
            if router is None or (router.hidden and profile["wifi.hidden"] != "yes"):
                raise _Error("Connection activation failed: The Wi-Fi network could not be found")
            if router.password != profile.get(PASSWORD, ""):
                raise _Error(if_wrong)
        self._active = uuid
