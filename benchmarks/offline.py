"""The static site in Chromium. Run it as `python -m benchmarks.offline`. Linux only."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.page import SELECT
from cassino.words import languages
from tests import needs, sites
from tests.games import played
from tests.page.visitor import PHONE, Visitor

STEPS = ("drawn", "a card's buttons", "its move stored and answered", "the expert's reply")
REOPENING = """if (location.search) {
  window.times = [];
  const note = (step) => times.length === step && times.push(performance.now());
  new MutationObserver(() => {
    const [card, move] = [".my-turn .hand .piece", "[data-move]"]
      .map((selector) => document.querySelector(selector));
    if (card && note(0)) card.click();
    if (move && note(1)) move.click();
  }).observe(document, {subtree: true, childList: true, attributes: true});
  let first;
  addEventListener("view", ({detail: {ply}}) => (first ??= ply) < ply && note(ply - first + 1));
}"""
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
    page.add_init_script(REOPENING)
    times = []
    for seed in range(5):
        game = played("standard,target=99", ("builder", "builder"), seed, moves=48 * 4)
        game.bots = (None, "expert")
        person.go("")
        person.open_game(game)
        page.wait_for_timeout(1500)
        page.goto(page.url.replace("#", "?again#"))
        page.wait_for_function(f"() => times.length === {len(STEPS)}")
        times.append(page.evaluate("times"))
    for step, each in zip(STEPS, zip(*times, strict=True), strict=True):
        print(f"offline, slowest of five: {step} in {max(each) / 1000:.2f} s")
    person.wait()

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
        f"the expert: median {statistics.median(moves):.0f} ms, "
        f"99% under {moves[int(0.99 * len(moves))]:.0f} ms, "
        f"slowest of {len(moves)} {moves[-1]:.0f} ms"
    )
    print(f"memory after ten games: {megabytes(browser):.0f} MB", end=", ")
    person.page.wait_for_timeout(15_000)
    print(f"and 15 s later {megabytes(browser):.0f} MB")


def main() -> None:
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
