"""Past games: listing them, taking them away and bringing them back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta

from cassino.rules.errors import CassinoError
from cassino.rules.game import Game
from cassino.service import merging
from cassino.service.caller import Caller, made, seated, unless
from cassino.service.operation import OwnSeat, SeatNumber, Version, operation
from cassino.service.store import SharedStore
from cassino.tables import saved
from cassino.tables.actions import leaving, new_table
from cassino.tables.views.shapes.history import History, Restored, SavedGames
from cassino.tables.views.shapes.table import Made
from cassino.tables.views.summary import summary, tiding

LATEST = 2**62  # after any table was made
_SAVED_AT_ONCE = 20
_MB = 1024 * 1024

Before = Annotated[int, Meta(ge=0, le=LATEST, description="The last page's `next`.")]


@operation("GET /tables", "work")
def history(
    caller: Caller,
    before: Before = LATEST,
    limit: Annotated[int, Meta(ge=1, le=100)] = 20,
    unfinished: bool = False,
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
    if unfinished and isinstance(store, SharedStore) and (news := store.players.news(me)):
        page["news"] = [tiding(each, me) for each in news]
    return page


@operation("DELETE /tables/{table_id}", "changes")
def drop_table(caller: Caller, table_id: str, version: Version = None) -> None:
    """The host cancels a lobby; anyone drops a finished or solo game from their history."""
    with unless("damaged_game"):
        caller.store.table(table_id)
        caller.store.change(table_id, lambda table: leaving.drop(table, caller.player, version))
        return
    caller.store.discard(table_id, caller.known())


@operation("GET /tables/{table_id}/record", "work", saved_as="cassino-{table_id}.txt")
def record(caller: Caller, table_id: str, *, in_play: bool = False) -> str:
    """Of the finished rounds. A solo game can have the round `in_play`, which assists it."""
    table = caller.store.table(table_id, caller.player)
    if not (in_play and table.is_solo and table.seats_of(caller.player)):
        return table.game.public_record()
    return caller.store.change(table_id, saved.show_deck).game.dumps()


@operation("POST /records", "coach", "tables", status=201, enrols=True, most_bytes=_MB)
def open_record(
    caller: Caller,
    body: bytes,
    seat: SeatNumber | None = None,
    number: Annotated[int, Meta(ge=1)] = 1,
) -> Made:
    """`number` says which, if the file holds many. A game that is here already is not doubled."""
    game, me = Game.loads(body, number), caller.known()
    whole = new_table.from_record(game, me, seat)
    with caller.store.alone(me):
        if here := merging.same_as(caller.store, me, game, seat):
            return {"id": here.id, "seat": here.sitter(me, seat)}
        return made(caller, whole)


@operation("POST /saved-games", "work")
def saved_games(caller: Caller, before: Before = LATEST) -> SavedGames:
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


@operation("POST /restored-games", "restores", "work", enrols=True, most_bytes=4 * _MB)
def restore_game(caller: Caller, game: Mapping[str, Any]) -> Restored:
    """Add a saved game to your history, unless it is there."""
    return merging.restore(caller.store, caller.known(), saved.checked(game, caller.known()))


@operation("POST /tables/{table_id}/rounds/{number}/other-seat", "tables", status=201, enrols=True)
def other_seat(caller: Caller, table_id: str, number: int, seat: OwnSeat = None) -> Made:
    """A new game against bots that starts with this round's deal, with you one seat along."""
    return made(caller, new_table.other_seat(*seated(caller, table_id, seat), number))
