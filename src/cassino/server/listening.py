"""Taking a port. This comes before the slow imports, so that a browser can start meanwhile."""

from __future__ import annotations

import errno
import http.client
import json
import socket
from contextlib import closing, suppress

from cassino.rules.errors import CassinoError, quote
from cassino.words import say

PORT = 5221  # 52 cards, 21 points


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CassinoError(
                "port_in_use",
                say("Port {port} is in use. Stop what is using it, or pass --port.", port=port),
            ) from error
        raise CassinoError(
            "cannot_listen",
            say(
                "Cannot listen on {host}, port {port}: {cause}.",
                host=quote(host),
                port=port,
                cause=str(error),
            ),
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def is_ours(port: int) -> bool:
    """Whether it is Cassino that has this port on loopback."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=3)
    with (
        suppress(OSError, ValueError, AttributeError, http.client.HTTPException),
        closing(connection),
    ):
        connection.request("GET", "/api/health")
        answer = json.loads(connection.getresponse().read(1000))
        return bool(answer.get("app") == "cassino" or answer.get("code") == "storage_unavailable")
    return False
