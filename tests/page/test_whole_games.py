import re

from playwright.sync_api import expect

from cassino import Game
from tests.games import played
from tests.page.visitor import PHONE


def check_result(person, heading):
    view = person.view()
    assert heading.startswith("You") == (view["winner"] == 0)
    totals = person.page.locator(".podium b")
    expect(totals).to_have_text([str(total) for total in view["totals"]])
    return view


def test_a_game_to_21_by_mouse_then_its_record_history_and_rematch(visit, tmp_path):
    person = visit()
    assert person.page.evaluate("isSecureContext") != person.has_server
    person.play()
    view = check_result(person, person.play_out())
    assert max(view["totals"]) >= 21
    expect(person.page.locator("aside .move")).to_have_count(48 * len(view["rounds"]))

    person.press("Rematch")
    person.page.wait_for_url(lambda url: view["id"] not in url)
    person.wait()
    assert person.view()["totals"] == [0, 0]
    person.follow("Home")
    person.press(person.page.locator(".places a").last)
    expect(person.page.locator(".glance b").first).to_have_text(str(1 - view["winner"]))
    person.follow("History")
    expect(person.page.locator(".figures tbody th")).to_have_text(["Otto"])
    person.go(f"analysis/{view['id']}")
    person.press("Forward one step")
    person.sees("Round 1, move 2")
    person.press("Menu")
    with person.page.expect_download() as download:
        person.press("Download the record")
    download.value.save_as(tmp_path / "game.txt")
    assert list(Game.loads((tmp_path / "game.txt").read_bytes()).totals) == view["totals"]
    person.go("history")
    person.page.get_by_label("Record file").set_input_files(tmp_path / "game.txt")
    person.sees("Round 1, move 1")


def test_partners_by_touch_on_a_phone(visit):
    person = visit(PHONE)
    person.follow("Change")
    person.pick("Seats", "4")
    person.pick("Game to", "11")
    person.pick("The computer's level", "Dilly")
    person.press("Play")
    view = check_result(person, person.play_out())
    assert (view["sides"], view["target"]) == ([0, 1, 0, 1], 11)
    person.follow("Home")
    person.sees("4 players · Standard · to 11")


def test_a_game_by_keyboard_alone_is_announced(visit_server):
    person = visit_server()
    page, keys = person.page, person.page.keyboard

    def tab_to(target):
        while not target.evaluate("each => each === document.activeElement"):
            keys.press("Tab")

    def take_turn():
        expect(page.locator(".hand .piece:focus")).to_have_count(1)
        for _ in range(4):
            keys.press("Space")
            person.wait()
            if page.locator(".actions .button").count():
                tab_to(page.locator(".actions .button").first)
                return keys.press("Enter")
            keys.press("ArrowRight")
        raise AssertionError("no card offers a move")

    tab_to(page.get_by_role("link", name="Change"))
    keys.press("Enter")
    tab_to(page.get_by_label("21", exact=True))
    keys.press("ArrowLeft")
    tab_to(person.button("Play"))
    keys.press("Enter")
    expect(page.locator("#spoken")).to_contain_text(
        re.compile(r"Your turn\. (Table: |The table is empty\.)")
    )
    view = check_result(person, person.play_out(take_turn, lambda _: keys.press("Enter")))
    assert view["target"] == 11
    spoken = page.locator("#spoken").text_content()
    assert " of " in spoken
    assert not set("♣♦♥♠") & set(spoken)


def test_stealing_bundles_is_one_tap_away_and_animates_to_its_end(visit_site):
    person = visit_site(PHONE, settings={"pace": 0.02})
    person.press("Stealing Bundles")
    person.wait()
    assert person.page.locator(".hand .piece").first.bounding_box()["width"] > 55
    person.take_turn()
    person.open_game(played("bundles", moves=40))
    person.play_out()
    sizes = [pile["size"] for pile in person.view()["piles"]]
    expect(person.page.locator(".bundles b")).to_have_text([str(size) for size in sizes])


def test_a_shared_device_shows_no_hand_between_turns(visit):
    person = visit(PHONE)
    person.follow("Change")
    person.page.get_by_label("Opposite you", exact=True).select_option(
        label="Someone on this device"
    )
    person.page.get_by_label("Their name").fill("South")
    person.page.get_by_label("Your name").fill("North")
    person.page.get_by_label("Who deals first").select_option(label="Opposite you")
    person.press("Play")
    for turn in range(10):
        name = ("North", "South")[turn % 2]
        person.sees(f"Pass to {name}")
        expect(person.page.locator(".hand .piece:visible")).to_have_count(0)
        person.press(f"I am {name}")
        expect(person.page.locator("dialog")).to_have_count(0)
        shown = [p.get_attribute("data-cards") for p in person.page.locator(".hand .piece").all()]
        assert shown == person.view(seat=turn % 2)["hand"]
        person.take_turn()
    person.go(f"analysis/{person.table}")
    person.sees("It can be analysed once it is finished.")
    assert person.ask("study_table", table_id=person.table, in_play=True) == "no_round"
