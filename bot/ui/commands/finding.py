"""Which table an interaction is about, and changing it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec

import discord
from msgspec.structs import replace

from bot.refusal import Refused
from bot.tables.change import Change, TableRefusal
from bot.tables.table import Seat, Table
from bot.ui.messages.table_messages import TableMessages
from bot.ui.request import Request, RequestRefusal

P = ParamSpec("P")


async def table_in_channel(request: Request) -> Table:
    """For what cannot be undone, which must never reach from a DM into a server."""
    if table := await _in_channel(request):
        return table
    raise Refused(TableRefusal.NO_TABLE)


async def table_here(request: Request, is_meant: Callable[[Table], bool] | None = None) -> Table:
    """In a DM without a game, it is the one that `is_meant`, or else waits for their move."""
    if table := await _in_channel(request):
        return table
    if not request.place.is_dm:
        raise Refused(TableRefusal.NO_TABLE)
    user_id = request.user_id
    theirs = [table for table in await request.tables.of_person(user_id) if table.is_running]
    waiting = [t for t in theirs if (is_meant(t) if is_meant else t.turn == t.seat_of(user_id))]
    if len(candidates := waiting or theirs) != 1:
        raise Refused(RequestRefusal.WHICH_TABLE if candidates else TableRefusal.NO_TABLE)
    return candidates[0]


async def own_tables_here(request: Request) -> list[Table]:
    """Including those put aside, the one played most recently first."""
    theirs = await request.tables.of_person(request.user_id)
    return [table for table in theirs if table.channel_id == request.channel_id]


async def _in_channel(request: Request) -> Table | None:
    """Their own game comes first. One put aside, or a daily deal, needs a free channel."""
    table = await request.tables.in_channel(request.channel_id)
    if table and table.is_in(request.user_id) and not request.place.is_dm:
        return table
    own = await own_tables_here(request)
    if request.place.is_dm:  # it may hold a daily deal too, so take the one played last
        table = next((each for each in own if each.is_running), table)
    beside = next((each for each in own if each.shares_channel), None)
    table = beside or table or next(iter(own), None)
    if table is None:
        await request.tables.require_readable(request.user_id)
    return table


async def table_by_id(request: Request, table_id: int) -> Table:
    """`/eights games` opens a player's hand privately in any server."""
    table = await request.tables.get(table_id)
    is_own_hand = request.is_on_ephemeral_message and table.find(request.user_id) is not None
    if not (is_own_hand or request.place.can_reach(table.place)):
        raise Refused(TableRefusal.NO_TABLE)
    return table


def is_at_home(request: Request, table: Table) -> bool:
    """Someone's permissions hold only in the server that they act from."""
    return request.guild_id == table.guild_id


async def change(
    request: Request,
    table_id: int,
    transition: Callable[Concatenate[Change, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> tuple[Table, TableMessages]:
    messages = await request.publisher.messages(await table_by_id(request, table_id))
    return await request.tables.change(table_id, transition, *args, **kwargs), messages


def seat_for(request: Request, member: discord.Member | None = None) -> Seat:
    """Give the member when the press came from outside the table's server."""
    name = (member or request.interaction.user).display_name
    return Seat(name, request.user_id, locale=request.words.language)


async def as_in_league(request: Request, seat: Seat, guild_id: int | None) -> Seat:
    """Their seat, marked if that server's league has excluded them."""
    if guild_id and await request.services.league.is_excluded(guild_id, request.user_id):
        return replace(seat, excluded=True)
    return seat


async def member_of(request: Request, guild_id: int) -> discord.Member | None:
    """A hand by DM outlasts its player's place in the server, so ask Discord if they have one."""
    if guild := request.interaction.client.get_guild(guild_id):
        with suppress(discord.NotFound, discord.Forbidden):
            asking = guild.fetch_member(request.user_id)
            member: discord.Member = await request.services.transport.request(asking)
            return member
    return None
