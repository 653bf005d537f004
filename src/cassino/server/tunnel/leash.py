"""Run a command, and all that it starts, for only as long as this script's input stays open.

The system closes that when the program at its other end dies, even if it is killed outright.
"""

import os
import signal
import subprocess
import sys
import threading

if __name__ == "__main__":
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def end(*_: object) -> None:
        if sys.platform != "win32":
            os.killpg(os.getpid(), signal.SIGKILL)  # the command may be only a wrapper
        child.kill()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, end)
    threading.Thread(target=lambda: end(os.read(0, 1)), daemon=True).start()
    sys.exit(child.wait())
