"""`/eights league …`: what those with Manage Server can do."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from discord import app_commands

from bot.league.admin import Act, Admin
from bot.storage.league.leagues import Deed
from bot.ui import components as ui
from bot.ui.commands.league.history import sheet_for
from bot.ui.commands.league.inputs import Number, TypedNumber
from bot.ui.commands.league.seasons import podium
from bot.ui.components import Accent, Screen, Style
from bot.ui.i18n import Words
from bot.ui.request import Request
from bot.ui.routes import EIGHTS, command, on_press, translated
from bot.ui.screens.league import parts
from engine.rules import PRESETS

LEAGUE = app_commands.Group(name="league", description=translated("command-league"), parent=EIGHTS)

_ANY_RULES = "any"
_DEEDS_A_PAGE = 15
_UPLOAD_BYTES = 8_000_000  # under Discord's smallest limit, and little for the bot to hold


def _admin(request: Request) -> Admin:
    """Every change goes through here, so none can skip the check."""
    return request.services.league.admin(request.require_admin(), request.user_id)


@command("new-season", LEAGUE)
async def new_season(request: Request) -> None:
    words, season = request.words, await _admin(request).season_to_end()
    buttons = ui.row(
        ui.button(words("season-confirm"), ui.custom_id("new-season", season), Style.PRIMARY),
        ui.button(words("league-cancel"), "league-cancel"),
    )
    question = ui.text(words("season-ask", season=str(season)))
    await request.show(ui.screen(question, buttons, accent=Accent.GOLD))


@on_press("new-season")
async def end_season(request: Request, number: Number) -> None:
    season = await _admin(request).end_season(number)
    words = request.words
    body = await podium(request.services.league, season, words)
    if await request.publisher.announce(request.channel_id, body):
        begun = ui.text(words("season-begun", season=str(number + 1)))
        await request.update(ui.screen(begun, accent=Accent.GOLD))
    else:
        await request.update(body)
        await request.say(words("season-unannounced"))


@command("monthly", LEAGUE)
async def monthly(request: Request, enabled: bool) -> None:
    words, channel = request.words, request.channel_id
    admin = _admin(request)
    if enabled:
        request.require_posting()
    closes = await admin.set_monthly(enabled, channel, words.language)
    if closes:
        await request.say(words("monthly-on", when=f"<t:{closes:.0f}:f>"))
    else:
        await request.say(words("monthly-off"))


@command("rules", LEAGUE)
@app_commands.choices(
    allowed=[
        app_commands.Choice(name=translated("league-any-rules"), value=_ANY_RULES),
        *(app_commands.Choice(name=translated(f"preset-{key}"), value=key) for key in PRESETS),
    ]
)
async def rules(request: Request, allowed: str) -> None:
    words, preset = request.words, allowed if allowed in PRESETS else None
    await _admin(request).restrict(preset)
    if preset:
        await request.say(words("league-restricted", preset=words(f"preset-{preset}")))
    else:
        await request.say(words("league-unrestricted"))


@command("void", LEAGUE)
async def void(request: Request, match: TypedNumber) -> None:
    await _admin(request).set_void(match, True)
    async with _then_recounting(request):
        await request.say(request.words("league-voided", match=str(match)))


@command("restore", LEAGUE)
async def restore(request: Request, match: TypedNumber) -> None:
    await _admin(request).set_void(match, False)
    async with _then_recounting(request):
        await request.say(request.words("league-restored", match=str(match)))


@on_press("void")
async def set_void(request: Request, whose: int, at: Number, match: Number, void: bool) -> None:
    await _admin(request).set_void(match, void)
    async with _then_recounting(request):
        await request.update(await sheet_for(request, (whose, at), match))


@command("recount", LEAGUE)
async def recount(request: Request) -> None:
    await _admin(request).mark_stale()
    async with _then_recounting(request):
        await request.say(request.words("league-recounting"))


@asynccontextmanager
async def _then_recounting(request: Request) -> AsyncIterator[None]:
    """Answer first, as a large league takes minutes. A failed answer must not leave it stale."""
    try:
        yield
    except Exception:
        await request.services.league.recount(request.require_guild())
        raise
    await request.services.league.recount(request.require_guild())


@command("export", LEAGUE)
async def export(request: Request) -> None:
    guild_id = request.require_admin()
    await request.defer()
    async with request.services.league.export(guild_id, _UPLOAD_BYTES) as files:
        async for name, content in files:
            await request.show(ui.notice(""), {name: content})


@command("log", LEAGUE)
async def log(request: Request) -> None:
    await request.show(await _log_screen(request, 0))


@on_press("league-log")
async def turn_log(request: Request, page: Number) -> None:
    await request.update(await _log_screen(request, page))


async def _log_screen(request: Request, page: int) -> Screen:
    words = request.words
    deeds = await _admin(request).deeds(page * _DEEDS_A_PAGE, _DEEDS_A_PAGE + 1)
    lines = [_deed_text(words, deed) for deed in deeds[:_DEEDS_A_PAGE]] or [words("log-empty")]
    return ui.screen(
        ui.text(f"## {words('log-title')}", *lines),
        ui.row(*parts.turners(words, page, len(deeds) > _DEEDS_A_PAGE, "league-log")),
        accent=Accent.GOLD,
    )


def _deed_text(words: Words, deed: Deed) -> str:
    subject = words(f"preset-{deed.subject}") if deed.deed == Act.RULES else deed.subject
    who = f"<@{deed.user_id}>" if deed.user_id else words("forgotten")
    done = words(f"log-{deed.deed}", subject=subject)
    return f"{done}\n{ui.small(parts.dotted(who, f'<t:{deed.at:.0f}:f>'))}"
