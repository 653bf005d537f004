"""What changes who somebody is: linking, signing out and forgetting. Each is one transaction."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import sqlalchemy as sql

from cassino.rules.errors import CassinoError
from cassino.service.store import Device
from cassino.storage import queries
from cassino.storage.database import insert_new, inserting
from cassino.storage.schema import (
    alerts,
    blocks,
    club,
    codes,
    devices,
    link_codes,
    meetings,
    news,
    players,
    progress,
    seats,
    subscriptions,
    tables,
)
from cassino.tables import keys
from cassino.tables.table import ELSEWHERE
from cassino.words import say

MOST_DEVICES = 50


def check_current(db: sql.Connection, ids: Collection[str]) -> None:
    """Before anything is stored for these players: a request may have been overtaken by their being
    linked or forgotten. It also holds off both of those, until the transaction ends."""
    if ids:
        db.execute(club.update().values(id=club.c.id))
    for player in ids:
        rows = (devices.c.player == player) | (devices.c.key == player)
        owners = db.scalars(sql.select(devices.c.player).where(rows)).all()
        if owners and player not in owners:
            raise CassinoError(
                "stale", say("This device has just become another player. Try again.")
            )


def enrol(db: sql.Connection, player: str, device: Device) -> None:
    """List a device as the player's, before there can be a second."""
    insert_new(db, devices, {"player": player, **device._asdict()})
    if device.label:
        db.execute(devices.update().where(devices.c.key == device.key).values(label=device.label))


def owner_of(db: sql.Connection, code_key: str, device: str) -> str | None:
    """A code that this device has used still answers, in case the first answer was lost."""
    link = sql.select(link_codes.c.player).where(
        link_codes.c.key == code_key,
        link_codes.c.expires >= time.time(),
        sql.func.coalesce(link_codes.c.spent_by, device) == device,
    )
    recovery = sql.select(players.c.id).where(players.c.recovery == code_key)
    found: str | None = db.scalar(link) or db.scalar(recovery)
    return found


def link(db: sql.Connection, player: str, heir: str, device: Device, code_key: str | None) -> None:
    """With no code, it is the local player who takes over, and nothing is refused."""
    _begin(db, player)
    check_current(db, [heir])
    if code_key is not None:
        if owner_of(db, code_key, device.key) != heir:
            raise keys.bad_code()
        _check_may_link(db, player, heir)
        spent = link_codes.update().where(link_codes.c.key == code_key)
        db.execute(spent.values(spent_by=device.key))
    enrol(db, heir, device)
    for column in (
        devices.c.player, seats.c.player, seats.c.former, meetings.c.player, meetings.c.other,
        subscriptions.c.player,
    ):  # fmt: skip
        db.execute(column.table.update().where(column == player).values({column: heir}))
    theirs = db.execute(sql.select(progress).where(progress.c.player == player)).mappings()
    add_progress(db, [{**row, "player": heir} for row in theirs])
    either = (blocks.c.player == player) | (blocks.c.other == player)
    for *pair, name in db.execute(sql.select(blocks).where(either)).all():
        one, other = (heir if each == player else each for each in pair)
        if one != other:
            insert_new(db, blocks, {"player": one, "other": other, "name": name})
    for told in (news, alerts):
        for row in db.execute(sql.select(told).where(told.c.player == player)).mappings().all():
            insert_new(db, told, {**row, "player": heir})
    _merge_profiles(db, player, heir)
    _erase(db, player)


def sign_out(db: sql.Connection, player: str, device_keys: Iterable[str]) -> None:
    """A row stays for each, or its key could lead to the player whose id it once was."""
    db.execute(club.update().values(devices=club.c.devices + 1))
    db.execute(link_codes.delete().where(link_codes.c.player == player))
    theirs = sql.select(seats.c.table_id).where(seats.c.player == player)
    db.execute(codes.delete().where(codes.c.table_id.in_(theirs), codes.c.seat.is_not(None)))
    for key in device_keys:
        row = devices.update().where(devices.c.key == key, devices.c.player == player)
        db.execute(row.values(_afresh()))
        db.execute(subscriptions.delete().filter_by(device=key, player=player))


def forget(db: sql.Connection, player: str) -> bool:
    """Not while they are in a game, where they would leave a seat that nobody plays."""
    _begin(db, player)
    in_play = sql.select(seats.c.seat).where(seats.c.player == player, seats.c.result.is_(None))
    if db.execute(in_play).first():
        return False
    sign_out(
        db, player, db.scalars(sql.select(devices.c.key).where(devices.c.player == player)).all()
    )
    others = seats.alias()
    is_kept = sql.exists().where(
        others.c.table_id == seats.c.table_id,
        (others.c.player.not_in([player, ELSEWHERE]) & ~others.c.dropped)
        | (others.c.former != player),
    )
    theirs = sql.select(seats.c.table_id).where(seats.c.player == player)
    queries.remove(db, set(db.scalars(theirs.where(~is_kept))))
    db.execute(
        tables.update().where(tables.c.id.in_(theirs.where(seats.c.is_host))).values(title=None)
    )
    nameless = {"name": None, "wants_rematch": False, "rating": None, "gain": None}
    db.execute(seats.update().where(seats.c.player == player).values(player=ELSEWHERE, **nameless))
    db.execute(seats.update().where(seats.c.former == player).values(former=None, name=None))
    db.execute(
        meetings.delete().where((meetings.c.player == player) | (meetings.c.other == player))
    )
    _erase(db, player)
    return True


def add_progress(db: sql.Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    """Of two under one key, the earlier stands."""
    if rows:
        insert = inserting(db, progress)
        earlier = {"at": insert.excluded.at, "deed": insert.excluded.deed}
        db.execute(
            insert.on_conflict_do_update(
                index_elements=["player", "key"],
                set_=earlier,
                where=insert.excluded.at < progress.c.at,
            ),
            sorted(rows, key=lambda row: row["key"]),  # so that two at once cannot deadlock
        )


def _begin(db: sql.Connection, player: str) -> None:
    """These changes go one at a time, and each is a change to all of the player's tables."""
    db.execute(club.update().values(devices=club.c.devices + 1))
    check_current(db, [player])
    theirs = sql.union(
        sql.select(seats.c.table_id).where(seats.c.player == player),
        sql.select(seats.c.table_id).where(seats.c.former == player),
    )
    db.execute(tables.update().where(tables.c.id.in_(theirs)).values(version=tables.c.version + 1))


def _check_may_link(db: sql.Connection, player: str, heir: str) -> None:
    others, anyone = seats.alias(), seats.alias()
    shared = (
        sql.select(seats.c.table_id)
        .join(others, others.c.table_id == seats.c.table_id)
        .join(anyone, anyone.c.table_id == seats.c.table_id)
        .where(seats.c.player == player, others.c.player == heir)
        .where(anyone.c.result.is_(None))  # a leaver has a result, but is rated only at the end
    )
    if db.scalar(shared.limit(1)):
        words = say("These two devices have seats at one table. Finish or leave that game first.")
        raise CassinoError("shared_table", words)
    count = db.scalar(sql.select(sql.func.count()).where(devices.c.player.in_([player, heir])))
    if (count or 0) >= MOST_DEVICES:
        words = say("A player has {most} devices at most. Sign one out.", most=MOST_DEVICES)
        raise CassinoError("too_big", words)


def _merge_profiles(db: sql.Connection, player: str, heir: str) -> None:
    """The heir's name and recovery code, if they have them; and the rating with more games."""
    insert_new(db, players, {"id": heir})
    both = sql.select(players).where(players.c.id.in_([player, heir])).order_by(players.c.id)
    rows = {row.id: row for row in db.execute(both.with_for_update())}
    if old := rows.get(player):
        new = rows[heir]
        rated = old if old.rated_games > new.rated_games else new
        kept = {"name": new.name or old.name, "recovery": new.recovery or old.recovery}
        skill = {"mu": rated.mu, "sigma": rated.sigma, "rated_games": rated.rated_games}
        db.execute(players.update().where(players.c.id == heir).values(**kept, **skill))


def _erase(db: sql.Connection, player: str) -> None:
    for column in (
        players.c.id, progress.c.player, blocks.c.player, blocks.c.other, link_codes.c.player,
        codes.c.spent_by, news.c.player, alerts.c.player, subscriptions.c.player,
    ):  # fmt: skip
        db.execute(column.table.delete().where(column == player))
    insert_new(db, devices, {"key": player, **_afresh()})


def _afresh() -> dict[str, Any]:
    return {"player": keys.new_player(), "label": None, "added": 0, "fresh_start": int(time.time())}
