"""Taking a person out of every table, and changing nothing else."""

from contextlib import suppress

from msgspec.structs import replace

from bot.refusal import Refused
from bot.tables import lobby, seating
from bot.tables.change import Change, TableRefusal
from bot.tables.service import Tables
from bot.tables.table import Seat, Stage, Table

_NO_CHANNEL = 0


async def erase(tables: Tables, user_id: int) -> list[Table]:
    """Erase someone from open and closed tables alike. Returns the tables that named them."""
    erased = []
    for table_id in await tables.store.naming(user_id, closed_too=True):
        if table := await _erase_from(tables, table_id, user_id):
            erased.append(table)
            await _erase_from_rematch(tables, table, user_id)
    return erased


def forget(change: Change, user_id: int) -> None:
    """Leave an open table, and blank the seat. A closed table keeps its winners and figures."""
    if change.table.stage is not Stage.CLOSED and change.table.is_in(user_id):
        seating.leave(change, user_id)

    def blanked(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(
            replace(seat, name="", given_name="", user_id=None, locale="en")
            if seat.user_id == user_id
            else seat
            for seat in seats
        )

    table, theirs = change.table, lobby.checksum(str(user_id))
    change.set(
        seats=blanked(table.seats),
        joining=tuple(seat for seat in table.joining if seat.user_id != user_id),
        departed=blanked(table.departed),
        host=None if table.host == user_id else table.host,
        paused_by=None if table.paused_by == user_id else table.paused_by,
        line_up=tuple(0 if mark == theirs else mark for mark in table.line_up),
        channel_id=_NO_CHANNEL if table.place.is_dm else table.channel_id,
    )


async def _erase_from_rematch(tables: Tables, old: Table, user_id: int) -> None:
    """A rematch's lobby keeps a place for them, even if they have not joined it."""
    rematch = None
    with suppress(Refused):
        rematch = await tables.in_channel(old.channel_id)
    if rematch and lobby.checksum(str(user_id)) in rematch.line_up:
        await _erase_from(tables, rematch.id, user_id)


async def _erase_from(tables: Tables, table_id: int, user_id: int) -> Table | None:
    while True:
        try:
            return await tables.change(table_id, forget, user_id)
        except Refused as refusal:
            if refusal.reason is TableRefusal.STALE:  # another process changed it first
                continue
            if refusal.reason is TableRefusal.UNREADABLE:  # nothing less would erase them
                await tables.store.discard([table_id])
            elif refusal.reason is not TableRefusal.NO_TABLE:
                raise
            return None
