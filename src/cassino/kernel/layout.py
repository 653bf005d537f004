"""How the kernel's data is laid out. Callers allocate all of it; the kernel never does.

A set of cards is a mask with bit `card` set, so each rank has four bits, like a tally (see
`rules.sums`). A set of values has bit `value` set. A move is one integer:

    bits   62-58                     57-52         51-0
           value, if it is a build   played card   the other cards
"""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

ALL_CARDS = (1 << 52) - 1
CARD_SHIFT, VALUE_SHIFT = 52, 58
CLUBS = 0x1111111111111
SPADES = CLUBS << 3
ACES = 0xF
BIG_CASINO, LITTLE_CASINO, SPADE_JACK = 37, 7, 43
NOBODY = -1
FACES_ALL, FACES_ONE, FACES_ONE_OR_THREE = range(3)

# Which moves to list: see `movegen`.
EVERY, DISTINCT, SEARCH = range(3)

MAX_VALUE = 16
MAX_GROUPS = 232  # 16 has 231 partitions, and a high ace is one more group
MAX_MOVES = 4096  # no proof bounds these three: going past one sets the list's `cut`
MAX_SEEN = 2048
MAX_STACK = 8192
MAX_PLIES = 53  # every move uses up a card
MAX_TRIED = 64

# Records reach compiled code as pointers with named fields, which no type checker can follow.
Setup: TypeAlias = Any
State: TypeAlias = Any
MoveList: TypeAlias = Any
Scratch: TypeAlias = Any
Net: TypeAlias = Any
Mind: TypeAlias = Any
Question: TypeAlias = Any
Solver: TypeAlias = Any
Array: TypeAlias = Any


def _record(**fields: str) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


SWITCHES = (
    "sums", "builds", "merge_builds", "partial_captures", "must_capture", "late_sweeps",
    "raise_with_table", "builds_in_sums", "build_for_partner", "draw", "steal", "sweeps_cancel",
)  # fmt: skip
NUMBERS = (
    "target", "points_cards", "points_spades", "points_big", "points_little", "points_ace",
    "points_sweep", "points_each_spade", "points_spade_jack", "points_last",
)  # fmt: skip

# What stays the same through a round.
SETUP = _record(
    **dict.fromkeys(NUMBERS, "i8"),
    players="i8",
    sides="i8",
    dealer="i8",
    face_capture="i8",
    valued="i8",  # the cards that have a value
    totals="4i8",
    side="4i8",  # of each seat
    takes="52i8",  # the values of each card, played from the hand
    takers="17i8",  # the cards that have each value, played from the hand
    twins="52i8",  # for each card, the lower cards that play and score just as it does
    worth="52i8",
    stock="52i1",  # from the bottom up
    **dict.fromkeys(SWITCHES, "?"),
    royal="?",
    finnish="?",
    absolute="?",
    count_out="?",
)

STATE = _record(
    hand="4i8",
    pile="4i8",
    loose="i8",
    build="17i8",  # the cards of the build of each value in `values`
    values="i8",
    singles="i8",  # the values whose builds are single
    owned="4i4",  # the values of each seat's builds
    passed="4i2",  # the ranks with which each seat could have captured when it trailed, this deal
    top="4i1",
    sweeps="4i4",
    stock="i8",  # how many cards are left in it
    turn="i8",
    last="i8",
)

MOVE_LIST = _record(count="i8", cut="?", move=f"{MAX_MOVES}i8")

SCRATCH = _record(
    group_count="17i2",
    group=f"(17,{MAX_GROUPS})i8",  # by total, the tallies of loose cards that make it
    part="1024i8",  # the same tallies in one list (0 to 16 have 915 partitions), and a spare
    part_total="1024i1",
    seen=f"{MAX_SEEN}i8",
    seen_waiting=f"{MAX_SEEN}i4",
    stack=f"{MAX_STACK}i8",
    stack_waiting=f"{MAX_STACK}i4",
    points="4f8",  # by side
    secure="4f8",
    random="u8",
)

FEATURES, WIDE, NARROW = 2048, 128, 32
MAX_ACTIVE = 192  # `features` shows at most 44 for a turn, and 93 + 32 + 11 for a position

NET = _record(
    first=f"({FEATURES},{WIDE})f4",
    second=f"({WIDE},{NARROW})f4",
    second_bias=f"{NARROW}f4",
    third=f"{NARROW}f4",
)

# The net's working memory.
MIND = _record(
    shared=f"{WIDE}f4",
    wide=f"{WIDE}f4",
    narrow=f"{NARROW}f4",
    strength=f"{MAX_ACTIVE}f4",
    feature=f"{MAX_ACTIVE}i4",
    count="i8",
    shared_count="i8",
    unseen="i8",
    chance="5f4",  # that an opponent holds a rank, by how many of it are unseen
    value=f"{MAX_MOVES}f8",  # of each move in a list
)

# What a seat wants to know, and what it knows about the hidden cards.
QUESTION = _record(
    seat="i8",
    unseen="i8",
    hidden="4i8",  # how many cards of each hand are unseen
    held="(4,17)i8",  # how many of those are known to have each value
    banned="4i8",
    fresh="i8",  # the unseen cards that no recent world has put in a hand
    past=f"{MAX_PLIES}i8",  # the moves of this deal
    past_count="i8",
    move=f"{MAX_TRIED}i8",
    move_count="i8",
    learned="?",  # whether to play out with the net, or as `builder` does
    glances="i8",  # the worlds in which another player is thought to try each move: see `glance`
    glance_share="f8",  # how far they trust that, and not the net
    further="f8",  # the share of a move's value that comes from playing the next deal out too
    temperature="f8",  # how loosely others are thought to follow the net; 0 reads nothing into it
    weight_sum="f8",
    weight_count="f8",
)

SOLVER = _record(
    ply="i8",
    alpha=f"{MAX_PLIES}i8",
    beta=f"{MAX_PLIES}i8",
    next=f"{MAX_PLIES}i8",  # the next move to try, or -1 before they are listed
)
WON = 100_000  # the solver's value for a won game, above any lead in points
SOLVED, WORKING, TOO_CROWDED = range(3)
