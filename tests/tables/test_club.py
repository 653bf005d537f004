"""Players, the lobby, clocks and ratings. Each of these runs on SQLite and on PostgreSQL."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sql

from cassino.server.live import tables
from cassino.server.live.held import Watcher
from cassino.service import history, lobby, play, players, seats
from cassino.storage import schema
from cassino.tables import clock, presence
from tests.servers import eventually
from tests.tables.club import move, opened, person, refused, table_for


@pytest.fixture
def store(database_url, monkeypatch):
    monkeypatch.setattr(tables, "TICK", 0.05)
    with opened(database_url) as found:
        yield found


@pytest.fixture
def people(store):
    return [person(store, name) for name in ("north", "south", "east")]


def again(caller):
    return person(caller.store, caller.device)


def beat(winner, loser):
    """The winner's gain."""
    table = table_for(winner, loser, rated=True)
    return play.resign(loser, table)["seats"][0]["gain"]


def all_stored(store):
    with store.database.reading() as db:
        return str([db.execute(each.select()).all() for each in schema.metadata.sorted_tables])


def age(store, seconds, *, server_was_up):
    store._relay.send_sightings()  # or a later server would take them for news
    with store.database.writing() as db:
        row = schema.tables.c
        back = {"played": row.played - seconds, "deadline": row.deadline - seconds}
        db.execute(schema.tables.update().values(version=row.version + 1, **back))
        db.execute(schema.club.update().values(alive=time.time() - seconds * (not server_was_up)))


def test_linking_asks_first_joins_everything_and_keeps_the_rating_with_more_games(people):
    north, south, east = people
    beat(north, east), beat(east, south), beat(east, south)
    rating, shared = players.me(south)["rating"], table_for(north, south)
    players.add_progress(north, {"done/a": {"at": 5, "by": "n"}, "done/b": {"at": 1}})
    players.add_progress(south, {"done/a": {"at": 3, "by": "s"}, "done/b": {"at": 2}})
    code = players.new_link_code(north)["code"]
    asked = players.link_device(south, f" {code.lower()}")
    assert asked == {"name": "North", "games": 2, "own_games": 3, "is_linked": False}
    with refused("shared_table"):
        players.link_device(south, code, confirmed=True)
    play.resign(north, shared)
    players.link_device(south, code, confirmed=True)
    south = again(south)
    assert players.link_device(south, code, confirmed=True)["is_linked"]
    with refused("bad_code"):
        players.link_device(east, code)
    assert (south.player, len(history.history(south)["tables"])) == ("north", 4)
    assert (players.me(north)["rating"], players.me(north)["rated_games"]) == (rating, 2)
    assert players.progress(south)["deeds"] == {"done/a": {"at": 3, "by": "s"}, "done/b": {"at": 1}}
    assert [(r["name"], r["won"], r["lost"]) for r in players.rivals(east)["rivals"]] == [
        ("South", 2, 1)
    ]


def test_a_recovery_code_brings_a_player_back_and_a_lost_device_is_signed_out(
    store, people, database_url
):
    lost, new, east = people
    table = table_for(lost, east)
    old, code = (players.new_recovery_code(lost, "Phone")["code"] for _ in range(2))
    assert code.replace("-", "") not in all_stored(store).replace("-", "")
    with refused("bad_code"):
        players.link_device(new, old)
    players.link_device(new, code.replace("-", " "), confirmed=True)
    new = again(new)
    with opened(database_url) as other:
        other.watch(other.held(table), socket := Watcher("north", lambda: None, "north"))
        phone = next(each for each in players.me(new)["devices"] if not each["is_this"])
        assert len(players.sign_out(new, phone["id"])["devices"]) == 1
        eventually(lambda: socket.player != "north")
        assert play.view(person(other, "north"), table)["seat"] is None
    players.forget_me(again(lost))
    assert [play.view(again(each), table)["seat"] for each in (lost, new)] == [None, 0]


def test_a_forgotten_player_has_resigned_and_left_no_trace(store, people):
    north, south, east = people
    players.rename(north, "Zebedee")
    beat(south, north)
    live, waiting = table_for(north, south), table_for(east, north, seats=["me", "open", "open"])
    table_for(north, seats=["me", "greedy"])
    players.add_progress(north, {"done/a": {"at": 1}}), players.block(east, live, 0)
    players.new_recovery_code(north), seats.new_code(north, live, "device")
    assert len([*players.all_mine(north)[1]]) == 4
    players.forget_me(north)
    view = play.view(south, live)
    assert (view["ended"], view["winner"], str(view["names"][0])) == ("resigned", 1, "Player 1")
    assert play.view(east, waiting)["seats"][1]["kind"] == "open"
    assert history.history(again(north))["tables"] == []
    everything = all_stored(store).lower()
    assert (everything.count("north"), "zebedee" in everything) == (1, False)  # its device's key


def test_a_new_name_reaches_games_in_play_and_new_seats(people):
    north, south, _ = people
    play.resign(north, over := table_for(north, south))
    live = table_for(north, south)
    players.rename(north, " Nord ")
    new = play.create_table(north)["id"]
    names = [play.view(north, each)["seats"][0]["name"] for each in (over, live, new)]
    assert names == ["North", "Nord", "Nord"]


def test_progress_has_limits(people, monkeypatch):
    monkeypatch.setattr("cassino.storage.players.MOST_ENTRIES", 1)
    for key, deed in (("a", {"at": 1}), ("a/b", {"at": "1"}), ("a/b", {"at": 1, "x": "x" * 999})):
        with refused("bad_deed"):
            players.add_progress(people[0], {key: deed})
    with refused("too_big"):
        players.add_progress(people[0], {"a/b": {"at": 1}, "a/c": {"at": 1}})
    assert players.progress(people[0]) == {"deeds": {}}


def test_the_lobby_has_listed_tables_and_a_block_keeps_two_apart(people):
    north, south, east = people
    table_for(north, seats=["me", "open"])
    listed = lobby.play_anyone(north, name="North")["id"]
    assert [each["id"] for each in lobby.lobby(south)["tables"]] == [listed]
    blocked = players.block(south, listed, 0)["blocked"]
    assert lobby.lobby(south)["tables"] == []
    with refused("blocked"):
        seats.sit_down(south, listed)
    theirs = lobby.play_anyone(south)["id"]
    assert [len(lobby.lobby(each)["tables"]) for each in people] == [1, 1, 2]
    players.unblock(south, blocked[0]["id"])
    assert lobby.play_anyone(east, "royal")["id"] not in (listed, theirs)
    assert lobby.play_anyone(east) == lobby.play_anyone(east) == {"id": listed, "seat": 1}


def test_people_who_seek_a_game_at_once_are_paired(store, database_url):
    with opened(database_url) as second, ThreadPoolExecutor(6) as pool:
        stores = [store, second if store.database.is_postgres else store]
        seekers = [person(stores[number % 2], f"p{number}") for number in range(6)]
        assert len({made["id"] for made in pool.map(lobby.play_anyone, seekers)}) == 3


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"clock": None}, "bad_rated"),
        ({"clock": 4}, "bad_clock"),
        ({"helps": True}, "bad_rated"),
        ({"dealer": 0}, "bad_rated"),
        ({"rules": "standard,target=11"}, "bad_rated"),
        ({"seats": ["me", "me"]}, "rated_table"),
        ({"seats": ["me", "open", "greedy"]}, "rated_table"),
    ],
)
def test_a_rated_table_is_refused_on_other_terms(sqlite_url, terms, code):
    with opened(sqlite_url) as store, refused(code):
        usual = {"seats": ["me", "open"], "clock": 5, "rated": True}
        play.create_table(person(store, "north"), **usual | terms)


def test_a_result_counts_once_and_a_repeat_counts_less(store, people):
    north, south, east = people
    table = table_for(north, seats=["me", "open"], rated=True)
    for guest, is_program in ((north, False), (south, True)):
        with refused("rated_table"):
            seats.sit_down(guest, table, bot=is_program)
    seats.sit_down(south, table)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(play.resign, [south] * 2, [table] * 2))
    play.rematch(north, table)
    first = players.me(north)["rating"] - 1500
    assert (players.me(south)["rating"], players.me(south)["rated_games"]) == (1500 - first, 1)
    assert 0 < beat(north, south) < first / 2
    assert beat(north, east) > first / 2
    assert players.me(north)["provisional"]


def test_a_restart_does_not_revive_a_request_for_a_rated_rematch(store, people, database_url):
    north, south, _ = people
    play.resign(north, table := table_for(north, south, rated=True))
    play.rematch(north, table)
    age(store, 1000, server_was_up=True)
    with opened(database_url) as later:
        assert play.rematch(person(later, "south"), table) == {"id": None}
        assert play.rematch(person(later, "north"), table)["id"]


def test_a_rated_game_does_not_start_without_its_host(store, people, database_url):
    quick, slow = (
        table_for(people[0], seats=["me", "open"], rated=True, listed=True, clock=seconds)
        for seconds in (60, 3600)
    )
    age(store, 90, server_was_up=True)
    with opened(database_url) as later:
        south = person(later, "south")
        with refused("player_away"):
            seats.sit_down(south, quick)
        theirs = lobby.play_anyone(south, "bundles", rated=True)["id"]
        assert theirs not in (quick, slow)
        assert seats.sit_down(south, slow) == {"seat": 1}
        seats.stay(person(later, "north"), quick)
        assert seats.sit_down(south, quick) == {"seat": 1}


def test_two_who_link_are_never_rated_as_two(store, people):
    north, south, east, west = four = [*people, person(store, "west")]
    table, code = table_for(*four, rated=True), players.new_link_code(north)["code"]
    store.hold_still()
    play.resign(north, table), play.resign(south, table)
    with refused("shared_table"):
        players.link_device(south, code, confirmed=True)
    play.resign(west, table)
    players.link_device(south, code, confirmed=True)
    with refused("no_rematch"):
        play.rematch(east, table)


def test_a_rated_leaver_loses_though_their_partner_wins(store, people):
    four = [*people, person(store, "west")]
    table = table_for(*four, rated=True)
    store.hold_still()
    for leaver in (0, 1, 3):
        view = play.resign(four[leaver], table)
    assert [seat["gain"] > 0 for seat in view["seats"]] == [False, False, True, False]


def test_a_deadline_holds_stops_with_the_servers_and_is_then_met(store, people, database_url):
    north, south, east = people
    casual, rated = table_for(north, south, clock=100), table_for(south, east, rated=True)
    assert play.view(north, casual)["seconds_left"] == pytest.approx(100 + 20, abs=9)
    assert move(store, casual)["seconds_left"] == pytest.approx(100 + 20, abs=9)
    assert move(store, casual)["seconds_left"] == pytest.approx(100, abs=9)
    seats.stay(south, rated)
    age(store, 1000, server_was_up=False)
    with opened(database_url, serving=True):
        assert play.view(north, casual)["seconds_left"] == pytest.approx(100, abs=9)
    age(store, 1000, server_was_up=True)
    with opened(database_url, serving=True), opened(database_url, serving=True):
        eventually(lambda: store.load(rated).game.is_over and store.load(casual).ply > 2)
    assert (store.load(casual).ply, list(store.load(casual).stand_ins)) == (3, [2])
    assert (store.load(rated).game.ended, players.me(east)["rated_games"]) == ("timeout", 1)


def test_a_lobby_expires_unless_someone_is_in_it(store, people, database_url, monkeypatch):
    north, south, _ = people
    monkeypatch.setattr(presence, "AWAY", 0)
    monkeypatch.setattr(presence, "LINGER", 0)  # or the server may yet hear of the dead one's host
    dead, kept = (table_for(each, seats=["me", "open"], listed=True) for each in (north, south))
    private = table_for(north, seats=["me", "open"])
    store.hold_still()
    with opened(database_url, serving=True) as server:
        server.watch(server.held(kept), Watcher("south", lambda: None))
        age(store, clock.LISTED_LIFE, server_was_up=True)
        eventually(lambda: len(lobby.lobby(north)["tables"]) == 1)
        eventually(lambda: store.load(kept).terms.deadline > time.time())
    [news] = history.history(north, unfinished=True)["news"]
    assert (news["id"], news["kind"]) == (dead, "expired")
    with store.database.reading() as db:
        assert set(db.scalars(sql.select(schema.tables.c.id))) == {kept, private} - {dead}


def test_history_replays_no_game_and_lists_the_unfinished_by_when_they_were_played(
    store, people, monkeypatch
):
    north, south, _ = people
    first, second, third = (table_for(north, south) for _ in range(3))
    move(store, first), play.resign(south, third)
    monkeypatch.setattr("cassino.storage.queries.read", None)
    assert [each["result"] for each in history.history(north)["tables"]] == ["won", None, None]
    assert [each["id"] for each in history.history(north, unfinished=True)["tables"]] == [
        first,
        second,
    ]
