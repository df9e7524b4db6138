"""Opening a table, for `/eights start` and for a rematch."""

import discord

from bot.refusal import Refused
from bot.tables import displacing, lobby, seating
from bot.tables.change import Change, TableRefusal
from bot.tables.place import Place
from bot.tables.table import Seat, Table
from bot.ui.commands import setups
from bot.ui.commands.finding import as_in_league
from bot.ui.commands.plans import Plan
from bot.ui.request import Request
from bot.ui.screens import offers


async def open_table(
    request: Request,
    place: Place,
    host: Seat,
    plan: Plan,
    old: Table | None = None,
    *,
    deal_now: bool,
    instead_of: Table | None = None,
) -> Table:
    """Only the table that the caller found may give way, so a double press opens one game."""
    tables, user_id = request.tables, request.user_id
    server = await setups.server_of(request, place.guild_id)
    host = await as_in_league(request, host, place.guild_id)

    def prepare(change: Change) -> None:
        invited = tuple(map(tables.fingerprint, (user_id, *plan.guests))) if plan.guests else ()
        change.set(host_active=change.now, is_locked=plan.is_locked, invited=invited)
        change.set(since=change.now, **server.league_terms)
        if old:
            line_up = lobby.line_up(old.seats) if plan.setup.rules.teams else ()
            change.set(rematch_of=old.id, line_up=line_up)
        for character in plan.computers:
            lobby.add_computer(change, user_id, character)
        if deal_now:
            lobby.start_match(change, request.services.new_seed())

    locale = old.locale if old else request.shared_language
    setup, id = server.named(plan.setup), request.interaction.id
    table = Table(1, id, place.guild_id, place.channel_id, locale, user_id, setup, (host,))
    if instead_of:
        await tables.change(instead_of.id, displacing.give_way)
    return await tables.open(table, prepare)


async def require_posted(request: Request, table: Table) -> None:
    if await (await request.publisher.messages(table)).cannot_post():
        await request.tables.change(table.id, seating.lose_channel)
        raise Refused(TableRefusal.CANNOT_POST)


async def point_to(request: Request, table: Table, plan: Plan | None = None) -> None:
    """Show the way to the table that holds the channel. A plan is offered a thread instead."""
    messages, words = await request.publisher.messages(table), request.words
    if not table.place.has_table_message:
        await messages.show_dm_hand(request, words("running-dm"), at_bottom=True)
        return
    url = table.place.url + (f"/{messages.message_id}" if messages.message_id else "")
    has_threads = isinstance(request.interaction.channel, discord.TextChannel)
    code = plan.code if plan and has_threads else None
    await request.show(offers.busy_screen(url, code, plan.guests if plan else (), words))
    messages.check(await request.tables.get(table.id))
