"""Joining a night, and the ways out of one."""

from bot.nights import stages
from bot.nights.change import Change, NightRefusal
from bot.nights.night import FIELD, Entrant, Night, Phase, Status
from bot.refusal import Refused

_MOST_ENTRANTS = 4 * FIELD[-1]  # counting those who have left, whose results are kept


def join(change: Change, newcomer: Entrant, fingerprint: str) -> None:
    """A latecomer enters at the next stage. Someone who comes back keeps their points."""
    change.require_open()
    assert newcomer.user_id
    night, known = change.night, change.night.find(newcomer.user_id)
    if fingerprint in night.barred:
        raise Refused(NightRefusal.DROPPED)
    if known in night.active:
        raise Refused(NightRefusal.ALREADY_IN)
    if not has_stage_for(night, is_new=known is None):
        raise Refused(NightRefusal.TOO_LATE)
    if len(night.active) >= FIELD[-1] or (known is None and len(night.entrants) >= _MOST_ENTRANTS):
        raise Refused(NightRefusal.FULL, most=FIELD[-1])
    if known is None:
        change.set(entrants=(*night.entrants, newcomer))
    else:
        change.set_entrant(known, status=Status.IN)
    stages.reseat(change)


def leave(change: Change, user_id: int) -> None:
    change.require_open()
    player = change.night.find(user_id)
    if player is None or player not in change.night.active:
        raise Refused(NightRefusal.NOT_IN)
    _take_out(change, player, Status.OUT)


def drop(change: Change, user_id: int, fingerprint: str) -> None:
    change.require_open()
    player = change.night.find(user_id)
    if player is None:
        raise Refused(NightRefusal.THEY_ARE_NOT_IN)
    change.set(barred=(*change.night.barred, fingerprint))
    _take_out(change, player, Status.DROPPED)


def forget(change: Change, user_id: int) -> None:
    """Their results stay, under no name, so that nobody else's points change."""
    player = change.night.find(user_id)
    if player is None:
        return
    change.set_entrant(player, name="", given_name="", user_id=None, locale="en")
    if change.night.phase is not Phase.CLOSED and player in change.night.active:
        _take_out(change, player, Status.OUT)


def has_stage_for(night: Night, *, is_new: bool) -> bool:
    """A newcomer needs a stage before the final. Someone who returns may have earned a seat."""
    if night.phase is Phase.SIGN_UP:
        return True
    assert night.plan.stages
    next_stage = len(night.stages) + (night.phase is Phase.PLAYING)
    return next_stage <= night.plan.stages + (not is_new)


def _take_out(change: Change, player: int, status: Status) -> None:
    night = change.night
    if night.phase is Phase.SIGN_UP:
        change.set(entrants=night.entrants[:player] + night.entrants[player + 1 :])
    else:
        change.set_entrant(player, status=status)
        stages.reseat(change)
