"""Two people at one phone: neither is ever shown the other's hand."""

from playwright.sync_api import expect

from tests.page.visitor import PHONE

# Every hand card that is ever drawn from now on.
WATCH = """() => {
  window.drawn = new Set();
  new MutationObserver(() => document.querySelectorAll(".hand .piece")
    .forEach((piece) => drawn.add(piece.dataset.cards))
  ).observe(document.body, {subtree: true, childList: true});
}"""


def sit(person, plies):
    made = person.ask("create_table", seats=["me", "me"], names=["N", "S"], dealer=1, helps=True)
    place = {"table_id": made["id"]}
    for ply in range(plies):
        move = person.ask("legal_moves", **place, seat=ply % 2)["moves"][0]
        person.ask("play", **place, seat=ply % 2, ply=ply, move=move)
    person.page.evaluate(WATCH)
    person.go(f"table/{made['id']}")
    return place


def test_nothing_but_its_button_lifts_the_cover(visit):
    person = visit(PHONE)
    sit(person, 0)
    person.page.evaluate("""() => new MutationObserver(() =>
        document.querySelector(".cover .primary")?.click()
    ).observe(document.body, {childList: true})""")
    person.sees("Pass to N")
    for _ in range(3):
        person.page.keyboard.press("Escape")
    expect(person.button("I am N")).to_be_enabled()
    assert person.page.evaluate("drawn.size") == 0
    person.press("I am N")
    expect(person.page.locator(".hand .piece")).to_have_count(4)
    person.take_turn()
    person.sees("Pass to S")
    person.press("Home")
    expect(person.page.locator("dialog")).to_have_count(0)


def test_after_the_count_no_hand_is_dealt_face_up(visit):
    person = visit(PHONE)
    sit(person, 47)
    person.press("I am S")
    expect(person.page.locator("dialog")).to_have_count(0)
    person.take_turn()
    person.button("Next round").wait_for()
    person.page.evaluate("drawn.clear()")
    person.press("Next round")
    expect(person.button("I am S")).to_be_enabled()  # who also plays first now
    assert person.page.evaluate("drawn.size") == 0
    person.press("I am S")
    expect(person.page.locator(".my-turn .hand .piece")).to_have_count(4)


def test_undo_stops_at_the_deal(visit):
    person = visit(PHONE)
    place = sit(person, 9)
    assert [person.view(seat=seat)["can_undo"] for seat in (0, 1)] == [True, False]
    assert person.ask("undo", **place, seat=1, ply=9) == "nothing_to_undo"


def test_drumming_on_the_screen_lifts_no_cover(visit_server):
    person = visit_server(PHONE)
    person.follow("With friends")
    person.press("Stealing Bundles")
    box = person.page.locator(".cover .primary").bounding_box()
    for _ in range(12):
        person.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        person.page.wait_for_timeout(100)
    expect(person.page.locator(".cover .portrait")).to_be_visible()
    person.press("I am Player 1")
    expect(person.page.locator(".hand .piece:visible")).to_have_count(4)
