"""Running the application under uvicorn, on one socket, and later on any that its host opens."""

from __future__ import annotations

import asyncio
import gc
import re
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cache, partial
from urllib.parse import urlsplit

import uvicorn
from starlette.types import ASGIApp

from cassino.bots import spec
from cassino.rules.errors import CassinoError
from cassino.server import local, proactor
from cassino.server.app import create_app
from cassino.server.client import Parts
from cassino.server.listening import listen, url_of
from cassino.server.live.tables import LiveTables
from cassino.server.push.notifier import Notifier
from cassino.server.tunnel.door import door
from cassino.server.tunnel.keeper import Keeper
from cassino.words import say

_THREADS = 40  # for requests
# Every table's state lives a while, so Python would stop them all for a full collection every 10 s.
_COLLECTING = 2000, 10, 200


class _SecondServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # the first server has them


class Server:
    """With a `local_token`, it is someone's own game; without, it is hosted."""

    def __init__(
        self,
        listener: socket.socket,
        database: str,
        *,
        local_token: str | None = None,
        public_url: str | None = None,
        trusted_proxy: str | None = None,
        site: str | None = None,
        bots: Mapping[str, str] | None = None,
        metrics: tuple[str, int] | None = None,
    ) -> None:
        """`bots` are offered as opponents, by their labels. `metrics` is the address for those."""
        if site and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", site):
            raise CassinoError("bad_url", say("--site looks like https://example.org/cassino/."))
        self._listener = listener
        name = socket.gethostname().lower()
        hosts = [name, f"{name}.local", _host_of(public_url) if public_url else name]
        self.tunnel = Keeper(cache(self._open_to_tunnel))
        own = local.Local(local_token, self._open_to_home, self.tunnel) if local_token else None
        self.parts = Parts(LiveTables(database, serving=True), public_url, own, site)
        self.parts.tables.database.is_public = True
        for label, text in (bots or {}).items():
            self.parts.tables.own_bots.offered[label] = partial(spec.make_bot, text)
        app = create_app(self.parts, hosts)
        self._measured: AbstractContextManager[None] = nullcontext()
        if metrics:
            from cassino.server.metrics import Metrics  # most servers have none

            kept = Metrics(self.parts)
            app, self._measured = kept.timing(app), kept.served(*metrics)
        self._app, self._config = app, _config(app, trusted_proxy)
        self._notifier = Notifier(self.parts.tables.database, hosts[-1])
        self._servers = [uvicorn.Server(self._config)]
        self._tasks: list[Future[None]] = []

    def run(self, first: Callable[[], None] = lambda: None) -> None:
        """Serve until interrupted. `first` may open it to the home network, or start the tunnel."""
        _allow_many_sockets()
        gc.set_threshold(*_COLLECTING)
        if threading.current_thread() is threading.main_thread():
            self._stop_on_signals()
        try:
            with (
                suppress(KeyboardInterrupt),
                self._measured,
                self._notifier.running(),
                asyncio.Runner(
                    loop_factory=proactor.loop_factory() or self._config.get_loop_factory()
                ) as runner,
            ):
                runner.run(self._serve(first))
        finally:
            self.tunnel.stop()
            self.parts.tables.close()

    def stop(self) -> None:
        for server in self._servers:
            server.should_exit = True

    def _stop_on_signals(self) -> None:
        """uvicorn leaves SIGHUP fatal, and raises the others again before we have tidied up."""
        for name in ("SIGHUP", "SIGTERM", "SIGBREAK"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) != signal.SIG_IGN:  # as it is under nohup
                signal.signal(number, lambda *_: self.stop())

    async def _serve(self, first: Callable[[], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._loop.set_default_executor(ThreadPoolExecutor(_THREADS, "request"))
        first()
        try:
            await self._servers[0].serve([self._listener])
        finally:
            self.stop()
            await asyncio.gather(*map(asyncio.wrap_future, self._tasks))

    def _open_to_home(self) -> list[str]:
        listeners = []
        for address in local.home_addresses():
            with suppress(CassinoError):
                listeners.append(listen(address, self._listener.getsockname()[1]))
        if not listeners:
            raise CassinoError(
                "no_network", say("This machine is not on a home network. Is Wi-Fi on?")
            )
        self._serve_too(self._config, listeners)
        return [url_of(listener) for listener in listeners]

    def _open_to_tunnel(self) -> str:
        listener = listen("127.0.0.1", 0)
        self._serve_too(_config(door(self._app, self.tunnel)), [listener])
        return url_of(listener).rstrip("/")

    def _serve_too(self, config: uvicorn.Config, listeners: list[socket.socket]) -> None:
        self._servers.append(_SecondServer(config))
        serving = self._servers[-1].serve(listeners)
        self._tasks.append(asyncio.run_coroutine_threadsafe(serving, self._loop))


def _config(app: ASGIApp, trusted_proxy: str | None = None) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        lifespan="off",
        server_header=False,
        proxy_headers=trusted_proxy is not None,
        forwarded_allow_ips=trusted_proxy,
        ws="websockets-sansio",
        ws_max_size=4096,
        ws_per_message_deflate=False,  # it would cost each socket 100 kB
        timeout_keep_alive=100,  # longer than a proxy keeps one, or a move could meet it closing
        timeout_graceful_shutdown=2,
    )


def _host_of(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
            return parts.hostname
    raise CassinoError(
        "bad_url", say("--public-url looks like https://cards.example.org, with no path.")
    )


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
