"""The coach at a table. It is given the asker's view, or finished rounds, and nothing else."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from cassino.coach.tracker import tracker
from cassino.rules.cards import texts
from cassino.rules.deal import check_seat
from cassino.rules.errors import CassinoError
from cassino.tables import changes
from cassino.tables.club import Club
from cassino.tables.room import Room
from cassino.tables.scenes import Json

if TYPE_CHECKING:
    from cassino.coach.review import Judged

MOST_ROUNDS = 30  # in a review


class Coaching:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._judged = lru_cache(maxsize=256)(self._judge)

    def hints(self, room: Room, seat: int) -> list[Json]:
        changes.assist(room.table)  # refuse first, if help is not allowed
        view = changes.view_to_move(room.table, seat)
        self._club.bots.warmup.require()
        self._club.change(room, changes.assist)
        from cassino.coach.hints import hints  # it loads the kernel

        found = [(hint, view.check(hint.move)) for hint in hints(view, most=4)]
        return [{**h._asdict(), "card": str(m.card), "cards": texts(m.cards)} for h, m in found]

    def tracker(self, room: Room, seat: int) -> Json:
        if not room.table.started:
            raise CassinoError("not_started", "Play starts when every seat is filled.")
        self._club.change(room, changes.assist)
        return tracker(room.table.game.round.view(seat))

    def review(self, room: Room, seat: int, rounds: int | None) -> Json:
        """Of the first so many finished rounds. Ask for one more each time, to show progress."""
        finished = room.table.game.rounds[:MOST_ROUNDS]
        check_seat(seat, len(room.table.seats))
        if not finished:
            raise CassinoError("no_round", "There is nothing to review until a round is finished.")
        self._club.bots.warmup.require()
        from cassino.coach.review import review

        some = finished[:rounds]
        judged = [self._judged(room.table.id, number) for number in range(len(some))]
        progress = {"rounds": len(some), "of": len(finished)}
        return review(some, judged, seat).as_json() | progress

    def _judge(self, table_id: str, number: int) -> list[Judged]:
        from cassino.coach.review import judge_round

        return judge_round(self._club.room(table_id, fresh=False).table.game.rounds[number])
