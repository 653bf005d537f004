"""Counting a round, and deciding whether it ends the game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cassino.rules.cards import ACES, BIG_CASINO, LITTLE_CASINO, SPADE_JACK, Card, Cards
from cassino.rules.options import Rules

SWEEPS_STOP_AT = 10  # without late_sweeps, no sweep scores once a side has this many points


class Haul(NamedTuple):
    """All that counts about what a side took in a round."""

    cards: int
    spades: int
    prizes: frozenset[Card]  # at least its aces, Big and Little Casino and J♠
    sweeps: int
    last: bool


class Line(NamedTuple):
    """One step of the count: how many of the thing each side has, and what that scores."""

    item: str
    label: str
    counts: tuple[int, ...]
    points: tuple[int, ...]
    card: Card | None = None


class Score(NamedTuple):
    """A round's count, with a number for each side, and where it leaves the game."""

    lines: tuple[Line, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]
    winner: int | None


def lead_of(points: Sequence[int], side: int) -> float:
    """A side's points, less the mean of the other sides'."""
    return points[side] - (sum(points) - points[side]) / (len(points) - 1)


def hauls_of(
    rules: Rules, piles: Sequence[Cards], sweeps: Sequence[int], last: int | None
) -> list[Haul]:
    sides = rules.sides(len(piles))
    hauls = []
    for side in range(sides):
        cards = [card for pile in piles[side::sides] for card in pile]
        spades = sum(card.suit == "S" for card in cards)
        took_last = last is not None and last % sides == side
        hauls.append(
            Haul(len(cards), spades, frozenset(cards), sum(sweeps[side::sides]), took_last)
        )
    return hauls


def score(rules: Rules, hauls: Sequence[Haul], before: Sequence[int]) -> Score:
    lines = tuple(_lines(rules, hauls, before))
    points = tuple(sum(line.points[side] for line in lines) for side in range(len(hauls)))
    totals = tuple(a + b for a, b in zip(before, points, strict=True))
    return Score(lines, points, totals, _winner(rules, lines, before, totals))


def _lines(rules: Rules, hauls: Sequence[Haul], before: Sequence[int]) -> Iterator[Line]:
    """Everything that these rules score, in the order of counting out."""

    def line(
        item: str, label: str, counts: list[int], scoring: list[int], card: Card | None = None
    ) -> Iterator[Line]:
        if each := getattr(rules, f"points_{item}"):
            yield Line(item, label, tuple(counts), tuple(each * n for n in scoring), card)

    def most(counts: list[int], absolute: int) -> list[int]:
        enough = absolute if rules.majority == "absolute" else 0
        return [n >= enough and sum(other >= n for other in counts) == 1 for n in counts]

    cards, spades = [haul.cards for haul in hauls], [haul.spades for haul in hauls]
    yield from line("cards", "Most cards", cards, most(cards, 27))
    yield from line("spades", "Most spades", spades, most(spades, 7))
    yield from line("each_spade", "Each spade", spades, spades)
    for item, label, card in (
        ("spade_jack", "Jack of spades", SPADE_JACK),
        ("big", "Big Casino", BIG_CASINO),
        ("little", "Little Casino", LITTLE_CASINO),
        *(
            ("ace", f"Ace of {suit}", ace)
            for suit, ace in zip(("spades", "clubs", "hearts", "diamonds"), ACES, strict=True)
        ),
    ):
        held = [int(card in haul.prizes) for haul in hauls]
        yield from line(item, label, held, held, card)
    last = [int(haul.last) for haul in hauls]
    yield from line("last", "Last capture", last, last)
    sweeps = [haul.sweeps for haul in hauls]
    cancelled = min(sweeps) if rules.sweeps_cancel else 0
    counting = rules.late_sweeps or max(before) < SWEEPS_STOP_AT
    yield from line("sweep", "Sweeps", sweeps, [(n - cancelled) * counting for n in sweeps])


def _winner(
    rules: Rules, lines: Sequence[Line], before: Sequence[int], totals: Sequence[int]
) -> int | None:
    if max(totals) < rules.target:
        return None
    if rules.finish == "count_out" and max(before) < rules.target:
        running = list(before)
        for line in lines:
            running = [a + b for a, b in zip(running, line.points, strict=True)]
            out = [side for side, total in enumerate(running) if total >= rules.target]
            if len(out) == 1:
                return out[0]
            if out:
                break
    best = max(totals)
    return totals.index(best) if totals.count(best) == 1 else None
