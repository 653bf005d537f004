import shutil

from playwright.sync_api import expect

from tests.page.visitor import Visitor
from tests.released.test_stored import FIRST, read
from tests.servers import serving


def test_what_the_release_kept_in_a_browser_opens_whole(browser, kernel, tmp_path):
    shutil.copy(FIRST / "club.db", tmp_path)
    with serving(f"sqlite:///{tmp_path / 'club.db'}", public_url="http://cassino.test") as server:
        person = Visitor(browser, server.url)
        person.page.evaluate("kept => Object.assign(localStorage, kept)", read("browser.json"))
        person.page.reload()
        person.sees("Against Beginner · Mökki · to 12")
        expect(person.page.locator("html.four-colours")).to_have_count(1)
        person.follow("Continue")
        person.sees("Game to 12")
        person.go("learn")
        expect(person.page.get_by_role("img", name="done")).to_have_count(1)
        person.go("sheet")
        expect(person.page.locator(".running tr").last.locator("td")).to_have_text(["17", "2"])
        person.sees("North wins!")
        assert person.errors == []
