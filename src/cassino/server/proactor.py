"""Windows's event loop, mended so that one dropped connection does not close the listener.

asyncio takes any failure to accept as the listener's own (python/cpython#93821). The selector loop
does not, but on Windows it fails at 512 sockets.
"""

from __future__ import annotations

import asyncio
import socket
import sys
from collections.abc import Callable
from typing import Any

_DROPPED = (64, 121, 1236)  # ERROR_NETNAME_DELETED, ERROR_SEM_TIMEOUT, ERROR_CONNECTION_ABORTED


def loop_factory() -> Callable[[], asyncio.AbstractEventLoop] | None:
    """None on other systems."""
    if sys.platform == "win32":
        return lambda: asyncio.ProactorEventLoop(keep_accepting(asyncio.IocpProactor()))
    return None


def keep_accepting(proactor: Any) -> Any:
    accept_once = proactor.accept

    async def accept(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept_once(listener)
            except OSError as error:
                dropped = isinstance(error, ConnectionError)
                if not dropped and getattr(error, "winerror", None) not in _DROPPED:
                    raise
            await asyncio.sleep(0)  # it may have failed without giving the loop a turn

    proactor.accept = lambda listener: asyncio.ensure_future(accept(listener))
    return proactor
