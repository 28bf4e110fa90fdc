import os
import socket
import sys

import pytest

from hw.system.network import addresses, listeners
from tests.hw.fake_system import FakeSystem, link

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins imitate Linux")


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


def test_a_port_is_listened_on_only_while_it_is_open():
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        assert listeners(port) == {os.geteuid()}
    assert listeners(port) == set()
