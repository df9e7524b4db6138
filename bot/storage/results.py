"""The result of a round or a match: what a table reports, the league stores and screens show."""

from collections.abc import Awaitable, Callable, Sequence

from msgspec import Struct

from bot.storage.database import Connection
from engine.cards import Rank
from engine.events import Ending
from engine.rules import Scoring

PRACTICE = 0  # in place of a season's number
IN_DM = 0  # in place of a server's id


class Participant(Struct, frozen=True, gc=False):
    user_id: int | None  # None for a computer, and for someone erased
    name: str  # empty for someone erased
    is_computer: bool
    side: int  # from 0; partners share one, and nobody else does
    place: int  # from 1; players who are level share a place, and leavers come last
    won: bool | None  # None in a match that they neither won nor lost
    points: int  # for the league, whatever the scoring; 0 in a match's result
    score: int  # in the match, after the round or final; a level in Countdown
    left: bool
    player: int | None = None  # the league's id for a person, given when the result is stored


class Result(Struct, frozen=True, kw_only=True, gc=False):
    table_id: int
    guild_id: int
    is_league: bool  # otherwise practice
    preset: str | None  # None for house rules
    scoring: Scoring = Scoring.WINNER_TAKES
    wild_rank: Rank = Rank.EIGHT
    at: float  # Unix time
    # A round's are in seat order, as in the move log. A match's include those who left earlier.
    participants: tuple[Participant, ...]
    round: int | None = None  # None for the match's own result
    ending: Ending | None = None  # of a round
    counts: bool = True  # a round that does not count changes only its leavers' records

    # The league fills these in.
    season: int = PRACTICE
    match: int = 0  # its number in the server
    void: bool = False

    def standing(self, participant: Participant) -> int:
        """Sorts the best match score first."""
        return -participant.score if self.scoring is Scoring.WINNER_TAKES else participant.score

    def wild_rank_of(self, seat: int) -> Rank:
        """In Countdown it is the level that the seat had before this round."""
        if self.scoring is not Scoring.COUNTDOWN:
            return self.wild_rank
        own = self.participants[seat]
        return Rank(own.score + any(p.won for p in self.participants if p.side == own.side))

    def counts_for(self, participant: Participant) -> bool:
        if self.round is None:
            return participant.won is not None
        return self.counts or participant.left


Results = Sequence[Result]  # of one move: a round's, a match's, or both in that order
Recorder = Callable[[Connection, Results], Awaitable[None]]
