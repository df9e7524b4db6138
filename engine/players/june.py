"""June counts cards, reads the others' draws and plays, and weighs each play with her network."""

from collections.abc import Sequence

import numpy as np

from engine.actions import Action, AnyPlay
from engine.house.teams import sides
from engine.players import network
from engine.players.features import describe
from engine.players.grids import Grid, grid
from engine.players.plays import decide
from engine.players.positions import Choice
from engine.rules import SINGLE_ROUND, Scoring
from engine.view import PlayerView

ORDINARY_SCORE = 20  # about what a round is worth
APPETITE = 0.4  # for points, against winning the round


def choose(view: PlayerView) -> Action:
    return decide(view, lambda view, plays: best([(view, plays)])[0])


def load() -> None:
    network.load()


def weigh(view: PlayerView, plays: Sequence[AnyPlay]) -> dict[AnyPlay, float]:
    """What each play is worth to her, roughly in chances of winning the round."""
    choices = [(view, plays)]
    worth = merits(choices, _foreseen(choices))[0]
    return dict(zip(plays, worth.tolist(), strict=True))


def best(choices: Sequence[Choice]) -> list[AnyPlay]:
    """Her play for each choice. The views share their rules and number of seats."""
    places = merits(choices, _foreseen(choices)).argmax(1)
    return [plays[place] for (_, plays), place in zip(choices, places, strict=True)]


def _foreseen(choices: Sequence[Choice]) -> Grid:
    return network.foresee(network.shipped(choices[0][0].table.rules), describe(choices))


def merits(choices: Sequence[Choice], foreseen: Grid) -> Grid:
    """What each play is worth: a row for each choice, padded with minus infinity."""
    widths = np.array([len(plays) for _, plays in choices])
    weights = np.repeat(grid([stakes(view) for view, _ in choices]), widths, axis=0)
    table = np.full((len(choices), widths.max()), -np.inf, dtype=np.float32)
    table[np.arange(widths.max()) < widths[:, None]] = (foreseen * weights).sum(1)
    return table


def stakes(view: PlayerView) -> tuple[float, float, float]:
    """How much each of the network's outputs matters, as the match stands."""
    rules, scores = view.table.rules, view.table.scores
    if rules.target == SINGLE_ROUND or rules.scoring is Scoring.COUNTDOWN:
        return (1, 0, 0)
    rivals = [side[0] for side in sides(rules, len(scores)) if view.seat not in side]
    danger = sum(_worth(rules.target - scores[seat]) for seat in rivals) / len(rivals)
    own = _worth(rules.target - scores[view.seat])
    if rules.scoring is Scoring.LOWEST_WINS:  # the points go to the losers, who share them
        return (1, danger / len(rivals), -own / len(rivals))
    # Points lost to one of several rivals do less harm than points lost to the only one.
    return (1, own, -danger / len(rivals))


def _worth(needed: int) -> float:
    """Points matter most to a side that one good round could take to the target: further off
    they are a small step, and closer in any win will do."""
    needed = max(needed, 0)
    return APPETITE * network.POINTS_UNIT * needed / (needed**2 + ORDINARY_SCORE**2)
