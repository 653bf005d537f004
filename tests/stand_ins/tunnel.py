"""Putting the stand-in for `cloudflared` on PATH."""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from tests.servers import Player


class Edge:
    def __init__(self, folder, port, monkeypatch):
        self.folder, self.port = folder, port
        folder.mkdir()
        (folder / "port").write_text(str(self.port))
        source = Path(__file__).with_name("cloudflared.py").read_text()
        (folder / "cloudflared").write_text(f"#!{sys.executable}\n{source}")
        (folder / "cloudflared").chmod(0o755)
        make = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=edge"
        made = subprocess.run([*make.split(), "-keyout", "-"], capture_output=True, check=True)
        (folder / "certificate.pem").write_bytes(made.stdout)
        monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")

    @property
    def runs(self):
        log = self.folder / "runs"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    @property
    def is_running(self):
        return any(Path(f"/proc/{run['pid']}/cwd").exists() for run in self.runs)

    def guest(self, address, table=None, at="203.0.113.7"):
        guest = Player(f"https://127.0.0.1:{self.port}/", table)
        guest.headers.update({"Host": urlsplit(address).netloc, "X-Guest": at})
        return guest
