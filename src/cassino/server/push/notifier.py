"""Sending the alerts that fall due, on threads that no move waits for."""

from __future__ import annotations

import json
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from cassino.rules.errors import CassinoError
from cassino.storage import lists, outbox, subscriptions
from cassino.storage.database import Database
from cassino.storage.subscriptions import Subscription
from cassino.tables import alerts
from cassino.tables.alerts import Alert, Message
from cassino.words import languages

TICK = 1.0
_AT_ONCE = 100  # messages on their way. The rest wait in the database.
_GONE = 404, 410

log = logging.getLogger("cassino")


class Notifier:
    def __init__(self, database: Database, host: str) -> None:
        self._database, self._host = database, host
        self._stop = threading.Event()
        self._sending: list[threading.Thread] = []

    @contextmanager
    def running(self) -> Iterator[None]:
        (thread := threading.Thread(target=self._run, daemon=True)).start()
        try:
            yield
        finally:
            self._stop.set()
            thread.join()

    def _run(self) -> None:
        while not self._stop.wait(TICK):
            try:
                with suppress(CassinoError):  # the database is away, and says so itself
                    self._send_due(time.time())
            except Exception:
                log.exception("Sending notifications failed")

    def _send_due(self, now: float) -> None:
        self._sending = [thread for thread in self._sending if thread.is_alive()]
        with self._database.reading() as db:
            due = outbox.due(db, now, max(_AT_ONCE - len(self._sending), 0))
        for alert in due:
            for to, message in self._claim(alert, now):
                sending = threading.Thread(
                    target=self._send, args=(to, alert, message), daemon=True
                )
                sending.start()
                self._sending.append(sending)

    def _claim(self, alert: Alert, now: float) -> list[tuple[Subscription, Message]]:
        with self._database.writing() as db:
            game = outbox.claim(db, alert) and lists.digests(db, [alert.table_id]).get(
                alert.table_id
            )
            if not game or (message := alerts.message(game, alert, now)) is None:
                return []
            if alert.kind == "clock" and (later := alerts.warning_time(game.terms) or 0) > now:
                outbox.add(db, [alert._replace(due=later)])  # the clock was given time back
                return []
            return [(to, message) for to in subscriptions.of(db, alert.player)]

    def _send(self, to: Subscription, alert: Alert, message: Message) -> None:
        from cassino.server.push import sending

        title, body = map(languages.choose([to.language]).put, message)
        text = json.dumps({"title": title, "body": body, "table": alert.table_id})
        with suppress(CassinoError):
            key = subscriptions.private_key(self._database, sending.new_key)
            fault = sending.send(to, text, alert.table_id, key, self._host)
            if fault in _GONE:
                with self._database.writing() as db:
                    subscriptions.remove(db, endpoint=to.endpoint)
            elif fault:  # the rest of its address is a secret
                log.warning("%s took no notification (%s).", urlsplit(to.endpoint).hostname, fault)
