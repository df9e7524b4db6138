"""What happens to a table by itself, and when. Every open table has exactly one deadline."""

from collections.abc import Callable
from typing import NamedTuple

from bot.tables import endings, pausing, play, seating
from bot.tables.change import Change
from bot.tables.table import Closure, Stage, Table

MINUTE = 60
LOBBY_IDLE = 15 * MINUTE
TABLE_IDLE = 40 * MINUTE
DAY = 24 * 60 * MINUTE
SLOW_IDLE = 14 * DAY  # with no timer, unless another table wants the channel
KEPT_ASIDE = 30 * DAY
BETWEEN_ROUNDS = 20
PING_AFTER = 30
TIMEOUTS_OF_A_NO_SHOW = 2
REMIND_AFTER = 3 / 4  # of a slow game's timer


class Deadline(NamedTuple):
    at: float
    then: Callable[[Change], None]


def next_deadline(table: Table) -> Deadline | None:
    if table.daily is not None and table.stage is not Stage.CLOSED:
        return Deadline(table.expires or table.active + DAY, endings.expire)
    match table.stage:
        case Stage.LOBBY:
            idle = max(LOBBY_IDLE, table.setup.timer or SLOW_IDLE)
            return Deadline(table.active + idle, endings.expire)
        case Stage.PLAYING:
            return _while_playing(table)
        case Stage.PAUSED if table.night is not None:
            return Deadline(table.since + KEPT_ASIDE, endings.expire)
        case Stage.PAUSED:
            return Deadline(table.since + TABLE_IDLE, pausing.put_aside)
        case Stage.ASIDE:
            return Deadline(table.since + KEPT_ASIDE, endings.expire)
        case Stage.CLOSED:
            return None


def due(table: Table) -> float | None:
    deadline = next_deadline(table)
    return deadline.at if deadline else None


def countdown(table: Table) -> float | None:
    """The deadline that players are shown: the end of the turn, or the next deal."""
    if table.stage is not Stage.PLAYING or _is_unhurried(table) or not table.is_attended:
        return None
    if table.turn is None:
        return table.since + BETWEEN_ROUNDS
    return table.since + timer if (timer := table.turn_timer) else None


def meet(change: Change) -> None:
    """Act on the table's deadline, unless a move got there first."""
    deadline = next_deadline(change.table)
    if deadline and deadline.at <= change.now:
        deadline.then(change)


def give_up(change: Change) -> None:
    """Acting on the deadline failed. Pause or close the table, so that it frees its channel."""
    if change.table.stage is Stage.PLAYING and change.table.daily is None:
        pausing.halt(change, None)
    else:
        endings.close(change, Closure.EXPIRED)


def _while_playing(table: Table) -> Deadline:
    timer = table.turn_timer
    if _is_unhurried(table):
        return Deadline(table.active + TABLE_IDLE, pausing.put_aside)
    if not table.is_attended:
        return Deadline(_given_up_at(table) if table.night is None else table.since, _abandon)
    if table.turn is None:
        return Deadline(table.since + BETWEEN_ROUNDS, play.deal_next)
    if not (table.nudged or table.is_slow):
        return Deadline(table.since + min(PING_AFTER, timer / 2 or PING_AFTER), _nudge)
    if timer and not table.nudged:
        return Deadline(table.since + timer * REMIND_AFTER, _nudge)
    if timer:
        return Deadline(table.since + timer, _time_out)
    idle = max(TABLE_IDLE, table.setup.timer or SLOW_IDLE)
    then = pausing.put_aside if table.night is None else _abandon
    return Deadline(max(table.since, table.active) + idle, then)


def _is_unhurried(table: Table) -> bool:
    """Someone playing alone has no timer, unless a newcomer is waiting for the next deal."""
    if table.night is not None:  # the other tables are waiting
        return False
    return table.is_solo and not (table.joining and table.turn is None and table.is_attended)


def _given_up_at(table: Table) -> float:
    return table.active + max(TABLE_IDLE, 3 * table.setup.timer)


def _nudge(change: Change) -> None:
    change.set(nudged=True)


def _time_out(change: Change) -> None:
    table = change.table
    seat = table.seats[change.match.round.turn]
    if change.now >= _given_up_at(table) and all(person.timeouts for person in table.people):
        _abandon(change)
    elif seat.expected and seat.user_id and seat.timeouts + 1 >= TIMEOUTS_OF_A_NO_SHOW:
        seating.leave(change, seat.user_id)
    else:
        play.time_out(change)


def _abandon(change: Change) -> None:
    endings.close(change, Closure.ABANDONED)
