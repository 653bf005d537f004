"""The game line by line, for screen readers and pipes."""

from __future__ import annotations

from itertools import islice

from cassino.rules.errors import CassinoError
from cassino.tables.scenes import Json
from cassino.terminal import words
from cassino.terminal.sitting import Sitting

HELP = (
    "Type a card to trail it (kd), add table cards to capture (8c 5h 3s), or add =8 to build "
    "(2h 6s =8). Suits are optional if clear. Or type: moves, hint, undo, table, rules, help, quit."
)
_MOST_MOVES = 40


def play_by_lines(sitting: Sitting) -> None:
    print(HELP)
    try:
        while (view := _catch_up(sitting))["winner"] is None:
            if view["turn"] == sitting.seat:
                _show(sitting, view)
                _take_turn(sitting, view)
            elif view["turn"] in view["my_seats"]:
                input(f"Pass to {sitting.names[view['turn']]}, then press Enter. ")
                print("\n" * 50)  # scroll the last hand away
                sitting.seat = view["turn"]
            else:
                sitting.changed.wait(1)
        print(
            f"Winner: {sitting.sides[view['winner']]}.", words.totals(view["totals"], sitting.sides)
        )
    except (EOFError, KeyboardInterrupt):
        print("\nSaved. Go on with: cassino play")


def _catch_up(sitting: Sitting) -> Json:
    view = sitting.look()
    for notice in sitting.take_notices():
        print(notice)
    for event in view["events"]:
        print(words.event(event, sitting.names))
        if event["type"] == "round_end":
            print(*words.count(view["rounds"][event["round"] - 1], sitting.sides), sep="\n")
    return view


def _show(sitting: Sitting, view: Json) -> None:
    things = [words.cards(view["loose"]), *(words.build(b, sitting.names) for b in view["builds"])]
    for number, pile in enumerate(view["piles"]):
        if pile["top"]:
            print(words.seat(view, number))
    print(f"Table: {'; '.join(filter(None, things)) or 'empty'}.")
    print(f"Your hand: {words.cards(view['hand'])}.")


def _take_turn(sitting: Sitting, view: Json) -> None:
    while True:
        line = input("Your move: ").strip()
        try:
            if _obey(sitting, view, line):
                return
        except CassinoError as error:
            print(error)
            if error.code == "stale":
                return


def _obey(sitting: Sitting, view: Json, line: str) -> bool:
    """Whether the table has changed."""
    match line.lower():
        case "quit" | "exit":
            raise EOFError
        case "" | "help" | "?":
            print(HELP)
        case "moves":
            mine = sitting.to_move()
            for move in islice(mine.legal_moves(), _MOST_MOVES):
                print(f"{move}: {mine.describe(move)}")
        case "hint":
            print(*map(words.hint, sitting.hints()), sep="\n")
        case "rules":
            print(*sitting.rules(), sep="\n")
        case "table" | "score":
            print(words.totals(view["totals"], sitting.sides), f"{view['stock']} in the stock.")
            print(*(words.seat(view, seat) for seat in range(len(view["seats"]))), sep="\n")
            _show(sitting, view)
        case "undo":
            sitting.undo()
            return True
        case _:
            sitting.play(view["ply"], line)
            return True
    return False
