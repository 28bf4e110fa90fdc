import os
import socket
import sys

import ifaddr
import pytest

from hw.system.network import addresses, listeners
from tests.hw.fake_system import FakeSystem, link

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins imitate Linux")


@on_linux
def test_the_home_network_comes_first_and_containers_and_tunnels_last(tmp_path):
    with FakeSystem(tmp_path) as system:
        links = [
            link("docker0", "172.17.0.1"),
            link("office", "192.168.7.2", flags=["POINTOPOINT"]),
            link("tailscale0", "100.64.0.7"),
            link("uap0", "192.168.4.1"),
            link("eth0", "2001:db8::7", "10.0.0.23"),
            link("wlan0", "192.168.1.23"),
        ]
        system.set(links=links)
        real, virtual = ["192.168.1.23", "10.0.0.23", "192.168.4.1"], ["192.168.7.2", "100.64.0.7"]
        assert addresses() == [*real, *virtual, "172.17.0.1", "2001:db8::7"]


@on_linux
def test_its_own_network_comes_before_a_cable(tmp_path):
    with FakeSystem(tmp_path) as system:
        system.set(links=[link("eth0", "192.168.1.23"), link("wlan0", "10.42.0.1")])
        assert addresses() == ["10.42.0.1", "192.168.1.23"]


@pytest.mark.parametrize(
    ("system", "home", "virtual"),
    [("darwin", "en0", "bridge100"), ("win32", "Intel(R) Wi-Fi 6", "Hyper-V Virtual Ethernet")],
)
def test_a_laptop_that_cannot_look_up_its_own_name_still_knows_its_address(
    monkeypatch, system, home, virtual
):
    links = {
        "lo0": ["127.0.0.1"],
        virtual: ["192.168.64.2"],
        "unplugged": ["169.254.7.7"],
        home: [("fe80::7", 0, 4), "10.0.0.23"],
    }
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])
        for name, ips in links.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.delattr(socket, "gethostbyname_ex")
    monkeypatch.setattr(sys, "platform", system)
    assert addresses() == ["10.0.0.23", "192.168.64.2"]


@on_linux
def test_a_port_is_listened_on_only_while_it_is_open():
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        assert listeners(port) == {os.geteuid()}
    assert listeners(port) == set()
