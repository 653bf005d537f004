"""A seat whose player is away, or is on a new device: stand-ins, and handing it on."""

from __future__ import annotations

from cassino.rules.cards import texts
from cassino.rules.errors import CassinoError
from cassino.tables import keys
from cassino.tables.presence import Presence
from cassino.tables.table import STAND_IN, Change, Table, players_at
from cassino.words import say


def stand_in(table: Table, seat: int, seen: Presence) -> Change | None:
    if table.turn is None or not seen.away:
        raise CassinoError("not_away", say("A bot can take only the seat of a player who is away."))
    if table.terms.clock:
        raise CassinoError(
            "not_away", say("At this table, a player has until their clock runs out.")
        )
    absent = table.seats[seat]
    return None if absent.bot else Change(seats={seat: absent._replace(bot=STAND_IN)})


def come_back(table: Table, player: str | None) -> Change | None:
    """The player has been heard from here, which ends all that was done about their absence."""
    seats = {
        number: seat._replace(bot=None, is_missing=False, on_offer=False)
        for number in table.seats_of(player)
        if (seat := table.seats[number]).bot or seat.is_missing or seat.on_offer
    }
    return Change(seats=seats) if seats else None


def offer(table: Table, seat: int, seen: Presence) -> Change | None:
    """Before a code is made for the seat of a friend who has lost their browser."""
    _check_may_hand_on(table, seat, seen.away)
    absent = table.seats[seat]
    return None if absent.on_offer else Change(seats={seat: absent._replace(on_offer=True)})


def withdraw_offer(table: Table, player: str) -> Change | None:
    """The player has been heard from elsewhere, so their browser is not lost."""
    offered = [number for number in table.seats_of(player) if table.seats[number].on_offer]
    seats = {number: table.seats[number]._replace(on_offer=False) for number in offered}
    return Change(seats=seats) if seats else None


def hand_on(table: Table, seat: int, seen: Presence, taker: str, code_key: str) -> Change:
    """Nobody can tell who the taker is. So they see no card of this hand, and the seat's player
    can take it back."""
    old = table.seats[seat]
    if not old.on_offer:
        raise keys.bad_code()
    if old.player == taker:
        return Change(seats={seat: old._replace(on_offer=False)}, spends=code_key)
    _check_may_hand_on(table, seat, seen.away or not seen.connected)
    if table.seats_of(taker):
        raise CassinoError("seat_taken", say("That code is for someone who has no seat here."))
    new = old._replace(
        player=taker, former=old.former or old.player, bot=None, is_missing=False, on_offer=False,
        covered=" ".join(texts(table.game.round.hands[seat])), proposes=None, agrees=False,
    )  # fmt: skip
    terms = table.terms._replace(changed_hands=True)
    change = Change(terms, {seat: new}, spends=code_key)
    change.news.update(dict.fromkeys(players_at([old]), "handed_on"))
    return change


def move_seat(table: Table, seat: int, taker: str, code_key: str) -> Change:
    """By its own player's code."""
    old = table.seats[seat]
    if table.terms.rated and old.player != taker:  # or a loss could be given away
        words = say("A rated game stays with its player. Link the two devices instead.")
        raise CassinoError("rated_table", words)
    new = old._replace(player=taker, bot=None, dropped=False, is_missing=False, on_offer=False)
    return Change(seats={seat: new}, spends=code_key)


def reclaim(table: Table, player: str) -> Change | None:
    """What the taker asked for or agreed to is not this player's word."""
    lent = {n: seat for n, seat in enumerate(table.seats) if seat.former == player}
    if not lent:
        table.sitter(player, None)
        return None
    takers = players_at(list(lent.values())) - {player}
    seats = {
        number: seat._replace(
            player=player, former=None, covered="", dropped=False, on_offer=False,
            bot=None, is_missing=False, wants_rematch=False, proposes=None, agrees=False,
        )
        for number, seat in lent.items()
    }  # fmt: skip
    return Change(seats=seats, news=dict.fromkeys(takers, "unseated"))


def _check_may_hand_on(table: Table, seat: int, is_away: bool) -> None:
    if table.terms.rated or table.terms.listed:
        words = say("Seats are handed back only at private tables that are not rated.")
        raise CassinoError("not_away", words)
    if table.turn is None or not is_away or table.game.has_left(seat):
        raise CassinoError("not_away", say("Only the seat of a player who is away is handed back."))
