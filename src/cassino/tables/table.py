"""One table at one version. It never changes: a stored change gives the next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cassino import bots
from cassino.rules.deal import Deck
from cassino.rules.errors import CassinoError
from cassino.rules.game import Game
from cassino.rules.moves import Move
from cassino.rules.notation.record import plain_name
from cassino.rules.options import from_store
from cassino.rules.round import Round
from cassino.words import Text, say, say_as


class Seat(NamedTuple):
    """A person, a bot, a bot standing in for a person, or with neither, an open seat."""

    name: str | None = None  # only if someone gave it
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
    title: str | None = None  # of the house rules


class Ply(NamedTuple):
    """A move as it is stored, or with no move, a take-back."""

    seat: int
    move: Move | str | None


@dataclass
class Change:
    """What one transaction does to a table."""

    terms: Terms | None = None
    seats: dict[int, Seat] = field(default_factory=dict)
    decks: list[Deck] = field(default_factory=list)
    plies: list[Ply] = field(default_factory=list)
    sequel: Change | None = None  # the whole of the table that `terms.rematch` now names
    spends: str | None = None  # the key of a code that must be used up by this


class Entry(NamedTuple):
    """A ply that has happened."""

    seat: int
    after: Round
    number: int  # of its round, from 0
    is_undo: bool = False


class Digest(NamedTuple):
    """As much of a table as a list of games needs."""

    id: str
    terms: Terms
    seats: tuple[Seat, ...]
    ply: int
    turn: int | None
    totals: tuple[int, ...]
    winner: int | None
    rounds_played: int
    is_damaged: bool = False  # if so, only its id and when it was made are known


def names_of(seats: Sequence[Seat]) -> list[Text | None]:
    """A seat that was given no name goes by its bot's level, or else by its number."""
    names: list[Text | None] = []
    levels = [None if seat.player else seat.bot for seat in seats]
    for number, seat in enumerate(seats):
        if seat.name or seat.is_open:
            names.append(seat.name)
        elif (level := levels[number]) not in bots.LEVELS:
            names.append(say("Player {number}", number=number + 1))
        elif Counter(levels)[level] == 1:
            names.append(bots.LEVELS[level])
        else:
            nth = levels[: number + 1].count(level)
            names.append(
                say_as(
                    "one of several bots", "{level} {number}", level=bots.LEVELS[level], number=nth
                )
            )
    return names


def seats_of(seats: Sequence[Seat], player: str | None) -> list[int]:
    return [n for n, seat in enumerate(seats) if player and seat.player == player]


def no_table() -> CassinoError:
    return CassinoError("no_table", say("There is no such table."))


class Table(NamedTuple):
    id: str
    version: int
    terms: Terms
    seats: tuple[Seat, ...]
    names: list[Text | None]
    game: Game  # never played on: each version has its own
    log: tuple[Entry, ...]
    taken_back: frozenset[int]  # places in the log
    memo: dict[object, Any]  # for all versions: what views have made of things that cannot change

    @staticmethod
    def opened(table_id: str, version: int, whole: Change) -> Table:
        assert whole.terms is not None
        seats = (Seat(),) * len(whole.seats)
        game = Game(
            from_store(whole.terms.rules), len(seats), dealer=whole.terms.dealer, decks=whole.decks
        )
        empty = Table(table_id, version, whole.terms, seats, [], game, (), frozenset(), {})
        return empty.after(version, Change(seats=whole.seats, plies=whole.plies))

    def after(self, version: int, change: Change) -> Table:
        terms, seats, names = change.terms or self.terms, self.seats, self.names
        game, log, taken_back = self.game.copy(change.decks), list(self.log), self.taken_back
        game.assisted = terms.assisted
        if change.seats:
            seats = tuple(change.seats.get(number, seat) for number, seat in enumerate(seats))
            names = names_of(seats)
            game.names = tuple(str(name or plain_name(n)) for n, name in enumerate(names))
            game.bots = tuple(None if seat.player else seat.bot for seat in seats)
        for seat, move in change.plies:
            number = len(game.rounds)
            if move is None:
                game.undo(seat)
                taken_back |= _plies_since(log, game.round)
            else:
                game.play(move)
            after = game.round if len(game.rounds) == number else game.rounds[-1]
            log.append(Entry(seat, after, number, move is None))
        return Table(self.id, version, terms, seats, names, game, tuple(log), taken_back, self.memo)

    def digest(self) -> Digest:
        game = self.game
        return Digest(
            self.id, self.terms, self.seats, self.ply, self.turn, game.totals, game.winner,
            len(game.rounds),
        )  # fmt: skip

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
        return seats_of(self.seats, player)

    def viewer(self, player: str | None, wanted: int | None) -> int | None:
        """The seat that a request speaks for, or None for a spectator."""
        mine = self.seats_of(player)
        if wanted is None:
            return next(iter(mine), None)
        if player is None:
            raise CassinoError("no_token", say("Send your token to use a seat."))
        if wanted not in mine:
            raise CassinoError("not_your_seat", say("Seat {seat} is not yours.", seat=wanted))
        return wanted

    def sitter(self, player: str | None, wanted: int | None) -> int:
        seat = self.viewer(player, wanted)
        if player is None:
            raise CassinoError("no_token", say("Send your token to use a seat."))
        if seat is None:
            raise CassinoError("not_your_seat", say("You have no seat at this table."))
        return seat


def _plies_since(log: Sequence[Entry], before: Round) -> frozenset[int]:
    """From the last move that was made in this position, to the end of the log."""
    for place in reversed(range(len(log))):
        step = log[place].after.step
        if step and step.before is before and not log[place].is_undo:
            return frozenset(range(place, len(log)))
    raise AssertionError("a move that is taken back was once made")
