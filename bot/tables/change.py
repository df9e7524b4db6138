"""One change to a table, which is committed whole or not at all."""

from enum import StrEnum
from typing import Any

from msgspec.structs import replace

from bot.refusal import Refused
from bot.tables.table import Stage, Table
from engine.events import Event
from engine.match import Match, Step
from engine.state import with_item


class TableRefusal(StrEnum):
    """Why a table refuses something."""

    NO_TABLE = "no-table"
    UNREADABLE = "unreadable"
    CHANNEL_BUSY = "channel-busy"
    CANNOT_POST = "cannot-post"
    STALE = "stale"
    CLOSED = "closed"
    NOT_DEALT = "not-dealt"
    ALREADY_DEALT = "already-dealt"
    PAUSED = "paused"
    NOT_PAUSED = "not-paused"
    NO_PAUSES_LEFT = "no-pauses-left"
    NOT_SEATED = "not-seated"
    JOINING_NEXT = "joining-next"
    THEY_ARE_NOT_SEATED = "they-are-not-seated"
    ALREADY_SEATED = "already-seated"
    LEFT_THIS_MATCH = "left-this-match"
    REMOVED = "removed"
    TABLE_FULL = "table-full"
    HOST_ONLY = "host-only"
    HOST_DEALS = "host-deals"
    TOO_FEW = "too-few"
    NOT_A_PARTNER = "not-a-partner"
    TEAMS_NEED_FOUR = "teams-need-four"
    RIVAL_IS_PLAYING = "rival-is-playing"
    OWN_REMOVAL = "own-removal"
    NO_VOTE = "no-vote"
    NOT_VOTED = "not-voted"
    RIVALS_REMAIN = "rivals-remain"
    NIGHT_TABLE = "night-table"
    DAILY_TABLE = "daily-table"
    LOCKED = "locked"
    SHARING_CHANNEL = "sharing-channel"


class Change:
    def __init__(self, table: Table, now: float) -> None:
        self.table = table
        self.now = now
        self.events: list[Event] = []

    @property
    def match(self) -> Match:
        if self.table.match is None:
            raise Refused(TableRefusal.NOT_DEALT)
        return self.table.match

    def set(self, **fields: Any) -> None:
        self.table = replace(self.table, **fields)

    def set_seat(self, index: int, **fields: Any) -> None:
        seats = self.table.seats
        self.set(seats=with_item(seats, index, replace(seats[index], **fields)))

    def advance(self, step: Step) -> None:
        """Take a step of the engine's, restarting the wait if it is for something new."""
        before, (match, events) = self.table.match, step
        self.events += events
        if before is None or _awaited(before) != _awaited(match):
            self.set(match=match, since=self.now, turn_began=self.now, nudged=False, waited=0)
        else:
            self.set(match=match)

    def require_open(self) -> None:
        if self.table.stage is Stage.CLOSED:
            raise Refused(TableRefusal.CLOSED)

    def require_playing(self) -> None:
        self.require_open()
        if self.table.stage is not Stage.PLAYING:
            raise Refused(TableRefusal.PAUSED if self.table.match else TableRefusal.NOT_DEALT)

    def acting(self, user_id: int) -> int:
        """Note that this person is active, and return their seat."""
        self.require_open()
        seat = require_seat(self.table, user_id)
        self.set(active=self.now)
        if self.table.stage is Stage.LOBBY and user_id == self.table.host:
            self.set(host_active=self.now)
        if self.table.seats[seat].excused:
            self.set_seat(seat, excused=False)
            if self.table.turn == seat:
                self.set(since=self.now)
        return seat


def require_seat(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refused(
            TableRefusal.JOINING_NEXT if table.is_joining(user_id) else TableRefusal.NOT_SEATED
        )
    return seat


def require_ordinary(table: Table) -> None:
    """A card night's table and a daily deal are not their players' to arrange."""
    if table.night is not None:
        raise Refused(TableRefusal.NIGHT_TABLE)
    if table.daily is not None:
        raise Refused(TableRefusal.DAILY_TABLE)


def _awaited(match: Match) -> tuple[int, int, bool]:
    return (match.number, match.round.turns_taken, match.outcome is None)
