"""Counting a round, and deciding whether it ends the game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cassino.rules.cards import ACES, BIG_CASINO, DECK, LITTLE_CASINO, SPADE_JACK, Card, Cards
from cassino.rules.options import Rules
from cassino.words import Words, say

SWEEPS_STOP_AT = 10  # without late_sweeps, no sweep scores once a side has this many points
IN_THE_DECK = {"cards": len(DECK), "spades": 13, "aces": len(ACES)}
MAJORITY = {item: IN_THE_DECK[item] // 2 + 1 for item in ("cards", "spades")}  # 27 and 7
MOST_SWEEPS = 24  # of 48 moves, since each sweep but the first needs a trail before it

# The steps of the count, in the order of counting out: the option, the card if it is one, the name.
STEPS: tuple[tuple[str, Card | None, Words], ...] = (
    ("cards", None, say("Most cards")),
    ("spades", None, say("Most spades")),
    ("each_spade", None, say("Each spade")),
    ("spade_jack", SPADE_JACK, say("Jack of spades")),
    ("big", BIG_CASINO, say("Big Casino")),
    ("little", LITTLE_CASINO, say("Little Casino")),
    ("ace", ACES[0], say("Ace of spades")),
    ("ace", ACES[1], say("Ace of clubs")),
    ("ace", ACES[2], say("Ace of hearts")),
    ("ace", ACES[3], say("Ace of diamonds")),
    ("last", None, say("Last capture")),
    ("sweep", None, say("Sweeps")),
)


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


def lead_of(points: Sequence[float], side: int) -> float:
    """A side's points, less the mean of the other sides'."""
    return points[side] - (sum(points) - points[side]) / (len(points) - 1)


def hauls_of(
    rules: Rules, piles: Sequence[Cards], sweeps: Sequence[int], last: int | None
) -> list[Haul]:
    hauls = []
    for side in range(rules.sides(len(piles))):
        seats = rules.seats_of(side, len(piles))
        cards = [card for seat in seats for card in piles[seat]]
        spades, swept = sum(card.suit == "S" for card in cards), sum(sweeps[s] for s in seats)
        hauls.append(Haul(len(cards), spades, frozenset(cards), swept, last in seats))
    return hauls


def points_for(rules: Rules, item: str) -> int:
    return int(getattr(rules, f"points_{item}"))


def most_points(rules: Rules) -> int:
    """No side can score more in one round."""
    races = rules.points_cards + rules.points_spades + rules.points_last
    return races + sum(map(rules.card_points, DECK)) + rules.points_sweep * MOST_SWEEPS


def could_win(rules: Rules, cards: int, captures: int) -> bool:
    """Whether a pile can be so small. A capture wins two cards or more, but they can be stolen."""
    return cards != 1 and (rules.steal or cards >= 2 * captures)


def spades_matter(rules: Rules) -> bool:
    return bool(rules.points_spades or rules.points_each_spade)


def order_matters(rules: Rules) -> bool:
    """Whether the winner can depend on the order of the count, and so on which ace is whose."""
    return rules.finish == "count_out"


def records_sweep(rules: Rules, stock: int) -> bool:
    """Whether a sweep made with this many cards in the stock is marked."""
    return rules.late_sweeps or stock > 0


def sweeps_score(rules: Rules, before: Sequence[int]) -> bool:
    """Whether marked sweeps score, in a round that began on these totals."""
    return rules.points_sweep > 0 and (rules.late_sweeps or max(before) < SWEEPS_STOP_AT)


def sweep_would_score(rules: Rules, stock: int, before: Sequence[int]) -> bool:
    return records_sweep(rules, stock) and sweeps_score(rules, before)


def cancelled_sweeps(rules: Rules, sweeps: Sequence[int]) -> int:
    return min(sweeps) if rules.sweeps_cancel else 0


def is_tied(rules: Rules, counted: Score) -> bool:
    """Whether a finished round reached the target, and yet the game goes on."""
    return counted.winner is None and max(counted.totals) >= rules.target


def score(rules: Rules, hauls: Sequence[Haul], before: Sequence[int]) -> Score:
    lines = tuple(_lines(rules, hauls, before))
    points = tuple(sum(line.points[side] for line in lines) for side in range(len(hauls)))
    totals = tuple(a + b for a, b in zip(before, points, strict=True))
    return Score(lines, points, totals, _winner(rules, lines, before, totals))


def _lines(rules: Rules, hauls: Sequence[Haul], before: Sequence[int]) -> Iterator[Line]:
    """Everything that these rules score, in the order of counting out."""
    for item, card, name in STEPS:
        if each := points_for(rules, item):
            counts = scoring = [_count(haul, item, card) for haul in hauls]
            if item in MAJORITY:
                enough = MAJORITY[item] if rules.majority == "absolute" else 0
                scoring = [n >= enough and sum(other >= n for other in counts) == 1 for n in counts]
            elif item == "sweep":
                cancelled = cancelled_sweeps(rules, counts)
                scoring = [(n - cancelled) * sweeps_score(rules, before) for n in counts]
            yield Line(item, str(name), tuple(counts), tuple(each * n for n in scoring), card)


def _count(haul: Haul, item: str, card: Card | None) -> int:
    if card is not None:
        return int(card in haul.prizes)
    others = {"cards": haul.cards, "last": int(haul.last), "sweep": haul.sweeps}
    return others.get(item, haul.spades)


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
