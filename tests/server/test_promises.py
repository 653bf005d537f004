"""A household over HTTP, at random, with the promises to players checked after every step.

Ann has two devices. Sam and Sal share one. Bea is mostly on another screen, and Cal drops in.
Time passes, and bots move, only as steps.
"""

import json
import random
import time
from collections import Counter
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from cassino import CassinoError, bot
from cassino.server.limits import Allowance
from cassino.server.live import tables
from cassino.tables import bot_turn, keys, presence
from cassino.tables.table import ELSEWHERE, players_at
from tests.server.test_secrecy import named
from tests.servers import Player, serving
from tests.tables.club import tick

DEVICES = ("ann's phone", "ann's laptop", "sam and sal", "bea", "cal")


class Household:
    def __init__(self, seed, file):
        self.rng, self.file, self.running = random.Random(seed), file, ExitStack()
        self.devices = {name: Player("", token=keys.new_token()) for name in DEVICES}
        self.now, self.births, self.happened = 0.0, 0, Counter()
        self.names, self.forgotten, self.files = {}, [], {}
        self.meet_at(None)

    def meet_at(self, table_id):
        self.table_id, self.codes = table_id, []
        self.heard, self.has_seen, self.consents, self.dealt_to = {}, set(), set(), {}

    # What the server has, read behind its back.

    def player(self, device):
        return self.store.players.of(keys.player_of(self.devices[device].token))

    def table(self):
        try:
            return self.store.load(self.table_id or "")
        except CassinoError:
            return None

    def digests(self, device):
        return self.store.digests(self.player(device), 2**62, 1000)

    def history(self, device):
        listed = self.devices[device].get("/tables", limit=100).json()["tables"]
        return {each["id"]: (each["ply"], each["totals"], each["ended"]) for each in listed}

    # Steps that are not at the table.

    def start(self):
        self.running.close()
        server = self.running.enter_context(serving(f"sqlite:///{self.file}"))
        self.store = server.parts.tables
        self.store.hold_still()
        server.parts.limits.guesses = Allowance("", 10_000, 1)  # they all have one address
        for device in self.devices.values():
            device.url = server.url

    def introduce(self, device):
        self.births += 1
        self.names[device] = f"Xq{self.births:03}zzy"
        self.devices[device].ask("PATCH", "/me", json={"name": self.names[device]})
        self.devices[device].post("/me/deeds", deeds={"done/sum": {"at": 1}})
        if device == "ann's phone":
            code = self.devices[device].post("/me/codes").json()["code"]
            self.devices["ann's laptop"].post("/me/devices", code=code, confirmed=True)
            assert self.devices["ann's laptop"].get("/me").json()["name"] == self.names[device]

    def restart(self):
        before = [self.history(device) for device in DEVICES]
        self.start()
        for device, games in zip(DEVICES, before, strict=True):
            after = self.history(device)
            assert after.keys() == games.keys()
            for key, (ply, _, ended) in games.items():  # a bot may move as the server starts
                assert after[key] == games[key] if ended else after[key][0] >= ply

    def wait(self):
        self.now += self.rng.choice([presence.LINGER, presence.AWAY]) + 1

    def save(self):
        device = self.rng.choice(DEVICES)
        self.files[device] = self.devices[device].post("/saved-games").json()["games"]

    def restore(self):
        for device, games in self.files.items():
            before = self.history(device)
            began = {each.terms.created for each in self.digests(device)}
            for game in games:
                first, again = (
                    self.devices[device].post("/restored-games", game=game).json() for _ in "12"
                )
                assert again == first | {"changed": False}
                self.happened["restored"] += 1
            after = self.history(device)
            assert before.items() <= after.items()
            assert len(after) - len(before) == sum(game["created"] not in began for game in games)

    def forget(self):
        device = self.rng.choice(["ann's phone", "bea"])
        own = DEVICES[:2] if device == "ann's phone" else [device]
        actor = self.player(device)
        assert self.devices[own[-1]].ask("DELETE", "/me").status_code == 200
        self.forgotten.append(self.names[device])
        self.files.clear()  # which are beyond its reach
        for each in own:
            self.devices[each].post("/me/deeds", deeds={"done/sum": {"at": 1}})
            assert self.devices[each].get("/me/deeds").json() == {"deeds": {}}
            assert (self.devices[each].get("/me").json()["name"], self.history(each)) == (None, {})
        self.introduce(device)
        return actor

    # Steps at the table.

    def make(self):
        kinds = self.rng.choice([["open"], ["open"], ["open", "open"], ["open", "greedy"]])
        terms = {"helps": True, "clock": self.rng.choice([None, None, 60])}
        device, names = self.rng.choice(DEVICES[:4]), []
        if device == "sam and sal":
            kinds, names = (
                self.rng.choice([["me"], ["me", "open"], ["me", "greedy"]]),
                ["Sam", "Sal"],
            )
        elif "greedy" not in kinds and self.rng.random() < 0.5:
            terms = {"rated": True, "clock": 60}
        made = self.devices[device].post("/tables", seats=["me", *kinds], names=names, **terms)
        self.meet_at(made.json()["id"])
        self.heard[self.player(device)] = self.now

    def request(self, table):
        """Any device asks for anything that a page at this table might, or once might have."""
        rng, seat = self.rng, self.rng.randrange(len(table.seats))
        weights = [3, 3, 4, 1, 1]
        if table.started:  # those with a seat do most of the asking
            weights = [
                weight * (6 if table.seats_of(self.player(each)) else 1)
                for each, weight in zip(DEVICES, weights, strict=True)
            ]
        device = rng.choices(DEVICES, weights)[0]
        always = [("GET", "", {}), ("POST", "reclaim", {}), ("POST", "seats", {"once": True})]
        always += [("POST", "/codes", {"code": code}) for code in self.codes[-2:]]
        if not table.started:
            some = [
                *always[2:3] * 6,
                ("PUT", "seat", {"to": seat}),
                ("DELETE", f"seats/{seat}", {}),
            ]
        elif table.game.is_over:
            some = [*[("POST", "rematch", {})] * 6, ("DELETE", "rematch", {}), ("DELETE", "", {})]
        else:
            move = {"ply": table.ply, "move": str(next(table.game.round.legal_moves()))}
            kind = {"kind": rng.choice(["undo", "undo", "abandon"]), "ply": table.ply}
            some = [
                *[("POST", "moves", move | {"seat": table.turn})] * 6,
                *[("POST", "proposal", kind | {"agreeing": True})] * 3,
                *[("POST", "undo", {"ply": table.ply})] * 2,
                *[("POST", f"seats/{seat}/code", {})] * 3,
                ("POST", "proposal", kind), ("DELETE", "proposal", {}),
                ("POST", "redo", {"ply": table.ply}), ("POST", f"seats/{seat}/bot", {}),
                ("POST", "resign", {"seat": seat}), ("GET", "bot-view", {"seat": seat}),
            ]  # fmt: skip
        method, path, body = rng.choice(some * 2 + always)
        if self.codes and rng.random() < 0.3:
            device, method, path, body = "cal", "POST", "/codes", {"code": self.codes.pop()}
        actor, asker = self.player(device), self.devices[device]
        asker.table = table.id
        answer = asker.ask(method, path, json=body)
        assert answer.status_code < 500, answer.text
        self.heard[actor] = self.now
        if table.started or (answer.is_success and path == "seats"):
            self.has_seen.add(actor)
        if answer.is_success and path.endswith("/code"):
            self.codes.append(answer.json()["code"])
        elif answer.is_success and method == "POST" and path in ("undo", "proposal"):
            self.consents.add((actor, body.get("kind", "undo"), table.ply))
        if answer.is_success and not path.endswith("/code"):
            self.check_nothing_is_shown(actor, answer.text)
        return actor

    def step(self):
        before, actor, how = self.table(), None, self.rng.random()
        if before is None or how < (0.12 if before.game.is_over else 0.01):
            return self.make()
        if how > 0.86:
            chores = [self.wait, self.save, self.restore, self.restart, self.forget]
            [chore] = self.rng.choices(chores, [12, 2, 2, 0.7, 0.7])
            self.happened[chore.__name__] += 1
            actor = chore()
        elif bot_turn.bot_to_move(before) and how > 0.5:
            tick(self.store, before.id)
        elif before.turn is not None and before.terms.clock and how > 0.82:
            tick(self.store, before.id, late=True)
        else:
            actor = self.request(before)
        self.check_the_forgotten_are_gone()
        if after := self.table():
            self.note_the_deal(after)
            self.check_nobody_acted_for_another(before, after, actor)
            self.check_no_game_is_lost_unseen(before, after, actor)
            self.check_it_is_kept(before, after)
            self.follow_a_rematch(before, after, actor)
        return None

    # The promises.

    def note_the_deal(self, table):
        for seat, hand in zip(table.seats, table.game.round.hands, strict=True):
            for card in hand if table.started else ():
                key = len(table.game.rounds), card
                self.dealt_to.setdefault(key, {seat.player, seat.former})  # who may take it back

    def check_nothing_is_shown(self, actor, text):
        if (table := self.table()) is None or table.game.is_over:
            return
        self.note_the_deal(table)
        now, number = table.game.round, len(table.game.rounds)
        held = {card for hand in now.hands for card in hand}
        theirs = {card for card in held if actor not in self.dealt_to.get((number, card), ())}
        if view := json.loads(text).get("view"):  # a bot's, which also lists what is unseen
            text = json.dumps({"hand": view["hand"]})
        assert not named(text, number) & {*theirs, *now.stock}

    def check_nobody_acted_for_another(self, before, after, actor):
        people = players_at([s for n, s in enumerate(before.seats) if not before.game.has_left(n)])
        for seat, move, stand_in in after.plies()[before.ply :]:
            owner = before.seats[seat].player
            assert stand_in or owner in (None, ELSEWHERE, actor) or move is None
            if move is None:
                assert all((each, "undo", before.ply) in self.consents for each in people)
                self.happened["undone with consent"] += len(people) > 1
        for _, seat, how in after.terms.exits[len(before.terms.exits) :]:
            if how == "resigned" and seat is not None:
                assert before.seats[seat].player == actor
        for old, new in zip(before.seats, after.seats, strict=True):
            if new.former and not old.former:
                assert self.now - self.heard.get(old.player, -1000) >= presence.LINGER
                self.happened["handed on"] += 1
        if not before.started and before.seats[before.host].player in players_at(after.seats):
            assert after.seats[after.host].player == before.seats[before.host].player

    def check_no_game_is_lost_unseen(self, before, after, actor):
        if after.terms.rated and after.started and not before.started:
            assert all(self.now - self.heard[s.player] < presence.LINGER for s in after.seats)
            assert len(players_at(after.seats)) == len(after.seats)
        for _, seat, how in after.terms.exits[len(before.terms.exits) :]:
            if how == "timeout" and seat is not None:
                assert after.seats[seat].player in self.has_seen
                self.happened["lost on time"] += 1
        for number, seat in enumerate(after.seats):
            assert after.game.result(number) != "lost" or (seat.gain or 0) <= 0
        if after.game.is_over and not before.game.is_over and not after.is_on_one_device:
            for device in DEVICES:
                mine = after.seats_of(self.player(device))
                if mine and self.player(device) != actor and not after.seats[mine[0]].dropped:
                    home = self.devices[device].get("/tables", unfinished=True).json()
                    assert after.id in [each["id"] for each in home["news"]]
                    self.happened["told"] += 1

    def check_the_forgotten_are_gone(self):
        files = self.file.parent.glob(f"{self.file.name}*")
        stored = b"".join(file.read_bytes() for file in files)
        assert not [name for name in self.forgotten if name.encode() in stored]

    def check_it_is_kept(self, before, after):
        assert after.plies()[: before.ply] == before.plies()
        for device in DEVICES if after.version != before.version else ():
            mine = [after.seats[n] for n in after.seats_of(self.player(device))]
            listed = [each.id for each in self.digests(device)]
            assert listed.count(after.id) == any(not seat.dropped for seat in mine)

    def follow_a_rematch(self, before, after, actor):
        if after.terms.rematch and after.terms.rematch != before.terms.rematch:
            if after.terms.clock:
                assert all(
                    self.now - self.heard[p] < presence.LINGER for p in players_at(after.seats)
                )
            self.meet_at(after.terms.rematch)
            self.has_seen.add(actor)
            sequel = self.table()
            assert [s.player for s in sequel.seats] == [s.player for s in after.seats]
            for term in ("rules", "rated", "clock", "helps"):
                assert getattr(sequel.terms, term) == getattr(after.terms, term)
            self.happened["rematch"] += 1


@pytest.mark.parametrize("seed", [1, 7])
def test_the_promises_hold_after_every_step(seed, tmp_path, monkeypatch):
    home = Household(seed, tmp_path / "games.db")
    monkeypatch.setattr(tables, "time", SimpleNamespace(monotonic=lambda: home.now, time=time.time))
    monkeypatch.setattr(tables, "IDLE", float("inf"))
    luck = random.Random(seed)
    monkeypatch.setattr("secrets.randbelow", luck.randrange)
    monkeypatch.setattr("cassino.rules.deal.os", SimpleNamespace(urandom=luck.randbytes))
    monkeypatch.setattr("cassino.bots.bot", lambda name, **_: bot(name, seed=0))
    with home.running:
        home.start()
        for device in (DEVICES[0], *DEVICES[2:]):
            home.introduce(device)
        wanted = {"restart", "forget", "restored", "rematch", "told", "lost on time", "handed on"}
        wanted.add("undone with consent")
        for count in range(20_000):
            home.step()
            if count > 600 and wanted <= set(+home.happened):
                return
    pytest.fail(f"Some things never happened: {home.happened}")
