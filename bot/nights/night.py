"""A card night: who has entered, where they sit at each stage, and how they finished."""

from enum import IntEnum, StrEnum
from hashlib import blake2b
from typing import Literal

from msgspec import Struct

from bot.tables.table import Setup
from engine.rules import Rules

FIELD = range(4, 129)


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    PLAYING = "playing"
    BREAK = "break"  # the next stage is seated, and not yet dealt
    CLOSED = "closed"


class Ending(StrEnum):
    FINISHED = "finished"
    CALLED_OFF = "called-off"
    DESERTED = "deserted"
    EXPIRED = "expired"
    CHANNEL_GONE = "channel-gone"


class Status(StrEnum):
    IN = "in"
    OUT = "out"  # left or stopped answering, and may come back
    DROPPED = "dropped"


class Bell(IntEnum):
    """How far past its length a stage is."""

    NONE = 0
    LAST_ROUND = 1
    STOP = 2


class Entrant(Struct, frozen=True, omit_defaults=True):
    name: str
    user_id: int | None  # None once erased
    locale: str = "en"
    status: Status = Status.IN
    given_name: str = ""  # their display name, if `name` had to differ from a namesake's
    excluded: bool = False  # from the server's league, when they joined


class Finish(Struct, frozen=True, array_like=True):
    player: int  # an index into `Night.entrants`, as everywhere
    place: int
    points: int


class Sitting(Struct, frozen=True, omit_defaults=True):
    """One table of one stage."""

    players: tuple[int, ...]
    is_called: bool = False  # its players have been told in its thread
    is_dealt: bool = False
    absent: tuple[int, ...] = ()  # whose going has been noted already
    finishes: tuple[Finish, ...] | None = None  # best first, without no-shows

    @property
    def is_over(self) -> bool:
        return self.finishes is not None

    @property
    def is_waiting(self) -> bool:
        return not (self.is_dealt or self.is_over)


class Thread(Struct, frozen=True, array_like=True):
    id: int
    is_usable: bool = True


class Plan(Struct, frozen=True, omit_defaults=True):
    """What the organiser chooses."""

    setup: Setup
    table_size: int = 4
    stages: int | None = None  # unless chosen, the size of the field settles it at the start
    minutes: int = 15
    starts_at: float | None = None  # on the wall clock


class LeagueTerms(Struct, frozen=True, omit_defaults=True):
    """What the server's league asks of a match, as fields of its table."""

    league_preset: str | None = None
    league_rules: Rules | None = None
    league_bans_hints: bool = False


class Night(Struct, frozen=True, omit_defaults=True):
    """Saved whole with every change. Fields at their default are left out, so never change one."""

    format: Literal[1]
    id: int
    guild_id: int
    channel_id: int
    locale: str
    plan: Plan
    seed: str  # of the first seating
    opened_at: float  # on the wall clock
    terms: LeagueTerms = LeagueTerms()
    phase: Phase = Phase.SIGN_UP
    entrants: tuple[Entrant, ...] = ()  # in order of joining; after the start nobody is taken out
    barred: tuple[str, ...] = ()  # fingerprints of the people dropped, which outlast an erasure
    stages: tuple[tuple[Sitting, ...], ...] = ()
    threads: dict[int, Thread] = {}  # by table, from 0; each serves every stage
    since: float = 0  # when the present wait began, on the game clock
    bell: Bell = Bell.NONE
    paused_at: float | None = None
    is_blocked: bool = False  # paused because the bot may not make or use threads
    ending: Ending | None = None
    message_id: int | None = None
    message_below: int = 0  # the newest thread when the live message was posted
    has_podium: bool = False
    is_settled: bool = False  # closed, with nothing left to do
    version: int = 0

    @property
    def sittings(self) -> tuple[Sitting, ...]:
        return self.stages[-1] if self.stages else ()

    @property
    def is_final(self) -> bool:
        return self.plan.stages is not None and len(self.stages) > self.plan.stages

    @property
    def is_paused(self) -> bool:
        return self.paused_at is not None

    @property
    def is_dealing(self) -> bool:
        return self.phase is Phase.PLAYING and any(each.is_waiting for each in self.sittings)

    @property
    def active(self) -> list[int]:
        return [index for index, each in enumerate(self.entrants) if each.status is Status.IN]

    def find(self, user_id: int) -> int | None:
        return next((i for i, each in enumerate(self.entrants) if each.user_id == user_id), None)

    def table_of(self, player: int) -> int | None:
        """Where they sit in the present stage."""
        return next((i for i, each in enumerate(self.sittings) if player in each.players), None)

    def table_awaiting(self, player: int) -> int | None:
        """The table that they are playing at, or are about to."""
        if (table := self.table_of(player)) is None or player not in self.expected_at(table):
            return None
        sitting = self.sittings[table]
        return None if sitting.is_over or player in sitting.absent else table

    def expected_at(self, table: int) -> list[int]:
        return [p for p in self.sittings[table].players if self.entrants[p].status is Status.IN]

    def thread_of(self, table: int) -> int | None:
        thread = self.threads.get(table)
        return thread.id if thread and thread.is_usable else None

    def table_id(self, table: int) -> int:
        """Known before the table is opened, so that a second try finds the first."""
        name = f"{self.id}/{len(self.stages)}/{table}".encode()
        return int.from_bytes(blake2b(name, digest_size=8).digest()) >> 1
