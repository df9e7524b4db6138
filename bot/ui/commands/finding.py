"""Which table an interaction is about, and changing it."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from bot.refusal import Refused
from bot.storage.preferences import Guild
from bot.tables.change import Change, TableRefusal
from bot.tables.table import Seat, Stage, Table
from bot.ui.messages.table_messages import TableMessages
from bot.ui.request import Request, RequestRefusal

P = ParamSpec("P")


async def table_in_channel(request: Request) -> Table:
    """For what cannot be undone, which must never reach from a DM into a server."""
    if table := await _in_channel(request):
        return table
    raise Refused(TableRefusal.NO_TABLE)


async def table_here(request: Request, *, paused: bool = False) -> Table:
    """In a DM without a game, this is the table that waits for this person to move, or resume."""
    if table := await _in_channel(request):
        return table
    if not request.place.is_dm:
        raise Refused(TableRefusal.NO_TABLE)
    user_id = request.user_id
    theirs = [t for t in await request.tables.of_person(user_id) if t.holds_channel]
    waiting = [
        t for t in theirs if (t.stage is Stage.PAUSED if paused else t.turn == t.seat_of(user_id))
    ]
    if len(candidates := waiting or theirs) != 1:
        raise Refused(RequestRefusal.WHICH_TABLE if candidates else TableRefusal.NO_TABLE)
    return candidates[0]


async def own_tables_here(request: Request) -> list[Table]:
    """Including those put aside, the one played most recently first."""
    theirs = await request.tables.of_person(request.user_id)
    return [
        table for table in theirs if table.channel_id == request.channel_id and table.daily is None
    ]


async def _in_channel(request: Request) -> Table | None:
    """The table that holds the channel, or else the game that this person had put aside in it."""
    table = await request.tables.in_channel(request.channel_id)
    table = table or next(iter(await own_tables_here(request)), None)
    if table is None:
        await request.tables.require_readable(request.user_id)
    return table


async def table_by_id(request: Request, table_id: int) -> Table:
    table = await request.tables.get(table_id)
    if not request.place.can_reach(table.place):
        raise Refused(TableRefusal.NO_TABLE)
    return table


async def change(
    request: Request,
    table_id: int,
    transition: Callable[Concatenate[Change, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> tuple[Table, TableMessages]:
    messages = await request.publisher.messages(await table_by_id(request, table_id))
    return await request.tables.change(table_id, transition, *args, **kwargs), messages


async def guild_of(request: Request) -> Guild:
    guild_id = request.guild_id
    return await request.services.preferences.guild(guild_id) if guild_id else Guild()


def seat_for(request: Request) -> Seat:
    name = request.interaction.user.display_name
    return Seat(name, request.user_id, locale=request.words.language)
