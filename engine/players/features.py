"""The position that each play would leave, as a row of numbers for June's network.

Add new features at the end of the row, so that training can carry on from the present weights.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.cards import DECK, Rank
from engine.players.circuit import circuit
from engine.players.grids import (
    BY_RANK,
    BY_SUIT,
    POINTS,
    SAME_RANK,
    TINY,
    Grid,
    Holders,
    by_effect,
    few,
    grid,
    shares,
)
from engine.players.positions import Choice, Positions, positions
from engine.rules import Drawing, Eights, EmptyStock, QueenOfSpades, Rules, Scoring, Twos

_SUIT_SIZE = len(Rank)


def describe(choices: Sequence[Choice]) -> Grid:
    """One row for each play of each choice. The views share their rules and number of seats."""
    return encode(positions(choices), choices[0][0].table.rules)


def encode(rows: Positions, rules: Rules) -> Grid:
    own, everyone = Holders(rules, rows.wild_ranks[:, -1]), Holders(rules, rows.wild_ranks)
    groups = [
        *_hand(rows, rules, own),
        *_suits(rows, own, everyone),
        *_table(rows, rules, everyone),
        *circuit(rows, rules, own),
        *_attacks(rows, rules, own, everyone),
        *_sets(rows, rules, own),
    ]
    return grid(np.column_stack(groups))


def _hand(rows: Positions, rules: Rules, own: Holders) -> Iterator[Grid]:
    kept, each = rows.kept, np.arange(len(rows.kept))
    count, ranks, wilds, plain = kept.sum(1), kept @ BY_RANK, own.wilds(kept), kept * own.plain
    yield from (few(count), np.log1p(count) / 2, grid(count[:, None] == np.arange(1, 4)))
    yield grid([np.minimum(wilds, 1), wilds / 2, wilds / (count + TINY), few(count - wilds)]).T
    yield grid(np.log1p(plain @ POINTS.min(0) / 10) / 2)
    yield grid((ranks > 0).sum(1) / 6)
    yield grid((ranks > 1).sum(1) / 2)
    yield grid(ranks[each, rows.lead % _SUIT_SIZE] / 2)
    yield own.wild[each, rows.lead]
    yield plain @ by_effect(rules)[:, :3]


def _suits(rows: Positions, own: Holders, everyone: Holders) -> Iterator[Grid]:
    """The suit to follow comes first, and then the others from the longest held."""
    plain, each = rows.kept * own.plain, np.arange(len(rows.kept))
    held = plain @ BY_SUIT
    expected = (rows.where * everyone.plain) @ BY_SUIT
    nearest, stock = expected[each, rows.order[:, 0]], expected[:, -1]
    unseen = expected.sum(1)
    bridges = (plain * (plain @ SAME_RANK > plain)) @ BY_SUIT
    priority = held + nearest / (nearest.sum(1, keepdims=True) + 1)
    priority[each, rows.lead // _SUIT_SIZE] = np.inf
    ranking = np.argsort(-priority, axis=1, kind="stable")
    before = expected[each, rows.order[:, -1]]
    by_suit = [
        np.minimum(held, 1),
        np.log1p(held),
        np.minimum(bridges, 2) / 2,
        np.exp(-nearest),
        shares(nearest) * 2,
        shares(before) * 2,
        shares(stock) * 2,
        np.log1p(unseen) / 2,
    ]
    yield grid(np.stack(by_suit, axis=-1)[each[:, None], ranking].reshape(len(each), -1))


def _table(rows: Positions, rules: Rules, everyone: Holders) -> Iterator[Grid]:
    sizes, rivals = rows.sizes[:, :-1], 1 - rows.ours
    theirs, partner = sizes * rivals, (sizes * rows.ours).sum(1)
    points = (rows.where * POINTS[rows.wild_ranks - 1]).sum(-1)
    yield few(np.where(theirs > 0, theirs, len(DECK)).min(1))
    yield few(theirs.sum(1) / np.maximum((theirs > 0).sum(1, dtype=np.float32), 1))
    yield grid(np.log1p((points[:, :-1] * rivals).sum(1) / 10) / 2)
    yield grid((everyone.wilds(rows.where)[:, :-1] * rivals).sum(1) / 2)
    yield from (few(partner) * (partner > 0), grid(partner > 0))
    yield grid(np.log1p(rows.sizes[:, -1]) / 3)
    yield from (grid(rows.owes > 0), grid(rows.skips > 0), rows.reverses)
    seats = sizes.shape[1]
    settings = [
        2 / seats,
        seats == 2,
        seats > 4,
        rules.teams,
        rules.drawing is not Drawing.UNTIL_PLAYABLE,
        rules.empty_stock is EmptyStock.NO_RESHUFFLE,
        rules.eights is Eights.ON_SUIT,
        rules.eights is Eights.NO_NAMING,
        rules.twos is Twos.PLAY_TWO,
        rules.twos is Twos.DRAW_TWO,
    ]
    yield np.tile(grid(settings), (len(sizes), 1))


def _attacks(rows: Positions, rules: Rules, own: Holders, everyone: Holders) -> Iterator[Grid]:
    """Who holds the cards with effects, and whether this play's demand may come back."""
    each = np.arange(len(rows.kept))
    held = (rows.kept * own.plain) @ by_effect(rules)
    expected = (rows.where * everyone.plain) @ by_effect(rules)
    nearest, before = expected[each, rows.order[:, 0]], expected[each, rows.order[:, -1]]
    answers = (1 - np.exp(-nearest[:, 2])) * (rows.owes > 0)
    again = grid(rows.sizes[each, rows.order[:, 0]] == 0)
    yield grid([held[:, 3], rows.takes / 5, np.clip(rows.owes - 2, 0, 8) / 4, again]).T
    yield from (answers, answers * (held[:, 2] == 0), answers * rows.owes / 4)
    yield from (np.minimum(before, 2), held.sum(1) / (rows.kept.sum(1) + TINY))
    settings = [
        rules.drawing is Drawing.UP_TO_THREE,
        rules.queen_of_spades is QueenOfSpades.DRAW_FIVE,
        rules.scoring is Scoring.COUNTDOWN,
        rules.sets,
    ]
    yield np.tile(grid(settings), (len(each), 1))


def _sets(rows: Positions, rules: Rules, own: Holders) -> Iterator[Grid]:
    """With sets, a hand is as far from going out as it has ranks and wild cards."""
    ranks = (rows.kept * own.plain) @ BY_RANK
    turns = (ranks > 0).sum(1) + own.wilds(rows.kept)
    saved = rows.kept.sum(1) - turns
    facts = [few(turns), turns == 1, turns == 2, np.log1p(turns) / 2, np.log1p(saved)]
    yield grid(facts).T * rules.sets
