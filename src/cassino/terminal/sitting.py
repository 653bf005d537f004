"""The local player at one saved table. Both terminal games go through this."""

from __future__ import annotations

import sys
import threading
from typing import NamedTuple

from cassino import bots
from cassino.bots import spec
from cassino.rules.errors import CassinoError
from cassino.rules.game import Game
from cassino.rules.options import check_players
from cassino.tables import keys
from cassino.tables.live.held import Watcher
from cassino.tables.live.tables import LiveTables
from cassino.tables.new_table import USUAL_OPPONENT
from cassino.tables.service import keeping, learning, playing, reference
from cassino.tables.service.caller import Caller
from cassino.tables.storage import home
from cassino.tables.table import damaged_game
from cassino.tables.views.shapes.board import Choices
from cassino.tables.views.shapes.keeping import Summary
from cassino.tables.views.shapes.learning import Hint
from cassino.tables.views.shapes.reference import RuleBook
from cassino.tables.views.shapes.table import View
from cassino.words import Text, say
from cassino.words.languages import put


class Wishes(NamedTuple):
    rules: str | None = None
    players: int | None = None
    bot: str | None = None
    seats: str | None = None
    seed: int | None = None


class Sitting:
    table_id: str
    seat: int

    def __init__(self) -> None:
        device = keys.player_of(home.local_token())
        self.tables = LiveTables(home.database_url())
        self.caller = Caller(self.tables, self.tables.players.of(device), device)
        self.changed = threading.Event()
        self.notices: list[Text] = []
        self._since = -1
        self._holder: int | None = None  # of a keyboard that several people share
        self._seen: View | None = None
        self._warned = False
        self._stuck_at: int | None = None
        self.tables.on_fault = self._tell_fault
        self.tables.own_bots.on_fault = lambda words: self.notices.append(words)

    def close(self) -> None:
        self.tables.close()

    def begin(self, wishes: Wishes, name: str) -> None:
        opponent, players = (
            wishes.bot or USUAL_OPPONENT,
            2 if wishes.players is None else wishes.players,
        )
        check_players(players)
        level = bots.name_for(opponent)
        if level not in bots.LEVELS:  # the usual one stands in if the game is opened without it
            spec.check(opponent)
            level = spec.label(opponent)
            level = level.upper() if level in ("me", "open", *bots.LEVELS) else level
            self.tables.own_bots.offered[level] = lambda: spec.make_bot(opponent, wishes.seed)
            self._warned = True
        kinds = ["me", *[level] * (players - 1)]
        if wishes.seats:
            kinds = list(map(bots.name_for, wishes.seats.replace(",", " ").split()))
            if wishes.bot or wishes.players not in (None, len(kinds)) or "open" in kinds:
                raise CassinoError(
                    "bad_usage", say("--seats names every seat: me, or a built-in bot.")
                )
        names = [name] * (kinds.count("me") == 1)
        made = playing.create_table(
            self.caller, wishes.rules or "standard", kinds, names, seed=wishes.seed
        )
        self._sit(made["id"])

    def resume(self, table_id: str) -> None:
        self._sit(table_id.strip().lower())
        self._since = playing.view(self.caller, self.table_id)["ply"]
        self.notices.append(say("Your saved game goes on. Start another with: cassino play --new"))

    def resume_latest(self) -> bool:
        for table in self._recent():
            if table["started"] and not table["ended"] and not table["result"]:
                try:
                    self.resume(table["id"])
                except CassinoError as error:
                    if error.code != "damaged_game":
                        raise
                    self.notices.append(error.words)
                else:
                    return True
        return False

    def last_scored_game(self) -> Game:
        recent = self._recent()
        for notice in self.take_notices():  # the last game may be one of these
            print(put(notice), file=sys.stderr)
        for table in recent:
            if table["rounds_played"]:
                return self.tables.load(table["id"]).game
        raise CassinoError("no_round", say("You have not finished a round lately. Name a record."))

    def look(self) -> View:
        """The view, with the events since the last look."""
        self.changed.clear()
        try:
            view = playing.view(self.caller, self.table_id, self._since, self.seat)
        except CassinoError:
            if self._seen is None:
                raise
            return self._seen | {"events": []}  # the database is away, and a move will say so
        view = self._veiled(view)
        self._seen, self._since = view, view["ply"]
        if not self._warned and any(seat["warming_up"] for seat in view["seats"]):
            self._warned = True
            self.notices.append(
                say("A simpler bot is standing in while the strong ones get ready.")
            )
        return view

    def due(self, view: View) -> int | None:
        """The seat that a shared keyboard must be passed to, if any."""
        mine, turn = view["my_seats"], view["turn"]
        return turn if len(mine) > 1 and turn in mine and turn != self._holder else None

    def pass_to(self, seat: int) -> None:
        self.seat = self._holder = seat
        self.changed.set()

    def _veiled(self, view: View) -> View:
        """Everyone looks at a count, so after one, nobody holds the keyboard or sees a hand."""
        if len(view["my_seats"]) < 2:
            return view
        for event in view["events"]:
            if event["type"] == "round_end":
                self._holder = None
            elif event["type"] != "sweep" and self._holder != self.seat:
                event["board"]["hand"] = []
        return view if self._holder == self.seat else view | {"hand": []}

    def take_notices(self) -> list[Text]:
        notices, self.notices = self.notices, []
        return notices

    def moves(self, most: int) -> list[tuple[str, Text]]:
        return playing.moves_in_words(self.caller, self.table_id, most, self.seat)

    def choices(self, card: str, cards: list[str]) -> Choices:
        return playing.selection(self.caller, self.table_id, card, ",".join(cards), self.seat)

    def play(self, ply: int, move: str) -> None:
        playing.play(self.caller, self.table_id, ply, move, self.seat)

    def undo(self) -> None:
        playing.undo(
            self.caller, self.table_id, playing.view(self.caller, self.table_id)["ply"], self.seat
        )

    def hints(self) -> list[Hint]:
        return learning.hint(self.caller, self.table_id, self.seat)["hints"]

    def rules(self) -> RuleBook:
        view = playing.view(self.caller, self.table_id)
        return reference.rule_book(self.caller, view["rules"], len(view["seats"]))

    def _tell_fault(self, error: CassinoError) -> None:
        """Say, once, why a bot has not moved. It tries again every second."""
        if self._stuck_at != self._since:
            self._stuck_at = self._since
            self.notices.append(error.words)
            self.changed.set()

    def _recent(self) -> list[Summary]:
        history = keeping.history(self.caller)
        self.notices += [damaged_game(table_id).words for table_id in history.get("damaged", ())]
        return history["tables"]

    def _sit(self, table_id: str) -> None:
        live = self.tables.held(table_id)
        self.table_id, self.seat = table_id, live.table.sitter(self.caller.player, None)
        self.tables.watch(live, Watcher(self.caller.player, self.changed.set))
