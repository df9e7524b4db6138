"""The deal: how many decks, how many cards each, and the starter."""

from engine.cards import DECK, Cards, shuffled
from engine.rules import Deal, Rules
from engine.state import Round


def pack_for(players: int) -> Cards:
    return DECK if players <= 4 else DECK * 2


def hand_size(rules: Rules, players: int) -> int:
    return 7 if players == 2 and rules.deal is Deal.STANDARD else 5


def deal(rules: Rules, players: int, dealer: int, seed: str) -> Round:
    pack = shuffled(pack_for(players), seed)
    size = hand_size(rules, players)
    hands = tuple(tuple(sorted(pack[seat * size : (seat + 1) * size])) for seat in range(players))
    stock = pack[players * size :]
    turned = next(place for place, card in enumerate(stock) if not card.is_eight)
    starter = stock[turned]
    # Shuffling buries any Eights that were turned up where nobody can count down to them.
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
    )
