"""What happened, as everyone at the table saw it. No event holds a card that is still hidden.

Events are saved as arrays behind their tags: keep the tags, and add fields only at the end.
"""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from engine.cards import Card, Cards, Suit


class Ending(StrEnum):
    WENT_OUT = "went-out"
    BLOCKED = "blocked"
    STAND_IN_OUT = "stand-in-out"  # unscored: fewer than two sides still held cards
    CUT_SHORT = "cut-short"  # unscored: the match ended first
    FORFEIT = "forfeit"  # only in rounds saved by 1.0.0, which scored them as they stood


class Outcome(Struct, frozen=True, array_like=True):
    """How a round ended. The hands are face up now."""

    ending: Ending
    hands: tuple[Cards, ...]
    winners: tuple[int, ...]  # none if the round is unscored
    points: int  # what each winner scores under "winner takes", whatever the scoring
    places: tuple[int, ...]  # by seat, from 1; players who are level share a place


class _Event(Struct, frozen=True, array_like=True, gc=False):
    pass


class Dealt(_Event, frozen=True, tag="deal"):
    dealer: int
    starter: Card
    hand_size: int  # the first seat's; hands differ only in Countdown


class Played(_Event, frozen=True, tag="play"):
    seat: int
    cards: Cards
    named: Suit | None
    cards_left: int


class Drew(_Event, frozen=True, tag="draw"):
    seat: int
    count: int


class Passed(_Event, frozen=True, tag="pass"):
    seat: int


class Reshuffled(_Event, frozen=True, tag="shuffle"):
    pass


class Skipped(_Event, frozen=True, tag="skip"):
    seat: int


class Reversed(_Event, frozen=True, tag="reverse"):
    pass


class TookCards(_Event, frozen=True, tag="take"):
    """For a Two, or for the Queen of Spades, in which case the seat is then Skipped."""

    seat: int
    count: int


class CalledLastCard(_Event, frozen=True, tag="call"):
    seat: int


class ForgotLastCard(_Event, frozen=True, tag="forget"):
    seat: int
    count: int


class TimedOut(_Event, frozen=True, tag="timeout"):
    seat: int


class Left(_Event, frozen=True, tag="leave"):
    seat: int
    for_good: bool
    removed: bool = False


class CameBack(_Event, frozen=True, tag="return"):
    seat: int


class RoundEnded(_Event, frozen=True, tag="end"):
    outcome: Outcome


Event = (
    Dealt
    | Played
    | Drew
    | Passed
    | Reshuffled
    | Skipped
    | Reversed
    | TookCards
    | CalledLastCard
    | ForgotLastCard
    | TimedOut
    | Left
    | CameBack
    | RoundEnded
)
Events = tuple[Event, ...]


def extended(record: Events, events: Iterable[Event]) -> Events:
    """Add to a record, joining a run of draws so that it hides whether they were by choice."""
    for event in events:
        last = record[-1] if record else None
        if type(event) is Drew and type(last) is Drew and last.seat == event.seat:
            record = (*record[:-1], Drew(event.seat, last.count + event.count))
        else:
            record += (event,)
    return record
