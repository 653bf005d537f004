"""A measured match: each deck is played from every seat, inside real games."""

from __future__ import annotations

import hashlib
import json
import multiprocessing
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cassino import bots
from cassino.bots import spec
from cassino.lab.arena import cluster as dask
from cassino.lab.arena import fresh
from cassino.rules.deal import dealer_after, first_dealer, shuffled
from cassino.rules.errors import CassinoError
from cassino.rules.options import Rules
from cassino.rules.round import Round
from cassino.rules.scoring import NO_CARRY, lead_of

BLOCK = 25  # decks in one piece of work
SPARE = 100  # decks to finish a block's last game with, and one more for each point of the target
CHECKPOINT_VERSION = 1


@dataclass(frozen=True)
class Match:
    """The first bot takes each side in turn, and the second takes all the others."""

    first: str
    second: str
    rules: str = "standard"
    players: int = 2
    deals: int = 200
    seed: int = 0

    @property
    def sides(self) -> int:
        return Rules.parse(self.rules).sides(self.players)

    def pieces(self) -> list[tuple[int, int]]:
        """Each piece of work: its first deck, and the first bot's side."""
        return [(deck, side) for deck in range(0, self.deals, BLOCK) for side in range(self.sides)]


class Piece(NamedTuple):
    deck: int
    side: int
    leads: list[float]
    won: int
    games: int
    unfinished: int = 0


def play_piece(match: Match, first_deck: int, side: int) -> Piece:
    """Play games through a block of decks. The last game is finished with spare decks, which count
    for its result but not for the lead. Under some rules it might never end, so they run out."""
    rules = Rules.parse(match.rules)
    ours = rules.seats_of(side, match.players)
    names = [match.first if seat in ours else match.second for seat in range(match.players)]
    seeds = (_seed(match.seed, first_deck, side, seat) for seat in range(match.players))
    seated = [spec.make_bot(name, seed) for name, seed in zip(names, seeds, strict=True)]
    decks = min(BLOCK, match.deals - first_deck)
    leads: list[float] = []
    totals, carry, won, games = None, NO_CARRY, 0, 0
    for number in range(first_deck, first_deck + decks + SPARE + rules.target):
        spare = len(leads) == decks
        if spare and totals is None:
            break
        deck = shuffled(_seed(match.seed, first_deck) if spare else match.seed, number)
        dealer = dealer_after(first_dealer(match.players), match.players, number)
        now = Round.deal(rules, match.players, deck=deck, dealer=dealer, totals=totals, carry=carry)
        while (seat := now.turn) is not None:
            try:
                now = now.play(spec.checked_move(seated[seat], names[seat], now.view(seat)))
            except CassinoError as error:
                where = f"Rules: {rules}\nPosition: {now}"
                raise CassinoError(error.code, f"{error}\n{where}") from error
        score = now.score()
        if not spare:
            leads.append(lead_of(rules, score.points, side))
        totals, carry = score.totals if score.winner is None else None, score.carry
        games += score.winner is not None
        won += score.winner == side
    return Piece(first_deck, side, leads, won, games, int(totals is not None))


def run(
    match: Match,
    *,
    jobs: int = 1,
    cluster: str | None = None,
    folder: Path | None = None,
    progress: Callable[[int], None] = lambda rounds: None,
    notify: Callable[[str], None] = lambda news: None,
) -> list[Piece]:
    """Play the match. With a folder, it keeps a checkpoint there and resumes from it."""
    for name in (match.first, match.second):
        spec.make_bot(name)
    fingerprint = _fingerprint(match)
    checkpoint = folder and folder / f"{fingerprint}.jsonl"
    done = _read_checkpoint(checkpoint) if checkpoint else {}
    progress(sum(len(piece.leads) for piece in done.values()))
    todo = [piece for piece in match.pieces() if piece not in done]
    calls = [(fingerprint, match, *piece) for piece in todo]
    played = dask.results(cluster, _play_as, calls, notify) if cluster else _here(match, todo, jobs)
    for piece in played:
        done[piece.deck, piece.side] = piece
        progress(len(piece.leads))
        if checkpoint:
            checkpoint.parent.mkdir(parents=True, exist_ok=True)
            with checkpoint.open("a") as file:
                file.write("\n" + json.dumps([CHECKPOINT_VERSION, *piece]))
    if checkpoint:
        checkpoint.unlink(missing_ok=True)
    return [done[piece] for piece in match.pieces()]


def _seed(*parts: int) -> int:
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8], "big")


def _fingerprint(match: Match) -> str:
    """Of the match and of its bots' code, so that an edited bot starts afresh."""
    digest = hashlib.sha256(repr(match).encode())
    for name in (match.first, match.second):  # in an order that no machine's paths can change
        for content in sorted(file.read_bytes() for file in spec.sources(name)):
            digest.update(content)
    return digest.hexdigest()[:20]


def _read_checkpoint(path: Path) -> dict[tuple[int, int], Piece]:
    done = {}
    for line in path.read_bytes().splitlines() if path.exists() else ():
        with suppress(ValueError, TypeError):  # a line that was cut short is played again
            version, *fields = json.loads(line)
            if version == CHECKPOINT_VERSION:
                done[fields[0], fields[1]] = Piece(*fields)
    return done


def _here(match: Match, todo: list[tuple[int, int]], jobs: int) -> Iterator[Piece]:
    if jobs == 1 or len(todo) < 2:
        yield from (play_piece(match, *piece) for piece in todo)
        return
    if any(spec.parse(name)[0] in bots.NEED_KERNEL for name in (match.first, match.second)):
        from cassino.kernel.runtime.load import kernel

        kernel()  # compile once, not once in each worker
    before = set(multiprocessing.active_children())
    deaf = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for this process to handle
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(jobs, len(todo)), spawn, signal.signal, deaf)
    try:
        for future in as_completed([pool.submit(play_piece, match, *piece) for piece in todo]):
            yield future.result()
    except BrokenProcessPool as error:
        raise fresh.died() from error
    finally:
        for worker in set(multiprocessing.active_children()) - before:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


_loaded = cache(_fingerprint)  # in a worker's process, which lasts for one run


def _play_as(fingerprint: str, match: Match, first_deck: int, side: int) -> Piece:
    if _loaded(match) != fingerprint:
        raise CassinoError(
            "bad_cluster",
            f"A Dask worker's code for {match.first} or {match.second} differs from the code "
            "here. Give every worker the same files, and the same Cassino.",
        )
    return play_piece(match, first_deck, side)
