"""What takes more than one table's row: short codes, moving a seat, and agreeing a rematch."""

from __future__ import annotations

import sqlalchemy as sql

from cassino.rules.errors import CassinoError
from cassino.tables import keys, openings, store
from cassino.tables.club import Club
from cassino.tables.room import Room
from cassino.tables.table import Change, Table

INVITE_LENGTH, INVITE_LIFE = 6, 30 * 60
DEVICE_LENGTH, DEVICE_LIFE = 8, 10 * 60


def bad_code() -> CassinoError:
    return CassinoError("bad_code", "That code is wrong, used up or too old. Ask for a new one.")


def new_code(club: Club, table_id: str, seat: int | None) -> tuple[str, int]:
    """A code that leads to the table or, once only, hands over a seat; and its life in seconds."""
    length, life = (INVITE_LENGTH, INVITE_LIFE) if seat is None else (DEVICE_LENGTH, DEVICE_LIFE)
    while True:
        code = keys.new_code(length)
        with club.database.writing() as db:
            if store.add_code(db, keys.code_key(code), table_id, seat, life):
                return code, life


def redeem(club: Club, code: str, player: str) -> tuple[str, int | None]:
    """The table that a code leads to, and the seat that the player now has by it, if any."""
    key = keys.code_key(code)
    with club.database.reading() as db:
        found = store.find_code(db, key)
    if found is None:
        raise bad_code()
    table_id, seat = found
    if seat is None:
        return found

    def take(table: Table) -> Change:
        return Change(seats={seat: table.seats[seat]._replace(player=player, bot=None)})

    def spend(db: sql.Connection) -> None:
        if not store.spend_code(db, key):
            raise bad_code()

    club.change(club.room(table_id), take, spend)
    return found


def hand_over(club: Club, player: str | None, heir: str) -> None:
    """Give a player's seats, and so their history, to another token."""
    if player is not None and player != heir:
        with club.database.writing() as db:
            store.hand_over(db, player, heir)


def ask_rematch(club: Club, room: Room, player: str | None) -> None:
    """The new table is made when everyone who is still playing has asked."""
    table_id = keys.new_table_id()
    made: list[Change] = []

    def agree(table: Table) -> Change | None:
        if table.game.winner is None:
            raise CassinoError("not_over", "A rematch comes after the game is over.")
        if table.terms.rematch:
            return None
        seats = {n: table.seats[n]._replace(wants_rematch=True) for n in table.seats_of(player)}
        agreed = all(n in seats or s.wants_rematch or s.bot for n, s in enumerate(table.seats))
        made[:] = [openings.rematch(table)] if agreed else []
        return Change(table.terms._replace(rematch=table_id) if agreed else None, seats)

    def create(db: sql.Connection) -> None:
        for whole in made:
            store.create(db, table_id, whole)

    club.change(room, agree, create)
