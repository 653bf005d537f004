"""Slow games. The browser's push service is a stand-in, and all else is the page's own."""

import json

import pytest
from playwright.sync_api import expect

from cassino.tables import alerts
from tests.page.visitor import PHONE
from tests.servers import Player, eventually

AN_IPHONE = "delete window.PushManager; navigator.standalone = false"
A_PUSH_MANAGER = """
  const get = () => localStorage.allowed ?? "default";
  Object.defineProperty(Notification, "permission", { get });
  Notification.requestPermission = async () => (localStorage.allowed = "granted");
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) });
"""
RECORDING = """() => {
  self.shown = [];
  registration.showNotification = async (title, options) => shown.push({ title, ...options });
}"""
PUSHING = """(data) =>
  dispatchEvent(Object.assign(new PushEvent("push", { data }), { waitUntil() {} }))"""
TAPPING = """([nth, isClosed]) => new Promise((done) => {
  clients.openWindow = async (address) => done(new URL(address, location).href);
  const event = new Event("notificationclick");
  event.notification = { ...shown[nth], close() {} };
  event.waitUntil = (work) => isClosed || work.catch(() => {}).then(() => done(null));
  dispatchEvent(event);
  setTimeout(() => done("about:nothing-opened"), 30_000);
})"""


class Phone:
    def __init__(self, devices, server, inbox):
        self.inbox, self.elsewhere = inbox, f"{server.url}api/health"
        script = A_PUSH_MANAGER % json.dumps(inbox.subscription)
        self.player = devices(server.url.replace("127.0.0.1", "localhost"), PHONE, script=script)
        self.page = self.player.page

    def pocket(self):
        self.page.goto(self.elsewhere)

    def receive(self, *, is_closed=True):
        """Have the service worker show the next message, and tap it."""
        message, [worker] = self.inbox.next(), self.page.context.service_workers
        worker.evaluate(RECORDING)
        worker.evaluate(PUSHING, json.dumps(message))
        if address := worker.evaluate(TAPPING, [0, is_closed]):
            self.page.goto(address)
        return worker.evaluate("shown[0].title")


@pytest.fixture
def phone(new_inbox, devices, server):
    return lambda: Phone(devices, server, new_inbox())


def test_slow_game_is_played_from_its_notifications_alone(phone):
    phones = ada, bo = phone(), phone()
    ada.player.follow("With friends")
    ada.player.follow("A move a day")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.page.get_by_label("Who deals first").select_option(label="Opposite you")
    ada.player.pick("Britain and North America", "Stealing Bundles")
    ada.player.press("Make the table")
    ada.player.press("Tell me when it is my turn")
    expect(ada.player.button("Tell me when it is my turn")).to_be_hidden()
    link, table = ada.page.url, ada.player.table
    ada.pocket()
    bo.page.goto(link)
    bo.player.sees("1 day a move")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.player.press("Sit down")
    bo.player.press("Yes")
    expect(bo.page.locator(".notice")).not_to_contain_text("Shall this device")
    bo.pocket()
    turns = 0
    while True:
        called = eventually(lambda: [each for each in phones if each.inbox.unread])
        if (title := called[0].receive()) != "Your turn":
            break
        player, turns = called[0].player, turns + 1
        assert player.table == table
        player.wait()
        while player.page.locator("dialog[open]").count():  # the count, after a tie
            player.press(player.page.locator("dialog footer .button").first)
            player.wait()
        with player.page.expect_response("**/moves") as answer:
            player.take_turn()
        called[0].pocket()
        assert answer.value.ok
    assert title == "Your game has ended"
    assert turns == called[0].player.view()["ply"] >= 48
    called[0].player.play_out()
    called[0].player.press("Rematch")
    called[0].player.button("Withdraw").wait_for()
    called[0].player.go("")
    [other] = [each for each in phones if each is not called[0]]
    with other.page.expect_response("**/me/subscription"):
        other.player.go("learn")
    assert other.receive(is_closed=False) == "A rematch?"
    other.player.press("Rematch")
    expect(other.page).not_to_have_url(link)


def test_player_who_is_looking_is_not_notified(phone, server, monkeypatch):
    monkeypatch.setattr(alerts, "TO_BE_SEEN", 60)
    host, bo = Player(server.url).create("me", "open"), phone()
    bo.player.ask("sit_down", table_id=host.table)
    bo.player.go("me")
    with bo.page.expect_response("**/me/subscription"):
        bo.page.get_by_label("Tell me when it is my turn").click()
    bo.player.go(f"table/{host.table}")
    bo.page.locator(".stage").wait_for()
    with bo.page.expect_response(f"**/me/news/{host.table}"):
        host.move()
    bo.player.go("me")
    with bo.page.expect_response("**/me/subscription"):
        bo.page.get_by_label("Tell me when it is my turn").click()
    assert not bo.player.ask("me")["is_notified"]


def test_iphone_is_told_to_install_and_the_app_is_the_same_player(devices, server):
    origin = server.url.replace("127.0.0.1", "localhost")
    host = Player(server.url).create("me", "open", clock=86_400)
    safari = devices(origin, PHONE, script=AN_IPHONE)
    with safari.page.expect_response(lambda each: "set-cookie" in each.all_headers()):
        safari.ask("sit_down", table_id=host.table, name="Bo")
    safari.go(f"table/{host.table}")
    safari.press("Yes")
    safari.sees("Add to Home Screen")
    manifest = safari.page.request.get(f"{server.url}manifest.json").json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", ".")
    assert all(safari.page.request.get(server.url + each["src"]).ok for each in manifest["icons"])
    # Installing copies the cookies, and nothing else.
    cookies = {"cookies": safari.page.context.cookies(), "origins": []}
    app = devices(origin, PHONE, storage_state=cookies)
    app.follow("Continue")
    assert app.view()["seat"] == 1


def test_nudge_reaches_a_player_who_is_away_or_gives_a_link(phone, server, new_inbox, monkeypatch):
    monkeypatch.setattr("cassino.tables.presence.AWAY", 0.2)
    host, bo = Player(server.url).create("me", "open", name="Ada"), phone()
    bo.player.ask("sit_down", table_id=host.table)
    bo.player.go(f"table/{host.table}")
    bo.player.press("No")
    bo.player.press("Nudge")
    bo.player.sees("Ada gets no notifications")
    bo.player.press("Close")
    host.ask("PUT", "/me/subscription", json=(inbox := new_inbox()).subscription)
    bo.player.press("Nudge")
    bo.player.sees("Ada has been nudged.")
    assert inbox.next()["title"] == "A nudge: it is your turn"
