"""Pausing. Any player can resume, and pauses are limited, so nobody can hold up a table."""

from bot.refusal import Refused
from bot.tables import endings
from bot.tables.change import Change, TableRefusal, require_ordinary
from bot.tables.table import Closure, Stage

PAUSES_EACH = 2  # per match, when several people play
LEAST_TIME_AFTER_PAUSE = 20


def pause(change: Change, user_id: int) -> None:
    seat = change.acting(user_id)
    require_ordinary(change.table)
    change.require_playing()
    if not change.table.is_solo:
        used = change.table.seats[seat].pauses
        if used >= PAUSES_EACH:
            raise Refused(TableRefusal.NO_PAUSES_LEFT, count=PAUSES_EACH)
        change.set_seat(seat, pauses=used + 1)
    halt(change, user_id)


def lock_out(change: Change) -> None:
    """The bot may no longer post in the channel."""
    if change.table.stage is Stage.LOBBY:
        endings.close(change, Closure.CHANNEL_GONE)
    elif change.table.stage is Stage.PLAYING:
        halt(change, None)
        change.set(locked_out=True)


def put_aside(change: Change) -> None:
    """Free the channel, and keep the game as it stands."""
    table = change.table
    if table.turn is not None:  # nobody paused, so the wait is down to whoever's turn it was
        change.set(paused_by=table.seats[table.turn].user_id)
    change.set(stage=Stage.ASIDE, since=change.now, waited=0, shares_channel=False)


def resume(change: Change, user_id: int) -> None:
    change.acting(user_id)
    table = change.table
    if table.stage not in (Stage.PAUSED, Stage.ASIDE):
        raise Refused(TableRefusal.NOT_PAUSED)
    if not table.locked_out:
        require_ordinary(table)
    # The others may be asleep, so a league match gives them no timer until they act.
    is_unexpected = table.stage is Stage.ASIDE and table.is_league
    for index, seat in enumerate(table.seats):
        if seat.is_present and seat.user_id != user_id:
            change.set_seat(index, awaited=True, excused=seat.excused or is_unexpected)
    carry_on(change)


def carry_on(change: Change) -> None:
    table = change.table
    if table.paused_by != table.seats[change.match.round.turn].user_id:
        change.set(turn_began=change.now)  # the wait was not down to the player whose turn it is
    waited = min(table.waited, max(0, table.setup.timer - LEAST_TIME_AFTER_PAUSE))
    change.set(
        stage=Stage.PLAYING,
        since=change.now - waited,
        nudged=False,
        paused_by=None,
        locked_out=False,
        reposts=table.reposts + (table.stage is Stage.ASIDE or table.locked_out),
    )


def halt(change: Change, user_id: int | None) -> None:
    waited = change.now - change.table.since
    change.set(stage=Stage.PAUSED, paused_by=user_id, waited=waited, since=change.now)
