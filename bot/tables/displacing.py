"""When a table gives up its channel to another that people want to play."""

from bot.refusal import Refused
from bot.tables import endings, pausing
from bot.tables.change import Change, TableRefusal
from bot.tables.deadlines import TABLE_IDLE
from bot.tables.table import Closure, Stage, Table


def gives_way(table: Table, now: float) -> bool:
    """A running timer is never interrupted, as that would let a player dodge it."""
    if table.night is not None:
        return False
    if table.is_one_persons:
        return True
    has_timer = table.stage is Stage.PLAYING and bool(table.setup.timer)
    return not has_timer and now - table.active >= TABLE_IDLE


def give_way(change: Change) -> None:
    """One person's game carries on beside the new table. Any other is put aside."""
    table = change.table
    if not table.holds_channel:
        return
    if not gives_way(table, change.now):
        raise Refused(TableRefusal.CHANNEL_BUSY)
    if table.stage is Stage.LOBBY:
        endings.close(change, Closure.EXPIRED)
    elif table.is_one_persons and not table.place.is_dm:
        change.set(shares_channel=True)
    else:
        pausing.put_aside(change)


def resumes_beside(table: Table, holder: Table, now: float) -> bool:
    """A league match never waits for its channel: a loser could hold that until it expired."""
    if table.is_one_persons:
        return not table.place.is_dm
    return table.is_league and not gives_way(holder, now)


def resume_beside(change: Change, user_id: int) -> None:
    """Pick up a game in a channel that another table holds."""
    pausing.resume(change, user_id)
    change.set(shares_channel=True)
