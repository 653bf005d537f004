"""The bots that are not built in. Only this process's own arguments add to them."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable

from cassino.bots import Bot, spec
from cassino.bots.engine import EngineFault
from cassino.rules.errors import CassinoError
from cassino.rules.moves import Move
from cassino.rules.view import View
from cassino.words import Text, say

_MOST_SEATED = 64  # that are kept running between moves

log = logging.getLogger("cassino")


class OwnBots:
    def __init__(self) -> None:
        self.offered: dict[str, Callable[[], Bot]] = {}
        self.on_fault: Callable[[Text], None] | None = None  # its words may name a card
        self._idle: dict[tuple[str, int | None], Bot] = {}  # by table and seat, the last asked last
        self._lock = threading.Lock()

    def choose(self, table_id: str, label: str, view: View) -> Move | None:
        """None, if a built-in bot is to move. An engine that fails raises `EngineFault`."""
        if label not in self.offered:
            return None
        with self._lock:
            bot = self._idle.pop((table_id, view.seat), None)
        try:
            bot = bot or self.offered[label]()
            return spec.checked_move(bot, label, view)
        except EngineFault as fault:
            self._tell(label, fault, say("{fault} It has lost the game.", fault=fault.words))
            raise
        except CassinoError as error:
            self._tell(label, error, say("{fault} A simpler bot moved for it.", fault=error.words))
            return None
        finally:
            if bot:
                with self._lock:
                    self._idle[table_id, view.seat] = bot
                self._end(lambda seated: seated[:-_MOST_SEATED])

    def dismiss(self, table_id: str | None = None) -> None:
        """A table's, or all. One starts again if it is asked to move."""
        self._end(lambda seated: [each for each in seated if table_id in (None, each[0])])

    def _end(
        self, which: Callable[[list[tuple[str, int | None]]], list[tuple[str, int | None]]]
    ) -> None:
        with self._lock:
            ended = [self._idle.pop(place) for place in which(list(self._idle))]
        for bot in ended:
            spec.close(bot)

    def _tell(self, label: str, error: CassinoError, words: Text) -> None:
        if self.on_fault:
            self.on_fault(words)
        else:
            log.error("The bot %s failed (%s). `cassino arena` says how.", label, error.code)
