"""The score sheet in a terminal: a question at a time, saved after every round."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TypeVar

from cassino.rules.errors import CassinoError, quote
from cassino.rules.options import Rules, check_players
from cassino.rules.sheet import LABELS, Entry, Sheet
from cassino.rules.text import listing, tidy, whole_number
from cassino.tables import home
from cassino.tables.scenes import Json
from cassino.terminal import words

T = TypeVar("T")

VERSION = 1
HELP = 'Answer each question. "fix 2" enters round 2 again, and "quit" leaves; rounds are saved.'


class _Fix(Exception):
    """The player wants to enter an earlier round again."""


def keep_score(names: list[str], rules: str | None, players: int | None, *, new: bool) -> None:
    read = Rules.parse(rules or "standard")
    if players is not None:
        check_players(players)
        if names and len(names) != players:
            raise CassinoError(
                "bad_usage", f"--players is {players}, but there are {len(names)} names."
            )
        names = names or [f"Player {seat + 1}" for seat in range(players)]
    try:
        sheet = None if new else _load()
        if sheet is None:
            ask = "Names, with commas between, clockwise from the first dealer: "
            sheet = (
                Sheet(read, names) if names else _ask(ask, lambda text: Sheet(read, _names(text)))
            )
            if _file().exists():
                _file().replace(_file().with_suffix(".previous.json"))
            _save(sheet)
        print(HELP)
        _go_on(sheet)
    except (EOFError, KeyboardInterrupt):
        print()


def summary() -> Json:
    sheet = _load()
    if sheet is None:
        raise CassinoError("no_sheet", "There is no score sheet yet. Start one with: cassino score")
    points = [score.points for score in sheet.scores]
    return {"sides": sheet.sides, "points": points, "totals": sheet.totals, "winner": sheet.winner}


def _go_on(sheet: Sheet) -> None:
    place = len(sheet.entries)
    while True:
        if place == len(sheet.entries):
            _show(sheet)
        try:
            if sheet.winner is not None and place == len(sheet.entries):
                _ask('Press Enter to leave, or "fix" and a round: ', str, sheet)
                return
            dealer = sheet.names[(sheet.first_dealer + place) % len(sheet.names)]
            print(f"\nRound {place + 1}; {dealer} deals.")
            entries = [*sheet.entries[:place], _ask_round(sheet), *sheet.entries[place + 1 :]]
            sheet = Sheet(sheet.rules, sheet.names, sheet.first_dealer, entries)
            _save(sheet)
            place = len(sheet.entries)
        except _Fix as fix:
            place = fix.args[0] - 1
        except CassinoError as error:
            print(f"{error} Enter the round again.")


def _show(sheet: Sheet) -> None:
    for number, score in enumerate(sheet.scores, 1):
        print(f"Round {number}: {words.totals(score.points, sheet.sides)}")
    if sheet.scores:
        print(f"Total: {words.totals(sheet.totals, sheet.sides)}")
    if sheet.winner is not None:
        print(f"Winner: {sheet.sides[sheet.winner]}.")


def _ask_round(sheet: Sheet) -> Entry:
    counts, takers = sheet.wanted()
    sides = listing((f"{n} for {name}" for n, name in enumerate(sheet.sides, 1)), "or")
    return Entry(
        {name: _ask_numbers(sheet, name) for name in counts},
        {
            name: _ask(f"{LABELS[name]} ({sides}): ", lambda text: _side(sheet, text), sheet)
            for name in takers
        },
    )


def _ask_numbers(sheet: Sheet, name: str) -> list[int | None]:
    """Side by side, until the rest follows."""
    numbers: list[int | None] = [None] * len(sheet.sides)

    def read(text: str) -> list[int | None]:
        number = whole_number(text or "0" * (name == "sweeps"))
        if number is None:
            raise CassinoError("bad_sheet", f"{quote(text)} is not a whole number.")
        given = [*numbers[:side], number, *numbers[side + 1 :]]
        return given if name == "sweeps" else sheet.fill(name, given)

    for side, who in enumerate(sheet.sides):
        if numbers[side] is None:
            numbers = _ask(f"{LABELS[name]} for {who}: ", read, sheet)
        else:
            print(f"That leaves {numbers[side]} for {who}.")
    return numbers


def _side(sheet: Sheet, text: str) -> int:
    if (number := whole_number(text)) and number <= len(sheet.sides):
        return number - 1
    names, start = [tidy(name).casefold() for name in sheet.names], text.casefold()
    seats = [n for n, name in enumerate(names) if name == start] or [
        n for n, name in enumerate(names) if start and name.startswith(start)
    ]
    if len(sides := {seat % len(sheet.sides) for seat in seats}) == 1:
        return sides.pop()
    raise CassinoError("bad_sheet", f"Type a name, or a number from 1 to {len(sheet.sides)}.")


def _names(text: str) -> list[str]:
    return [
        name for name in re.split("[,;]" if re.search("[,;]", text) else " ", text) if name.strip()
    ]


def _ask(question: str, read: Callable[[str], T], sheet: Sheet | None = None) -> T:
    while True:
        text = tidy(input(question))
        if text.lower() in ("quit", "exit"):
            raise EOFError
        fix = re.fullmatch(r"fix\s*([0-9]{1,4})", text.lower())
        if fix and sheet and 1 <= int(fix[1]) <= len(sheet.entries):
            raise _Fix(int(fix[1]))
        if fix or text.lower() in ("help", "?", "undo", "fix"):
            print("There is no such round to fix." if fix else HELP)
            continue
        try:
            return read(text)
        except CassinoError as error:
            print(error)


def _file() -> Path:
    return home.folder() / "sheet.json"


def _save(sheet: Sheet) -> None:
    rounds = [asdict(entry) for entry in sheet.entries]
    saved = {"rules": str(sheet.rules), "names": sheet.names, "dealer": sheet.first_dealer}
    home.write_whole(_file(), json.dumps({"version": VERSION, **saved, "rounds": rounds}))


def _load() -> Sheet | None:
    if not _file().exists():
        return None
    try:
        saved = json.loads(_file().read_bytes())
        if saved["version"] != VERSION:
            raise ValueError("it is from a newer Cassino")
        entries = [Entry(**entry) for entry in saved["rounds"]]
        return Sheet(Rules.parse(saved["rules"]), saved["names"], saved["dealer"], entries)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise CassinoError(
            "bad_sheet", f"Cannot read {_file()} ({error}). --new sets it aside and starts afresh."
        ) from error
