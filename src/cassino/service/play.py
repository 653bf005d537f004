"""Making a table, and playing at it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import Annotated, Any, cast

from msgspec import Meta

from cassino.rules.errors import CassinoError
from cassino.rules.explain.move import describe
from cassino.rules.options import MOST_PLAYERS, Rules
from cassino.rules.view import spot_of
from cassino.service.caller import (
    Caller,
    introduced,
    made,
    may_rematch,
    seated,
    shared,
    shown,
    unless,
)
from cassino.service.operation import OwnSeat, operation
from cassino.tables.actions import leaving, new_table, proposals
from cassino.tables.actions import play as moves
from cassino.tables.actions import rematch as rematches
from cassino.tables.bot_turn import seconds_to_reply
from cassino.tables.table import Change, Proposal, Table, seats_of
from cassino.tables.views.choices import chosen
from cassino.tables.views.shapes.board import Choices
from cassino.tables.views.shapes.bot_view import BotView
from cassino.tables.views.shapes.table import Made, MoveList, Rematch, TableView
from cassino.words import Text, say

MOST_MOVES = 1000  # in a list

Since = Annotated[
    Annotated[int, Meta(ge=-1)] | None, Meta(description="For events after this ply.")
]


@operation("POST /tables", "tables", status=201, enrols=True)
def create_table(
    caller: Caller,
    rules: str = "standard",
    seats: Annotated[Sequence[str], Meta(max_length=16)] = ("me", "expert"),
    names: Annotated[Sequence[str | None], Meta(max_length=MOST_PLAYERS)] = (),
    name: str | None = None,
    dealer: int | None = None,
    helps: bool | None = None,
    title: str | None = None,
    listed: bool = False,
    rated: bool = False,
    clock: int | None = None,
    *,
    seed: int | None = None,
) -> Made:
    """Each of `seats` is `me`, `open` or a bot's name, and `names` are for several that are `me`.

    `helps` allows hints, the tracker and undo. `title` names house rules. `clock` is in seconds.
    """
    whole = new_table.of_kinds(
        Rules.parse(rules),
        seats,
        caller.known(),
        names or [name],
        dealer=dealer,
        helps=helps,
        seed=seed,
        title=title,
        offered=caller.store.offered_bots(),
    )
    if listed or rated or clock is not None:
        shared(caller)
        whole = new_table.on_club_terms(whole, listed=listed, rated=rated, clock=clock)
    if rated and (dealer is not None or seed is not None):
        raise CassinoError("bad_rated", say("In a rated game, the dealer is chosen by lot."))
    first = seats_of(list(whole.seats.values()), caller.player)[0]
    whole.seats[first] = introduced(caller, whole.seats[first], rated=rated)
    return made(caller, whole)


@operation("GET /tables/{table_id}", "work")
def view(caller: Caller, table_id: str, since: Since = None, seat: OwnSeat = None) -> TableView:
    table = caller.store.table(table_id, caller.player)
    return shown(caller, table, table.viewer(caller.player, seat), since)


@operation("GET /tables/{table_id}/bot-view", "work")
def bot_view(caller: Caller, table_id: str, seat: OwnSeat = None) -> BotView:
    """What a bot is given: the seat's view in its JSON form, with the table's ply."""
    table, mine = seated(caller, table_id, seat)
    moves.check_holding(table, mine)
    return {"ply": table.ply, "view": cast(Any, table.game.round.view(mine).to_json())}


@operation("GET /tables/{table_id}/moves", "work")
def legal_moves(caller: Caller, table_id: str, seat: OwnSeat = None) -> MoveList:
    """None, unless it is the seat's turn."""
    table, mine = seated(caller, table_id, seat)
    may_move = table.turn == mine and table.holds(mine)
    legal = table.game.round.legal_moves() if may_move else iter(())
    found = list(map(str, islice(legal, MOST_MOVES + 1)))
    return {"moves": found[:MOST_MOVES], "complete": len(found) <= MOST_MOVES}


def moves_in_words(
    caller: Caller, table_id: str, most: int, seat: int | None = None
) -> list[tuple[str, Text]]:
    to_move = moves.view_to_move(*seated(caller, table_id, seat))
    return [(str(m), describe(spot_of(to_move), m)) for m in islice(to_move.legal_moves(), most)]


@operation("GET /tables/{table_id}/selection", "work")
def selection(
    caller: Caller, table_id: str, card: str = "", cards: str = "", seat: OwnSeat = None
) -> Choices:
    """What a hand card and some table cards can do, and which cards could join them."""
    return chosen(moves.view_to_move(*seated(caller, table_id, seat)), card, cards)


def _reply_seconds(caller: Caller, given: Mapping[str, Any]) -> float:
    return seconds_to_reply(shared(caller).last_seen(given["table_id"]))


@operation("POST /tables/{table_id}/moves", "bots", amount=_reply_seconds)
def play(caller: Caller, table_id: str, ply: int, move: str, seat: OwnSeat = None) -> TableView:
    return _act(caller, table_id, seat, ply, lambda table, mine: moves.move(table, mine, ply, move))


@operation("POST /tables/{table_id}/undo", "changes")
def undo(caller: Caller, table_id: str, ply: int, seat: OwnSeat = None) -> TableView:
    """Take back your last move, and all since. Any person on another device is asked first."""
    return propose(caller, table_id, "undo", ply, seat=seat)


@operation("POST /tables/{table_id}/redo", "changes")
def redo(caller: Caller, table_id: str, ply: int, seat: OwnSeat = None) -> TableView:
    """Make again the move that you last took back, with the bots' replies."""
    return _act(caller, table_id, seat, ply, lambda table, mine: moves.redo(table, mine, ply))


@operation("POST /tables/{table_id}/resign", "changes")
def resign(caller: Caller, table_id: str, seat: OwnSeat = None) -> TableView:
    table, _ = seated(caller, table_id, seat)
    mine = leaving.resigner(table, caller.player, seat)
    return _act(caller, table_id, mine, None, leaving.leave)


@operation("POST /tables/{table_id}/proposal", "changes")
def propose(
    caller: Caller,
    table_id: str,
    kind: Proposal,
    ply: int,
    agreeing: bool = False,
    seat: OwnSeat = None,
) -> TableView:
    """Ask to undo or to abandon; or agree to that, if someone is still asking."""

    def decide(table: Table, mine: int) -> Change | None:
        if agreeing:
            return proposals.agree(table, mine, kind, ply)
        return proposals.propose(table, mine, kind, ply)

    return _act(caller, table_id, seat, ply, decide)


@operation("POST /tables/{table_id}/rematch", "tables")
def rematch(caller: Caller, table_id: str) -> Rematch:
    """`id` is the new table's, once everyone has asked. Yours counts while you are at the table."""
    table, _ = seated(caller, table_id, None)
    if made_before := table.terms.rematch:
        with unless("no_table", "damaged_game"):
            return {"id": caller.store.table(made_before).id}

    def decide(latest: Table) -> Change | None:
        latest.sitter(caller.player, None)
        if latest.terms.rematch != made_before:
            return None
        if latest.game.is_over and not may_rematch(caller, latest):
            raise rematches.none_to_be_had()
        change = rematches.ask(latest, caller.known(), caller.store.presence(latest))
        seats = change.sequel.seats if change.sequel else {}
        for n in (n for n in seats if latest.seats[n].former):  # under their takers' own names
            seats[n] = introduced(Caller(caller.store, seats[n].player), seats[n], rated=False)
        return change

    return {"id": caller.store.change(table_id, decide).terms.rematch}


def _act(
    caller: Caller,
    table_id: str,
    seat: int | None,
    since: int | None,
    decide: Callable[[Table, int], Change | None],
) -> TableView:
    mine = seat

    def deciding(now: Table) -> Change | None:
        nonlocal mine
        return decide(now, mine := now.sitter(caller.player, seat))

    table = caller.store.change(table_id, deciding, caller.player)
    return shown(caller, table, mine, since)
