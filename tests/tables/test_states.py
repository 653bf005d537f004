"""A table's states, as docs/club.md has them, under requests that are repeated, late and raced."""

import random
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from cassino import CassinoError, Game
from cassino.service import history, play, seats
from cassino.service.caller import Caller
from cassino.storage import schema
from cassino.tables import bot_turn
from tests.needs import ROOT
from tests.tables.club import opened, tick

PEOPLE = ["north", "east", "south", "west", "far"]
ROWS = re.findall(r"^\| ([a-z]+) \|.*\|(.*)\|$", (ROOT / "docs/club.md").read_text("utf-8"), re.M)
LEADS_TO = {state: set(re.findall(r"\w+", after)) for state, after in ROWS}
UNSEATING = ("free_seat", "drop_table")


def state_of(table):
    if table is None:
        return "gone"
    if not table.started:
        return "waiting"
    if not table.game.is_over:
        return "asking" if any(s.proposes for s in table.seats) else "playing"
    if table.terms.rematch:
        return "followed"
    return "offered" if any(seat.wants_rematch for seat in table.seats) else "over"


def stored(store, table_id):
    with suppress(CassinoError):
        return store.load(table_id)


def request(rng, table):
    """Who asks, of which function, and with what: all as a page that showed this table would."""
    seated = [seat.player for seat in table.seats if seat.player]
    who, number = rng.choice(seated * 4 + PEOPLE), rng.randrange(len(table.seats))
    version, ply, kind = table.version, table.ply, rng.choice(["undo", "abandon"])
    waiting = [
        *[(rng.choice(PEOPLE), seats.sit_down, None, None, True)] * 5,
        (who, seats.change_seat, number),
        (who, seats.swap_seats, 0, number, version),
        (who, seats.free_seat, number, version),
        (who, seats.seat_a_bot, number, "greedy"),
    ]
    playing_on = [
        *[(who, play.propose, kind, ply)] * 3,
        *[(who, play.propose, kind, ply, True)] * 3,
        (who, seats.refuse_proposal),
        (who, play.redo, ply),
        (who, play.resign),
    ]
    if table.turn is not None and (mover := table.seats[table.turn].player):
        playing_on += [(mover, play.play, ply, str(next(table.game.round.legal_moves())))] * 6
    over = [*[(who, play.rematch)] * 3, (who, seats.refuse_rematch)]
    fitting = over if table.game.is_over else playing_on if table.started else waiting
    dropping = [(who, history.drop_table, version)] * (3 if table.game.is_over else 1)
    return rng.choice(fitting * 4 + waiting[4:] + playing_on[5:9] + over[2:] + dropping)


def send(store, table_id, asked):
    who, function, *arguments = asked
    with suppress(CassinoError):
        function(Caller(store, who), table_id, *arguments)


def check(before, after, requests):
    """Nobody is seated twice, or loses a seat that neither they nor the host gave up."""
    people = Counter(seat.player for seat in (after.seats if after else ()) if seat.player)
    assert set(people.values()) <= {1}
    for player in {seat.player for seat in before.seats if seat.player} - people.keys():
        askers = {who for who, function, *_ in requests if function.__name__ in UNSEATING}
        if before.started:
            assert before.seats[before.seats_of(player)[0]].dropped or player in askers
        else:
            assert askers & {player, before.seats[before.host].player}
    if after:
        assert after.plies()[: before.ply] == before.plies()
        assert not before.game.is_over or after.standing() == before.standing()
        assert (
            after.turn is None or not after.game.has_left(after.turn) or bot_turn.bot_to_move(after)
        )


def get_out(caller):
    """With nobody's help."""
    for game in history.history(caller, unfinished=True)["tables"]:
        if game["started"]:
            play.resign(caller, game["id"])
        else:
            seats.free_seat(caller, game["id"], game["seat"], game["version"])
    assert history.history(caller, unfinished=True)["tables"] == []


@pytest.mark.parametrize("seed", range(2))
def test_nobody_is_stuck_seated_twice_or_parted_from_their_seat(sqlite_url, seed):
    rng, seen = random.Random(seed), set()
    with opened(sqlite_url) as one, opened(sqlite_url) as two, ThreadPoolExecutor(2) as pool:
        for store in (one, two):
            store.hold_still()  # their turns are steps like any other
        for _ in range(30):
            kinds, is_rated = ["me", *["open"] * rng.choice([1, 1, 2, 3])], rng.random() < 0.3
            terms = {"rated": is_rated, "helps": not is_rated, "clock": 60}
            table_id = play.create_table(Caller(one, "north"), "bundles", kinds, **terms)["id"]
            sent, table = [], one.load(table_id)
            for _ in range(rng.choice([4, 20, 40, 60])):
                store, how = rng.choice([one, two]), rng.random()
                requests = [rng.choice(sent) if sent and how < 0.15 else request(rng, table)]
                if how > 0.85:
                    requests.append(rng.choice([requests[0], request(rng, table)]))
                    list(pool.map(send, (one, two), [table_id] * 2, requests))
                elif how > 0.83 and table.turn is not None:
                    tick(store, table_id, late=True)
                elif how > 0.6 and bot_turn.bot_to_move(table):
                    tick(store, table_id)
                else:
                    send(store, table_id, requests[0])
                sent += requests
                check(table, after := stored(one, table_id), requests)
                old, new = state_of(table), state_of(after)
                if len(requests) == 1 and old != new:
                    assert new in LEADS_TO[old]
                seen.add(new)
                if (table := after) is None:
                    break
            if table:
                assert (
                    two.table(table_id).digest() == one.table(table_id).digest() == table.digest()
                )
                assert Game.loads(table.game.dumps()).leavers == table.game.leavers
            for name in rng.sample(PEOPLE, len(PEOPLE)):
                get_out(Caller(rng.choice([one, two]), name))
        with one.database.reading() as db:
            met = {(row.player, row.table_id) for row in db.execute(schema.meetings.select())}
        for name in PEOPLE:
            assert one.players.profile(name).rated_games <= sum(each == name for each, _ in met)
    assert seen == LEADS_TO.keys()
