"""Imagining the hidden cards, in a way that agrees with every move so far."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from random import Random
from typing import Any, cast

from cassino.rules.cards import Card, Cards
from cassino.rules.hidden.clues import Clues, clues_from
from cassino.rules.round import Round, Step
from cassino.rules.view import View

_Window = tuple[int, int, Card]  # the latest and the earliest time that a card can have arrived
_NOW = 1000
_ENOUGH_TRIES = 20_000


def sample(view: View, rng: Random) -> Round:
    """Its past is played through only if someone asks for it."""
    guess = _guess(view, rng, count())  # the real deal fits, so this ends
    hands = [view.hand] * view.players
    for seat, windows in guess.hidden.items():
        hands[seat] = tuple(sorted([card for _, _, card in windows]))
    step = cast(Step, _LastStep(guess)) if view.moves else None
    return _round_of(view, hands, guess.stock, step)


def is_possible(view: View) -> bool:
    """Whether a view that came from elsewhere is what some round would show."""
    try:
        now = _guess(view, Random(0), range(_ENOUGH_TRIES)).played()
        first = now.history()[0]
        Round.parse(str(first), view.rules)  # which refuses a position that could not arise
    except (ValueError, LookupError, StopIteration):
        return False
    return now.view(view.seat) == view


@dataclass
class _Guess:
    view: View
    clues: list[Clues]
    hidden: dict[int, list[_Window]]  # each other seat's hand
    stock: Cards
    seed: int  # for the order in which the cards arrived

    def arrivals(self, seat: int) -> list[Card]:
        """The seat's cards in order of arrival; none, if there is no such order."""
        view, clue = self.view, self.clues[seat]
        if seat == view.seat:
            return [*(view.opening or view).hand, *(c for m in view.moves for c in m.received)]
        played = [(time, clue.earliest.get(card, 0), card) for card, time in clue.latest.items()]
        times = [time for time, _ in clue.arrivals]
        return _schedule(self.hidden[seat] + played, times, Random(self.seed + seat))

    def played(self) -> Round:
        """Deal an opening that leads here, and play the round's moves from it."""
        hands: list[list[Card]] = [[] for _ in self.clues]
        dealt_since = {}
        for seat, clue in enumerate(self.clues):
            for (_, place), card in zip(clue.arrivals, self.arrivals(seat), strict=True):
                if place is None:
                    hands[seat].append(card)
                else:
                    dealt_since[place] = card
        stock = (*(card for _, card in sorted(dealt_since.items())), *self.stock)
        opening = self.view.opening or self.view
        now = _round_of(opening, [tuple(sorted(hand)) for hand in hands], stock, None)
        for played in self.view.moves:
            now = now.play(played.move)
        return now


@dataclass
class _LastStep:
    """It stands for the `Step` that led to a guess."""

    _guess: _Guess

    @cached_property
    def _step(self) -> Step | None:
        return self._guess.played().step

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._step, name)


def _round_of(view: View, hands: list[Cards], stock: Cards, step: Step | None) -> Round:
    return Round(
        view.rules, tuple(hands), view.loose, view.builds, view.piles, stock, view.sweeps,
        view.turn, view.dealer, view.last, view.totals, step, view.carry,
    )  # fmt: skip


def _guess(view: View, rng: Random, tries: Iterable[int]) -> _Guess:
    clues = clues_from(view)
    for _ in tries:
        pool = list(view.unseen)
        if (hidden := _hands(view, clues, pool, rng)) is None:
            continue
        guess = _Guess(view, clues, hidden, tuple(pool[: view.stock_size]), rng.getrandbits(32))
        # Unless some card is known to have come late, any hand can have arrived in time.
        if all(guess.arrivals(seat) for seat in hidden if clues[seat].earliest):
            return guess
    raise LookupError("no deal fits")


def _hands(
    view: View, clues: list[Clues], pool: list[Card], rng: Random
) -> dict[int, list[_Window]] | None:
    """Drawn from the pool, which is left shuffled. None if this try fails."""
    values = view.rules.hand_values
    hidden: dict[int, list[_Window]] = {s: [] for s in range(view.players) if s != view.seat}
    held = [(each, seat) for seat in hidden for each in clues[seat].held]
    for (value, earliest, latest), seat in sorted(held, reverse=True):  # the rarest first
        card = rng.choice([card for card in pool if value in values[card]])
        pool.remove(card)
        hidden[seat].append((latest, earliest, card))
    rng.shuffle(pool)
    for seat, windows in hidden.items():
        clue, backers = clues[seat], [values[card] for _, _, card in windows]
        while len(windows) < view.hand_sizes[seat]:
            card = pool.pop()
            if not clue.could_hold(card):
                return None
            # A hand with two 8s could have been drawn in two ways: keep it half as often.
            if needed := backers.count(values[card]):
                alike = 1 + sum(values[card] == values[other] for _, _, other in windows)
                if rng.randrange(alike) < needed:
                    return None
            windows.append((_NOW, clue.earliest.get(card, 0), card))
    return hidden


def _schedule(windows: list[_Window], times: list[int], rng: Random) -> list[Card]:
    """Give each arrival a card whose window holds its time, the most urgent card first."""
    for _ in range(20):
        cards: dict[int, Card] = {}
        for latest, earliest, card in sorted(windows):
            free = [
                i for i, time in enumerate(times) if earliest <= time <= latest and i not in cards
            ]
            if not free:
                break
            cards[rng.choice(free)] = card
        else:
            return [cards[index] for index in range(len(times))]
    return []
