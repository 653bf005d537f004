import datetime
from itertools import islice

import pytest

from cassino.bots.analysis import solve_all
from cassino.coach import mining
from cassino.coach.exercises import puzzles
from cassino.coach.exercises.lessons import LESSONS
from cassino.coach.exercises.retry import Retry
from cassino.rules.round import Round
from tests.bots.test_simple import by_definition
from tests.endings import value


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_plays_through_and_a_wrong_move_gets_its_reason(name):
    lesson = LESSONS[name]
    now = lesson.start
    for task in lesson.tasks:
        assert lesson.prompt(now) == task.prompt
        verdicts = {move: lesson.judge(now, move) for move in now.legal_moves()}
        assert all(each.right or each.text == task.otherwise for each in verdicts.values())
        move, verdict = next(pair for pair in verdicts.items() if pair[1].right)
        for played in (move, *verdict.replies):
            now = now.play(played)
    assert verdict.done
    assert verdict.text


def test_every_puzzle_has_one_best_move_that_greedy_misses(kernel):
    assert all(len(numbers) >= 70 for numbers in puzzles.by_grade().values())
    assert len({puzzle.position for puzzle in puzzles.puzzles()}) == len(puzzles.puzzles()) >= 200
    for puzzle in puzzles.puzzles():  # by the library alone, where the miner used the kernel
        now = puzzle.start
        leads = {move: value(now.play(move), now.turn)[1] for move in now.legal_moves()}
        best, second, *_ = sorted(leads, key=leads.get, reverse=True)
        assert leads[best] > leads[second], puzzle
        assert best != by_definition(now), puzzle
        assert (puzzle.judge(now, best).right, puzzle.judge(now, second).right) == (True, False)


def test_brute_force_agrees_with_the_solver_on_puzzles(kernel):
    for puzzle in puzzles.puzzles()[:15]:
        now = puzzle.start
        ranked = solve_all(now.view(now.turn))
        assert [r.lead for r in ranked] == [value(now.play(r.move), now.turn)[1] for r in ranked]


def test_each_day_of_a_year_has_its_own_puzzle():
    days = (datetime.date(2028, 1, 1) + datetime.timedelta(n) for n in range(366))
    assert len({puzzles.of_the_day(day) for day in days}) == 366


def test_mining_finds_each_grade(kernel):
    mined = islice(mining.mine(1, seed=9), 3)
    assert [len(now.hands[now.turn]) for now in mined] == list(puzzles.GRADES)


def test_a_second_try_refuses_the_blunder_and_accepts_the_better_move(kernel):
    now = Round.parse("hands=TC,KD,QD/2C,3C,4C table=TD,4H,6H")
    blunder, better = map(now.view(0).check, ("TCx4H+6H", "TCx4H+6H+TD"))
    assert [Retry(now, blunder).judge(now, move).right for move in (blunder, better)] == [
        False,
        True,
    ]
