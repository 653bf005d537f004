"""One table at one version. It never changes: a stored change gives the next."""

from __future__ import annotations

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from cassino import bots
from cassino.bots.characters import character
from cassino.rules.deal import Deck
from cassino.rules.errors import CassinoError
from cassino.rules.game import Game
from cassino.rules.moves import Move
from cassino.rules.notation.record import CutShort, plain_name
from cassino.rules.options import from_store
from cassino.rules.round import Round
from cassino.words import Text, say, say_as

ELSEWHERE = "elsewhere"  # a person to whom no token leads: in a restored game, or forgotten
STAND_IN = "builder"  # plays for a person who is away, has left or has run out of time
REACTIONS = ("hello", "nice", "oops", "wow", "thanks", "good_game")
DAMAGE = ValueError, TypeError, LookupError, AttributeError, OverflowError  # in what was stored

Proposal = Literal["undo", "abandon"]
Ending = Literal["played", "resigned", "timeout", "abandoned"]
News = Literal["ended", "cancelled", "expired", "unseated", "handed_on"]


class Seat(NamedTuple):
    """A person, a bot, a bot standing in for a person, or with neither, an open seat."""

    name: str | None = None  # only if someone gave it
    player: str | None = None
    bot: str | None = None
    wants_rematch: bool = False
    proposes: Proposal | None = None
    agrees: bool = False  # to another seat's proposal
    declined: bool = False  # the last proposal or rematch
    is_host: bool = False
    is_program: bool = False  # its player says that they are a bot
    dropped: bool = False  # from its player's history
    is_missing: bool = False  # not heard from since a rated game began, or their clock ran out
    on_offer: bool = False  # the others have made a code for it, and its player is not heard from
    former: str | None = None  # its player, until the others handed it to someone else
    covered: str = ""  # the cards still in hand that were dealt to that player
    rating: int | None = None  # before the game, if that is rated
    provisional: bool = False
    gain: int | None = None  # in rating, by the game

    @property
    def is_open(self) -> bool:
        return not self.player and not self.bot


class Exit(NamedTuple):
    """Before this ply, a seat's player left. With no seat, the game was stopped."""

    ply: int
    seat: int | None
    how: CutShort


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
    listed: bool = False
    rated: bool = False
    clock: int | None = None  # seconds a move
    stood_in: bool = False  # some move was not by its seat's own person or built-in bot
    changed_hands: bool = False  # some seat was handed on, so the result is nobody's own
    exits: tuple[Exit, ...] = ()
    date: str | None = None  # an imported record's own
    played: float = 0  # when it was made, started, or last moved at
    deadline: float | None = None  # for the move that is due; or, in a lobby, for a sign of life


class Ply(NamedTuple):
    """A move as it is stored, or with no move, a take-back."""

    seat: int
    move: Move | str | None = None
    stand_in: str | None = None  # the bot that made it, if that is not the seat's own


@dataclass
class Change:
    """What one transaction does to a table."""

    terms: Terms | None = None
    seats: dict[int, Seat] = field(default_factory=dict)
    decks: list[Deck] = field(default_factory=list)
    plies: list[Ply] = field(default_factory=list)
    sequel: Change | None = None  # the whole of the table that `terms.rematch` now names
    spends: str | None = None  # the key of a code that must be used up by this
    removes: bool = False  # the table, for good
    news: dict[str, News] = field(default_factory=dict)  # for players who may be elsewhere


class Entry(NamedTuple):
    """A ply that has happened."""

    seat: int
    after: Round
    number: int  # of its round, from 0
    is_undo: bool = False


class Standing(NamedTuple):
    """How a game stands. It is stored, so that a list of games need replay none."""

    ply: int
    turn: int | None
    totals: Sequence[int]
    winner: int | None
    rounds_played: int
    ended: Ending | None


class Digest(NamedTuple):
    """As much of a table as a list of games needs."""

    id: str
    version: int
    terms: Terms
    seats: tuple[Seat, ...]
    standing: Standing | None  # None if it is damaged: only its id and age are then known


class Tiding(NamedTuple):
    table_id: str
    kind: News
    at: float
    game: Digest | None  # unless the table has gone


class Listing(NamedTuple):
    table: Digest
    barred: frozenset[str]  # those who block, or are blocked by, anyone at it


def damaged_digest(table_id: str, created: int) -> Digest:
    return Digest(table_id, 0, Terms(created, "", 0, helps=False), (), None)


def host_of(seats: Sequence[Seat]) -> int | None:
    """Whoever made the table, or was left it. Tables from before hosts go by the first person."""
    people = [number for number, seat in enumerate(seats) if seat.player]
    return min(people, key=lambda number: not seats[number].is_host, default=None)


def names_of(seats: Sequence[Seat]) -> list[Text | None]:
    """A seat that was given no name goes by its bot's, or else by its number."""
    names: list[Text | None] = []
    levels = [None if seat.player else seat.bot for seat in seats]
    for number, seat in enumerate(seats):
        if seat.name or seat.is_open:
            names.append(seat.name)
        elif (level := levels[number]) is None:
            names.append(say("Player {number}", number=number + 1))
        elif level not in bots.BASELINES:
            names.append(character(level, levels[:number].count(level)) or level)
        elif Counter(levels)[level] == 1:
            names.append(bots.BUILT_IN[level])
        else:
            nth = levels[: number + 1].count(level)
            names.append(
                say_as(
                    "one of several bots",
                    "{level} {number}",
                    level=bots.BUILT_IN[level],
                    number=nth,
                )
            )
    return names


def seats_of(seats: Sequence[Seat], player: str | None) -> list[int]:
    return [n for n, seat in enumerate(seats) if player and seat.player == player]


def players_at(seats: Sequence[Seat]) -> set[str]:
    """People who share a device are one player."""
    return {seat.player for seat in seats if seat.player and seat.player != ELSEWHERE}


def no_table() -> CassinoError:
    return CassinoError("no_table", say("There is no such table."))


def damaged_game(table_id: str) -> CassinoError:
    """It gives no cause, which could name a hidden card."""
    words = say(
        "The saved game {id} is damaged, and has been set aside. Other games are not affected.",
        id=table_id,
    )
    return CassinoError("damaged_game", words)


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
    stand_ins: dict[int, str]  # by place in the log
    undone: tuple[Ply, ...] = ()  # what has been taken back, and could be played again in order

    @staticmethod
    def opened(table_id: str, version: int, whole: Change) -> Table:
        terms, seats = whole.terms, (Seat(),) * len(whole.seats)
        assert terms is not None
        game = Game(from_store(terms.rules), len(seats), dealer=terms.dealer, decks=whole.decks)
        game.date = _date_of(terms)
        before = terms._replace(exits=())
        empty = Table(table_id, version, before, seats, [], game, (), frozenset(), {}, {})
        return empty.after(version, Change(terms, whole.seats, plies=whole.plies))

    def after(self, version: int, change: Change) -> Table:
        terms, seats, names = change.terms or self.terms, self.seats, self.names
        game, log, taken_back = self.game.copy(change.decks), list(self.log), self.taken_back
        stand_ins, undone = dict(self.stand_ins), self.undone
        if terms.dealer != self.terms.dealer:  # as it can before play starts
            game = Game(
                game.rules, len(seats), dealer=terms.dealer, decks=[*game.decks, *change.decks]
            )
            game.date = self.game.date
        exits = list(terms.exits[len(self.terms.exits) :])
        game.assisted = terms.assisted
        if change.seats:
            seats = tuple(change.seats.get(number, seat) for number, seat in enumerate(seats))
            names = names_of(seats)
            game.names = tuple(str(name or plain_name(n)) for n, name in enumerate(names))
            game.bots = tuple(None if seat.player else seat.bot for seat in seats)
        for seat, move, stand_in in change.plies:
            _leave(game, exits, len(log))
            number = len(game.rounds)
            if move is None:
                game.undo(seat)
                places = sorted(_plies_since(log, game.round) - taken_back)
                moves = (_ply_at(log, stand_ins, n) for n in places if not log[n].is_undo)
                undone, taken_back = (*moves, *undone), taken_back.union(places)
            else:
                if game.turn not in (seat, None):
                    raise CassinoError("not_your_turn", say("A move is out of turn."))
                game.play(move, stand_in=stand_in)
            if stand_in:
                stand_ins[len(log)], terms = stand_in, terms._replace(stood_in=True)
            after = game.round if len(game.rounds) == number else game.rounds[-1]
            log.append(Entry(seat, after, number, move is None))
            if move is not None and undone:
                undone = undone[1:] if after.step and after.step.move == undone[0].move else ()
        _leave(game, exits, len(log))
        if exits:
            raise ValueError("a move is missing")
        return Table(
            self.id, version, terms, seats, names, game, tuple(log), taken_back, self.memo,
            stand_ins, undone,
        )  # fmt: skip

    def plies(self) -> list[Ply]:
        return [_ply_at(self.log, self.stand_ins, place) for place in range(self.ply)]

    def standing(self) -> Standing:
        game = self.game
        return Standing(self.ply, self.turn, game.totals, game.winner, len(game.rounds), game.ended)

    def digest(self) -> Digest:
        return Digest(self.id, self.version, self.terms, self.seats, self.standing())

    @property
    def host(self) -> int | None:
        return host_of(self.seats)

    @property
    def is_solo(self) -> bool:
        """Whether just one person plays here. Two who share a device are two."""
        people = sum(seat.player not in (None, ELSEWHERE) for seat in self.seats)
        return people == 1 and self.is_on_one_device

    @property
    def is_on_one_device(self) -> bool:
        """Whether no hand here is, or may again be, that of a person on another device."""
        is_lent = any(seat.former for seat in self.seats)
        return self.started and len(players_at(self.seats)) == 1 and not is_lent

    @property
    def ply(self) -> int:
        return len(self.log)

    @property
    def started(self) -> bool:
        return None not in self.names  # as only an open seat has none

    @property
    def turn(self) -> int | None:
        return self.game.turn if self.started else None

    def holds(self, seat: int) -> bool:
        """Whether the seat's player may see its hand."""
        return self.game.is_over or not (self.game.has_left(seat) or self.seats[seat].covered)

    def bot_at(self, seat: int) -> str | None:
        """The bot that makes this seat's moves for now, if any does."""
        return self.seats[seat].bot or (None if self.holds(seat) else STAND_IN)

    def seats_of(self, player: str | None) -> list[int]:
        return seats_of(self.seats, player)

    def viewer(self, player: str | None, wanted: int | None) -> int | None:
        """The seat that a request speaks for, or None for a spectator."""
        mine = self.seats_of(player)
        if wanted is None:
            return min(mine, key=self.game.has_left, default=None)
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


def _date_of(terms: Terms) -> datetime.date | None:
    if terms.imported:
        return datetime.date.fromisoformat(terms.date) if terms.date else None
    return datetime.date(1970, 1, 1) + datetime.timedelta(microseconds=terms.created)


def _leave(game: Game, exits: list[Exit], ply: int) -> None:
    """Take off the list, and carry out, those that come before this ply."""
    while exits and exits[0].ply <= ply:
        _, seat, how = exits.pop(0)
        if seat is None or how == "abandoned":
            game.stop(how)
        else:
            game.leave(seat, how)


def _ply_at(log: Sequence[Entry], stand_ins: dict[int, str], place: int) -> Ply:
    seat, after, _, is_undo = log[place]
    return Ply(seat, None if is_undo or not after.step else after.step.move, stand_ins.get(place))


def _plies_since(log: Sequence[Entry], before: Round) -> frozenset[int]:
    """From the last move that was made in this position, to the end of the log."""
    for place in reversed(range(len(log))):
        step = log[place].after.step
        if step and step.before is before and not log[place].is_undo:
            return frozenset(range(place, len(log)))
    raise AssertionError("a move that is taken back was once made")
