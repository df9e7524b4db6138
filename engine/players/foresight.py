"""Who faces a play, and what they owe. The engine answers, on a table of dummy cards."""

from functools import lru_cache

from msgspec import Struct

from engine import card_rules, effects
from engine.actions import AnyPlay, cards_of
from engine.cards import DECK
from engine.events import Event, Reversed, Skipped, TookCards
from engine.house.twos import cards_owed
from engine.rules import CLASSIC, Effect
from engine.state import OPEN, OwesCards, OwesPair, Round
from engine.view import PlayerView


class Sequel(Struct, frozen=True):
    facing: int  # who moves next, which may be this player again
    order: tuple[int, ...]  # who moves before this player's next turn, if nothing intervenes
    skipped: tuple[int, ...]
    takes: int  # the cards that the first one skipped must take
    reverses: bool
    owes: int  # the cards that whoever moves next must take or answer


def sequel(view: PlayerView, play: AnyPlay) -> Sequel:
    """What follows a play that does not end the round."""
    table, does = view.table, card_rules.effects(view.table.rules, view.wild_rank)
    acting = cards_of(play)[-1:] if type(table.owed) is OwesPair else cards_of(play)
    caused = tuple([does[card] for card in acting if card in does])
    debt = table.owed.count if type(table.owed) is OwesCards else 0
    return _sequel(tuple(map(bool, table.counts)), view.seat, table.direction, debt, caused)


@lru_cache(maxsize=4096)
def _sequel(
    holding: tuple[bool, ...], seat: int, direction: int, debt: int, caused: tuple[Effect, ...]
) -> Sequel:
    hands, phase = tuple(DECK[:holds] for holds in holding), OwesCards(debt) if debt else OPEN
    before = Round(CLASSIC, "", hands, DECK, DECK[:1], DECK[0].suit, seat, hands, phase, direction)
    events: list[Event] = []
    after = effects.resolve(before, caused, events)
    order, turn = [], after.seat_after(after.turn)
    while turn != seat:
        order.append(turn)
        turn = after.seat_after(turn)
    return Sequel(
        facing=order[0] if order else seat,
        order=tuple(order),
        skipped=tuple(event.seat for event in events if isinstance(event, Skipped)),
        takes=sum(event.count for event in events if isinstance(event, TookCards)),
        reverses=Reversed() in events,
        owes=cards_owed(after.phase),
    )
