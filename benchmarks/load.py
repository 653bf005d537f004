"""One server on SQLite, on loopback, under many tables. It runs for a fixed time, then stops.

The time measured is from sending a move to the other player's update. Linux only: each table
has a loopback address of its own, as each household would, so the usual limits stay on.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import uvloop
from websockets.asyncio.client import ClientConnection, connect

from cassino.kernel.runtime.load import kernel

HOST = "127.0.0.1"


class Household:
    """Two people at one table, or one against the expert."""

    def __init__(self, port: int, number: int, opponent: str) -> None:
        self.port, self.opponent = port, opponent
        self.address = (f"127.1.{number // 250}.{number % 250 + 1}", 0)
        self.tokens: list[str] = []
        self.sockets: list[ClientConnection] = []
        self.view: dict[str, Any] = {}

    async def ask(self, path: str, token: str = "", body: object = None) -> Any:
        """By hand, since a whole HTTP client would take the processor from the server."""
        data = b"" if body is None else json.dumps(body).encode()
        bearer = f"Authorization: Bearer {token}\r\n" * bool(token)
        head = f"{'POST' if data else 'GET'} /api/tables{path} HTTP/1.1\r\nHost: {HOST}\r\n{bearer}"
        self.writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        size = int(head.partition("content-length: ")[2].split()[0])
        answer = json.loads(await self.reader.readexactly(size))
        assert "code" not in answer, answer
        return answer

    async def dial(self) -> None:
        opened = await asyncio.open_connection(HOST, self.port, local_addr=self.address)
        self.reader, self.writer = opened

    async def sit(self) -> None:
        await self.dial()
        table = {"seats": ["me", self.opponent], "rules": "standard,target=999", "dealer": 1}
        made = await self.ask("", body=table)
        self.path, self.tokens = f"/{made['id']}", [made["token"]]
        if self.opponent == "open":
            self.tokens.append((await self.ask(f"{self.path}/seats", body={}))["token"])
        for token in self.tokens:
            url = f"ws://{HOST}:{self.port}/api/tables{self.path}/events"
            socket = await connect(url, local_addr=self.address, proxy=None, ping_interval=None)
            await socket.send(json.dumps({"token": token}))
            self.view = json.loads(await socket.recv())
            self.sockets.append(socket)
        self.writer.close()

    async def until(self, seat: int, ply: int) -> None:
        while True:
            self.view = json.loads(await self.sockets[seat].recv())
            if self.view["ply"] >= ply and self.view["turn"] < len(self.tokens):
                return

    async def move(self) -> float:
        seat, ply = self.view["turn"], self.view["ply"]
        moves = (await self.ask(f"{self.path}/moves", self.tokens[seat]))["moves"]
        body = {"ply": ply, "move": random.choice(moves)}
        sent = time.perf_counter()
        posting = asyncio.create_task(self.ask(f"{self.path}/moves", self.tokens[seat], body))
        await self.until((seat + 1) % len(self.tokens), ply + 1)
        waited = time.perf_counter() - sent
        await posting
        if len(self.tokens) == 2:
            await self.until(seat, ply + 1)
        return waited

    async def play(self, every: float, end: float) -> list[float]:
        due, waits = time.perf_counter() + random.uniform(0, every), []
        await asyncio.sleep(due - time.perf_counter())
        await self.dial()
        while due < end and time.perf_counter() < end:
            waits.append(await self.move())
            due += every
            await asyncio.sleep(due - time.perf_counter())
        return waits


def processor_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def measure(pid: int, port: int, options: argparse.Namespace) -> None:
    kinds = ["open"] * options.tables + ["expert"] * options.experts
    homes = [Household(port, number, kind) for number, kind in enumerate(kinds)]
    for home in homes:
        await home.sit()
    await asyncio.sleep(3)
    gc.disable()  # this side's pauses are not the server's
    end, spent = time.perf_counter() + options.seconds, processor_seconds(pid)
    results = await asyncio.gather(*(home.play(options.every, end) for home in homes))
    print(f"server: {(processor_seconds(pid) - spent) / options.seconds:.0%} of a core")
    for name, part in (
        ("people", results[: options.tables]),
        ("expert", results[options.tables :]),
    ):
        if waits := sorted(1000 * wait for each in part for wait in each):
            middle, high = waits[len(waits) // 2], waits[int(0.99 * len(waits))]
            rate = len(waits) / options.seconds
            print(f"{name}: {rate:.0f} moves/s, median {middle:.1f} ms, 99% under {high:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--experts", type=int, default=0, help="more tables, against the expert")
    parser.add_argument("--every", type=float, default=4, help="seconds between a table's moves")
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    kernel()
    with tempfile.TemporaryDirectory() as folder:
        serve = ["serve", "--port", "0", "--database", f"sqlite:///{folder}/load.db"]
        with subprocess.Popen(
            [sys.executable, "-m", "cassino", *serve], stdout=subprocess.PIPE
        ) as server:
            try:
                assert server.stdout
                port = int(server.stdout.readline().split(b":")[2].strip(b"/\n"))
                measuring = measure(server.pid, port, options)
                uvloop.run(asyncio.wait_for(measuring, options.seconds + 180))
                status = Path(f"/proc/{server.pid}/status").read_text()
                print(f"server: {int(status.partition('VmHWM:')[2].split()[0]) // 1024} MB at most")
            finally:
                server.kill()


if __name__ == "__main__":
    main()
