"""How long the table's frames take through a round, on a core four times slower.

A frame's cost is the processor time that the page's main thread spends on it: scripts, style,
layout and paint. That is read from a trace, and multiplied by four. The tests' helpers run the
page, so start this as `python -m benchmarks.frames`.
"""

import bisect
import json
import tempfile

from playwright.sync_api import sync_playwright

from cassino.kernel.runtime.load import kernel
from tests import needs
from tests.games import against_greedy, played
from tests.page.visitor import HOME_NETWORK, PHONE, Visitor
from tests.servers import serving

SLOWER, TURNS = 4, 20
# A card is chosen and played from inside the page: Playwright's own scripts would count otherwise.
PLAY = """async (turns) => {
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done, 100));
  };
  for (let turn = 0; turn < turns; turn++) {
    await until(".my-turn:not(.asking)");
    for (const card of document.querySelectorAll(".hand .piece")) {
      card.click();
      await until(".my-turn:not(.asking)");
      await new Promise((done) => setTimeout(done, 200));
      const offer = document.querySelector("[data-move]");
      offer?.click();
      if (offer) break;
    }
  }
}"""


def frame_costs(events: list[dict]) -> list[float]:
    """In milliseconds. A task belongs to the next frame, if that comes soon after it."""
    commits = [event for event in events if event["name"] == "Commit"]
    thread = max(
        {(e["pid"], e["tid"]) for e in commits}, key=[(e["pid"], e["tid"]) for e in commits].count
    )
    ends = sorted(e["ts"] for e in commits if (e["pid"], e["tid"]) == thread)
    costs: dict[int, float] = {}
    for task in events:
        if task["name"] == "RunTask" and (task["pid"], task["tid"]) == thread:
            frame = bisect.bisect_left(ends, task["ts"])
            if frame < len(ends) and ends[frame] - task["ts"] - task.get("dur", 0) < 17_000:
                costs[frame] = costs.get(frame, 0) + SLOWER * task.get("tdur", 0) / 1000
    return sorted(costs.values())


def main() -> None:
    kernel()
    flags = ["--no-proxy-server", f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1"]
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(f"sqlite:///{folder}/games.db", public_url=f"http://{HOME_NETWORK}") as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=needs.chromium(), args=flags) as browser,
    ):
        person = Visitor(browser, server.url, PHONE, settings={"pace": 0.5})
        person.open_game(against_greedy(played(moves=0)))
        categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
        browser.start_tracing(page=person.page, categories=categories)
        person.page.evaluate(PLAY, TURNS)
        costs = frame_costs(json.loads(browser.stop_tracing())["traceEvents"])
    late = sum(cost > 17 for cost in costs)
    print(
        f"{len(costs)} frames: median {costs[len(costs) // 2]:.1f} ms, "
        f"99% under {costs[int(0.99 * len(costs))]:.1f} ms, slowest {costs[-1]:.1f} ms; "
        f"{late} over 17 ms"
    )


if __name__ == "__main__":
    main()
