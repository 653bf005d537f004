import pytest
from playwright.sync_api import expect

from cassino.tables import keys
from tests.page.visitor import HOME_NETWORK
from tests.servers import serving
from tests.tables.saved import run_sql, save_games


@pytest.fixture
def server(sqlite_url, monkeypatch):
    monkeypatch.setattr("cassino.server.local.home_addresses", lambda: ["127.0.0.2", "127.0.0.3"])
    url = f"http://{HOME_NETWORK}"
    with serving(sqlite_url, public_url=url, local_token=keys.new_token()) as running:
        running.parts.public_url = None
        yield running


def test_the_host_can_choose_another_address_for_the_code(visit_server, server):
    host = visit_server()
    host.follow("With friends")
    host.press("Play on phones")
    link, code = host.page.get_by_role("textbox", name="Link"), host.page.locator(".qr")
    expect(link).to_have_value(server.url.replace("127.0.0.1", "127.0.0.2"))
    first = code.inner_html()
    host.page.get_by_label("Address").select_option("127.0.0.3")
    expect(link).to_have_value(server.url.replace("127.0.0.1", "127.0.0.3"))
    assert code.inner_html() != first


def test_history_names_a_damaged_game(visit_server, tmp_path):
    file, token = tmp_path / "games.db", keys.new_token()
    _, bad = save_games(file, 1, 1, player=keys.player_of(token))
    run_sql(file, "DELETE FROM decks WHERE table_id = ?", bad)
    me = visit_server()
    me.page.evaluate("t => localStorage['cassino.1.token'] = JSON.stringify(t)", token)
    for path in (f"table/{bad}", "history"):  # history replays nothing, so it must be told
        me.go(path)
        me.page.reload()
        me.sees(f"The saved game {bad} is damaged")
