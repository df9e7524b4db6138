"""Teach June's network by playing against Walter: `python -m tests.bench.train_june`.

The network learns how rounds end from the positions that her plays leave, by Q(lambda) with a
replay memory. Every deal and every random number comes from the seed.
"""

import argparse
import gc
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np

from engine import match as matches
from engine.house.teams import table_sizes
from engine.players import june, network
from engine.players.cast import Character
from engine.players.features import describe
from engine.players.grids import grid
from engine.players.plays import plays_in
from engine.rules import CLASSIC, OPTIONS, PRESETS, Rules
from engine.view import player_view
from tests.bench.side_by_side import lineup, play_rounds

HIDDEN = (128, 64)
ROUNDS_A_LESSON = 300
LAMBDA = 0.6
MEMORY = 1_200_000  # positions
REPLAYS = 8  # how often a position is learned from, on average
BATCH = 512
LEARNING_RATE = (2e-3, 1e-4)  # from the first lesson to the last
TEMPERATURE = (0.03, 0.008)  # of her experiments, in chances of winning
DECAY = 0.04
AVERAGING = 0.001  # she plays by a running average of the weights, which is steadier
OUTPUT_WEIGHTS = grid([1, 0.3, 0.3])


class Learner:
    """The network, its optimiser (AdamW) and the positions that it remembers."""

    def __init__(self, inputs, rng):
        sizes = (inputs, *HIDDEN, len(OUTPUT_WEIGHTS))
        self.rng = rng
        self.layers = [grid(rng.normal(0, a**-0.5, (a + 1, b))) for a, b in pairwise(sizes)]
        self.layers[-1] *= 0.1
        self.average = [layer.copy() for layer in self.layers]
        self.momenta = [np.zeros_like(layer) for layer in self.layers]
        self.variances = [np.zeros_like(layer) for layer in self.layers]
        self.rows = np.zeros((MEMORY, inputs), dtype=np.float32)
        self.targets = np.zeros((MEMORY, len(OUTPUT_WEIGHTS)), dtype=np.float32)
        self.seen = self.steps = 0

    def learn(self, rows, targets, rate):
        places = (self.seen + np.arange(len(rows))) % MEMORY
        self.rows[places], self.targets[places] = rows, targets
        self.seen += len(rows)
        for _ in range(REPLAYS * len(rows) // BATCH):
            sample = self.rng.integers(min(self.seen, MEMORY), size=BATCH)
            self._step(gradients(self.layers, self.rows[sample], self.targets[sample]), rate)

    def _step(self, slopes, rate):
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5
        state = zip(self.layers, slopes, self.momenta, self.variances, self.average, strict=True)
        for layer, slope, momentum, variance, average in state:
            momentum += 0.1 * (slope - momentum)
            variance += 0.001 * (slope**2 - variance)
            layer -= rate * (momentum / (np.sqrt(variance) + 1e-8) + DECAY * layer)
            average += max(AVERAGING, 10 / (self.steps + 10)) * (layer - average)


def gradients(layers, rows, targets):
    """Of half the mean weighted squared error, for each layer."""
    *inputs, output = network.activations(layers, rows)
    error = (output - targets) * OUTPUT_WEIGHTS / len(rows)
    slopes = []
    for layer, values in zip(layers[::-1], inputs[::-1], strict=True):
        slopes.insert(0, np.vstack([values.T @ error, error.sum(0)]))
        if values is not rows:
            error = (error @ layer[:-1].T) * (values > 0)
    return slopes


def table_for(lesson, random):
    """Mostly the plain game for two and four, and the rest of the time anything at all."""
    kind = lesson % 10
    if kind < 7:
        return CLASSIC, (2, 4)[kind % 2]
    if kind == 7:
        rules = random.choice([PRESETS["party"], PRESETS["five-card"], Rules(teams=True)])
    else:
        # Some options stay as in Classic, as most do at real tables.
        changed = random.sample(list(OPTIONS), 7)
        rules = Rules(**{option: random.choice(OPTIONS[option]) for option in changed})
    sizes = [size for size in (2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8) if size in table_sizes(rules)]
    return rules, random.choice(sizes)


def practise(layers, games, temperature, rng):
    """Play the rounds. Returns the positions that June left, their targets and her win rate."""
    turns = [[] for _ in games]

    def pick(numbers, choices):
        rows = describe(choices)
        foreseen = network.foresee(layers, rows)
        merits = june.merits(choices, foreseen)
        tried = (merits + temperature * rng.gumbel(size=merits.shape)).argmax(1)
        starts = np.cumsum([0] + [len(plays) for _, plays in choices[:-1]])
        taken, best = starts + tried, starts + merits.argmax(1)
        for number, *turn in zip(
            numbers, rows[taken], foreseen[taken], foreseen[best], strict=True
        ):
            turns[number].append(turn)
        return [plays[place] for (_, plays), place in zip(choices, tried, strict=True)]

    rules, players = games[0].round.rules, len(games[0].scores)
    seats = lineup(rules, players, 0, Character.JUNE, Character.WALTER)
    games = play_rounds(games, [seats] * len(games), pick, fewest=1)
    rows, targets = [], []
    for game, history in zip(games, turns, strict=True):
        won, score = 0 in game.outcome.winners, game.outcome.points / network.POINTS_UNIT
        target = grid([won, score * won, score * (not won)])
        for row, taken, best in reversed(history):
            rows.append(row)
            targets.append(target)
            target = best + LAMBDA * (target - taken)  # her experiments are not held against her
    return grid(rows), grid(targets), np.mean([0 in game.outcome.winners for game in games])


def train(seed, lessons):
    """Yields the weights so far, and a line of progress, every hundred lessons and at the end."""
    random, rng = Random(seed), np.random.default_rng(seed)
    learner, recent = Learner(_feature_count(), rng), {2: [], 4: []}
    for lesson in range(lessons):
        rate, temperature = (
            float(np.interp(lesson, (0, lessons), ends)) for ends in (LEARNING_RATE, TEMPERATURE)
        )
        rules, players = table_for(lesson, random)
        deals = [f"train/{seed}/{lesson}/{deal}" for deal in range(ROUNDS_A_LESSON)]
        games = [matches.start(rules, players, deal)[0] for deal in deals]
        rows, targets, wins = practise(learner.average, games, temperature, rng)
        learner.learn(rows, targets, rate)
        if rules == CLASSIC and players in recent:
            recent[players].append(wins)
        if (lesson + 1) % 100 == 0 or lesson + 1 == lessons:
            rates = [f"{np.mean(won):.2%} with {size}" for size, won in recent.items() if won]
            yield learner.average, f"lesson {lesson + 1}: won {', '.join(rates)}"
            recent = {2: [], 4: []}


def _feature_count():
    game, _ = matches.start(CLASSIC, 2, "any")
    view = player_view(game, game.round.turn)
    return describe([(view, plays_in(view))]).shape[1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--lessons", type=int, default=2000)
    parser.add_argument("--out", type=Path, default=network.WEIGHTS)
    options = parser.parse_args()
    gc.disable()  # games hold no cycles, and looking for them is slow
    for layers, progress in train(options.seed, options.lessons):
        np.savez_compressed(options.out, *(layer.astype(np.float16) for layer in layers))
        print(progress, flush=True)


if __name__ == "__main__":
    main()
