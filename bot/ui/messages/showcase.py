"""Keeping each league's live standings and champion's role up to date on Discord."""

import time
from contextlib import suppress

import discord

from bot.league.service import League
from bot.storage.league import showcase
from bot.storage.league.showcase import ChampionRole, LiveBoard
from bot.tables.service import Tables
from bot.tables.table import Stage, Table
from bot.ui import components as ui
from bot.ui.delivery.errors import FAILURES, Code, code_of
from bot.ui.delivery.job import FunctionJob, Job
from bot.ui.delivery.limiter import Priority
from bot.ui.delivery.message import Cleanup, MessageJob
from bot.ui.delivery.transport import Transport
from bot.ui.i18n import words_in
from bot.ui.screens.league.leaderboard import live_leaderboard

EDIT_EVERY = 60  # seconds

_NOBODY = 0  # as the viewer of a public leaderboard


class Showcase:
    def __init__(self, transport: Transport, tables: Tables, league: League) -> None:
        self._transport = transport
        self._tables = tables
        self._league = league
        self._jobs: dict[int, tuple[LiveStandings, RoleKeeper]] = {}
        tables.listeners.append(self._on_table)
        league.listeners.append(self._on_league)

    def start(self) -> None:
        """Catch up with whatever changed just before the bot stopped."""

        async def refresh_all() -> None:
            for guild_id in await showcase.guilds(self._league.database):
                self._on_league(guild_id)

        FunctionJob(self._transport, refresh_all).start()

    def _on_league(self, guild_id: int) -> None:
        if guild_id not in self._jobs:
            self._jobs[guild_id] = (
                LiveStandings(self._transport, self._tables, self._league, guild_id),
                RoleKeeper(self._transport, self._league, guild_id),
            )
        standings, role = self._jobs[guild_id]
        standings.redraw()
        role.start()

    def _on_table(self, before: Table, after: Table) -> None:
        if after.is_league and (jobs := self._jobs.get(after.guild_id or 0)):
            has_result = after.stage is Stage.CLOSED or (after.match and after.match.outcome)
            if has_result:
                jobs[0].start()


class LiveStandings(MessageJob):
    priority = Priority.LOW

    def __init__(self, transport: Transport, tables: Tables, league: League, guild_id: int) -> None:
        super().__init__(transport, None, None)
        self._wall = tables.clock.wall
        self._league = league
        self._guild_id = guild_id
        self._board: LiveBoard | None = None

    def redraw(self) -> None:
        """Edit it even if it looks the same, which finds out whether it has been deleted."""
        self._digest = None
        self.start()

    async def work(self) -> None:
        board = self._board = await showcase.live_board(self._league.database, self._guild_id)
        if self.message_id and self.message_id != (board and board.message_id):
            if board and board.channel_id == self.channel_id and not board.message_id:
                board = board._replace(message_id=self.message_id)  # noting it must have failed
            else:
                self._abandon()
        if board is None:
            return
        self.channel_id, self.message_id = board.channel_id, board.message_id
        self.wait_until(time.monotonic() + board.edited + EDIT_EVERY - self._wall())
        shown = await self._league.boards.leaderboard(self._guild_id, _NOBODY)
        body = live_leaderboard(words_in(board.language), shown)
        if not self.message_id:
            await self.send(body, nonce=f"{self._guild_id:x}{int(board.edited):x}")
        elif ui.digest(body) != self._digest:
            await self.edit(body)
        else:
            return
        edited = board._replace(message_id=self.message_id, edited=self._wall())
        await showcase.note_edit(self._league.database, edited)

    async def recover(self, error: Exception) -> bool:
        database, board = self._league.database, self._board
        if board and code_of(error) == Code.UNKNOWN_CHANNEL:
            self.message_id = None
            await showcase.drop_live_board(database, board)
        elif board and self.is_past_editing(error):
            if code_of(error) == Code.UNKNOWN_MESSAGE:
                self.message_id = None
            self._abandon()
            await showcase.note_edit(database, board._replace(message_id=None))
        else:
            return False
        return True

    def _abandon(self) -> None:
        """A message that is no longer kept up would go on claiming to be live."""
        Cleanup(self.transport, self.channel_id, self.message_id).start()
        self.message_id = None


class RoleKeeper(Job):
    """Moves the champion's role to whoever won the last season, and off everyone else."""

    def __init__(self, transport: Transport, league: League, guild_id: int) -> None:
        super().__init__(transport)
        self._league = league
        self._guild_id = guild_id

    async def work(self) -> None:
        league, guild_id = self._league, self._guild_id
        guild = self.transport.client.get_guild(guild_id)
        if guild is None or guild.unavailable:  # its role would seem to have been deleted
            return
        role = await showcase.role(league.database, guild_id)
        if role is None or (await league.state(guild_id)).is_stale:  # a recount ends with a call
            return
        latest = (await league.boards.hall_of_fame(guild_id, size=1)).champions
        champions = {row.user_id for _, rows in latest for row in rows if row.user_id}
        wanted = champions if role.enabled else set()
        for user_id in wanted ^ await showcase.holders(league.database, guild_id):
            self.acquire(Priority.LOW)
            holds = user_id in wanted
            if await _set_role(self.transport, role, user_id, holds=holds) or not holds:
                await showcase.set_holder(league.database, guild_id, user_id, holds)


async def take_roles(transport: Transport, league: League, user_id: int) -> None:
    """Call before erasing someone, after which nothing says who has the role."""
    for role in await showcase.roles_held(league.database, user_id):
        with suppress(*FAILURES):  # the erasure must not depend on Discord
            await _set_role(transport, role, user_id, holds=False)


async def _set_role(transport: Transport, role: ChampionRole, user_id: int, *, holds: bool) -> bool:
    """False if the member or the role is no longer there."""
    guild = transport.client.get_guild(role.guild_id)
    if guild is None or guild.get_role(role.role_id) is None:
        return False
    try:
        member = await transport.request(guild.fetch_member(user_id))
        change = member.add_roles if holds else member.remove_roles
        await transport.request(change(discord.Object(role.role_id)))
    except discord.NotFound:
        return False
    return True
