"""Where this computer can be reached, and who is listening there."""

import json
import sys
from collections.abc import Iterator
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import NamedTuple

from hw.system.programs import run

HOTSPOT_ADDRESS = "10.42.0.1"  # A Pi always has this on its own network.

# A home's router nearly always hands out addresses from the first of these.
_PRIVATE = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Containers, virtual machines and VPNs give their links names that start like this.
_VIRTUAL = (
    *("docker", "br-", "veth", "podman", "cni", "lxc", "lxd", "virbr", "vmnet", "vboxnet"),
    *("tun", "tap", "wg", "tailscale", "zt", "utun", "bridge"),
)
# Windows describes such a link in words, as in "Hyper-V Virtual Ethernet Adapter".
_VIRTUAL_WORDS = ("virtual", "tunnel", "vpn")
_TCP_TABLES = (Path("/proc/net/tcp"), Path("/proc/net/tcp6"))
_LISTENING = "0A"


class _Found(NamedTuple):
    address: str
    is_virtual: bool = False


def addresses() -> list[str]:
    """This computer's addresses, with the one that a phone is likeliest to reach first."""
    found = _on_linux() if sys.platform == "linux" else _on_windows_or_a_mac()
    return [each.address for each in sorted(found, key=_unlikeliness)]


def _on_linux() -> Iterator[_Found]:
    # The appliance may not open an IP socket. `ip` needs only netlink.
    for link in json.loads(run("ip", "-json", "address", wish="find its address")):
        is_tunnel = "POINTOPOINT" in link.get("flags", ())
        is_virtual = is_tunnel or link.get("ifname", "").startswith(_VIRTUAL)
        for address in link.get("addr_info", ()):
            if link["operstate"] != "DOWN" and address["scope"] == "global":
                yield _Found(address["local"], is_virtual)


def _on_windows_or_a_mac() -> Iterator[_Found]:
    import ifaddr  # Many Macs cannot look up their own name, so the links themselves are asked.

    for link in ifaddr.get_adapters():
        name = link.nice_name.lower()
        is_virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS)
        for address in (ip_address(str(each.ip)) for each in link.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                yield _Found(str(address), is_virtual)


def _unlikeliness(found: _Found) -> tuple[bool, int, bool, bool, int]:
    address = ip_address(found.address)
    # On a home network the first address is the router's, so one that has it made the network.
    is_router = found.address.endswith(".1")
    block = next((n for n, block in enumerate(_PRIVATE) if address in block), len(_PRIVATE))
    return found.address != HOTSPOT_ADDRESS, address.version, found.is_virtual, is_router, block


def listeners(port: int) -> set[int]:
    """The ids of the users who are listening on a TCP port. Only Linux can say."""
    found = set()
    for table in filter(Path.exists, _TCP_TABLES):
        for line in table.read_text().splitlines()[1:]:
            _, local, _, state, _, _, _, user, *_ = line.split()
            if state == _LISTENING and local.endswith(f":{port:04X}"):
                found.add(int(user))
    return found
