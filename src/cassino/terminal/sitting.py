"""The local player at one saved table. Both terminal games go through this."""

from __future__ import annotations

import json
import threading
from typing import NamedTuple

from cassino import bots
from cassino.bots import spec
from cassino.rules.errors import CassinoError
from cassino.rules.explain import explain
from cassino.rules.game import Game
from cassino.rules.moves import Move
from cassino.rules.options import Rules, check_players
from cassino.rules.text import MAX_NAME, side_names
from cassino.rules.view import View
from cassino.tables import changes, home, keys, openings
from cassino.tables.club import Club
from cassino.tables.coaching import Coaching
from cassino.tables.history import History
from cassino.tables.outlook import outlook
from cassino.tables.room import Room, Watcher
from cassino.tables.scenes import Json

STANDING_IN = "A simpler bot is standing in while the strong ones get ready, which happens once."


class Wishes(NamedTuple):
    rules: str | None = None
    players: int | None = None
    bot: str | None = None
    seats: str | None = None
    seed: int | None = None


class Sitting:
    room: Room
    seat: int

    def __init__(self) -> None:
        self._player = keys.player_of(home.local_token())
        self._club = Club(home.database_url())
        self._coaching = Coaching(self._club)
        self.changed = threading.Event()
        self.notices: list[str] = []
        self._since: int | None = -1
        self._warned = False

    def close(self) -> None:
        self._club.close()

    def begin(self, wishes: Wishes, name: str) -> None:
        opponent, players = wishes.bot or "sampler", 2 if wishes.players is None else wishes.players
        check_players(players)
        level = opponent.lower() if opponent.lower() in bots.LEVELS else "expert"
        guest = None if level == opponent.lower() else spec.make_bot(opponent, wishes.seed)
        kinds = ["me", *[level] * (players - 1)]
        if wishes.seats:
            kinds = wishes.seats.lower().replace(",", " ").split()
            if wishes.bot or wishes.players not in (None, len(kinds)) or "open" in kinds:
                raise CassinoError("bad_usage", "--seats names every seat: me, or a built-in bot.")
        names = [name] * (kinds.count("me") == 1)
        rules = Rules.parse(wishes.rules or "standard")
        whole = openings.new_table(rules, kinds, self._player, names, seed=wishes.seed)
        table_id = keys.new_table_id()
        if guest:  # stored as the expert, who carries on if the game is opened without this bot
            title = opponent.rpartition(":")[2][:MAX_NAME]
            whole.seats |= {n: s._replace(name=title) for n, s in whole.seats.items() if s.bot}
            self._club.bots.guests[table_id] = lambda view: self._ask(guest, opponent, view)
        self._sit(self._club.create(whole, table_id))

    def resume(self, table_id: str) -> None:
        self._sit(self._club.room(table_id.strip().lower()))
        self._since = self.room.table.ply
        self.notices.append("Your saved game goes on. Start another with: cassino play --new")

    def resume_latest(self) -> bool:
        for table in History(self._club).page(self._player)[0]:
            if table["started"] and table["winner"] is None:
                self.resume(table["id"])
                return True
        return False

    def last_scored_game(self) -> Game:
        for table in History(self._club).page(self._player)[0]:
            if table["rounds_played"]:
                return self._club.load(table["id"]).game
        raise CassinoError("no_round", "You have not finished a round lately. Name a record.")

    def look(self) -> Json:
        """The view, with the events since the last look."""
        self._club.greet(self.room, self._player)
        self.changed.clear()
        self._since, text = outlook(self.room, self._club.bots, self.seat, self._since)
        view: Json = json.loads(text)
        if not self._warned and self.room.table.id not in self._club.bots.guests:
            self._warned = any(seat["warming_up"] for seat in view["seats"])
            self.notices += [STANDING_IN] * self._warned
        return view

    def take_notices(self) -> list[str]:
        notices, self.notices = self.notices, []
        return notices

    @property
    def names(self) -> tuple[str, ...]:
        return self.room.table.game.names

    @property
    def sides(self) -> list[str]:
        return side_names(self.names, len(self.room.table.game.totals))

    def to_move(self) -> View:
        return changes.view_to_move(self.room.table, self.seat)

    def play(self, ply: int, move: str) -> None:
        self._club.change(self.room, lambda table: changes.move(table, self.seat, ply, move))

    def undo(self) -> None:
        self._club.change(self.room, lambda table: changes.undo(table, self.seat, table.ply))

    def hints(self) -> list[Json]:
        return self._coaching.hints(self.room, self.seat)

    def rules(self) -> list[str]:
        game = self.room.table.game
        sections = explain(game.rules, game.players)
        return [f"{heading}. {' '.join(sentences)}" for heading, sentences in sections.items()]

    def _sit(self, room: Room) -> None:
        self.room, self.seat = room, room.table.sitter(self._player, None)
        self._club.watch(room, Watcher(self._player, self.changed.set))

    def _ask(self, guest: bots.Bot, name: str, view: View) -> Move:
        try:
            return spec.checked_move(guest, name, view)
        except CassinoError as error:
            self.notices.append(f"{error} Greedy moved for it.")
            return bots.bot("greedy").choose(view)
