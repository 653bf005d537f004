"""Restoring and downloading a long history, on a real server, while someone else plays."""

import random
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx
from hosts import HOST, hosting

from cassino import Game, Rules
from cassino.tables import saved
from cassino.tables.actions import new_table
from cassino.tables.table import Table

GAMES = 5_000


def saved_game(rules: str, rounds: int, seed: int) -> dict[str, Any]:
    game, rng = Game(Rules.parse(rules), seed=seed), random.Random(seed)
    while not game.is_over and len(game.rounds) < rounds:
        game.play(rng.choice(list(game.round.legal_moves())))
    if not game.is_over:
        game.leave(0)
    table = Table.opened("", 0, new_table.from_record(game, "me", 0))
    return {**saved.packed(table, "me"), "imported": False}  # as one that was played here is


def play_on(api: str, waits: list[float], is_done: threading.Event) -> None:
    with httpx.Client(base_url=api, trust_env=False) as client:
        made = client.post("/tables", json={"seats": ["me", "me"], "rules": "standard,target=999"})
        client.headers["Authorization"] = f"Bearer {made.json()['token']}"
        path = f"/tables/{made.json()['id']}"
        view = client.get(path).json()
        while not is_done.wait(0.05):
            seat = {"seat": view["turn"]}
            move = client.get(f"{path}/moves", params=seat).json()["moves"][0]
            began = time.perf_counter()
            answer = client.post(f"{path}/moves", json=seat | {"ply": view["ply"], "move": move})
            waits.append(time.perf_counter() - began)
            view = answer.raise_for_status().json()


@contextmanager
def timed(api: str, what: str) -> Iterator[None]:
    waits: list[float] = []
    other = threading.Thread(target=play_on, args=(api, waits, is_done := threading.Event()))
    other.start()
    began = time.perf_counter()
    try:
        yield
    finally:
        is_done.set()
    seconds = time.perf_counter() - began
    other.join()
    waits.sort()
    middle, most = 1000 * waits[len(waits) // 2], 1000 * waits[-1]
    print(f"{what}: {seconds:.1f} s; another's move: median {middle:.0f} ms, slowest {most:.0f} ms")


def main() -> None:
    games = [saved_game("standard", 3, seed) for seed in range(GAMES)]
    longest = saved_game("bundles,target=999", 990, GAMES)
    with hosting(is_large=False) as host:
        api = f"http://{HOST}:{host.port}/api"
        with httpx.Client(base_url=api, trust_env=False, timeout=60) as client:

            def restore(game: dict[str, Any]) -> None:
                answer = client.post("/restored-games", json={"game": game}).raise_for_status()
                if token := answer.json().get("token"):
                    client.headers["Authorization"] = f"Bearer {token}"

            for first in range(0, GAMES, 1000):
                with timed(api, f"restoring games {first + 1:,} to {first + 1000:,}"):
                    for game in games[first : first + 1000]:
                        restore(game)
            with (
                timed(api, f"downloading {GAMES:,} games of three rounds"),
                client.stream("GET", "/me/records") as answer,
            ):
                pause, last = 0.0, time.perf_counter()
                for _ in answer.raise_for_status().iter_bytes():
                    pause, last = max(pause, time.perf_counter() - last), time.perf_counter()
            print(f"the longest pause in that download: {pause:.2f} s")
            with timed(api, f"restoring a game of {len(longest['plies']):,} moves"):
                restore(longest)


if __name__ == "__main__":
    main()
