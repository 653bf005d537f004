import statistics
import subprocess
import sys
from dataclasses import replace

import pytest
from distributed import LocalCluster

import cassino
from cassino import CassinoError, Round
from cassino.bots import spec
from cassino.lab import simulate
from cassino.lab.arena import intervals, luck, tournament
from cassino.lab.arena import match as arena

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
    assert intervals.deck_leads(pieces) == pytest.approx([0, 0, 0])


@pytest.mark.parametrize(("bot", "cause"), [("Raises", "ZeroDivision"), ("Cheats", "not in your")])
def test_a_faulty_bot_is_reported_with_the_position(bot, cause):
    with pytest.raises(CassinoError, match=f"(?s){cause}.*Position: hands="):
        arena.run(arena.Match(f"tests.lab.test_arena:{bot}", "greedy", deals=1))


def test_the_intervals_are_students_and_wilsons():
    assert intervals.mean_of([1, 2, 3, 4, 5]) == pytest.approx((3, 1.037, 4.963), abs=0.07)
    assert intervals.share_of(8, 10) == pytest.approx((0.8, 0.490, 0.943), abs=0.001)


def test_a_checkpoint_depends_on_the_code_in_every_folder_that_a_bot_stands_on():
    assert {"worlds.py", "features.py", "tallies.py", "race.py", "general.npz"} <= {
        file.name for file in spec.sources("expert")
    }


def test_luck_averages_nothing_and_explains_much_of_a_lead():
    played = simulate(["level8", "level8"], 120, seed=1)
    lucks = [luck.luck(played.round(number), 0, number) for number in range(120)]
    assert intervals.mean_of(lucks).low < 0 < intervals.mean_of(lucks).high
    assert statistics.correlation(lucks, [ours - theirs for ours, theirs in played.points]) > 0.6


def test_the_luck_of_a_last_deal_sums_to_nothing_over_the_ways_to_deal_it():
    now = Round.parse("hands=TD,2S,5C,KH/TC,3H,9D,KS table=7C,4D")
    leads = luck.last_deal_leads(now, 0)
    assert (len(leads), leads[0]) == (70, cassino.solve(now).choices[0].lead)
    swapped = replace(now, hands=now.hands[::-1])
    assert luck.luck(swapped, 1, 0) == pytest.approx(statistics.fmean(leads) - leads[-1])


@pytest.mark.parametrize(("rules", "players"), [("draw", 2), ("south_african", 3), ("royal", 5)])
def test_removing_luck_changes_the_leads_and_no_game(rules, players):
    match = arena.Match("greedy", "builder", rules, players, deals=1)
    plain, steadier = arena.run(match), arena.run(replace(match, remove_luck=True))
    assert intervals.deck_leads(plain) != intervals.deck_leads(steadier)
    assert [each._replace(leads=[]) for each in plain] == [x._replace(leads=[]) for x in steadier]


@pytest.mark.parametrize("totals", ["20/19", " 20 / 19", "２０/１９", (20, 19)])
def test_every_game_starts_from_the_totals(totals):
    seen = set()

    def watching(view):
        seen.add(view.totals)
        return next(view.legal_moves())

    found = tournament([watching, "greedy"], deals=4, totals=totals)
    assert min(seen) == (20, 19)
    assert found.pairings[0].games == 8
    assert "from 20/19" in str(found)


@pytest.mark.parametrize("totals", ["19", "19/19/19", "21/0", "-1/3", "19-19", "", 19, (1.5, 2)])
def test_totals_that_start_no_game_are_refused(totals):
    with pytest.raises(CassinoError, match="below 21 for each of the 2 sides, like 19/19"):
        tournament(["greedy", "random"], totals=totals)


def test_games_from_totals_are_not_kept_as_records_that_would_replay_otherwise():
    with pytest.raises(CassinoError, match="cannot be saved"):
        tournament(["greedy", "random"], totals="19/19", records=True)


@pytest.mark.parametrize("second", ["twin_bot.py", "other_bot.py"])
def test_two_bots_never_silently_share_a_file_of_the_same_name(second, tmp_path):
    code = "import twin_part\ndef bot(view): return next(view.legal_moves())"
    for folder, name in [("old", "twin_bot.py"), ("new", second)]:
        (tmp_path / folder).mkdir()
        (tmp_path / folder / name).write_text(code)
        (tmp_path / folder / "twin_part.py").touch()
    bots = [f"{tmp_path}/old/twin_bot.py:bot", f"{tmp_path}/new/{second}:bot"]
    command = [sys.executable, "-m", "cassino", "arena", "--deals=1", "--jobs=1", bots[0]]
    refused = subprocess.run([*command, bots[1]], capture_output=True, text=True)
    assert refused.returncode == 2
    assert "has the same name as" in " ".join(refused.stderr.split())
    subprocess.run([*command, bots[0]], check=True, capture_output=True)


def test_a_label_keeps_numbers_and_no_other_setting():
    assert spec.label("my.py:Bot,net=/home/ann/n.npz,depth=2.5,key=abc") == "Bot,depth=2.5"
    assert spec.label("expert,think=0.1") == "expert,think=0.1"
    assert spec.label("expert,think=0.1 (2)") == "expert,think=0.1 (2)"
    assert spec.label("Bot,key=abc=1") == "Bot"
