"""The admins' commands that change the past, and so end with a recount."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from discord import app_commands

from bot.league.admin import require_change
from bot.league.history import ScoreSheet
from bot.league.tally import BY_POINTS, Decider, Sort
from bot.refusal import Refused
from bot.ui import components as ui
from bot.ui.commands.league.admin import admin_of
from bot.ui.commands.league.inputs import Number, TypedNumber
from bot.ui.components import Screen
from bot.ui.i18n import words_in
from bot.ui.request import Request
from bot.ui.routes import ADMIN, command, on_press, translated
from bot.ui.screens.league import leaderboard, parts
from bot.ui.screens.league.admin import void_player_question, void_question
from bot.ui.screens.league.history import Origin, sheet_screen

_USUAL_MINIMUM = 20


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


@command("void-player", ADMIN)
async def void_player(request: Request, player: discord.User) -> None:
    count = await admin_of(request).matches_to_change(player.id, True)
    await request.show(void_player_question(request.words, player.id, count, void=True))


@command("restore-player", ADMIN)
async def restore_player(request: Request, player: discord.User) -> None:
    count = await admin_of(request).matches_to_change(player.id, False)
    await request.show(void_player_question(request.words, player.id, count, void=False))


@on_press("void-player")
async def confirm_player(request: Request, user_id: int, void: bool) -> None:
    history = request.services.league.history
    admin = admin_of(request)
    seated = [t for t in await request.tables.of_person(user_id) if t.guild_id == request.guild_id]
    before = [await history.at_table(table.id) for table in seated]
    count = await admin.set_all_void(user_id, void)
    async with _then_recounting(request):
        done = request.words("void-player-done" if void else "restore-player-done", count=count)
        try:
            await request.update(parts.answer(done))
        finally:
            for was in filter(None, before):
                now = await history.at_table(was.latest.table_id)
                if now and now.latest.void != was.latest.void:
                    await _tell_players(request, now)


@command("decide", ADMIN)
@app_commands.choices(
    decided_by=[
        app_commands.Choice(name=translated(f"sort-{sort}"), value=sort.value)
        for sort in (Sort.POINTS, Sort.RATING, Sort.RATE)
    ]
)
async def decide(
    request: Request,
    decided_by: str,
    minimum_rounds: app_commands.Range[int, 1, 10_000] = _USUAL_MINIMUM,
) -> None:
    decider = BY_POINTS if decided_by == Sort.POINTS else Decider(Sort(decided_by), minimum_rounds)
    await admin_of(request).set_decider(decider)
    async with _then_recounting(request):
        rule = leaderboard.decided_by(request.words, decider)
        await request.say(request.words("league-decided", rule=rule))


@command("recount", ADMIN)
async def recount(request: Request) -> None:
    await admin_of(request).mark_stale()
    async with _then_recounting(request):
        await request.say(request.words("league-recounting"))


async def _question(request: Request, origin: Origin, match: int, *, void: bool) -> Screen:
    league = request.services.league
    sheet = await league.history.sheet(request.require_admin(), match)
    require_change(match, sheet.latest.void, void)
    at_stake = await league.boards.champions_at_stake(sheet)
    in_doubt = await league.boards.champions_in_doubt(sheet)
    return void_question(request.words, origin, sheet, at_stake, in_doubt)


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
