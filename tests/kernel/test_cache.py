import os
import shutil
import subprocess
import sys

import pytest

import cassino
from cassino.kernel.runtime import cache

PLAY = """
import cassino
from cassino.kernel.runtime.native import compiled
print(cassino.bot("expert", seed=1, effort=20).choose(cassino.Round.deal(seed=1).view(0)))
print(sum(len(function.stats.cache_misses) for function in compiled().values()))
"""


def python(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_importing_cassino_loads_no_numba():
    code = "import cassino, sys; print({'numba', 'numpy'} & set(sys.modules))"
    assert python(code) == ["set()"]


def test_a_second_process_plays_from_the_cache_without_compiling(kernel):
    move = cassino.bot("expert", seed=1, effort=20).choose(cassino.Round.deal(seed=1).view(0))
    assert python(PLAY) == [str(move), "0"]


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[: len(data) // 2], lambda data: data[:9000] + b"x" * 9 + data[9009:]],
)
def test_a_damaged_cache_is_never_run_and_is_replaced(kernel, tmp_path, monkeypatch, damage):
    whole, good = cache.archive().read_bytes(), tmp_path / "good"
    cache.unpack(good)
    monkeypatch.setenv("CASSINO_CACHE", str(tmp_path / "cache"))
    cache.archive().parent.mkdir(parents=True)
    cache.archive().write_bytes(damage(whole))
    cache.unpack(tmp_path / "unpacked")
    assert not (tmp_path / "unpacked").exists()
    cache.keep(good)
    assert cache.is_warm()


def test_a_cache_that_cannot_be_written_moves_to_a_temporary_folder(kernel, tmp_path, monkeypatch):
    cache.unpack(tmp_path / "good")
    (tmp_path / "file").touch()
    monkeypatch.setenv("CASSINO_CACHE", str(tmp_path / "file" / "cache"))
    cache.keep(tmp_path / "good")
    assert not os.environ["CASSINO_CACHE"].startswith(str(tmp_path))
    assert python(PLAY)[1] == "0"


def test_the_cache_is_named_after_every_source_at_any_depth(tmp_path):
    shutil.copytree(cache.KERNEL, tmp_path / "kernel")
    sources, names = sorted((tmp_path / "kernel").rglob("*.py")), set()
    for source in sources:
        dates = source.stat().st_atime_ns, source.stat().st_mtime_ns
        source.write_bytes(source.read_bytes() + b"\n")
        os.utime(source, ns=dates)
        names.add(cache._name.__wrapped__(tmp_path / "kernel"))
    assert len(names) == len(sources) > 20
