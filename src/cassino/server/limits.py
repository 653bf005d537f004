"""How much one address may ask for. All of it is far above what a household uses."""

from __future__ import annotations

import ipaddress
import math
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from cassino.rules.errors import CassinoError
from cassino.service.operation import Cost
from cassino.words import Words, say

SOCKETS_PER_ADDRESS = 200
SOCKETS = 10_000
COACHES_AT_ONCE = 4
DOWNLOADS_AT_ONCE = 2


class TooMany(CassinoError):
    def __init__(self, what: Words, wait: float) -> None:
        self.wait = math.ceil(wait)
        super().__init__(
            "too_many", say("{fault} Try again in {seconds} s.", fault=what, seconds=self.wait)
        )


class Allowance:
    """A token bucket for each address: `burst` at once, and `rate` more each second."""

    def __init__(self, what: Words, burst: float, rate: float) -> None:
        self._what, self._burst, self._rate = what, burst, rate
        self._full_at: dict[str, float] = {}
        self._prune_above = 1000
        self._lock = threading.Lock()

    def take(self, address: str, amount: float = 1) -> None:
        with self._lock:
            now = time.monotonic()
            debt = max(self._full_at.get(address, now) - now, 0)
            over = debt + (amount - self._burst) / self._rate
            if over > 0:
                raise TooMany(self._what, over)
            self._charge(address, amount)

    @contextmanager
    def paying(self, address: str, amount: float = 1) -> Iterator[None]:
        """Only what is done is paid for, and not what is refused."""
        if amount:
            self.take(address, 0)
        yield
        if amount:
            self.charge(address, amount)

    def charge(self, address: str, amount: float) -> None:
        """Settle up afterwards. A negative amount gives some back."""
        with self._lock:
            self._charge(address, amount)

    def _charge(self, address: str, amount: float) -> None:
        now = time.monotonic()
        self._full_at[address] = max(self._full_at.get(address, now), now) + amount / self._rate
        if len(self._full_at) > self._prune_above:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._prune_above = 1000 + 2 * len(self._full_at)


class Limits:
    def __init__(self) -> None:
        self.requests = Allowance(say("Too many requests."), 5000, 1000)
        self.tables = Allowance(say("Too many new tables and codes."), 500, 1)
        self.restores = Allowance(say("Too many new tables and codes."), 20_000, 1)
        self.downloads = Allowance(say("Too many requests."), 20, 1 / 60)
        self.guesses = Allowance(say("Too many wrong codes."), 20, 1 / 30)
        self.reactions = Allowance(say("Too many reactions."), 40, 1)
        self.changes = Allowance(say("Too many changes."), 2000, 5)  # to seats, names and the like
        self.progress = Allowance(say("Too much progress at once."), 40_000, 1)
        self.bots = Allowance(say("Too much work for the bots."), 600, 1)
        self.work_seconds = Allowance(say("Too much work for the coach."), 180, 0.5)
        self._coaches = threading.BoundedSemaphore(COACHES_AT_ONCE)
        self._downloads = threading.BoundedSemaphore(DOWNLOADS_AT_ONCE)
        self._sockets: Counter[str] = Counter()
        self.open_sockets = 0

    def paying(self, cost: Cost, address: str, amount: float) -> AbstractContextManager[None]:
        if special := {"work": self.work, "coach": self._coach, "guesses": self._guess}.get(cost):
            return special(address)
        allowance: Allowance = getattr(self, cost)
        return allowance.paying(address, amount)

    @contextmanager
    def work(self, address: str) -> Iterator[None]:
        """Charge an address for the time that a slow kind of request takes."""
        self.work_seconds.take(address, 0)
        start = time.thread_time()
        try:
            yield
        finally:
            self.work_seconds.charge(address, time.thread_time() - start)

    @contextmanager
    def _guess(self, address: str) -> Iterator[None]:
        """Only wrong codes count."""
        self.guesses.take(address)
        yield
        self.guesses.charge(address, -1)

    @contextmanager
    def _coach(self, address: str) -> Iterator[None]:
        with (
            _one_of(self._coaches, say("Too many people are asking the coach.")),
            self.work(address),
        ):
            yield

    def download(self, address: str) -> AbstractContextManager[None]:
        """Of a player's games. It replays each, so it must not keep the coach from others."""
        self.downloads.take(address)
        return _one_of(self._downloads, say("Too many requests."))

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= SOCKETS_PER_ADDRESS or self.open_sockets >= SOCKETS:
            raise TooMany(say("Too many connections."), 5)
        self._sockets[address] += 1
        self.open_sockets += 1
        try:
            yield
        finally:
            self.open_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


@contextmanager
def _one_of(places: threading.Semaphore, full: Words) -> Iterator[None]:
    if not places.acquire(blocking=False):
        raise TooMany(full, 1)
    try:
        yield
    finally:
        places.release()


def household(host: str) -> str:
    """The address to count against. With IPv6, one home has a whole /64."""
    if ":" in host:
        with suppress(ValueError):
            address = ipaddress.IPv6Address(host)
            return str(address.ipv4_mapped or int(address) >> 64)
    return host
