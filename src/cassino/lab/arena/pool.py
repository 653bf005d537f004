"""Calls on this machine's cores."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import Any

from cassino.bots import engine
from cassino.lab.arena import process_per_run


def results(
    jobs: int, function: Callable[..., Any], calls: Iterator[tuple[Any, ...]]
) -> Generator[Any]:
    """The result of each call, as it comes. Calls are drawn only as they are needed."""
    before = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    running: set[Future[Any]] = set()
    try:
        while running := running | {
            pool.submit(function, *call) for call in islice(calls, jobs + 1 - len(running))
        }:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    except BrokenProcessPool as error:
        raise process_per_run.died() from error
    finally:
        workers = set(multiprocessing.active_children()) - before
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(2)
            worker.kill()  # compiled code hears no signal
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    def leave(*_: object) -> None:
        engine.kill_all()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    signal.signal(signal.SIGTERM, leave)
