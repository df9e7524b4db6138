"""What happens to a night by itself, and when.

A sign-up sheet goes by the wall clock, because people plan their evening by it. Everything after
the start goes by the game clock, so that an outage costs nobody.
"""

from bot.nights import stages
from bot.nights.change import Change
from bot.nights.night import FIELD, Bell, Ending, Night, Phase

MINUTE = 60
BREAK = 45
OVERTIME = 10 * MINUTE  # for the round in hand, which is then cut short
LATEST_START = 15 * MINUTE  # any later, and the people who signed up have gone
KEPT_WAITING = 24 * 60 * MINUTE  # a sheet that nobody starts, or a pause that nobody ends


def countdown(night: Night) -> float | None:
    """The end of the break, the stage or its overtime, on the game clock."""
    if night.is_paused:
        return None
    if night.phase is Phase.BREAK:
        return night.since + BREAK
    if night.phase is not Phase.PLAYING or night.is_dealing or night.bell is Bell.STOP:
        return None
    return night.since + (OVERTIME if night.bell else night.plan.minutes * MINUTE)


def due(night: Night) -> float | None:
    return countdown(night) if night.paused_at is None else night.paused_at + KEPT_WAITING


def sheet_due(night: Night, wall: float) -> float | None:
    """On the wall clock."""
    if night.phase is not Phase.SIGN_UP:
        return None
    starts_at = night.plan.starts_at
    return starts_at if starts_at and wall < starts_at else _expires_at(night)


def meet(change: Change) -> None:
    night = change.night
    if night.phase is Phase.SIGN_UP:
        late = change.wall - (night.plan.starts_at or 0)
        if 0 <= late <= LATEST_START and len(night.entrants) >= FIELD[0]:
            stages.start(change)
        elif change.wall >= _expires_at(night):
            stages.close(change, Ending.EXPIRED)
    elif (at := due(night)) is not None and at <= change.now:
        if night.is_paused:
            stages.close(change, Ending.EXPIRED)
        elif night.phase is Phase.BREAK:
            stages.play(change)
        else:
            stages.ring(change)


def _expires_at(night: Night) -> float:
    return (night.plan.starts_at or night.opened_at) + KEPT_WAITING
