import pytest
from playwright.sync_api import expect

from cassino.rules.deal import shuffled
from cassino.tables import keys, presence
from cassino.tables.actions import play
from tests.page.visitor import PHONE, Visitor
from tests.servers import Player, serving

NAME = "<img src=x onerror=alert(1)>"


@pytest.fixture
def pair(visit_server, monkeypatch):
    monkeypatch.setattr(play, "shuffled", lambda cards, _, number: shuffled(cards, 1, number))
    host, guest = visit_server(), visit_server(PHONE)
    host.follow("With friends")
    host.follow("Make a table")
    host.page.get_by_label("Your name").fill("North")
    host.page.get_by_label("Who deals first").select_option(label="Opposite you")
    host.pick("Britain and North America", "Stealing Bundles")
    host.press("Make the table")
    guest.follow("With friends")
    guest.page.get_by_label("Code").fill(host.page.locator(".code").inner_text().lower())
    guest.press("Join")
    guest.page.get_by_role("heading", name="North invites you to Cassino").wait_for()
    guest.page.get_by_label("Your name").fill(NAME)
    guest.press("Sit down")
    host.wait()
    return host, guest


def test_two_people_play_react_and_agree_a_rematch_while_a_third_watches(pair, visit_server):
    (host, guest), watcher = pair, visit_server()
    watcher.page.goto(host.page.url)
    host.sees(NAME)
    expect(host.button("Undo")).to_have_count(0)
    guest.press("React")
    guest.press("Nice one!")
    host.sees("Nice one!")
    watcher.sees("Watching")
    expect(watcher.page.locator(".hand .piece")).to_have_count(0)
    for turn in range(48):
        pair[turn % 2].wait()
        pair[turn % 2].take_turn()
    first = host.page.url
    host.press("Rematch")
    guest.press("Rematch")
    host.page.wait_for_url(lambda url: url != first)
    guest.page.wait_for_url(host.page.url)


def test_a_bot_plays_an_absent_seat_and_the_seat_moves_device(pair, visit_server, monkeypatch):
    (host, guest), other = pair, visit_server(PHONE)
    guest.menu("More…", "Move to another device")
    code = guest.page.locator(".code").inner_text()
    monkeypatch.setattr(presence, "AWAY", 0)
    guest.go("")
    host.take_turn()
    host.press("Let a bot play")
    expect(host.page.locator("aside .move")).to_have_count(2)
    other.go(f"code/{code}")
    other.press("Sit down")
    expect(other.page.locator(".hand .piece")).to_have_count(3)
    host.take_turn()
    other.page.locator(".my-turn").wait_for()


def test_a_guest_who_comes_by_link_and_fills_the_table_is_seated(visit_server, server):
    host, guest = Player(server.url).create("me", "open", dealer=0, helps=True), visit_server(PHONE)

    def answer_late(route):
        answer = route.fetch(url=route.request.url.replace(guest.url, server.url), headers={})
        guest.page.wait_for_timeout(300)
        route.fulfill(response=answer)

    guest.page.route("**/seats", answer_late)
    guest.go(f"table/{host.table}")
    guest.page.get_by_label("Your name").fill("South")
    guest.press("Sit down")
    expect(guest.page.locator(".hand .piece")).to_have_count(4)
    expect(guest.button("Hint")).to_be_enabled()


def test_a_lost_connection_shows_and_mends_with_what_was_missed(browser, sqlite_url):
    token = keys.new_token()
    with serving(sqlite_url, local_token=token, public_url="http://cassino.test") as server:
        url, person = server.url, Visitor(browser, server.url)
        north = Player(url).create("me", "open")
        Player(url, token=token, table=north.table).post("seats")
        person.go(f"claim/{keys.claim_code(token)}")
        person.follow("Continue")
        person.sees("Waiting for Player 1.")
    person.sees("Connection lost")
    with serving(sqlite_url) as elsewhere:
        Player(elsewhere.url, north.table, north.token).move()
    with serving(sqlite_url, int(url.split(":")[2][:-1]), public_url="http://cassino.test"):
        person.wait()
        expect(person.page.locator(".notice")).to_be_empty()
        expect(person.page.locator("aside .move")).to_have_count(1)
    with serving(sqlite_url) as elsewhere:
        code = Player(elsewhere.url, north.table, token).post("codes", purpose="device").json()
        Player(elsewhere.url).post("/codes", code=code["code"])
    with serving(sqlite_url, int(url.split(":")[2][:-1]), public_url="http://cassino.test"):
        person.sees("Watching")
