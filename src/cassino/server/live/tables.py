"""The store that a server and the terminal use: threads that drive live tables over a database."""

from __future__ import annotations

import logging
import threading
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from cassino.bots.engine import EngineFault
from cassino.rules.errors import CassinoError
from cassino.server.live.held import Held, Watcher
from cassino.server.live.lobby import LiveLobby
from cassino.server.live.own_bots import OwnBots
from cassino.server.live.relay import Relay, Sighting, is_listed
from cassino.server.live.timekeeper import Timekeeper
from cassino.service.store import Code, Decision
from cassino.storage import codes, queries
from cassino.storage.database import Database
from cassino.storage.games import StoredGames
from cassino.storage.players import StoredPlayers
from cassino.tables.actions import absence, leaving
from cassino.tables.live_table import LiveTable, Now
from cassino.tables.presence import LINGER, Presence, Sign
from cassino.tables.table import REACTIONS, Change, Listing, Table, no_table, players_at

IDLE = 300  # seconds unwatched and unused before a table leaves memory
MOST_UNWATCHED = 2000
TICK = 1.0
HEARTBEAT = 4  # seconds between one server's reports to the others
_THREADS = 32  # for tables' own ticks, so that none waits for another's bot


@contextmanager
def _logging_bugs() -> Iterator[None]:
    """In a thread of its own, one would otherwise go unseen, or stop every clock."""
    try:
        yield
    except Exception:
        logging.getLogger("cassino").exception("A table's own work failed")


class LiveTables:
    """A `SharedStore`. It is safe to use from any thread, and most calls wait for the database."""

    def __init__(self, url: str, *, serving: bool = False) -> None:
        """Only one that is `serving` keeps the clocks running."""
        self.database = database = Database(url)
        self.in_memory: dict[str, Held] = {}
        self.own_bots, self.lobby = OwnBots(), LiveLobby(database)
        self.players = StoredPlayers(database, self._tell_of_players)
        self.counts: Counter[str] = Counter()  # of moves, and of each way that games have ended
        self.on_fault: Callable[[CassinoError], None] = lambda error: None  # of a table's own tick
        self._is_serving, self._timekeeper = serving, Timekeeper(database)
        self._stop, self._pool = threading.Event(), ThreadPoolExecutor(_THREADS, "table")
        self._relay = Relay(database, self._hear)
        self._games = games = StoredGames(database, self._relay.changed)
        self.load, self.dealt, self.alone = games.load, games.dealt, database.alone
        self.digests, self.unfinished, self.discard = games.digests, games.unfinished, games.discard
        self.count = games.count
        self._offers: list[tuple[str, str]] = []
        self._housekeeper = threading.Thread(target=self._keep_house, daemon=True)
        self._read_offers()
        self._keep_time()  # before anyone is shown a deadline that passed while no server was up
        self._housekeeper.start()

    def close(self) -> None:
        self._stop.set()
        self._housekeeper.join()
        self.hold_still()
        self.own_bots.dismiss()
        self._relay.close()
        self.database.close()

    def hold_still(self) -> None:
        """From now on no table moves by itself."""
        self._pool.shutdown(cancel_futures=True)

    def create(self, table_id: str, whole: Change) -> Table:
        table = self._games.create(table_id, whole)
        self.lobby.is_stale |= table.terms.listed
        return self._admit(table).table

    def table(self, table_id: str, player: str | None = None) -> Table:
        held = self.held(table_id)
        self._greet(held, player)
        return held.table

    def change(self, table_id: str, decide: Decision, player: str | None = None) -> Table:
        """The only way that a table changes: decide, commit, and only then take it in."""
        held = self._find(table_id)
        with held.writing:
            while True:
                self._greet(held, player)
                try:
                    change = decide(table := held.table)
                except CassinoError:
                    if self._catch_up(held):
                        continue
                    raise
                if change is None:  # as with a refusal, that may be only for want of news
                    if self._catch_up(held):
                        continue
                    return table
                if after := self._games.commit(table, change):
                    break
                self._catch_up(held)
            if change.removes:
                self._let_go(held)
            self._update(held, lambda live, now: live.changed(after, now))
        self.lobby.is_stale |= is_listed(table)
        self.counts["moves"] += len(change.plies)
        if after.game.ended and not table.game.ended:
            self.counts[after.game.ended] += 1
            self._in_background(self.own_bots.dismiss, table_id)
        return after

    def presence(self, table: Table) -> Sequence[Presence]:
        return self._find(table.id).live._replace(table=table).presence(self._now())

    def offered_bots(self) -> Collection[str]:
        return self.own_bots.offered.keys()

    def new_code(self, code: Code) -> tuple[str, int]:
        with self.database.writing() as db:
            made, self._offers = codes.add(db, code), codes.offers(db)
        return made

    def hear_from(self, player: str) -> None:
        """Whatever they asked, their browser is not lost, so no seat of theirs is on offer."""
        for table_id in [table_id for owner, table_id in self._offers if owner == player]:
            with suppress(CassinoError):
                self.change(table_id, lambda table: absence.withdraw_offer(table, player))

    def find_code(self, key: str, spent_by: str | None = None) -> Code | None:
        with self.database.reading() as db:
            return codes.find(db, key, spent_by)

    def react(self, table_id: str, seat: int, reaction: str) -> None:
        self._hear("reaction", [table_id, seat, reaction])
        self._relay.send("reaction", table_id, seat, reaction)

    def last_seen(self, table_id: str) -> Table:
        return self._find(table_id).table

    def listed(self) -> list[Listing]:
        return self.lobby.read()

    def held(self, table_id: str) -> Held:
        """Up to date with what other processes have stored."""
        self._catch_up(held := self._find(table_id))
        return held

    def watch(self, held: Held, watcher: Watcher) -> None:
        with held.updating:
            held.watchers += (watcher,)
        self._catch_up(held)  # until now, signals about it may have been passed over
        self._greet(held, watcher.player)
        watcher.wake()

    def unwatch(self, held: Held, watcher: Watcher) -> None:
        with held.updating:
            held.watchers = tuple(other for other in held.watchers if other is not watcher)
        held.used = time.monotonic()
        self._note(held, watcher.player, "left")

    def _now(self) -> Now:
        return Now(time.monotonic(), self._timekeeper.vouched)

    def _find(self, table_id: str) -> Held:
        held = self.in_memory.get(table_id) or self._admit(self.load(table_id))
        held.used = time.monotonic()
        return held

    def _admit(self, table: Table) -> Held:
        live = LiveTable.opened(table, now := self._now())
        if not table.version and 0 <= time.time() - table.terms.played < LINGER:
            for host in players_at(table.seats):  # though another server has yet to say so
                live = live.noting(host, "request", now)
        held = self.in_memory.setdefault(table.id, Held(live))
        self._update(held)
        return held

    def _let_go(self, held: Held) -> None:
        """Of a table that has been removed."""
        held.is_removed = True
        self.in_memory.pop(held.table.id, None)
        self._in_background(self.own_bots.dismiss, held.table.id)
        held.wake()

    def _catch_up(self, held: Held) -> bool:
        """Take in what other processes have stored; say whether there was anything."""
        with held.writing:
            try:
                latest = self._games.latest(held.table)
            except CassinoError as error:
                if error.code == "damaged_game":
                    self.in_memory.pop(held.table.id, None)
                raise
            if latest is None:
                self._let_go(held)
                raise no_table()
            if is_new := latest is not held.table:
                self._update(held, lambda live, now: live.changed(latest, now))
            return is_new

    def _greet(self, held: Held, player: str | None) -> None:
        self._note(held, player, "request")
        if absence.come_back(held.table, player):
            self.change(held.table.id, lambda table: absence.come_back(table, player))

    def _note(self, held: Held, player: str | None, sign: Sign) -> None:
        if player and held.table.seats_of(player):
            self._relay.sighted(held.table, [player], sign)
            self._update(held, lambda live, now: live.noting(player, sign, now))

    def _update(
        self, held: Held, step: Callable[[LiveTable, Now], LiveTable] = lambda live, _: live
    ) -> None:
        """Replace its value, wake its watchers if they would see that, and start a tick if due."""
        with held.updating:
            now, watching = self._now(), frozenset(each.player for each in held.watchers)
            live = held.live = step(held.live, now).watched_by(watching)
            wait, shown = live.wait(now), (live.table.version, live.presence(now))
            is_news, held.shown, held.due = shown != held.shown, shown, now.steady + wait
            is_due = not (wait or held.is_ticking or held.is_removed)
            held.is_ticking |= is_due
        if is_news:
            held.wake()
        if is_due:
            self._in_background(self._tick, held)

    def _tick(self, held: Held) -> None:
        try:
            live, table = held.live, held.table
            try:
                change = live.tick(self._now(), partial(self.own_bots.choose, table.id))
            except EngineFault as fault:
                how: Any = "timeout" if fault.timed_out else "resigned"
                change = leaving.leave(table, table.turn or 0, how)
            self.change(table.id, lambda latest: change if latest is table else None)
        except CassinoError as error:
            if error.code != "no_table":
                self.on_fault(error)
            return  # it is still due, so housekeeping tries again
        finally:
            held.is_ticking = False
        self._update(held)

    def _in_background(self, work: Callable[[Any], None], given: object) -> None:
        with suppress(RuntimeError):  # the pool has been shut down
            self._pool.submit(_logging_bugs()(work), given)

    def _hear(self, kind: str, values: list[Any]) -> None:
        """From another server."""
        if kind == "players":
            self.lobby.is_stale = True
            self._check_on_players()
        elif kind == "sighted":
            for each in values:
                with suppress(CassinoError):
                    self._hear_of(Sighting(*each))
        elif kind == "changed":
            self.lobby.is_stale |= values[1]
            if (held := self.in_memory.get(values[0])) and held.watchers:
                self._catch_up(held)  # any other is brought up to date when it is used
        elif kind == "reaction" and (held := self.in_memory.get(values[0])):
            is_sound = values[1] in range(len(held.table.seats)) and values[2] in REACTIONS
            for watcher in held.watchers if is_sound else ():
                watcher.reactions.append((values[1], values[2]))
            held.wake()

    def _hear_of(self, seen: Sighting) -> None:
        find = self._find if seen.may_start and self._is_serving else self.in_memory.get
        if held := find(seen.table_id):
            self._update(held, lambda live, now: live.noting(seen.player, seen.sign, now))

    def _tell_of_players(self) -> None:
        self._relay.send("players")
        with suppress(CassinoError):  # it is done, and housekeeping will find that out
            self._hear("players", [])

    def _check_on_players(self) -> None:
        """A socket follows its device to another player, and so do the tables that it is at."""
        if not self.players.refresh():
            return
        watched = self._watched()
        watchers = [*self.lobby.watchers, *(each for held in watched for each in held.watchers)]
        players = self.players.all_of({each.device for each in watchers if each.device})
        for watcher in watchers:
            if watcher.device and watcher.player != players[watcher.device]:
                watcher.player = players[watcher.device]
                watcher.wake()
        self._check_on(watched)
        for held in watched:
            self._update(held)

    def _keep_house(self) -> None:
        ticks = 0
        while not self._stop.wait(TICK):
            ticks += 1
            with _logging_bugs():
                self._do_chores(ticks)

    def _do_chores(self, ticks: int) -> None:
        """Gives tables their ticks, mends what a lost signal left undone, and lets idle ones go."""
        self._keep_time()
        now = time.monotonic()
        for held in [each for each in list(self.in_memory.values()) if each.due <= now]:
            self._update(held)
        self._evict()
        self.database.settle()
        with suppress(CassinoError):
            if ticks % round(HEARTBEAT / TICK) == 0:
                self._beat()
            self._relay.send_sightings()
            self._check_on_players()
            self._read_offers()
            self.lobby.refresh()

    def _read_offers(self) -> None:
        with self.database.reading() as db:
            self._offers = codes.offers(db)

    def _keep_time(self) -> None:
        """A table whose deadline has passed is woken, though nobody has asked for it."""
        if not self._is_serving:
            return
        with suppress(CassinoError):
            if self._timekeeper.tick():
                self._check_on(list(self.in_memory.values()))
            for table_id in self._timekeeper.due():
                try:
                    self._update(self.held(table_id))
                except CassinoError as error:  # one table's trouble is not the others'
                    if error.code == "damaged_game":
                        self._timekeeper.put_aside(table_id)

    def _beat(self) -> None:
        self.lobby.is_stale = True
        for held in (watched := self._watched()):
            sitting = players_at(held.table.seats) & held.live.attendance.watching
            self._relay.sighted(held.table, sitting, "socket")
        self._check_on(watched)

    def _watched(self) -> list[Held]:
        return [held for held in list(self.in_memory.values()) if held.watchers]

    def _check_on(self, some: list[Held]) -> None:
        with self.database.reading() as db:
            versions = dict(queries.versions(db, [held.table.id for held in some]))
        for held in some:
            if versions.get(held.table.id) != held.table.version:
                with suppress(CassinoError):
                    self._catch_up(held)

    def _evict(self) -> None:
        unwatched = [each for each in list(self.in_memory.values()) if not each.watchers]
        for place, held in enumerate(sorted(unwatched, key=lambda held: -held.used)):
            idle = time.monotonic() - held.used
            if idle > (IDLE if place < MOST_UNWATCHED else 5) and not held.is_ticking:
                self.in_memory.pop(held.table.id, None)
                self._in_background(self.own_bots.dismiss, held.table.id)
