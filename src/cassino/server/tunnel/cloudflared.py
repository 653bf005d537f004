"""One run of `cloudflared`: its flags, and what its log says."""

from __future__ import annotations

import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from cassino.rules.errors import CassinoError
from cassino.words import say

# Its errors name the service's own address, which is no tunnel's.
_ADDRESS = re.compile(r"\|\s+https://([a-z0-9-]+\.trycloudflare\.com)\s+\|")
_CONNECTED = "Registered tunnel connection"
_DROPPED = re.compile("Serve tunnel error|Retrying connection|Lost connection with the edge")
_STAMP = re.compile(r"^\S+Z [A-Z]{3} ")
_INSTALLING = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}
_RELEASES = "https://github.com/cloudflare/cloudflared/releases"

Sign = Literal["named", "connected", "dropped"]


def program() -> str:
    if found := shutil.which("cloudflared"):
        return found
    how = (
        say("Install it with: {command}", command=_INSTALLING[sys.platform])
        if sys.platform in _INSTALLING
        else say("Install its .deb or .rpm from {address}", address=_RELEASES)
    )
    words = say(
        "Inviting from anywhere needs Cloudflare's free program, cloudflared. {how}", how=how
    )
    raise CassinoError("no_cloudflared", words)


class Run:
    def __init__(self, origin: str) -> None:
        """The user's own settings could lead it elsewhere, so it is given none."""
        flags = ["tunnel", "--no-autoupdate", "--config", os.devnull, "--url", origin]
        leash = [sys.executable, "-I", str(Path(__file__).with_name("leash.py"))]
        self.last_words = ""  # of any trouble since it last connected
        self._process = subprocess.Popen(
            [*leash, program(), *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={name: value for name, value in os.environ.items() if name[:7] != "TUNNEL_"},
            start_new_session=True,  # or what kills us could kill the leash first
            encoding="utf-8",
            errors="replace",
        )

    def signs(self) -> Iterator[tuple[Sign, str]]:
        """Until it ends. With `named` comes the tunnel's host name."""
        with self._process as process:
            for line in filter(str.strip, process.stdout or ()):
                if " INF " not in line:
                    self.last_words = _STAMP.sub("", line.strip())[:200]
                if found := _ADDRESS.search(line):
                    yield "named", found[1]
                elif _CONNECTED in line:
                    self.last_words = ""
                    yield "connected", ""
                elif _DROPPED.search(line):
                    yield "dropped", ""

    def end(self) -> None:
        if self._process.stdin:
            self._process.stdin.close()
        if sys.platform != "win32" and self._process.returncode is None:
            with suppress(OSError):  # this is for when the leash itself has been killed
                os.killpg(self._process.pid, signal.SIGKILL)
