"""Coming and going: joining, leaving, removing a player and calling a match off."""

from msgspec.structs import replace

from bot.refusal import Refused
from bot.tables import lobby
from bot.tables.change import Change, Why
from bot.tables.table import SLOW_TIMER, Closure, Presence, Seat, Stage, Table, Vote
from engine import match as matches


def join(change: Change, newcomer: Seat) -> None:
    """Sit down, now in a lobby and otherwise at the next deal, or take one's seat back."""
    change.require_open()
    table = change.table
    known = next((seat for seat in table.everyone if seat.user_id == newcomer.user_id), None)
    if known is None:
        lobby.require_room(table)
        place = "joining" if table.match else "seats"
        change.set(**{place: (*getattr(table, place), newcomer)}, active=change.now)
    elif known.presence is Presence.AWAY and known.user_id:
        come_back(change, known.user_id)
    else:
        raise Refused(Why.ALREADY_SEATED if known.is_person else Why.LEFT_THIS_MATCH)


def come_back(change: Change, user_id: int) -> None:
    seat = change.acting(user_id)
    if not any(other.is_present for other in change.table.seats):
        change.set(since=change.now, nudged=False)  # play had stopped, so the wait starts afresh
    change.set_seat(seat, presence=Presence.HERE, timeouts=0)


def leave(change: Change, user_id: int) -> None:
    change.require_open()
    table = change.table
    if any(seat.user_id == user_id for seat in table.joining):
        change.set(joining=tuple(seat for seat in table.joining if seat.user_id != user_id))
        return
    seat = change.acting(user_id)
    if table.match:
        change.set_seat(seat, presence=Presence.GONE)
        change.advance(matches.leave(table.match, seat, for_good=True))
    else:
        change.set(seats=table.seats[:seat] + table.seats[seat + 1 :])
    people = change.table.people
    change.set(votes=tuple(v for v in change.table.votes if user_id not in (v.voter, v.remove)))
    if user_id == table.host:
        change.set(host=people[0].user_id if people else None)
    if not people and change.table.stage is not Stage.CLOSED:
        desert(change)


def desert(change: Change) -> None:
    """Close a table that has nobody left to play. Whoever still had a seat has left it."""
    leavers = [index for index, seat in enumerate(change.table.seats) if seat.is_person]
    for seat in leavers:
        change.set_seat(seat, presence=Presence.GONE)
    if change.table.match:
        change.advance(matches.stop(change.match, leavers))
    change.close(Closure.DESERTED)


def remove(change: Change, user_id: int, target: int, *, is_moderator: bool) -> None:
    """Remove a player, or add a vote to: it takes a moderator or everyone else who is here."""
    change.require_open()
    table = change.table
    if not any(seat.user_id == target and seat.is_person for seat in table.everyone):
        raise Refused(Why.THEY_ARE_NOT_SEATED)
    if user_id == target or (is_moderator and table.seat_of(user_id) is None):
        leave(change, target)
        return
    mine, theirs = change.acting(user_id), table.seat_of(target)
    if theirs is not None and _would_dodge_a_loss(change, mine, theirs):
        raise Refused(Why.RIVAL_IS_PLAYING)
    others = {seat.user_id for seat in table.seats if seat.is_present} - {target}
    if is_moderator or _vote(change, Vote(user_id, target)) >= others:
        leave(change, target)


def end(change: Change, user_id: int, *, is_moderator: bool) -> None:
    """Call the match off unscored, or add a vote to. Someone playing alone simply leaves."""
    change.require_open()
    table = change.table
    seat = table.seat_of(user_id)
    if seat is None and is_moderator:
        change.close(Closure.CALLED_OFF)
        return
    seat = change.acting(user_id)
    if not table.match and (is_moderator or user_id == table.host):
        change.close(Closure.CALLED_OFF)
    elif not table.match or table.is_solo:
        leave(change, user_id)
    elif _vote(change, Vote(user_id, None)) >= {person.user_id for person in table.people}:
        change.close(Closure.CALLED_OFF)
    elif is_moderator:
        change.set_seat(seat, presence=Presence.GONE)  # ending their own match is still a loss
        change.close(Closure.CALLED_OFF)


def lose_channel(change: Change) -> None:
    if change.table.stage is not Stage.CLOSED:
        change.close(Closure.CHANNEL_GONE)


def forget(change: Change, user_id: int) -> None:
    """Leave the table, and take the person's name and id out of it."""
    table = change.table
    is_in = any(seat.user_id == user_id and seat.is_person for seat in table.everyone)
    if is_in and table.stage is not Stage.CLOSED:
        leave(change, user_id)

    def erased(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        nobody = Seat("", presence=Presence.GONE)
        return tuple(nobody if seat.user_id == user_id else seat for seat in seats)

    table = change.table
    change.table = replace(
        table,
        seats=erased(table.seats),
        departed=erased(table.departed),
        host=None if table.host == user_id else table.host,
        paused_by=None if table.paused_by == user_id else table.paused_by,
    )


def voters(table: Table, remove: int | None) -> set[int]:
    return {vote.voter for vote in table.votes if vote.remove == remove}


def _vote(change: Change, vote: Vote) -> set[int]:
    if vote not in change.table.votes:
        change.set(votes=(*change.table.votes, vote))
    return voters(change.table, vote.remove)


def _would_dodge_a_loss(change: Change, mine: int, theirs: int) -> bool:
    """In the league, a rival who is playing cannot be removed by those who stand to gain."""
    table, match = change.table, change.table.match
    if not match or not table.is_league:
        return False
    waited = change.now - table.since if table.turn == theirs else 0
    if table.seats[theirs].timeouts or waited >= max(SLOW_TIMER, table.setup.timer):
        return False
    hands = match.round.hands
    ahead = match.scores[theirs] > match.scores[mine] or len(hands[theirs]) < len(hands[mine])
    return ahead or len(table.people) == 2
