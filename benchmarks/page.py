"""From the command to a playable page, what that loads, and how soon a selection is answered."""

import os
import subprocess
import sys
import tempfile
import time

from playwright.sync_api import Browser, sync_playwright

from tests import needs

SELECT = """async (card) => {
  const start = performance.now();
  card.click();
  while (document.querySelector(".asking")) await new Promise((done) => setTimeout(done));
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""
LOADED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


def visit(browser: Browser, home: str) -> None:
    page, start = browser.new_page(), time.perf_counter()
    command = [sys.executable, "-m", "cassino", "--no-browser", "--port", "0"]
    settings = os.environ | {"CASSINO_HOME": home, "CASSINO_CACHE": home}  # nothing is compiled
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as server:
        try:
            assert server.stdout
            page.goto(server.stdout.readline().split()[-1])
            play = page.get_by_role("button", name="Play", exact=True)
            play.wait_for()
            ready = time.perf_counter() - start
            play.click()
            page.get_by_role("button", name="I know how to play").click()
            page.locator(".my-turn").wait_for()
            loaded = page.evaluate(LOADED) / 1000
            slowest = max(card.evaluate(SELECT) for card in page.locator(".piece").all() * 5)
            print(f"{ready:.2f} s to Play; {loaded:.0f} kB; slowest selection {slowest:.0f} ms")
        finally:
            page.close()
            server.terminate()


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        flags = ["--disable-background-networking"]
        chromium = playwright.chromium.launch(executable_path=needs.chromium(), args=flags)
        for _ in range(3):  # the first run also makes the database
            visit(chromium, folder)
