"""The kernel that ships: made from today's source, and the same in a browser as in Python."""

import json
import shutil
import subprocess
import sys

import kernel_sources
import pytest

from cassino.coach.exercises.puzzles import puzzles
from tests import cases
from tests.kernel import in_a_browser
from tests.needs import ROOT


def test_it_was_made_from_todays_source(tmp_path):
    assert not kernel_sources.is_stale(), "Run scripts/generate"
    for folder in ("scripts", "src/cassino/kernel"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    assert not kernel_sources.is_stale(tmp_path)
    with (tmp_path / "src/cassino/kernel/rules/play.py").open("a") as source:
        source.write("\n")
    assert kernel_sources.is_stale(tmp_path)


def test_it_counts_solves_and_chooses_in_a_browser_as_in_python(site_folder, tmp_path):
    asked = {
        "perft": cases.read("perft"),
        "play": [("standard", 2), ("standard", 4), ("royal", 3), ("finnish", 2), ("laisto", 2)],
        "puzzles": [
            [puzzle.position, puzzle.rules] for puzzle in puzzles() if puzzle.grade != "early"
        ],
        "bots": ("builder", "sampler", "level2", "level7", "expert"),
    }
    (tmp_path / "asked.json").write_text(json.dumps(asked))
    shutil.copy(next(site_folder.rglob("cassino.bin")), tmp_path)
    pyodide = ["node", ROOT / "scripts/in_pyodide.mjs"]
    subprocess.run([*pyodide, in_a_browser.__file__, tmp_path], check=True)
    found = json.loads((tmp_path / "found.json").read_text())
    assert found["perft"] == [case["counts"] for case in asked["perft"]]
    assert found == in_a_browser.answers(asked)


@pytest.mark.parametrize(
    "code", ["%a = ptrtoint ptr %b to i64", "alloca { ptr, i64 }", "@llvm.x86.sse2"]
)
def test_code_that_depends_on_the_size_of_a_pointer_fails_the_build(code):
    check = f"import wasm_kernel; wasm_kernel.check_portable({code!r})"
    done = subprocess.run([sys.executable, "-c", check], cwd=ROOT / "scripts", capture_output=True)
    assert b"4-byte pointers" in done.stderr
