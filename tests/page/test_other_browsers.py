import pytest

from tests.page import other_browsers

GAME = """(async () => {
  const faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  const all = (selector) => [...document.querySelectorAll(selector)];
  async function until(selector) {
    for (const end = Date.now() + 60000; !all(selector).length; ) {
      if (Date.now() > end) throw new Error(`No ${selector}: ${document.body.innerText} ${faults}`);
      await new Promise((done) => setTimeout(done, 5));
    }
    return all(selector);
  }
  (await until(".hero button.big"))[0].click();
  while (true) {
    await until(".my-turn:not(.asking), dialog[open]");
    const [box] = all("dialog[open]");
    if (box?.querySelector("h2").textContent.includes("win")) return `Over. ${faults}`;
    if (box) box.querySelector("footer .button").click();
    for (const card of box ? [] : all(".hand .piece")) {
      card.click();
      await until(".my-turn:not(.asking)");
      const offer = all("[data-move]")[0];
      offer?.click();
      if (offer) break;
    }
    await new Promise((done) => setTimeout(done, 5));
  }
})().catch(String)"""
SET_UP = """(async () => {
  localStorage["cassino.1.settings"] = '{"pace": 0}';
  localStorage["cassino.1.setup"] = '{"level": "expert", "target": 3, "hasPlayed": true}';
})()"""
REOPENED = """new Promise((done) => setInterval(() => {
  const games = document.querySelectorAll(".things li").length;
  if (games || performance.now() > 60000) done(String(games));
}, 20))"""
OWN = """(async (own) => { BODY; return "done"; })(
  (path) => import(new URL(path, document.querySelector("script").src)))"""
# One read that has begun and never ends, once the page has done its own.
READING = OWN.replace(
    "BODY",
    """const { count } = await own("offline/database.js");
    await (await own("backend/api.js")).ask("rule_book", { rules: "standard" });
    const once = IDBObjectStore.prototype.count;
    IDBObjectStore.prototype.count = function () {
      const again = () => (once.call(this).onsuccess = again);
      again();
      return once.call(this);
    };
    await count()""",
)
WRITING = OWN.replace(
    "BODY",
    """const made = (await own("backend/api.js")).ask("create_table", { seats: ["me", "level1"] });
    if (!(await Promise.race([made, new Promise((done) => setTimeout(done, 60000))]))) return""",
)


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_game_against_the_expert_on_both_back_ends(name, server, site, tmp_path):
    with getattr(other_browsers, name)(tmp_path) as run:
        for url in (server.url, site.url):
            run(url, SET_UP)
            assert (ended := run(f"{url}?again", GAME)) == "Over. ", f"{url}: {ended}"
            assert run(f"{url}#/history", REOPENED) == "1"
        assert run(f"{site.url}?left", READING) == "done"
        assert run(f"{site.url}?next", WRITING) == "done", "a page that was left holds the database"
