"""The state of one round, hidden cards included. Only the engine and storage may see it."""

from typing import TypeVar

from msgspec import Struct

from engine.cards import Card, Cards, Suit
from engine.events import Outcome
from engine.rules import Rules

T = TypeVar("T")


class Open(Struct, frozen=True, tag="open"):
    """An ordinary turn: play, draw or pass."""


class DrewPlayable(Struct, frozen=True, tag="drew"):
    """A drawn card fits, and is now the only legal play."""

    card: Card


class OwesPair(Struct, frozen=True, tag="pair"):
    """After a Two under "play two"."""


class OwesCards(Struct, frozen=True, tag="debt"):
    """After one or more Twos under "draw two"."""

    count: int


class Over(Struct, frozen=True, tag="over"):
    outcome: Outcome


Phase = Open | DrewPlayable | OwesPair | OwesCards | Over

OPEN = Open()


class Round(Struct, frozen=True, omit_defaults=True):
    rules: Rules
    seed: str
    hands: tuple[Cards, ...]  # by seat, each sorted
    stock: Cards  # drawn from the front
    pile: Cards  # its top card is last
    suit: Suit  # the suit to follow
    turn: int
    just_drawn: tuple[Cards, ...]  # by seat: what each has drawn since last playing
    phase: Phase = OPEN
    direction: int = 1
    called_last_card: bool = False
    passes: int = 0  # in succession
    turns_taken: int = 0
    reshuffles: int = 0
    left: tuple[int, ...] = ()  # seats that a stand-in is playing, or has played out

    def __repr__(self) -> str:
        return "<Round>"  # a traceback or a log line must not show the cards or the seed

    @property
    def players_in(self) -> int:
        return len(self.hands) - self.hands.count(())

    def seat_after(self, seat: int) -> int:
        return next_seat(self.hands, seat, self.direction)


def next_seat(holding: tuple[object, ...], seat: int, direction: int) -> int:
    """The next seat in the direction of play that still holds cards, given hands or counts."""
    seat = (seat + direction) % len(holding)
    while not holding[seat]:
        seat = (seat + direction) % len(holding)
    return seat


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
