"""Opening a table, filling it and dealing."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.refusal import Refused
from bot.storage.preferences import Guild
from bot.tables import lobby, seating
from bot.tables.change import Change, TableRefusal, require_ordinary
from bot.tables.table import Presence, Setup, Stage, Table
from bot.ui import components as ui
from bot.ui.commands import setups
from bot.ui.commands.finding import change, guild_of, seat_for, table_by_id
from bot.ui.i18n import Words, language_of, words_in
from bot.ui.request import Request
from bot.ui.routes import command, on_press, translated
from bot.ui.screens import rules
from bot.ui.screens.parts import Press
from engine.house import teams
from engine.players.cast import Character
from engine.rules import OPTIONS, PRESETS, RuleValue


def _rule_choice(option: str, value: RuleValue) -> Choice[str]:
    key, facts = rules.rule_key("rule", option, value)
    return Choice(name=translated(key, **facts), value=rules.slug(value))


def _suggest(
    values: Iterable[int], label: Callable[[int, Words], str], slug: Callable[[int], str] = str
) -> Any:
    """Offer the usual values, while any other can still be typed."""

    async def suggestions(interaction: discord.Interaction[Any], typed: str) -> list[Choice[str]]:
        words = words_in(language_of(interaction.locale.value))
        return [] if typed else [Choice(name=label(v, words), value=slug(v)) for v in values]

    return suggestions


@command("start")
@app_commands.choices(
    preset=[Choice(name=translated(f"preset-{name}"), value=name) for name in PRESETS],
    computer=[Choice(name=character.value, value=character.value) for character in Character],
    hints=[Choice(name=translated(f"hints-{state}"), value=state) for state in ("on", "off")],
    **{option: [_rule_choice(option, v) for v in values] for option, values in OPTIONS.items()},
)
@app_commands.autocomplete(
    target=_suggest(rules.TARGETS_OFFERED, rules.target, rules.target_slug),
    timer=_suggest(rules.TIMERS_OFFERED, rules.timer),
)
async def start(
    request: Request,
    preset: str | None = None,
    target: str | None = None,
    timer: str | None = None,
    computer: str | None = None,
    hints: str | None = None,
    deal: str | None = None,
    drawing: str | None = None,
    forced_play: str | None = None,
    empty_stock: str | None = None,
    eights: str | None = None,
    queens: str | None = None,
    aces: str | None = None,
    twos: str | None = None,
    last_card: str | None = None,
    teams: str | None = None,
) -> None:
    choices = {name: value for name, value in locals().items() if isinstance(value, str)}
    place, words = request.place, request.words
    request.require_posting()
    if running := await request.tables.in_channel(place.channel_id):
        await _point_to(request, running)
        return
    guild = await guild_of(request)
    setup = setups.with_choices(setups.default_of(guild), choices)
    opponents = [Character(computer)] if computer else []
    if place.is_dm:
        opponents = _opponents_in_dm(setup, opponents)
    table = await _open(request, guild, setup, opponents, deal_now=place.is_dm)
    if place.has_table_message:
        await _require_posted(request, table)
        await request.say(words("opened"))
    else:
        await (await request.publisher.messages(table)).show_dm_hand(request, words("opened-dm"))


@on_press(Press.REMATCH)
async def rematch(request: Request, table_id: int) -> None:
    """Alone against computers this deals at once. Other people choose for themselves."""
    old = await table_by_id(request, table_id)
    require_ordinary(old)
    if old.find(request.user_id) is None:
        raise Refused(TableRefusal.NOT_SEATED)
    if not old.place.is_dm:
        request.require_guild()  # someone who has left the server still has its hands by DM
    request.require_posting()
    computers = [s.computer for s in old.seats if s.computer and s.presence is Presence.HERE]
    alone = sum(not seat.computer for seat in old.everyone) == 1
    guild = await guild_of(request)
    try:
        table = await _open(request, guild, old.setup, computers, old, deal_now=alone)
    except Refused as refusal:
        running = await request.tables.in_channel(old.channel_id)
        if running is None or refusal.reason is not TableRefusal.CHANNEL_BUSY:
            raise
        if running.stage is not Stage.LOBBY or running.rematch_of != old.id:
            await _point_to(request, running)
            return
        fingerprint = request.tables.fingerprint(request.user_id)
        table, _ = await change(request, running.id, seating.join, seat_for(request), fingerprint)
    await _require_posted(request, table)
    if table.match:
        await (await request.publisher.messages(table)).answer_deal(request)
    else:
        await request.say(request.words("rematch-open", channel=table.place.mention))


@on_press(Press.ADD_COMPUTER)
async def add_computer(request: Request, table_id: int) -> None:
    _, messages = await change(request, table_id, lobby.add_computer, request.user_id)
    await messages.answer(request)


@on_press(Press.COMPUTERS)
async def choose_computers(request: Request, table_id: int) -> None:
    choice, user_id = "".join(request.chosen), request.user_id
    if character := {f"+{character}": character for character in Character}.get(choice):
        _, messages = await change(request, table_id, lobby.add_computer, user_id, character)
    else:
        _, messages = await change(request, table_id, lobby.remove_computer, user_id, choice[1:])
    await messages.answer(request)


@on_press(Press.PARTNER)
async def choose_partner(request: Request, table_id: int) -> None:
    partner = "".join(request.chosen)
    _, messages = await change(request, table_id, lobby.choose_partner, request.user_id, partner)
    await messages.answer(request)


@on_press(Press.DEAL)
async def deal(request: Request, table_id: int) -> None:
    preset = (await guild_of(request)).league_preset
    seed = request.services.new_seed()
    _, messages = await change(request, table_id, lobby.deal, request.user_id, seed, preset)
    await messages.answer_deal(request)


async def _open(
    request: Request,
    guild: Guild,
    setup: Setup,
    computers: Sequence[Character],
    old: Table | None = None,
    *,
    deal_now: bool,
) -> Table:
    interaction, host, guild_id = request.interaction, request.user_id, request.guild_id
    channel_id = old.channel_id if old else request.channel_id
    preset = guild.league_preset

    def prepare(change: Change) -> None:
        change.set(host_active=change.now)
        if old:
            line_up = lobby.line_up(old.seats) if setup.rules.teams else ()
            change.set(rematch_of=old.id, line_up=line_up)
        for character in computers:
            lobby.add_computer(change, host, character)
        if deal_now:
            lobby.deal(change, host, request.services.new_seed(), preset)

    locale = old.locale if old else _language_here(interaction)
    seats = (seat_for(request),)
    table = Table(1, interaction.id, guild_id, channel_id, locale, host, setup, seats, preset)
    return await request.tables.open(table, prepare)


def _language_here(interaction: discord.Interaction[Any]) -> str:
    """Only a Community server can choose its language. Discord reports any other as English."""
    is_community = interaction.guild and "COMMUNITY" in interaction.guild.features
    chosen = interaction.guild_locale if is_community else None
    return language_of((chosen or interaction.locale).value)


async def _require_posted(request: Request, table: Table) -> None:
    if await (await request.publisher.messages(table)).cannot_post():
        await request.tables.change(table.id, seating.lose_channel)
        raise Refused(TableRefusal.CANNOT_POST)


def _opponents_in_dm(setup: Setup, chosen: list[Character]) -> list[Character]:
    return (chosen or [Character.WALTER]) * (teams.table_sizes(setup.rules)[0] - 1)


async def _point_to(request: Request, table: Table) -> None:
    messages, words = await request.publisher.messages(table), request.words
    if not table.place.has_table_message:
        await messages.show_dm_hand(request, words("running-dm"), at_bottom=True)
        return
    url = table.place.url + (f"/{messages.message_id}" if messages.message_id else "")
    await request.say(words("refused-channel-busy"), ui.link(words("button-go-to-table"), url))
    messages.check(await request.tables.get(table.id))
