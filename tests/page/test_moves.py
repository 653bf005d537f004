import hashlib

import pytest
from playwright.sync_api import expect

from tests.games import dealt, played
from tests.page.visitor import PHONE

FOURS = ("4C 4D 8H KC", "4S 8D 5H 3S", "QC QD JC JD")


@pytest.fixture
def person(visit):
    visitor = visit()
    visitor.open_game(dealt(*FOURS))
    return visitor


def set_pace(person, pace):
    person.page.evaluate(f"async () => {person.module('ui/settings.js')}.settings.pace = {pace}")


def moves(person):
    events = person.view(since=0)["events"]
    return [event["move"] for event in events if event["type"] == "move" and event["seat"] == 0]


@pytest.mark.parametrize("order", [("4C", "4S"), ("4S", "4C")])
def test_the_page_never_guesses(person, order):
    person.choose(*order)
    person.offers("Take", "Call 4s", "Build 8")
    assert moves(person) == []
    person.press("Call 4s")
    expect(person.page.locator(".call .badge")).to_have_text("4sYou")


def test_dragging_chooses_both_cards(person):
    person.piece("4C").drag_to(person.piece("4S"))
    person.offers("Take", "Call 4s", "Build 8")


def test_a_hand_card_lights_what_it_could_use_and_offers_to_take_all(person):
    person.choose("8H")
    person.offers("Take all")
    expect(person.page.locator(".felt .marked")).to_have_count(3)
    person.choose("5H", "4S")
    person.sees("5 + 4 = 9. 4♠ and 5♥ make 9, not 8.")


def test_leaving_a_card_asks_once_and_a_double_tap_does_not_answer(person):
    person.choose("8H", "8D")
    person.button("Take").dblclick()
    person.sees("Leave 3♠ and 5♥ behind?")
    assert moves(person) == []
    person.press("Take anyway")
    person.wait()
    assert moves(person) == ["8Hx8D"]


def test_a_double_tap_plays_once_and_cards_keep_their_places(visit):
    person = visit()
    person.open_game(dealt(*FOURS))
    before = person.piece("3S").bounding_box()
    person.choose("8H", "8D")
    person.button("Take").dblclick()
    person.wait()
    assert moves(person) == ["8Hx8D"]
    assert person.piece("3S").bounding_box() == before


def test_undo_and_a_reload_go_on_from_the_right_place(person):
    person.choose("KC")
    person.press("Trail")
    person.wait()
    before = person.piece("JC").bounding_box()
    person.page.reload()
    person.sees("Dilly: J♣ trails.")
    assert person.piece("JC").bounding_box() == before
    person.press("Undo")
    expect(person.page.locator(".hand .piece")).to_have_count(4)
    person.follow("Home")
    person.follow("Continue")
    person.choose("KC")
    person.offers("Trail")


def test_undo_works_while_the_reply_is_still_being_shown(visit):
    person = visit(settings={"pace": 1})
    person.open_game(dealt(*FOURS))
    for card in ("4C", "KC"):
        person.choose(card)
        person.press(person.page.locator(".actions .button").first)
    person.press("Undo")
    expect(person.page.locator("aside .undo")).to_have_count(1)


def test_another_seats_card_is_shown_face_up_until_a_tap_skips(visit):
    person = visit(PHONE)
    person.open_game(dealt("4C 4D 8H KC", "4S 8D 5H 3S", "5C QD JC JD"))
    set_pace(person, 2)
    person.choose("KC")
    person.press("Trail")
    expect(person.page.locator(".spotlit")).to_have_attribute("data-cards", "5H")
    set_pace(person, 999)
    expect(person.page.locator(".air .card").first).to_be_visible()
    person.page.touchscreen.tap(180, 470)
    person.wait()
    expect(person.piece("5H")).to_have_count(0)


def test_a_hint_selects_its_cards_and_the_tracker_counts(person):
    person.press("Hint")
    person.press(person.page.locator(".notice .button"))
    person.press(person.page.locator("dialog .entry").first)
    expect(person.page.locator('.hand [aria-pressed="true"]')).to_have_count(1)
    person.page.keyboard.press("Escape")
    person.press("Menu")
    person.press("Show the tracker")
    person.choose("8H")
    person.press("Take all")
    expect(person.page.get_by_role("img", name="8: 2 cards gone")).to_be_visible()


def test_the_fingerprint_shown_first_fits_the_deck_shown_last(visit_server):
    person = visit_server()
    person.open_game(played(moves=46, names=["North", "Beginner"]))
    person.press("Menu")
    person.press("Fair deal")
    promised = person.page.locator("dialog code").inner_text()
    person.press("Close")
    person.take_turn()
    person.page.get_by_text("Check this deal").click()
    secret = person.page.locator("dialog code").first.inner_text()
    assert hashlib.sha256(secret.encode()).hexdigest() == promised
    person.press("Play this deal from the other seat")
    expect(person.page.locator("aside .move")).to_have_count(1)
    assert person.view()["hand"] == list(map(str, played(moves=0).round.hands[1]))


def test_house_rules_are_saved_by_name_and_played(visit):
    person = visit(PHONE)
    person.follow("Change")
    person.follow("House rules")
    person.page.get_by_label("Card values").select_option(index=2)
    person.page.get_by_label("Cards add up").uncheck()
    person.page.get_by_label("Name", exact=True).fill("<b>Sunday</b>")
    person.press("Save")
    person.sees("need cards to add up")
    person.press("Close")
    person.page.get_by_label("Card values").select_option(index=0)
    person.press("Save")
    person.sees("Against Casual · <b>Sunday</b> · to 21")
    person.press("Play")
    person.press("Rules")
    person.sees("A card takes table cards that match it")
    assert person.view()["rules"] == "standard,sums=false"


@pytest.mark.parametrize("rules", ["standard", "bundles"])
def test_a_lost_answer_is_told_and_can_be_asked_for_again(visit_server, rules):
    person = visit_server(PHONE)
    person.open_game(dealt(*FOURS, rules=rules))
    person.page.route("**/selection*", lambda route: route.abort(), times=1)
    person.choose("KC")
    expect(person.page.locator(".message")).to_contain_text("The server did not answer")
    assert person.page.locator(".message").bounding_box()["width"] > 100
    person.press("Try again")
    person.page.locator("[data-move]").wait_for()
    expect(person.page.locator(".troubled")).to_have_count(0)
