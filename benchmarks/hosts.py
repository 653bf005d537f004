"""Servers for the other benchmarks to run against, all on loopback. Linux only."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from socket import create_connection

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT))

from tests.needs import postgres_folder  # noqa: E402
from tests.postgres import Postgres  # noqa: E402
from tests.servers import free_port  # noqa: E402

HOST = "127.0.0.1"


class Host:
    """One process on SQLite; or two on PostgreSQL, behind nginx as `deploy/nginx.conf` has it."""

    def __init__(self, stack: ExitStack, *, is_large: bool) -> None:
        self._stack, self.folder = stack, Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.postgres = stack.enter_context(Postgres(postgres_folder())) if is_large else None
        self.url = (
            self.postgres.new_database() if self.postgres else f"sqlite:///{self.folder}/x.db"
        )
        self.ports = [free_port() for _ in range(1 + is_large)]
        self.servers = [self._serve(port) for port in self.ports]
        stack.callback(lambda: [_end(server) for server in self.servers])
        self.port = free_port() if is_large else self.ports[0]
        self.nginx = self._proxy() if is_large else None

    def kill_and_restart(self, number: int) -> None:
        _end(self.servers[number])
        self.servers[number] = self._serve(self.ports[number])

    def processor_seconds(self) -> dict[str, float]:
        roots = {"Cassino": [server.pid for server in self.servers]}
        if self.nginx and self.postgres:
            roots |= {"PostgreSQL": [self.postgres.pid], "nginx": [self.nginx.pid]}
        return {name: sum(map(_seconds, pids)) for name, pids in roots.items()}

    def megabytes(self) -> int:
        """The most that Cassino's processes have used."""
        statuses = (Path(f"/proc/{server.pid}/status").read_text() for server in self.servers)
        return sum(int(status.partition("VmHWM:")[2].split()[0]) for status in statuses) // 1024

    def _serve(self, port: int) -> subprocess.Popen[bytes]:
        serve = ["serve", "--port", str(port), "--database", self.url]
        trust = ["--trust-proxy", HOST] * bool(self.postgres)
        command = [sys.executable, "-m", "cassino", *serve, *trust]
        server = subprocess.Popen(command, stdout=subprocess.PIPE)
        assert server.stdout
        assert server.stdout.readline(), "the server did not start"
        return server

    def _proxy(self) -> subprocess.Popen[bytes]:
        site = (ROOT / "deploy/nginx.conf").read_text().replace("# server 127", "server 127")
        for usual, port in zip((5221, 5222), self.ports, strict=True):
            site = site.replace(f":{usual} ", f":{port} ")
        site = site.replace("listen 80", f"listen {HOST}:{self.port} backlog=2048")
        site = site.replace("listen [::]:80;", "")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (settings := self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log errors.log;\n"
            "events { worker_connections 16384; }\n"
            f"http {{ {' '.join(f'{kind}_temp_path {kind};' for kind in kinds)}\n{site} }}"
        )
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        nginx = subprocess.Popen([program, "-p", self.folder, "-c", settings, "-e", "errors.log"])
        self._stack.callback(_end, nginx)
        while nginx.poll() is None:
            with suppress(OSError), create_connection((HOST, self.port)):
                return nginx
            time.sleep(0.05)
        raise RuntimeError((self.folder / "errors.log").read_text())


@contextmanager
def hosting(*, is_large: bool) -> Iterator[Host]:
    with ExitStack() as stack:
        yield Host(stack, is_large=is_large)


def _end(process: subprocess.Popen[bytes]) -> None:
    with process:
        process.kill()


def _seconds(pid: int) -> float:
    """With its children's, living or not."""
    try:
        times = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return 0
    return sum(map(int, times)) / os.sysconf("SC_CLK_TCK") + sum(_seconds(int(c)) for c in children)
