"""The operations that are about the server itself: tokens, health, and who can reach it."""

from __future__ import annotations

from typing import TypedDict

from cassino import __version__
from cassino.rules.errors import CassinoError
from cassino.server.client import Client
from cassino.server.local import Local
from cassino.server.tunnel.keeper import Tunnel
from cassino.service import players
from cassino.service.links import links
from cassino.service.operation import operation
from cassino.tables import keys
from cassino.tables.views.shapes.table import Links
from cassino.words import say

_COOKIE_LIFE = 400 * 24 * 3600  # the most that browsers allow


class Token(TypedDict):
    token: str | None


class Network(Links):
    can_open: bool
    site: str | None


class Health(TypedDict):
    app: str
    version: str


@operation("GET /health", needs_server=True)
def health(caller: Client) -> Health:
    caller.parts.tables.database.check_health()
    return {"app": "cassino", "version": __version__}


@operation("POST /players", status=201, needs_server=True)
def new_player() -> Token:
    """A token before any seat, so that a lost answer loses no seat. Nothing is stored."""
    return {"token": keys.new_token()}


@operation("POST /cookie/token", needs_server=True)
def keep_token(caller: Client) -> Token:
    """Keep your token in a cookie, or if you send none, have it back. No other route reads it."""
    request = caller.request
    name = f"cassino-{request.url.port or 0}"  # a host's ports all share their cookies
    if not keys.is_token(token := caller.token or request.cookies.get(name, "")):
        return {"token": None}
    # With no path, it goes back to this route's folder alone, under any proxy's prefix.
    caller.cookie = f"{name}={token}; HttpOnly; Max-Age={_COOKIE_LIFE}; SameSite=strict"
    if request.headers.get("origin", request.url.scheme).startswith("https"):
        caller.cookie += "; Secure"
    return {"token": token}


@operation("POST /local-player", needs_server=True)
def become_local_player(caller: Client, code: str) -> Token:
    """Trade the one-time code from `cassino` for the local token. Your games come with you."""
    token = _own_game(caller).claim(code)
    players.hand_over(caller, keys.player_of(token))
    return {"token": token}


@operation("GET /network", needs_server=True)
def network(caller: Client) -> Network:
    """Where other devices find this server, and whether you may open it to the home network."""
    can_open = caller.local is not None and not caller.local.lan_urls
    return {"can_open": can_open, "site": caller.parts.site, **links(caller.addresses)}


@operation("POST /network", needs_server=True)
def play_on_phones(caller: Client) -> Network:
    _own_game(caller).open_to_home()
    caller.addresses = caller.reached_at()
    return network(caller)


@operation("GET /tunnel", needs_server=True)
def tunnel(caller: Client) -> Tunnel:
    return _own_game(caller).tunnel.now


@operation("POST /tunnel", needs_server=True)
def start_tunnel(caller: Client) -> Tunnel:
    """Open the game to the internet, through Cloudflare. It takes some seconds to come on."""
    _own_game(caller).tunnel.start()
    return tunnel(caller)


@operation("DELETE /tunnel", needs_server=True)
def stop_tunnel(caller: Client) -> Tunnel:
    _own_game(caller).tunnel.stop()
    return tunnel(caller)


def _own_game(caller: Client) -> Local:
    if caller.local is None:
        raise CassinoError("not_local", say("Only the person who started `cassino` can do this."))
    return caller.local
