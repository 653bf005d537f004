import json

import pytest

from cassino import Game
from cassino.rules.cards import parse_cards
from cassino.service import history, play, seats
from cassino.tables import bot_turn, presence
from cassino.tables.actions import new_table
from tests.servers import eventually
from tests.tables.club import move, opened, person, refused, table_for, tick


@pytest.fixture
def store(sqlite_url):
    with opened(sqlite_url) as tables:
        yield tables


@pytest.fixture
def people(store):
    return [person(store, name) for name in ("north", "south", "east")]


def latest(caller):
    return history.history(caller)["tables"][0]


def test_a_repeated_request_does_not_evict_the_next_guest(people):
    north, south, east = people
    table = table_for(north, south, seats=["me", "open", "open"])
    version = play.view(north, table)["version"]
    with refused("not_host"):
        seats.free_seat(south, table, 0)
    seats.free_seat(north, table, 1, version)
    seats.sit_down(east, table)
    with refused("stale"):
        seats.free_seat(north, table, 1, version)
    seats.free_seat(north, table, 0)
    assert play.view(east, table)["host"] == 1
    seats.free_seat(east, table, 1)
    with refused("no_table"):
        play.view(east, table)


def test_a_token_takes_a_second_seat_only_if_it_does_not_say_once(people):
    north, south, _ = people
    table = table_for(north, seats=["me", "open", "open"])
    taken = [seats.sit_down(south, table, once=once)["seat"] for once in (True, True, False)]
    assert taken == [1, 1, 2]


def test_a_resigned_game_is_lost_shows_its_deck_and_travels_whole(store, people):
    north, south, east = people
    move(store, table := table_for(north, south))
    with refused("not_over"):
        history.drop_table(north, table)
    view = play.resign(north, table)
    assert play.resign(north, table) == view
    assert (view["ended"], view["winner"], view["turn"]) == ("resigned", 1, None)
    assert (str(view["outcome"]), len(parse_cards(view["cut_short"]["deck"]))) == (
        "South wins!",
        52,
    )
    assert [latest(each)["result"] for each in (north, south)] == ["lost", "won"]
    [saved] = json.loads(json.dumps(history.saved_games(north)["games"]))
    for copy in (
        history.restore_game(east, saved),
        history.open_record(east, history.record(east, table).encode()),
    ):
        assert store.load(copy["id"]).game.leavers == store.load(table).game.leavers
    history.drop_table(north, table)
    assert (history.history(north)["tables"], latest(south)["id"]) == ([], table)
    history.drop_table(south, table)
    with refused("no_table"):
        store.load(table)


def test_with_three_seats_a_bot_takes_a_leavers_seat_and_the_leaver_has_lost(store, people):
    north, south, east = people
    view = play.resign(north, table := table_for(north, south, east))
    assert (view["ended"], view["hand"], latest(north)["result"]) == (None, [], "lost")
    eventually(lambda: play.view(north, table)["ply"] == 1)
    assert play.view(north, table)["seats"][0]["bot"] == "builder"
    assert history.history(north, unfinished=True)["tables"] == []
    assert play.resign(south, table)["winner"] == 2
    assert Game.loads(history.record(east, table)).stand_ins == {(0, 0): "builder"}
    assert play.rematch(east, table) == play.rematch(south, table) == {"id": None}
    sequel = store.table(play.rematch(north, table)["id"])
    assert [seat.player for seat in sequel.seats] == ["north", "south", "east"]


def test_resigning_among_bots_ends_the_game(people):
    table = table_for(people[0], seats=["me", "greedy", "greedy"])
    assert play.resign(people[0], table)["ended"] == "resigned"
    assert latest(people[0])["result"] == "lost"


def test_an_undo_and_an_abandonment_wait_for_consent(store, people):
    north, south, _ = people
    move(store, table := table_for(north, south, helps=True))
    assert play.propose(north, table, "undo", 1)["ply"] == 1
    seats.refuse_proposal(south, table)
    assert play.view(north, table)["declined"] == 1
    assert play.propose(south, table, "undo", 1, agreeing=True)["proposal"] is None
    play.propose(north, table, "undo", 1)
    assert play.propose(south, table, "undo", 1, agreeing=True)["turn"] == 0
    assert play.propose(north, table, "undo", 1)["proposal"] is None
    play.propose(south, table, "abandon", 2)
    assert move(store, table)["proposal"] is None
    play.propose(south, table, "abandon", 3)
    assert play.propose(north, table, "abandon", 3, agreeing=True)["ended"] == "abandoned"
    assert latest(north)["result"] is None


def test_redo_retraces_each_undo_until_another_move_is_made(store, people):
    store.hold_still()
    table, rounds = table_for(me := people[0], seats=["me", "random"]), []
    for _ in range(2):
        move(store, table)
        rounds.append(tick(store, table).game.round)
    play.undo(me, table, 4), play.undo(me, table, 5)
    for ply, expected in zip((6, 8), rounds, strict=True):
        assert play.redo(me, table, ply)["ply"] == play.redo(me, table, ply)["ply"] == ply + 2
        assert store.load(table).game.round == expected
    assert play.undo(me, table, 10)["can_redo"]
    play.play(me, table, 11, play.legal_moves(me, table)["moves"][-1])
    assert not store.table(table).undone


def test_a_stand_in_is_told_of_and_spoils_an_unaided_win(store, people, monkeypatch):
    north, south, _ = people
    table = table_for(north, south, rules="bundles")
    monkeypatch.setattr(presence, "AWAY", 0)
    monkeypatch.setattr(presence, "LINGER", 0)
    move(store, table)
    seats.let_a_bot_play(north, table, 1)
    eventually(lambda: store.table(table).ply == 2)
    assert play.view(south, table)["stood_in"] == 1
    seats.let_a_bot_play(north, table, 1)
    while not eventually(lambda: (now := store.table(table)).turn != 1 and now).game.is_over:
        move(store, table)
    assert not latest(north)["unaided"]
    assert play.rematch(north, table) == {"id": None}


def test_a_game_is_unaided_only_if_its_own_players_made_every_move(store, people):
    store.hold_still()
    store.own_bots.offered["Mine"] = None
    found = []
    for bot, seed in (("greedy", None), ("greedy", 1), ("Mine", None)):
        table = table_for(people[0], seats=["me", bot], dealer=0, seed=seed)
        tick(store, table)
        found.append(latest(people[0])["unaided"])
    assert found == [True, False, False]


def test_a_rematch_is_withdrawn_or_declined(people):
    north, south, _ = people
    play.resign(north, table := table_for(north, south))
    for refuser, declined in ((north, None), (south, 1)):
        play.rematch(north, table)
        seats.refuse_rematch(refuser, table)
        view = play.view(north, table)
        assert (view["seats"][0]["wants_rematch"], view["declined"]) == (False, declined)


def test_a_game_that_only_clocks_move_is_abandoned(store, people):
    store.hold_still()
    table = table_for(people[0], seats=["me", "greedy"], clock=5)

    def run_out(times):
        for _ in range(times):
            tick(store, table, late=True), tick(store, table)
        return store.table(table).game.ended

    assert run_out(5) is None
    move(store, table)
    tick(store, table)
    assert (run_out(6), run_out(1)) == (None, "abandoned")


def test_a_hosts_own_bot_is_charged_for(store, people):
    store.hold_still()
    store.own_bots.offered["own"] = None
    table = store.table(table_for(people[0], seats=["me", "own", "expert", "greedy"]))
    assert bot_turn.seconds_to_reply(table) == pytest.approx(1.1)


def test_the_other_seat_after_a_game_between_people_is_against_the_usual_bot(store, people):
    table = table_for(*people[:2])
    while not store.table(table).game.rounds:
        move(store, table)
    assert new_table.other_seat(store.table(table), 0, 1).seats[0].bot == "level4"


def test_a_seat_is_handed_back_once_and_can_be_reclaimed(store, people, monkeypatch):
    north, south, east = people
    table = table_for(north, south)
    with refused("not_away"):
        seats.hand_back(south, table, 0)
    monkeypatch.setattr(presence, "AWAY", 0)
    code = seats.hand_back(south, table, 0)["code"]
    with refused("seat_taken"):
        seats.use_code(south, code)
    assert seats.use_code(east, code, once=True) == seats.use_code(east, code, once=True)
    with refused("bad_code"):
        seats.use_code(north, code, once=True)
    assert play.view(north, table)["can_reclaim"]
    seats.reclaim_seat(north, table)
    assert [play.view(each, table)["seat"] for each in people] == [0, 1, None]


def test_like_names_are_told_apart(people):
    north, south, east = people
    table = play.create_table(north, seats=["me", "open", "open", "greedy"], names=["Ann"])["id"]
    seats.sit_down(south, table, "ann"), seats.sit_down(east, table, "You")
    assert list(map(str, play.view(north, table)["names"])) == [
        "You",
        "ann (2)",
        "You (3)",
        "Dilly",
    ]
