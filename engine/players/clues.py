"""What the public record suggests about each hand.

No clue rules a card out altogether, because people draw by choice and play as they please.
"""

from functools import cache, lru_cache

import numpy as np
from msgspec import Struct

from engine.card_rules import fitting
from engine.cards import DECK, Card, Rank, Suit
from engine.events import (
    Dealt,
    Drew,
    Events,
    ForgotLastCard,
    Passed,
    Played,
    Reshuffled,
    Skipped,
    TookCards,
)
from engine.house.dealing import pack_for
from engine.players.grids import POINTS, WILD, Grid, grid, lead, tally
from engine.players.plays import left_by
from engine.rules import Eights, Twos
from engine.view import PublicView

# How much likelier a player is to hold a card, given that it...
DREW_INSTEAD = 0.01  # fitted, and they drew or passed
SPENT_A_WILD_INSTEAD = 0.03  # fitted, and they played a wild card
PLAYED_LOWER_INSTEAD = 0.05  # fitted, and they played a cheaper card of its suit
PLAYED_ELSEWHERE_INSTEAD = 0.6  # fitted, and they played another suit
LEFT_OUT = 0.1  # could have joined their set, or answered the Two that they took cards for
SWITCHED_TO = 1.15  # is of the suit that they changed to by rank
NAMED = (1.0, 15.0, 4.0, 3.0, 2.3, 2.0)  # is of the suit that they named, by their cards left

EVENTS_A_SEAT = 14  # how far back she looks; older clues say little
NO_NEWS = grid(np.ones(len(DECK)))


class Clue(Struct, frozen=True, gc=False):
    odds: Grid  # for each card, how much likelier it now is to be in the hand
    gained: int = 0  # cards added to the hand, to which the odds apply too
    spent: int = 0  # the card played from the hand, if any


def read(table: PublicView) -> list[list[Clue]]:
    """Each seat's recent clues, oldest first."""
    rules, record = table.rules, table.record
    clues: list[list[Clue]] = [[] for _ in table.counts]
    wilds = table.levels or (rules.wild_rank,) * len(clues)
    start, facing = _opening(table)
    drawer, draw = None, 0
    for place in range(start, len(record)):
        event = record[place]
        if type(event) is Played:
            own, wild, top = clues[event.seat], wilds[event.seat], event.cards[-1]
            if event.seat == drawer:  # the last card drawn went straight to the pile
                own[draw] = Clue(own[draw].odds, own[draw].gained - 1)
            if event.seat == drawer or len(event.cards) > 1:
                own += [Clue(NO_NEWS, spent=card) for card in event.cards[event.seat == drawer :]]
            else:
                own.append(_chose(rules.eights, wild, facing, top))
            if event.named:
                own.append(_named(wild, event.named, min(event.cards_left, len(NAMED) - 1)))
            elif rules.sets and top.rank is not wild:
                own.append(_left_out(top.rank))
            facing, drawer = lead(*left_by(event)), None
        elif type(event) is Drew:
            drawer, draw = event.seat, len(clues[event.seat])
            clues[drawer].append(Clue(_lacked(rules.eights, wilds[drawer], facing), event.count))
        elif type(event) is Passed:
            clues[event.seat].append(Clue(_lacked(rules.eights, wilds[event.seat], facing)))
            drawer = None
        elif type(event) is TookCards or type(event) is ForgotLastCard:
            if _could_have_answered(table, place):
                clues[event.seat].append(_left_out(rules.two_rank))
            clues[event.seat].append(Clue(NO_NEWS, event.count))
        elif type(event) is Reshuffled:
            elsewhere = _reshuffled(record[:place], len(clues))
            for own in clues:
                own.append(elsewhere)
    return clues


def _could_have_answered(table: PublicView, place: int) -> bool:
    """Whether the cards taken at this place in the record were a debt that a Two passes on."""
    event, *following = table.record[place : place + 2]
    return (
        table.rules.twos is Twos.DRAW_TWO
        and type(event) is TookCards
        and following != [Skipped(event.seat)]
        and table.wild_rank(event.seat) is not table.rules.two_rank
    )


def _opening(table: PublicView) -> tuple[int, int]:
    """Where in the record to start reading, just after a play, and the lead that it left."""
    record = table.record
    old = max(1, len(record) - EVENTS_A_SEAT * len(table.counts))
    for place in reversed(range(min(old, len(record)))):
        if isinstance(event := record[place], (Played, Dealt)):
            return place + 1, lead(*left_by(event))
    return 0, lead(table.pile[0], table.pile[0].suit)  # a position set up without a deal


def _reshuffled(before: Events, seats: int) -> Clue:
    """The new stock is the old pile but for its top card, so no hand holds those cards yet."""
    pile: list[Card] = []
    whole = False
    for event in reversed(before):
        whole |= type(event) is Reshuffled
        if type(event) is Played and not whole:
            pile += reversed(event.cards)
        elif isinstance(event, (Played, Dealt)):
            pile.append(left_by(event)[0])
            break
    buried, pack = tally([tuple(pile[1:]), pack_for(seats)])
    return Clue(grid(np.maximum(1 - buried / pack, 0.001)))


@cache
def _lacked(eights: Eights, wild: Rank, facing: int) -> Grid:
    return grid(np.where(_fitting(eights, wild, facing), DREW_INSTEAD, 1))


@lru_cache(maxsize=8192)
def _chose(eights: Eights, wild: Rank, facing: int, card: Card) -> Clue:
    fitted = _fitting(eights, wild, facing) & (WILD[wild - 1] == 0)
    if card.rank is wild:
        return Clue(grid(np.where(fitted, SPENT_A_WILD_INSTEAD, 1)), spent=card)
    same_suit, points = _suit(wild, card.suit), POINTS[wild - 1]
    odds = np.ones(len(DECK))
    odds[fitted & same_suit & (points > points[card - 1])] = PLAYED_LOWER_INSTEAD
    odds[fitted & ~same_suit] = PLAYED_ELSEWHERE_INSTEAD
    odds[~fitted & same_suit] = SWITCHED_TO
    return Clue(grid(odds), spent=card)


@cache
def _named(wild: Rank, suit: Suit, cards_left: int) -> Clue:
    kept = _suit(wild, suit) | (WILD[wild - 1] > 0)
    return Clue(grid(np.where(kept, 1, 1 / NAMED[cards_left])))


@cache
def _left_out(rank: Rank) -> Clue:
    return Clue(grid([LEFT_OUT if card.rank is rank else 1 for card in DECK]))


@cache
def _fitting(eights: Eights, wild: Rank, facing: int) -> np.ndarray:
    fits = fitting(eights, wild, DECK[facing].rank, DECK[facing].suit)
    return np.array([card in fits for card in DECK])


@cache
def _suit(wild: Rank, suit: Suit) -> np.ndarray:
    return np.array([card.suit is suit and card.rank is not wild for card in DECK])
