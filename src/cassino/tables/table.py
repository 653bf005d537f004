"""One table in memory. It changes only by taking in what the database has accepted."""

from __future__ import annotations

import threading
from dataclasses import dataclass, field
from typing import NamedTuple

from cassino.rules.errors import CassinoError
from cassino.rules.game import Deck, Game
from cassino.rules.options import Rules
from cassino.rules.round import Round


class Seat(NamedTuple):
    """A person, a bot, a bot standing in for a person, or with neither, an open seat."""

    name: str | None = None
    player: str | None = None
    bot: str | None = None
    wants_rematch: bool = False

    @property
    def is_open(self) -> bool:
        return not self.player and not self.bot


class Terms(NamedTuple):
    """A table's own row."""

    created: int
    rules: str
    dealer: int
    helps: bool
    assisted: bool = False
    imported: bool = False
    rematch: str | None = None
    seed: str | None = None


class Ply(NamedTuple):
    """A move as it is stored, or with no move, a take-back."""

    seat: int
    move: str | None


@dataclass
class Change:
    """What one transaction does to a table."""

    terms: Terms | None = None
    seats: dict[int, Seat] = field(default_factory=dict)
    decks: list[Deck] = field(default_factory=list)
    plies: list[Ply] = field(default_factory=list)


@dataclass(slots=True)
class Entry:
    """A ply that has happened."""

    seat: int
    after: Round
    number: int  # of its round, from 0
    is_undo: bool = False
    taken_back: bool = False


class Table:
    def __init__(self, table_id: str, version: int, whole: Change) -> None:
        self.id = table_id
        self.lock = threading.RLock()  # held for a moment, to read or change what is here
        self.writing = threading.RLock()  # held while the database is asked
        self.reset(version, whole)

    def reset(self, version: int, whole: Change) -> None:
        assert whole.terms is not None
        with self.lock:
            self.terms = whole.terms
            self.seats = [Seat()] * len(whole.seats)
            self.decks = list(whole.decks)
            self.log: list[Entry] = []
            self.rounds_json: list[str] = []  # see `outlook`
            self.game = Game(
                Rules.parse(self.terms.rules),
                len(self.seats),
                dealer=self.terms.dealer,
                _decks=self.decks.__getitem__,
            )
            self.take_in(version, Change(seats=whole.seats, plies=whole.plies))

    def take_in(self, version: int, change: Change) -> None:
        with self.lock:
            self.version, self.terms = version, change.terms or self.terms
            for number, seat in change.seats.items():
                self.seats[number] = seat
            self.decks += change.decks
            for ply in change.plies:
                self._apply(ply)
            self.game.names = tuple(s.name or f"Seat {n}" for n, s in enumerate(self.seats))
            self.game.assisted = self.terms.assisted

    @property
    def ply(self) -> int:
        return len(self.log)

    @property
    def started(self) -> bool:
        return not any(seat.is_open for seat in self.seats)

    @property
    def turn(self) -> int | None:
        return self.game.round.turn if self.started else None

    def seats_of(self, player: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if player and seat.player == player]

    def viewer(self, player: str | None, wanted: int | None) -> int | None:
        """The seat that a request speaks for, or None for a spectator."""
        mine = self.seats_of(player)
        if wanted is None:
            return next(iter(mine), None)
        if player is None:
            raise CassinoError("no_token", "Send your token to use a seat.")
        if wanted not in mine:
            raise CassinoError("not_your_seat", f"Seat {wanted} is not yours.")
        return wanted

    def sitter(self, player: str | None, wanted: int | None) -> int:
        seat = self.viewer(player, wanted)
        if player is None:
            raise CassinoError("no_token", "Send your token to use a seat.")
        if seat is None:
            raise CassinoError("not_your_seat", "You have no seat at this table.")
        return seat

    def to_take_back(self, seat: int) -> list[Entry]:
        """The seat's last move in the round in play, and all since; the newest first."""
        found = []
        for entry in reversed(self.log):
            if entry.number != len(self.game.rounds):
                break
            if not entry.taken_back:
                found.append(entry)
                if entry.seat == seat and not entry.is_undo:
                    return found
        return []

    def _apply(self, ply: Ply) -> None:
        game, number = self.game, len(self.game.rounds)
        if ply.move is not None:
            game.play(ply.move)
            after = game.round if len(game.rounds) == number else game.rounds[-1]
            self.log.append(Entry(ply.seat, after, number))
            return
        *_, own = entries = self.to_take_back(ply.seat)
        for entry in entries:
            entry.taken_back = True
        assert own.after.step is not None
        game.round = own.after.step.before
        self.log.append(Entry(ply.seat, game.round, number, is_undo=True))
