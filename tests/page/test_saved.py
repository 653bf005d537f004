import json
import shutil

from playwright.sync_api import expect

from cassino import Rules
from tests.page.visitor import Visitor
from tests.released.test_stored import FIRST, read
from tests.servers import serving


def test_what_the_release_kept_in_a_browser_opens_whole(browser, tmp_path):
    shutil.copy(FIRST / "club.db", tmp_path)
    with serving(f"sqlite:///{tmp_path / 'club.db'}", public_url="http://cassino.test") as server:
        person = Visitor(browser, server.url)
        person.page.evaluate("kept => Object.assign(localStorage, kept)", read("browser.json"))
        person.page.reload()
        person.sees("Against Dilly · Mökki · to 12")
        expect(person.page.locator("html.four-colours")).to_have_count(1)
        person.follow("Continue")
        person.sees("Game to 12")
        person.go("")
        with person.page.expect_request("**/api/tables") as asked:
            person.play()
        assert (
            str(Rules.parse(asked.value.post_data_json["rules"]))
            == "finnish,target=12,carry_ties=false"
        )
        person.wait()
        person.go("learn")
        expect(person.page.get_by_role("img", name="done")).to_have_count(1)
        person.go("sheet")
        expect(person.page.locator(".running tr").last.locator("td")).to_have_text(["17", "2"])
        person.sees("North wins!")
        assert person.errors == []


def test_an_older_tab_cannot_wipe_a_newer_round(visit):
    first = visit()
    first.go("sheet")
    first.page.get_by_label("Rules").select_option(label="Stealing Bundles")
    first.press("Start the sheet")
    first.page.locator(".entry").first.wait_for()
    second = first.another_tab()
    second.page.locator(".entry").first.wait_for()
    for person, cards in ((first, "26"), (second, "30")):
        person.page.locator(".entry input").first.fill(cards)
        person.press(person.page.locator("form .primary"))
        person.sees("Round 2")
    second.sees("changed in another tab")
    kept = json.loads(first.page.evaluate("localStorage['cassino.1.sheet']"))
    assert [entry["counts"]["cards"][0] for entry in (*kept["rounds"], kept["draft"])] == [26, 30]


def test_house_rules_ask_before_they_replace_delete_or_never_end(visit):
    person = visit()

    def save(target):
        person.go("house")
        person.page.get_by_label("Points that end the game").fill(target)
        person.press("Save")

    def targets():
        kept = json.loads(person.page.evaluate("localStorage['cassino.1.house']"))
        return [each["changes"]["target"] for each in kept]

    save("12")
    person.button("Play").wait_for()
    for target, question in (("13", "Replace Our rules?"), ("999", "may take over 50 rounds")):
        save(target)
        person.sees(question)
        person.press("Cancel")
    person.press("Delete Our rules")
    person.sees("Delete Our rules?")
    assert targets() == [12]
    person.press("Delete")
    person.button("Play").wait_for()
    assert targets() == []


def test_a_cookie_restores_the_token_and_does_nothing_else(visit_server):
    person = visit_server()
    with person.page.expect_response("**/cookie/token"):
        person.play()
    (cookie,) = person.page.context.cookies()
    assert (cookie["httpOnly"], cookie["sameSite"], cookie["path"]) == (
        True,
        "Strict",
        "/api/cookie",
    )
    person.page.context.add_cookies([cookie | {"path": "/"}])
    assert person.page.evaluate("fetch('api/tables').then((answer) => answer.status)") == 401
    person.go("")
    person.page.evaluate("localStorage.clear()")
    person.page.reload()
    person.sees("Continue")


def test_a_whole_link_will_do_for_a_code(visit_server):
    host, guest = visit_server(), visit_server()
    table = host.ask("create_table", seats=["me", "open"])["id"]
    guest.go("friends")
    guest.page.get_by_label("Code").press_sequentially(f"Come: {host.url}#/table/{table}.")
    guest.page.keyboard.press("Enter")
    guest.page.wait_for_url(f"**/table/{table}")
