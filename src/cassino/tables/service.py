"""Each thing that a player can do, as one function.

Routes, the terminal and the browser's worker only call these.
A function's name and arguments are those of its route. Nothing here needs a database, a web
framework, a thread or another process: all of that is behind the `Store`.
"""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from cassino.coach.exercises.exercise import Exercise
from cassino.coach.exercises.lessons import LESSONS, Lesson
from cassino.coach.exercises.puzzles import puzzles
from cassino.coach.exercises.retry import Retry
from cassino.coach.score_sheet import Entry, Sheet
from cassino.rules.cards import Card, parse_cards
from cassino.rules.deal import check_seat
from cassino.rules.errors import CassinoError, quote
from cassino.rules.explain.move import describe
from cassino.rules.game import Game
from cassino.rules.options import Rules, check_players
from cassino.rules.round import Round
from cassino.rules.text import whole_number
from cassino.rules.view import View, spot_of
from cassino.tables import actions, keys, new_table, saved
from cassino.tables.store import SharedStore, Store
from cassino.tables.table import Change, Table
from cassino.tables.views import coaching, practice, reference, shapes
from cassino.tables.views.choices import choices
from cassino.tables.views.summary import summary
from cassino.tables.views.table_view import table_view
from cassino.words import Text, joined, say

LATEST = 2**62  # after any table was made
MOST_MOVES = 1000  # in a list
MOST_ROUNDS = 30  # in a review
_SAVED_AT_ONCE = 10
REACTIONS = ("hello", "nice", "oops", "wow", "thanks", "good_game")


class Caller(NamedTuple):
    store: Store
    player: str | None  # None is anyone: a spectator

    def known(self) -> str:
        if self.player is None:
            raise CassinoError("no_token", say("Send your token, as Authorization: Bearer TOKEN."))
        return self.player


# Playing


def create_table(
    caller: Caller,
    rules: str = "standard",
    seats: Sequence[str] = ("me", new_table.USUAL_OPPONENT),
    names: Sequence[str | None] = (),
    dealer: int | None = None,
    helps: bool | None = None,
    seed: int | None = None,
    bot_name: str | None = None,
    title: str | None = None,
) -> shapes.Made:
    whole = new_table.fresh(
        Rules.parse(rules),
        seats,
        caller.known(),
        names,
        dealer=dealer,
        helps=helps,
        seed=seed,
        bot_name=bot_name,
        title=title,
    )
    return _made(caller, whole)


def view(
    caller: Caller, table_id: str, since: int | None = None, seat: int | None = None
) -> shapes.View:
    table = caller.store.table(table_id, caller.player)
    return table_view(caller.store, table, table.viewer(caller.player, seat), since)


def legal_moves(caller: Caller, table_id: str, seat: int | None = None) -> shapes.MoveList:
    """None, unless it is the seat's turn."""
    table, mine = _seated(caller, table_id, seat)
    legal = table.game.round.legal_moves() if table.turn == mine else iter(())
    moves = list(map(str, islice(legal, MOST_MOVES + 1)))
    return {"moves": moves[:MOST_MOVES], "complete": len(moves) <= MOST_MOVES}


def moves_in_words(
    caller: Caller, table_id: str, most: int, seat: int | None = None
) -> list[tuple[str, Text]]:
    to_move = actions.view_to_move(*_seated(caller, table_id, seat))
    return [(str(m), describe(spot_of(to_move), m)) for m in islice(to_move.legal_moves(), most)]


def selection(
    caller: Caller, table_id: str, card: str = "", cards: str = "", seat: int | None = None
) -> shapes.Choices:
    return _choices(actions.view_to_move(*_seated(caller, table_id, seat)), card, cards)


def play(
    caller: Caller, table_id: str, ply: int, move: str, seat: int | None = None
) -> shapes.View:
    def decide(table: Table) -> Change | None:
        return actions.move(table, table.sitter(caller.player, seat), ply, move)

    caller.store.table(table_id, caller.player, fresh=False)  # a change finds out for itself
    table = caller.store.change(table_id, decide)
    return table_view(caller.store, table, table.sitter(caller.player, seat), ply)


def undo(caller: Caller, table_id: str, ply: int, seat: int | None = None) -> shapes.View:
    _, mine = _seated(caller, table_id, seat)
    table = caller.store.change(table_id, lambda table: actions.undo(table, mine, ply))
    return table_view(caller.store, table, mine, ply)


def rematch(caller: Caller, table_id: str) -> shapes.Rematch:
    def decide(table: Table) -> Change | None:
        return actions.ask_rematch(table, caller.player, new_table.rematch(table))

    _seated(caller, table_id, None)
    return {"id": caller.store.change(table_id, decide).terms.rematch}


# Past games


def history(caller: Caller, before: int = LATEST, limit: int = 20) -> shapes.History:
    found = caller.store.digests(caller.known(), before, limit + 1)
    page: shapes.History = {
        "tables": [summary(t, caller.known()) for t in found[:limit] if not t.is_damaged],
        "next": found[limit - 1].terms.created if len(found) > limit else None,
    }
    if damaged := [table.id for table in found[:limit] if table.is_damaged]:
        page["damaged"] = damaged
    return page


def record(caller: Caller, table_id: str) -> str:
    """Of the finished rounds."""
    return caller.store.table(table_id, caller.player).game.public_record()


def open_record(caller: Caller, body: str | bytes, seat: int | None = None) -> shapes.Made:
    return _made(caller, new_table.from_record(Game.loads(body), caller.known(), seat))


def saved_games(caller: Caller, before: int = LATEST) -> shapes.SavedGames:
    """The next few, to be kept elsewhere. A solo game comes with the round in play."""
    found, games = caller.store.digests(caller.known(), before, _SAVED_AT_ONCE), []
    for digest in found:
        table = caller.store.change(digest.id, saved.show_deck)
        games += saved.to_take_away(table, caller.known())
    return {"games": games, "next": found[-1].terms.created if found else None}


def restore_game(caller: Caller, game: Mapping[str, Any]) -> shapes.Restored:
    return saved.restore(caller.store, caller.known(), game)


def other_seat(caller: Caller, table_id: str, number: int, seat: int | None = None) -> shapes.Made:
    return _made(caller, new_table.other_seat(*_seated(caller, table_id, seat), number))


# The coach


def hint(caller: Caller, table_id: str, seat: int | None = None) -> shapes.Hints:
    table, mine = _seated(caller, table_id, seat)
    actions.assist(table)  # refuse first, if help is not allowed
    to_move = actions.view_to_move(table, mine)
    _need_kernel(caller)
    caller.store.change(table_id, actions.assist)
    return {"hints": coaching.hint_list(to_move, most=4)}


def tracker(caller: Caller, table_id: str, seat: int | None = None) -> shapes.Tracked:
    table, mine = _seated(caller, table_id, seat)
    actions.check_started(table)
    return coaching.tracked(caller.store.change(table_id, actions.assist).game.round.view(mine))


def review(
    caller: Caller, table_id: str, seat: int | None = None, rounds: int | None = None
) -> shapes.Review:
    """Of the first so many finished rounds, for any seat: their decks are public."""
    table = caller.store.table(table_id, caller.player)
    seat = table.viewer(caller.player, None) or 0 if seat is None else seat
    check_seat(seat, len(table.seats))
    finished = to_review(table.game)[:MOST_ROUNDS]
    _need_kernel(caller)
    some = finished[:rounds]
    return {**coaching.story(some, seat), "rounds": len(some), "of": len(finished)}


def to_review(game: Game) -> list[Round]:
    if not game.rounds:
        raise CassinoError("no_round", say("There is nothing to review until a round is finished."))
    return game.rounds


def exercises(caller: Caller, day: str | None = None) -> shapes.Exercises:
    return practice.exercise_list(
        datetime.date.fromisoformat(day) if day else datetime.date.today()
    )


def practise(
    caller: Caller, exercise: str, moves: Sequence[str] = (), move: str | None = None
) -> shapes.Practised:
    found = _exercise(caller, exercise)
    if move is not None and not isinstance(found, Lesson):
        practice.reached(found, moves).play(move)  # an illegal move needs no kernel to refuse it
        _need_kernel(caller)
    return practice.attempt(found, moves, move)


def practice_selection(
    caller: Caller, exercise: str, moves: Sequence[str] = (), card: str = "", cards: str = ""
) -> shapes.Choices:
    now = practice.reached(_exercise(caller, exercise), moves)
    return _choices(now.view(now.turn), card, cards)


# Reference


def catalogue(caller: Caller) -> shapes.Catalogue:
    return reference.all_choices()


def rule_book(caller: Caller, rules: str = "standard", players: int = 2) -> shapes.RuleBook:
    check_players(players)
    return reference.book(Rules.parse(rules), players)


def score_sheet(
    caller: Caller,
    names: Sequence[str],
    rules: str = "standard",
    dealer: int = 0,
    rounds: Sequence[Mapping[str, Any]] = (),
    draft: Mapping[str, Any] | None = None,
) -> shapes.ScoredSheet:
    """Score a game played with real cards. Nothing is stored."""
    sheet = Sheet(Rules.parse(rules), names, dealer, [Entry(**entry) for entry in rounds])
    return reference.scored(sheet, Entry(**draft or {}))


# With people on other devices


def sit_down(
    caller: Caller, table_id: str, name: str | None = None, seat: int | None = None
) -> shapes.Seated:
    taken = []

    def decide(table: Table) -> Change:
        taken.append(actions.open_seat(table, seat))
        return actions.sit(taken[-1], caller.known(), name)

    caller.store.change(table_id, decide)
    caller.store.table(table_id, caller.player, fresh=False)  # the others see that they are here
    return {"seat": taken[-1]}


def change_seat(caller: Caller, table_id: str, to: int, seat: int | None = None) -> shapes.Seated:
    caller.store.change(
        table_id, lambda table: actions.change_seat(table, table.sitter(caller.player, seat), to)
    )
    return {"seat": to}


def let_a_bot_play(caller: Caller, table_id: str, absent: int) -> None:
    presence = caller.store.presence(_seated(caller, table_id, None)[0])
    is_away = absent < len(presence) and presence[absent].away
    caller.store.change(table_id, lambda table: actions.stand_in(table, absent, is_away))


def react(caller: Caller, table_id: str, reaction: str, seat: int | None = None) -> None:
    _, mine = _seated(caller, table_id, seat)
    if reaction not in REACTIONS:
        words = say("A reaction is one of: {names}.", names=joined(REACTIONS, ", "))
        raise CassinoError("bad_reaction", words)
    _shared(caller).react(table_id, mine, reaction)


def new_code(
    caller: Caller, table_id: str, purpose: str = "invite", seat: int | None = None
) -> shapes.ShortCode:
    _, mine = _seated(caller, table_id, seat)
    code, seconds = _shared(caller).new_code(table_id, None if purpose == "invite" else mine)
    return {"code": code, "seconds": seconds}


def use_code(caller: Caller, code: str) -> shapes.Destination:
    key = keys.code_key(code)
    if (found := _shared(caller).find_code(key)) is None:
        raise keys.bad_code()
    table_id, seat = found
    if seat is not None:
        caller.store.change(
            table_id, lambda table: actions.take_over(table, seat, caller.known(), key)
        )
    return {"id": table_id, "seat": seat}


def hand_over(caller: Caller, heir: str) -> None:
    if caller.player not in (None, heir):
        _shared(caller).hand_over(caller.known(), heir)


def _made(caller: Caller, whole: Change) -> shapes.Made:
    table = caller.store.create(keys.new_table_id(), whole)
    return {"id": table.id, "seat": table.sitter(caller.player, None)}


def _seated(caller: Caller, table_id: str, seat: int | None) -> tuple[Table, int]:
    table = caller.store.table(table_id, caller.player)
    return table, table.sitter(caller.player, seat)


def _choices(to_move: View, card: str, cards: str) -> shapes.Choices:
    return choices(to_move, Card.parse(card) if card else None, parse_cards(cards))


def _need_kernel(caller: Caller) -> None:
    if not caller.store.is_warm():
        words = say("The coach is getting ready. Try in half a minute.")
        raise CassinoError("warming_up", words)


def _shared(caller: Caller) -> SharedStore:
    if not isinstance(caller.store, SharedStore):
        raise CassinoError("no_server", say("Playing with other devices needs a server."))
    return caller.store


def _exercise(caller: Caller, name: str) -> Exercise:
    """`lesson/NAME`, `puzzle/NUMBER` or `retry/TABLE/ROUND/MOVE`."""
    match name.split("/"):
        case ["lesson", lesson] if lesson in LESSONS:
            return LESSONS[lesson]
        case ["puzzle", text] if 1 <= (number := whole_number(text) or 0) <= len(puzzles()):
            return puzzles()[number - 1]
        case ["retry", table_id, round_text, move_text]:
            finished = dict(enumerate(caller.store.table(table_id, fresh=False).game.rounds, 1))
            now = finished.get(whole_number(round_text) or 0)
            step = dict(enumerate(now.steps() if now else (), 1)).get(whole_number(move_text) or 0)
            if step:
                return Retry(step.before, step.move)
    raise CassinoError("no_exercise", say("There is no exercise {name}.", name=quote(name)))
