from playwright.sync_api import expect

from cassino import Game
from tests.page.visitor import PHONE
from tests.servers import Player, eventually

NAME = "<img src=x onerror=alert(1)>"


def as_program(person, server, table=None):
    token = person.page.evaluate("JSON.parse(localStorage['cassino.1.token'])")
    return Player(server.url, table, token)


def lose_first_answer(person, server, pattern):
    def lose(route):
        route.fetch(
            url=route.request.url.replace(person.url, server.url),
            headers={"authorization": route.request.headers["authorization"]},
        )
        route.abort()

    person.page.route(pattern, lose, times=1)


def test_strangers_meet_in_the_lobby_and_one_resigns_a_rated_game(visit_server):
    north, south = visit_server(), visit_server(PHONE)
    south.follow("With friends")
    south.follow("Lobby")
    south.sees("Nobody is waiting")
    north.go("lobby")
    north.page.get_by_label("Your name").fill(NAME)
    north.page.get_by_label("Rated").check()
    north.press("Play anyone")
    south.sees(NAME)
    south.sees("1 minute a move · Rated")
    south.press("Sit down")
    expect(north.page.get_by_role("timer")).to_be_visible()
    north.sees("first move gets extra time")
    mover = north if north.view()["turn"] == 0 else south
    expect(mover.page).to_have_title("● Your turn · Cassino")
    for name in ("Menu", "Leave…", "Resign", "Resign"):
        south.press(name)
    north.sees("You win!")
    north.sees("You: 1579? (+79)")
    north.press("Rematch")
    expect(south.page.locator("dialog")).to_contain_text(f"{NAME} wants a rematch.")
    expect(south.page.locator(".chip", has_text="left")).to_have_count(0)
    south.follow("Home")
    north.sees("said no to a rematch")
    north.go("me")
    north.sees("You won 1 and lost 0.")


def test_a_phone_shows_the_whole_clock_and_what_one_can_do_without_scrolling(visit_server):
    host = visit_server(PHONE)
    host.go("lobby")
    clock = host.page.get_by_label("Clock")
    width = clock.bounding_box()["width"]
    assert (
        width
        >= clock.evaluate("(menu) => (menu.style.width = 'max-content', menu.offsetWidth)") - 1
    )
    host.press("Play anyone")
    for part in ("Add a bot", "Cancel the table"):
        expect(host.button(part)).to_be_in_viewport(ratio=1)


def test_your_page_keeps_the_focus(visit_server):
    person = visit_server(PHONE)
    person.go("me")
    name = person.page.get_by_label("Your name")
    for control, typed in ((name, "Nord"), (person.button("Save"), "North")):
        name.fill(typed)
        with person.page.expect_response(lambda answer: answer.request.method == "PATCH"):
            control.press("Enter")
        person.sees("Saved.")
        expect(control).to_be_focused()
    person.press("Get a recovery code")
    person.press("Close")
    expect(person.button("New recovery code")).to_be_visible()
    expect(person.page.locator("#screen > div")).to_be_focused()


def test_one_of_a_files_many_records_opens_from_history(visit_server):
    person, games = visit_server(PHONE), [Game(players=count) for count in (2, 3)]
    person.go("history")
    text = "\n".join(game.dumps() for game in games)
    file = {"name": "arena.txt", "mimeType": "text/plain", "buffer": text.encode()}
    person.page.locator("input[type=file]").first.set_input_files(file)
    person.page.get_by_label("Which game?").fill("2")
    person.press("Open")
    person.page.wait_for_url("**/analysis/*")
    assert len(person.ask("view", table_id=person.ask("history")["tables"][0]["id"])["seats"]) == 3


def test_a_lost_answer_and_a_second_tab_leave_a_guest_one_seat(visit_server, server):
    host, guest = Player(server.url).create("me", "open", "open", helps=True), visit_server(PHONE)
    guest.go(f"table/{host.table}")
    guest.sees("may use hints")
    guest.page.get_by_label("Your name").fill("South")
    lose_first_answer(guest, server, "**/seats")
    guest.press("Sit down")
    guest.press("Close")
    expect(guest.button("Leave the table")).to_be_visible()
    assert guest.another_tab().ask("sit_down", table_id=host.table, once=True)["seat"] == 1
    host.ask("DELETE", "seats/1")
    guest.sees("You no longer have a seat")
    host.ask("DELETE", "")
    guest.sees("has been cancelled")


def test_home_follows_the_table_and_an_undo_is_asked_for(visit_server, server):
    north = visit_server(PHONE)
    table = north.ask("create_table", seats=["me", "open"], helps=True, dealer=0)["id"]
    north.page.reload()
    north.sees("Waiting for players")
    south = Player(server.url, table).guest(name="South")
    south.move()
    north.sees("Your turn")
    north.follow("Continue")
    north.wait()
    south.post("proposal", kind="undo", ply=1)
    north.sees("South asks to take a move back.")
    north.press("Agree")
    assert south.my_turn()["ply"] == 2
    latecomer = visit_server(PHONE)
    latecomer.go(f"table/{table}")
    latecomer.sees("Every seat is taken")


def test_a_linked_device_has_the_games_and_the_progress(visit_server, server):
    old, new = visit_server(), visit_server(PHONE)
    old.page.evaluate(
        f"async () => {old.module('saved/activity.js')}.noteActivity('done/puzzle/1')"
    )
    old.ask("create_table", seats=["me", "greedy"], names=["North"])
    old.go("me")
    eventually(lambda: old.ask("progress")["deeds"])
    old.press("Link another device")
    new.go(f"me/{old.page.locator('.code').inner_text()}")
    new.sees("Become this player: North?")
    new.press("Link")
    expect(old.page.locator("dialog")).to_have_count(0)
    eventually(lambda: new.page.evaluate("localStorage['cassino.1.deeds']?.includes('puzzle/1')"))
    assert len(new.ask("history")["tables"]) == 1
    new.press("Forget me")
    new.press("Forget me")
    eventually(lambda: not as_program(old, server).get("/tables").json()["tables"])


def test_a_double_tap_takes_back_one_move_and_a_resigned_game_is_removed(visit):
    person = visit()
    person.go(f"table/{person.ask('create_table', seats=['me', 'random'], dealer=1)['id']}")
    for count in (2, 4):
        person.wait()
        person.take_turn()
        expect(person.page.locator("aside .move")).to_have_count(count)
    person.wait()
    person.button("Undo").dblclick(delay=40)
    expect(person.button("Redo")).to_be_enabled()
    person.page.wait_for_timeout(450)
    assert person.view()["ply"] == 5
    person.press("Redo")
    eventually(lambda: person.view()["ply"] == 7)
    for name in ("Menu", "Leave…", "Resign", "Resign"):
        person.press(name)
    person.sees("You resigned.")
    person.go("history")
    person.sees("by resignation")
    person.press("Remove")
    person.press("Remove")
    person.sees("Your games will be here")
    assert person.ask("history")["tables"] == []


def test_a_screen_that_cannot_be_loaded_says_so(visit_server):
    person = visit_server(PHONE)
    person.page.route("**/history.js", lambda route: route.abort())
    person.go("history")
    person.sees("This screen could not be loaded.")
    person.follow("Home")
    person.button("Play").wait_for()


def test_games_in_the_first_indexed_db_are_upgraded(visit_site):
    person = visit_site()
    ids = [person.ask("create_table", seats=["me", "me"])["id"] for _ in range(2)]
    person.page.goto(f"{person.url}licences.txt")
    person.page.evaluate("""async () => {
        const done = (asked) => new Promise((yes) => (asked.onsuccess = () => yes(asked.result)));
        const now = await done(indexedDB.open("cassino"));
        const rows = await done(now.transaction("tables").objectStore("tables").getAll());
        now.close();
        await done(indexedDB.deleteDatabase("cassino"));
        const opening = indexedDB.open("cassino", 1);
        opening.onupgradeneeded = () => {
            const tables = opening.result.createObjectStore("tables", { keyPath: "id" });
            tables.createIndex("created", "created");
            opening.result.createObjectStore("ready");
            for (const { version, waiting, standing, game, ...row } of rows) {
                const { stand_ins, stood_in, exits, date, played, ...old } = game;
                old.version = 1;
                tables.put({ ...row, standing: standing.slice(0, 5), game: old });
            }
        };
        (await done(opening)).close();
    }""")
    person.go("")
    assert [each["id"] for each in person.ask("history", unfinished=True)["tables"]] == ids[::-1]
    assert person.ask("resign", table_id=ids[0])["ended"] == "resigned"
