"""A person at the page, who uses only what is on it."""

import copy
import json
import math
import time

import httpx
from playwright.sync_api import expect

from tests.games import dealt, played, with_full_table
from tests.sites import SUB_PATH

PHONE, SIDEWAYS, TABLET, DESKTOP = (360, 640), (740, 360), (820, 1180), (1440, 900)
HOME_NETWORK = "cassino.test"  # unlike 127.0.0.1, it is no secure context
WAITING = ".my-turn:not(.asking), dialog[open]"
INVITING = {"seats": ["me", "open", "open", "open"], "name": "Ada", "clock": 86_400}
IN_SIGHT = "e => (e.scrollIntoViewIfNeeded(), e.getBoundingClientRect().toJSON())"


class Visitor:
    def __init__(
        self, browser, url, size=DESKTOP, *, settings=None, play="Play", script="", **options
    ):
        self.has_server = SUB_PATH not in url
        self.url = url.replace("127.0.0.1", HOME_NETWORK) if self.has_server else url
        self.touch, self.errors, self.tapped = size != DESKTOP, [], ((0, 0), 0)
        viewport = dict(zip(("width", "height"), size, strict=True))
        if "pace" not in (settings or {}):  # a tap waits for its card to stop moving
            options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(viewport=viewport, has_touch=self.touch, **options)
        chosen = json.dumps(json.dumps({"pace": 0} | (settings or {})))
        context.add_init_script(f"localStorage['cassino.1.settings'] ??= {chosen}; {script}")
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console", lambda m: "Security Policy" in m.text and self.errors.append(m.text)
        )
        self.go("")
        self.button(play).wait_for()

    def go(self, path):
        self.page.goto(f"{self.url}#/{path}")

    def button(self, name):
        row = self.page.locator(".things button", has=self.page.get_by_text(name, exact=True))
        return self.page.get_by_role("button", name=name, exact=True).or_(row).last

    def press(self, target):
        found = self.button(target) if isinstance(target, str) else target
        if not self.touch:
            return found.click()
        box = found.evaluate(IN_SIGHT)
        place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if math.dist(place, self.tapped[0]) < 40:  # or it would be a double tap
            time.sleep(max(self.tapped[1] + 0.45 - time.monotonic(), 0))
        found.tap()
        self.tapped = place, time.monotonic()
        return None

    def play(self):
        """Home's button, as one who knows the game."""
        self.press("Play")
        known = self.button("I know how to play")
        known.or_(self.page.locator(".stage")).first.wait_for()
        if known.count():
            self.press(known)
        self.page.locator(".stage").wait_for()

    def follow(self, name):
        self.press(self.page.get_by_role("link", name=name).last)

    def pick(self, group, option):
        self.page.get_by_role("group", name=group).get_by_label(option).first.check()

    def piece(self, card):
        return self.page.locator(f'.piece[data-cards~="{card}"]')

    def choose(self, *cards):
        self.wait()
        for card in cards:
            self.press(self.piece(card))
        self.wait()

    def drag(self, card, onto, *, drop=True):
        """Onto a card, or else "felt" or "away"."""
        self.wait()
        self.piece(card).hover()
        self.page.mouse.down()
        places = {"felt": self.page.locator(".stakes"), "away": self.page.locator(".bar")}
        box = (places.get(onto) or self.piece(onto)).bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
        if drop:
            self.page.mouse.up()

    def menu(self, *path):
        for name in ("Menu", *path):
            self.press(name)

    def wait(self):
        self.page.locator(WAITING).first.wait_for()

    def sees(self, text):
        expect(
            self.page.locator("#screen, dialog").get_by_text(text).locator("visible=true").last
        ).to_be_visible()

    def sees_anywhere(self, text):
        expect(self.page.get_by_text(text).last).to_be_visible()

    def another_tab(self):
        other = copy.copy(self)
        other.page = self.page.context.new_page()
        other.page.goto(self.page.url)
        return other

    def offers(self, *labels):
        expect(self.page.locator(".offers .button")).to_have_text(list(labels))

    def module(self, path):
        """An expression for one of the page's own modules."""
        return f"(await import(new URL('{path}', document.querySelector('script').src)))"

    def ask(self, operation, **given):
        """The back end's answer, or its refusal's code."""
        code = f"""async ([name, given]) => {self.module("backend/api.js")}.ask(name, given)
            .catch((error) => error.code ?? Promise.reject(error))"""
        return self.page.evaluate(code, [operation, given])

    @property
    def table(self):
        return self.page.url.split("#/")[1].split("/")[1]

    def view(self, **given):
        return self.ask("view", table_id=self.table, **given)

    def open_game(self, game):
        self.go(f"table/{self.ask('open_record', body=game.dumps())['id']}")
        self.page.locator(".stage").wait_for()
        self.wait()

    def take_turn(self):
        """Go along the hand until a card offers a move, and make it."""
        self.page.locator(".hand .piece").first.wait_for()
        for card in self.page.locator(".hand .piece").all():
            self.press(card)
            expect(card).to_have_attribute("aria-pressed", "true")
            self.wait()
            offers = self.page.locator(".actions .button:visible")
            if offers.count():
                return self.press(offers.first)
        raise AssertionError("no card offers a move")

    def play_out(self, take_turn=None, go_on=None):
        """Play to the end of the game, and give its result."""
        while True:
            self.wait()
            box = self.page.locator("dialog[open]")
            if not box.count():
                (take_turn or self.take_turn)()
            elif "win" in (heading := box.locator("h2").inner_text()):
                return heading
            else:
                (go_on or self.press)(box.locator("footer .button").first)

    def tour(self, check, said=str):
        """Go to every screen and dialog, and `check` each with a selector for what it shows."""
        check(".start")
        self.press(self.page.locator(".hero .big"))
        check("dialog")
        self.press(said("Teach me"))
        check(".pointed")
        self.open_game(with_full_table(12, 4, builds=2))
        self.press(self.page.locator(".hand .piece").last)
        self.wait()
        check(".stage")
        self.press(said("Hint"))
        check(".notice .button")
        self.press(self.page.locator(".notice .button"))
        check("dialog")
        self.press(said("Close"))
        self.press(self.page.locator(".scores"))
        check("dialog")
        self.press(said("Close"))
        for path in (
            [],
            ["Rules"],
            ["Settings"],
            ["Moves so far"],
            ["Leave…"],
            ["More…"],
            ["More…", "Keys"],
            *[["More…", "Fair deal"]] * self.has_server,
        ):
            for name in ("Menu", *path):
                self.press(said(name))
            check("dialog")
            self.press(said("Close"))
        self.page.keyboard.press("Escape")
        self.press(said("Menu"))
        self.press(said("Show the tracker"))
        check(".ranks")
        self.open_game(dealt("4C 4D 8H 7C", "4S 8D 5H 3S", "QC QD JC JD"))
        self.choose("4C")
        check(".offers .button")
        self.open_game(played("bundles", moves=20))
        check(".children")
        self.open_game(played("bundles"))
        check(".bundles")
        self.open_game(played("standard,target=5"))
        check(".podium")
        self.press(said("The last count"))
        check(".itemised")
        table = self.table
        self.go(f"analysis/{table}/1/9")
        self.page.get_by_role("link", name=said("Summary")).wait_for()
        check(".advice .entry")
        for name in ("Menu", "Share"):
            self.press(said(name))
            check("dialog")
            self.press(said("Close"))
        self.follow(said("Summary"))
        check(".squares")
        self.press(said("Next"))
        check(".small-table")
        screens = {
            "new": ".tiles", "editor": ".whole-deck", "watch": ".levels", "daily": ".my-turn",
            "progress": ".glance", "": ".things .tool", "you": ".things", "history": ".things",
            "learn": ".grid", "practice/puzzle/1": ".teacher", "house": ".house",
            "which": ".example", "table/none": "[role=alert]", "sheet": "form",
            "ladder": ".feats li",
            **({"lobby": ".company", "me": ".own"} if self.has_server else {}),
            "friends": ".company", "new/friends": ".tiles",
        }  # fmt: skip
        for path, ready in screens.items():
            self.go(path)
            check(ready)
        if self.has_server:
            self.press(said("Make the table"))
            check(".qr")
            made = httpx.post(
                f"{self.url.replace(HOME_NETWORK, '127.0.0.1')}api/tables",
                json=INVITING,
                trust_env=False,
            )
            for path in (f"table/{made.json()['id']}", "code/NONE"):
                self.go(path)
                check(".landing")
        self.go("sheet")
        self.press(said("Start the sheet"))
        check(".entry")
