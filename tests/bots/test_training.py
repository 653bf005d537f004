import random

import numpy as np
import pytest

from cassino import CassinoError, Rules
from cassino.bots import weights
from cassino.bots.packed_view import LEARNED, PackedView
from cassino.kernel import layout
from cassino.kernel.net import features
from cassino.kernel.runtime.records import as_numpy, records
from cassino.lab import train
from cassino.lab.training import netfile
from cassino.lab.training.rounds import lead_over
from tests.strategies import random_round


def leads(capsys):
    return [float(line.split()[-3]) for line in capsys.readouterr().out.splitlines()]


def test_training_learns_writes_a_net_and_can_learn_to_beat_that(tmp_path, capsys):
    first, second = tmp_path / "first.npz", tmp_path / "second.npz"
    train.train("standard", first, 12_000, 1, None)
    over_builder = leads(capsys)
    assert over_builder[0] < over_builder[-1] > 0.5
    train.train("standard", second, 4000, 1, first, against=first)
    assert np.mean(leads(capsys)[-3:]) > 0
    assert sorted(tmp_path.iterdir()) == [first, second]


@pytest.mark.parametrize("kind", train.GAMES)
def test_each_net_plays_the_games_that_it_learned(kind):
    nets = {id(weights.net_for(Rules.parse(rules), n)) for rules, n in train.GAMES[kind]}
    assert nets == {id(weights._shipped(kind))}


def test_a_saved_net_chooses_as_it_did_though_its_weights_are_rounded(tmp_path):
    net = weights.load(weights.FOLDER / "general.npz")
    netfile.save(as_numpy(net), np.arange(layout.FEATURES) < features.USED, tmp_path / "net.npz")
    again = weights.load(tmp_path / "net.npz")
    rounds = [random.Random(seed).choice(random_round(seed)[:-1]) for seed in range(100)]

    def best(now, net):
        return [*PackedView(now.view(now.turn), 0, LEARNED, net).candidates(layout.SEARCH, 1)]

    assert sum(best(now, net) == best(now, again) for now in rounds) >= 95


def test_a_net_from_a_later_release_is_refused(tmp_path):
    np.savez(tmp_path / "net.npz", version=weights.VERSION + 1)
    with pytest.raises(CassinoError, match="not a net of version"):
        weights.load(tmp_path / "net.npz")


@pytest.mark.parametrize("kind", ["royal", "nordic", "lowest"])
def test_a_net_of_its_own_beats_the_general_one(kind):
    net, old = (as_numpy(weights._shipped(name)) for name in (kind, "general"))
    work = records(layout.WORK)[0]
    assert lead_over(train.setups_for(kind), work, net, old, 1500, False) > 0.2


def test_a_version_1_net_file_opens(tmp_path):
    """Its first layer was half floats, and had fewer rows."""
    net, rows = as_numpy(weights._shipped("standard")), features.USED - 20
    layers = {name: net[name].astype(np.float16) for name in ("first", *weights.UPPER_LAYERS)}
    np.savez(tmp_path / "net.npz", version=1, **layers | {"first": layers["first"][:rows]})
    read = as_numpy(weights.load(tmp_path / "net.npz"))
    assert (read["first"][:rows] == layers["first"][:rows]).all()
    assert not read["first"][rows:].any()
