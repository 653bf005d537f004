import json
from contextlib import closing

import pytest

from cassino import CassinoError
from cassino.server.live.tables import LiveTables
from cassino.service import history, play, seats
from cassino.service.caller import Caller
from cassino.tables.saved import packed
from tests.games import against_greedy, played
from tests.servers import eventually


@pytest.fixture
def people(sqlite_url):
    with closing(LiveTables(sqlite_url)) as tables:
        yield [Caller(tables, name) for name in ("north", "south", "far")]


def saved(caller):
    return json.loads(json.dumps(history.saved_games(caller)["games"]))


def move(caller, table, choose=min, seat=None):
    view = eventually(lambda: (v := play.view(caller, table, seat=seat))["turn"] == v["seat"] and v)
    play.play(
        caller, table, view["ply"], choose(play.legal_moves(caller, table, seat)["moves"]), seat
    )


def test_saving_a_solo_game_in_play_assists_it(people):
    table = play.create_table(people[0], seats=["me", "greedy"], dealer=1)["id"]
    assert [game["assisted"] for game in saved(people[0])] == [True]
    assert play.view(people[0], table)["assisted"]


def test_a_game_with_another_person_leaves_with_its_finished_rounds_only(people):
    north, south, far = people
    table = play.create_table(north, "standard,target=99", ["me", "open"], dealer=1, seed=1)["id"]
    seats.sit_down(south, table, "South")
    for ply in range(51):
        if ply == 47:
            assert saved(north) == []
        turn = play.view(north, table)["turn"]
        move(south if turn else north, table, seat=turn)
    [game] = saved(north)
    assert (len(game["decks"]), len(game["plies"]), game["seed"]) == (1, 48, None)
    assert not play.view(north, table)["assisted"]
    assert history.restore_game(north, game) == {"id": table, "changed": False}
    copy = history.restore_game(far, game)["id"]
    assert play.view(far, copy)["totals"] == play.view(north, table)["totals"]
    assert history.restore_game(far, game) == {"id": copy, "changed": False}


def test_a_file_cannot_make_moves_at_a_table_with_another_person(people):
    north, south, _ = people
    table = play.create_table(north, "standard,target=99", ["me", "open"], dealer=1)["id"]
    seats.sit_down(south, table)
    forged = json.loads(json.dumps(packed(north.store.table(table), "north")))
    forged["plies"] = [[0, play.legal_moves(north, table)["moves"][0]]]
    assert history.restore_game(north, forged)["id"] != table
    assert play.view(south, table)["ply"] == 0


def test_a_game_played_on_differently_in_two_places_is_kept_both_ways_once(people):
    north, _, far = people
    table = history.open_record(north, against_greedy(played(moves=0)).dumps())["id"]
    copy = history.restore_game(far, saved(north)[0])["id"]
    move(north, table, min)
    move(far, copy, max)
    eventually(lambda: play.view(far, copy)["ply"] == play.view(north, table)["ply"] == 2)
    for changed in (True, False):
        assert history.restore_game(north, saved(far)[0])["changed"] == changed
    for game in saved(north) * 2:
        history.restore_game(far, game)
    assert len(saved(north)) == len(saved(far)) == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 99}, "newer Cassino"),
        ({"decks": []}, "damaged"),
        ({"decks": [["2C", None]]}, "52 cards"),
        ({"plies": [[1, "2C"]]}, "out of turn"),
        ({"plies": [[0, "zz"]]}, "not a move"),
        ({"plies": [[0, None]]}, "no move to take back"),
        ({"plies": [[0, 5]]}, "damaged"),
        ({"plies": 3}, "wrong kind"),
        ({"dealer": 7}, "dealer"),
        ({"created": 10**30}, "wrong kind"),
        ({"rules": "royl"}, "royal"),
        ({"seats": [{"name": None, "kind": "bot", "bot": "run=sh"}] * 2}, "wrong kind"),
    ],
)
def test_a_damaged_game_is_refused_with_its_cause(people, change, cause):
    history.open_record(people[0], played(moves=4).dumps())
    with pytest.raises(CassinoError, match=cause):
        history.restore_game(people[1], saved(people[0])[0] | change)
    assert saved(people[1]) == []
