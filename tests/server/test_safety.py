"""The promises to players, each where two features meet. `test_promises.py` mixes them."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from cassino.server.live import tables, timekeeper
from cassino.tables import keys, presence
from cassino.tables.table import ELSEWHERE
from tests.servers import Player, eventually, refusal, serving


def someone(server, table=None):
    return Player(server.url, table, keys.new_token())


@pytest.fixture
def pair(server):
    north = Player(server.url).create("me", "open", helps=True)
    return north, north.guest()


def test_an_undo_asks_again_after_a_no(pair):
    north, south = pair
    north.move(), south.move()
    for _ in range(2):
        assert north.post("undo", ply=2).json()["proposal"]["kind"] == "undo"
        south.ask("DELETE", "proposal")
    assert north.view()["ply"] == 2


@pytest.mark.parametrize("sign", ["", "/tables", "/me"])
def test_a_hand_back_code_dies_when_its_player_is_heard_from(pair, server, monkeypatch, sign):
    north, south = pair
    monkeypatch.setattr(presence, "AWAY", 0)
    code = south.post("seats/0/code").json()["code"]
    north.get(sign)
    assert refusal(someone(server).post("/codes", code=code)) == (404, "bad_code")


def test_whoever_takes_a_seat_sees_none_of_its_cards_and_the_game_is_nobodys(
    pair, server, monkeypatch
):
    north, south = pair
    hand, taker = north.view()["hand"], someone(server, north.table)
    monkeypatch.setattr(presence, "AWAY", 0)
    taker.post("/codes", code=south.post("seats/0/code").json()["code"])
    view = taker.view(since=-1)
    assert (view["seat"], view["hand"], view["events"][0]["board"]["hand"]) == (0, [], [])
    for _ in hand:
        south.move()
    assert len(taker.my_turn()["hand"]) == 4
    assert south.view()["seats"][0]["handed_on"]
    assert north.get("/tables", unfinished=True).json()["news"][0]["kind"] == "handed_on"
    taker.post("resign")
    assert south.get("/me/rivals").json() == {"rivals": []}


def test_a_seat_that_was_handed_on_stays_its_players_to_take_back(pair, server, monkeypatch):
    north, south = pair
    taker = someone(server, north.table)
    monkeypatch.setattr(presence, "AWAY", 0)
    taker.post("/codes", code=south.post("seats/0/code").json()["code"])
    south.post("/codes", code=taker.post("codes", purpose="device").json()["code"])
    assert refusal(south.ask("DELETE", ""))[1] == "not_over"
    assert north.post("reclaim").is_success


def test_a_takers_rematch_does_not_keep_the_players_name(server, monkeypatch):
    north = Player(server.url).create("me", "open", name="North")
    south, taker = north.guest(), someone(server, north.table)
    monkeypatch.setattr(presence, "AWAY", 0)
    taker.post("/codes", code=south.post("seats/0/code").json()["code"])
    monkeypatch.undo()
    taker.post("resign")
    south.post("rematch")
    south.table = taker.post("rematch").json()["id"]
    assert "North" not in south.get("").text


def finished_and_saved(server):
    owner = Player(server.url).create("me", "random")
    while not owner.view()["rounds"]:
        owner.move()
        owner.my_turn()
    owner.post("resign")
    return owner, owner.post("/saved-games").json()["games"][0]


def test_linking_a_device_that_restored_a_game_does_not_double_it(server):
    (owner, game), other = finished_and_saved(server), someone(server)
    other.post("/restored-games", game=game)
    other.post("/me/devices", code=owner.post("/me/codes").json()["code"], confirmed=True)
    assert other.get("/me").json()["games"] == 1


def test_a_saved_game_takes_the_place_of_its_record(server):
    (owner, game), other = finished_and_saved(server), someone(server)
    assert other.ask("POST", "/records", content=owner.get("record").text).is_success
    other.post("/restored-games", game=game)
    assert [each["imported"] for each in other.get("/tables").json()["tables"]] == [False]


def test_the_host_and_the_first_dealer_are_people_and_not_seats(server):
    north = Player(server.url).create("me", "open", "open", "open", dealer=1)
    south = north.guest()
    north.ask("DELETE", "seats/0")
    south.ask("PUT", "seat", json={"to": 3})
    newcomer = south.guest()
    assert (south.view()["host"], south.view()["dealer"]) == (3, 3)
    assert refusal(newcomer.ask("DELETE", "")) == (403, "not_host")


def test_play_anyone_gives_no_other_clock(server):
    made = [someone(server).post("/lobby/seats", rated=True, clock=n) for n in (15, 180, 180)]
    quick, slow, joined = (each.json()["id"] for each in made)
    assert quick != slow == joined


def test_a_closed_tab_asks_for_no_rematch_and_one_who_has_gone_is_offered_none(server):
    north = Player(server.url).create("me", "open", rated=True, clock=60, dealer=None)
    south = north.guest()
    south.post("resign")
    with north.socket() as line:
        north.hear(line)
        north.post("rematch")
    eventually(lambda: not south.view()["seats"][0]["wants_rematch"])
    assert south.post("rematch").json() == {"id": None}
    north.ask("DELETE", "/me")
    assert not south.view()["can_rematch"]


def test_no_loser_at_three_seats_gains(server):
    strong, *weak = (someone(server) for _ in range(3))

    def game(winner, *losers):
        winner.create("me", *["open"] * len(losers), rated=True, clock=60, dealer=None)
        for step in ("seats", "resign"):
            for loser in losers:
                loser.table = winner.table
                loser.post(step)
        return [seat["gain"] for seat in winner.view()["seats"]]

    for loser in weak * 3:
        game(strong, loser)
    gains = game(weak[0], strong, weak[1])
    assert gains[0] > 0 >= max(gains[1:])


@pytest.mark.parametrize("jumps", [(3600, 0), (-3600,)])
def test_setting_the_machines_clock_neither_takes_time_nor_gives_it(
    database_url, monkeypatch, jumps
):
    shift = [0]
    made_up = SimpleNamespace(time=lambda: time.time() + shift[0])
    monkeypatch.setattr(timekeeper, "time", made_up)
    monkeypatch.setattr(tables, "TICK", 0.02)
    with serving(database_url) as server:
        north = Player(server.url).create("me", "open", clock=100)
        north.guest()
        time.sleep(0.1)
        for shift[0] in jumps:
            eventually(lambda: abs(north.view()["deadline"] - made_up.time() - 120) < 15)
        assert north.view()["ply"] == 0
    shift[0] += 1000  # an outage, which is still given back
    with serving(database_url) as server:
        view = Player(server.url, north.table).view()
        assert (view["ply"], view["deadline"] - made_up.time()) == (0, pytest.approx(120, abs=20))


def test_a_forgotten_name_is_in_neither_the_file_nor_a_later_backup(server, sqlite_url, tmp_path):
    north, south = someone(server), someone(server)
    for _ in range(120):
        south.table = north.create("me", "open", name="Zebedee").table
        south.post("seats"), south.post("resign")
    north.ask("DELETE", "/me")
    backup = ["backup", tmp_path / "games.db-backup", "--database", sqlite_url]
    subprocess.run([sys.executable, "-m", "cassino", *backup], check=True, capture_output=True)
    assert [file.read_bytes().count(b"Zebedee") for file in tmp_path.glob("games.db*")] == [0] * 4


@pytest.mark.parametrize("other", ["sits", "is forgotten"])
def test_a_race_with_linking_leaves_no_seat_unowned_or_doubled(database_url, other):
    with serving(database_url) as server, ThreadPoolExecutor(2) as pool:
        store = server.parts.tables
        for _ in range(15):
            north = someone(server).create("me", "open", rated=True, clock=60, dealer=None)
            south = someone(server, north.table)
            own = someone(server)
            own.token = south.token
            own.create("me", "greedy")
            code = north.post("/me/codes").json()["code"]
            linking = pool.submit(south.post, "/me/devices", code=code, confirmed=True)
            if other == "sits":
                Player(server.url, north.table, south.token).post("seats")
                seated = [seat.player for seat in store.load(north.table).seats if seat.player]
                assert len(set(seated)) == len(seated)
            else:
                north.ask("DELETE", "/me")
            linking.result()
            owners = {store.players.of(keys.player_of(each.token)) for each in (north, south)}
            for each in (north, own):
                if each.get().status_code == 200:
                    seats = store.load(each.table).seats
                    assert {seat.player for seat in seats} <= {None, ELSEWHERE, *owners}
