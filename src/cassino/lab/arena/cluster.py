"""A match's pieces on a Dask cluster."""

from __future__ import annotations

import logging
import queue
import uuid
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any

from cassino.extras import need
from cassino.lab.arena import process_per_run
from cassino.rules.errors import CassinoError

WAIT = 10  # seconds, for the scheduler to answer
_AHEAD = 2000  # calls that are handed over at one time
_LOOK = 1  # seconds without a result before asking after the workers


def results(
    address: str,
    function: Callable[..., Any],
    calls: Iterator[tuple[Any, ...]],
    notify: Callable[[str], None],
) -> Generator[Any]:
    """The result of each call, as it comes. No code is left over from an earlier run."""
    distributed, run = need("distributed", "dask"), uuid.uuid4().hex
    with _quietly():
        try:
            client = distributed.Client(address, timeout=WAIT)
        except (OSError, ValueError) as error:
            raise CassinoError("no_cluster", f"No Dask scheduler at {address}: {error}") from error
        with client:
            futures: set[Any] = set()
            try:
                done: queue.SimpleQueue[Any] = queue.SimpleQueue()
                while True:
                    for call in islice(calls, _AHEAD - len(futures)):
                        future = client.submit(
                            process_per_run.call, run, function, call, pure=False
                        )
                        futures.add(future)
                        future.add_done_callback(done.put)
                    if not futures:
                        return
                    futures.remove(future := _next(client, done, notify))
                    yield future.result()
            except CassinoError:
                raise
            except distributed.KilledWorker as error:
                raise process_per_run.died() from error
            except Exception as error:  # Dask has many ways to say that a connection has gone
                if client.status == "running" and not isinstance(error, OSError | CancelledError):
                    raise CassinoError(
                        "bad_cluster", f"A Dask worker failed: {error!r}. Has it this Cassino?"
                    ) from error
                raise CassinoError(
                    "no_cluster",
                    f"Lost the Dask scheduler at {address}. The same command goes on from here.",
                ) from error
            finally:
                with suppress(Exception):  # the cluster may be gone
                    if client.status == "running":
                        client.cancel(list(futures))
                        client.run(process_per_run.end, run, on_error="ignore")


def _next(client: Any, done: queue.SimpleQueue[Any], notify: Callable[[str], None]) -> Any:
    had_workers = True
    while True:
        with suppress(queue.Empty):
            return done.get(timeout=_LOOK)
        if client.status != "running":
            raise ConnectionError
        has_workers = bool(client.nthreads(callback_timeout=3 * WAIT))
        if had_workers and not has_workers:  # one that grows on demand may yet start some
            address = client.scheduler.address
            notify(f"The cluster has no workers. Waiting for one: dask worker {address}")
        had_workers = has_workers


@contextmanager
def _quietly() -> Iterator[None]:
    """Dask logs a traceback for each failure that we report in a sentence."""
    log = logging.getLogger("distributed")
    loggers = [log, log.getChild("client")]
    levels = [each.level for each in loggers]
    for each in loggers:
        each.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        for each, level in zip(loggers, levels, strict=True):
            each.setLevel(level)
