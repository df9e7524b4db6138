"""Sets: several cards of one rank in one play. The first must fit, and the last goes on top.

The order of the cards between those two changes nothing, so a set is accepted in any order but
listed only once for each top card. That keeps eight cards of a rank to about 200 plays.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import combinations

from engine.actions import PlaySet
from engine.cards import Card, Cards, Rank


def listed(hand: Cards, leads: Collection[Card], wild: Rank) -> Iterator[PlaySet]:
    """The sets that begin with one of the cards that may be played singly."""
    for rank in dict.fromkeys([card.rank for card in hand if card in leads]):
        alike = [card for card in hand if card.rank is rank is not wild]
        for size in range(2, len(alike) + 1):
            for chosen in dict.fromkeys(combinations(alike, size)):
                for top in dict.fromkeys(chosen):
                    under = list(chosen)
                    under.remove(top)
                    under.sort(key=lambda card: card not in leads)
                    if under[0] in leads:
                        yield PlaySet((*under, top))


def is_set(cards: Cards, hand: Cards, leads: Collection[Card], wild: Rank) -> bool:
    return (
        len(cards) > 1
        and cards[0] in leads
        and {card.rank for card in cards} == {cards[0].rank} != {wild}
        and Counter(cards) <= Counter(hand)
    )
