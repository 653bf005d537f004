"""A round as a client is shown it: the board, and the events that change it.

A board is a spectator's view, field by field, and one hand. Nothing else is shown.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from cassino.rules import explain, grouping
from cassino.rules.cards import texts
from cassino.rules.round import Round, present_view, spot_to_move

Json = dict[str, Any]


def _shared(describe: Callable[[Round], Json]) -> Callable[[Round], Json]:
    """All seats are shown a move within moments, so what is public in it is worked out once."""
    recent = lru_cache(maxsize=256)(lambda now, _: describe(now))
    return lambda now: recent(now, id(now))  # equal rounds can have different pasts


def board(now: Round, seat: int | None) -> Json:
    return {**_public_board(now), "hand": [] if seat is None else texts(now.hands[seat])}


@_shared
def _public_board(now: Round) -> Json:
    view = present_view(now, None)
    marks: list[list[str]] = [[] for _ in view.piles]
    if any(view.sweeps):
        for state in now.history():
            if state.step and state.step.swept and state.last is not None:
                marks[state.last].append(str(state.step.move.card))
    return {
        "turn": view.turn,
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
    before, _, swept, leftovers = after.step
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
        moved |= {"loose": texts(leftovers), "piles": [dict(pile) for pile in moved["piles"]]}
        pile = moved["piles"][after.last]
        pile["size"] -= len(leftovers)
        pile["top"] = pile["top"] and str(after.piles[after.last][pile["size"] - 1])
    yield {**_public_move(after), "board": moved}
    if swept:
        yield {"type": "sweep", "seat": before.turn}
    if dealt:
        yield deal_event(after, seat)
    if leftovers:
        cards = texts(leftovers)
        yield {"type": "leftovers", "seat": after.last, "cards": cards, "board": board(after, seat)}


@_shared
def _public_move(after: Round) -> Json:
    assert after.step is not None
    before, move = after.step.before, after.step.move
    return {
        "type": "move",
        "seat": before.turn,
        "move": str(move),
        "kind": move.kind,
        "card": str(move.card),
        "cards": texts(move.cards),
        "value": move.value,
        "stolen": [n for n, p in enumerate(before.piles) if p and p[-1] in move.cards],
        "text": grouping.describe(spot_to_move(before), move, suits=True),
    }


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
