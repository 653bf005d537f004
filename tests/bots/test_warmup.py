import subprocess
import sys
from contextlib import closing

from cassino.kernel.runtime import warmup
from tests.servers import eventually


def test_a_failed_compile_is_reported_and_tried_again(kernel, monkeypatch, caplog):
    started = []

    def compile_elsewhere():
        started.append(subprocess.Popen([sys.executable, "-c", f"exit({int(not started)})"]))
        return started[-1]

    monkeypatch.setattr(warmup, "RETRY", 0)
    monkeypatch.setattr(warmup.cache, "compile_elsewhere", compile_elsewhere)
    monkeypatch.setattr(warmup.cache, "is_warm", lambda: len(started) > 1)
    with closing(warmup.Warmup()) as warming:
        eventually(warming.is_ready)
    assert len(started) == 2
    assert "did not compile" in caplog.text
