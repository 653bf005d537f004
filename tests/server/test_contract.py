import threading

import httpx
import pytest

from cassino import Game, bot
from cassino.tables import keys, presence
from tests.games import with_full_table
from tests.servers import Player, eventually, refusal, serving


@pytest.fixture
def pair(server):
    north = Player(server.url).create("me", "open", name="North", rules="standard,target=3")
    return north, north.guest(name="South")


def test_play_starts_when_the_last_seat_fills(server):
    north = Player(server.url).create("me", "open")
    assert (north.view()["turn"], north.view()["hand"]) == (None, [])
    assert refusal(north.post("moves", ply=0, move="2C")) == (409, "not_started")
    with north.socket(since=-1) as line:
        north.hear(line)
        north.guest()
        view = north.hear(line, lambda view: view["started"])
    assert (view["turn"], len(view["hand"]), view["events"][0]["type"]) == (0, 4, "deal")
    assert refusal(Player(server.url, north.table).post("seats")) == (409, "table_full")


def test_each_refusal_has_its_status(pair, server):
    north, south = pair
    move, stranger = north.get("moves").json()["moves"][0], Player(server.url, north.table)
    assert refusal(stranger.post("moves", ply=0, move=move)) == (401, "no_token")
    stranger.token = keys.new_token()
    assert refusal(stranger.post("moves", ply=0, move=move)) == (403, "not_your_seat")
    assert refusal(south.get(seat=0)) == (403, "not_your_seat")
    assert refusal(south.post("moves", ply=0, move=move)) == (409, "not_your_turn")
    assert refusal(north.post("moves", ply=1, move=move)) == (409, "stale")
    assert refusal(north.post("moves", ply=0, move=south.view()["hand"][0])) == (422, "not_in_hand")
    assert refusal(north.post("moves", ply="0", move=move)) == (422, "bad_request")
    assert refusal(north.get("/tables/nowhere")) == (404, "no_table")
    for route, body in (("hint", {}), ("tracker", {}), ("undo", {"ply": 0})):
        assert refusal(north.post(route, **body)) == (403, "no_helps")
    assert north.view()["ply"] == 0


def test_an_accepted_move_sent_again_changes_nothing(pair):
    north, south = pair
    body = north.move()
    south.move()
    assert north.post("moves", **body).json()["ply"] == 2


def test_a_socket_gives_what_was_missed_and_then_each_change(pair):
    north, south = pair
    first = north.move()["move"]
    with south.socket(since=0) as line:
        assert south.hear(line)["events"][0]["move"] == first
        assert north.view()["seats"][1]["connected"]
        second = south.move()["move"]
        assert south.hear(line, lambda view: view["ply"] == 2)["events"][0]["move"] == second


def test_a_whole_game_its_record_and_a_rematch(server):
    north = Player(server.url).create("me", "expert", "random", rules="royal,target=4")
    assert refusal(north.post("rematch")) == (409, "not_over")
    view = north.finish()
    game = Game.loads(north.get("record").content)
    assert (list(game.totals), game.winner) == (view["totals"], view["winner"])
    assert [deck.fingerprint for deck in game.decks] == [r["fingerprint"] for r in view["rounds"]]
    again = north.post("rematch").json()["id"]
    assert [table["id"] for table in north.get("/tables").json()["tables"]] == [again, north.table]


def test_the_move_list_is_cut_at_its_limit(server):
    player = Player(server.url)
    made = player.ask("POST", "/records", content=with_full_table(30, 2, 0).dumps()).json()
    listed = Player(server.url, made["id"], made["token"]).get("moves").json()
    assert (len(listed["moves"]), listed["complete"]) == (1000, False)


def test_partners_are_chosen_by_changing_seats(server):
    north = Player(server.url).create("me", "open", "open", "greedy")
    south = north.guest()
    assert south.ask("PUT", "seat", json={"to": 2}).status_code == 200
    assert refusal(south.ask("PUT", "seat", json={"to": 0})) == (409, "seat_taken")
    assert (south.view()["seat"], north.guest().view()["seat"]) == (2, 1)


def test_a_bot_plays_an_absent_seat_until_its_owner_returns(pair, server, monkeypatch):
    north, south = pair
    assert refusal(north.post("seats/1/bot")) == (409, "not_away")
    monkeypatch.setattr(presence, "AWAY", 0)
    with south.socket() as line:
        south.hear(line)
    eventually(lambda: north.view()["seats"][1]["away"])
    assert north.post("seats/1/bot").status_code == 200
    north.move()
    assert north.my_turn()["ply"] == 2
    assert south.view()["seats"][1]["bot"] is None


def test_a_thinking_bot_delays_no_other_table(server):
    release = threading.Event()

    class Slow:
        def choose(self, view):
            release.wait(60)
            return bot("greedy").choose(view)

    server.parts.tables.own_bots.offered["Slow"] = Slow
    slow = Player(server.url).create("me", "Slow")
    slow.move()
    assert Player(server.url).create("me", "greedy", dealer=0).my_turn()["ply"] == 1
    assert slow.view()["ply"] == 1
    release.set()
    assert slow.my_turn()["ply"] == 2


def test_only_the_local_game_hands_over_its_token_and_only_once(server, sqlite_url):
    token = keys.new_token()
    code = keys.claim_code(token)
    assert refusal(Player(server.url).post("/local-player", code=code)) == (403, "not_local")
    with serving(sqlite_url, local_token=token) as local:
        assert Player(local.url).post("/local-player", code=code).json() == {"token": token}
        for bad in (code, keys.claim_code(keys.new_token())):
            assert refusal(Player(local.url).post("/local-player", code=bad)) == (404, "bad_code")


def test_the_home_network_is_closed_until_the_local_person_opens_it(sqlite_url, monkeypatch):
    monkeypatch.setattr("cassino.server.local.home_addresses", lambda: ["127.0.0.2"])
    with serving(sqlite_url, local_token=keys.new_token()) as local:
        phone = Player(local.url.replace("127.0.0.1", "127.0.0.2"))
        with pytest.raises(httpx.ConnectError):
            phone.get("/health")
        assert Player(local.url).post("/network").json()["link"] == phone.url
        assert phone.get("/health").json()["app"] == "cassino"
