import subprocess
import sys


def cassino(*arguments, typed="", status=0, **settings):
    """What the command printed; if it is to fail, its one message."""
    command = [sys.executable, "-m", "cassino", *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", **settings)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    assert not (done.stdout if status else done.stderr)
    return done.stderr if status else done.stdout
