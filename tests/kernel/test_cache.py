import os
import shutil
import subprocess
import sys

import pytest

import cassino
from cassino.kernel.runtime import cache
from cassino.kernel.runtime.load import build

PLAY = """
import cassino, sys
print(cassino.bot("expert", seed=1, effort=20).choose(cassino.Round.deal(seed=1).view(0)))
"""


def python(code, **settings):
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, text=True, env=os.environ | settings).split()


@pytest.fixture
def move():
    return str(cassino.bot("expert", seed=1, effort=20).choose(cassino.Round.deal(seed=1).view(0)))


def test_the_expert_plays_without_numba_or_numpy(move):
    assert python(PLAY + "print({'numba', 'numpy'} & set(sys.modules))") == [move, "set()"]


def test_a_second_process_has_numbas_build_without_compiling():
    build("native")
    misses = """
from cassino.kernel.runtime.native import compiled
print(sum(len(function.stats.cache_misses) for function in compiled().values()))
"""
    assert python(PLAY + misses, CASSINO_KERNEL="native")[1] == "0"


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[: len(data) // 2], lambda data: data[:9000] + b"x" * 9 + data[9009:]],
)
def test_a_damaged_cache_is_never_run_and_is_replaced(move, tmp_path, monkeypatch, damage):
    monkeypatch.setenv("CASSINO_CACHE", str(tmp_path))
    python(PLAY)
    [kept] = tmp_path.glob("*.zip")
    kept.write_bytes(damage(kept.read_bytes()))
    assert not cache.read(kept.stem)
    assert python(PLAY) == [move]
    assert cache.read(kept.stem)


def test_a_cache_that_cannot_be_written_is_done_without(move, tmp_path):
    (tmp_path / "file").touch()
    assert python(PLAY, CASSINO_CACHE=str(tmp_path / "file" / "cache")) == [move]


def test_numbas_cache_is_named_after_every_source_at_any_depth(tmp_path):
    shutil.copytree(cache.KERNEL, tmp_path / "kernel")
    sources, names = sorted((tmp_path / "kernel").rglob("*.py")), set()
    for source in sources:
        dates = source.stat().st_atime_ns, source.stat().st_mtime_ns
        source.write_bytes(source.read_bytes() + b"\n")
        os.utime(source, ns=dates)
        names.add(cache.numba_name.__wrapped__("native", tmp_path / "kernel"))
    assert len(names) == len(sources) > 20
