"""How a round and a match end. Every route comes through here; docs/rules.md has the rules."""

from msgspec.structs import replace

from bot.tables.change import Change
from bot.tables.table import Closure, Presence, Stage, Table
from engine import match as matches
from engine.events import RoundEnded
from engine.match import Match, Step

TURNS_TO_COUNT = 3  # by an opponent's own presses, in a round finished against stand-ins alone


def advance(change: Change, step: Step) -> None:
    """Take a step of the engine's, and end the round or the match if it calls for that."""
    _take(change, step)
    table, match = change.table, change.match
    if match.winners is not None or (table.has_one_side_left and not _plays_on(table, match)):
        close(change, Closure.FINISHED)
    elif match.outcome and table.is_last_round:
        close(change, Closure.CALLED_OFF)


def forfeit(change: Change, seat: int, *, removed: bool = False) -> None:
    """This player loses the match, and a stand-in plays their cards."""
    change.set_seat(seat, presence=Presence.GONE, removed=removed)
    step = matches.leave(change.match, seat, for_good=True, removed=removed)
    if change.table.people:
        advance(change, step)
    else:
        _take(change, step)
        close(change, Closure.DESERTED)


def expire(change: Change) -> None:
    """Nobody loses by it, except a player who kept a willing one waiting."""
    table = change.table
    if table.match and not table.match.outcome and not table.is_solo:
        turn = table.match.round.turn
        seat = table.seats[turn]
        is_wanted_out = bool(table.voters(seat.user_id))
        if seat.is_person and (seat.awaited or is_wanted_out) and table.paused_by == seat.user_id:
            forfeit(change, turn)
    close(change, Closure.EXPIRED)


def close(change: Change, closure: Closure) -> None:
    """Close the table, cutting short any round in play.

    A match that is already decided, by its target or because one side is left, goes to that
    side whatever the reason for closing. Any other is neither won nor lost.
    """
    if change.table.stage is Stage.CLOSED:
        return
    if change.table.match:
        _take(change, matches.cut_short(change.match))
        if leaders := _decided_for(change.table, change.match):
            is_earned = any(not change.table.seats[seat].unproven for seat in leaders)
            change.set(match=replace(change.match, winners=leaders if is_earned else None))
            closure = Closure.FINISHED if is_earned else Closure.NO_CONTEST
    change.set(stage=Stage.CLOSED, closure=closure, votes=(), line_up=(), barred=(), invited=())


def _plays_on(table: Table, match: Match) -> bool:
    """The last side may play the round out. A card night waits only for one that would count."""
    return not match.outcome and (table.night is None or _is_contested(table, match))


def _decided_for(table: Table, match: Match) -> tuple[int, ...] | None:
    if match.winners is None and table.has_one_side_left and table.people:
        return matches.sides_left(match)[0]
    return match.winners


def _take(change: Change, step: Step) -> None:
    change.advance(step)
    match, events = step
    if not (events and isinstance(last := events[-1], RoundEnded)):
        return
    counts = bool(last.outcome.winners) and _is_contested(change.table, match)
    change.set(uncounted=not counts)
    for index, seat in enumerate(change.table.seats):
        played = seat.own_turns > 0 or index not in match.round.left
        was_unproven = seat.unproven or match.number == 1
        change.set_seat(index, unproven=was_unproven and not (counts and played))


def _is_contested(table: Table, match: Match) -> bool:
    """Whether the round has two real sides: not stand-ins, no-shows or excluded players."""
    sides = {
        table.side_of(index)
        for index, seat in enumerate(table.seats)
        if index not in match.round.left or seat.own_turns >= TURNS_TO_COUNT
        if not (seat.expected or (seat.excluded and table.is_league))
    }
    return len(sides) >= 2
