"""Calls in a new process for each run, since a Dask worker keeps whatever it once imported.

A worker is a daemon, which `multiprocessing` allows no children.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cassino.rules.errors import CassinoError

_children: dict[tuple[str, int], subprocess.Popen[bytes]] = {}  # by run and thread


def died() -> CassinoError:
    return CassinoError("bot_failed", "A worker died. Use --jobs 1 to see why.")


def call(run: str, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    thread = threading.get_ident()
    for key in [key for key in list(_children) if key[1] == thread and key[0] != run]:
        _stop(key)  # its run may have ended without a word
    if (run, thread) not in _children:
        _children[run, thread] = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        )
    child = _children[run, thread]
    assert child.stdin
    assert child.stdout
    try:
        pickle.dump((function, arguments), child.stdin)
        child.stdin.flush()
        result = pickle.load(child.stdout)
    except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
        _stop((run, thread))
        raise died() from error
    if isinstance(result, CassinoError):
        raise result
    return result


def end(run: str) -> None:
    for key in [key for key in list(_children) if key[0] == run]:
        _stop(key)


def _stop(key: tuple[str, int]) -> None:
    if child := _children.pop(key, None):
        with suppress(OSError), child:
            child.kill()


def _serve() -> None:
    with os.fdopen(os.dup(1), "wb") as answers, suppress(EOFError, KeyboardInterrupt):
        os.dup2(2, 1)  # a bot may print
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            try:
                result = function(*arguments)
            except CassinoError as error:
                result = error
            pickle.dump(result, answers)
            answers.flush()


if __name__ == "__main__":
    _serve()
