"""A round as a client is shown it: the board, and the events that change it.

Boards are built from views, field by field, so nothing is public unless it is put here.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from cassino.rules import explain, grouping
from cassino.rules.cards import Card
from cassino.rules.round import Round
from cassino.rules.view import spot_of

Json = dict[str, Any]


def texts(cards: Iterable[Card]) -> list[str]:
    return list(map(str, cards))


def board(now: Round, seat: int | None) -> Json:
    view = now._view(seat)
    marks: list[list[str]] = [[] for _ in view.piles]
    if any(view.sweeps):
        for state in now.history():
            if state.step and state.step.swept and state.last is not None:
                marks[state.last].append(str(state.step.move.card))
    return {
        "turn": view.turn,
        "hand": texts(view.hand),
        "loose": texts(view.loose),
        "builds": [
            {"value": b.value, "owner": b.owner, "cards": texts(b.cards), "single": b.is_single}
            for b in view.builds
        ],
        "hand_sizes": list(view.hand_sizes),
        "piles": [
            {
                "size": len(pile),
                "top": str(pile[-1]) if pile and view.rules.steal else None,
                "sweeps": sweeps,
            }
            for pile, sweeps in zip(view.piles, marks, strict=True)
        ],
        "stock": view.stock_size,
        "dealer": view.dealer,
        "last": view.last,
        "totals": list(view.totals),
    }


def deal_event(now: Round, seat: int | None) -> Json:
    return {
        "type": "deal",
        "first": now.step is None,
        "last": not now.stock,
        "board": board(now, seat),
    }


def move_events(after: Round, seat: int | None) -> Iterator[Json]:
    """The move, then any sweep, deal or leftovers, each with the board that it leaves."""
    assert after.step is not None
    before, move, swept, leftovers = after.step
    spot = spot_of(before._view(before.turn))
    dealt = len(after.stock) < len(before.stock) and not after.rules.draw
    moved = board(after, seat)
    if dealt:
        moved |= {
            "turn": None,
            "hand": [],
            "hand_sizes": [0] * after.players,
            "stock": len(before.stock),
        }
    if leftovers and after.last is not None:
        moved["loose"] = texts(leftovers)
        pile = moved["piles"][after.last]
        pile["size"] -= len(leftovers)
        pile["top"] = pile["top"] and str(after.piles[after.last][pile["size"] - 1])
    yield {
        "type": "move",
        "seat": spot.seat,
        "move": str(move),
        "kind": move.kind,
        "card": str(move.card),
        "cards": texts(move.cards),
        "value": move.value,
        "stolen": [n for n, p in enumerate(before.piles) if p and p[-1] in move.cards],
        "text": grouping.describe(spot, move, suits=True),
        "board": moved,
    }
    if swept:
        yield {"type": "sweep", "seat": spot.seat}
    if dealt:
        yield deal_event(after, seat)
    if leftovers:
        cards = texts(leftovers)
        yield {"type": "leftovers", "seat": after.last, "cards": cards, "board": board(after, seat)}


def count(finished: Round) -> Json:
    """A finished round's itemised score."""
    score, leftovers = finished.score(), finished.step.leftovers if finished.step else ()
    return {
        "lines": [
            {
                "item": line.item,
                "label": line.label,
                "card": line.card and str(line.card),
                "counts": line.counts,
                "points": line.points,
                "note": explain.note_on(finished.rules, line),
            }
            for line in score.lines
        ],
        "points": score.points,
        "totals": score.totals,
        "winner": score.winner,
        "tied": score.winner is None and max(score.totals) >= finished.rules.target,
        "dealer": finished.dealer,
        "leftovers": {"seat": finished.last, "cards": texts(leftovers)},
    }
