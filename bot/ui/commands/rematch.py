"""Playing again, from a match's result or from any copy of a hand."""

import discord

from bot.refusal import Refused
from bot.tables.change import TableRefusal, require_ordinary
from bot.tables.table import Presence, Stage, Table
from bot.ui.commands.finding import member_of, seat_for, table_by_id
from bot.ui.commands.opening import open_table, point_to, require_posted
from bot.ui.commands.plans import Plan
from bot.ui.commands.seats import sit_down
from bot.ui.commands.setups import LobbyRefusal
from bot.ui.request import Request
from bot.ui.routes import on_press
from bot.ui.screens.parts import Press


@on_press(Press.REMATCH)
async def rematch(request: Request, table_id: int) -> None:
    """Alone against computers this deals at once. Other people choose for themselves."""
    old = await table_by_id(request, table_id)
    require_ordinary(old)
    if (played := old.find(request.user_id)) is None:
        raise Refused(TableRefusal.NOT_SEATED)
    if played.removed:  # they would be its host, and past its lock
        raise Refused(TableRefusal.REMOVED)
    if request.channel_id == old.channel_id:
        request.require_posting()
        seat = seat_for(request)
    else:
        seat = seat_for(request, await _member_with_access(request, old))
    running = await request.tables.in_channel(old.channel_id)
    if running and (running.id == old.id or (running.match and running.is_in(request.user_id))):
        await point_to(request, running)  # a second press must not displace the first's game
        return
    alone = sum(not each.computer for each in old.everyone) == 1
    try:
        if running and running.rematch_of == old.id and running.stage is Stage.LOBBY:
            raise Refused(TableRefusal.CHANNEL_BUSY)
        table = await open_table(
            request, old.place, seat, _plan(old), old, deal_now=alone, instead_of=running
        )
    except Refused as refusal:
        running = await request.tables.in_channel(old.channel_id)
        if running is None or refusal.reason is not TableRefusal.CHANNEL_BUSY:
            raise
        if running.stage is not Stage.LOBBY or running.rematch_of != old.id:
            await point_to(request, running)
            return
        table, _ = await sit_down(request, running, seat)
    await require_posted(request, table)
    if table.match:
        await (await request.publisher.messages(table)).answer_deal(request)
    else:
        await request.say(request.words("rematch-open", channel=table.place.mention))


def _plan(old: Table) -> Plan:
    """A locked table stays locked, to all but its own players."""
    computers = [s.computer for s in old.seats if s.computer and s.presence is Presence.HERE]
    guests = [s.user_id for s in old.everyone if s.user_id and old.is_locked and not s.removed]
    return Plan(old.setup, tuple(computers), old.is_locked, tuple(guests))


async def _member_with_access(request: Request, old: Table) -> discord.Member | None:
    """For a press from outside the table's channel."""
    if old.guild_id is None:
        return None
    member, send = await member_of(request, old.guild_id), request.services.transport.request
    if member is None or member.is_timed_out():
        raise Refused(LobbyRefusal.NO_ACCESS)
    try:
        channel = member.guild.get_channel_or_thread(old.channel_id)
        channel = channel or await send(member.guild.fetch_channel(old.channel_id))
        if isinstance(channel, discord.Thread) and channel.is_private():
            await send(channel.fetch_member(member.id))
    except (discord.NotFound, discord.Forbidden):
        raise Refused(LobbyRefusal.NO_ACCESS) from None
    if not channel.permissions_for(member).view_channel:
        raise Refused(LobbyRefusal.NO_ACCESS)
    return member
