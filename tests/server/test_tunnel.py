import os
import signal
import subprocess
import sys

import pytest

from cassino.server import local
from cassino.server.tunnel import cloudflared, keeper
from cassino.tables import keys
from tests.servers import Player, eventually, free_port, process, refusal, serving

TOKEN = keys.new_token()


@pytest.fixture
def host(sqlite_url, edge, monkeypatch):
    monkeypatch.setattr(keeper, "FIRST_PAUSE", 0.02)
    with serving(sqlite_url, local_token=TOKEN) as server:
        yield Player(server.url, token=TOKEN)
    assert not edge.is_running


def once(host, state):
    return eventually(lambda: (now := host.get("/tunnel").json())["state"] == state and now)


def opened(host):
    host.post("/tunnel")
    return once(host, "on")["address"]


def test_tunnel_runs_only_while_it_is_wanted(host, edge, monkeypatch):
    monkeypatch.setenv("TUNNEL_URL", "http://127.0.0.1:1")
    host.create("me", "open")
    assert host.post("codes").json()["link"].startswith(host.url)
    assert edge.runs == []
    address = opened(host)
    assert host.post("/tunnel").json()["address"] == address
    [run] = edge.runs
    assert run["flags"][:5] == ["tunnel", "--no-autoupdate", "--config", os.devnull, "--url"]
    assert run["flags"][5] + "/" != host.url
    assert run["settings"] == []
    assert host.post("codes").json()["link"] == f"{address}#/table/{host.table}"
    assert host.ask("DELETE", "/tunnel").json() == {"state": "off", "address": None, "trouble": ""}
    assert not edge.is_running
    assert host.get("/network").json()["link"] == host.url
    assert opened(host) != address


@pytest.mark.parametrize("at", ["203.0.113.7", "127.0.0.1"])
def test_nobody_is_the_host_through_the_tunnel(host, edge, at):
    guest = edge.guest(address := opened(host), at=at)
    guest.token = TOKEN
    guest.headers["X-Forwarded-For"] = "127.0.0.1"
    for method, path in [
        ("GET", "/tunnel"), ("POST", "/tunnel"), ("DELETE", "/tunnel"), ("POST", "/network"),
    ]:  # fmt: skip
        assert refusal(guest.ask(method, path)) == (403, "not_local")
    claim = guest.post("/local-player", code=keys.claim_code(TOKEN))
    assert refusal(claim) == (403, "not_local")
    network = guest.get("/network").json()
    assert (network["can_open"], network["link"], network["others"]) == (False, address, [])
    page = guest._client.get(guest.url).text
    assert "data-host" not in page
    assert f'content="{address}static/art/app/preview.jpg"' in page
    assert "data-host" in host._client.get(host.url).text


def test_tunnels_name_is_good_only_at_its_own_listener(host, edge):
    named = edge.guest(opened(host)).headers["Host"]
    assert refusal(host.ask("GET", "/health", {"Host": named})) == (403, "bad_host")


def test_limits_count_by_each_guests_own_address(host, edge):
    guesser, other = (edge.guest(opened(host), at=f"203.0.113.{n}") for n in (1, 2))
    for nth in range(21):
        guesser.headers["X-Forwarded-For"] = guesser.headers["Cf-Connecting-Ip"] = f"192.0.2.{nth}"
        answer = guesser.post("/codes", code="WRONG")
    assert refusal(answer) == (429, "too_many")
    assert {refusal(each.post("/codes", code="WRONG")) for each in (other, host)} == {
        (404, "bad_code")
    }


def test_tunnel_that_fails_or_drops_is_reported_and_comes_back(host, edge, monkeypatch):
    (edge.folder / "fail").touch()
    host.post("/tunnel")
    failed = once(host, "down")
    assert failed["address"] is None
    assert "failed to request quick Tunnel" in failed["trouble"]
    (edge.folder / "fail").unlink()
    address = once(host, "on")["address"]
    host.create("me", "open")
    guest = edge.guest(address, host.table)
    guest.token = guest.post("seats").json()["token"]
    host.move()
    guest.move()
    (edge.folder / "drop").touch()
    assert once(host, "down")["address"] == address
    host.move()
    (edge.folder / "drop").unlink()
    assert once(host, "on")["address"] == address
    assert guest.view()["ply"] == 3
    os.kill(edge.runs[-1]["pid"], signal.SIGKILL)
    eventually(lambda: host.get("/tunnel").json()["address"] not in (None, address))
    monkeypatch.setattr(keeper, "PATIENCE", 0.2)
    runs = len(edge.runs)
    (edge.folder / "drop").touch()
    eventually(lambda: len(edge.runs) > runs)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_share_says_who_carries_it_and_never_outlives_us(edge, number):
    with process("--share", "--no-browser", "--port", str(free_port())) as running:
        said = [running.stdout.readline() for _ in range(3)]
        assert "Cloudflare carries its traffic" in said[1]
        assert edge.guest(said[2].split()[-1]).get("/health").json()["app"] == "cassino"
        running.send_signal(number)
        running.communicate()
    eventually(lambda: not edge.is_running)


@pytest.mark.parametrize(
    ("system", "how"), [("darwin", "brew install"), ("win32", "winget install"), ("linux", ".deb")]
)
def test_missing_cloudflared_comes_with_how_to_install_it(host, monkeypatch, system, how):
    monkeypatch.setattr(cloudflared.shutil, "which", lambda _: None)
    monkeypatch.setattr(cloudflared, "sys", type("Sys", (), {"platform": system}))
    answer = host.post("/tunnel")
    assert refusal(answer) == (409, "no_cloudflared")
    assert how in answer.json()["message"]
    assert host.get("/tunnel").json()["state"] == "off"


def test_share_without_cloudflared_starts_nothing(tmp_path):
    command = [sys.executable, "-m", "cassino", "--share", "--no-browser"]
    ran = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"PATH": str(tmp_path)}
    )
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "needs Cloudflare's free program" in ran.stderr


def test_hosted_server_has_no_tunnel(server, edge):
    assert refusal(Player(server.url).post("/tunnel")) == (403, "not_local")


def test_nobody_is_the_host_through_a_proxy_on_this_machine(host):
    passed_on = host.ask("POST", "/tunnel", {"X-Forwarded-For": "203.0.113.7"})
    assert refusal(passed_on) == (403, "not_local")


@pytest.mark.parametrize("is_leash_killed", [False, True])
def test_stopping_ends_what_a_wrapper_started(host, edge, is_leash_killed):
    wrapper = edge.folder / "cloudflared"
    real = wrapper.rename(edge.folder / "real")
    wrapper.write_text(f'#!/bin/sh\necho $PPID >{edge.folder}/leash\n{real} "$@"\nexit\n')
    wrapper.chmod(0o755)
    opened(host)
    if is_leash_killed:
        os.kill(int((edge.folder / "leash").read_text()), signal.SIGKILL)
    host.ask("DELETE", "/tunnel")
    assert not edge.is_running


def test_own_devices_are_led_to_the_home_network_and_guests_to_the_tunnel(host, monkeypatch):
    monkeypatch.setattr(local, "home_addresses", lambda: ["127.0.0.2"])
    address, home = opened(host), host.post("/network").json()["link"]
    assert home.startswith("http://127.0.0.2:")
    host.create("me", "open")
    assert host.post("codes").json()["link"].startswith(address)
    assert host.post("codes", purpose="device").json()["link"].startswith(home)
