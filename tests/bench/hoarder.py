"""Does drawing at will win two-player Classic rounds? `python -m tests.bench.hoarder`.

Trains a player from June's weights, and measures its round wins against Walter and June. It may
draw by choice while it holds fewer than `--limit` cards, so `--limit 0` trains the control.
"""

import argparse
import gc
from pathlib import Path

import numpy as np

from engine import match as matches
from engine.actions import DRAW
from engine.cards import DECK
from engine.players import features, network, walter
from engine.players.grids import grid, lead, tally
from engine.players.plays import plays_in
from engine.players.positions import positions
from engine.round import MAX_TURNS
from engine.rules import SINGLE_ROUND, Rules
from tests.bench import learner
from tests.bench.learner import Apprentice, Learner
from tests.bench.side_by_side import NetworkPlayer, play_rounds

RULES = Rules(target=SINGLE_ROUND)
ROUNDS_A_LESSON = 200
LAMBDA = 0.8
REPLAYS = 4
LEARNING_RATE = (1e-3, 2e-4)  # from the first lesson to the last
TEMPERATURE = (0.015, 0.005)
SPREES = (0.5, 0.05)  # the share of rounds that begin with one
EXTRA_FEATURES = 7


class Hoarder(NetworkPlayer):
    """June with one more option. A draw is described as the position as it stands, and a flag."""

    def __init__(self, layers, limit):
        super().__init__(layers)
        self.limit = limit

    def options(self, view):
        plays = plays_in(view)
        may_draw = plays and DRAW in view.legal and len(view.hand) < self.limit
        return [*plays, DRAW] if may_draw else plays

    def describe(self, choices):
        options = [(view, option) for view, options in choices for option in options]
        rows = positions(
            [(view, [each[0] if one is DRAW else one for one in each]) for view, each in choices]
        )
        draws = np.array([option is DRAW for _, option in options])
        if standing := [view for view, option in options if option is DRAW]:
            rows.kept[draws] = tally([view.hand for view in standing])
            rows.lead[draws] = [lead(view.table.top, view.table.suit) for view in standing]
        tables = [(len(view.table.pile), view.table.turns_taken) for view, _ in options]
        pile, turns = grid(tables).T
        held, stock, theirs = rows.kept.sum(1), rows.sizes[:, -1], rows.sizes[:, :-1].sum(1)
        counts = np.column_stack([held, stock, theirs, pile]) / 20
        extra = [draws * 2, counts, turns / MAX_TURNS, theirs / (theirs + stock)]
        return grid(np.column_stack([features.encode(rows, RULES), *extra]))


class Explorer(Apprentice):
    """One draw rarely pays by itself, so some rounds begin with a spree: it draws whenever it
    may and the opponent holds enough cards, until its own hand reaches a size chosen at random."""

    def __init__(self, player, temperature, sprees, rng):
        super().__init__(player, temperature, rng)
        goals = rng.integers(10, 32, ROUNDS_A_LESSON).clip(max=player.limit)
        self.goals = goals * (rng.random(ROUNDS_A_LESSON) < sprees)
        self.wariness = rng.integers(1, 5, ROUNDS_A_LESSON)

    def experiment(self, numbers, choices, merits):
        tried = super().experiment(numbers, choices, merits)
        for place, (number, (view, options)) in enumerate(zip(numbers, choices, strict=True)):
            if len(view.hand) >= self.goals[number]:
                self.goals[number] = 0
            elif options[-1] is DRAW and view.table.counts[1 - view.seat] > self.wariness[number]:
                tried[place] = len(options) - 1
        return tried


def first_weights():
    june = network.shipped()
    return learner.widened(june, len(june[0]) - 1 + EXTRA_FEATURES)


def train(layers, limit, lessons, seed):
    """Yields the weights after each lesson, and the rounds played in it from seat 0."""
    rng = np.random.default_rng(seed)
    student, june = Learner(layers, REPLAYS, rng), NetworkPlayer(network.shipped())
    for lesson in range(lessons):
        rate, temperature, sprees = (
            float(np.interp(lesson, (0, lessons), ends))
            for ends in (LEARNING_RATE, TEMPERATURE, SPREES)
        )
        explorer = Explorer(Hoarder(student.average, limit), temperature, sprees, rng)
        deals = [f"train/hoard/{seed}/{lesson}/{deal}" for deal in range(ROUNDS_A_LESSON)]
        games = [matches.start(RULES, 2, deal)[0] for deal in deals]
        rival = june if lesson % 4 == 3 else walter.choose
        games = play_rounds(games, [(explorer, rival)] * len(games))
        student.learn(*explorer.lessons(games, LAMBDA), rate)
        yield student.average, games


def measure(player, rival, rounds):
    """Its share of round wins with half the 95% interval, and the turns in an average round."""
    games = [matches.start(RULES, 2, f"arena/hoard/{deal}")[0] for deal in range(rounds // 2)]
    first, second = (
        play_rounds(games, [seats] * len(games)) for seats in [(player, rival), (rival, player)]
    )
    wins = [
        ((0 in one.outcome.winners) + (1 in other.outcome.winners)) / 2
        for one, other in zip(first, second, strict=True)
    ]
    turns = np.mean([game.round.turns_taken for game in first + second])
    return np.mean(wins), 1.96 * np.std(wins, ddof=1) / len(wins) ** 0.5, turns


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limit", type=int, default=len(DECK))
    parser.add_argument("--lessons", type=int, default=300)
    parser.add_argument("--rounds", type=int, default=4000, help="measured against each rival")
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--start", type=Path, help="an earlier --out; June's weights by default")
    parser.add_argument("--out", type=Path, help="where to keep the weights")
    options = parser.parse_args()
    gc.disable()  # games hold no cycles, and looking for them is slow
    layers = network.read(options.start) if options.start else first_weights()
    course, recent = train(layers, options.limit, options.lessons, options.seed), []
    for lesson, (layers, games) in enumerate(course, 1):
        recent += [(0 in game.outcome.winners, game.round.turns_taken) for game in games]
        if lesson % 20 == 0:
            wins, turns = np.mean(recent, axis=0)
            print(f"lesson {lesson}: won {wins:.1%} in {turns:.0f} turns", flush=True)
            recent = []
        if options.out:
            learner.save(layers, options.out)
    for name, rival in {"Walter": walter.choose, "June": NetworkPlayer(network.shipped())}.items():
        wins, margin, turns = measure(Hoarder(layers, options.limit), rival, options.rounds)
        print(f"against {name}: {wins:.1%} ± {margin:.1%}, {turns:.0f} turns a round", flush=True)


if __name__ == "__main__":
    main()
