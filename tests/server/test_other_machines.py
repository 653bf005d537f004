import asyncio
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from unittest.mock import Mock

import ifaddr
import pytest

from cassino.server import local, proactor
from cassino.tables import keys
from tests.servers import Player, serving

WIFI = {"Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.5"}


@pytest.mark.parametrize(
    ("adapters", "default", "offered"),
    [
        ({"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", **WIFI}, None, "1 0"),
        ({"VMware Virtual Ethernet Adapter for VMnet8": "192.168.9.1", **WIFI}, None, "1 0"),
        ({"bridge100": "192.168.64.1", "en0": "10.0.0.5"}, None, "1 0"),
        ({"Unheard of": "192.168.7.1", **WIFI}, "10.0.0.5", "1 0"),
        ({"Hyper-V Virtual Ethernet Adapter": "10.1.1.1", **WIFI}, "10.1.1.1", "0 1"),
        ({"utun3": "10.8.0.2", "en0": "10.0.0.5"}, "10.8.0.2", "1"),
        ({"TAP-Windows Adapter V9": "10.8.0.2", **WIFI}, "10.8.0.2", "1"),
        ({"docker0": "172.17.0.1", "wlan0": "10.0.0.5", "lo": "127.0.0.1"}, None, "1"),
        ({"wg0": "10.8.0.2"}, None, "0"),
    ],
)
def test_the_home_networks_address_comes_first(monkeypatch, adapters, default, offered):
    made = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)
    monkeypatch.setattr(local, "default_address", lambda: default)
    assert local.home_addresses() == [[*adapters.values()][int(n)] for n in offered.split()]


def test_the_system_says_which_address_a_route_uses(monkeypatch):
    monkeypatch.setattr(local, "_FAR_AWAY", "127.0.0.1")
    assert local.default_address() == "127.0.0.1"


def test_the_host_is_offered_the_other_addresses(sqlite_url, monkeypatch):
    monkeypatch.setattr(local, "home_addresses", lambda: ["127.0.0.2", "127.0.0.3"])
    with serving(sqlite_url, local_token=keys.new_token()) as server:
        first, second = (server.url.replace("127.0.0.1", f"127.0.0.{n}") for n in (2, 3))
        host = Player(server.url).create("me", "open")
        assert host.get("/network").json()["others"] == []
        for way, path in (
            (host.post("/network"), ""),
            (host.post("codes"), f"#/table/{host.table}"),
        ):
            links = [each["link"] for each in (way.json(), *way.json()["others"])]
            assert links == [first + path, second + path]
        seen = Player(second).get("/network").json()
        assert (seen["link"], seen["others"]) == (second, [])


@pytest.mark.parametrize(("mended", "winerror", "lasts"), [(0, 64, 0), (1, 64, 1), (1, 10038, 0)])
def test_a_connection_dropped_in_accept_leaves_the_proactor_listening(mended, winerror, lasts):
    """asyncio's own loop, over an imitation of Windows's completion port."""
    dropped, accepts = OSError(22, "The network name is no longer available"), []
    dropped.winerror = winerror

    def accept(listener):
        accepts.append(loop.create_future())
        if len(accepts) == 1:
            accepts[0].set_exception(dropped)
        return accepts[-1]

    async def serve(listener):
        server = await loop.create_server(asyncio.Protocol, sock=listener)
        for _ in range(20):
            await asyncio.sleep(0)
        assert (listener.fileno() != -1, len(accepts)) == (lasts, 1 + lasts)
        server.close()
        await asyncio.sleep(0)
        assert all(each.done() for each in accepts)

    port = Mock(accept=accept)
    loop = BaseProactorEventLoop(proactor.keep_accepting(port) if mended else port)
    try:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            loop.run_until_complete(serve(listener))
    finally:
        loop.close()
