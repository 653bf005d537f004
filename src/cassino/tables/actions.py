"""What players may do at a table. Each function refuses, or gives the change to store."""

from __future__ import annotations

from contextlib import suppress

from cassino.rules.deal import Deck, shuffled
from cassino.rules.errors import CassinoError
from cassino.rules.moves import Move
from cassino.rules.text import clean_name
from cassino.rules.view import View
from cassino.tables import keys
from cassino.tables.table import Change, Ply, Seat, Table, Terms
from cassino.words import say

AWAY_BOT = "builder"


def new_deck(terms: Terms, number: int) -> Deck:
    return Deck(shuffled(None if terms.seed is None else int(terms.seed), number), keys.new_salt())


def view_to_move(table: Table, seat: int) -> View:
    """The view of a seat whose turn it must be."""
    _check_turn(table, seat)
    return table.game.round.view(seat)


def move(table: Table, seat: int, ply: int, chosen: Move | str) -> Change | None:
    if _was_played(table, seat, ply, chosen):
        return None
    _check_ply(table, ply)
    _check_turn(table, seat)
    after = table.game.round.play(chosen)
    assert after.step is not None
    change = Change(plies=[Ply(seat, after.step.move)])
    if after.leads_to_another:
        change.decks.append(new_deck(table.terms, len(table.game.decks)))
    return change


def bot_move(table: Table, seat: int, ply: int, chosen: Move) -> Change | None:
    """Nothing, if the table moved on, or the seat's owner came back, while the bot thought."""
    return move(table, seat, ply, chosen) if table.ply == ply and table.seats[seat].bot else None


def undo(table: Table, seat: int, ply: int) -> Change | None:
    if 0 <= ply < table.ply and table.log[ply].is_undo and table.log[ply].seat == seat:
        return None
    assisted = assist(table)
    _check_ply(table, ply)
    table.game.copy().undo(seat)  # which refuses, if there is nothing to take back
    if not may_undo(table, seat):
        words = say("Cards have been dealt since, so with other people that move stands.")
        raise CassinoError("nothing_to_undo", words)
    return Change(terms=assisted.terms if assisted else None, plies=[Ply(seat, None)])


def may_undo(table: Table, seat: int) -> bool:
    """Against another person, nobody chooses again after seeing cards from the stock."""
    if not table.terms.helps or not table.game.can_undo(seat):
        return False
    if sum(bool(each.player) for each in table.seats) < 2:
        return True
    undone = table.game.copy()
    undone.undo(seat)
    return len(undone.round.stock) == len(table.game.round.stock)


def assist(table: Table) -> Change | None:
    """Mark the game as assisted, if help is allowed in it."""
    if not table.terms.helps:
        raise CassinoError(
            "no_helps", say("This table was made without hints, the tracker and undo.")
        )
    if table.terms.assisted or table.game.winner is not None:
        return None
    return Change(terms=table.terms._replace(assisted=True))


def open_seat(table: Table, wanted: int | None) -> int:
    free = [number for number, seat in enumerate(table.seats) if seat.is_open]
    if not free:
        raise CassinoError("table_full", say("This table is full. You can still watch."))
    if wanted is not None and wanted not in free:
        raise CassinoError("seat_taken", say("Seat {seat} is not open.", seat=wanted))
    return free[0] if wanted is None else wanted


def sit(number: int, player: str, name: str | None) -> Change:
    return Change(seats={number: Seat(clean_name(name) if name else None, player)})


def change_seat(table: Table, seat: int, wanted: int) -> Change:
    return Change(seats={open_seat(table, wanted): table.seats[seat], seat: Seat()})


def stand_in(table: Table, seat: int, is_away: bool) -> Change | None:
    if table.turn is None or not is_away:
        raise CassinoError("not_away", say("A bot can take only the seat of a player who is away."))
    absent = table.seats[seat]
    return None if absent.bot else Change(seats={seat: absent._replace(bot=AWAY_BOT)})


def come_back(table: Table, player: str | None) -> Change:
    return Change(seats={n: table.seats[n]._replace(bot=None) for n in table.seats_of(player)})


def take_over(table: Table, seat: int, player: str, code_key: str) -> Change:
    return Change(
        seats={seat: table.seats[seat]._replace(player=player, bot=None)}, spends=code_key
    )


def ask_rematch(table: Table, player: str | None, sequel: Change) -> Change | None:
    """The sequel is made when everyone who is still playing has asked."""
    if table.game.winner is None:
        raise CassinoError("not_over", say("A rematch comes after the game is over."))
    if table.terms.rematch:
        return None
    seats = {n: table.seats[n]._replace(wants_rematch=True) for n in table.seats_of(player)}
    if not all(n in seats or s.wants_rematch or s.bot for n, s in enumerate(table.seats)):
        return Change(seats=seats)
    return Change(table.terms._replace(rematch=keys.new_table_id()), seats, sequel=sequel)


def _was_played(table: Table, seat: int, ply: int, chosen: Move | str) -> bool:
    """A client that missed the answer may send its move again."""
    if not 0 <= ply < table.ply or table.log[ply].is_undo or table.log[ply].seat != seat:
        return False
    step = table.log[ply].after.step
    with suppress(CassinoError):
        return step is not None and step.before.view(seat).check(chosen) == step.move
    return False


def _check_ply(table: Table, ply: int) -> None:
    if ply != table.ply:
        raise CassinoError(
            "stale",
            say("The table is at ply {now}, not {ply}. Look again.", now=table.ply, ply=ply),
        )


def check_started(table: Table) -> None:
    if not table.started:
        raise CassinoError("not_started", say("Play starts when every seat is filled."))


def _check_turn(table: Table, seat: int) -> None:
    check_started(table)
    if table.turn is None:
        raise CassinoError("game_over", say("The game is over."))
    if table.turn != seat:
        raise CassinoError("not_your_turn", say("It is not your turn."))
