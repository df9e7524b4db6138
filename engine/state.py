"""The state of one round, hidden cards included. Only the engine and storage may see it."""

from typing import TypeVar

from msgspec import Struct

from engine.card_rules import fitting
from engine.cards import Card, Cards, Rank, Suit
from engine.events import Outcome
from engine.rules import Rules

T = TypeVar("T")


class Open(Struct, frozen=True, tag="open"):
    """An ordinary turn: play, draw or pass."""


class DrewPlayable(Struct, frozen=True, tag="drew", gc=False):
    """A drawn card fits, and must now be played."""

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


class Round(Struct, frozen=True, omit_defaults=True, gc=False):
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
    draws: int = 0  # this turn, where the rules limit them
    levels: tuple[Rank, ...] = ()  # by seat, in Countdown

    def __repr__(self) -> str:
        return "<Round>"  # a traceback or a log line must not show the cards or the seed

    @property
    def players_in(self) -> int:
        return len(self.hands) - self.hands.count(())

    def wild_rank(self, seat: int) -> Rank:
        return self.levels[seat] if self.levels else self.rules.wild_rank

    def fitting(self) -> frozenset[Card]:
        """The cards that go on the pile, for the player whose turn it is."""
        return fitting(self.rules.eights, self.wild_rank(self.turn), self.pile[-1].rank, self.suit)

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
