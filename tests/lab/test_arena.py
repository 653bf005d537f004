import pytest
from distributed import LocalCluster

from cassino import CassinoError
from cassino.bots import spec
from cassino.lab.arena import match as arena
from cassino.lab.arena import results

MATCH = arena.Match("expert,effort=5", "random", deals=30, seed=3)


class Raises:
    def choose(self, view):
        return 1 / 0


class Cheats:
    def choose(self, view):
        return str(view.unseen[0])


@pytest.fixture(scope="module")
def alone():
    return arena.run(MATCH)


def test_the_result_does_not_depend_on_the_jobs(alone):
    assert arena.run(MATCH, jobs=2) == alone


def test_a_dask_cluster_gives_the_same_result(alone):
    settings = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    with LocalCluster(n_workers=1, threads_per_worker=2, **settings) as cluster:
        assert arena.run(MATCH, cluster=cluster.scheduler_address) == alone


def test_an_interrupted_match_resumes(alone, tmp_path):
    reports = []

    def interrupt(rounds):
        reports.append(rounds)
        if len(reports) == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        arena.run(MATCH, folder=tmp_path, progress=interrupt)
    reports.clear()
    assert arena.run(MATCH, folder=tmp_path, progress=reports.append) == alone
    assert reports == [50, 5, 5]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_deck_is_played_from_every_seat_so_a_bot_ties_with_itself(players):
    pieces = arena.run(arena.Match("greedy", "greedy", players=players, deals=3))
    assert results.deck_leads(pieces) == pytest.approx([0, 0, 0])


@pytest.mark.parametrize(("bot", "cause"), [("Raises", "ZeroDivision"), ("Cheats", "not in your")])
def test_a_faulty_bot_is_reported_with_the_position(bot, cause):
    with pytest.raises(CassinoError, match=f"(?s){cause}.*Position: hands="):
        arena.run(arena.Match(f"tests.lab.test_arena:{bot}", "greedy", deals=1))


def test_the_intervals_are_students_and_wilsons():
    assert results.mean_of([1, 2, 3, 4, 5]) == pytest.approx((3, 1.037, 4.963), abs=0.07)
    assert results.share_of(8, 10) == pytest.approx((0.8, 0.490, 0.943), abs=0.001)


def test_a_checkpoint_depends_on_the_code_in_every_folder_that_a_bot_stands_on():
    assert {"worlds.py", "features.py", "tallies.py", "race.py", "general.npz"} <= {
        file.name for file in spec.sources("expert")
    }
