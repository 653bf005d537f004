"""What the worker asks of Python: one call to the service, as JSON in and JSON out."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator
from typing import Any

from cassino.coach.judging import judging_round
from cassino.kernel.runtime.load import kernel
from cassino.offline.store import NOW, PLAYER, BrowserStore, Need, live
from cassino.rules.errors import CassinoError
from cassino.service import study
from cassino.service.caller import Caller, no_server
from cassino.service.index import OPERATIONS
from cassino.words import languages

_SLICE = 0.015  # seconds of a review, after which any tap that is waiting goes first
_judging: dict[tuple[str, ...], Iterator[None]] = {}  # the rounds that are under way


def load() -> None:
    """Load the kernel while starting, so that no tap has to wait for that."""
    kernel()


def add_language(code: str, compiled: Any) -> None:
    languages.add(code, compiled.to_bytes())


def run(text: str, body: Any = None) -> str:
    """Gives an `answer` and the rows that it `changed`; or a `need`, `unfinished` or a `refusal`.

    `body` is a file's bytes, as JavaScript has them.
    """
    request = json.loads(text)
    name, given = request["name"], request["given"] | ({"body": body.to_bytes()} if body else {})
    store = BrowserStore(request["rows"], request["listed"], request["count"])
    try:
        reply = _tick(store, **given) if name == "tick" else _call(store, name, given)
    except Need as need:
        reply = {"need": need.args[0]}
    except CassinoError as error:
        reply = {"refusal": {"code": error.code, "message": error.words}}
    reply["changed"] = list(store.changed.values())
    return json.dumps(reply, default=languages.choose([request["language"]]).put)


def _call(store: BrowserStore, name: str, given: object) -> dict[str, Any]:
    operation = OPERATIONS.get(name)
    if operation is None or operation.needs_server:
        raise no_server()
    arguments = operation.checked(given)
    if name == "study_marks" and not _is_judged(**arguments):
        return {"unfinished": True}
    return {"answer": operation.call(Caller(store, PLAYER), arguments)}


def _tick(store: BrowserStore, table_id: str) -> dict[str, Any]:
    store.change(table_id, lambda table: live(table).tick(NOW))
    return {"answer": None}


def _is_judged(rules: str, position: str, moves: list[str]) -> bool:
    """Judge a little more of the round. The coach remembers it."""
    key = rules, position, *moves
    work = _judging.pop(key, None) or judging_round(study.reached(rules, position, moves))
    end = time.perf_counter() + _SLICE
    if all(time.perf_counter() < end for _ in work):
        return True
    _judging[key] = work
    return False
