"""Being someone, with no account: a name, devices, progress, friends, and being forgotten."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from cassino.rules.deal import check_seat
from cassino.rules.errors import CassinoError
from cassino.rules.text import clean_name
from cassino.service import merging
from cassino.service.caller import Caller, shared, unless
from cassino.service.history import LATEST
from cassino.service.links import invitation
from cassino.service.operation import operation
from cassino.service.store import Activity, Device, Players
from cassino.tables import keys
from cassino.tables.actions import leaving, seating
from cassino.tables.table import ELSEWHERE, Change, Digest, Table, seats_of
from cassino.tables.views.shapes.club import (
    AllMine,
    Linking,
    Me,
    Progress,
    RecoveryCode,
    Rivals,
    SignedIn,
)
from cassino.tables.views.shapes.table import Invitation
from cassino.words import say

KEY_LENGTH, ENTRY_BYTES = 120, 1000
_ALL = 1_000_000  # unfinished games
_TRIES = 5
_GONE = "no_table", "damaged_game"


@operation("GET /me", "work", needs_server=True)
def me(caller: Caller) -> Me:
    player, players = caller.known(), _players(caller)
    profile = players.profile(player)
    devices: list[SignedIn] = [
        {
            "id": keys.handle(player, device.key),
            "label": device.label,
            "added": int(device.added) or None,
            "is_this": device.key == caller.device,
        }
        for device in players.devices(player) or [Device(caller.device or player, None, 0)]
    ]
    return {
        "name": profile.name,
        "rating": profile.rating,
        "provisional": profile.provisional,
        "rated_games": profile.rated_games,
        "has_recovery_code": profile.has_recovery_code,
        "games": caller.store.count(player),
        "fresh_start": players.fresh_start(caller.device or player),
        "is_notified": players.is_subscribed(player),
        "devices": devices,
        "blocked": [
            {"id": keys.handle(player, other), "name": name}
            for other, name in players.blocked(player).items()
        ],
    }


@operation("PATCH /me", "changes", needs_server=True)
def rename(caller: Caller, name: str) -> Me:
    """Games in play take the new name. Finished ones keep the old."""
    player, name = caller.known(), clean_name(name)

    def decide(table: Table) -> Change:
        return Change(seats={n: table.seats[n]._replace(name=name) for n in table.seats_of(player)})

    _players(caller).rename(player, name)
    for table in caller.store.unfinished(player, _ALL):
        mine = seats_of(table.seats, player)
        if len(mine) == 1 and table.seats[mine[0]].name != name and not table.terms.imported:
            with unless(*_GONE):
                caller.store.change(table.id, decide)
    return me(caller)


@operation("GET /me/rivals", "work", needs_server=True)
def rivals(caller: Caller) -> Rivals:
    """Your wins and losses against each person."""
    blocked = _players(caller).blocked(caller.known())
    return {
        "rivals": [
            {
                "name": rival.name,
                "won": rival.won,
                "lost": rival.lost,
                "table_id": rival.table_id,
                "seat": rival.seat,
                "is_blocked": rival.player in blocked,
            }
            for rival in _players(caller).rivals(caller.known())
        ]
    }


@operation("POST /me/blocks", "changes", needs_server=True)
def block(caller: Caller, table_id: str, seat: int) -> Me:
    """Neither will see the other's tables, or be seated with them again."""
    player, table = caller.known(), caller.store.table(table_id)
    check_seat(seat, len(table.seats))
    other = table.seats[seat]
    if other.player is None or other.player in (ELSEWHERE, player):
        raise CassinoError("bad_seat", say("There is no other player in that seat."))
    _players(caller).block(player, other.player, other.name)
    return me(caller)


@operation("DELETE /me/blocks/{other}", "changes", needs_server=True)
def unblock(caller: Caller, other: str) -> Me:
    player = caller.known()
    for blocked in _players(caller).blocked(player):
        if keys.handle(player, blocked) == other:
            _players(caller).unblock(player, blocked)
    return me(caller)


@operation("POST /me/codes", "tables", status=201, needs_server=True)
def new_link_code(caller: Caller, label: str | None = None) -> Invitation:
    """A code, good once, by which another device becomes you. `label` names this one."""
    code, seconds = _players(caller).new_link_code(caller.known(), _device(caller, label))
    return invitation(caller, code, seconds, f"me/{code}")


@operation("POST /me/recovery-code", "tables", status=201, needs_server=True)
def new_recovery_code(caller: Caller, label: str | None = None) -> RecoveryCode:
    """A code to write down, which replaces the last. It is shown just this once."""
    return {"code": _players(caller).new_recovery_code(caller.known(), _device(caller, label))}


@operation("POST /me/devices", "changes", "guesses", needs_server=True)
def link_device(
    caller: Caller, code: str, confirmed: bool = False, label: str | None = None
) -> Linking:
    """Say whose code it is; or once that is `confirmed`, become one player with them."""
    players, player, key = _players(caller), caller.known(), keys.code_key(code)
    device = _device(caller, label)
    if (heir := players.owner_of(key, device.key)) is None:
        raise keys.bad_code()
    answer: Linking = {
        "name": players.profile(heir).name,
        "games": caller.store.count(heir),
        "own_games": caller.store.count(player),
        "is_linked": confirmed or heir == player,
    }
    if confirmed and heir != player:
        players.link(player, heir, device, key)
        merging.drop_doubles(caller.store, _all_tables(Caller(caller.store, heir)))
    return answer


def hand_over(caller: Caller, device: str) -> None:
    """Give all that is the caller's to the player of a device that they are about to become."""
    heir = _players(caller).of(device)
    if caller.player not in (None, heir):
        _players(caller).link(caller.known(), heir, Device(device, None, time.time()), None)


@operation("DELETE /me/devices/{device}", "changes", needs_server=True)
def sign_out(caller: Caller, device: str) -> Me:
    """That device goes on as a new player, with nothing."""
    player, players = caller.known(), _players(caller)
    for each in players.devices(player):
        if keys.handle(player, each.key) == device:
            players.sign_out(player, each.key)
    if caller.device:  # it may be the one that was signed out
        caller.player = players.of(caller.device)
    return me(caller)


@operation("GET /me/deeds", "work", needs_server=True)
def progress(caller: Caller) -> Progress:
    return {
        "deeds": {
            key: dict(entry) for key, entry in _players(caller).progress(caller.known()).items()
        }
    }


def _entries(caller: Caller, given: Mapping[str, Any]) -> int:
    return len(given["deeds"])


@operation("POST /me/deeds", "progress", "changes", amount=_entries, needs_server=True)
def add_progress(caller: Caller, deeds: Activity, fresh_start: int = 0) -> None:
    """Of two deeds under one key, the earlier stands.

    A device that does not know of its `fresh_start` may still hold the progress of the player that
    it was, so whatever was done before then is passed over.
    """
    for key, entry in deeds.items():
        if not _is_entry(key, entry.get("at"), entry):
            words = say(
                "A deed has a key like done/NAME, a time `at`, and {most} bytes at most.",
                most=ENTRY_BYTES,
            )
            raise CassinoError("bad_deed", words)
    if (since := _players(caller).fresh_start(caller.device or caller.known())) != fresh_start:
        deeds = {key: entry for key, entry in deeds.items() if entry["at"] > since}
    _players(caller).add_progress(caller.known(), deeds)


def all_mine(caller: Caller) -> tuple[AllMine, Iterator[str]]:
    """All but the `records`; and those, as they are made. They hold finished rounds only."""

    def records() -> Iterator[str]:
        for digest in _all_tables(caller):
            with unless(*_GONE):
                yield caller.store.load(digest.id).game.public_record()

    return {"me": me(caller), **rivals(caller), **progress(caller), "records": []}, records()


@operation("DELETE /me/news/{table_id}", "changes", needs_server=True)
def clear_news(caller: Caller, table_id: str) -> None:
    """The player has seen what happened at this table, and needs no notification of it."""
    _players(caller).clear_news(caller.known(), table_id)


@operation("DELETE /me", "changes", needs_server=True)
def forget_me(caller: Caller) -> None:
    """Leave every lobby and resign every game, and then be forgotten.

    Another of their devices may sit down meanwhile, and then has to get up too.
    """
    player, store = caller.known(), caller.store
    for _ in range(_TRIES):
        for table in store.unfinished(player, _ALL):
            with unless(*_GONE):
                for seat in seats_of(table.seats, player):
                    store.change(table.id, partial(_get_up, player, seat))
            if not table.standing:
                store.discard(table.id, player)
        if _players(caller).forget(player):
            return
    raise CassinoError("stale", say("The table has changed meanwhile. Look again."))


def _get_up(player: str, seat: int, table: Table) -> Change | None:
    if table.seats[seat].player != player or table.game.is_over:
        return None
    if table.started:
        return leaving.leave(table, seat)
    return seating.free_seat(table, player, seat, None)


def _all_tables(caller: Caller) -> Iterator[Digest]:
    before = LATEST
    while found := caller.store.digests(caller.known(), before, 200):
        yield from found
        before = found[-1].terms.created


def _is_entry(key: str, at: object, entry: object) -> bool:
    is_key = "/" in key and len(key) <= KEY_LENGTH and key.isascii() and key.isprintable()
    is_time = isinstance(at, int | float) and not isinstance(at, bool) and 0 <= at < 10**11
    with suppress(ValueError):  # not a number
        return is_key and is_time and len(json.dumps(entry, allow_nan=False)) <= ENTRY_BYTES
    return False


def _device(caller: Caller, label: str | None) -> Device:
    return Device(
        caller.device or caller.known(), clean_name(label) if label else None, time.time()
    )


def _players(caller: Caller) -> Players:
    return shared(caller).players
