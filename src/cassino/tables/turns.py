"""Bots' turns, each on a thread of its own, so that no table waits for another."""

from __future__ import annotations

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from cassino import bots
from cassino.bots.warmup import Warmup
from cassino.rules.errors import CassinoError
from cassino.rules.moves import Move
from cassino.rules.view import View
from cassino.tables.room import Room
from cassino.tables.table import Table

STAND_IN = "greedy"  # while the kernel compiles
THINK = 0.1
_THREADS = 32

log = logging.getLogger("cassino")


def seconds_to_reply(table: Table) -> float:
    """The most that the table's bots think between one person's moves."""
    return THINK * sum(seat.bot in bots.NEED_KERNEL for seat in table.seats)


class BotTurns:
    def __init__(self, play: Callable[[Room, int, int, Move], None]) -> None:
        self.warmup = Warmup()
        self.guests: dict[str, Callable[[View], Move]] = {}  # by table: someone's own bot
        self._play = play
        self._pool = ThreadPoolExecutor(_THREADS, "bot")

    def is_standing_in(self, name: str | None) -> bool:
        return name in bots.NEED_KERNEL and not self.warmup.is_ready()

    def prompt(self, room: Room) -> None:
        """Start a bot's turn, if one is due and has not been started."""
        with room.table.lock:
            if room.thinking or self._due(room) is None:
                return
            room.thinking = True
        with suppress(RuntimeError):  # the pool has been shut down
            self._pool.submit(self._take_turn, room)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        self.warmup.close()

    def _due(self, room: Room) -> str | None:
        turn = room.table.turn
        return None if turn is None else room.table.seats[turn].bot

    def _take_turn(self, room: Room) -> None:
        table = room.table
        try:
            with table.lock:
                name, seat, ply, now = self._due(room), table.turn, table.ply, table.game.round
            if name is not None and seat is not None:
                self._play(room, seat, ply, self._choose(table, name, now.view(seat)))
        except CassinoError as error:
            if error.code != "stale":
                return  # the next round of housekeeping prompts it again
        finally:
            room.thinking = False
        self.prompt(room)

    def _choose(self, table: Table, name: str, view: View) -> Move:
        if guest := self.guests.get(table.id):
            return guest(view)
        seed = None if table.terms.seed is None else int(table.terms.seed) * 10_000 + table.ply
        try:
            bot = bots.bot(STAND_IN if self.is_standing_in(name) else name, seed=seed, think=THINK)
            return view.check(bot.choose(view))
        except Exception as error:  # a game must not stall; the message could name a card
            log.error("The %s bot failed with %s; %s moved.", name, type(error).__name__, STAND_IN)
            return bots.bot(STAND_IN).choose(view)
