import datetime
import hashlib
from functools import reduce
from itertools import islice

import pytest

import cassino
from cassino.bots.analysis import solve_all
from cassino.coach import mining
from cassino.coach.exercises import puzzles
from cassino.coach.exercises.exercise import known_hands
from cassino.coach.exercises.retry import Retry
from cassino.rules.round import Round
from cassino.rules.variants import NAMED
from cassino.tables.views import practice
from tests.bots.test_simple import by_definition
from tests.endings import value


def test_the_released_puzzles_keep_their_numbers_and_their_days():
    positions = "\n".join(puzzle.position for puzzle in puzzles.puzzles()[:366])
    assert hashlib.sha256(positions.encode()).hexdigest()[:16] == "00eab78459cc8a25"
    assert puzzles.of_the_day(datetime.date(2026, 1, 1), "standard").number == 298


def test_a_failed_puzzle_is_refuted_on_the_board_with_both_hands_open():
    puzzle = puzzles.puzzles()[2]
    now = puzzle.start
    best, *_, worst = solve_all(now.view(0))
    answer = practice.attempt(puzzle, [], str(worst.move))
    assert (answer["moves"], answer["view"]["events"]) == ([], [])
    assert answer["view"]["hands"][1] == list(map(str, now.hands[1]))
    moves = [event["move"] for event in answer["refutation"]["events"] if event["type"] == "move"]
    points = reduce(Round.play, moves, now).score().points
    assert (len(moves), points[0] - points[1]) == (8, worst.lead)
    assert f"That costs {best.lead - worst.lead:.0f} points" in str(answer["verdict"]["text"])
    assert practice.solution(puzzle, [])["move"] == str(best.move)


def test_an_early_puzzle_has_one_answer_and_shows_no_hidden_card():
    early = [puzzle for puzzle in puzzles.puzzles() if puzzle.grade == puzzles.EARLY]
    assert len(early) == 100
    for puzzle in early:
        now = puzzle.start
        best, greedy = puzzle.solution(now).move, by_definition(now)
        assert not known_hands(now, now.turn)
        assert puzzle.judge(now, best).right
        wrong = puzzle.judge(now, greedy)
        if puzzle.number in puzzles.RETIRED:
            continue
        assert not wrong.right
        assert str(wrong.supposing.view(now.turn)) == str(now.view(now.turn))
        reduce(Round.play, (greedy, *wrong.replies), wrong.supposing)
    for puzzle in early[::10]:
        view = puzzle.start.view(puzzle.start.turn)
        found = cassino.analyse(view, effort=200, seed=5).choices[0].move
        assert puzzle.judge(puzzle.start, found).right


def test_no_move_in_an_early_puzzle_is_refused_without_a_reason():
    early = [puzzle for puzzle in puzzles.puzzles() if puzzle.grade == puzzles.EARLY]
    clear = [
        puzzle.number
        for puzzle in early
        if puzzles.can_be_explained(puzzle.start, puzzle.solution(puzzle.start).move)
    ]
    assert clear == puzzles.by_grade("standard")[puzzles.EARLY]
    for number, move, right, reason in (
        (368, "TC", False, "Leaves your 2♦ no build to make next."),
        (410, "6Sx6D", False, "Leaves your A♠ no build to make next."),
        (421, "AS+4S=5", False, "Another build would be worth more."),
        (442, "THxAD+9H", False, "Passes up winning A♥ now."),
        (446, "5Hx5S", False, "Another move wins more cards."),
        (382, "9D", True, "That will do. About as good was: Q♣ trails."),
    ):
        verdict = practice.attempt(puzzles.puzzles()[number - 1], [], move)["verdict"]
        assert (verdict["right"], str(verdict["text"])[: len(reason)]) == (right, reason)


@pytest.mark.parametrize("rules", NAMED)
def test_each_named_set_has_sixty_puzzles_of_its_own_and_one_for_each_day(rules):
    numbers = sorted(number for grade in puzzles.by_grade(rules).values() for number in grade)
    days = (datetime.date(2027, 1, 1) + datetime.timedelta(days) for days in range(60))
    assert len({puzzles.of_the_day(day, rules).number for day in days} & {*numbers}) == 60
    for number in numbers[:60]:
        puzzle = puzzles.puzzles()[number - 1]
        assert (puzzle.start.rules, mining.is_puzzle(puzzle.start)) == (
            cassino.Rules.parse(rules),
            True,
        )
        if number % 10 == 0:
            best, *_, worst = solve_all(puzzle.start.view(puzzle.start.turn))
            assert practice.solution(puzzle, [])["move"] == str(best.move)
            assert not practice.attempt(puzzle, [], str(worst.move))["verdict"]["right"]


def test_every_solved_puzzle_has_one_best_move_that_greedy_misses():
    assert all(len(numbers) >= 70 for numbers in puzzles.by_grade("standard").values())
    assert len({puzzle.position for puzzle in puzzles.puzzles()}) == len(puzzles.puzzles()) >= 200
    solved = puzzles.puzzles()[:366]
    for puzzle in solved:  # by the library alone, where the miner used the kernel
        now = puzzle.start
        leads = {move: value(now.play(move), now.turn)[1] for move in now.legal_moves()}
        best, second, *_ = sorted(leads, key=leads.get, reverse=True)
        assert leads[best] > leads[second], puzzle
        assert best != by_definition(now), puzzle
        assert (puzzle.judge(now, best).right, puzzle.judge(now, second).right) == (True, False)


def test_brute_force_agrees_with_the_solver_on_puzzles():
    for puzzle in puzzles.puzzles()[:15]:
        now = puzzle.start
        ranked = solve_all(now.view(now.turn))
        assert [r.lead for r in ranked] == [value(now.play(r.move), now.turn)[1] for r in ranked]


def test_each_day_of_a_year_has_its_own_puzzle():
    days = (datetime.date(2028, 1, 1) + datetime.timedelta(n) for n in range(366))
    assert len({puzzles.of_the_day(day, "standard") for day in days}) == 366


def test_mining_finds_each_grade():
    mined = islice(mining.mine(1, seed=9), 3)
    assert [len(now.hands[now.turn]) for now in mined] == list(puzzles.GRADES)


def test_a_second_try_refuses_the_blunder_and_accepts_the_better_move():
    now = Round.parse("hands=TC,KD,QD/2C,3C,4C table=TD,4H,6H")
    blunder, better = map(now.view(0).check, ("TCx4H+6H", "TCx4H+6H+TD"))
    assert [Retry(now, blunder).judge(now, move).right for move in (blunder, better)] == [
        False,
        True,
    ]
    assert Retry(now, blunder).solution(now).move == better
