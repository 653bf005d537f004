"""Figures for a host's monitoring, in Prometheus's form. They name no player and no table."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager

import prometheus_client as prometheus
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cassino.server.client import Parts

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_ENDINGS = ("played", "resigned", "timeout", "abandoned")


class Metrics(Collector):
    def __init__(self, parts: Parts) -> None:
        self._parts, self._registry = parts, prometheus.CollectorRegistry()
        self._seconds = prometheus.Histogram(
            "cassino_request_seconds", "Time to answer.", ["route", "status"],
            registry=self._registry, buckets=_BUCKETS,
        )  # fmt: skip
        prometheus.ProcessCollector(registry=self._registry)
        self._registry.register(self)

    def collect(self) -> Iterator[Metric]:
        tables = self._parts.tables
        for name, about, value in (
            ("tables", "Tables in this process's memory.", len(tables.in_memory)),
            ("sockets", "Open WebSockets.", self._parts.limits.open_sockets),
            ("lobby_watchers", "Sockets that watch the lobby.", len(tables.lobby.watchers)),
        ):
            yield GaugeMetricFamily(f"cassino_{name}", about, value)
        yield CounterMetricFamily("cassino_moves", "Moves stored.", tables.counts["moves"])
        ended = CounterMetricFamily("cassino_games", "Games that have ended.", labels=["ended"])
        for ending in _ENDINGS:
            ended.add_metric([ending], tables.counts[ending])
        yield ended

    def timing(self, app: ASGIApp) -> ASGIApp:
        async def timed(scope: Scope, receive: Receive, send: Send) -> None:
            start = time.perf_counter()

            async def send_timed(message: Message) -> None:
                if message["type"] == "http.response.start":
                    route = getattr(scope.get("endpoint"), "__name__", "other")
                    self._seconds.labels(route, message["status"]).observe(
                        time.perf_counter() - start
                    )
                await send(message)

            await app(scope, receive, send_timed if scope["type"] == "http" else send)

        return timed

    @contextmanager
    def served(self, host: str, port: int) -> Iterator[None]:
        """On a port of its own, which a proxy in front of the game does not pass on."""
        server, _ = prometheus.start_http_server(port, host, self._registry)
        with server:
            yield
            server.shutdown()
