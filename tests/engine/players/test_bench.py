"""The arena's verdicts, and the training that makes June's weights."""

import numpy as np
import pytest

from engine import match as matches
from engine.options import PRESETS
from engine.players import june, network, walter
from engine.players.cast import Character
from engine.players.plays import plays_in
from engine.rules import CLASSIC, Rules
from tests.bench import arena, hoarder, learner, styles, train_june
from tests.bench.arena import Contest, Estimate, Result
from tests.bench.side_by_side import NetworkPlayer, play_rounds
from tests.engine.players.games import on_turn, turns


@pytest.mark.parametrize(("rules", "players"), [(CLASSIC, 2), (Rules(teams=True), 4)])
def test_rotating_the_seats_cancels_the_luck_between_equals(rules, players):
    contest = Contest("equals", rules, players, hero=Character.WALTER)
    result = arena.run(contest, 40)
    assert (result.rounds, result.wins, result.lead) == (40, (0.5, 0), (0, 0))
    assert len(list(arena.misses(contest, result))) == 2


@pytest.mark.parametrize(
    ("wins", "lead", "missed"), [(0.6, 2, 0), (0.585, 2, 1), (0.615, 2, 1), (0.6, 0.5, 1)]
)
def test_a_figure_must_clear_its_bounds_by_its_whole_interval(wins, lead, missed):
    result = Result(20_000, Estimate(wins, 0.01), Estimate(20, 1), Estimate(lead, 1))
    assert len(list(arena.misses(Contest("", CLASSIC, 2, 0.58, 0.62), result))) == missed


def test_training_repeats_itself_from_a_seed(monkeypatch):
    monkeypatch.setattr(train_june, "ROUNDS_A_LESSON", 8)
    monkeypatch.setattr(learner, "MEMORY", 1000)
    monkeypatch.setattr(learner, "BATCH", 32)

    def weights(seed):
        ((layers, _),) = train_june.train(network.shipped(), train_june.COURSES["broad"], seed, 7)
        assert [layer.shape for layer in layers] == [layer.shape for layer in network.shipped()]
        return b"".join(layer.tobytes() for layer in layers)

    assert weights(1) == weights(1) != weights(2)


def test_june_plays_the_same_side_by_side_as_alone():
    games = [matches.start(PRESETS["family"], 3, str(seed))[0] for seed in range(6)]

    def played(hero):
        return play_rounds(games, [(hero, walter.choose, hero)] * len(games))

    assert played(NetworkPlayer(network.shipped(PRESETS["family"]))) == played(june.choose)


@pytest.mark.parametrize("style", [*styles.TRAINED_AGAINST.values(), *styles.HELD_OUT.values()])
def test_every_style_plays_legally_and_unlike_walter(style):
    views = list(map(on_turn, turns(each=5)))
    assert all(style(view) in view.legal for view in views)
    assert any(style(view) != walter.choose(view) for view in views)


def test_the_hoarder_draws_by_choice_and_its_control_does_not(monkeypatch):
    monkeypatch.setattr(hoarder, "ROUNDS_A_LESSON", 10)
    monkeypatch.setattr(learner, "MEMORY", 5000)

    def turns_taken(limit):
        ((_, games),) = hoarder.train(hoarder.first_weights(), limit, lessons=1, seed=0)
        return sum(game.round.turns_taken for game in games)

    assert turns_taken(52) > turns_taken(0)
    for view in map(on_turn, turns(each=5)):
        assert hoarder.Hoarder(None, 0).options(view) == plays_in(view)


def test_the_gradients_match_finite_differences():
    rng = np.random.default_rng(0)
    layers = [rng.normal(size=shape) for shape in ((5, 6), (7, 3))]
    rows, targets = rng.normal(size=(9, 4)), rng.normal(size=(9, 3))

    def loss():
        errors = (network.foresee(layers, rows) - targets) ** 2
        return (errors @ learner.OUTPUT_WEIGHTS).mean() / 2

    for layer, slope in zip(layers, learner.gradients(layers, rows, targets), strict=True):
        for place in np.ndindex(layer.shape):
            before = loss()
            layer[place] += 1e-7
            assert (loss() - before) / 1e-7 == pytest.approx(slope[place], abs=1e-3)
            layer[place] -= 1e-7
