"""Coming and going: joining, leaving, removing a player and calling a match off."""

from bot.refusal import Refused
from bot.tables import lobby
from bot.tables.change import Change, TableRefusal
from bot.tables.table import Closure, Presence, Seat, Stage, Table, Vote
from engine import match as matches

STALLING = 30 * 60  # seconds over one turn, at a table with no timer


def join(change: Change, newcomer: Seat) -> None:
    """Sit down, now in a lobby and otherwise at the next deal, or take one's seat back."""
    change.require_open()
    assert newcomer.user_id
    table = change.table
    known = table.find(newcomer.user_id)
    if known is None:
        lobby.require_room(table)
        change.set(active=change.now)
        if table.match:
            change.set(joining=(*table.joining, newcomer))
        else:
            lobby.sit(change, newcomer)
    elif known.presence is Presence.AWAY:
        come_back(change, newcomer.user_id)
    else:
        raise Refused(
            TableRefusal.ALREADY_SEATED if known.is_person else TableRefusal.LEFT_THIS_MATCH
        )


def come_back(change: Change, user_id: int) -> None:
    seat = change.acting(user_id)
    if not change.table.is_attended:
        change.set(since=change.now, nudged=False)  # play had stopped, so the wait starts afresh
    change.set_seat(seat, presence=Presence.HERE, timeouts=0)


def step_out(change: Change, user_id: int) -> None:
    """Leave, as long as that costs nothing."""
    change.require_open()
    if change.table.match and change.table.seat_of(user_id) is not None:
        raise Refused(TableRefusal.ALREADY_DEALT)
    leave(change, user_id)


def leave(change: Change, user_id: int) -> None:
    change.require_open()
    table = change.table
    change.set(
        votes=tuple(vote for vote in table.votes if user_id not in (vote.voter, vote.remove))
    )
    if table.is_joining(user_id):
        change.set(joining=tuple(seat for seat in table.joining if seat.user_id != user_id))
        return
    seat = change.acting(user_id)
    if table.match:
        change.set_seat(seat, presence=Presence.GONE)
        change.advance(matches.leave(table.match, seat, for_good=True))
    else:
        change.set(seats=table.seats[:seat] + table.seats[seat + 1 :])
    people = change.table.people
    if user_id == table.host:
        change.set(host=people[0].user_id if people else None)
    if change.table.stage is Stage.CLOSED:
        return
    if not people:
        desert(change)
    elif voters(change.table, None) >= {person.user_id for person in people}:
        change.close(Closure.CALLED_OFF)


def forfeit(change: Change, user_id: int) -> None:
    """End the match as it stands, with this person as a leaver."""
    if change.table.seat_of(user_id) is not None:
        leave(change, user_id)
    if change.table.stage is not Stage.CLOSED:
        change.advance(matches.stop(change.match))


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
    if not _is_in(table, target):
        raise Refused(TableRefusal.THEY_ARE_NOT_SEATED)
    if is_moderator and not _has_a_stake(table, user_id):
        leave(change, target)
        return
    change.acting(user_id)
    others = ({seat.user_id for seat in table.seats if seat.is_present} | {user_id}) - {target}
    if _would_dodge_a_loss(change, others, target):
        raise Refused(TableRefusal.RIVAL_IS_PLAYING)
    if _vote(change, Vote(user_id, target)) >= others:
        leave(change, target)


def end(change: Change, user_id: int, *, is_moderator: bool, is_sure: bool) -> None:
    """Call the match off unscored, or add a vote to. Someone playing alone simply leaves.

    A moderator loses a league match of their own by ending it, so they must be sure.
    """
    change.require_open()
    table = change.table
    if not is_moderator:
        change.acting(user_id)
    is_seated, people = table.seat_of(user_id) is not None, {p.user_id for p in table.people}
    is_umpire = is_moderator and not _has_a_stake(table, user_id)
    if not table.match:
        if is_moderator or user_id == table.host:
            change.close(Closure.CALLED_OFF)
        else:
            leave(change, user_id)
    elif is_seated and table.is_solo:
        leave(change, user_id)
    elif is_umpire or (is_seated and _vote(change, Vote(user_id, None)) >= people):
        change.close(Closure.CALLED_OFF)
    elif is_moderator and is_sure:
        forfeit(change, user_id)


def lose_channel(change: Change) -> None:
    if change.table.stage is not Stage.CLOSED:
        change.close(Closure.CHANNEL_GONE)


def forget(change: Change, user_id: int) -> None:
    """Leave the table, and take the person's name and id out of it."""
    if _is_in(change.table, user_id) and change.table.stage is not Stage.CLOSED:
        leave(change, user_id)

    def erased(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        nobody = Seat("", presence=Presence.GONE)
        return tuple(nobody if seat.user_id == user_id else seat for seat in seats)

    table = change.table
    change.set(
        seats=erased(table.seats),
        joining=tuple(seat for seat in table.joining if seat.user_id != user_id),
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


def _is_in(table: Table, user_id: int) -> bool:
    seat = table.find(user_id)
    return seat is not None and seat.is_person


def _has_a_stake(table: Table, user_id: int) -> bool:
    """A moderator is no umpire in a league round of their own, even one that they have left."""
    return table.is_league and any(seat.user_id == user_id for seat in table.seats)


def _would_dodge_a_loss(change: Change, voters: set[int | None], target: int) -> bool:
    """In the league, a rival who is playing cannot be removed by those who stand to gain."""
    table, theirs = change.table, change.table.seat_of(target)
    if not table.is_league or theirs is None or _is_absent(change, theirs):
        return False
    scores, hands = change.match.scores, change.match.round.hands
    return len(voters) == 1 or any(
        scores[theirs] > scores[mine] or len(hands[theirs]) < len(hands[mine])
        for mine, seat in enumerate(table.seats)
        if seat.user_id in voters
    )


def _is_absent(change: Change, index: int) -> bool:
    table, seat = change.table, change.table.seats[index]
    is_stalling = table.turn == index and change.now - table.since >= STALLING
    return not seat.is_present or (is_stalling and not table.setup.timer and not seat.excused)
