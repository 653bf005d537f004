"""A position drawn as HTML, for notebooks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from cassino.rules.cards import Cards
from cassino.rules.notation.position import Public

_CARD = (
    "display:inline-block;width:2.3em;line-height:3em;margin:2px;border-radius:5px;"
    "text-align:center;font-weight:bold;vertical-align:middle;border:1px solid #0004"
)
_BUILD = "display:inline-block;border:2px solid #f2c14e;border-radius:8px;margin:2px;padding:0 4px"
_FELT = "display:inline-block;background:#17573f;color:#fff;padding:10px;border-radius:10px"


class Drawable(Public, Protocol):
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...
    @property
    def stock_size(self) -> int: ...


def as_html(view: Drawable, hands: Sequence[Cards]) -> str:
    """Draw the hands that are given face up, and the others face down."""
    back = f'<span style="{_CARD};background:#8c2f39">&nbsp;</span>'
    builds = (
        f'<span style="{_BUILD}">{b.value} (seat {b.owner}) {_faces(b.cards)}</span>'
        for b in view.builds
    )
    rows = [f"Table {_faces(view.loose)}{''.join(builds)} stock {view.stock_size}"]
    for seat, hand in enumerate(hands):
        notes = [f"pile {len(view.piles[seat])}", f"sweeps {view.sweeps[seat]}"]
        notes += ["dealer"] * (seat == view.dealer) + ["<b>to move</b>"] * (seat == view.turn)
        rows.append(
            f"Seat {seat} {_faces(hand) or back * view.hand_sizes[seat]} {', '.join(notes)}"
        )
    return f'<div style="{_FELT}">{"".join(f"<div>{row}</div>" for row in rows)}</div>'


def _faces(cards: Cards) -> str:
    return "".join(
        f'<span style="{_CARD};background:#fff;color:{"#b3172b" if c.suit in "DH" else "#111"}">'
        f"{c.pretty}</span>"
        for c in cards
    )
