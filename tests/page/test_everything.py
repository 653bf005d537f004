"""Save everything, and Restore."""

import json

from playwright.sync_api import expect

from tests.games import against_greedy, played


def save(person, path):
    person.go("history")
    with person.page.expect_download() as download:
        person.press("Save everything")
        if not download.is_done():
            person.page.wait_for_timeout(300)
            for confirm in person.page.locator("dialog footer .button").all():
                confirm.click()
    download.value.save_as(path)
    return path


def restore(person, path, added):
    person.go("history")
    person.page.get_by_label("File to restore").set_input_files(path)
    person.sees(f"{added} game{' was' if added == 1 else 's were'} added")
    person.press("Close")
    expect(person.page.locator("dialog")).to_have_count(0)  # until then it takes no other file


def standings(person):
    return [(t["created"], t["ply"], t["totals"]) for t in person.ask("history")["tables"]]


def test_everything_goes_from_a_server_to_the_site_and_back_and_nothing_is_doubled(
    visit_server, visit_site, tmp_path
):
    served, offline = visit_server(), visit_site()
    served.open_game(played("standard,target=5"))
    served.open_game(against_greedy(played(moves=61)))
    for person, lesson, target in ((served, "pair", 12), (offline, "sum", 13)):
        house = [{"title": "Ours", "base": "royal", "changes": {"target": target}}]
        kept = {
            "cassino.1.done": json.dumps([f"lesson/{lesson}"]),
            "cassino.1.house": json.dumps(house),
        }
        person.page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    file = save(served, tmp_path / "served.json")
    assert (
        json.loads(served.page.evaluate("localStorage['cassino.1.token']")) not in file.read_text()
    )
    restore(offline, file, 2)
    restore(offline, file, 0)
    assert standings(offline) == standings(served)
    offline.go("new")
    expect(offline.page.get_by_text("Your house rules")).to_have_count(2)
    offline.follow("Home")
    offline.follow("Continue")
    offline.wait()
    offline.take_turn()
    offline.page.locator("aside .move").nth(62).wait_for()
    restore(served, save(offline, tmp_path / "offline.json"), 1)
    assert standings(served) == standings(offline)
    assert standings(served)[0][1] == 63
    served.go("learn")
    expect(served.page.get_by_role("img", name="done")).to_have_count(2)


def test_a_wrong_file_changes_nothing_and_says_why(visit_site, tmp_path):
    person = visit_site()
    person.go("history")
    newer = json.dumps({"format": "Cassino, everything", "version": 99})
    for text, cause in (('{"format": "Cassino, ev', "not a whole file"), (newer, "newer Cassino")):
        (tmp_path / "file.json").write_text(text)
        person.page.get_by_label("File to restore").set_input_files(tmp_path / "file.json")
        person.sees(cause)
        person.press("Close")
