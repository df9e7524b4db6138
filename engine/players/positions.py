"""The position that each play would leave, as arrays with one entry for each play."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.actions import AnyPlay, cards_of
from engine.cards import Cards
from engine.house import teams
from engine.players.beliefs import whereabouts
from engine.players.foresight import sequel
from engine.players.grids import TINY, Grid, grid, lead, shares, tally
from engine.players.plays import suit_left
from engine.view import PlayerView

Choice = tuple[PlayerView, Sequence[AnyPlay]]


class Positions(NamedTuple):
    kept: Grid  # the cards left in hand
    lead: np.ndarray  # what the next player faces
    order: np.ndarray  # the seats that move next, padded with the player's own
    ours: Grid  # by seat: whether it is on the player's side
    where: Grid  # by seat and then the stock: the cards expected there
    sizes: Grid  # by seat and then the stock
    wild_ranks: np.ndarray  # by seat, and then the player's own again
    owes: Grid  # this and the rest are as in `Sequel`
    skips: Grid
    reverses: Grid
    takes: Grid


def positions(choices: Sequence[Choice]) -> Positions:
    """The views share their rules and number of seats."""
    views = [view for view, _ in choices]
    seats, rules = len(views[0].table.counts), views[0].table.rules
    played: list[Cards] = []
    leads, orders, effects, victims = [], [], [], []
    for view, plays in choices:
        for play in plays:
            cards, after = cards_of(play), sequel(view, play)
            if after.takes:
                victims.append((len(played), after.skipped[0], after.takes))
            played.append(cards)
            leads.append(lead(cards[-1], suit_left(play)))
            orders.append((after.order + (view.seat,) * seats)[: seats - 1])
            effects.append((after.owes, len(after.skipped), after.reverses, after.takes))
    which = np.repeat(np.arange(len(views)), [len(plays) for _, plays in choices])
    sides = [(view.seat, teams.partner(rules, view.seat)) for view in views]
    wild_ranks = [
        (*(view.table.levels or (rules.wild_rank,) * seats), view.wild_rank) for view in views
    ]
    where = whereabouts(views)[which]
    for row, victim, count in victims:
        # Past the end of the stock, the cards come from a pile of which nothing is assumed.
        taken = count * shares(where[row, -1] + np.sqrt(TINY))
        where[row, victim] += taken
        where[row, -1] = np.maximum(where[row, -1] - taken, 0)
    return Positions(
        tally([view.hand for view in views])[which] - tally(played),
        np.array(leads),
        np.array(orders),
        grid([[seat in side for seat in range(seats)] for side in sides])[which],
        where,
        where.sum(-1).round(),
        np.array(wild_ranks)[which],
        *grid(effects).T,
    )
