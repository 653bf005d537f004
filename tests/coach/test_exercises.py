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
from cassino.coach.exercises.lessons import LESSONS
from cassino.coach.exercises.retry import Retry
from cassino.coach.exercises.strategy import STRATEGY
from cassino.coach.mistakes.kinds import KINDS
from cassino.rules.round import Round
from cassino.tables.views import practice
from tests.bots.test_simple import by_definition
from tests.coach.truth import Case
from tests.endings import value


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_plays_through_and_a_wrong_move_gets_its_reason(name):
    lesson = LESSONS[name]
    now = lesson.start
    for task in lesson.tasks:
        assert lesson.prompt(now) == task.prompt
        verdicts = {move: lesson.judge(now, move) for move in now.legal_moves()}
        faults = (task.otherwise, *task.traps.values())
        assert all(each.right or each.text in faults for each in verdicts.values())
        assert {line.split()[0] for line in task.traps} <= set(map(str, verdicts))
        move = lesson.solution(now).move
        verdict = verdicts[move]
        assert verdict.right
        for played in (move, *verdict.replies):
            now = now.play(played)
    assert verdict.done
    assert verdict.text


@pytest.mark.parametrize("name", STRATEGY)
def test_the_search_agrees_with_a_lesson_on_strategy(name):
    lesson = STRATEGY[name]
    now, task = lesson.start, lesson.tasks[0]
    found = cassino.analyse(now.view(0), effort=600, seed=1)
    assert str(found.choices[0].move) in task.answers.split()
    for line in task.traps:
        assert not next(c for c in found.choices if is_like(now, c.move, line.split()[0])).tied


def is_like(now, move, text):
    return puzzles.likeness(now, move) == puzzles.likeness(now, now.view(0).check(text))


def ends(name):
    """Where a lesson's answers lead, and where each of its first traps does."""
    lesson = LESSONS[name]
    now = lesson.start
    traps = [reduce(Round.play, line.split(), now) for line in lesson.tasks[0].traps]
    for _ in lesson.tasks:
        move = lesson.solution(now).move
        now = reduce(Round.play, (move, *lesson.judge(now, move).replies), now)
    return lesson.start, now, traps


def line(now, item):
    return next(each for each in now.score().lines if each.item == item)


def has(now, seat, card):
    return cassino.Card.parse(card) in now.piles[seat]


def test_what_the_lessons_on_the_rules_say_is_so():
    piles = {name: len(ends(name)[1].piles[0]) for name in ("pair", "sum", "groups", "call")}
    assert piles == {"pair": 2, "sum": 3, "groups": 6, "call": 3}
    assert ends("sweep")[1].sweeps == (1, 0)
    assert all(move.kind == "trail" for move in LESSONS["trail"].start.legal_moves())
    called = LESSONS["call"].start.play("5C+5S=5")
    assert all(move.kind == "trail" for move in called.legal_moves())
    owing = LESSONS["duty"].start.play("4Hx4S").play("QS")
    assert list(map(str, owing.legal_moves())) == ["8Cx3D+5C"]
    end, rules = ends("scoring")[1], cassino.Rules()
    assert has(end, 0, "KH")
    points = (rules.points_cards, rules.points_big, rules.points_spades, rules.points_little)
    assert (*points, rules.points_ace, rules.points_sweep, rules.target) == (3, 2, 1, 1, 1, 1, 21)


def test_what_the_lessons_on_trails_and_builds_say_is_so():
    assert all(move.kind == "trail" for move in LESSONS["safe-trails"].start.legal_moves())
    assert all(has(trap, 1, "AH") for trap in ends("safe-trails")[2])
    assert all(trap.sweeps == (0, 1) for trap in ends("stop-sweeps")[2])
    start = LESSONS["stop-sweeps"].start
    for now, move in ((start, "4Cx4D"), (start.play("4Cx4D").play("9C"), "KDxKH")):
        assert not Case(now, now.view(0).check(move)).sweepers()
    start, end, traps = ends("when-to-build")
    assert (len(end.piles[0]) - len(start.piles[0]), has(end, 0, "AS")) == (4, True)
    assert all(has(trap, 1, "AS") for trap in traps)
    start, end, [trap] = ends("counting")
    assert [sum(card.rank == rank for card in start.view(0).unseen) for rank in (6, 9)] == [2, 0]
    assert has(end, 0, "AH")
    assert has(trap, 1, "AH")


def test_what_the_lessons_on_the_last_deal_say_is_so():
    start, end, [trap] = ends("spades")
    assert (line(start, "cards").counts[0], line(start, "spades").counts) == (27, (6, 6))
    assert (line(end, "spades").points, line(trap, "spades").points) == ((1, 0), (0, 1))
    _, end, [trap] = ends("last-capture")
    assert (end.last, line(end, "cards").counts[0], line(end, "cards").points) == (0, 27, (3, 0))
    assert (trap.last, line(trap, "cards").points) == (1, (0, 3))
    start, end, traps = ends("dealer")
    assert (start.dealer, end.is_over, has(end, 0, "AD")) == (0, True, True)
    assert all(has(trap, 1, "AC") for trap in traps)
    start, end, traps = ends("to-the-score")
    assert (start.score().totals[1], line(start, "cards").counts) == (20, (23, 23))
    assert (end.score().totals[1], line(end, "cards").counts) == (20, (26, 26))
    assert end.leads_to_another
    for trap in traps:
        assert (line(trap, "cards").points, trap.sweeps, trap.score().winner) == ((3, 0), (0, 1), 1)


def test_each_kind_of_mistake_has_a_lesson():
    assert {kind.lesson for kind in KINDS.values()} == {"groups", *STRATEGY}


def test_the_released_puzzles_keep_their_numbers_and_their_days():
    positions = "\n".join(puzzle.position for puzzle in puzzles.puzzles()[:366])
    assert hashlib.sha256(positions.encode()).hexdigest()[:16] == "00eab78459cc8a25"
    assert puzzles.of_the_day(datetime.date(2026, 1, 1)).number == 298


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
    assert clear == puzzles.by_grade()[puzzles.EARLY]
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


def test_every_solved_puzzle_has_one_best_move_that_greedy_misses():
    assert all(len(numbers) >= 70 for numbers in puzzles.by_grade().values())
    assert len({puzzle.position for puzzle in puzzles.puzzles()}) == len(puzzles.puzzles()) >= 200
    solved = [puzzle for puzzle in puzzles.puzzles() if puzzle.grade != puzzles.EARLY]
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
    assert len({puzzles.of_the_day(day) for day in days}) == 366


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
