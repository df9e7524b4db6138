"""Joining, leaving, pausing and ending."""

import discord

from bot.refusal import Refused
from bot.tables import pausing, play, seating
from bot.tables.change import Change, Why
from bot.tables.table import Stage
from bot.ui.commands.finding import change, seat_for, table_here
from bot.ui.kit import NO_MENTIONS, Style
from bot.ui.publishing.board import Board
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens.parts import Press, action


@on_press(Press.JOIN)
async def join(request: Request, table_id: int) -> None:
    table, board = await change(request, table_id, seating.join, seat_for(request))
    await board.answer(request)
    if table.match and table.seat_of(request.user_id) is None:
        await request.say(request.words("joining-next"))


@on_press(Press.LEAVE)
async def press_leave(request: Request, table_id: int) -> None:
    if board := await _step_out(request, table_id):
        await board.answer(request)


@command("leave")
async def leave(request: Request) -> None:
    if await _step_out(request, (await table_here(request)).id):
        await request.say(request.words("hand-left"))


@on_press(Press.QUIT)
async def quit_match(request: Request, table_id: int) -> None:
    await change(request, table_id, seating.leave, request.user_id)
    line = request.words("hand-left")
    await request.update({"content": line, "components": [], "allowed_mentions": NO_MENTIONS})


@command("end")
async def end(request: Request) -> None:
    table, user_id, words = await table_here(request), request.user_id, request.words
    table, _ = await change(
        request, table.id, seating.end, user_id, is_moderator=request.is_moderator
    )
    if table.stage is Stage.CLOSED or table.seat_of(user_id) is None:
        await request.say(words("ended" if table.stage is Stage.CLOSED else "hand-left"))
        return
    agreed = words("end-proposed", count=len(seating.voters(table, None)), all=len(table.people))
    await _offer_to_leave(request, table.id, agreed)


@command("remove")
async def remove(request: Request, player: discord.User) -> None:
    table, user_id = await table_here(request), request.user_id
    table, _ = await change(
        request, table.id, seating.remove, user_id, player.id, is_moderator=request.is_moderator
    )
    key = "remove-proposed" if seating.voters(table, player.id) else "removed"
    await request.say(request.words(key, name=player.mention))


@on_press(Press.NEXT_ROUND)
async def next_round(request: Request, table_id: int, after: int) -> None:
    try:
        _, board = await change(request, table_id, play.next_round, request.user_id, after)
    except Refused as refusal:
        if refusal.reason is not Why.ALREADY_DEALT:
            raise
        board = await request.publisher.board(await request.tables.get(table_id))
        await board.show_hand(request)  # somebody else was quicker, which is no fault
    else:
        await board.answer_deal(request)


@on_press(Press.PAUSE)
async def press_pause(request: Request, table_id: int) -> None:
    _, board = await change(request, table_id, pausing.pause, request.user_id)
    await board.answer(request)


@command("pause")
async def pause(request: Request) -> None:
    await change(request, (await table_here(request)).id, pausing.pause, request.user_id)
    await request.say(request.words("about-paused"))


@on_press(Press.RESUME)
async def press_resume(request: Request, table_id: int) -> None:
    _, board = await change(request, table_id, pausing.resume, request.user_id)
    await board.answer(request)


@command("resume")
async def resume(request: Request) -> None:
    """A paused table here, or else the game that this person last had put aside here."""
    stopped = [
        table
        for table in await request.tables.of_person(request.user_id)
        if table.channel_id == request.interaction.channel_id
        and table.stage in (Stage.PAUSED, Stage.ASIDE)
    ]
    if not stopped:
        raise Refused(Why.NOT_PAUSED)
    table = max(stopped, key=lambda table: table.holds_channel)
    _, board = await change(request, table.id, pausing.resume, request.user_id)
    await board.show_hand(request)


@command("table")
async def bring_table(request: Request) -> None:
    def repost(change: Change) -> None:
        change.set(reposts=change.table.reposts + 1)

    request.require_guild()
    await change(request, (await table_here(request)).id, repost)
    await request.say(request.words("table-moved"))


async def _step_out(request: Request, table_id: int) -> Board | None:
    """Leaving a match loses it, so that is asked again: a slip of the thumb must not do it."""
    try:
        _, board = await change(request, table_id, seating.step_out, request.user_id)
    except Refused as refusal:
        if refusal.reason is not Why.ALREADY_DEALT:
            raise
        await _offer_to_leave(request, table_id, request.words("leave-confirm"))
        return None
    return board


async def _offer_to_leave(request: Request, table_id: int, line: str) -> None:
    await request.say(line, action(request.words, Press.QUIT, table_id, style=Style.DANGER))
