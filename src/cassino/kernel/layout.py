"""How the kernel's data is laid out. Callers allocate all of it; the kernel never does.

A set of cards is a mask with bit `card` set, so each rank has four bits, like a tally (see
`rules.sums.tallies`). A set of values has bit `value` set. A move is one integer:

    bits   62-58                     57-52         51-0
           value, if it is a build   played card   the other cards
"""

from __future__ import annotations

import ctypes
from typing import Any, TypeAlias

ALL_CARDS = (1 << 52) - 1
CARD_SHIFT, VALUE_SHIFT = 52, 58
CLUBS = 0x1111111111111
SPADES = CLUBS << 3
ACES = 0xF
BIG_CASINO, LITTLE_CASINO, SPADE_JACK, SPADE_FIVE = 37, 7, 43, 19
PRIZES = ACES | 1 << BIG_CASINO | 1 << LITTLE_CASINO
SEATS = 6
NOBODY = -1
BOTTOM = 63  # lies under the lowest card of a stack, and is in no set of cards
NO_MOVE = -1  # for a play-out to go on from where the last one stopped
# The steps of counting out, as in `rules.scoring.STEPS`.
CARDS_STEP, SPADES_STEP, EACH_SPADE_STEP, JACK_STEP, BIG_STEP, LITTLE_STEP, ACE_STEP = range(7)
LAST_STEP, SWEEPS_STEP, STEPS, ANY_STEP = 10, 11, 12, -1
FACES_ALL, FACES_ONE, FACES_ONE_OR_THREE = range(3)
TIES_NOBODY, TIES_SPLIT, TIES_ALL = range(3)

# Which moves to list: see `movegen`.
EVERY, DISTINCT, SEARCH = range(3)
GIVEN = -1  # for `first_sight`: those that are in the list already

MAX_VALUE = 16
MAX_GROUPS = 232  # 16 has 231 partitions, of which a deck makes far fewer, even with high aces
MAX_MOVES = 4096  # no proof bounds these three: going past one sets the list's `cut`
MAX_SEEN = 2048
MAX_STACK = 8192
MAX_PLIES = 53  # every move uses up a card
MAX_TRIED = 64
MAX_WORLDS = 128  # in one call
MAX_ROUNDS = 32

# Records reach compiled code as pointers with named fields, which no type checker can follow.
Setup: TypeAlias = Any
State: TypeAlias = Any
MoveList: TypeAlias = Any
Scratch: TypeAlias = Any
Net: TypeAlias = Any
Mind: TypeAlias = Any
Habits: TypeAlias = Any
Question: TypeAlias = Any
Solver: TypeAlias = Any
Memo: TypeAlias = Any
Work: TypeAlias = Any
Array: TypeAlias = Any

# Stated with ctypes, which a browser has too. Numba gets the same layouts from `runtime.records`.
flag, u64, f32, f64 = ctypes.c_bool, ctypes.c_uint64, ctypes.c_float, ctypes.c_double
i8, i16, i32, i64 = ctypes.c_int8, ctypes.c_int16, ctypes.c_int32, ctypes.c_int64


def record(**fields: Any) -> Any:
    return type("Record", (ctypes.Structure,), {"_fields_": list(fields.items())})


def new(kind: Any) -> Any:
    """A zeroed record that starts on a cache line, as the net's vector loads like."""
    raw = ctypes.create_string_buffer(ctypes.sizeof(kind) + 64)
    return kind.from_buffer(raw, -ctypes.addressof(raw) % 64)


SWITCHES = (
    "sums", "builds", "merge_builds", "partial_captures", "must_capture", "last_deal_sweeps",
    "raise_with_table", "builds_in_sums", "build_for_partner", "draw", "steal", "sweeps_cancel",
    "must_match", "raise_own", "owner_may_trail", "lowest_wins", "spade_five", "one_build",
    "keep_owner", "steal_tops", "last_deal_trail",
)  # fmt: skip
NUMBERS = (
    "target", "points_cards", "points_spades", "points_big", "points_little", "points_ace",
    "points_sweep", "points_each_spade", "points_spade_jack", "points_last", "sweep_limit",
)  # fmt: skip

# What stays the same through a round.
SETUP = record(
    **dict.fromkeys(NUMBERS, i64),
    players=i64,
    sides=i64,
    dealer=i64,
    face_capture=i64,
    ties=i64,
    tie_break=i64,  # the cards of which having more breaks a tie for the game
    deck=i64,
    hand_size=i64,  # in a deal after the first
    deal_size=i64 * 2,  # of those deals, and of the first,
    receiver=i8 * 40 * 2,  # and how far left of the dealer each card goes; 0 is to the table
    summed=i64,  # the highest value that cards add up to
    valued=i64,  # the cards that have a value
    totals=i64 * SEATS,
    on_cards=i64,  # the points for each majority, with any that are carried
    on_spades=i64,
    need=i8 * SEATS,  # the only step of the count that each side may score, or ANY_STEP
    side=i64 * SEATS,  # of each seat
    partner=i64 * SEATS,  # or the seat itself
    takes=i64 * 52,  # the values of each card, played from the hand
    takers=i64 * 17,  # the cards that have each value, played from the hand
    twins=i64 * 52,  # for each card, the lower cards that play and score just as it does
    worth=i64 * 52,  # below zero, if the lowest total wins
    stock=i8 * 52,  # from the bottom up
    **dict.fromkeys(SWITCHES, flag),
    royal=flag,  # an ace on the table may be 14
    finnish=flag,
    absolute=flag,
    african=flag,
    count_out=flag,  # these two, only if they are in force this round
    claim=flag,
    has_needs=flag,
)

# It is copied for every move tried, so it is kept small.
STATE = record(
    hand=i64 * SEATS,
    pile=i64 * SEATS,
    loose=i64,
    build=i64 * 17,  # the cards of the build of each value in `values`
    values=i64,
    singles=i64,  # the values whose builds are single
    stock=i64,  # how many cards are left in it
    turn=i64,
    last=i64,
    owned=i32 * SEATS,  # the values of each seat's builds
    shown=i32 * SEATS,  # the values that each seat has built and not played since
    sweeps=i32 * SEATS,
    passed=i16 * SEATS,  # the ranks with which each seat could have captured, but trailed this deal
    top=i8 * SEATS,
    # Only with `steal_tops`: the top card of each build, and the one under each card of a stack.
    crown=i8 * 11,
    under=i8 * 40,
)

MOVE_LIST = record(count=i64, cut=flag, move=i64 * MAX_MOVES)

SCRATCH = record(
    group_count=i16 * 17,
    group=i64 * MAX_GROUPS * 17,  # by total, the tallies of loose cards that make it
    part=i64 * 1024,  # the same tallies in one list (0 to 16 have 915 partitions), and a spare
    part_total=i8 * 1024,
    seen=i64 * MAX_SEEN,
    seen_waiting=i32 * MAX_SEEN,
    stack=i64 * MAX_STACK,
    stack_waiting=i32 * MAX_STACK,
    points=f64 * SEATS,  # by side
    secure=f64 * SEATS,
    random=u64,
)

FEATURES, WIDE, NARROW = 2560, 128, 32
MAX_ACTIVE = 288  # `features` shows at most 44 + 140, `offers` 22 + 20, and `piles` 60
MAX_PARTS = 96  # of a table, as `offers` looks at it

NET = record(
    first=f32 * WIDE * FEATURES,
    second=f32 * NARROW * WIDE,
    second_bias=f32 * NARROW,
    third=f32 * NARROW,
)

# The net's working memory.
MIND = record(
    shared=f32 * WIDE,
    wide=f32 * WIDE,
    narrow=f32 * NARROW,
    light=f32 * WIDE,  # the wide units that are above zero,
    lit=i32 * WIDE,  # and which they are
    lit_count=i64,
    strength=f32 * MAX_ACTIVE,
    feature=i32 * MAX_ACTIVE,
    count=i64,
    shared_count=i64,
    forgotten=i64,  # cards that count as unseen though they have been captured
    unseen=i64,
    chance=f32 * 5,  # that an opponent holds a rank, by how many of it are unseen
    # For `offers`: the next rival's hand as it is guessed, and what each value would take.
    phase=i64,
    sure=i64,  # the values that it is known to hold
    doubted=i64,  # the unseen cards that it would have played, had it held them
    free=i64,  # how many of its cards are guessed
    mass=f64,  # the unseen cards, the doubted ones counting for less
    part=i64 * MAX_PARTS,
    part_total=i64 * MAX_PARTS,
    taken=i64 * 17,
    gain=f64 * 17,
    danger=f64 * 17,  # the gain to that rival
    loot=f64 * 17,  # what it would steal from the other sides' piles,
    exposed=f64 * 17,  # and from ours
    value=f64 * MAX_MOVES,  # of each move in a list
)

# How a level falls short of the net: see `search.habits`. With all at 0, it plays as the net does.
HABITS = record(
    forgets=f64,  # the share of the plain cards that it will not remember being captured
    haste=f64,  # how far it goes by what a move takes now, and not by the net
    overlooks=f64,  # how often it then misses what a plain card could take, but for Big Casino
    # What it sees in each of these, beyond `worth`, in the same units.
    a_card=f64,
    a_spade=f64,
    a_build=f64,  # the share of its cards' worth
    opening=i64,  # the cards that it saw when the round began, which settle what it forgets
)

# What a seat wants to know, and what it knows about the hidden cards.
QUESTION = record(
    seat=i64,
    unseen=i64,
    hidden=i64 * SEATS,  # how many cards of each hand are unseen
    held=i64 * 17 * SEATS,  # how many of those are known to have each value
    banned=i64 * SEATS,
    fresh=i64,  # the unseen cards that no recent world has put in a hand
    past=i64 * MAX_PLIES,  # the moves of this deal
    past_count=i64,
    move=i64 * MAX_TRIED,
    move_count=i64,
    learned=flag,  # whether to play out with the net, or as `builder` does
    habits=HABITS,
    glances=i64,  # the worlds in which another player is thought to try each move: see `glance`
    glance_share=f64,  # how far they trust that, and not the net
    further=f64,  # the share of a move's value that comes from playing the next deal out too
    reach=i64,  # with long hands, a play-out stops after so many of the seat's moves
    temperature=f64,  # how loosely others are thought to follow the net; 0 reads nothing into it
    whim=f64 * SEATS,  # how loosely each seat follows the net in a play-out, in points
    weight_sum=f64,
    weight_count=f64,
    work=i64,  # done so far, by a count that is the same on every machine: see `glance`
)

SOLVER = record(
    ply=i64,
    alpha=i64 * MAX_PLIES,
    beta=i64 * MAX_PLIES,
    next=i64 * MAX_PLIES,  # the next move to try, or -1 before they are listed
    ordered=i64 * MAX_PLIES,  # how many of them are in order
    window=i64 * MAX_PLIES,  # how the move being tried is searched: see `solver`
    floor=i64 * MAX_PLIES,  # alpha, as it was given
    key=i64 * MAX_PLIES,  # of the state, or 0 if it is too near the end to be remembered
    line=i64 * MAX_PLIES * MAX_PLIES,  # from each ply on, the best moves so far, each at its ply
    line_end=i64 * MAX_PLIES,
    chance=f64,  # of winning the game, where the first ply's line ends
)
# What the solver has found, by each state's key. `era` tells one view's findings from another's.
FINDINGS = 1 << 16
FINDING = record(key=i64, move=i64, least=i32, most=i32)
MEMO = record(era=i64, finding=FINDING * FINDINGS)
WON = 100_000  # the solver's value for a won game, above any lead in points
ENDLESS = 10 * WON
SOLVED, WORKING, TOO_CROWDED = range(3)

# Rounds for `search.rounds`. One has no moves if the search's limits cut off all of some turn's.
ROUND = record(stock=i8 * 52, dealer=i64, count=i64, move=i64 * MAX_PLIES, points=i64 * SEATS)
BATCH = record(habits=HABITS * SEATS, is_builder=i8 * SEATS, rounds=ROUND * MAX_ROUNDS)

# All that one search works in. Each of the kernel's entries takes one, a net and a number.
WORK = record(
    mind=MIND,
    setup=SETUP,
    question=QUESTION,
    solver=SOLVER,
    memo=MEMO,
    scratch=SCRATCH,
    weight=f64 * MAX_WORLDS,  # of each world tried
    lead=f64 * MAX_WORLDS * MAX_TRIED,  # by move, then world
    chance=f64 * MAX_WORLDS * MAX_TRIED,
    states=STATE * (MAX_PLIES + 1),
    lists=MOVE_LIST * MAX_PLIES,
    batch=BATCH,
)
