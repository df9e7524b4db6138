"""Coming and going: joining, taking a seat back, and leaving."""

from msgspec.structs import replace

from bot.refusal import Refused
from bot.tables import endings, lobby
from bot.tables.change import Change, TableRefusal, require_ordinary
from bot.tables.names import distinct_name
from bot.tables.table import Closure, Presence, Seat, Table
from engine import match as matches


def join(change: Change, newcomer: Seat, fingerprint: str, username: str = "") -> None:
    """Sit down, now in a lobby and otherwise at the next deal, or take one's seat back."""
    change.require_open()
    user_id = newcomer.user_id
    assert user_id
    table = change.table
    if fingerprint in table.barred:
        raise Refused(TableRefusal.REMOVED)
    known = table.find(user_id)
    if known is None:
        _require_welcome(table, fingerprint)
        if (name := distinct_name(newcomer.name, username, table.everyone)) != newcomer.name:
            newcomer = replace(newcomer, name=name, given_name=newcomer.name)
        change.set(active=change.now)
        if table.match:
            change.set(joining=(*table.joining, newcomer))
        else:
            lobby.sit(change, newcomer)
    elif known.presence is Presence.AWAY:
        come_back(change, user_id)
    else:
        raise Refused(
            TableRefusal.ALREADY_SEATED if known.is_person else TableRefusal.LEFT_THIS_MATCH
        )


def _require_welcome(table: Table, fingerprint: str) -> None:
    require_ordinary(table)
    if table.shares_channel:
        raise Refused(TableRefusal.SHARING_CHANNEL)
    if table.is_locked and fingerprint not in table.invited:
        raise Refused(TableRefusal.LOCKED, host=f"<@{table.host}>")
    lobby.require_room(table)


def come_back(change: Change, user_id: int) -> None:
    seat = change.acting(user_id)
    if not change.table.is_attended:
        change.set(since=change.now, nudged=False)  # play had stopped, so the wait starts afresh
    change.set_seat(seat, presence=Presence.HERE, timeouts=0)
    mark_absences(change)


def mark_absences(change: Change) -> None:
    """Tell the engine which seats have a stand-in now."""
    if change.match.outcome:
        return
    for index, seat in enumerate(change.table.seats):
        has_stand_in = index in change.match.round.left
        if seat.presence is Presence.AWAY and not has_stand_in:
            change.advance(matches.leave(change.match, index, for_good=False))
        elif seat.presence is Presence.HERE and has_stand_in:
            change.advance(matches.come_back(change.match, index))


def step_out(change: Change, user_id: int) -> None:
    """Leave a lobby, or stop waiting to join. Leaving a match is refused: it needs confirming."""
    change.require_open()
    if change.table.match and change.table.seat_of(user_id) is not None:
        raise Refused(TableRefusal.ALREADY_DEALT)
    leave(change, user_id)


def leave(change: Change, user_id: int, *, removed: bool = False) -> None:
    change.require_open()
    table = change.table
    change.set(
        votes=tuple(vote for vote in table.votes if user_id not in (vote.voter, vote.remove))
    )
    if table.is_joining(user_id):
        change.set(joining=tuple(seat for seat in table.joining if seat.user_id != user_id))
        return
    seat = change.acting(user_id)
    if not table.match:
        change.set(seats=table.seats[:seat] + table.seats[seat + 1 :])
    elif table.has_one_side_left and table.is_solo and not removed:
        stop(change, user_id)  # everyone else left first, so this is no loss
        return
    else:
        endings.forfeit(change, seat, removed=removed)
    people = change.table.people
    if user_id == table.host:
        change.set(host=people[0].user_id if people else None, host_active=change.now)
    if not people:
        endings.close(change, Closure.DESERTED)
    elif change.table.all_want_to_end:
        endings.close(change, Closure.CALLED_OFF)


def stop(change: Change, user_id: int) -> None:
    """The last side left chooses not to play the round out."""
    change.acting(user_id)
    if not change.table.has_one_side_left:
        raise Refused(TableRefusal.RIVALS_REMAIN)
    endings.close(change, Closure.FINISHED)


def set_excluded(change: Change, user_id: int, excluded: bool) -> None:
    """Follow an admin's decision. Until a round has ended, the match can still become practice."""

    def marked(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(replace(s, excluded=excluded) if s.user_id == user_id else s for s in seats)

    change.require_open()
    change.set(seats=marked(change.table.seats), joining=marked(change.table.joining))
    table = change.table
    if table.match and table.match.number == 1 and not table.match.outcome:
        change.set(is_league=table.is_league and not table.is_against_excluded)


def lose_channel(change: Change) -> None:
    if not change.table.place.is_private:
        endings.close(change, Closure.CHANNEL_GONE)
