import base64
import json
import time

import pytest
import sqlalchemy as sql
from py_vapid import Vapid02

from cassino.server.live.tables import LiveTables
from cassino.server.push import operations, sending
from cassino.service import play
from cassino.service.caller import Caller
from cassino.storage.schema import alerts as rows
from cassino.storage.schema import subscriptions, tables
from cassino.storage.subscriptions import Subscription
from cassino.tables import alerts, keys
from tests.servers import Player, eventually, refusal, serving

DAY = 86_400


def subscribed(player, inbox, **headers):
    answer = player.ask("PUT", "/me/subscription", headers, json=inbox.subscription)
    assert answer.status_code == 200, answer.text
    return inbox


def pair(url, **terms):
    """The host is to move."""
    host = Player(url).create("me", "open", name="Ada", **terms)
    return host, host.guest(name="Bo")


def run(server, statement):
    with server.parts.tables.database.writing() as db:
        result = db.execute(statement)
        return result.all() if result.returns_rows else None


def settle(server):
    """Until all that is due has been claimed, and sent."""
    waiting = sql.select(rows).where(~rows.c.is_spent, rows.c.kind != "clock")
    eventually(lambda: not run(server, waiting))
    time.sleep(0.1)
    eventually(lambda: not any(each.is_alive() for each in server._notifier._sending))


def test_turn_is_pushed_signed_in_the_devices_language_with_no_card(new_inbox, server):
    host, guest = pair(server.url, clock=DAY)
    inbox = subscribed(guest, new_inbox(), **{"Accept-Language": "sv"})
    assert guest.get("/me").json()["is_notified"]
    host.move()
    assert inbox.next() == {"title": "Din tur", "body": "Vid bordet med: Ada.", "table": host.table}
    [headers] = inbox.headers
    assert Vapid02.verify(headers["Authorization"])
    token, key = headers["Authorization"].removeprefix("vapid t=").split(",k=")
    assert key == guest.get("/push-key").json()["key"]
    claims = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
    assert inbox.subscription["endpoint"].startswith(claims["aud"])
    assert int(headers["TTL"]) >= DAY
    assert host.table not in str(headers)


def test_each_turn_is_sent_once_whichever_process_stored_it(new_inbox, database_url):
    with serving(database_url) as one, serving(database_url) as other:
        host, guest = pair(one.url)
        inbox, terminal = subscribed(guest, new_inbox()), LiveTables(database_url)
        for nth in range(6):
            host.url = (one, other)[nth % 2].url
            if nth < 4:
                host.move()
            else:
                ply, move = host.view()["ply"], host.get("moves").json()["moves"][0]
                play.play(Caller(terminal, keys.player_of(host.token)), host.table, ply, move)
            assert inbox.next()["title"] == "Your turn"
            guest.move()
        terminal.close()
        settle(one)
        settle(other)
    assert len(inbox.messages) == 6


def test_turn_that_was_seen_or_played_and_a_solo_game_send_nothing(new_inbox, server, monkeypatch):
    monkeypatch.setattr(alerts, "TO_BE_SEEN", 60)
    host, guest = pair(server.url)
    inbox = subscribed(guest, new_inbox())
    for answer in (lambda: guest.ask("DELETE", f"/me/news/{guest.table}"), guest.move):
        if host.view()["turn"] == 1:
            guest.move()
        host.move()
        answer()
        run(server, rows.update().where(~rows.c.is_spent).values(due=0))
        settle(server)
    monkeypatch.setattr(alerts, "TO_BE_SEEN", 0)
    guest.create("me", "random").move()
    guest.my_turn()
    settle(server)
    assert inbox.messages == []


def test_clock_is_warned_of_once_and_later_if_time_was_given_back(new_inbox, server):
    host, _ = pair(server.url, clock=DAY)
    inbox = subscribed(host, new_inbox())  # in the middle of their turn
    warning = sql.select(rows.c.due).where(rows.c.kind == "clock")
    [(due,)] = run(server, warning)
    assert due == pytest.approx(host.view()["deadline"] - 4 * 3600)
    host.ask("DELETE", f"/me/news/{host.table}")
    run(server, rows.update().values(due=1))
    eventually(lambda: run(server, warning) == [(due,)])
    run(server, tables.update().values(deadline=time.time() + 3 * 3600))
    run(server, rows.update().values(due=time.time()))
    assert inbox.next()["title"] == "3 hours left to move"
    settle(server)
    assert len(inbox.messages) == 1


def test_nudge_ending_and_rematch_are_pushed_but_cannot_pester(new_inbox, server):
    host, guest = pair(server.url, clock=DAY)
    assert guest.post("nudge").json() == {"result": "unreachable"}
    inbox = subscribed(host, new_inbox())
    assert refusal(host.post("nudge")) == (409, "not_away")
    stranger = Player(server.url).create("me", "random")
    assert refusal(stranger.post(f"/tables/{host.table}/nudge")) == (403, "not_your_seat")
    assert guest.post("nudge").json() == {"result": "sent"}
    assert inbox.next()["title"] == "A nudge: it is your turn"
    assert guest.post("nudge").json() == {"result": "too_soon"}
    run(server, rows.update().where(rows.c.kind == "nudge").values(due=1))
    eventually(lambda: guest.post("nudge").json() == {"result": "sent"})
    inbox.next()
    guest.post("resign")
    assert inbox.next()["title"] == "Your game has ended"
    guest.post("rematch")
    assert inbox.next()["title"] == "A rematch?"
    guest.ask("DELETE", "rematch")
    guest.post("rematch")
    settle(server)
    assert inbox.unread == []
    theirs = subscribed(guest, new_inbox())
    sequel = host.post("rematch").json()["id"]
    assert theirs.next() == {
        "title": "Your turn",
        "body": "At the table with: Ada.",
        "table": sequel,
    }


def test_blocked_player_cannot_nudge(new_inbox, server):
    host, guest = pair(server.url)
    subscribed(host, new_inbox())
    host.post("/me/blocks", table_id=host.table, seat=1)
    assert guest.post("nudge").json() == {"result": "unreachable"}


def test_service_that_hangs_delays_no_move_and_no_other_message(new_inbox, server):
    host, guest = pair(server.url)
    hung, sound = subscribed(guest, new_inbox()), subscribed(host, new_inbox())
    hung.flowing.clear()
    for nth in range(3):
        host.move()
        eventually(lambda: len(hung.headers) > nth)  # noqa: B023
        guest.move()
        sound.next()
    assert hung.messages == []


@pytest.mark.parametrize(
    ("statuses", "tries", "arrives", "is_kept"),
    [
        ([410], 1, False, False), ([404], 1, False, False), ([503, 429], 3, True, True),
        ([500], 1, False, True), ([307], 1, False, True), ([503] * 9, 4, False, True),
    ],
)  # fmt: skip
def test_failing_service(new_inbox, server, monkeypatch, statuses, tries, arrives, is_kept):
    monkeypatch.setattr(sending, "RETRY", sending.RETRY.new(backoff_factor=0))
    host, guest = pair(server.url)
    inbox = subscribed(guest, new_inbox())
    inbox.statuses = list(statuses)
    host.move()
    eventually(lambda: inbox.headers)
    settle(server)
    assert (len(inbox.headers), bool(inbox.messages)) == (tries, arrives)
    assert guest.get("/me").json()["is_notified"] == is_kept


def test_subscription_follows_a_link_and_goes_with_its_device(new_inbox, database_url):
    with serving(database_url) as server:
        host, guest = pair(server.url)
        phone = Player(server.url, token=host.post("/players").json()["token"])
        inboxes = [subscribed(each, new_inbox()) for each in (guest, phone)]
        phone.post("/me/devices", code=guest.post("/me/codes").json()["code"], confirmed=True)
        host.move()
        assert [each.next()["title"] for each in inboxes] == ["Your turn"] * 2
        [other] = [each for each in guest.get("/me").json()["devices"] if not each["is_this"]]
        guest.ask("DELETE", f"/me/devices/{other['id']}")
        overtaken = Subscription("https://example.test/", "", "", "en")
        player, device = (keys.player_of(each.token) for each in (guest, phone))
        server.parts.tables.players.subscribe(player, device, overtaken)
        endpoints = sql.select(subscriptions.c.endpoint)
        assert run(server, endpoints) == [(inboxes[0].subscription["endpoint"],)]
        subscribed(host, inboxes[0])  # the same browser, with another token
        assert not guest.get("/me").json()["is_notified"]
        host.ask("DELETE", "/me/subscription")
        subscribed(guest, new_inbox())
        guest.ask("DELETE", "/me")
        assert run(server, endpoints) == run(server, sql.select(rows)) == []


KNOWN = [
    "https://fcm.googleapis.com/fcm/send/a:b-c",
    "https://updates.push.services.mozilla.com/wpush/v2/gAAAA",
    "https://wns2-par02p.notify.windows.com/w/?token=BQ%2b",
    "https://web.push.apple.com/QGuQ",
]
OTHER = [
    "http://fcm.googleapis.com/a", "https://fcm.googleapis.com:8443/a", "https://127.0.0.1/a",
    "https://fcm.googleapis.com@example.test/a", "https://fcm.googleapis.com.example.test/a",
    "https://example.test/.push.apple.com/a", "https://example.test\\.push.apple.com/a",
    "https://example.test#.push.apple.com/a", "https://fcm.googleapis.com/a\r\nHost: b", "",
]  # fmt: skip


def test_only_the_browsers_own_push_services_are_known():
    assert [each for each in KNOWN + OTHER if operations.SERVICES.fullmatch(each)] == KNOWN


def test_unusable_subscription_is_refused(new_inbox, server):
    player, sound = Player(server.url).create("me", "random"), new_inbox().subscription
    off_the_curve = {**sound["keys"], "p256dh": "B" + "A" * 86}
    for changes in ({"endpoint": f"{server.url}api/health"}, {"keys": off_the_curve}):
        answer = player.ask("PUT", "/me/subscription", json=sound | changes)
        assert refusal(answer) == (422, "bad_subscription")
