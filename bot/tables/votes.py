"""Removing a player, calling a match off and changing its timer: by a vote, or by authority."""

from msgspec.structs import replace

from bot.refusal import Refused
from bot.tables import endings, lobby, seating
from bot.tables.change import Change, TableRefusal, require_ordinary
from bot.tables.table import Closure, Stage, Table, Vote

STALLING = 24 * 3600  # seconds over one turn, for a player with no timer


def remove(
    change: Change, user_id: int, target: int, fingerprint: str, *, is_moderator: bool
) -> None:
    """Remove a player, or add a vote to. The fingerprint is the target's, and keeps them out."""
    change.require_open()
    table = change.table
    if not table.is_in(target):
        raise Refused(TableRefusal.THEY_ARE_NOT_SEATED)
    if not is_umpire(table, user_id, is_moderator=is_moderator):
        change.acting(user_id)
        if table.match is None and user_id != table.host:
            raise Refused(TableRefusal.HOST_ONLY, host=f"<@{table.host}>")
        if table.match and not _vote_to_remove(change, user_id, target):
            return
    change.set(barred=(*table.barred, fingerprint))
    seating.leave(change, target, removed=True)


def end(change: Change, user_id: int, *, is_moderator: bool, is_sure: bool) -> None:
    """Call the match off, or add a vote to. Nobody ends a match alone until they are sure."""
    change.require_open()
    table = change.table
    if is_umpire(table, user_id, is_moderator=is_moderator):
        if is_sure or not table.match:
            change.set(ended_by_moderator=table.seat_of(user_id) is None or not table.is_solo)
            endings.close(change, Closure.CALLED_OFF)
        return
    change.acting(user_id)
    if not table.match and user_id != table.host:
        seating.leave(change, user_id)
    elif not table.match or table.is_solo:
        if is_sure or not table.match:
            endings.close(change, Closure.CALLED_OFF)
    else:
        _vote_to_end(change, user_id)
        if is_moderator and is_sure and change.table.stage is not Stage.CLOSED:
            seating.leave(change, user_id)  # it is their own league match, so the others play on


def agree(change: Change, user_id: int, target: int | None, fingerprint: str) -> None:
    """Join a vote that is still open. A moderator's press is a vote like any other."""
    change.acting(user_id)
    if not change.table.voters(target):
        raise Refused(TableRefusal.NO_VOTE)
    if target is None:
        _vote_to_end(change, user_id)
    elif target == user_id:
        raise Refused(TableRefusal.OWN_REMOVAL)
    else:
        remove(change, user_id, target, fingerprint, is_moderator=False)


def propose_timer(change: Change, user_id: int, timer: int) -> None:
    """One timer is proposed at a time. It takes every player, even one who is away."""
    change.acting(user_id)
    table = change.table
    require_ordinary(table)
    if table.match is None:
        raise Refused(TableRefusal.NOT_DEALT)
    mine = Vote(user_id, None, timer)
    kept = [vote for vote in table.votes if vote.timer in (None, timer) and vote != mine]
    change.set(votes=tuple(kept) if timer == table.setup.timer else (*kept, mine))
    everyone = {person.user_id for person in table.people}
    if timer != table.setup.timer and change.table.timer_voters(timer) >= everyone:
        lobby.excuse_if_quicker(change, user_id, timer)  # the others may have agreed days ago
        change.set(
            setup=replace(table.setup, timer=timer),
            votes=tuple(vote for vote in kept if vote.timer is None),
            since=change.now,
            turn_began=change.now,
            waited=0,
            nudged=False,
        )


def agree_to_timer(change: Change, user_id: int, timer: int) -> None:
    if not change.table.timer_voters(timer):
        raise Refused(TableRefusal.NO_VOTE)
    propose_timer(change, user_id, timer)


def withdraw(change: Change, user_id: int, target: int | None, timer: int | None = None) -> None:
    change.acting(user_id)
    mine, votes = Vote(user_id, target, timer), change.table.votes
    if mine not in votes:
        raise Refused(TableRefusal.NOT_VOTED)
    change.set(votes=tuple(vote for vote in votes if vote != mine))


def is_umpire(table: Table, user_id: int, *, is_moderator: bool) -> bool:
    """A moderator has only a player's say in a league match that they have played in."""
    has_played = any(seat.user_id == user_id for seat in table.seats + table.departed)
    return is_moderator and not (table.place.is_private or (table.is_league and has_played))


def _vote_to_end(change: Change, user_id: int) -> None:
    if user_id not in change.table.voters(None):
        change.set(votes=(*change.table.votes, Vote(user_id, None)))
    if change.table.all_want_to_end:
        endings.close(change, Closure.CALLED_OFF)


def _vote_to_remove(change: Change, user_id: int, target: int) -> bool:
    """Replace any earlier removal vote of theirs. Returns whether everyone present now agrees."""
    table = change.table
    others = ({seat.user_id for seat in table.seats if seat.is_present} | {user_id}) - {target}
    if _would_dodge_a_loss(change, others, target):
        raise Refused(TableRefusal.RIVAL_IS_PLAYING)
    kept = (vote for vote in table.votes if vote.voter != user_id or vote.remove is None)
    change.set(votes=(*kept, Vote(user_id, target)))
    return change.table.voters(target) >= others


def _would_dodge_a_loss(change: Change, voters: set[int | None], target: int) -> bool:
    """In the league, a rival who is playing cannot be removed by those who stand to gain."""
    table, theirs = change.table, change.table.seat_of(target)
    if not table.is_league or theirs is None:
        return False
    if not table.seats[theirs].is_present or _is_stalling(change, theirs):
        return False
    ranks, hands = list(map(table.standing, change.match.scores)), change.match.round.hands
    return len(voters) == 1 or any(
        ranks[theirs] < ranks[mine] or len(hands[theirs]) < len(hands[mine])
        for mine, seat in enumerate(table.seats)
        if seat.user_id in voters
    )


def _is_stalling(change: Change, index: int) -> bool:
    """A pause that someone else called is not held against them."""
    table, seat = change.table, change.table.seats[index]
    is_their_turn = not change.match.outcome and change.match.round.turn == index
    is_their_wait = table.stage is Stage.PLAYING or table.paused_by == seat.user_id
    has_no_timer = not table.setup.timer or seat.excused
    began = table.since if table.turn_began is None else table.turn_began
    return is_their_turn and is_their_wait and has_no_timer and change.now - began >= STALLING
