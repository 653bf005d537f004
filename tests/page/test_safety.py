"""Nothing is lost, shown or decided behind a player's back: the page's part of that."""

import json
import time

import pytest
from playwright.sync_api import expect

from cassino import Game
from tests.games import played
from tests.page.test_club import as_program
from tests.page.test_everything import restore, save, standings
from tests.page.test_shared_device import sit
from tests.page.visitor import PHONE
from tests.servers import Player, eventually
from tests.tables.saved import run_sql


def kept(person, name):
    return json.loads(person.page.evaluate(f"localStorage['cassino.1.{name}'] ?? 'null'"))


def test_on_a_shared_device_each_gives_up_for_themselves_and_is_then_not_asked_for(visit):
    person = visit(PHONE)
    seats = {"seats": ["me", "me", "greedy"], "names": ["N", "S"], "dealer": 2}
    table = person.ask("create_table", **seats)["id"]
    person.go("history")
    person.follow("Home")
    for name in ("Give up or delete", "N gives up"):
        person.press(name)
    expect(person.page.locator("dialog")).to_have_count(0)
    person.go(f"table/{table}")
    person.sees("Pass to S")
    person.press("Home")
    for name in ("Give up or delete", "S gives up"):
        person.press(name)
    expect(person.page.get_by_text("Your games")).to_have_count(0)
    assert person.ask("view", table_id=table)["ended"] == "resigned"


def test_a_screen_reader_is_not_left_with_the_last_players_hand(visit_server):
    person = visit_server(PHONE)
    sit(person, 0)
    person.press("I am N")
    person.take_turn()
    person.sees("Pass to S")
    names = person.page.evaluate(
        f"async (hand) => hand.map({person.module('words/names.js')}.cardName)",
        person.view(seat=0)["hand"],
    )
    everything = person.page.locator("body").aria_snapshot()
    everything += person.page.locator("#spoken").text_content()
    assert (len(names), [name for name in names if name in everything]) == (3, [])


def test_a_shared_game_is_saved_in_its_first_round_and_a_later_save_does_not_double_it(
    visit_server, visit_site, tmp_path
):
    served, offline = visit_server(), visit_site()
    place = sit(served, 3)
    restore(offline, save(served, tmp_path / "first.json"), 1)
    move = served.ask("legal_moves", **place, seat=1)["moves"][0]
    served.ask("play", **place, seat=1, ply=3, move=move)
    restore(offline, save(served, tmp_path / "later.json"), 1)
    assert [ply for _, ply, _ in standings(offline)] == [4]


def test_history_names_a_shared_games_winner_and_a_record_opens_once(visit):
    person = visit(PHONE)
    place = sit(person, 2)
    person.ask("resign", **place, seat=0)
    record = played("standard,target=5").dumps()
    assert person.ask("open_record", body=record) == person.ask("open_record", body=record)
    person.go("history")
    expect(person.page.locator(".things li")).to_have_count(2)
    person.sees("S wins!")


def test_storage_that_cannot_be_read_does_not_pass_for_empty(visit_site):
    person = visit_site()
    person.open_game(played(moves=5))
    person.page.workers[0].evaluate("""() => {
        IDBDatabase.prototype.transaction = () => { throw new DOMException("", "UnknownError"); };
    }""")
    person.go("history")
    person.sees("cannot be read just now")
    expect(person.page.get_by_text("once you have played")).to_have_count(0)
    person.press("Save everything")
    expect(person.page.locator("dialog").last).to_contain_text("cannot be read just now")


def test_a_setting_that_was_not_stored_does_not_look_stored(visit):
    person = visit(PHONE)
    person.go("house")
    person.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    person.press("Save")
    person.sees("storage is full or switched off")


def test_safari_is_warned_about_whenever_there_is_something_to_lose(visit):
    person = visit(PHONE)
    person.page.add_init_script("Object.defineProperty(navigator, 'vendor', {value: 'Apple'})")
    person.ask("open_record", body=played("standard,target=5").dumps())
    person.page.reload()
    person.sees("after seven days")


def test_deleting_a_house_rule_leaves_the_rest_of_the_set_up(visit_server):
    person = visit_server()
    person.go("new")
    person.pick("Seats", "3")
    person.go("house")
    person.press("Save")
    person.sees("Our rules")
    person.go("house")
    person.page.get_by_role("button", name="Delete").click()
    person.press("Delete")
    eventually(lambda: kept(person, "house") == [])
    assert kept(person, "setup")["players"] == 3


@pytest.mark.parametrize(
    ("operation", "given", "code"),
    [
        ("view", {"table_id": "x", "seat": 9}, "bad_request"),
        ("create_table", {"seed": 1}, "bad_request"),
        ("create_table", {"seats": "me"}, "bad_request"),
        ("moves_in_words", {}, "no_server"),
        ("lobby", {}, "no_server"),
    ],
    ids=range(5),
)
def test_the_worker_takes_only_what_is_declared(visit_site, operation, given, code):
    assert visit_site().ask(operation, **given) == code


def test_a_damaged_game_is_mended_by_a_good_copy(visit_server, server, sqlite_url, tmp_path):
    person = visit_server()
    person.ask("open_record", body=played("standard,target=5").dumps())
    good, before = save(person, tmp_path / "good.json"), standings(person)
    run_sql(sqlite_url.removeprefix("sqlite:///"), "DELETE FROM plies WHERE ply = 3")
    server.parts.tables.in_memory.clear()
    assert person.ask("saved_games")["damaged"]
    restore(person, good, 1)
    assert (standings(person), person.ask("history").get("damaged")) == (before, None)


def test_a_linked_browser_follows_a_new_name_and_being_forgotten(visit_server, server):
    person, phone = visit_server(), Player(server.url)
    phone.token = phone.post("/players").json()["token"]
    phone.ask("PATCH", "/me", json={"name": "Ann"})
    person.ask("link_device", code=phone.post("/me/codes").json()["code"], confirmed=True)
    done = json.dumps({"done/lesson/pair": {"at": time.time() - 60}})
    person.page.evaluate("done => { localStorage['cassino.1.deeds'] = done; }", done)
    phone.ask("PATCH", "/me", json={"name": "Anna"})
    person.page.reload()
    eventually(lambda: kept(person, "name") == "Anna" and phone.get("/me/deeds").json()["deeds"])
    phone.ask("DELETE", "/me")
    person.page.reload()
    eventually(lambda: not kept(person, "name") and not kept(person, "deeds"))
    assert as_program(person, server).get("/me/deeds").json() == {"deeds": {}}


def test_the_count_does_not_hide_a_running_clock_or_lead_away_from_it(visit_server, server):
    person = visit_server(PHONE)
    table = person.ask("create_table", seats=["me", "open"], dealer=0, clock=60)["id"]
    mine, friend = as_program(person, server, table), Player(server.url, table).guest()
    for ply in range(47):
        (friend, mine)[ply % 2].move()
    person.go(f"table/{table}")
    person.wait()
    person.take_turn()
    count = person.page.locator("dialog.count")
    expect(count.locator(".hurry")).to_contain_text("Your turn")
    expect(count.get_by_text("other seat")).to_have_count(0)
    assert mine.post("rounds/1/other-seat").status_code == 409
    assert len(Game.loads(mine.get("record").text).rounds) == 1


def test_going_home_from_play_anyone_starts_no_game(visit_server, server):
    person = visit_server()
    person.go("lobby")
    person.page.get_by_label("Rated").check()
    person.press("Play anyone")
    person.page.wait_for_url("**/table/*")
    table, stranger = person.table, Player(server.url)
    eventually(lambda: server.parts.tables.in_memory[table].watchers)
    expect(person.page.locator(".code")).to_be_visible()
    person.follow("Home")
    eventually(lambda: not getattr(server.parts.tables.in_memory.get(table), "watchers", None))
    assert stranger.post("/lobby/seats", rated=True).json()["id"] != table


def test_whoever_was_elsewhere_is_told_on_home(visit_server, server):
    person, host = visit_server(), Player(server.url).create("me", "open", "open", name="Ann")
    person.ask("sit_down", table_id=host.table)
    host.ask("DELETE", "")
    person.page.reload()
    person.sees("While you were away")
    person.sees("cancelled")
    person.press("Dismiss")
    expect(person.page.get_by_text("While you were away")).to_have_count(0)
