"""`/eights-admin …`: what those with Manage Server can do."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.league.admin import Admin
from bot.league.refusals import LeagueRefusal
from bot.refusal import Refused
from bot.storage import rule_sets
from bot.tables import seating
from bot.ui import components as ui
from bot.ui.commands.league.inputs import Number
from bot.ui.commands.league.seasons import announce, podium
from bot.ui.components import Screen
from bot.ui.request import Request
from bot.ui.routes import ADMIN, command, on_press
from bot.ui.screens.league import parts
from bot.ui.screens.league.admin import log_screen, new_season_question
from bot.ui.screens.rules import preset_name
from engine.options import PRESETS

_ANY_RULES = "any"
_LOG_PAGE = 15
_UPLOAD_BYTES = 8_000_000  # under Discord's smallest limit, and little for the bot to hold


def admin_of(request: Request) -> Admin:
    """Every change goes through here, so none can skip the check."""
    return request.services.league.admin(request.require_admin(), request.user_id)


@command("new-season", ADMIN)
async def new_season(request: Request) -> None:
    await request.show(new_season_question(request.words, await admin_of(request).season_to_end()))


@on_press("new-season")
async def end_season(request: Request, number: Number) -> None:
    season = await admin_of(request).end_season(number)
    words = request.words
    if await announce(request.services, request.place.channel_id, season, words):
        await request.update(parts.answer(words("season-begun", season=str(number + 1))))
    else:
        shown = await podium(request.services.league, season, words)
        await request.update(shown.announcement(as_text=True))
        await request.say(words("season-unannounced"))


@command("monthly", ADMIN)
async def monthly(request: Request, enabled: bool) -> None:
    words, channel = request.words, request.place.channel_id
    admin = admin_of(request)
    if enabled:
        request.require_posting()
    closes = await admin.set_monthly(enabled, channel, words.language)
    if closes:
        await request.say(words("monthly-on", when=f"<t:{closes:.0f}:f>"))
    else:
        await request.say(words("monthly-off"))


async def _rule_choices(request: Request) -> dict[str, str]:
    """Each label by the value that is stored for it."""
    words = request.words
    saved = await rule_sets.of_guild(request.services.database, request.require_guild())
    presets = {key: words(f"preset-{key}") for key in PRESETS}
    return {_ANY_RULES: words("league-any-rules")} | presets | {s.key: s.name for s in saved}


async def _suggest_rules(
    interaction: discord.Interaction[Any], typed: str
) -> list[app_commands.Choice[str]]:
    request = interaction.client.dispatcher.admit_keystroke(interaction)
    choices = await _rule_choices(request) if request and request.guild_id else {}
    return [
        app_commands.Choice(name=label, value=key)
        for key, label in choices.items()
        if typed.casefold() in label.casefold()
    ]


@command("rules", ADMIN)
@app_commands.autocomplete(allowed=_suggest_rules)
async def rules(request: Request, allowed: app_commands.Range[str, 1, 100]) -> None:
    words, admin, choices = request.words, admin_of(request), await _rule_choices(request)
    by_label = {label.casefold(): key for key, label in choices.items()}
    key = allowed if allowed in choices else by_label.get(allowed.strip().casefold())
    if key is None:
        raise Refused(LeagueRefusal.NO_SUCH_RULES, name=f"**{ui.escaped(allowed)}**")
    if key == _ANY_RULES:
        await admin.restrict(None)
        await request.say(words("league-unrestricted"))
    else:
        await admin.restrict(key)
        await request.say(words("league-restricted", preset=preset_name(key, words)))


@command("hints", ADMIN)
async def hints(request: Request, enabled: bool) -> None:
    await admin_of(request).set_hints(enabled)
    await request.say(request.words("league-hints-on" if enabled else "league-hints-off"))


@command("exclude", ADMIN)
async def exclude(request: Request, player: discord.User) -> None:
    await _set_excluded(request, player, True)
    await request.say(request.words("league-excluded", name=player.mention))


@command("readmit", ADMIN)
async def readmit(request: Request, player: discord.User) -> None:
    await _set_excluded(request, player, False)
    await request.say(request.words("league-readmitted", name=player.mention))


async def _set_excluded(request: Request, player: discord.User, excluded: bool) -> None:
    await admin_of(request).set_excluded(player.id, player.display_name, excluded)
    for table_id in await request.tables.store.naming(player.id):
        with suppress(Refused):  # it has closed meanwhile, or cannot be read
            if (await request.tables.get(table_id)).guild_id == request.guild_id:
                await request.tables.change(table_id, seating.set_excluded, player.id, excluded)


@command("export", ADMIN)
async def export(request: Request) -> None:
    guild_id = request.require_admin()
    await request.say(request.words("league-exporting"))
    async with request.services.league.export(guild_id, _UPLOAD_BYTES) as files:
        async for name, content in files:
            await request.show(ui.notice(""), {name: content})


@command("log", ADMIN)
async def log(request: Request) -> None:
    await request.show(await _log_screen(request, 0))


@on_press("league-log")
async def turn_log(request: Request, page: Number) -> None:
    await request.update(await _log_screen(request, page))


async def _log_screen(request: Request, page: int) -> Screen:
    entries = await admin_of(request).log(page * _LOG_PAGE, _LOG_PAGE + 1)
    return log_screen(request.words, entries[:_LOG_PAGE], page, has_next=len(entries) > _LOG_PAGE)
