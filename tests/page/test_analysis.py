"""The analysis board, its links, the editor and watching bots."""

import pytest
from playwright.sync_api import expect

from tests.games import against_greedy, played
from tests.page.visitor import PHONE

# Links are kept in chats for years: this one is version 1, and must always open.
FIRST_LINK = (
    "1.eJyLViouScxLSSxKUdKJVrJJsvPLLyrJsNFPslPSUQrOLy3JUIrVic4rzcnRUUovSk1NqQTxo5UygJ"
    "qKbS2cdYw89L2DdUxcFEoSk3JSbY2DdUw9dMyCgbotnCuMg7VNPZRiY2MBoMEfEQ"
)


def analyse(person, game, place=""):
    table = person.ask("open_record", body=against_greedy(game).dumps())["id"]
    person.go(f"analysis/{table}{place}")
    return table


def cards_in(person, selector):
    return person.page.locator(f"{selector} .piece").evaluate_all(
        "a => a.map(p => p.dataset.cards)"
    )


def at(person, game_round):
    """The board shows this round's hands and table."""
    expect(person.page.locator(".hand .piece")).to_have_count(len(game_round.hands[0]))
    expect(person.page.locator(".front.open > *")).to_have_count(len(game_round.hands[1]))
    assert cards_in(person, ".hand") == list(map(str, game_round.hands[0]))
    assert set(cards_in(person, ".felt")) >= set(map(str, game_round.loose))


def shared_link(person):
    person.press("Share")
    link = person.page.locator("dialog textarea").input_value()
    person.press("Close")
    return link


def test_a_mistake_is_found_on_the_chart_explained_and_played_out(visit):
    person, game = visit(PHONE), played("standard,target=1", ("random", "greedy"))
    analyse(person, game)
    dot = person.page.locator(".dot.own").last
    number = int(dot.get_attribute("aria-label").split()[-1])
    person.press(dot)
    person.sees(f"Round 1, move {number}")
    at(person, game.rounds[0].history()[number - 1])
    expect(person.page.locator(".verdict.wrong")).to_contain_text("Better:")
    person.page.wait_for_url(f"**/1/{number}/0")
    person.press("Show what follows")
    expect(person.page.locator(".status")).not_to_contain_text(f"move {number}")
    person.page.get_by_role("slider").press("End")
    expect(person.page.locator(".total")).to_have_text(list(map(str, game.totals)))
    expect(person.page.locator(".so-far")).to_have_text(["", ""])
    person.sees("Seat 1 wins!" if game.winner else "You win!")
    person.follow("Summary")
    person.press(person.page.get_by_text("Luck and play"))
    totals = person.page.locator("details td").all_inner_texts()
    play, luck, lead = (float(text.replace("−", "-")) for text in totals)
    assert lead == pytest.approx(play + luck) == game.totals[0] - game.totals[1]
    assert play < 0


def test_a_tried_move_travels_in_a_link_to_the_static_site_and_is_played_on(
    visit_server, visit_site
):
    person, friend, game = visit_server(), visit_site(), played("standard,target=1")
    analyse(person, game, "/1/42")
    before = game.rounds[0].history()[41]
    move = next(m for m in before.legal_moves() if m != game.rounds[0].steps()[41].move)
    person.choose(str(move.card), *map(str, move.cards))  # from the other seat's open hand
    person.press(person.page.locator(f'[data-move="{move}"]').first)
    if person.page.get_by_text("behind?").count():
        person.press(person.page.locator(f'[data-move="{move}"]').last)
    person.sees("Tried:")
    friend.go(shared_link(person).split("#/")[1])
    friend.sees("Tried:")
    at(friend, before.play(move))
    friend.press("Play on")
    for left in (3, 2, 1):
        expect(friend.page.locator(".hand .piece")).to_have_count(left)
        expect(friend.page.locator(".near .to-move")).to_have_count(1)
        friend.take_turn()
    friend.sees("Round 1, the end")
    friend.press("Back to the game")
    at(friend, before)


def test_a_solo_round_in_play_is_shown_only_on_request_and_that_is_help(visit):
    person = visit()
    person.play()
    person.wait()
    table = person.table
    person.go(f"analysis/{table}")
    person.press("Download the record")
    person.sees("There will be one when this round ends.")
    person.press("Close")
    assert not person.view()["assisted"]
    person.press("Analyse it anyway")
    person.page.locator(".front.open").wait_for()
    assert person.view()["assisted"]


def test_old_links_open_and_damaged_ones_say_so(visit_server):
    person = visit_server()
    person.go(f"analysis/{FIRST_LINK}/1/2")
    person.sees("<b>North</b>: 8♣ takes 5♥ + 3♠.")
    for link, words in (
        (FIRST_LINK[:-9], "was cut short"),
        (f"3{FIRST_LINK[1:]}", "newer Cassino"),
    ):
        person.go(f"analysis/{link}")
        person.sees(words)


def test_a_position_from_a_real_table_is_set_up_and_advised_on(visit):
    person = visit(PHONE)
    person.go("learn")
    person.follow("Set up a position")
    person.press("Analyse")
    person.sees("Put at least one card in your hand.")
    for place, cards in (
        ("Your hand", ["10 of clubs", "3 of hearts"]),
        ("Table", ["10 of diamonds"]),
    ):
        person.pick("Choose a place", place)
        for card in cards:
            person.press(card)
    person.page.reload()
    person.press("Analyse")
    expect(person.page.locator(".advice .entry").first).to_contain_text("10♣ takes 10♦")
    assert (cards_in(person, ".hand"), cards_in(person, ".felt")) == (["3H", "TC"], ["TD"])
    person.page.reload()  # so all of this comes from the link
    person.sees("49 cards were not placed, and are unknown.")
    expect(person.page.locator(".front.open")).to_have_count(0)
    person.choose("3H")
    person.press(person.page.locator('[data-move="3H"]'))
    person.sees("Tried:")
    person.sees("Their hand is not known")
    person.press("Play on")
    person.sees("This is only an example")


def test_two_bots_are_watched_to_the_end(visit):
    person = visit()
    person.go("learn")
    person.follow("Watch two bots")
    person.pick("On this side", "Otto")
    person.press("Watch")
    person.sees("Round 1, the end")
    expect(person.page.locator(".seat .name")).to_have_text(["HeddaLevel 8Dealer", "OttoLevel 4"])
