"""Opening a night and running it."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from msgspec.structs import replace

from bot.nights import entries, stages, start_time
from bot.nights.change import NightRefusal
from bot.nights.night import LeagueTerms, Night, Plan
from bot.refusal import Refused
from bot.ui.commands import setups
from bot.ui.commands.nights.playing import night_by_id
from bot.ui.request import Request
from bot.ui.routes import command, on_press, translated
from bot.ui.screens.nights import organiser
from bot.ui.screens.nights.parts import Press, name_of
from engine.options import PRESETS

_TARGET = 100
_TIMERS = (30, 45, 60, 90, 120)


@command("night")
@app_commands.choices(
    preset=[Choice(name=translated(f"preset-{name}"), value=name) for name in PRESETS]
)
@app_commands.choices(
    turn_timer=[
        Choice(name=translated("timer-seconds", count=each), value=each) for each in _TIMERS
    ],
)
async def open_night(
    request: Request,
    start: str | None = None,
    preset: str | None = None,
    table_size: Range[int, 2, 8] = 4,
    stages: Range[int, 1, 6] | None = None,
    minutes: Range[int, 5, 60] = 15,
    turn_timer: int = 45,
) -> None:
    guild_id, nights, words = _require_organiser(request), request.services.nights, request.words
    if running := await nights.in_channel(request.channel_id):
        await request.show(organiser.controls(running, words, words("refused-night-running")))
        return
    request.require_posting()
    channel = request.interaction.channel or request.interaction.client.get_channel(
        request.channel_id
    )
    if getattr(channel, "type", None) is not discord.ChannelType.text:
        raise Refused(NightRefusal.TEXT_CHANNEL_ONLY)
    request.require_permissions("create_public_threads", "send_messages_in_threads")
    server, wall = await setups.server_of(request, guild_id), nights.clock.wall()
    usual = setups.with_choices(server.default, {"preset": preset} if preset else {}, server)
    setup = replace(
        usual, rules=replace(usual.rules, teams=False, target=_TARGET), timer=turn_timer
    )
    starts_at = start_time.parse(start, wall) if start else None
    await nights.open(
        Night(
            1,
            request.interaction.id,
            guild_id,
            request.channel_id,
            request.shared_language,
            Plan(setup, table_size, stages, minutes, starts_at),
            request.services.new_seed(),
            wall,
            LeagueTerms(**server.league_terms),
        )
    )
    await request.say(words("night-opened"))


@on_press(Press.ORGANISE)
async def organise(request: Request, night_id: int) -> None:
    await _show_controls(request, await _organised(request, night_id))


@on_press(Press.START)
async def start_now(request: Request, night_id: int) -> None:
    await _organised(request, night_id)
    night = await request.services.nights.change(night_id, stages.start)
    await _show_controls(request, night, request.words("night-started"))


@on_press(Press.PAUSE)
async def pause(request: Request, night_id: int) -> None:
    await _organised(request, night_id)
    night = await request.services.nights.change(night_id, stages.pause)
    await _show_controls(request, night, request.words("night-paused"))


@on_press(Press.RESUME)
async def resume(request: Request, night_id: int) -> None:
    await _organised(request, night_id)
    await _show_controls(request, await request.services.nights.change(night_id, stages.resume))


@on_press(Press.ASK_SKIP)
async def ask_skip(request: Request, night_id: int) -> None:
    night, words = await _organised(request, night_id), request.words
    await request.update(organiser.question(night, words, words("night-ask-skip"), Press.SKIP))


@on_press(Press.SKIP)
async def skip(request: Request, night_id: int) -> None:
    await _organised(request, night_id)
    night = await request.services.nights.change(night_id, stages.skip_to_final)
    await _show_controls(request, night, request.words("night-skipped"))


@on_press(Press.ASK_CALL_OFF)
async def ask_call_off(request: Request, night_id: int) -> None:
    night, words = await _organised(request, night_id), request.words
    text = words("night-ask-call-off")
    await request.update(organiser.question(night, words, text, Press.CALL_OFF))


@on_press(Press.CALL_OFF)
async def call_off(request: Request, night_id: int) -> None:
    await _organised(request, night_id)
    await _show_controls(request, await request.services.nights.change(night_id, stages.call_off))


@on_press(Press.CHOOSE)
async def choose(request: Request, night_id: int) -> None:
    night = await _organised(request, night_id)
    await request.update(organiser.choose_player(night, request.words))


@on_press(Press.ASK_DROP)
async def ask_drop(request: Request, night_id: int, _menu: int) -> None:
    night, words = await _organised(request, night_id), request.words
    for player, entrant in enumerate(night.entrants):
        if entrant.user_id and str(entrant.user_id) in request.chosen:
            text = words("night-ask-drop", name=name_of(night, player, words))
            await request.update(
                organiser.question(night, words, text, Press.DROP, entrant.user_id)
            )
            return
    raise Refused(NightRefusal.THEY_ARE_NOT_IN)


@on_press(Press.DROP)
async def drop(request: Request, night_id: int, user_id: int) -> None:
    await _organised(request, night_id)
    fingerprint = request.tables.fingerprint(user_id)
    night = await request.services.nights.change(night_id, entries.drop, user_id, fingerprint)
    await _show_controls(request, night, request.words("night-dropped", name=f"<@{user_id}>"))


def _require_organiser(request: Request) -> int:
    guild_id = request.require_guild()
    if not (request.is_admin or request.interaction.permissions.manage_events):
        raise Refused(NightRefusal.ORGANISER_ONLY)
    return guild_id


async def _organised(request: Request, night_id: int) -> Night:
    _require_organiser(request)
    return await night_by_id(request, night_id)


async def _show_controls(request: Request, night: Night, news: str | None = None) -> None:
    await request.show_in_place(organiser.controls(night, request.words, news))
