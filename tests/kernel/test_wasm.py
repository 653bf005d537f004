"""The browser's kernel, held to perft and to the native kernel's moves."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from tests.released.test_promises import FIRST, lines

import cassino
from cassino.bots.analysis import solve_all
from cassino.coach.exercises.puzzles import puzzles
from tests import cases
from tests.needs import ROOT

BOTS = ("builder", "sampler", "expert")


def test_it_counts_solves_and_chooses_as_the_native_one_does(kernel, site_folder, tmp_path):
    games = [json.loads(line) for line in lines(FIRST / "play.jsonl")]
    positions = [puzzle.position for puzzle in puzzles() if puzzle.grade != "early"]
    asked = {"perft": cases.read("perft"), "play": games, "puzzles": positions, "bots": BOTS}
    (tmp_path / "asked.json").write_text(json.dumps(asked))
    shutil.copy(next(site_folder.rglob("cassino.bin")), tmp_path)
    script = Path(__file__).with_name("in_a_browser.py")
    subprocess.run(["node", ROOT / "scripts/in_pyodide.mjs", script, tmp_path], check=True)
    found = json.loads((tmp_path / "found.json").read_text())

    assert found["perft"] == [case["counts"] for case in asked["perft"]]
    for position, values in zip(positions, found["puzzles"], strict=True):
        now = cassino.Round.parse(position)
        assert values == [[str(each.move), each.lead] for each in solve_all(now.view(now.turn))]
    native = []
    for case in games:
        now = cassino.Round.parse(case["position"], case["rules"])
        for number, move in enumerate(case["moves"].split()):
            if str(number) in case["choices"]:
                bots = (cassino.bot(name, seed=number, effort=120) for name in BOTS)
                native.append([str(bot.choose(now.view(now.turn))) for bot in bots])
            now = now.play(move)
    pairs = list(zip(native, found["play"], strict=True))
    same = {name: sum(a[n] == b[n] for a, b in pairs) / len(pairs) for n, name in enumerate(BOTS)}
    assert same["builder"] == 1
    assert min(same.values()) >= 0.98, same  # the others add floating-point numbers


@pytest.mark.parametrize(
    "code", ["%a = ptrtoint ptr %b to i64", "alloca { ptr, i64 }", "@llvm.x86.sse2"]
)
def test_code_that_depends_on_the_size_of_a_pointer_fails_the_build(code):
    check = f"import wasm_kernel; wasm_kernel.check_portable({code!r})"
    done = subprocess.run([sys.executable, "-c", check], cwd=ROOT / "scripts", capture_output=True)
    assert b"4-byte pointers" in done.stderr
