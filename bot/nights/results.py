"""Reading a night's places off one of its tables."""

from bot.nights.night import Finish, Night
from bot.nights.standings import finishes
from bot.tables.table import Presence, Seat, Stage, Table


def absent(night: Night, number: int, table: Table) -> list[int]:
    """Who has left or stopped answering. Being voted off a table is no end to the night."""

    def is_absent(seat: Seat) -> bool:
        if table.stage is Stage.CLOSED and (_is_no_show(seat) or seat.presence is Presence.AWAY):
            return True
        return seat.presence is Presence.GONE and not seat.removed

    seats = _seats(night, number, table)
    return [p for p in night.sittings[number].players if p not in seats or is_absent(seats[p])]


def places(night: Night, number: int, table: Table) -> tuple[Finish, ...]:
    """The match's winner, then by score. Anyone away comes after those, and leavers last."""
    match = table.match
    assert match
    seated = _seats(night, number, table)
    ranks: dict[int, tuple[int, bool, int]] = {}
    for player in night.sittings[number].players:
        seat = seated.get(player)
        if seat and seat.presence is not Presence.GONE and not _is_no_show(seat):
            index = table.seats.index(seat)
            is_beaten = index not in (match.winners or ())
            ranks[player] = (not seat.is_present, is_beaten, table.standing(match.scores[index]))
    if not ranks:
        return ()
    leavers = [p for p, seat in seated.items() if p not in ranks and not seat.expected]
    # An erased seat names nobody, so it is matched with any erased player of the sitting.
    erased = [p for p in night.sittings[number].players if night.entrants[p].user_id is None]
    leavers += erased[: sum(not (seat.user_id or seat.expected) for seat in table.everyone)]
    return finishes(ranks | dict.fromkeys(leavers, (2, True, 0)), frozenset(leavers))


def unplayed(night: Night, number: int) -> tuple[Finish, ...]:
    """For a walkover, or a table that has been lost: whoever is left comes equal first."""
    return finishes(dict.fromkeys(night.expected_at(number), 0), frozenset())


def _seats(night: Night, number: int, table: Table) -> dict[int, Seat]:
    users = {player: night.entrants[player].user_id for player in night.sittings[number].players}
    return {player: seat for player, user in users.items() if user and (seat := table.find(user))}


def _is_no_show(seat: Seat) -> bool:
    """Someone whose table closed before their first turn ran out is not one."""
    return seat.expected and seat.timeouts > 0
