"""The adapters, used wrongly or unusually."""

import copy
import pickle

import pytest

from cassino import CassinoError, IllegalMove
from tests.needs import extra

pyspiel, zoo = extra("pyspiel"), extra("cassino.lab.zoo")
extra("cassino.lab.spiel")


@pytest.fixture
def game():
    return pyspiel.load_game("python_cassino", {"rules": "royal,draw=true", "players": 3})


def dealt(game, cards):
    state = game.new_initial_state()
    for card in cards:
        state.apply_action(card)
    return state


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copied_game_plays(game, twin):
    other = twin(game)
    assert (other.rules, str(other)) == (game.rules, str(game))
    assert str(dealt(other, range(16))) == str(dealt(game, range(16)))


def test_an_illegal_action_or_deal_is_refused_and_changes_nothing(game):
    state = game.new_initial_state()
    while True:
        before = str(state), state.history()
        for action in {*range(71)} - {*state.legal_actions()}:
            with pytest.raises(IllegalMove):
                state.apply_action(action)
        assert (str(state), state.history()) == before
        if state.is_terminal():
            break
        state.apply_action(state.legal_actions()[-1])


@pytest.mark.parametrize("recall", [False, True])
def test_without_public_information_only_the_hand_is_seen(game, recall):
    state = dealt(game, range(16))
    observer = game.make_py_observer(
        pyspiel.IIGObservationType(public_info=False, perfect_recall=recall)
    )
    hand = state.view(0).hand
    assert observer.string_from(state, 0) == f"seat=0 hand={','.join(map(str, hand))}"
    if not recall:
        observer.set_from(state, 0)
        assert list(observer.tensor.nonzero()[0]) == sorted(hand)


def test_pettingzoo_asks_for_a_reset_before_and_after_an_episode():
    env = zoo.env()
    for call in (lambda: env.step(0), lambda: env.observe("player_0"), env.last, env.render):
        with pytest.raises(CassinoError, match="Call reset"):
            call()
    env.reset(seed=1)
    for _ in env.agent_iter():
        seen, _, over, _, _ = env.last()
        env.step(None if over else seen["action_mask"].argmax())
    with pytest.raises(CassinoError, match="Call reset"):
        env.step(None)
