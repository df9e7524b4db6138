"""The deal: how many decks, how many cards each, and the starter."""

from itertools import accumulate, pairwise

from engine.cards import DECK, Cards, Rank, shuffled
from engine.rules import Deal, Rules
from engine.state import Round


def pack_for(players: int) -> Cards:
    return DECK if players <= 4 else DECK * 2


def hand_size(rules: Rules, players: int) -> int:
    if rules.deal is Deal.EIGHT:
        return 8
    return 7 if players == 2 and rules.deal is Deal.STANDARD else 5


def deal(
    rules: Rules, players: int, dealer: int, seed: str, levels: tuple[Rank, ...] = ()
) -> Round:
    """In Countdown, each player's level is the size of their hand, and no starter is buried."""
    pack = shuffled(pack_for(players), seed)
    cuts = list(accumulate(levels or (hand_size(rules, players),) * players, initial=0))
    hands = tuple([tuple(sorted(pack[start:end])) for start, end in pairwise(cuts)])
    stock = pack[cuts[-1] :]
    buried = None if levels else rules.wild_rank
    turned = next(place for place, card in enumerate(stock) if card.rank is not buried)
    starter = stock[turned]
    # Shuffling buries any wild cards that were turned up where nobody can count down to them.
    stock = shuffled(stock[:turned] + stock[turned + 1 :], f"{seed}/bury") if turned else stock[1:]
    return Round(
        rules,
        seed,
        hands,
        stock,
        pile=(starter,),
        suit=starter.suit,
        turn=(dealer + 1) % players,
        just_drawn=((),) * players,
        levels=levels,
    )
