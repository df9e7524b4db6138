"""Joining, leaving, pausing and ending."""

import discord

from bot.refusal import Refused
from bot.tables import displacing, pausing, play, seating, votes
from bot.tables.change import Change, TableRefusal, require_seat
from bot.tables.table import Seat, Stage, Table
from bot.ui import components as ui
from bot.ui.commands import moves
from bot.ui.commands.finding import (
    as_in_league,
    change,
    is_at_home,
    own_tables_here,
    seat_for,
    table_by_id,
    table_here,
    table_in_channel,
)
from bot.ui.components import Style
from bot.ui.messages.table_messages import TableMessages
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens.parts import Press, action
from bot.ui.screens.votes import AGREE_TIMER, WITHDRAW_TIMER


@on_press(Press.JOIN)
async def join(request: Request, table_id: int) -> None:
    table = await table_by_id(request, table_id)
    table, messages = await sit_down(request, table, seat_for(request))
    await messages.answer(request)
    if table.match and table.seat_of(request.user_id) is None:
        await request.say(request.words("joining-next"))


async def sit_down(request: Request, table: Table, seat: Seat) -> tuple[Table, TableMessages]:
    fingerprint = request.tables.fingerprint(request.user_id)
    seat = await as_in_league(request, seat, table.guild_id)
    messages, username = await request.publisher.messages(table), request.interaction.user.name
    table = await request.tables.change(table.id, seating.join, seat, fingerprint, username)
    return table, messages


@on_press(Press.LEAVE)
async def press_leave(request: Request, table_id: int) -> None:
    if messages := await _step_out(request, table_id):
        await messages.answer(request)


@command("leave")
async def leave(request: Request) -> None:
    if await _step_out(request, (await table_in_channel(request)).id):
        await request.say(request.words("hand-left"))


@on_press(Press.QUIT)
async def quit_match(request: Request, table_id: int) -> None:
    await change(request, table_id, seating.leave, request.user_id)
    await _conclude(request, request.words("hand-left"))


@on_press(Press.STOP)
async def stop(request: Request, table_id: int) -> None:
    _, messages = await change(request, table_id, seating.stop, request.user_id)
    await messages.answer(request)


@command("end")
async def end(request: Request) -> None:
    await _end(request, (await table_in_channel(request)).id, is_sure=False)


@on_press(Press.END)
async def confirm_end(request: Request, table_id: int) -> None:
    await _end(request, table_id, is_sure=True)


@command("remove")
async def remove(request: Request, player: discord.User) -> None:
    if player.id == request.user_id:
        await leave(request)
        return
    table, fingerprint = await table_in_channel(request), request.tables.fingerprint(player.id)
    table, _ = await change(
        request,
        table.id,
        votes.remove,
        request.user_id,
        player.id,
        fingerprint,
        is_moderator=request.is_moderator,
    )
    key = "remove-proposed" if table.voters(player.id) else "removed"
    await request.say(request.words(key, name=player.mention))


@on_press(Press.AGREE)
async def agree(request: Request, table_id: int, target: int) -> None:
    """The target is whom the vote would remove, or 0 for the vote to call the match off."""
    user_id, fingerprint = request.user_id, request.tables.fingerprint(target)
    _, messages = await change(request, table_id, votes.agree, user_id, target or None, fingerprint)
    await messages.answer(request)


@on_press(Press.WITHDRAW)
async def withdraw(request: Request, table_id: int, target: int) -> None:
    _, messages = await change(request, table_id, votes.withdraw, request.user_id, target or None)
    await messages.answer(request)


@on_press(AGREE_TIMER)
async def agree_to_timer(request: Request, table_id: int, timer: int) -> None:
    _, messages = await change(request, table_id, votes.agree_to_timer, request.user_id, timer)
    await messages.answer(request)


@on_press(WITHDRAW_TIMER)
async def withdraw_timer(request: Request, table_id: int, timer: int) -> None:
    _, messages = await change(request, table_id, votes.withdraw, request.user_id, None, timer)
    await messages.answer(request)


@on_press(Press.NEXT_ROUND)
async def next_round(request: Request, table_id: int, after: int) -> None:
    try:
        _, messages = await change(request, table_id, play.next_round, request.user_id, after)
    except Refused as refusal:
        if refusal.reason is not TableRefusal.ALREADY_DEALT:
            raise
        if not request.place.is_dm:  # somebody else was quicker, which is no fault
            await moves.show_hand(request, await request.tables.get(table_id))
        else:  # the new hand has a message of its own
            await request.defer()
    else:
        await messages.answer_deal(request)


@on_press(Press.PAUSE)
async def press_pause(request: Request, table_id: int) -> None:
    _, messages = await change(request, table_id, pausing.pause, request.user_id)
    await messages.answer(request)


@command("pause")
async def pause(request: Request) -> None:
    await change(request, (await table_here(request)).id, pausing.pause, request.user_id)
    await request.say(request.words("about-paused"))


@on_press(Press.RESUME)
async def press_resume(request: Request, table_id: int) -> None:
    _, messages = await resume_table(request, await table_by_id(request, table_id))
    await messages.answer(request)


@command("resume")
async def resume(request: Request) -> None:
    """A stopped game of this person's comes before whatever else holds the channel."""
    stopped = [t for t in await own_tables_here(request) if t.stage in (Stage.PAUSED, Stage.ASIDE)]
    if stopped:
        table = max(stopped, key=lambda table: table.holds_channel)
    else:
        table = await table_here(request, lambda table: table.stage is Stage.PAUSED)
    table, _ = await resume_table(request, table)
    await moves.show_hand(request, table)


async def resume_table(request: Request, table: Table) -> tuple[Table, TableMessages]:
    """A game that was put aside may find another in its channel."""
    resuming = pausing.resume
    if table.stage is Stage.ASIDE and (other := await request.tables.in_channel(table.channel_id)):
        require_seat(table, request.user_id)
        if displacing.resumes_beside(table, other, request.tables.clock.now()):
            resuming = displacing.resume_beside
        else:
            await request.tables.change(other.id, displacing.give_way)
    return await change(request, table.id, resuming, request.user_id)


@command("table")
async def bring_table(request: Request) -> None:
    def repost(change: Change) -> None:
        change.set(reposts=change.table.reposts + 1)

    table = await table_here(request)
    if request.place.is_dm or not table.place.has_table_message:
        await moves.show_hand(request, table, at_bottom=True)
    else:
        await change(request, table.id, repost)
        await request.say(request.words("table-moved"))


async def _step_out(request: Request, table_id: int) -> TableMessages | None:
    """Leaving a match loses it, so that is confirmed first."""
    try:
        _, messages = await change(request, table_id, seating.step_out, request.user_id)
    except Refused as refusal:
        if refusal.reason is not TableRefusal.ALREADY_DEALT:
            raise
        table = await request.tables.get(table_id)
        if table.has_one_side_left and table.is_solo:
            await _ask_to_end(request, table)
        else:
            key = "leave-confirm" if table.daily is None else "daily-leave-confirm"
            await _offer_to_leave(request, table_id, request.words(key))
        return None
    return messages


async def _end(request: Request, table_id: int, *, is_sure: bool) -> None:
    user_id, words = request.user_id, request.words
    is_moderator = request.is_moderator and is_at_home(
        request, await table_by_id(request, table_id)
    )
    table, _ = await change(
        request, table_id, votes.end, user_id, is_moderator=is_moderator, is_sure=is_sure
    )
    if table.stage is Stage.CLOSED:
        await _conclude(request, words("ended"))
    elif table.match and votes.is_umpire(table, user_id, is_moderator=is_moderator):
        await _ask_to_end(request, table)
    elif table.seat_of(user_id) is None:
        await _conclude(request, words("hand-left"))
    elif table.is_solo:
        await _ask_to_end(request, table)
    elif is_moderator:
        confirm = action(words, Press.END, table_id, style=Style.DANGER)
        await request.say(words("end-own-confirm"), confirm)
    else:
        count, everyone = len(table.voters(None)), len(table.people)
        await _offer_to_leave(request, table_id, words("end-proposed", count=count, all=everyone))


async def _ask_to_end(request: Request, table: Table) -> None:
    words = request.words
    confirm = action(words, Press.END, table.id, style=Style.DANGER)
    key = "stop-confirm" if table.has_one_side_left else "end-confirm"
    await request.say(words(key if table.daily is None else "daily-leave-confirm"), confirm)


async def _conclude(request: Request, line: str) -> None:
    """Say what was done, in place of the question if there was one."""
    if request.is_on_ephemeral_message:
        await request.update(ui.notice(line))
    else:
        await request.say(line)


async def _offer_to_leave(request: Request, table_id: int, line: str) -> None:
    await request.say(line, action(request.words, Press.QUIT, table_id, style=Style.DANGER))
