import re

from playwright.sync_api import expect

from cassino.bots.analysis import solve_all
from cassino.coach.exercises import puzzles
from cassino.coach.exercises.lessons import LESSONS
from tests.games import played
from tests.page.visitor import PHONE


def make(person, move):
    card, *cards = re.findall("[2-9ATJQK][CDHS]", str(move))
    person.choose(card)
    for other in cards:
        if person.piece(other).get_attribute("aria-pressed") == "false":
            person.choose(other)
    person.press(offer := person.page.locator(f'[data-move="{move}"]'))
    expect(offer).to_have_count(0)
    person.page.locator(".my-turn:not(.asking), .right").first.wait_for()


def test_a_first_visit_leads_through_every_lesson(visit):
    person = visit(PHONE, settings={"confirm": False})
    person.follow("Learn it in five minutes")
    make(person, "QC")
    person.sees("That wins nothing. Your 7 matches the 7 on the table. Try again.")
    for name, lesson in LESSONS.items():
        for task in lesson.tasks:
            person.wait()
            answers = task.answers.split()
            make(
                person,
                next(
                    a
                    for a in answers
                    if person.page.locator(".hand").locator(person.piece(a[:2])).count()
                ),
            )
        person.sees(str(lesson.tasks[-1].praise))
        person.follow("Play a game" if name == "scoring" else "Next lesson")
    person.follow("Lessons & puzzles")
    expect(person.page.get_by_role("img", name="done")).to_have_count(len(LESSONS))


def test_todays_puzzle_is_played_out(visit):
    person = visit(settings={"confirm": False})
    person.go("learn")
    person.follow("Today's puzzle")
    person.wait()
    puzzle = puzzles.puzzles()[int(person.page.url.rpartition("/")[2]) - 1]
    now = puzzle.start
    while not now.is_over:
        best = solve_all(now.view(now.turn))[0].move
        make(person, best)
        for move in (best, *puzzle.judge(now, best).replies):
            now = now.play(move)
    person.sees("Solved")


def test_a_review_offers_a_second_try(visit):
    person = visit(settings={"confirm": False})
    person.open_game(played("standard,target=5", ("random", "greedy")))
    person.follow("Review")
    person.follow("Try it again")
    person.sees("Find a better move.")


def test_the_score_sheet_fills_in_refuses_corrects_and_survives_a_reload(visit):
    person = visit(PHONE)
    page = person.page
    person.follow("Score sheet")
    page.get_by_label("Player 1").fill("North")
    page.get_by_label("Player 2").fill("South")
    page.get_by_label("Game to").select_option("11")
    person.press("Start the sheet")
    page.get_by_label("Cards for North").fill("31")
    expect(page.get_by_label("Cards for South")).to_have_attribute("placeholder", "21")
    page.get_by_label("Aces for North").fill("5")
    person.sees("That makes 5 aces, but the deck has 4.")
    page.get_by_label("Aces for North").fill("3")
    page.get_by_label("Spades for North").fill("8")
    person.pick("Big Casino", "North")
    page.reload()
    person.pick("Little Casino", "North")
    person.press("Score the round")
    person.sees("Round 2: South deals")
    expect(page.locator(".running tr").last).to_have_text("Total101")
    person.press("Round 1")
    page.locator("dialog").get_by_label("Sweeps for North").fill("1")
    person.press("Score the round")
    person.sees("North wins!")
    page.reload()
    person.sees("North wins!")
