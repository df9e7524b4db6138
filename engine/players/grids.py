"""Cards as numpy rows: 52 places, in the order of the deck."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, SUITS, Card, Cards, Rank, Suit
from engine.house.eights import fitting
from engine.rules import Eights

Grid = NDArray[np.float32]

TINY = np.float32(1e-6)  # keeps divisions by an empty hand or stock finite


def grid(values: object) -> Grid:
    return np.asarray(values, dtype=np.float32)


EIGHTS = grid([card.is_eight for card in DECK])
PLAIN = grid(1 - EIGHTS)
POINTS = grid([card.points for card in DECK])
BY_SUIT = grid([[card.suit is suit and not card.is_eight for suit in SUITS] for card in DECK])
BY_RANK = grid([[card.rank is rank for rank in Rank] for card in DECK])

_PLACES = {(card.rank, card.suit): place for place, card in enumerate(DECK)}


def lead(top: Card, suit: Suit) -> int:
    """The place that stands for this top card and suit: an Eight takes on the suit it names."""
    return _PLACES[top.rank, suit]


@cache
def fits(eights: Eights) -> Grid:
    """One row for each lead, marking the cards that go on it."""
    return grid([[card in fitting(eights, top.rank, top.suit) for card in DECK] for top in DECK])


def tally(piles: Sequence[Cards]) -> Grid:
    """One row for each pile, counting its cards."""
    numbers = np.frombuffer(b"".join(map(bytes, piles)), dtype=np.uint8)
    rows = np.repeat(np.arange(len(piles)), list(map(len, piles)))
    counts = np.bincount(rows * len(DECK) + numbers - 1, minlength=len(piles) * len(DECK))
    return grid(counts).reshape(len(piles), len(DECK))


def shares(amounts: Grid) -> Grid:
    """Scale each row to add up to one. An empty row stays empty."""
    return grid(amounts / (amounts.sum(-1, keepdims=True) + TINY))
