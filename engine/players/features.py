"""The position that each play would leave, as a row of numbers for June's network."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.cards import DECK, Rank
from engine.house import teams
from engine.players.beliefs import whereabouts
from engine.players.foresight import sequel
from engine.players.grids import (
    BY_RANK,
    BY_SUIT,
    EIGHTS,
    PLAIN,
    POINTS,
    TINY,
    Grid,
    fits,
    grid,
    lead,
    shares,
    tally,
)
from engine.players.plays import AnyPlay, cards_of, suit_left
from engine.rules import Aces, Drawing, Eights, EmptyStock, Queens, Rules, Twos
from engine.view import PlayerView

Choice = tuple[PlayerView, Sequence[AnyPlay]]

_SUIT_SIZE = len(Rank)
_DEARER_FIRST = grid(PLAIN * (POINTS + 4))
_SAME_RANK = grid(BY_RANK @ BY_RANK.T) * PLAIN


class Rows(NamedTuple):
    """Each field has one entry for each play."""

    kept: Grid  # the cards left in hand
    lead: np.ndarray  # what the next player faces
    order: np.ndarray  # the seats that move next, padded with the player's own
    ours: Grid  # by seat: whether it is on the player's side
    where: Grid  # by seat and then the stock: the cards expected there
    sizes: Grid  # by seat and then the stock
    effects: Grid


def describe(choices: Sequence[Choice]) -> Grid:
    """One row for each play of each choice. The views share their rules and number of seats."""
    rules = choices[0][0].table.rules
    rows = _rows(choices)
    groups = [*_hand(rows, rules), *_suits(rows), *_table(rows, rules), *_circuit(rows, rules)]
    return grid(np.column_stack(groups))


def _rows(choices: Sequence[Choice]) -> Rows:
    views = [view for view, _ in choices]
    seats, rules = len(views[0].table.counts), views[0].table.rules
    played, leads, orders, effects = [], [], [], []
    for view, plays in choices:
        for play in plays:
            cards, after = cards_of(play), sequel(view, play)
            played.append(cards)
            leads.append(lead(cards[-1], suit_left(play)))
            orders.append((after.order + (view.seat,) * seats)[: seats - 1])
            effects.append((after.demands, after.skipped is not None, after.reverses))
    which = np.repeat(np.arange(len(views)), [len(plays) for _, plays in choices])
    sides = [(view.seat, teams.partner(rules, view.seat)) for view in views]
    where = whereabouts(views)
    return Rows(
        kept=tally([view.hand for view in views])[which] - tally(played),
        lead=np.array(leads),
        order=np.array(orders),
        ours=grid([[seat in side for seat in range(seats)] for side in sides])[which],
        where=where[which],
        sizes=where.sum(-1).round()[which],
        effects=grid(effects),
    )


def _few(count: Grid) -> Grid:
    """A count, with most of its weight on the difference between small numbers."""
    return grid(2 / (1 + count))


def _hand(rows: Rows, rules: Rules) -> Iterator[Grid]:
    kept = rows.kept
    count, ranks, eights = kept.sum(1), kept @ BY_RANK, kept @ EIGHTS
    plain = count - eights
    yield from (_few(count), np.log1p(count) / 2, grid(count[:, None] == np.arange(1, 4)))
    yield from (np.minimum(eights, 1), eights / 2, eights / (count + TINY), _few(plain))
    yield grid(np.log1p((kept * PLAIN) @ POINTS / 10) / 2)
    yield grid((ranks > 0).sum(1) / 6)
    yield grid((ranks > 1).sum(1) / 2)
    yield grid(ranks[np.arange(len(kept)), rows.lead % _SUIT_SIZE] / 2)
    yield grid(EIGHTS[rows.lead])
    special = [Rank.QUEEN - 1, Rank.ACE - 1, Rank.TWO - 1]
    in_force = [rules.queens is Queens.SKIP, rules.aces is Aces.REVERSE, rules.twos != Twos.PLAIN]
    yield grid(ranks[:, special] * grid(in_force))


def _suits(rows: Rows) -> Iterator[Grid]:
    """The suit to follow comes first, and then the others from the longest held."""
    kept, each = rows.kept, np.arange(len(rows.kept))
    held = kept @ BY_SUIT
    expected = rows.where @ BY_SUIT
    nearest, stock = expected[each, rows.order[:, 0]], expected[:, -1]
    unseen = expected.sum(1)
    bridges = (kept * (kept @ _SAME_RANK > kept)) @ BY_SUIT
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


def _table(rows: Rows, rules: Rules) -> Iterator[Grid]:
    sizes, hands = rows.sizes[:, :-1], rows.where[:, :-1]
    theirs = sizes * (1 - rows.ours)
    partner = (sizes * rows.ours).sum(1)
    yield _few(np.where(theirs > 0, theirs, len(DECK)).min(1))
    yield _few(theirs.sum(1) / np.maximum((theirs > 0).sum(1, dtype=np.float32), 1))
    yield grid(np.log1p(((hands @ POINTS) * (1 - rows.ours)).sum(1) / 10) / 2)
    yield grid(((hands @ EIGHTS) * (1 - rows.ours)).sum(1) / 2)
    yield from (_few(partner) * (partner > 0), grid(partner > 0))
    yield from (grid(np.log1p(rows.sizes[:, -1]) / 3), rows.effects)
    seats = sizes.shape[1]
    settings = [
        2 / seats,
        seats == 2,
        seats > 4,
        rules.teams,
        rules.drawing is Drawing.ONE,
        rules.empty_stock is EmptyStock.NO_RESHUFFLE,
        rules.eights is Eights.ON_SUIT,
        rules.eights is Eights.NO_NAMING,
        rules.twos is Twos.PLAY_TWO,
        rules.twos is Twos.DRAW_TWO,
    ]
    yield np.tile(grid(settings), (len(sizes), 1))


def _circuit(rows: Rows, rules: Rules) -> Iterator[Grid]:
    """Pass the lead round the table, and see what it does to each player and to this hand."""
    fit, each = fits(rules.eights), np.arange(len(rows.kept))
    stock = rows.where[:, -1]
    finds = shares(stock) @ fit.T  # by lead: the chance that a drawn card fits
    draws = (stock.sum(1, keepdims=True) + 1) / (stock @ fit.T + 1)
    top = np.eye(len(DECK), dtype=np.float32)[rows.lead]
    turns, stalls = [], []
    for seat in rows.order.T:
        hand, size = rows.where[each, seat], rows.sizes[each, seat]
        no_plain, stuck = _lacks(hand, size, fit)
        moves, partner = grid(size > 0), rows.ours[each, seat]
        facing = top * moves[:, None]
        fails = (facing * stuck).sum(1)
        turns.append(
            [
                fails,
                (facing * no_plain).sum(1),
                (facing * stuck * draws).sum(1) / 3,
                (size == 1) * (1 - fails),
                (size == 2) * (1 - fails),
                _few(size) * moves,
                np.minimum(hand @ EIGHTS, 2),
                partner * moves,
            ]
        )
        stalls.append(stuck)
        liked = hand * (hand @ BY_SUIT @ BY_SUIT.T) * _DEARER_FIRST
        answer = liked * ((facing * (1 - no_plain) / (liked @ fit.T + TINY**2)) @ fit)
        answer += (facing * (no_plain - stuck)).sum(1, keepdims=True) * _naming(hand)
        unlucky = facing * stuck
        lucky = unlucky * (finds if rules.drawing is Drawing.ONE else np.minimum(finds * 99, 1))
        drawn = shares(stock) * ((lucky / (finds + TINY)) @ fit)
        answer += drawn * PLAIN + (drawn @ EIGHTS)[:, None] * _naming(hand)
        top = answer + top - facing + unlucky - lucky
    by_turn = grid(turns).transpose(0, 2, 1)
    several = len(by_turn) > 1
    yield from (by_turn[0], by_turn[min(1, len(by_turn) - 1)] * several, by_turn[-1] * several)
    yield grid(np.prod(1 - by_turn[:, :, 3] * (1 - by_turn[:, :, 7]), axis=0))
    yield from _prospects(rows, fit, shares(top), draws, stalls[0])


def _lacks(hand: Grid, size: Grid, fit: Grid) -> tuple[Grid, Grid]:
    """By lead: the chances that a hand has no plain card to fit it, and no card at all."""
    # Likely cards are not independent draws: the more certain a hand, the harder they count.
    spread = shares(hand)
    others = 1 - spread * (size[:, None] - 1).clip(0) * 0.999
    weight = spread / np.sqrt(others.clip(0.01))
    no_plain = (1 - (weight * PLAIN) @ fit.T).clip(0) ** size[:, None]
    return grid(no_plain), grid((1 - weight @ fit.T).clip(0) ** size[:, None])


def _naming(hand: Grid) -> Grid:
    """The leads that an Eight from this hand may leave: mostly its longest suit."""
    liking = shares(grid((hand @ BY_SUIT + 0.01) ** 2))
    return np.repeat(liking, _SUIT_SIZE, axis=1) * EIGHTS


def _prospects(rows: Rows, fit: Grid, top: Grid, draws: Grid, stalls: Grid) -> Iterator[Grid]:
    """How the hand will fare on the lead that comes back, and on the leads after that."""
    kept = rows.kept
    plain = kept * PLAIN
    count = plain.sum(1) + TINY
    options = plain @ fit.T  # by lead
    follows, blocked = np.minimum(options, 1), grid(kept @ fit.T == 0)
    unseen = shares(rows.where.sum(1))
    yield from ((top * follows).sum(1), (top * blocked).sum(1), (top * (options > 1)).sum(1))
    yield grid((top * (1 - follows) * draws).sum(1) / 3)
    yield (unseen * follows).sum(1)
    yield (shares(rows.where[np.arange(len(kept)), rows.order[:, -1]]) * follows).sum(1)
    yield (shares(rows.where[:, -1]) * follows).sum(1)
    chances = plain * ((top / np.maximum(options, 1)) @ fit)  # of being the next card played
    reach = unseen @ fit
    yield from ((chances * stalls).sum(1), (np.minimum(plain, 1) * stalls).max(1))
    yield from ((plain * stalls).sum(1) / count, (plain * reach).sum(1) / count * 3)
    # Cards that follow one another: how well the rest answers the replies to each card.
    replies = ((unseen * PLAIN * (options > 1)) @ fit.T) / ((unseen * PLAIN) @ fit.T + TINY)
    yield from ((chances * replies).sum(1), (plain * replies).sum(1) / count)
    yield grid((plain * (options == 1)).sum(1) / 3)
