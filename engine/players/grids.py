"""Cards as numpy rows: 52 places, in the order of the deck."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine import card_rules
from engine.cards import DECK, SUITS, Card, Cards, Rank, Suit
from engine.rules import Effect, Eights, Rules

Grid = NDArray[np.float32]

TINY = np.float32(1e-6)  # keeps divisions by an empty hand or stock finite


def grid(values: object) -> Grid:
    return np.asarray(values, dtype=np.float32)


BY_SUIT = grid([[card.suit is suit for suit in SUITS] for card in DECK])
BY_RANK = grid([[card.rank is rank for rank in Rank] for card in DECK])
SAME_SUIT = grid(BY_SUIT @ BY_SUIT.T)
SAME_RANK = grid(BY_RANK @ BY_RANK.T)
FOLLOWS = grid(np.maximum(SAME_SUIT, SAME_RANK))  # by suit or by rank, wild cards aside

# One row for each wild rank, from the Ace.
WILD = grid(BY_RANK.T.copy())
POINTS = grid([[card_rules.points([card], wild) for card in DECK] for wild in Rank])

_PLACES = {(card.rank, card.suit): place for place, card in enumerate(DECK)}


def lead(top: Card, suit: Suit) -> int:
    """The place that stands for this top card and suit: a wild card takes the suit it names."""
    return _PLACES[top.rank, suit]


class Holders:
    """The deck as some players see it, one to a row. In Countdown their wild ranks differ."""

    def __init__(self, rules: Rules, wild_ranks: np.ndarray) -> None:
        self.wild: Grid = WILD[wild_ranks - 1]
        self.plain = grid(1 - self.wild)
        self._anywhere = rules.eights is not Eights.ON_SUIT

    def wilds(self, cards: Grid) -> Grid:
        return grid((cards * self.wild).sum(-1))

    def fitting(self, cards: Grid) -> Grid:
        """By lead: how many of these cards go on it."""
        if not self._anywhere:
            return cards @ FOLLOWS
        return (cards * self.plain) @ FOLLOWS + self.wilds(cards)[:, None]

    def fitted(self, leads: Grid) -> Grid:
        """By card: how many of these leads it goes on."""
        if not self._anywhere:
            return leads @ FOLLOWS
        return grid(leads @ FOLLOWS * self.plain + leads.sum(1, keepdims=True) * self.wild)


@lru_cache(maxsize=64)
def by_effect(rules: Rules) -> Grid:
    """Columns for the cards that skip, reverse, act as a Two and draw five, unless wild."""
    does = card_rules.effects(rules, None)
    kinds = [
        {Effect.SKIP},
        {Effect.REVERSE},
        {Effect.PLAY_TWO, Effect.DRAW_TWO},
        {Effect.DRAW_FIVE},
    ]
    return grid([[does.get(card) in kind for kind in kinds] for card in DECK])


def tally(piles: Sequence[Cards]) -> Grid:
    """One row for each pile, counting its cards."""
    numbers = np.frombuffer(b"".join(map(bytes, piles)), dtype=np.uint8)
    rows = np.repeat(np.arange(len(piles)), list(map(len, piles)))
    counts = np.bincount(rows * len(DECK) + numbers - 1, minlength=len(piles) * len(DECK))
    return grid(counts).reshape(len(piles), len(DECK))


def shares(amounts: Grid) -> Grid:
    """Scale each row to add up to one. An empty row stays empty."""
    return grid(amounts / (amounts.sum(-1, keepdims=True) + TINY))


def few(count: Grid) -> Grid:
    """A count, with most of its weight on the difference between small numbers."""
    return grid(2 / (1 + count))
