import hashlib

import pytest
from playwright.sync_api import expect

from tests.games import against_greedy, dealt, played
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
    person.offers("Take", "Call 4s", "Build 8", "Call 8s")
    assert moves(person) == []
    person.press("Call 4s")
    expect(person.page.locator(".call .badge b")).to_have_attribute("data-text", "4s")


def test_a_drop_that_could_mean_several_moves_asks_with_their_cards(person):
    person.drag("4C", "4S")
    person.offers("Take", "Call 4s", "Build 8", "Call 8s")
    expect(person.page.locator(".offers .button").last.locator(".small-card")).to_have_count(4)
    assert moves(person) == []


def test_a_drop_shows_what_it_would_do_and_then_does_it(person):
    person.drag("8H", "5H", drop=False)
    expect(person.piece("8H")).to_have_attribute("data-tip", "Take")
    expect(person.page.locator(".felt .marked")).to_have_count(2)
    assert moves(person) == []
    person.page.mouse.up()
    expect(person.page.locator("aside .move")).to_have_count(2)
    person.drag("KC", "felt")
    expect(person.page.locator("aside .move")).to_have_count(4)
    assert moves(person) == ["8Hx3S+5H+8D", "KC"]


def test_no_slip_costs_a_move(person):
    person.drag("KC", "away")
    expect(person.page.locator('[aria-pressed="true"], .dragged')).to_have_count(0)
    person.drag("KC", "felt", drop=False)
    person.page.keyboard.press("Escape")
    person.page.mouse.up()
    expect(person.page.locator(".dragged")).to_have_count(0)
    person.drag("KC", "5H")
    person.page.locator(".troubled").wait_for()
    person.offers("Trail")
    box = person.piece("4D").bounding_box()
    person.piece("4D").hover()
    person.page.mouse.down()
    person.page.mouse.move(box["x"] + 9, box["y"] + 9)  # a shaky tap
    person.page.mouse.up()
    expect(person.piece("4D")).to_have_attribute("aria-pressed", "true")
    person.piece("8H").dblclick()
    person.offers("Take")
    assert moves(person) == []


def test_a_second_tap_plays_unless_moves_are_confirmed(visit_server):
    for is_confirming in (False, True):
        person = visit_server(PHONE, settings={"confirmMoves": is_confirming})
        person.open_game(dealt(*FOURS))
        person.choose("KC")
        person.page.wait_for_timeout(450)
        person.press(person.piece("KC"))
        expect(person.page.locator('[aria-pressed="true"]')).to_have_count(0)
        assert moves(person) == ["KC"] * (not is_confirming)
    person.drag("8H", "8D")
    person.offers("Take all", "Take")
    assert moves(person) == []


def test_a_hand_card_offers_its_likeliest_moves_and_a_wrong_sum_is_explained(person):
    person.choose("4C")
    person.offers("Take", "Call 8s", "Call 4s")
    person.choose("8H")
    expect(person.page.locator(".felt .marked")).to_have_count(3)
    person.choose("5H", "4S")
    person.sees("5 + 4 = 9. 4♠ and 5♥ make 9, not 8.")


def test_leaving_a_card_asks_once_and_a_double_tap_does_not_answer(person):
    before = person.piece("3S").bounding_box()
    person.choose("8H", "8D")
    person.button("Take").dblclick()
    person.sees("Leave 3♠ and 5♥ behind?")
    assert moves(person) == []
    person.button("Take anyway").dblclick()
    expect(person.page.locator("aside .move")).to_have_count(2)
    assert moves(person) == ["8Hx8D"]
    assert person.piece("3S").bounding_box() == before


def test_keys_say_the_table_and_enter_plays_the_only_move(visit_server):
    person = visit_server()
    person.open_game(dealt(*FOURS))
    keys, said = person.page.keyboard, person.page.locator("#spoken p").last
    keys.press("3")
    expect(said).to_contain_text("Lit: 3 of spades, 5 of hearts and 8 of diamonds.")
    keys.press("Enter")
    expect(said).to_have_text("Your turn.")
    answers = {
        "t": "Table: 4 of spades and jack of clubs.",
        "h": "Hand: 4 of clubs, 4 of diamonds and king of clubs.",
        "s": "You: 0 points, 4 cards and 1 spade. Dilly: 0 points, 0 cards and 0 spades.",
        "l": "Dilly: jack of clubs trails.",
    }
    for key, answer in answers.items():
        keys.press(key)
        expect(said).to_have_text(answer)


def test_a_move_stays_in_view_and_can_be_seen_again(visit_server):
    person = visit_server(PHONE)
    person.open_game(dealt("4C 4D 8H KC", "4S 8D 5H AS", "6C QD JC JD"))
    person.drag("KC", "felt")
    chip = person.page.locator(".north .move")
    expect(chip.locator(".small-card")).to_have_count(3)
    expect(person.page.locator(".so-far")).to_have_text(["", "+1"])
    before = person.piece("4S").bounding_box()
    person.press(chip)
    expect(person.page.locator(".spotlit")).to_have_count(2)
    person.page.keyboard.press("Escape")
    person.wait()
    assert (person.piece("5H").count(), person.piece("4S").bounding_box()) == (0, before)
    person.drag("8H", "8D")
    expect(person.page.locator(".piece.new")).to_have_attribute("data-cards", "JC")


def test_the_count_shows_no_total_before_its_rows(visit_server):
    person = visit_server(PHONE, settings={"pace": 0.01})
    person.open_game(against_greedy(played(moves=46)))
    person.page.evaluate("document.documentElement.style.setProperty('--pace', 99)")
    person.take_turn()
    for part in (".itemised tbody tr", ".outcome"):
        expect(person.page.locator(part).last).to_have_css("opacity", "0")
    expect(person.page.locator(".total")).to_have_text(["0", "0"])
    person.press(person.page.locator("dialog h2"))
    expect(person.page.locator(".outcome")).to_have_css("opacity", "1")
    points = person.view()["rounds"][0]["points"]
    expect(person.page.locator(".lane b")).to_have_text([str(each) for each in points])
    person.sees("You win the round!" if points[0] > points[1] else "wins the round.")


LAYOUTS = """async () => {
  const { arranged, BARE } = LAYOUT;
  let [layout, pieces, seed, faults] = [BARE, [], 1, []];
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  for (let step = 0; step < 2000; step++) {
    const isArrival = pieces.length < 8 && random(3) > 0;
    pieces = isArrival ? [...pieces, [`${step}`]] : pieces.filter(() => random(3));
    const next = arranged(layout, pieces, [344, 280]);
    const rows = [0, 1].map((row) => [...next.cells.values()].filter((cell) => cell.row === row));
    for (const [card, { row, column }] of next.cells) {
      const was = layout.cells.get(card) ?? { row, column };
      if (isArrival && (was.row !== row || was.column !== column)) faults.push(`${card} moved`);
      if (Math.abs(column) > rows[row].length / 2) faults.push(`${card} is stranded`);
    }
    if (new Set([...next.cells.values()].map(Object.values).map(String)).size < pieces.length)
      faults.push("two in one place");
    if (pieces.length > 2 && Math.abs(rows[0].length - rows[1].length) > 1) faults.push("a T");
    layout = next;
  }
  return faults;
}"""


def test_an_arrival_moves_no_card_and_a_capture_strands_none(visit_server):
    person = visit_server()
    assert person.page.evaluate(LAYOUTS.replace("LAYOUT", person.module("board/layout.js"))) == []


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
    person.page.touchscreen.tap(180, 540)
    person.wait()
    expect(person.page.locator('[aria-pressed="true"]')).to_have_count(0)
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
    person.press("Take")
    expect(person.page.get_by_role("img", name="8: 2 cards gone")).to_be_visible()


def test_the_fingerprint_shown_first_fits_the_deck_shown_last(visit_server):
    person = visit_server()
    person.open_game(played(moves=46, names=["North", "Beginner"]))
    person.menu("More…", "Fair deal")
    promised = person.page.locator("dialog code").inner_text()
    person.press("Close")
    person.take_turn()
    table = person.table
    person.press("Play this deal from the other seat")
    expect(person.page.locator("aside .move")).to_have_count(1)
    assert person.view()["hand"] == list(map(str, played(moves=0).round.hands[1]))
    person.go(f"table/{table}")
    person.press("Next round")
    person.menu("More…", "Fair deal")
    secret = person.page.locator("dialog details code").first.text_content()
    assert hashlib.sha256(secret.encode()).hexdigest() == promised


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
    person.sees("Against Otto · <b>Sunday</b> · to 21")
    person.play()
    person.menu("Rules")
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


def test_a_steal_of_ones_own_pile_is_acted_out(visit_server):
    person = visit_server(PHONE, settings={"pace": 0.02})
    person.open_game(dealt("4C 6D 8H KC", "4S 9D 5H 3S", "4D QD JC JD", rules="bundles"))
    person.choose("4C", "4S")  # for a child, a card and its match are the whole move
    expect(person.page.locator(".north .size")).to_have_text("3")
    person.drag("KC", "9D")  # and a card that matches nothing is laid down wherever it lands
    expect(person.page.locator('.felt [data-cards="KC"]')).to_be_visible()


def test_a_held_enter_answers_no_question(visit_server):
    person = visit_server()
    person.open_game(dealt(*FOURS))
    person.page.keyboard.press("1")
    person.offers("Take", "Call 8s", "Call 4s")
    person.page.keyboard.down("Enter")
    expect(person.button("Take")).to_be_focused()
    person.page.keyboard.down("Enter")
    assert moves(person) == []


def test_the_moves_shown_after_an_undo_are_the_same_after_a_reload(visit_server):
    person = visit_server()
    person.open_game(dealt("4C 4D 8H KC", "4S 8D 5H 3S", "QC 9D JC TD"))
    for count, (card, onto) in enumerate((("KC", "felt"), ("8H", "8D")), 1):
        person.drag(card, onto)
        expect(person.page.locator("aside .move")).to_have_count(2 * count)
    person.press("Undo")
    first = person.page.locator("aside .move").nth(1).text_content()
    for _ in range(2):
        expect(person.page.locator(".north .move")).to_have_attribute("title", first)
        person.page.reload()


def test_a_drag_that_begins_during_the_reply_only_chooses(visit_server):
    person = visit_server(settings={"pace": 1})
    person.open_game(dealt("4C 4D 2H KC", "4S 8D 5H 3S", "5C QD JC JD"))
    person.drag("KC", "felt")
    person.page.locator(".spotlit").wait_for()
    person.piece("2H").hover()
    person.page.mouse.down()
    person.wait()
    felt = person.page.locator(".stakes").bounding_box()
    person.page.mouse.move(felt["x"] + 200, felt["y"] + 10, steps=3)
    person.page.mouse.up()
    person.offers("Trail")
    assert moves(person) == ["KC"]
