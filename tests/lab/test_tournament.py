import json
from datetime import date
from random import Random

import numpy as np
import pytest

from benchmarks.early_stop import simulate
from cassino import CassinoError, Game, bot
from cassino.lab.arena import plot, tournament
from cassino.lab.arena.ratings import rating
from tests.cli.running import cassino
from tests.needs import extra


def first(view, place=0):
    return list(view.legal_moves())[place]


@pytest.fixture(scope="module")
def three():
    return tournament(["random", first, bot("greedy")], deals=12, records=True)


def test_ratings_are_the_least_squares_fit_to_the_leads(three):
    names = [each.name for each in three.standings]
    assert names == ["GreedyBot", "random", "first"]
    rows = [[(n == p.first) - (n == p.second) for n in names] for p in three.pairings]
    fit = np.linalg.lstsq(np.array(rows, float), [p.lead.mean for p in three.pairings])[0]
    assert [each.rating.mean for each in three.standings] == pytest.approx(fit)
    assert sum(each.won for each in three.standings) == len(three.records)


def test_a_ratings_interval_covers_it_though_matches_share_their_decks():
    rng, covered = Random(1), 0
    for _ in range(600):
        luck = [rng.gauss(0, 3) for _ in range(20)]
        leads = [[true + deck + rng.gauss(0, 1) for deck in luck] for true in (1, 2)]
        _, low, high = rating(leads, 3, None)
        covered += low < 1 < high
    assert 0.93 < covered / 600 < 0.97


def test_the_records_are_the_games_that_were_counted_on_the_same_decks(three):
    games = list(Game.loads_all("\n".join(three.records)))
    for standing in three.standings:
        assert sum(game.names[game.winner] == standing.name for game in games) == standing.won
    assert sum(game.decks[0] == games[0].decks[0] for game in games) == 6
    assert (date.today() - games[0].date).days in (0, 1)


def test_with_three_sides_the_order_of_the_bots_does_not_matter():
    bots = {"a": "greedy", "b": first, "c": "tests.lab.test_tournament:first,place=-1"}
    one, other = (
        tournament(each, players=3, deals=2) for each in (bots, dict(reversed(bots.items())))
    )
    assert one.standings == other.standings


def test_an_early_stop_does_not_depend_on_the_jobs_and_finds_equals_level():
    bots, reports = ["greedy", "greedy", first], []
    alone = tournament(bots, early_stop=True, progress=lambda *report: reports.append(report))
    assert [each.verdict for each in alone.pairings] == ["level", "stronger", "stronger"]
    assert len(alone.pairings[1].leads) == 25
    assert reports[-1] == (30_000, 30_000)
    assert "greedy (2) is stronger" in str(alone)
    assert tournament(["greedy", first], early_stop=True, jobs=2).pairings == alone.pairings[1:2]


@pytest.mark.parametrize("lead", [0, 0.25, 1])
def test_the_sequential_test_keeps_its_error_rate(three, lead):
    wrong, missed, verdicts, _ = simulate(three.pairings[1].leads, lead, 200)
    assert wrong <= missed <= 0.05
    assert verdicts["stronger" if lead else "level"] > 160


@pytest.mark.parametrize(
    ("bots", "settings", "cause"),
    [
        ("greedy", {}, "two bots"),
        ([first, 7], {}, "not a bot"),
        ([first, lambda view, other: 0], {}, "could not be made"),
        ([first, first], {"deals": 0}, "deals is from 1"),
        ([first, lambda view: first(view)], {"jobs": 2}, "top of a module"),
    ],
)
def test_a_tournament_that_cannot_be_is_refused(bots, settings, cause):
    with pytest.raises(CassinoError, match=cause):
        tournament(bots, **settings)


def test_the_plot_names_each_bot(three, tmp_path):
    extra("matplotlib")
    plot(three, tmp_path / "ratings.svg")
    assert "1. GreedyBot" in (tmp_path / "ratings.svg").read_text()


@pytest.mark.parametrize("settings", [{"deals": 1}, {"deals": 3}, {"early_stop": True}], ids=str)
def test_the_plot_of_two_bots_is_their_running_lead(settings, tmp_path):
    extra("matplotlib")
    plot(tournament({"$^$": "greedy", "<b>": "random"}, **settings), tmp_path / "lead.svg")
    assert "$^$ against &lt;b&gt;" in (tmp_path / "lead.svg").read_text()


def test_the_command_rates_and_saves_but_writes_over_no_other_file(tmp_path):
    saved, bots = tmp_path / "games.txt", ("greedy", "random", "tests.lab.test_tournament:first")
    command = ("arena", *bots, "--deals", 3, "--jobs", 1, "--save", saved, "--json")
    report = json.loads(cassino(*command))
    games = list(map(json.loads, cassino("replay", saved, "--json").splitlines()))
    assert len(games) == sum(pairing["games"] for pairing in report["pairings"])
    assert {each["name"] for each in report["standings"]} == set(bots)
    saved.write_text("import cassino")
    assert "other than records" in cassino(*command, status=2)
    assert saved.read_text() == "import cassino"
