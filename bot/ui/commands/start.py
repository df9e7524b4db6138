"""`/eights start`, and the answers to what it may ask first."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.refusal import Refused
from bot.storage import rule_sets
from bot.tables import displacing
from bot.tables.place import Place
from bot.tables.table import Stage, Table
from bot.tables.view import table_view
from bot.ui import components as ui
from bot.ui.commands import moves, plans, seats, setups
from bot.ui.commands.finding import own_tables_here, seat_for, table_by_id
from bot.ui.commands.opening import open_table, point_to, require_posted
from bot.ui.commands.plans import Plan
from bot.ui.commands.setups import LobbyRefusal
from bot.ui.delivery.errors import FAILURES
from bot.ui.i18n import Words, language_of, words_in
from bot.ui.request import Request, RequestRefusal
from bot.ui.routes import command, on_press, translated
from bot.ui.screens import offers, rules
from bot.ui.screens.league.parts import answer
from bot.ui.screens.parts import listed
from engine.options import OPTIONS, PRESETS
from engine.players.cast import Character

# A command has at most 25 options, so these two are set in the lobby alone.
RULE_OPTIONS = [option for option in OPTIONS if option not in ("hand_limit", "start_level")]


def _rule_choices(option: str) -> list[Choice[str]]:
    values = sorted(OPTIONS[option]) if option in rules.RANK_OF.values() else OPTIONS[option]
    keys = {rules.slug(value): rules.rule_key("rule", option, value) for value in values}
    return [
        Choice(name=translated(key, **facts), value=slug) for slug, (key, facts) in keys.items()
    ]


def _suggest(
    values: Iterable[int], label: Callable[[int, Words], str], slug: Callable[[int], str] = str
) -> Any:
    """Offer the usual values, while any other can still be typed."""

    async def suggestions(interaction: discord.Interaction[Any], typed: str) -> list[Choice[str]]:
        words = words_in(language_of(interaction.locale.value))
        return [] if typed else [Choice(name=label(v, words), value=slug(v)) for v in values]

    return suggestions


async def _suggest_sets(interaction: discord.Interaction[Any], typed: str) -> list[Choice[str]]:
    request = interaction.client.dispatcher.admit_keystroke(interaction)
    if request is None or request.guild_id is None:
        return []
    saved = await rule_sets.of_guild(request.services.database, request.guild_id)
    names = [each.name for each in saved if typed.casefold() in each.name.casefold()]
    return [Choice(name=name, value=name) for name in names]


@command("start")
@app_commands.choices(
    preset=[Choice(name=translated(f"preset-{name}"), value=name) for name in PRESETS],
    computer=[Choice(name=character.value, value=character.value) for character in Character],
    hints=[Choice(name=translated(f"hints-{state}"), value=state) for state in ("on", "off")],
    **{option: _rule_choices(option) for option in RULE_OPTIONS},
)
@app_commands.autocomplete(
    target=_suggest(rules.TARGETS_OFFERED, rules.target, rules.target_slug),
    timer=_suggest(rules.TIMERS_OFFERED, rules.timer),
    rule_set=_suggest_sets,
)
async def start(
    request: Request,
    preset: str | None = None,
    rule_set: str | None = None,
    target: str | None = None,
    timer: str | None = None,
    computer: str | None = None,
    invite: str | None = None,
    invite_only: bool = False,
    hints: str | None = None,
    deal: str | None = None,
    drawing: str | None = None,
    forced_play: str | None = None,
    empty_stock: str | None = None,
    eights: str | None = None,
    wild_rank: str | None = None,
    queens: str | None = None,
    skip_rank: str | None = None,
    aces: str | None = None,
    reverse_rank: str | None = None,
    twos: str | None = None,
    two_rank: str | None = None,
    queen_of_spades: str | None = None,
    sets: str | None = None,
    last_card: str | None = None,
    teams: str | None = None,
    scoring: str | None = None,
) -> None:
    choices = {name: value for name, value in locals().items() if isinstance(value, str)}
    request.require_posting()
    if invite:
        request.require_guild()
    server = await setups.server_of(request, request.guild_id)
    plan = Plan(
        setups.with_choices(server.default, choices, server),
        (Character(computer),) if computer else (),
        invite_only,
        plans.read_guests(invite, request.user_id) if invite else (),
    )
    if await _is_busy(request, plan):
        return
    saved = await _saved_game(request)
    if saved and not (request.place.is_dm and computer):
        view, words = table_view(saved, request.tables.clock), request.words
        offer = offers.saved_game_screen(view, request.user_id, plan.code, plan.guests, words)
        await request.show(offer)
    else:
        await _begin(request, plan)


@on_press(offers.PICK_UP)
async def pick_up(request: Request, table_id: int) -> None:
    table = await table_by_id(request, table_id)
    if table.stage is not Stage.PLAYING:
        table, _ = await seats.resume_table(request, table)
    if table.place.is_dm:
        messages = await request.publisher.messages(table)
        await request.update(answer(request.words("saved-resumed")))
        await messages.show_dm_hand(request, request.words("hand-below"), at_bottom=True)
    else:
        await moves.show_hand(request, table)


@on_press(offers.NEW_GAME)
@on_press(offers.OPPONENTS)
async def new_game(request: Request, code: str) -> None:
    request.require_posting()
    plan = plans.from_button(request, ".".join([code, *request.chosen]))
    if not await _is_busy(request, plan):
        await _begin(request, plan)


@on_press(offers.THREAD)
async def open_in_thread(request: Request, code: str) -> None:
    plan, channel = plans.from_button(request, code), request.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refused(RequestRefusal.UNKNOWN_BUTTON)
    request.require_permissions("create_public_threads", "send_messages_in_threads")
    theirs = request.interaction.permissions  # the bot does not lend a member its own
    if not (theirs.create_public_threads and theirs.send_messages_in_threads):
        raise Refused(LobbyRefusal.NO_THREAD)
    user, send = request.interaction.user, request.services.transport.request
    await request.update(answer(request.words("thread-opening")))
    name = f"{request.words('title')} · {user.display_name}"
    try:
        thread = await send(
            channel.create_thread(name=name, type=discord.ChannelType.public_thread)
        )
    except FAILURES:
        raise Refused(LobbyRefusal.NO_THREAD) from None
    await _open_lobby(request, Place(request.guild_id, thread.id, is_thread=True), plan)
    await request.update(answer(request.words("thread-opened", thread=thread.mention)))
    with suppress(*FAILURES):  # it only puts the thread in their list of channels
        await send(thread.add_user(user))


async def _is_busy(request: Request, plan: Plan) -> bool:
    """If the channel is taken, says so."""
    running = await request.tables.in_channel(request.channel_id)
    if running is None:
        return False
    if not request.place.is_dm and displacing.gives_way(running, request.tables.clock.now()):
        return False
    await point_to(request, running, plan)
    return True


async def _saved_game(request: Request) -> Table | None:
    """One that was put aside here, or one of their own against the computer."""
    theirs = (table for table in await own_tables_here(request) if not table.place.is_private)
    return next((t for t in theirs if t.stage is Stage.ASIDE or t.is_one_persons), None)


async def _begin(request: Request, plan: Plan) -> None:
    words, is_press = request.words, request.message_id is not None
    if not request.place.is_dm:
        running = await request.tables.in_channel(request.channel_id)
        await _open_lobby(request, request.place, plan, running)
        displaced = running and running.match and not running.is_one_persons
        line = words("opened-displacing" if displaced else "opened")
        await (request.update(answer(line)) if is_press else request.say(line))
    elif plan.computers or plan.setup.rules.teams:
        await _deal_in_dm(request, plan)
    else:
        summary = rules.summary(plan.setup, words, timed=False)
        question = offers.opponents_screen(plan.code, summary, words)
        await (request.update(question) if is_press else request.show(question))


async def _open_lobby(
    request: Request, place: Place, plan: Plan, running: Table | None = None
) -> None:
    table = await open_table(
        request, place, seat_for(request), plan, deal_now=False, instead_of=running
    )
    await require_posted(request, table)
    if plan.guests:
        words = words_in(table.locale)
        names = listed([f"<@{guest}>" for guest in plan.guests], words)
        line = words("invitation", names=names, host=ui.escaped(table.seats[0].name))
        await request.publisher.announce(place.channel_id, ui.notice(line, ping=plan.guests))


async def _deal_in_dm(request: Request, plan: Plan) -> None:
    words, cast = request.words, list(dict.fromkeys(plan.computers))
    if plan.setup.rules.teams:  # all three play, and whoever was chosen is the partner
        partner = cast[0] if cast else Character.WALTER
        cast = [each for each in Character if each is not partner]
        cast.insert(1, partner)
    has_saved = await _saved_game(request)
    plan = plan._replace(computers=tuple(cast))
    table = await open_table(request, request.place, seat_for(request), plan, deal_now=True)
    messages = await request.publisher.messages(table)
    if request.message_id:
        names = listed([f"{each} 🤖" for each in cast], words)
        await request.update(answer(words("games-with", names=names)))
    lines = [words("opened-dm"), words("saved-elsewhere") if has_saved else None]
    await messages.show_dm_hand(request, "\n".join(filter(None, lines)))
