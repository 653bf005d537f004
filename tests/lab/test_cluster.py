"""The arena's guards: stale code, a cluster in trouble, and endless games."""

import json

import pytest
from distributed import LocalCluster

from cassino import CassinoError
from cassino.lab.arena import cluster as dask
from cassino.lab.arena import match as arena
from tests.cli.running import cassino

MATCH = arena.Match("greedy", "random", deals=2)
NOTHING = ",".join(f"points_{item}=0" for item in ("spades", "big", "little", "ace", "sweep"))
ENDLESS = f"standard,partners=false,majority=absolute,points_cards=1,{NOTHING}"
BOT = """
import sys
import arena_helper

class Bot:
    def choose(self, view):
        if "process_per_run" in sys.argv[0]:
            print("A worker's bot may print.", flush=True)
        return list(view.legal_moves())[arena_helper.PLACE]
"""


def local_cluster(workers):
    quiet = {"dashboard_address": None, "worker_dashboard_address": None, "protocol": "tcp"}
    settings = {"host": "127.0.0.1", "threads_per_worker": 1, "processes": False}
    return LocalCluster(n_workers=workers, **settings, **quiet)


def test_workers_play_a_bot_as_it_is_now_or_not_at_all(tmp_path, monkeypatch):
    for folder in ("here", "there"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "arena_bot.py").write_text(BOT)
        (tmp_path / folder / "arena_helper.py").write_text("PLACE = 0")

    def lead(*flags, status=0):
        command = ("arena", "arena_bot:Bot", "greedy", "--deals", 3, "--json", *flags)
        said = cassino(*command, status=status, cwd=tmp_path / "here")
        return said if status else json.loads(said)["pairings"][0]["lead"]["mean"]

    monkeypatch.chdir(tmp_path / "there")
    with local_cluster(1) as cluster:
        there = ("--cluster", cluster.scheduler_address)
        before = lead(*there)
        (tmp_path / "here/arena_helper.py").write_text("PLACE = -1")
        assert "differs from the code here" in lead(*there, status=2)
        (tmp_path / "there/arena_helper.py").write_text("PLACE = -1")
        assert lead(*there) == lead("--jobs", 1) != before


def test_with_no_workers_it_says_so_and_waits():
    news = []
    with local_cluster(0) as cluster:

        def notify(text):
            news.append(text)
            cluster.scale(1)

        pieces = arena.run(MATCH, cluster=cluster.scheduler_address, notify=notify)
    assert pieces == arena.run(MATCH)
    assert [text[:27] for text in news] == ["The cluster has no workers."]


def test_a_scheduler_that_goes_is_one_error(monkeypatch):
    monkeypatch.setattr(dask, "WAIT", 2)
    with local_cluster(0) as cluster, pytest.raises(CassinoError, match="Lost the Dask scheduler"):
        arena.run(MATCH, cluster=cluster.scheduler_address, notify=lambda _: cluster.close())


def test_an_endless_game_is_given_up_and_reported():
    flags = ("--rules", ENDLESS, "--players", 4, "--deals", 1, "--jobs", 1, "--json")
    [match] = json.loads(cassino("arena", "random", "random", *flags))["pairings"]
    assert (match["games"], match["unfinished"], match["won"]["mean"]) == (0, 4, None)
