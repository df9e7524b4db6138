"""Learning how rounds end from the positions that moves leave: Q(lambda) with a replay memory."""

from collections import defaultdict

import numpy as np

from engine.players import june, network
from engine.players.grids import grid
from tests.bench.side_by_side import NetworkPlayer

MEMORY = 600_000  # positions
BATCH = 512
DECAY = 0.02
AVERAGING = 0.002  # play is by a running average of the weights, which is steadier
OUTPUT_WEIGHTS = grid([1, 0.3, 0.3])


class Apprentice(NetworkPlayer):
    """Experiments with a player's moves, and notes each position that it leaves."""

    fewest = 1

    def __init__(self, player, temperature, rng):
        super().__init__(player.layers)
        self.options, self.describe = player.options, player.describe
        self.temperature, self.rng = temperature, rng
        self.turns = defaultdict(list)  # by table and seat

    def pick(self, numbers, choices):
        rows = self.describe(choices)
        foreseen = network.foresee(self.layers, rows)
        merits = june.merits(choices, foreseen)
        tried = self.experiment(numbers, choices, merits)
        starts = np.cumsum([0] + [len(options) for _, options in choices[:-1]])
        taken, best = starts + tried, starts + merits.argmax(1)
        turns = zip(rows[taken], foreseen[taken], foreseen[best], strict=True)
        for number, (view, _), turn in zip(numbers, choices, turns, strict=True):
            self.turns[number, view.seat].append(turn)
        return tried

    def experiment(self, numbers, choices, merits):
        return (merits + self.temperature * self.rng.gumbel(size=merits.shape)).argmax(1)

    def lessons(self, games, trace):
        """The positions noted, and what to foresee from each now that the rounds are over."""
        rows, targets = [], []
        for (number, seat), history in self.turns.items():
            outcome = games[number].outcome
            won, score = seat in outcome.winners, outcome.points / network.POINTS_UNIT
            target = grid([won, score * won, score * (not won)])
            for row, taken, best in reversed(history):
                rows.append(row)
                targets.append(target)
                target = best + trace * (target - taken)  # experiments are not held against it
        return grid(rows), grid(targets)


class Learner:
    """A network, its optimiser (AdamW) and the positions that it remembers."""

    def __init__(self, layers, replays, rng):
        self.replays, self.rng = replays, rng  # how often a position is learned from, on average
        self.layers = [layer.copy() for layer in layers]
        self.average = [layer.copy() for layer in layers]
        self.momenta = [np.zeros_like(layer) for layer in layers]
        self.variances = [np.zeros_like(layer) for layer in layers]
        self.rows = np.zeros((MEMORY, len(layers[0]) - 1), dtype=np.float32)
        self.targets = np.zeros((MEMORY, len(OUTPUT_WEIGHTS)), dtype=np.float32)
        self.seen = self.steps = 0

    def learn(self, rows, targets, rate):
        places = (self.seen + np.arange(len(rows))) % MEMORY
        self.rows[places], self.targets[places] = rows, targets
        self.seen += len(rows)
        for _ in range(self.replays * len(rows) // BATCH):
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
            average += AVERAGING * (layer - average)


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


def widened(layers, inputs):
    """The same network with room for more inputs at the end, which it ignores until trained."""
    first = layers[0]
    blank = np.zeros((inputs + 1 - len(first), first.shape[1]), dtype=np.float32)
    return [np.vstack([first[:-1], blank, first[-1:]]), *layers[1:]]


def save(layers, path):
    np.savez_compressed(path, *(layer.astype(np.float16) for layer in layers))
