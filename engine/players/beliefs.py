"""Where the unseen cards probably are. Views come in batches, which makes training quick."""

from collections.abc import Sequence

import numpy as np

from engine.cards import DECK
from engine.house.dealing import pack_for
from engine.players import clues
from engine.players.clues import NO_NEWS, Clue
from engine.players.grids import TINY, Grid, grid, shares, tally
from engine.view import PlayerView

MEMORY = 12  # clues for each hand, which also bounds the work
BALANCING_PASSES = 3


def whereabouts(views: Sequence[PlayerView]) -> Grid:
    """The copies expected of each card, by view, place and card, at tables of one size.

    The places are the seats and then the stock. The viewer's own seat is left empty.
    """
    seats = len(views[0].table.counts)
    unseen = tally([pack_for(seats)]) - tally([view.hand + view.table.pile for view in views])
    sizes = grid([(*view.table.counts, view.table.stock) for view in views])
    sizes[np.arange(len(views)), [view.seat for view in views]] = 0
    trails = [
        trail[-MEMORY:]
        for view in views
        for seat, trail in enumerate(clues.read(view.table))
        if seat != view.seat and view.table.counts[seat]
    ]
    which, seat = np.nonzero(sizes[:, :seats])
    expected = np.repeat(unseen[:, None], seats + 1, axis=1)
    expected[which, seat] = _follow(trails, sizes[which, seat], unseen[which])
    # Every unseen card is somewhere, and every place holds its known number of cards.
    for _ in range(BALANCING_PASSES):
        expected = shares(expected) * sizes[:, :, None]
        expected *= (unseen / (expected.sum(1) + TINY))[:, None]
    return shares(expected) * sizes[:, :, None]


def _follow(trails: list[list[Clue]], sizes: Grid, unseen: Grid) -> Grid:
    """Follow each hand as lots of cards that arrived together, since a clue says nothing of
    the cards that came after it. Lot 0 is what the hand held before its first clue."""
    hands, steps = len(trails), max(1, *map(len, trails))
    blank = [Clue(NO_NEWS)] * steps
    flat = [clue for trail in trails for clue in (trail + blank)[:steps]]
    odds = np.concatenate([clue.odds for clue in flat]).reshape(hands, steps, len(DECK))
    gained = grid([clue.gained for clue in flat]).reshape(hands, steps)
    spent = np.fromiter([clue.spent for clue in flat], int).reshape(hands, steps)
    played = spent > 0
    lots = np.column_stack([sizes - gained.sum(1) + played.sum(1, dtype=np.float32), gained])
    weights = np.ones((hands, steps + 1, len(DECK)), dtype=np.float32)
    everyone, pool = np.arange(hands), unseen[:, :, None]
    for step in range(steps):
        held, weighed = lots[:, : step + 1], weights[:, : step + 1]
        weighed /= weighed @ pool
        # A card that is played comes out of the lots likeliest to have held it.
        source = held * weighed[everyone, :, spent[:, step] - 1]
        np.maximum(held - shares(source) * played[:, step, None], 0, out=held)
        weights[:, : step + 2] *= odds[:, step, None]
    return grid((lots[:, None] @ shares(weights * unseen[:, None]))[:, 0] + unseen * TINY)
