"""One change to a night, which is committed whole or not at all."""

from enum import StrEnum
from typing import Any

from msgspec.structs import replace

from bot.nights.night import Night, Phase
from bot.refusal import Refused
from engine.state import with_item


class NightRefusal(StrEnum):
    """Why a night refuses something."""

    NO_NIGHT = "no-night"
    CHANNEL_BUSY = "night-running"
    OVER = "night-over"
    FULL = "night-full"
    TOO_FEW = "night-too-few"
    TOO_LATE = "night-too-late"
    ALREADY_IN = "night-already-in"
    NOT_IN = "night-not-in"
    THEY_ARE_NOT_IN = "night-they-are-not-in"
    DROPPED = "night-dropped"
    STARTED = "night-started"
    NOT_STARTED = "night-not-started"
    ALREADY_FINAL = "night-already-final"
    ORGANISER_ONLY = "night-organiser-only"
    TEXT_CHANNEL_ONLY = "night-text-channel-only"
    BAD_START = "night-bad-start"
    START_OUT_OF_RANGE = "night-start-out-of-range"


class Change:
    def __init__(self, night: Night, now: float, wall: float) -> None:
        self.night = night
        self.now = now  # on the game clock
        self.wall = wall

    def set(self, /, **fields: Any) -> None:
        self.night = replace(self.night, **fields)

    def set_entrant(self, player: int, **fields: Any) -> None:
        entrants = self.night.entrants
        self.set(entrants=with_item(entrants, player, replace(entrants[player], **fields)))

    def set_sitting(self, table: int, **fields: Any) -> None:
        *earlier, sittings = self.night.stages
        self.set(stages=(*earlier, with_item(sittings, table, replace(sittings[table], **fields))))

    def begin_wait(self) -> None:
        """A wait that begins during a pause has its whole length after it."""
        self.set(since=self.now, paused_at=self.now if self.night.is_paused else None)

    def require_open(self) -> None:
        if self.night.phase is Phase.CLOSED:
            raise Refused(NightRefusal.OVER)

    def require_started(self) -> None:
        self.require_open()
        if self.night.phase is Phase.SIGN_UP:
            raise Refused(NightRefusal.NOT_STARTED)
