"""The table in Textual, made for 80×24."""

from __future__ import annotations

import asyncio
from typing import ClassVar

from rich.text import Text
from textual import events, work
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Button, Footer, Input, RichLog, Static

from cassino.rules.cards import BY_TEXT
from cassino.rules.errors import CassinoError
from cassino.tables.choices import Action, choices
from cassino.tables.scenes import Json
from cassino.terminal import words
from cassino.terminal.sitting import Sitting
from cassino.terminal.widgets import Page, Piece

_PROMPT = "Your move. Choose cards with the arrows and Space or the mouse, or type a move."
_COMMAND_KEYS = "hurs"


class TableApp(App[None]):
    CSS_PATH = "table.tcss"
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "confirm", "Play"),
        Binding("h,question_mark", "hint", "Hint"),
        Binding("u", "undo", "Undo"),
        Binding("r", "rules", "Rules"),
        Binding("s", "score", "Score"),
        Binding("escape", "clear", "Clear"),
        Binding("ctrl+c,ctrl+q", "quit", "Quit", priority=True),
        Binding("left", "focus_previous", show=False),
        Binding("right", "focus_next", show=False),
        Binding("up", "row(False)", show=False),
        Binding("down", "row(True)", show=False),
    ]

    def __init__(self, sitting: Sitting, pause: float = 0.8) -> None:
        super().__init__()
        self.sitting, self._pause = sitting, pause
        self.view: Json = {}
        self.my_turn = False
        self._offered: list[Action] = []

    def compose(self) -> ComposeResult:
        yield Static(id="status")
        yield Static(id="seats")
        with Horizontal(id="middle"):
            yield _Felt(id="felt")
            yield _Log(id="log", wrap=True, min_width=26)
        with Horizontal(id="mine"):
            yield Horizontal(id="hand")
            with Vertical(id="aside"):
                yield Horizontal(id="actions")
                yield Static(id="message")
        yield Input(
            placeholder="Type a move: kd, 8 5 3, 2 6 =8", compact=True, select_on_focus=False
        )
        yield Footer()

    def on_mount(self) -> None:
        self._table = self.screen
        self._follow()

    @work
    async def _follow(self) -> None:
        """Show each change at a person's pace."""
        sitting, log = self.sitting, self._table.query_one(RichLog)
        while True:
            while not sitting.changed.is_set():
                await asyncio.sleep(0.03)
            view = sitting.look()
            if self.view and not view["events"] and view["seat"] == self.view["seat"]:
                continue
            self.my_turn, self.view = False, view
            for notice in sitting.take_notices():
                log.write(Text(notice, "italic"))
            for event in view["events"]:
                if event["type"] != "move" or event["seat"] != sitting.seat:
                    await asyncio.sleep(self._pause * (event["ply"] > 0))
                log.write(Text(words.event(event, sitting.names)))
                if "board" in event:
                    await self._draw(view | event["board"])
                self._say(words.event(event, sitting.names))
                if event["type"] == "round_end":
                    await self.push_screen_wait(self._count(event["round"]))
            await self._settle(view)

    async def _settle(self, view: Json) -> None:
        sitting = self.sitting
        await self._draw(view)
        if view["winner"] is not None:
            self._say(f"Winner: {sitting.sides[view['winner']]}. Press Ctrl-C to leave.")
        elif view["turn"] == sitting.seat:
            self.my_turn = True
            self._say(_PROMPT)
            self.action_row(True)
        elif view["turn"] in view["my_seats"]:
            await self._table.query_one("#hand").remove_children()
            name = sitting.names[view["turn"]]
            await self.push_screen_wait(Page(f"Pass to {name}", [], f"I am {name}"))
            sitting.seat = view["turn"]
            sitting.changed.set()

    async def _draw(self, view: Json) -> None:
        find, names = self._table.query_one, self.sitting.names
        stock = f"{view['stock']} in the stock" if view["stock"] else "Last deal"
        score = words.totals(view["totals"], self.sitting.sides)
        find("#status", Static).update(Text(f"{score} Game to {view['target']}. {stock}."))
        seats = (
            f"{'▶' if view['turn'] == n else ' '} {words.seat(view, n)}" for n in range(len(names))
        )
        find("#seats", Static).update(Text("\n".join(seats), no_wrap=True, overflow="ellipsis"))
        pieces = [Piece([card]) for card in view["loose"]]
        for build in view["builds"]:
            value = f"{build['value']}{'' if build['single'] else 's'}"
            pieces.append(Piece(build["cards"], f"{value} {names[build['owner']][:8]}"))
        for seat, pile in enumerate(view["piles"]):
            if pile["top"] and view["sides"][seat] != view["sides"][view["seat"]]:
                pieces.append(Piece([pile["top"]], f"{names[seat][:8]}'s pile"))
        rows: list[list[Piece]] = [[]]
        for piece in pieces:
            if sum(other.cells + 1 for other in [*rows[-1], piece]) > self.size.width - 32:
                rows.append([])
            rows[-1].append(piece)
        with self.batch_update():
            for box in ("#felt", "#hand", "#actions"):
                await find(box).remove_children()
            await find("#felt").mount_all(Horizontal(*row) for row in rows)
            await find("#hand").mount_all(Piece([card], in_hand=True) for card in view["hand"])
        self._offered = []

    async def on_piece_chosen(self, event: Piece.Chosen) -> None:
        if not self.my_turn:
            return
        for other in self._table.query(".held").results(Piece):
            if event.piece.in_hand and other is not event.piece:
                other.remove_class("chosen")
        event.piece.toggle_class("chosen")
        await self._offer()

    async def _offer(self) -> None:
        chosen = list(self._table.query(".chosen").results(Piece))
        card = next((BY_TEXT[piece.cards[0]] for piece in chosen if piece.in_hand), None)
        cards = [BY_TEXT[c] for piece in chosen if not piece.in_hand for c in piece.cards]
        try:
            found = choices(self.sitting.to_move(), card, cards)
        except CassinoError as error:
            return self._say(str(error))
        for piece in self._table.query(Piece):
            piece.set_class(piece.cards[0] in found.usable, "usable")
        self._offered = [*found.actions, *filter(None, [found.take_all])]
        box = self._table.query_one("#actions")
        await box.remove_children()
        await box.mount_all(Button(a.label, name=a.move, compact=True) for a in self._offered)
        told = "; ".join(action.text for action in self._offered) or found.reason
        return self._say(" ".join(filter(None, [found.total, told])) or _PROMPT)

    def action_confirm(self) -> None:
        """Play the one thing on offer; if there are several, go to their buttons."""
        if len(self._offered) == 1:
            self._play(self._offered[0].move)
        elif self._offered:
            self._table.query("#actions Button").first().focus()
        elif isinstance(self.focused, Piece):
            self.focused.action_choose()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self._play(event.button.name or "")

    async def on_event(self, event: events.Event) -> None:
        """A typed move takes the focus before its first key is routed, so a burst loses none."""
        if isinstance(event, events.Key) and self.view and self.screen is self._table:
            letter = event.character or ""
            if letter.isalnum() and letter not in _COMMAND_KEYS and not event.is_forwarded:
                self._table.set_focus(self._table.query_one(Input))
        await super().on_event(event)

    async def on_input_submitted(self, event: Input.Submitted) -> None:
        command = event.value.strip().lower()
        if command in ("hint", "undo", "rules", "score", "quit"):
            event.input.clear()
            await self.run_action(command)
        elif self._play(event.value):
            event.input.clear()

    def _play(self, move: str) -> bool:
        if not self.my_turn:
            return False
        try:
            self.sitting.play(self.view["ply"], move)
        except CassinoError as error:
            self._say(str(error))
            return False
        self.my_turn = False
        return True

    def action_row(self, to_hand: bool) -> None:
        for piece in self._table.query("#hand Piece" if to_hand else "#felt Piece")[:1]:
            piece.focus()

    async def action_clear(self) -> None:
        self._table.query_one(Input).clear()
        self._table.query(".chosen").remove_class("chosen")
        self.action_row(True)
        if self.my_turn:
            await self._offer()

    async def action_hint(self) -> None:
        try:
            hints = await asyncio.to_thread(self.sitting.hints)
        except CassinoError as error:
            return self._say(str(error))
        self.push_screen(Page("Hint: the best first", [f"{words.hint(hint)}\n" for hint in hints]))
        return None

    def action_undo(self) -> None:
        try:
            self.sitting.undo()
        except CassinoError as error:
            self._say(str(error))

    def action_rules(self) -> None:
        self.push_screen(Page("The rules", [f"{section}\n" for section in self.sitting.rules()]))

    def action_score(self) -> None:
        if self.view.get("rounds"):
            self.push_screen(self._count(len(self.view["rounds"])))
        else:
            self._say("No round has been scored yet.")

    def _count(self, number: int) -> Page:
        lines = words.count(self.view["rounds"][number - 1], self.sitting.sides)
        return Page(f"Round {number}", lines, "Go on")

    def _say(self, text: str) -> None:
        self._table.query_one("#message", Static).update(Text(text))


class _Felt(VerticalScroll, can_focus=False, inherit_bindings=False):
    """It scrolls to the card in focus, and leaves the arrow keys to the table."""


class _Log(RichLog, can_focus=False):
    pass
