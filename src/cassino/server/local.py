"""What only the person at this machine may do: be the local player, and let others in."""

from __future__ import annotations

import ipaddress
import re
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

import ifaddr

from cassino.server.tunnel.keeper import Keeper
from cassino.tables import keys

# Adapters go by a short name on Linux and macOS, and by their maker's description on Windows.
_NOT_HOME = re.compile(
    r"^(docker|br-|veth(?!ernet)|virbr|lx[cd]br|podman|cni|u?tun|tap|wg|ppp|ipsec|zt|feth)"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx|anyconnect|pangp|fortinet|juniper"
)
_VIRTUAL = re.compile(r"^(vmnet|vmenet|vbox|vnic|bridge\d{3}|vethernet)|virtual|vmware|parallels")
_FAR_AWAY = "198.51.100.1"  # kept for examples, so only the default route leads there


def home_addresses() -> list[str]:
    """This machine's private IPv4 addresses, the likeliest to be the home network's first.

    A VPN's or a container's is given only if there is no other, even if it has the default route.
    """
    found, usual = [], default_address()
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        not_home, virtual = bool(_NOT_HOME.search(name)), bool(_VIRTUAL.search(name))
        for ip in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ipaddress.ip_address(ip)
            if address.is_private and not address.is_loopback and not address.is_link_local:
                found.append((not_home, ip != usual, virtual, not ip.startswith("192.168."), ip))
    return [ip for not_home, *_, ip in sorted(found) if not not_home or all(f[0] for f in found)]


def default_address() -> str | None:
    """This machine's address on its default route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((_FAR_AWAY, 9))  # for UDP, this picks a route and sends nothing
        return str(probe.getsockname()[0])
    return None


class Local:
    def __init__(self, token: str, open_up: Callable[[], list[str]], tunnel: Keeper) -> None:
        self.tunnel = tunnel
        self.lan_urls: list[str] = []  # the likeliest first
        self._token, self._open_up = token, open_up
        self._spent: set[str] = set()
        self._opening = threading.Lock()

    def claim(self, code: str) -> str:
        if not keys.is_claim_code(self._token, code) or code in self._spent:
            raise keys.bad_code()
        self._spent.add(code)
        return self._token

    def open_to_home(self) -> list[str]:
        with self._opening:
            self.lan_urls = self.lan_urls or self._open_up()
        return self.lan_urls
