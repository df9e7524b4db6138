"""Which cards fit, and the three kinds of Eight."""

from functools import cache

from engine.cards import DECK, Card, Rank, Suit
from engine.rules import Eights, Rules


@cache
def fitting(eights: Eights, rank: Rank, suit: Suit) -> frozenset[Card]:
    """The cards that go on a top card of this rank, with this suit to follow."""
    wild = eights is not Eights.ON_SUIT
    return frozenset(
        card for card in DECK if card.suit is suit or card.rank is rank or (wild and card.is_eight)
    )


def names_a_suit(rules: Rules) -> bool:
    return rules.eights is not Eights.NO_NAMING
