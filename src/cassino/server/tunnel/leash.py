"""Run a command for only as long as this script's input stays open.

The system closes that when the program at its other end dies, even if it is killed outright.
"""

import os
import signal
import subprocess
import sys
import threading

if __name__ == "__main__":
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.kill()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: child.kill())
    threading.Thread(target=watch, daemon=True).start()
    sys.exit(child.wait())
