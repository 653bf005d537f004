"""Measured matches: each deck is played from every seat, here or on a cluster."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from cassino.bots import spec
from cassino.lab.arena import checkpoint, pool
from cassino.lab.arena import cluster as dask
from cassino.lab.arena.intervals import deck_leads
from cassino.lab.arena.piece import Match, Piece, play_piece
from cassino.lab.arena.sequential import SequentialTest
from cassino.rules.errors import CassinoError


class _Playing:
    """One match's pieces. The test sees them in order, so its stop does not depend on the jobs."""

    def __init__(self, match: Match, folder: Path | None, test: SequentialTest | None) -> None:
        self.match, self.test, self.sides = match, test, match.sides
        self.is_named = isinstance(match.first, str) and isinstance(match.second, str)
        self.fingerprint = checkpoint.fingerprint(match) if self.is_named else None
        self.path = folder / f"{self.fingerprint}.jsonl" if folder and self.is_named else None
        self.order = match.pieces()
        self.ahead = checkpoint.read(self.path) if self.path else {}
        self.resumed = set(self.ahead)
        self.counted: list[Piece] = []
        self.leads: list[float] = []
        self.rounds = sum(len(piece.leads) for piece in self.ahead.values())
        self.is_done = False
        self._count()

    def add(self, piece: Piece) -> None:
        self.ahead[piece.deck, piece.side] = piece
        self.rounds += len(piece.leads)
        self._count()

    def _count(self) -> None:
        while not self.is_done and self.order[len(self.counted)] in self.ahead:
            self.counted.append(self.ahead.pop(self.order[len(self.counted)]))
            self.is_done = len(self.counted) == len(self.order)
            if self.test and len(self.counted) % self.sides == 0:
                self.leads += deck_leads(self.counted[-self.sides :])
                self.is_done |= self.test.verdict(self.leads) is not None
        if self.is_done:
            self.rounds = self.match.deals * self.sides


def run(match: Match, **settings: Any) -> list[Piece]:
    return run_all([match], **settings)[0]


def run_all(
    matches: Sequence[Match],
    *,
    jobs: int = 1,
    cluster: str | None = None,
    folder: Path | None = None,
    test: SequentialTest | None = None,
    progress: Callable[[int], None] = lambda rounds: None,
    notify: Callable[[str], None] = lambda news: None,
) -> list[list[Piece]]:
    """Each match's pieces. With a folder, it keeps checkpoints there and resumes from them.

    `progress` is told of rounds that have been played, or that the test has made needless.
    """
    for match in matches:
        spec.check(match.first)
        spec.check(match.second)
    playing = [_Playing(match, folder, test) for match in matches]
    progress(sum(each.rounds for each in playing))
    with closing(_results(playing, jobs, cluster, notify)) as results:
        for number, piece in results:
            each, before = playing[number], playing[number].rounds
            each.add(piece)
            progress(each.rounds - before)
            if each.path:
                checkpoint.add(each.path, piece)
            if all(each.is_done for each in playing):
                break
    for each in playing:
        if each.path:
            each.path.unlink(missing_ok=True)
    return [each.counted for each in playing]


def _results(
    playing: list[_Playing], jobs: int, cluster: str | None, notify: Callable[[str], None]
) -> Generator[tuple[int, Piece]]:
    def calls() -> Iterator[tuple[Any, ...]]:
        for number, each in enumerate(playing):
            fingerprint = each.fingerprint if cluster else None
            for piece in each.order:
                if not each.is_done and piece not in each.resumed:
                    yield number, fingerprint, each.match, *piece

    jobs = min(jobs, sum(len(each.order) - len(each.resumed) for each in playing))
    if not cluster and jobs < 2:
        return (_play(*call) for call in calls())
    entered = [bot for each in playing for bot in (each.match.first, each.match.second)]
    for bot in entered:
        _check_travels(bot)
    if cluster:
        return dask.results(cluster, _play, calls(), notify)
    return pool.results(jobs, _play, calls())


def _check_travels(bot: object) -> None:
    try:
        pickle.dumps(bot)
    except Exception as error:
        advice = "Define it at the top of a module, or use jobs=1."
        raise CassinoError(
            "bad_bot", f"{spec.label(bot)} cannot be sent to another process. {advice}"
        ) from error


_loaded = cache(checkpoint.fingerprint)  # in a worker's process, which lasts for one run


def _play(
    number: int, fingerprint: str | None, match: Match, first_deck: int, side: int
) -> tuple[int, Piece]:
    if fingerprint and _loaded(match) != fingerprint:
        raise CassinoError(
            "bad_cluster",
            f"A Dask worker's code for {match.first} or {match.second} differs from the code "
            "here. Give every worker the same files, and the same Cassino.",
        )
    return number, play_piece(match, first_deck, side)
