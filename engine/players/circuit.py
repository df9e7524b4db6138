"""Features from passing the lead round the table: what it does to each player, and to this hand."""

from collections.abc import Iterator

import numpy as np

from engine.cards import DECK
from engine.house.drawing import MOST_DRAWS
from engine.players.grids import (
    FOLLOWS,
    POINTS,
    SAME_SUIT,
    TINY,
    Grid,
    Holders,
    few,
    grid,
    shares,
)
from engine.players.positions import Positions
from engine.rules import Rules

_DEARER_FIRST = grid(POINTS.min(0) + 4)


def circuit(rows: Positions, rules: Rules, own: Holders) -> Iterator[Grid]:
    each, stock = np.arange(len(rows.kept)), rows.where[:, -1]
    in_stock, most = shares(stock), MOST_DRAWS.get(rules.drawing)
    top = np.eye(len(DECK), dtype=np.float32)[rows.lead]
    finds, draws = own_luck = _luck(stock, own)
    turns, stalls, they = [], [], own
    for seat in rows.order.T:
        if (rows.wild_ranks[each, seat] != rows.wild_ranks[:, -1]).any() or they is not own:
            they = Holders(rules, rows.wild_ranks[each, seat])
            finds, draws = _luck(stock, they)
        hand, size = rows.where[each, seat], rows.sizes[each, seat]
        no_plain, stuck = _lacks(hand, size, they)
        moves, partner = grid(size > 0), rows.ours[each, seat]
        facing = top * moves[:, None]
        unlucky = facing * stuck
        fails = unlucky.sum(1)
        turns.append(
            [
                fails,
                (facing * no_plain).sum(1),
                (unlucky * draws).sum(1) / 3,
                (size == 1) * (1 - fails),
                (size == 2) * (1 - fails),
                few(size) * moves,
                np.minimum(they.wilds(hand), 2),
                partner * moves,
            ]
        )
        stalls.append(stuck)
        plain = hand * they.plain
        length = plain @ SAME_SUIT
        liked = plain * length * _DEARER_FIRST
        naming = shares(grid((length + 0.01) ** 2 * they.wild * 100))  # mostly the longest suit
        answer = liked * ((facing * (1 - no_plain) / (liked @ FOLLOWS + TINY**2)) @ FOLLOWS)
        lucky = unlucky * (1 - (1 - finds) ** most if most else np.minimum(finds * 99, 1))
        drawn = in_stock * they.fitted(lucky / (finds + TINY))
        goes_wild = (facing * (no_plain - stuck)).sum(1) + they.wilds(drawn)
        answer += drawn * they.plain + goes_wild[:, None] * naming
        top = answer + top - facing + unlucky - lucky
    by_turn = grid(turns).transpose(0, 2, 1)
    several = len(by_turn) > 1
    yield from (by_turn[0], by_turn[min(1, len(by_turn) - 1)] * several, by_turn[-1] * several)
    yield grid(np.prod(1 - by_turn[:, :, 3] * (1 - by_turn[:, :, 7]), axis=0))
    yield from _prospects(rows, own, shares(top), own_luck[1], stalls[0])


def _luck(stock: Grid, holders: Holders) -> tuple[Grid, Grid]:
    """By lead: the chance that a drawn card fits, and the draws that it takes to find one."""
    fitting, size = holders.fitting(stock), stock.sum(1, keepdims=True)
    return fitting / (size + TINY), (size + 1) / (fitting + 1)


def _lacks(hand: Grid, size: Grid, holders: Holders) -> tuple[Grid, Grid]:
    """By lead: the chances that a hand has no plain card to fit it, and no card at all."""
    # Likely cards are not independent draws: the more certain a hand, the harder they count.
    spread = shares(hand)
    others = 1 - spread * (size[:, None] - 1).clip(0) * 0.999
    weight = spread / np.sqrt(others.clip(0.01))
    no_plain = (1 - (weight * holders.plain) @ FOLLOWS).clip(0) ** size[:, None]
    return grid(no_plain), grid((1 - holders.fitting(weight)).clip(0) ** size[:, None])


def _prospects(
    rows: Positions, own: Holders, top: Grid, draws: Grid, stalls: Grid
) -> Iterator[Grid]:
    """How the hand will fare on the lead that comes back, and on the leads after that."""
    kept = rows.kept
    plain = kept * own.plain
    count = plain.sum(1) + TINY
    options = plain @ FOLLOWS  # by lead
    follows, blocked = np.minimum(options, 1), grid(own.fitting(kept) == 0)
    unseen = shares(rows.where.sum(1))
    yield from ((top * follows).sum(1), (top * blocked).sum(1), (top * (options > 1)).sum(1))
    yield grid((top * (1 - follows) * draws).sum(1) / 3)
    yield (unseen * follows).sum(1)
    yield (shares(rows.where[np.arange(len(kept)), rows.order[:, -1]]) * follows).sum(1)
    yield (shares(rows.where[:, -1]) * follows).sum(1)
    chances = plain * ((top / np.maximum(options, 1)) @ FOLLOWS)  # of being the next card played
    reach = unseen @ FOLLOWS
    yield from ((chances * stalls).sum(1), (np.minimum(plain, 1) * stalls).max(1))
    yield from ((plain * stalls).sum(1) / count, (plain * reach).sum(1) / count * 3)
    # Cards that follow one another: how well the rest answers the replies to each card.
    replies = unseen * own.plain
    answered = ((replies * (options > 1)) @ FOLLOWS) / (replies @ FOLLOWS + TINY)
    yield from ((chances * answered).sum(1), (plain * answered).sum(1) / count)
    yield grid((plain * (options == 1)).sum(1) / 3)
