"""June's small network. From a row of features it foresees how the round will end."""

from functools import cache
from pathlib import Path

import numpy as np

from engine.players.grids import Grid, grid
from engine.rules import CLASSIC, Drawing, QueenOfSpades, Rules, Scoring

WEIGHTS = Path(__file__).with_name("june.npz")
FAMILY_WEIGHTS = Path(__file__).with_name("june-family.npz")
POINTS_UNIT = 100

Layers = list[Grid]  # the last row of each holds its biases


def shipped(rules: Rules = CLASSIC) -> Layers:
    """The weights trained on all the rules are no better at the plain game, so it has its own."""
    family = (
        rules.sets
        or rules.drawing is not Drawing.UNTIL_PLAYABLE
        or rules.queen_of_spades is QueenOfSpades.DRAW_FIVE
        or rules.scoring is Scoring.COUNTDOWN
    )
    return load()[bool(family)]


@cache
def load() -> tuple[Layers, Layers]:
    return read(WEIGHTS), read(FAMILY_WEIGHTS)


def read(path: Path) -> Layers:
    with np.load(path) as saved:
        return [grid(layer) for layer in saved.values()]


def activations(layers: Layers, rows: Grid) -> list[Grid]:
    """The input, each hidden layer, and the output."""
    values = [rows]
    for layer in layers[:-1]:
        values.append(np.maximum(values[-1] @ layer[:-1] + layer[-1], 0))
    return [*values, values[-1] @ layers[-1][:-1] + layers[-1][-1]]


def foresee(layers: Layers, rows: Grid) -> Grid:
    """The chance of winning, and in POINTS_UNIT, the points that her side can expect to score
    and that an opponent can expect to."""
    return activations(layers, rows)[-1]
