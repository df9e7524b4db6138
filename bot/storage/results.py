"""What a table hands to the league, in the transaction of the move that decided it."""

from collections.abc import Awaitable, Callable

from msgspec import Struct

from bot.storage.database import Connection
from engine.events import Ending
from engine.rules import Rules


class SeatResult(Struct, frozen=True):
    user_id: int | None  # None for a computer, and for someone who asked to be forgotten
    name: str  # empty for someone who asked to be forgotten
    is_computer: bool
    side: int  # partners share one
    place: int  # from 1; players who are level share a place, and leavers come last
    won: bool
    points: int  # credited to this player for the round
    score: int  # the seat's match score after the round
    left: bool


class RoundResult(Struct, frozen=True):
    number: int
    ending: Ending
    seats: tuple[SeatResult, ...]  # in seat order, which is how the move log names players


class PlayerResult(Struct, frozen=True):
    user_id: int | None
    name: str
    is_computer: bool
    won: bool | None  # None when the match was called off with this player still in it


class Results(Struct, frozen=True):
    """A round's result, a match's, or both. A match is known by its table's id."""

    table_id: int
    guild_id: int
    is_league: bool  # otherwise practice
    rules: Rules
    at: float  # Unix time
    round: RoundResult | None
    match: tuple[PlayerResult, ...] | None  # everyone who took part, leavers included


Recorder = Callable[[Connection, Results], Awaitable[None]]
