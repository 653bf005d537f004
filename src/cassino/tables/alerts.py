"""What a player who is elsewhere is told of a table, and when.

An alert's words are made when it is due, from the table's digest. So they name no card, and one
that has been overtaken says nothing.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from cassino.rules.errors import CassinoError
from cassino.tables import clock
from cassino.tables.table import Digest, News, Table, Terms, names_of, players_at, seats_of
from cassino.words import Text, joined, say, say_count

TO_BE_SEEN = 5  # seconds in which a page that the player is looking at can say so
REST = 12 * 3600  # seconds before another player can raise the same alert again
_LAST_PART = 1 / 6  # of a long clock, which is left at its warning

Kind = Literal["turn", "clock", "ended", "rematch", "nudge"]
BY_ANOTHER = "rematch", "nudge"


class Alert(NamedTuple):
    player: str
    table_id: str
    kind: Kind
    due: float


class Message(NamedTuple):
    title: Text
    body: Text


def of_change(table: Table, after: Table, news: Mapping[str, News], now: float) -> Iterator[Alert]:
    soon = now + TO_BE_SEEN
    if after.terms.played != table.terms.played:
        yield from of_turn(after, now)
    yield from (Alert(each, table.id, "ended", soon) for each in news if news[each] == "ended")
    if _askers(after) - _askers(table):
        others = players_at(after.seats) - _askers(after)
        yield from (Alert(each, table.id, "rematch", soon) for each in others)


def of_turn(table: Table, now: float) -> Iterator[Alert]:
    if (player := _awaited(table)) and (table.terms.clock or not table.is_on_one_device):
        yield Alert(player, table.id, "turn", now + TO_BE_SEEN)
        if warning := warning_time(table.terms):
            yield Alert(player, table.id, "clock", warning)


def nudge(table: Table, player: str | None, now: float) -> Alert:
    table.sitter(player, None)
    if (awaited := _awaited(table)) is None or awaited == player:
        raise CassinoError("not_away", say("Nobody else is keeping this game waiting."))
    return Alert(awaited, table.id, "nudge", now)


def warning_time(terms: Terms) -> float | None:
    if terms.clock and terms.deadline and clock.is_long(terms.clock):
        return terms.deadline - terms.clock * _LAST_PART
    return None


def message(game: Digest, alert: Alert, now: float) -> Message | None:
    mine, names = seats_of(game.seats, alert.player), names_of(game.seats)
    if not mine or game.standing is None:
        return None
    others = [name for seat, name in enumerate(names) if seat not in mine and name]
    company = say("At the table with: {names}.", names=joined(others, ", "))
    if alert.kind == "ended":
        return Message(say("Your game has ended"), company)
    if alert.kind == "rematch":
        is_open = _askers(game) and alert.player not in _askers(game)
        return Message(say("A rematch?"), company) if is_open else None
    if game.standing.turn not in mine:
        return None
    if alert.kind == "clock":
        return Message(_time_left((game.terms.deadline or now) - now), company)
    is_nudge = alert.kind == "nudge"
    return Message(say("A nudge: it is your turn") if is_nudge else say("Your turn"), company)


def _time_left(seconds: float) -> Text:
    if (minutes := max(round(seconds / 60), 1)) < 90:
        return say_count("{n} minute left to move", "{n} minutes left to move", minutes)
    return say_count("{n} hour left to move", "{n} hours left to move", round(minutes / 60))


def _awaited(table: Table) -> str | None:
    seat = clock.awaited(table)
    return None if seat is None else table.seats[seat].player


def _askers(game: Digest | Table) -> set[str]:
    asking = [seat for seat in game.seats if seat.wants_rematch and not game.terms.rematch]
    return players_at(asking)
