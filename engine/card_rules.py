"""What the rules make of a card: whether it is wild, what it goes on, does and is worth.

Each answer depends on the wild rank of the player who holds the card.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from engine.cards import BY_CODE, DECK, Card, Rank, Suit
from engine.rules import Effect, Eights, QueenOfSpades, Rules

WILD_POINTS = 50
QUEEN_OF_SPADES = BY_CODE["qs"]


@cache
def fitting(eights: Eights, wild: Rank, rank: Rank, suit: Suit) -> frozenset[Card]:
    """The cards that go on a top card of this rank, with this suit to follow."""
    ranks = {rank} if eights is Eights.ON_SUIT else {rank, wild}
    return frozenset(card for card in DECK if card.suit is suit or card.rank in ranks)


def names_a_suit(rules: Rules) -> bool:
    return rules.eights is not Eights.NO_NAMING


@lru_cache(maxsize=512)
def effects(rules: Rules, wild: Rank | None) -> Mapping[Card, Effect]:
    """The cards that do something when played."""
    by_rank = dict(rules.ranked_effects())
    by_card = {card: by_rank[card.rank] for card in DECK if card.rank in by_rank}
    if rules.queen_of_spades is QueenOfSpades.DRAW_FIVE:
        by_card[QUEEN_OF_SPADES] = Effect.DRAW_FIVE
    return {card: effect for card, effect in by_card.items() if card.rank is not wild}


def points(cards: Iterable[Card], wild: Rank) -> int:
    return sum([WILD_POINTS if card.rank is wild else min(card.rank, 10) for card in cards])
