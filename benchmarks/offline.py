"""The static site in Chromium. Run it as `python -m benchmarks.offline`. Linux only."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

import cassino
from benchmarks.page import SELECT
from cassino.bots.race import Race
from cassino.offline.calls import EXPERT
from cassino.words import languages
from tests import needs, sites
from tests.games import played
from tests.page.visitor import PHONE, Visitor

# From the page's start: when the hand is drawn, and when a card then tapped has its answer.
REOPENING = """new MutationObserver(() => {
  const card = document.querySelector(".my-turn .hand .piece");
  if (card && !window.drawn) requestAnimationFrame(() => (window.drawn = performance.now()));
  if (card && !window.tapped) (window.tapped = true), card.click();
  else if (card && !document.querySelector(".asking")) window.answered ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributes: true})"""
# Whole games against the expert, through the back end. Gives the times of the expert's moves.
GAMES = """async (games) => {
  const { ask } = API, times = [];
  for (let game = 0; game < games; game++) {
    const place = { table_id: (await ask("create_table", { seats: ["me", "expert"] })).id };
    for (let view; (view = await ask("view", place)).winner === null; ) {
      const start = performance.now();
      if (view.turn) await ask("tick", place), times.push(performance.now() - start);
      else await ask("legal_moves", place).then(({ moves }) =>
        ask("play", { ...place, ply: view.ply, move: moves.at(-1) }));
    }
  }
  return times;
}"""


def native_plies() -> list[int]:
    """How many the native expert plays out at think=0.1, where the time is what stops it."""
    found, run = [], Race.run

    def counting(race: Race, deadline: float, *limits: float) -> Iterator[None]:
        yield from run(race, deadline, *limits)
        if deadline - time.perf_counter() < 0.02:
            found.append(race.plies)

    Race.run = counting
    game, expert = cassino.Game(seed=1), cassino.bot("expert", seed=1)
    while game.winner is None:
        game.play(expert.choose(game.round.view(game.round.turn)))
    return found


def megabytes(browser: Browser) -> float:
    """The proportional set of the tab's process, which has the page and its worker."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    rollups = [
        Path(f"/proc/{p['id']}/smaps_rollup").read_text()
        for p in processes
        if p["type"] == "renderer"
    ]
    return max(int(text.partition("Pss:")[2].split()[0]) for text in rollups) / 1024


def measure(browser: Browser, host: Path) -> None:
    with sites.hosting(host) as site:
        person = Visitor(browser, site.url, PHONE)
        page = person.page
        loads = page.evaluate(
            "performance.getEntries().filter(e => e.transferSize).map(e => e.toJSON())"
        )
        first = sum(load["transferSize"] for load in loads if "worker.js" not in load["name"])
        print(f"before the first screen, uncompressed: {first / 1000:.0f} kB")
        page.wait_for_function("() => navigator.serviceWorker.controller")
    person.open_game(played("standard,target=99", ("builder", "builder"), moves=48 * 4 + 2))
    person.take_turn()
    page.wait_for_timeout(1500)
    page.add_init_script(REOPENING)
    times = []
    for _ in range(5):
        url = page.url
        page.goto("about:blank")
        page.goto(url)
        page.wait_for_function("() => window.answered")
        times.append(page.evaluate("[window.drawn, window.answered]"))
    drawn, answered = (max(each) / 1000 for each in zip(*times, strict=True))
    print(f"offline, slowest of five: drawn in {drawn:.2f} s, buttons in {answered:.2f} s")

    cards = page.locator(".piece").all()
    idle = max(card.evaluate(SELECT) for card in cards * 5)
    api = person.module("backend/api.js")
    study = person.ask("study_table", table_id=person.table)["study"]
    # A round at a time, as the page asks.
    review = f"""async ({{ rules, rounds }}) => {{
      const {{ ask }} = {api};
      const next = (before, round) => before.then(() => ask("study_marks", {{ rules, ...round }}));
      rounds.reduce(next, Promise.resolve()).then(() => (window.reviewed = true));
    }}"""
    page.evaluate(review, study)
    busy = []
    while not page.evaluate("window.reviewed"):
        busy.append(cards[len(busy) % len(cards)].evaluate(SELECT))
    print(f"slowest tap: {idle:.0f} ms; of {len(busy)} during a review, {max(busy):.0f} ms")


def play_ten_games(browser: Browser, host: Path) -> None:
    with sites.hosting(host) as site:
        person = Visitor(browser, site.url, PHONE)
        person.play()
        person.wait()
        games = GAMES.replace("API", person.module("backend/api.js"))
        moves = sorted(person.page.evaluate(games, 10))
    print(
        f"the expert, at {EXPERT.plies} plies: median {statistics.median(moves):.0f} ms, "
        f"99% under {moves[int(0.99 * len(moves))]:.0f} ms, "
        f"slowest of {len(moves)} {moves[-1]:.0f} ms"
    )
    print(f"memory after ten games: {megabytes(browser):.0f} MB", end=", ")
    person.page.wait_for_timeout(15_000)
    print(f"and 15 s later {megabytes(browser):.0f} MB")


def main() -> None:
    print(f"the native expert, out of time: median {statistics.median(native_plies()):.0f} plies")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        host = sites.build(Path(folder))
        for code in languages.available().keys() | {"en"}:
            print(f"everything in {code}, gzipped: {sites.gzipped(host, code) / 1e6:.3f} MB")
        flags = ["--disable-background-networking"]
        for work in (measure, play_ten_games):
            with playwright.chromium.launch(
                executable_path=needs.chromium(), args=flags
            ) as browser:
                work(browser, host)


if __name__ == "__main__":
    main()
