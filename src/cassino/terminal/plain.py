"""The game line by line, for screen readers and pipes."""

from __future__ import annotations

import os
import shutil
import sys

from cassino.rules.errors import CassinoError
from cassino.rules.text import tidy, whole_number
from cassino.tables.views.shapes.table import TableView
from cassino.terminal import lines
from cassino.terminal.commands import command_in
from cassino.terminal.keyboard import Keyboard
from cassino.terminal.lines import show
from cassino.terminal.sitting import Question, Sitting
from cassino.words import Text, joined, say
from cassino.words.languages import put

SAVED = say("Saved. Go on with: cassino play")
_GLANCE = 0.05  # seconds between looks from the keyboard to the table


def play_by_lines(sitting: Sitting) -> None:
    show(lines.HELP)
    try:
        view = _PlainGame(sitting).play()
    except (EOFError, KeyboardInterrupt):
        return show("", SAVED)
    totals = lines.totals(view["totals"], view["side_names"])
    return show(joined([view["why_ended"], view["outcome"], totals]))


class _PlainGame:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._keyboard = sitting, Keyboard()
        self._news: list[Text] = []  # since the last move from this keyboard
        self._shown: tuple[int, int | None, bool] | None = None  # the table as last described
        self._request: Text = ""
        self._is_prompting = False

    def play(self) -> TableView:
        sitting = self._sitting
        while not (view := self._catch_up())["ended"]:
            turn = view["turn"]
            if (seat := sitting.due(view)) is not None:
                self._hand_over(view, seat)
            elif turn is not None and view["seats"][turn]["bot"]:
                sitting.changed.wait(1)  # what is typed ahead waits for the bot
            else:
                self._describe(view)
                self._listen(view)
        self._say()
        return view

    def _say(self, *texts: Text) -> None:
        """On a line of its own, even if a prompt is waiting."""
        for text in [""] * self._is_prompting + [*texts]:
            show(text)
        self._is_prompting = False

    def _catch_up(self) -> TableView:
        view = self._sitting.look()
        news = self._sitting.take_notices()
        for event in view["events"]:
            news.append(event["said"])
            if event["type"] == "round_end":
                news += lines.count(view["rounds"][event["round"] - 1], view["side_names"])
        if news:
            self._say(*news)
            self._news += news
        return view

    def _hand_over(self, view: TableView, seat: int) -> None:
        """The last hand goes, from the scrollback too, before the next player is called."""
        if self._shown:
            self._say("\n" * max(50, shutil.get_terminal_size().lines))
            if sys.stdout.isatty() and os.environ.get("TERM", "dumb") != "dumb":
                print("\x1b[H\x1b[2J\x1b[3J", end="")
            self._say(*self._news)
        line = self._ask(say("Pass to {name}, then press Enter.", name=view["names"][seat]))
        if command_in(line) == "quit":
            raise EOFError
        self._sitting.pass_to(seat)

    def _describe(self, view: TableView) -> None:
        is_mine, request = self._sitting.is_to_move(view), lines.request(view)
        if (now := (view["ply"], view["turn"], is_mine)) != self._shown:
            self._say(*(lines.table(view) if is_mine else [lines.waiting(view)]))
        if request and (request != self._request or now != self._shown):
            self._say(request)
        self._shown, self._request = now, request

    def _listen(self, view: TableView) -> None:
        """Until a line has been dealt with, or it is time to look at the table again."""
        if self._sitting.is_to_move(view) and not self._is_prompting:
            print(put(say("Your move:")), end=" ")
            self._is_prompting = True
        while (line := self._keyboard.line(_GLANCE)) is None:
            if self._sitting.is_worth_a_look():
                return
        self._is_prompting = False
        try:
            self._obey(view, line)
        except CassinoError as error:
            show(error.words)

    def _obey(self, view: TableView, line: str) -> None:
        sitting = self._sitting
        match command_in(line) if line.strip() else "help":
            case "quit":
                raise EOFError
            case "help":
                show(lines.HELP)
            case "moves":
                show(*lines.moves(sitting.moves(lines.MOST_MOVES + 1)))
            case "hint":
                show(*map(lines.hint, sitting.hints()))
            case "rules":
                show(*lines.chapters(sitting.rules()))
            case "table" | "score":
                totals = lines.totals(view["totals"], view["side_names"])
                show(joined([totals, lines.stock(view["stock"])]))
                show(*(lines.seat(view, seat) for seat in range(len(view["seats"]))))
                show(*lines.table(view))
            case _:
                self._news = []
                if question := sitting.enter(view, line):
                    self._settle(question)

    def _settle(self, question: Question) -> None:
        show(question.text)
        for number, (label, _) in enumerate(question.answers, 1):
            show(joined([number, label], ": "))
        line = self._ask(say("Type its number, or just Enter to go back:"))
        number = whole_number(tidy(line)) or 0
        if command_in(line) == "quit":
            raise EOFError
        if 1 <= number <= len(question.answers):
            question.answers[number - 1].act()
        else:
            show(say("Nothing was done."))

    def _ask(self, prompt: Text) -> str:
        self._say()
        print(put(prompt), end=" ")
        while (line := self._keyboard.line(1)) is None:  # Windows hears Ctrl-C only between waits
            pass
        return line
