"""Family at a distance: the tunnel, the invitation, and the way from the static site."""

import os
import re
import shutil
import signal

import httpx
import pytest
from playwright.sync_api import expect

from cassino.tables import keys, presence
from tests.page.visitor import HOME_NETWORK, PHONE
from tests.servers import Player, eventually, free_port, serving
from tests.sites import SUB_PATH, hosting

SHARING = "navigator.share = async (data) => (window.shared = data)"
NAMES = "Ada", "Bo", "Cy", "Di"


def link_in(visitor):
    field = visitor.page.get_by_role("textbox", name="Link").last
    expect(field).to_have_value(re.compile("^https://.*trycloudflare"))
    return field.input_value()


def arrive(devices, link):
    guest = devices(link.split("#")[0], PHONE)
    guest.page.goto(link)
    return guest


def play_on(players, plies):
    """Whoever is to move, at their own page."""
    while (view := players[0].view())["ply"] < plies and not view["ended"]:
        if not view["seats"][view["turn"]]["bot"]:
            players[view["turn"]].wait()
            players[view["turn"]].take_turn()
        eventually(lambda: players[0].view()["ply"] > view["ply"])
    return view


def test_four_play_through_the_tunnel_across_a_restart(devices, sqlite_url, edge, monkeypatch):
    own = {
        "port": free_port(),
        "local_token": keys.new_token(),
        "public_url": f"http://{HOME_NETWORK}",
    }
    with serving(sqlite_url, **own) as server:
        server.parts.public_url = None
        host = devices(server.url)
        host.follow("With friends")
        host.press("Invite from anywhere")
        host.sees("Cloudflare carries the traffic")
        assert edge.runs == []
        host.press("Open it")
        host.page.get_by_label("Your name").fill(NAMES[0])
        host.pick("Seats", "4")
        host.pick("Game to", "One round")
        host.press("Make the table")
        players, first_link = [host], link_in(host)
        for name in NAMES[1:]:
            players.append(guest := arrive(devices, first_link))
            guest.page.get_by_label("Your name").fill(name)
            guest.press("Sit down")
            guest.page.locator(".waiting, .stage").wait_for()
        play_on(players, 6)
        table = host.table
    players[1].sees("ask the host for a new link")
    assert not edge.is_running

    monkeypatch.setattr(presence, "AWAY", 0.5)
    with serving(sqlite_url, **own) as server:
        server.parts.public_url = None
        host.page.reload()
        host.sees("Guests need new links to their seats.")
        host.press("Seat links")
        for seat, name in enumerate(NAMES[1:], 1):
            players[seat].page.close()
            host.press(host.page.locator("dialog li", has_text=name).get_by_role("button"))
            if seat == 1:
                host.press("Invite from anywhere")
                host.press("Open it")
            link = link_in(host)
            assert link.split("#")[0] != first_link.split("#")[0]
            players[seat] = guest = arrive(devices, link)
            guest.page.get_by_label("Your name").fill(name)
            guest.press("Sit down")
            guest.page.locator(".stage").wait_for()
            assert (guest.table, guest.view()["seat"]) == (table, seat)
            expect(host.page.locator("dialog")).to_have_count(1)
        host.press("Close")
        monkeypatch.setattr(presence, "AWAY", 60)
        view = play_on(players, 48)
        assert (len(view["rounds"]), view["ply"]) == (1, 48)
        if view["ended"]:  # it goes on after a tie
            for each in players:
                sequel = each.ask("rematch", table_id=table)["id"]
            seats = host.ask("view", table_id=sequel)["seats"]
            assert tuple(each["name"] for each in seats) == NAMES
        host.page.wait_for_timeout(200)
        host.go("")
        host.sees("Open to the internet, through Cloudflare.")
        host.press("Stop")
        host.press(host.page.locator("dialog .primary"))
        expect(host.page.locator(".tunnel")).to_be_hidden()
        assert not edge.is_running


def test_host_is_told_of_a_new_address_while_the_table_fills(devices, sqlite_url, edge):
    own = {"local_token": keys.new_token(), "public_url": f"http://{HOME_NETWORK}"}
    with serving(sqlite_url, **own) as server:
        server.parts.public_url = None
        host = devices(server.url)
        host.ask("start_tunnel")
        host.go(f"table/{host.ask('create_table', seats=['me', 'open', 'open'])['id']}")
        guest = arrive(devices, link_in(host))
        guest.page.get_by_label("Your name").fill("Bo")
        guest.press("Sit down")
        guest.follow("Learn in three minutes")
        host.sees("Bo")
        os.kill(edge.runs[-1]["pid"], signal.SIGKILL)
        host.sees("cloudflared ended.")
        host.sees("The address has changed.")
        host.go(f"table/{host.ask('create_table', seats=['me', 'open'], clock=60)['id']}")
        host.sees("A new table is safer.")


def test_guest_who_is_learning_is_told_that_the_table_is_closed(visit_server, server):
    host, guest = Player(server.url).create("me", "open"), visit_server(PHONE)
    guest.go(f"table/{host.table}")
    guest.follow("New to it?")
    guest.page.locator(".pointed").first.wait_for()
    host.ask("DELETE", "")
    guest.sees("The table is closed")


def test_invitation_is_sent_and_its_guest_learns_while_the_table_fills(visit_server, server):
    host = visit_server(PHONE, script=SHARING)
    made = host.ask("create_table", seats=["me", "open", "open"], name="Ada", rules="finnish")
    host.go(f"table/{made['id']}")
    expect(host.button("Cancel the table")).to_be_in_viewport(ratio=1)
    assert host.button("Send").bounding_box()["y"] < PHONE[1] / 2
    host.press("Send")
    link = f"{host.url}#/table/{made['id']}"
    assert host.page.evaluate("shared") == {"text": "Come and play Cassino", "url": link}
    guest = visit_server(PHONE)
    guest.page.goto(link)
    guest.sees("Ada invites you to Cassino")
    guest.sees("Finnish, to 16")
    expect(guest.page.get_by_role("button")).to_have_text(["Sit down"])
    expect(guest.button("Sit down")).to_be_in_viewport(ratio=1)
    guest.page.get_by_label("Your name").fill("Bo")
    guest.press("Sit down")
    expect(guest.button("Leave the table")).to_be_in_viewport(ratio=1)
    with guest.page.expect_request("**/api/practice") as asked:
        guest.follow("Learn in three minutes")
    assert asked.value.post_data_json["rules"].startswith("finnish")
    guest.page.locator(".pointed").first.wait_for()
    Player(server.url, made["id"]).guest()
    guest.sees("The game has begun")
    guest.page.reload()
    guest.sees("The game has begun")
    guest.follow("To the table")
    guest.page.locator(".stage:not(.practice)").wait_for()
    assert guest.view()["seat"] == 1


def test_preview_has_a_picture_and_no_name_and_takes_nothing(visit_server, server):
    host = Player(server.url).create("me", "open", name="Ada")
    code = host.post("codes", purpose="device").json()["code"]
    chat = visit_server()
    for path in (f"table/{host.table}", f"code/{code}"):
        chat.go(path)
        chat.button("Sit down").wait_for()
        assert "Ada" not in chat.page.locator("head").inner_html()
    assert [each["kind"] for each in host.view()["seats"]] == ["person", "open"]
    assert Player(server.url).post("/codes", code=code).json()["seat"] == 0
    page = httpx.get(server.url, headers={"Accept-Language": "sv"}, trust_env=False).text
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page))
    assert tags["title"] == "Kom och spela Cassino"
    picture = httpx.get(tags["image"], trust_env=False)
    assert picture.headers["content-type"] == "image/jpeg"
    assert len(picture.content) < 300_000  # or WhatsApp leaves it out


@pytest.fixture
def site_with_server(site_folder, server, tmp_path):
    """`scripts/site --server` differs only in the page, where `test_offline.py` looks for it."""
    shutil.copytree(site_folder, tmp_path / "host")
    page = tmp_path / "host" / SUB_PATH / "index.html"
    address = server.url.replace("127.0.0.1", HOME_NETWORK)
    page.write_text(page.read_text().replace('data-server=""', f'data-server="{address}"'))
    with hosting(tmp_path / "host") as running:
        yield running


def test_site_leads_to_its_server_with_name_language_and_rules(devices, site_with_server):
    kept = {
        "name": "Åsa & Bo/2",
        "setup": {"rules": "house:Mormors"},
        "house": [{"title": "Mormors", "base": "finnish@2", "changes": {"target": 30}}],
    }
    player = devices(site_with_server.url, PHONE, service_workers="block")
    player.page.evaluate(
        "(kept) => Object.entries(kept).map(([k, v]) => "
        "localStorage.setItem(`cassino.1.${k}`, JSON.stringify(v)))",
        kept,
    )
    player.page.get_by_label("Language").select_option(label="Svenska")
    player.follow("Med vänner")
    player.press(player.page.locator(".things button").first)
    expect(player.page.get_by_label("Ditt namn")).to_have_value(kept["name"])
    assert player.page.url.startswith(f"http://{HOME_NETWORK}")
    player.press(player.page.locator(".sticky .primary"))
    player.page.locator(".qr").wait_for()
    view = player.view()
    assert (view["rules_title"], view["target"]) == ("Mormors", 30)
    assert (view["rules"].split(",")[0], view["seats"][0]["name"]) == ("finnish", kept["name"])
    player.go("")
    player.page.evaluate("localStorage['cassino.1.name'] = '\"Åsa\"'")
    player.go("lobby")
    expect(player.page.get_by_label("Regler")).to_have_value("Finsk")
    expect(player.page.get_by_label("Ditt namn")).to_have_value(kept["name"])
    assert len(player.page.evaluate("JSON.parse(localStorage['cassino.1.house'])")) == 1


def test_site_alone_offers_a_challenge_of_one_round_that_is_no_rung_of_the_ladder(visit_site):
    player = visit_site(script=SHARING)
    player.follow("With friends")
    player.press("Challenge a friend")
    player.press("Play a round")
    player.page.locator(".stage").wait_for()
    assert "win" in player.play_out()
    view = player.view()
    player.go("friends")
    assert view["target"] == 1
    assert not any(rung["won"] + rung["lost"] for rung in player.ask("ladder")["rungs"])
    player.press("Challenge a friend")
    player.press("Send your last round")
    player.press("Send")
    assert "#/challenge/" in player.page.evaluate("shared.text")
