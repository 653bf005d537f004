"""What is kept of people, apart from their seats. These are the `Players` of the store."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

import sqlalchemy as sql

from cassino.rules.errors import CassinoError
from cassino.service.store import Activity, Device, Profile, Rival
from cassino.storage import codes, identity, lists, news, outbox, queries, subscriptions
from cassino.storage.database import Database, insert_new
from cassino.storage.ratings import skill_of
from cassino.storage.schema import (
    blocks,
    club,
    devices,
    link_codes,
    players,
    progress,
    seats,
)
from cassino.tables import keys
from cassino.tables.alerts import Alert
from cassino.tables.table import Tiding
from cassino.words import say

MOST_ENTRIES, MOST_BLOCKS = 20_000, 1000
_MOST_KNOWN = 50_000


class StoredPlayers:
    def __init__(self, database: Database, changed: Callable[[], None]) -> None:
        """`changed` is called when a device has changed player, or a block is made or lifted."""
        self._database, self._changed = database, changed
        self.known: dict[str, str] = {}  # devices' players, since every request needs one
        self._generation = -1

    def of(self, device: str) -> str:
        return self.known.get(device) or self.all_of([device])[device]

    def all_of(self, wanted: Collection[str]) -> dict[str, str]:
        known, found = self.known, {key: key for key in wanted}  # it may be replaced meanwhile
        with self._database.reading() as db:
            for some in queries.batches(wanted):
                query = sql.select(devices.c.key, devices.c.player).where(devices.c.key.in_(some))
                found |= {row[0]: row[1] for row in db.execute(query)}
        if len(known) > _MOST_KNOWN:
            known.clear()
        known.update(found)
        return found

    def refresh(self) -> bool:
        """Take in what any process has done to devices, and say whether there was anything."""
        with self._database.reading() as db:
            generation = db.scalar(sql.select(club.c.devices)) or 0
        if generation == self._generation:
            return False
        self.known, self._generation = {}, generation
        return True

    def profile(self, player: str) -> Profile:
        last_name = (
            sql.select(seats.c.name)
            .where(seats.c.player == player, seats.c.name.is_not(None), seats.c.former.is_(None))
            .order_by(seats.c.created.desc(), seats.c.seat)
        )
        with self._database.reading() as db:
            row = db.execute(sql.select(players).where(players.c.id == player)).first()
            name = (row and row.name) or db.scalar(last_name.limit(1))
        skill = skill_of(row.mu, row.sigma) if row else skill_of(None, None)
        games, recovery = (row.rated_games, row.recovery) if row else (0, None)
        return Profile(name, skill.rating, skill.provisional, games, recovery is not None)

    def rename(self, player: str, name: str) -> None:
        with self._writing_for(player) as db:
            _set(db, player, name=name)

    def rivals(self, player: str) -> list[Rival]:
        with self._database.reading() as db:
            return lists.rivals(db, player)

    def devices(self, player: str) -> list[Device]:
        query = sql.select(*devices.c[Device._fields]).where(devices.c.player == player)
        with self._database.reading() as db:
            return [Device(*row) for row in db.execute(query.order_by(devices.c.added))]

    def sign_out(self, player: str, device: str) -> None:
        with self._database.writing() as db:
            identity.sign_out(db, player, [device])
        self._changed()

    def fresh_start(self, device: str) -> int:
        with self._database.reading() as db:
            return db.scalar(sql.select(devices.c.fresh_start).where(devices.c.key == device)) or 0

    def news(self, player: str) -> list[Tiding]:
        with self._database.reading() as db:
            return news.of(db, player)

    def clear_news(self, player: str, table_id: str) -> None:
        with self._database.writing() as db:
            news.clear(db, player, table_id)
            outbox.mark_seen(db, player, table_id)

    def is_subscribed(self, player: str) -> bool:
        with self._database.reading() as db:
            return subscriptions.has_any(db, player)

    def subscribe(self, player: str, device: str, new: subscriptions.Subscription) -> None:
        with self._writing_for(player) as db:
            owner = db.scalar(sql.select(devices.c.player).where(devices.c.key == device))
            if owner in (None, player):  # or it has been signed out meanwhile
                subscriptions.add(db, player, device, new)

    def unsubscribe(self, player: str, device: str) -> None:
        with self._database.writing() as db:
            subscriptions.remove(db, player=player, device=device)

    def alert(self, alert: Alert) -> bool:
        with self._database.writing() as db:
            return bool(outbox.add(db, [alert]))

    def progress(self, player: str) -> Activity:
        query = sql.select(progress.c.key, progress.c.deed).where(progress.c.player == player)
        with self._database.reading() as db:
            return {key: json.loads(entry) for key, entry in db.execute(query)}

    def add_progress(self, player: str, new: Activity) -> None:
        rows = [
            {"player": player, "key": key, "at": entry["at"], "deed": json.dumps(entry)}
            for key, entry in new.items()
        ]
        with self._writing_for(player) as db:
            identity.add_progress(db, rows)
            count = db.scalar(sql.select(sql.func.count()).where(progress.c.player == player))
            if (count or 0) > MOST_ENTRIES:
                words = say(
                    "The server keeps {most} deeds for a player at most.", most=MOST_ENTRIES
                )
                raise CassinoError("too_big", words)

    def block(self, player: str, other: str, name: str | None) -> None:
        with self._writing_for(player) as db:
            identity.check_current(db, [other])
            insert_new(db, blocks, {"player": player, "other": other, "name": name})
            count = db.scalar(sql.select(sql.func.count()).where(blocks.c.player == player))
            if (count or 0) > MOST_BLOCKS:
                words = say("You can block {most} players at most.", most=MOST_BLOCKS)
                raise CassinoError("too_big", words)
        self._changed()

    def unblock(self, player: str, other: str) -> None:
        with self._database.writing() as db:
            db.execute(blocks.delete().where(blocks.c.player == player, blocks.c.other == other))
        self._changed()

    def blocked(self, player: str) -> dict[str, str | None]:
        query = sql.select(blocks.c.other, blocks.c.name).where(blocks.c.player == player)
        with self._database.reading() as db:
            return {row[0]: row[1] for row in db.execute(query.order_by(blocks.c.name))}

    def are_apart(self, some: Collection[str], others: Collection[str]) -> bool:
        mine = blocks.c.player.in_(list(some)) & blocks.c.other.in_(list(others))
        theirs = blocks.c.other.in_(list(some)) & blocks.c.player.in_(list(others))
        with self._database.reading() as db:
            return db.scalar(sql.select(blocks.c.player).where(mine | theirs).limit(1)) is not None

    def new_link_code(self, player: str, device: Device) -> tuple[str, int]:
        code, now = keys.new_code(codes.DEVICE_LENGTH + 2), time.time()
        earlier = (link_codes.c.player == player) & link_codes.c.spent_by.is_(None)
        row = {"key": keys.code_key(code), "player": player, "expires": now + codes.DEVICE_LIFE}
        with self._writing_for(player) as db:
            identity.enrol(db, player, device)
            db.execute(link_codes.delete().where(earlier | (link_codes.c.expires < now)))
            db.execute(link_codes.insert().values(row))
        return code, codes.DEVICE_LIFE

    def new_recovery_code(self, player: str, device: Device) -> str:
        code = keys.new_recovery_code()
        with self._writing_for(player) as db:
            identity.enrol(db, player, device)
            _set(db, player, recovery=keys.code_key(code))
        return code

    def owner_of(self, code_key: str, device: str) -> str | None:
        with self._database.reading() as db:
            return identity.owner_of(db, code_key, device)

    def link(self, player: str, heir: str, device: Device, code_key: str | None) -> None:
        with self._database.writing() as db:
            identity.link(db, player, heir, device, code_key)
        self._changed()

    def forget(self, player: str) -> bool:
        with self._database.writing() as db:
            is_done = identity.forget(db, player)
        self._changed()
        self._database.empty_log()  # or else it is done as soon as the database is idle
        return is_done

    @contextmanager
    def _writing_for(self, player: str) -> Iterator[sql.Connection]:
        with self._database.writing() as db:
            identity.check_current(db, [player])
            yield db


def _set(db: sql.Connection, player: str, **values: str) -> None:
    insert_new(db, players, {"id": player})
    db.execute(players.update().where(players.c.id == player).values(values))
