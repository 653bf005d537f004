"""Past games: listing them, taking them away and bringing them back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cassino.rules.errors import CassinoError
from cassino.rules.game import Game
from cassino.tables import new_table, saved
from cassino.tables.actions import absence, leaving
from cassino.tables.service import merging
from cassino.tables.service.caller import Caller, made, seated, unless
from cassino.tables.store import SharedStore
from cassino.tables.views.shapes.keeping import History, Restored, SavedGames
from cassino.tables.views.shapes.table import Made
from cassino.tables.views.summary import summary, tiding

LATEST = 2**62  # after any table was made
_SAVED_AT_ONCE = 20


def history(
    caller: Caller, before: int = LATEST, limit: int = 20, unfinished: bool = False
) -> History:
    """The newest first; or in one page, just the `unfinished`, the last played first."""
    store, me = caller.store, caller.known()
    found = store.unfinished(me, limit) if unfinished else store.digests(me, before, limit + 1)
    page: History = {
        "tables": [summary(table, me) for table in found[:limit] if table.standing],
        "next": found[limit - 1].terms.created if len(found) > limit else None,
    }
    if damaged := [table.id for table in found[:limit] if not table.standing]:
        page["damaged"] = damaged
    for table in found:
        if any(seat.on_offer and seat.player == me for seat in table.seats):
            store.change(table.id, lambda latest: absence.withdraw_offer(latest, me))
    if unfinished and isinstance(store, SharedStore) and (news := store.players.news(me)):
        page["news"] = [tiding(each, me) for each in news]
    return page


def drop_table(caller: Caller, table_id: str, version: int | None = None) -> dict[str, Any]:
    """The host cancels a lobby; anyone drops a finished or solo game from their history."""
    with unless("damaged_game"):
        caller.store.table(table_id)
        caller.store.change(table_id, lambda table: leaving.drop(table, caller.player, version))
        return {}
    caller.store.discard(table_id, caller.known())
    return {}


def record(caller: Caller, table_id: str, in_play: bool = False) -> str:
    """Of the finished rounds. A solo game can have the round `in_play`, which assists it."""
    table = caller.store.table(table_id, caller.player)
    if not (in_play and table.is_solo and table.seats_of(caller.player)):
        return table.game.public_record()
    return caller.store.change(table_id, saved.show_deck).game.dumps()


def open_record(
    caller: Caller, body: str | bytes, seat: int | None = None, number: int = 1
) -> Made:
    """`number` says which, if the file holds many. A game that is here already is not doubled."""
    game, me = Game.loads(body, number), caller.known()
    whole = new_table.from_record(game, me, seat)
    with caller.store.alone(me):
        if here := merging.same_as(caller.store, me, game, seat):
            return {"id": here.id, "seat": here.sitter(me, seat)}
        return made(caller, whole)


def saved_games(caller: Caller, before: int = LATEST) -> SavedGames:
    """The next few, to be kept elsewhere. A game on one device comes with the round in play."""
    store, me = caller.store, caller.known()
    found = store.digests(me, before, _SAVED_AT_ONCE)
    page: SavedGames = {
        "games": [],
        "next": found[-1].terms.created if found else None,
        "damaged": [],
        "total": store.count(me),
    }
    for digest in found:
        try:
            if saved.show_deck(table := store.load(digest.id)):
                table = store.change(digest.id, saved.show_deck)
            page["games"] += saved.to_take_away(table, me)
        except CassinoError as error:
            if error.code not in ("damaged_game", "no_table"):
                raise
            page["damaged"] += [digest.id] * (error.code == "damaged_game")
    return page


def restore_game(caller: Caller, game: Mapping[str, Any]) -> Restored:
    return merging.restore(caller.store, caller.known(), saved.checked(game, caller.known()))


def other_seat(caller: Caller, table_id: str, number: int, seat: int | None = None) -> Made:
    return made(caller, new_table.other_seat(*seated(caller, table_id, seat), number))
