"""The analysis board, the review, and rounds at no table."""

from __future__ import annotations

from typing import Literal, TypedDict

from cassino.tables.views.shapes import Numbers
from cassino.tables.views.shapes.board import Build
from cassino.tables.views.shapes.learning import Hint
from cassino.tables.views.shapes.table import TableView
from cassino.words import Text


class StudiedRound(TypedDict):
    position: str
    moves: list[str]


class Study(TypedDict):
    """Rounds that need no table, so that a link can carry them.

    Every card is known, but for a real table's `unplaced`. Its position makes some of those up.
    """

    rules: str
    names: list[Text]
    bots: list[str | None]
    rounds: list[StudiedRound]
    unplaced: str


class TableStudy(TypedDict):
    """`withheld` is set if a round in play was left out: one's own can be had for the asking."""

    study: Study
    seat: int | None
    withheld: Literal["solo", "people"] | None
    ending: Text
    stood_in: list[tuple[int, int]]  # the round and the number of each move by a stand-in, from 1
    helped: list[int]  # the rounds in which there may have been help, from 1
    finished: list[int]  # when each finished round ended at the latest, in seconds since 1970


class Steps(TypedDict):
    """The view has an event for every step. `steals` has each seat's `steal_from`."""

    view: TableView
    steals: list[Numbers]


class Drawn(TypedDict):
    words: Text
    cards: list[str]  # the one played comes first


class Moment(TypedDict):
    """A move that is worth a look, from its own seat. Only a mistake has a `better`."""

    hand: list[str]
    table: list[str]  # the loose cards, and the tops of piles that can be stolen
    builds: list[Build]
    played: Drawn
    better: Drawn | None
    says: Text  # one sentence
    against: Text  # the rest about a mistake
    in_favour: Text  # the rest about the better move, or about a good one
    margin: float  # of a good one: how far ahead of every other move it is
    is_hard: bool  # it is not simply the richest capture, or the cheapest trail


class Mark(TypedDict):
    """`lead` is what the mover's side can expect to lead the game by, after this round."""

    seat: int
    move: Text
    lead: float
    cost: float
    kind: str | None  # of mistake, if it is one
    is_forced: bool
    moment: Moment | None


class Marks(TypedDict):
    """For each seat: its side's lead at the end, this round's part in it, and what came by play."""

    moves: list[Mark]
    leads: list[float] | None
    gains: list[float] | None
    play: list[float]
    grades: list[Numbers]  # of each seat's play in each deal: 2 is good, 1 fair and 0 poor


class Judgement(TypedDict):
    """`words` come first. A mistake also has what speaks `against` it, and `for_better`."""

    move: Text
    words: Text
    against: Text
    for_better: Text
    cost: float
    is_mistake: bool
    reply: list[str]


class Advice(TypedDict):
    """`played` is about the move that was asked about, if any was.

    With `by_chance`, the choices' order is not that of their leads: winning the game counts more.
    There are none for a hand that was not placed.
    """

    choices: list[Hint]
    by_chance: bool
    played: Judgement | None


class Reply(TypedDict):
    move: str


class Solo(TypedDict):
    """`moves` are the player's own. `lead` comes once the round is over."""

    view: TableView
    moves: list[str]
    lead: int | None
