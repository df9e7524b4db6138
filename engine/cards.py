"""Suits, ranks and the 52 cards."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from hashlib import shake_128
from struct import unpack


class Suit(StrEnum):
    """In the order that a hand is sorted, so that colours alternate."""

    HEARTS = "h"
    CLUBS = "c"
    DIAMONDS = "d"
    SPADES = "s"

    @property
    def sign(self) -> str:
        return {"h": "♥", "c": "♣", "d": "♦", "s": "♠"}[self]


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @property
    def label(self) -> str:
        return str(self.value) if Rank.TWO <= self <= Rank.TEN else self.name[0]


SUITS = tuple(Suit)


class Card(IntEnum):
    """A card, numbered 1 to 52 by suit and then rank. Saved games hold these numbers."""

    _ignore_ = ["number"]  # noqa: RUF012
    for number in range(1, 53):
        vars()[f"CARD_{number}"] = number

    def __init__(self, number: int) -> None:
        suit, rank = divmod(number - 1, 13)
        self.suit: Suit = SUITS[suit]
        self.rank: Rank = Rank(rank + 1)
        self.code: str = self.rank.label.lower() + self.suit
        self.label: str = self.rank.label + self.suit.sign

    def __repr__(self) -> str:
        return self.label

    __str__ = __repr__


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card)
BY_CODE = {card.code: card for card in DECK}


def cards(codes: str) -> Cards:
    """Read cards written as in `cards("7h 10c qs")`."""
    return tuple(BY_CODE[code] for code in codes.split())


def shuffled(pack: Sequence[Card], seed: str) -> Cards:
    """Shuffle by a cryptographic stream, so that the cards seen say nothing of the rest."""
    keys = unpack(f"<{len(pack)}Q", shake_128(seed.encode()).digest(8 * len(pack)))
    return tuple([pack[place] for place in sorted(range(len(pack)), key=keys.__getitem__)])
