"""What only the person at this machine may do: be the local player, and open up to the home."""

from __future__ import annotations

import ipaddress
from collections.abc import Awaitable, Callable

import ifaddr

from cassino.tables import keys

_NOT_HOME = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg")


def home_addresses() -> list[str]:
    """This machine's private IPv4 addresses, the likeliest to be the home network's first."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ipaddress.ip_address(ip)
            if address.is_private and not address.is_loopback and not address.is_link_local:
                virtual = adapter.nice_name.lower().startswith(_NOT_HOME)
                found.append((virtual, not ip.startswith("192.168."), ip))
    return [ip for virtual, _, ip in sorted(found) if not virtual or all(f[0] for f in found)]


class Local:
    def __init__(self, token: str, open_up: Callable[[], Awaitable[str]]) -> None:
        self.lan_url: str | None = None
        self._token, self._open_up = token, open_up
        self._spent: set[str] = set()

    def claim(self, code: str) -> str:
        if not keys.is_claim_code(self._token, code) or code in self._spent:
            raise keys.bad_code()
        self._spent.add(code)
        return self._token

    async def open_to_home(self) -> str:
        self.lan_url = self.lan_url or await self._open_up()
        return self.lan_url
