import os
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from cassino import Round
from cassino.kernel.runtime.load import kernel
from tests import cases
from tests.kernel.differential import NET, check_move, check_moves, check_score, work_on
from tests.needs import ROOT
from tests.strategies import random_round, tangled


@pytest.fixture(params=["wasm", "native"])
def each_build(request, monkeypatch):
    monkeypatch.setenv("CASSINO_KERNEL", request.param)


def test_rounds_agree_move_for_move_and_in_the_count(each_build):
    for seed in range(200):
        *states, last = random_round(seed)
        for now, after in zip(states, [*states[1:], last], strict=True):
            check_moves(now)
            check_move(now, after.step.move)
        rng = random.Random(seed)
        for _ in range(10):
            near = range(max(last.rules.target - rng.choice([4, 12]), 0), last.rules.target + 1)
            totals = tuple(rng.choice(near) for _ in last.totals)
            carry = (rng.randrange(3), rng.randrange(3)) if last.rules.carry_ties else (0, 0)
            if last.was_claimed:
                totals = last.totals
            check_score(replace(last, totals=totals, carry=carry))


def test_the_expected_moves_and_endings(each_build):
    for case in cases.read("moves"):
        now = Round.parse(case["position"], case["rules"])
        for move in check_moves(now):
            check_move(now, move)
    for case in cases.read("endings"):
        check_score(Round.parse(case["position"], case["rules"]))
        if "previous" in case:
            now = Round.parse(case["previous"], case["rules"])
            check_move(now, now.play(case["play"]).step.move)


def test_tangles_of_builds_agree_on_every_move(each_build):
    for seed in range(500):
        now = tangled(seed, most_loose=6)
        for move in check_moves(now)[:40]:
            check_move(now, move)


def test_perft(each_build):
    for case in cases.read("perft"):
        work = work_on(Round.parse(case["position"], case["rules"]))
        found = [kernel().perft(work, NET, n + 1) for n in range(len(case["counts"]))]
        assert found == case["counts"]


def test_no_buffer_overflows_on_crowded_tables(tmp_path):
    checked = {"NUMBA_BOUNDSCHECK": "1", "NUMBA_OPT": "1", "CASSINO_CACHE": str(tmp_path)}
    checked["CASSINO_KERNEL"] = "native"
    command = [sys.executable, "-m", "tests.kernel.differential"]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | checked, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
