"""`/eights league void`, `restore` and `recount`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.league.admin import require_change
from bot.league.history import ScoreSheet
from bot.refusal import Refused
from bot.ui import components as ui
from bot.ui.commands.league.admin import admin_of
from bot.ui.commands.league.inputs import Number, TypedNumber
from bot.ui.components import Screen
from bot.ui.i18n import words_in
from bot.ui.request import Request
from bot.ui.routes import ADMIN, command, on_press
from bot.ui.screens.league.admin import void_question
from bot.ui.screens.league.history import Origin, sheet_screen


@command("void", ADMIN)
async def void(request: Request, match: TypedNumber) -> None:
    await request.show(await _question(request, Origin(), match, void=True))


@command("restore", ADMIN)
async def restore(request: Request, match: TypedNumber) -> None:
    await request.show(await _question(request, Origin(), match, void=False))


@on_press("void")
async def ask(request: Request, whose: int, at: Number, match: Number, void: bool) -> None:
    await request.update(await _question(request, Origin(whose, at), match, void=void))


@on_press("void-confirm")
async def confirm(request: Request, whose: int, at: Number, match: Number, void: bool) -> None:
    await admin_of(request).set_void(match, void)
    async with _then_recounting(request):
        sheet = await request.services.league.history.sheet(request.require_guild(), match)
        body = sheet_screen(request.words, Origin(whose, at), sheet, 0, is_admin=True)
        try:
            await request.update(body)
        finally:
            await _tell_players(request, sheet)


@command("recount", ADMIN)
async def recount(request: Request) -> None:
    await admin_of(request).mark_stale()
    async with _then_recounting(request):
        await request.say(request.words("league-recounting"))


async def _question(request: Request, origin: Origin, match: int, *, void: bool) -> Screen:
    league = request.services.league
    sheet = await league.history.sheet(request.require_admin(), match)
    require_change(match, sheet.latest.void, void)
    return void_question(
        request.words, origin, sheet, await league.boards.champions_at_stake(sheet)
    )


async def _tell_players(request: Request, sheet: ScoreSheet) -> None:
    if sheet.is_over:
        return
    with suppress(Refused):  # the table is gone
        table = await request.tables.get(sheet.latest.table_id)
        key = "match-voided-in-play" if sheet.latest.void else "match-restored-in-play"
        players = " ".join(f"<@{seat.user_id}>" for seat in table.people)
        line = words_in(table.locale)(key, match=str(sheet.latest.match), players=players)
        await request.publisher.announce(table.channel_id, ui.notice(line))


@asynccontextmanager
async def _then_recounting(request: Request) -> AsyncIterator[None]:
    """Answer first, as a large league takes minutes. The recount runs even if the answer fails."""
    league, guild_id = request.services.league, request.require_guild()
    try:
        yield
    except Exception:  # not `finally`: a bot that is stopping must not begin one
        await league.recount(guild_id)
        raise
    await league.recount(guild_id)
    with suppress(discord.HTTPException):  # Discord takes answers for 15 minutes only
        await request.say(request.words("league-recounted"))
