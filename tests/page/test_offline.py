"""The static site as an app: with no network, across updates, and when storage fails."""

import shutil
import subprocess
import sys

import pytest
import site_files
from playwright.sync_api import expect

from tests.games import dealt
from tests.needs import ROOT
from tests.page.visitor import PHONE
from tests.sites import SUB_PATH, gzipped, hosting

FOURS = ("4C 4D 8H KC", "4S 8D 5H 3S", "QC QD JC JD")
IS_KEPT = "() => navigator.serviceWorker.controller !== null"


def kept(person):
    person.page.wait_for_function(IS_KEPT, timeout=90_000)


def trail_the_king(person):
    person.choose("KC")
    person.press("Trail")
    person.sees("Dilly: J♣ trails.")
    person.wait()


def test_after_one_visit_a_whole_game_is_played_with_the_file_server_stopped(site_folder, devices):
    with hosting(site_folder) as site:
        person = devices(site.url, PHONE)
        kept(person)
    assert all(path.startswith(f"/{SUB_PATH}") for path in site.asked)
    person.page.reload()
    person.follow("Change")
    person.pick("The computer's level", "Bruno")
    person.pick("Game to", "11")
    person.play()
    person.wait()
    person.take_turn()
    person.page.reload()
    assert "win" in person.play_out()
    person.follow("Review")
    person.sees("Luck and play")


@pytest.mark.parametrize(("locale", "play"), [("en", "Play"), ("fi", "Pelaa")])
def test_the_site_is_within_its_sizes(site_folder, site, devices, locale, play):
    assert gzipped(site_folder, locale) < 6_000_000
    site.broken.append("worker.js")  # so that only the first screen loads
    devices(site.url, locale=locale, play=play)
    first = [site_folder / path[1:] for path in site.asked if not path.endswith(("/", "worker.js"))]
    assert 30_000 < sum(file.stat().st_size for file in first if file.exists()) < 150_000


def test_the_site_has_its_licences(site_folder):
    text = (site_folder / SUB_PATH / "licences.txt").read_text(encoding="utf-8")
    assert all(name in text for name in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION"))


def test_it_can_be_installed_and_offers_nothing_that_needs_a_server(visit_site):
    person = visit_site()
    session = person.page.context.new_cdp_session(person.page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    for icon in manifest["manifest"]["icons"]:
        assert person.page.request.get(icon["url"]).body().startswith(b"\x89PNG")
    person.follow("With friends")
    person.sees("For a phone each")
    expect(person.page.locator(".things b")).to_have_text(
        ["Share this device", "Stealing Bundles", "Challenge a friend", "Score sheet"]
    )
    person.press("Share this device")
    person.sees("Opposite you")
    expect(person.page.get_by_role("option", name="A friend, by link")).to_have_count(0)


def test_a_failed_download_is_tried_again(site, visit_site):
    site.broken.append("library.bin")
    person = visit_site()
    person.sees_anywhere("did not finish loading")
    site.broken.clear()
    person.press("Try again")
    person.play()
    person.page.locator(".my-turn").wait_for()


def test_a_browser_without_webassembly_is_told(visit_site):
    person = visit_site()
    person.page.add_init_script("delete window.WebAssembly")
    person.page.reload()
    person.sees("This browser cannot run the game")


def test_the_game_is_drawn_as_it_was_left_before_python_has_started(site, visit_site):
    person = visit_site(service_workers="block")
    person.open_game(dealt(*FOURS))
    trail_the_king(person)
    person.view()  # which waits its turn behind the answers that are being made ready
    before = person.piece("JC").bounding_box()
    site.broken.append("worker.js")
    person.page.route("**/worker.js", lambda route: route.abort())
    person.page.reload()
    person.sees("Dilly: J♣ trails.")
    assert person.piece("JC").bounding_box() == before
    person.press(person.page.locator(".hand .piece").first)
    person.page.locator("[data-move]").first.wait_for()
    person.follow("Home")
    person.sees("Continue")


def test_a_move_that_waits_for_python_says_so_and_an_undone_one_leaves_no_line(site, visit_site):
    person = visit_site(service_workers="block")
    person.open_game(dealt(*FOURS))
    trail_the_king(person)
    person.press("Undo")
    person.sees("move taken back")
    person.wait()
    person.view()
    held = []
    person.page.context.route("**/build.json", lambda route: held.append(route))
    person.page.reload()
    person.choose("KC")
    person.press("Trail")
    person.sees("One moment")
    held[0].continue_()
    person.sees("Dilly: J♣ trails.")
    expect(person.page.locator(".log .undo")).to_have_count(0)


def test_it_starts_from_kept_memory_with_new_decks_and_without_it_if_that_is_damaged(visit_site):
    person = visit_site()
    page, said, decks = person.page, [], set()
    page.on("console", lambda message: said.append(message.text))
    memory = """async (bytes) => {
      const address = new URL("../memory", document.querySelector("script").src);
      const cache = await caches.open((await caches.keys())[0]);
      if (bytes) await cache.put(address, new Response(new Uint8Array(bytes)));
      return (await (await cache.match(address))?.blob())?.size;
    }"""
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert page.evaluate(memory, 0) > 10**7
    for damaged in (0, 0, 100):
        assert not said
        page.evaluate(memory, damaged)
        page.reload()
        table = person.ask("create_table", seats=["me", "level1"])["id"]
        decks.add(person.ask("view", table_id=table)["fingerprint"])
    assert len(decks) == 3
    assert "Snapshot" in said[0]
    assert page.evaluate(memory, 0) > 10**7


def test_a_page_that_is_left_ends_its_worker_and_plays_on_after_back(visit_site):
    person = visit_site(service_workers="block")
    person.open_game(dealt(*FOURS))
    [worker] = person.page.workers
    with worker.expect_event("close"):
        person.page.evaluate("dispatchEvent(new Event('pagehide'))")
    with person.page.expect_worker():
        person.page.evaluate("dispatchEvent(new Event('pageshow'))")
    trail_the_king(person)


def test_only_the_worker_makes_the_database(site, visit_site):
    site.broken.append("worker.js")
    person = visit_site(service_workers="block")
    person.sees_anywhere("did not finish loading")
    assert person.page.evaluate("indexedDB.databases()") == []


def test_a_tab_is_told_when_another_removes_its_game(visit_site):
    person = visit_site()
    person.open_game(dealt(*FOURS))
    other = person.another_tab()
    other.wait()
    other.go("")
    other.ask("drop_table", table_id=person.table)
    person.sees("That did not work")


def test_two_tabs_follow_each_other_and_of_two_moves_one_is_kept(visit_site):
    person = visit_site()
    person.open_game(dealt(*FOURS))
    other = person.another_tab()
    other.wait()
    trail_the_king(person)
    other.sees("Dilly: J♣ trails.")
    race = f"""async (move) => {{
        const {{ ask }} = {person.module("backend/api.js")};
        await new Promise((done) => setTimeout(done, 300 - (Date.now() % 300)));
        return ask("play", {{ table_id: "{person.table}", ply: 2, move }})
            .then(() => move, (e) => e.code);
    }}"""
    moves = ("4Cx4S", "8Hx8D")
    for tab, move in zip((person, other), moves, strict=True):
        tab.page.evaluate(f"move => void (window.raced = ({race})(move))", move)
    outcomes = [tab.page.evaluate("window.raced") for tab in (person, other)]
    [won] = set(outcomes) & set(moves)
    assert "stale" in outcomes
    assert (
        person.view(since=2)["events"][0]["move"] == other.view(since=2)["events"][0]["move"] == won
    )


def test_a_commit_from_an_old_reading_is_refused(visit_site):
    person = visit_site()
    results = person.page.evaluate(f"""async () => {{
        const {{ commit, row }} = {person.module("offline/database.js")};
        const put = (stamp, read) => commit([{{ row: {{ id: "x", stamp, game: {{}} }}, read }}]);
        return [await put("a"), await put("b", "a"), await put("c", "a"), (await row("x")).stamp];
    }}""")
    assert results == [True, True, False, "b"]


def test_when_storage_fails_it_says_so_plays_on_and_catches_up(visit_site):
    person = visit_site()
    person.open_game(dealt(*FOURS))
    [worker] = person.page.workers
    worker.evaluate("""() => {
        self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    person.choose("KC")
    person.press("Trail")
    person.sees("storage is full")
    person.press("Close")
    person.sees("Dilly: J♣ trails.")
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    person.choose("4C", "4S")
    person.press("Take")
    person.page.locator("aside .move").nth(3).wait_for()
    person.page.reload()
    expect(person.page.locator("aside .move")).to_have_count(4)


def test_safari_is_offered_both_ways_to_keep_its_games(visit_site):
    person = visit_site()
    person.open_game(dealt(*FOURS))
    person.page.add_init_script(
        "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})"
    )
    person.go("")
    person.page.reload()
    person.sees("Add to Home Screen")
    expect(person.button("Save everything")).to_be_visible()


@pytest.fixture
def deploy(site_folder, tmp_path, monkeypatch):
    """Call it to replace the site in `tmp_path / "host"` with a second edition."""
    shutil.copytree(site_folder, tmp_path / "host")
    old = {file.name: file.read_bytes() for file in site_folder.rglob("*.bin")}
    files = site_files.page_files()
    start = "page/screens/start.js"
    files[start] = files[start].replace(b"With friends", b"The second edition.")
    monkeypatch.setattr(site_files, "python", old.copy)
    monkeypatch.setattr(site_files, "page_files", lambda: files)
    return lambda: site_files.write(tmp_path / "host" / SUB_PATH)


def test_an_update_comes_whole_or_not_at_all_and_waits_for_home(deploy, tmp_path, devices):
    look_for_it = """async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        const coming = (await registration.update()).installing ?? registration.waiting;
        while (coming.state === "installing") await new Promise((done) => setTimeout(done, 20));
        return coming.state;
    }"""
    with hosting(tmp_path / "host") as site:
        person = devices(site.url)
        kept(person)
        person.open_game(dealt(*FOURS))
        deploy()
        site.broken.append("sheet.js")
        assert person.page.evaluate(look_for_it) == "redundant"
        site.broken.clear()
        site.asked.clear()
        assert person.page.evaluate(look_for_it) == "installed"
        assert not [path for path in site.asked if "pyodide" in path]
    trail_the_king(person)
    person.follow("Home")
    person.sees("With friends")
    person.press("Update")
    person.sees("The second edition.")
    person.follow("Continue")
    person.sees("Dilly: J♣ trails.")


@pytest.mark.parametrize("locale", ["de-DE", "fi-FI"], ids=["not offered", "not kept"])
def test_it_starts_on_a_stalled_connection_whatever_the_browsers_language(site, visit_site, locale):
    person = visit_site()
    kept(person)
    person.page.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{value: ['{locale}']}})"
    )
    site.flowing.clear()
    person.page.reload()
    person.sees("With friends")
    assert not [path for path in site.asked if "/de." in path]


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_after_a_deployment_a_new_language_comes_with_the_update(
    deploy, tmp_path, devices, service_workers
):
    with hosting(tmp_path / "host") as site:
        person = devices(site.url, service_workers=service_workers)
        if service_workers == "allow":
            kept(person)
        deploy()
        person.page.get_by_label("Language").select_option(label="Svenska")
        person.sees("The second edition.")
        expect(person.page.locator("html")).to_have_attribute("lang", "sv")


def test_after_a_deployment_a_failed_download_is_tried_again(deploy, tmp_path, devices):
    with hosting(tmp_path / "host") as site:
        site.broken.append("library.bin")
        person = devices(site.url)
        person.sees_anywhere("did not finish loading")
        deploy()
        person.press("Try again")
        person.sees("The second edition.")


def test_after_a_deployment_a_lost_cache_is_filled_again(deploy, tmp_path, devices):
    with hosting(tmp_path / "host") as site:
        person = devices(site.url)
        kept(person)
        person.page.evaluate("async () => caches.delete((await caches.keys())[0])")
        deploy()
        person.page.reload()
        person.sees("The second edition.")
        assert person.page.url.endswith("#/")
        kept(person)
    person.page.reload()
    person.sees("The second edition.")


def test_a_folder_with_someone_elses_page_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    with pytest.raises(SystemExit, match="not from an earlier Cassino site"):
        site_files.write(tmp_path)
    assert (tmp_path / "index.html").read_text() == "Mine"


def test_the_server_that_it_leads_to_is_written_into_the_page():
    page = site_files.index("static", 'https://cards.example.org/"')
    assert 'data-server="https://cards.example.org/&quot;"' in page


@pytest.mark.parametrize("given", ["cards.example.org", "https://example.org/cassino", "ftp://a"])
def test_a_server_that_is_no_origin_is_refused_before_anything_is_built(tmp_path, given):
    command = [sys.executable, ROOT / "scripts/site", tmp_path / "out", "--server", given]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert (ran.returncode, "--server looks like" in ran.stderr) == (2, True)
    assert not (tmp_path / "out").exists()
